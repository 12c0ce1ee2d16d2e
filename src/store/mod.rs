//! Keeping games and campaigns: in the database as they are played, and a game in a file.

mod batch;
mod campaigns;
mod database;
mod house_rules;
pub mod save;
mod seats;

pub use campaigns::{CampaignCard, Kept};
pub use database::{Database, Listing, StoreError};
pub use house_rules::RuleSet;
pub use seats::{Place, Seat, Venue};
