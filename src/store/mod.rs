//! Keeping games and campaigns: in the database as they are played, and a game in a file.

mod campaigns;
mod database;
mod house_rules;
pub mod save;

pub use campaigns::{CampaignCard, Kept};
pub use database::{Database, Listing, Seat, StoreError};
pub use house_rules::RuleSet;
