//! The SQLite database. It keeps stored values and gives them back, and knows no game's rules.

mod batch;
mod campaigns;
mod database;
mod error;
mod games;
mod house_rules;
mod listing;
mod migration;
mod opening;
pub mod privacy;
mod rescue;
mod scenarios;
mod seats;
mod setups;
mod write_ahead;

pub use database::Database;
pub use error::DatabaseError;
pub use rescue::{Rescued, rescue};
