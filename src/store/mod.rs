//! Keeping games: in the database as they are played, and in a file each.

mod database;
pub mod save;

pub use database::{Database, Listing, Seat, StoreError};
