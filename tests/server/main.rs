//! The server, used over HTTP as the page uses it.

mod access;
mod campaigns;
mod harness;
mod lab;
mod odds;
mod playing;
mod storing;
