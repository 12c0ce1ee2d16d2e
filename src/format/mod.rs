//! What is stored: save files, files of house rules, and the rows that a store keeps.
//!
//! Bytes and values come in and go out. Nothing here reads or writes a file.

mod campaign;
mod house_rules;
mod opened;
#[cfg(any(test, not(host)))]
pub mod parts;
mod rows;
pub mod save;
mod stored_as;
mod toy_box;
pub mod v1;
mod v2;

#[cfg(test)]
pub mod fixtures;

pub use house_rules::RuleSet;
pub use opened::Opened;
pub use rows::{CampaignRow, GameRow};
pub use toy_box::ToyBox;
