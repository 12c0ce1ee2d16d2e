//! A scenario's own goals, areas, things, events and orders for units: their syntax, their checks and their words.

mod conditions;
mod editing;
mod entries;
mod progress;
mod reading;
mod sentences;

pub use entries::{AreaEntry, ConditionEntry, EventEntry, GoalEntry, ThingEntry};
pub use progress::Scoreboard;
pub(super) use reading::read;
pub use sentences::{Wording, the};
