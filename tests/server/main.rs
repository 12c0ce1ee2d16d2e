//! The server, used over HTTP as the page uses it.

mod access;
mod building;
mod campaign_battles;
mod campaigns;
mod data_folder;
mod device;
mod failing;
mod faults;
mod files;
mod goals;
mod harness;
mod lab;
mod limits;
mod malformed;
mod odd_saves;
mod odds;
mod outputs;
mod playing;
mod replays;
mod storing;
mod together;
mod umpiring;
