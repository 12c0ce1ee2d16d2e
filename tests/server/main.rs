//! The server, used over HTTP as the page uses it.

mod access;
mod campaigns;
mod device;
mod faults;
mod harness;
mod lab;
mod limits;
mod malformed;
mod odds;
mod playing;
mod storing;
mod together;
mod umpiring;
