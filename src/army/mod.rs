//! Troop profiles. Each game's figures are rows of its `troops.toml`, and its rules read their stats.

mod by_kind;
mod strength;
mod troop;

pub use by_kind::ByKind;
pub use strength::Strength;
pub use troop::{Kind, Stats, Troop, UnitSort};
