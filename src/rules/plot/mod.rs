//! Playing a scenario's own goals, events, reserves and hidden units, in any game.

mod ambush;
mod briefing;
mod checks;
mod entering;
mod needs;
mod news;
mod opening;
mod stocktaking;
mod tasks;

pub(super) use self::ambush::Spring;
pub(super) use self::briefing::brief;
pub(super) use self::checks::check;
pub(super) use self::entering::{find_entry, is_seen, leave_hideout};
pub use self::needs::Aim;
pub(super) use self::needs::{Doers, Need, Needs};
pub use self::news::PlotNews;
pub use self::tasks::{Task, Tasks};
