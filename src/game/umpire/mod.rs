//! Asking people what the program cannot know: how real dice fell, and what stands where on a
//! real table.
//!
//! The rules stay straight-line code. A step is played from its start with the replies given so
//! far, and stops at the first question that has none. The next reply plays it again, further.

mod desk;
mod dialogue;
mod overrule;
mod query;
mod real_dice;
mod real_table;
mod throw;
mod toybox;

pub use desk::Desk;
pub use overrule::Entries;
#[cfg(test)]
pub use query::Input;
pub use query::{Ask, Button, Picture, Query, RowId, Said};
pub use real_dice::RealDice;
pub use real_table::{RealTable, Umpire};
pub use throw::{Call, Riddle, Throwing};
pub use toybox::{Company, form_units};
