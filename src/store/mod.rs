//! Keeping games and campaigns: in the database as they are played, and each in a file.

mod batch;
mod campaigns;
mod copies;
mod database;
mod error;
mod house_rules;
mod listing;
mod opened;
mod opening;
pub mod privacy;
mod rescue;
pub mod save;
mod scenarios;
mod seats;
mod write_ahead;

#[cfg(test)]
mod fixtures;

pub use campaigns::{CampaignCard, Kept};
pub use copies::Imported;
pub use database::Database;
pub use error::StoreError;
pub use house_rules::RuleSet;
pub use listing::{Listing, Shelf};
pub use opened::Opened;
pub use rescue::{Rescued, rescue};
pub use scenarios::KeptScenario;
pub use seats::{Place, Seat, Venue, fresh_seat, seats_at, seats_for, unguessable};
