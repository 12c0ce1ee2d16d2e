//! Kinds of figure, and the roster of a battle's sides, units and figures. It knows no positions.
//!
//! Each book's figures are rows of its `troops.toml`. Any other kind is one of those with a `Profile` of changes.

mod by_kind;
mod kind;
mod member;
mod profile;
mod progress;
mod roster;
mod score;
mod troop;
mod troops;

pub use by_kind::ByKind;
pub use kind::Kind;
pub use member::{Health, Man, Men, Role, Unit};
pub use profile::{Profile, Stat};
pub use progress::{Custody, Duty, Post, Progress};
pub use roster::{Marks, Roster, Stored};
pub use score::{Cause, Hold, Outcome, Strength};
pub use troop::{Stats, Troop, UnitSort};
pub use troops::{Names, Troops};
