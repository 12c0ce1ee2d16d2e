//! Keeping games and campaigns: in the database as they are played, and a game in a file.

mod campaigns;
mod database;
pub mod save;

pub use campaigns::{CampaignCard, Kept};
pub use database::{Database, Listing, Seat, StoreError};
