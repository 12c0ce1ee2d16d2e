//! Asking people what the program cannot know: how real dice fell, and what stands where on a
//! real table.
//!
//! The rules stay straight-line code. A step is played from its start with the replies given so
//! far, and stops at the first question that has none. The next reply plays it again, further.

mod ask;
mod book;
mod computer;
mod dialogue;
mod interview;
mod ledger;
mod memory;
mod overrule;
mod plot;
mod query;
mod real_dice;
mod real_table;
mod reply;
mod setting_out;
mod throw;
mod toybox;

pub use ask::{Ask, RowId, Said};
pub use book::Umpire;
pub use interview::Interview;
pub use ledger::{Asked, Ledger};
pub use overrule::Entries;
pub use query::{Button, Input, Picture, Query};
pub use real_dice::RealDice;
pub use real_table::RealTable;
#[cfg(test)]
pub use throw::Throw;
pub use throw::{Call, Riddle, Throwing, losing_more};
pub use toybox::{enlist, form_units};
