//! The routes under `/api/v1`, as plain functions from a [`Request`] to a [`Reply`].
//!
//! The server and the browser's engine both answer with these. Each supplies an [`ApiHost`].

pub mod builder;
pub mod campaign_seats;
mod campaigns;
pub mod catalogue;
pub mod everything;
pub mod games;
mod host;
pub mod importing;
pub mod lab;
pub mod odds;
pub mod print;
mod replays;
mod reply;
mod request;
mod routes;
pub mod seats;
pub mod toy_box;

pub use host::ApiHost;
pub use reply::{Answered, Reply};
pub use request::{Request, UnreadBody};
pub use routes::{Route, routes};
