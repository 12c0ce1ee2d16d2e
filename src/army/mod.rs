//! Troop profiles, and the roster of a battle's sides, units and figures. It knows no positions.
//!
//! Each game's figures are rows of its `troops.toml`, and its rules read their stats.

mod by_kind;
mod member;
mod roster;
mod score;
mod troop;

pub use by_kind::ByKind;
pub use member::{Health, Man, Men, Role, Unit};
pub use roster::{Marks, Roster, Stored};
pub use score::{Cause, Hold, Outcome, Strength};
pub use troop::{Kind, Stats, Troop, UnitSort};
