//! The server, used over HTTP as the page uses it.

mod access;
mod campaigns;
mod harness;
mod lab;
mod playing;
mod storing;
