//! Waiting is a value: a step that needs a person stops with `?`, and leaves the battle as it was just then.

use super::Prompt;
use crate::chance::Wanted;
use crate::table::SideId;

#[derive(Debug)]
pub enum Waiting {
    /// For real dice or cards.
    Throw(Wanted),
    /// For a reply to any one of these.
    Reply(Vec<(SideId, Prompt)>),
}

pub type MayWait<T = ()> = Result<T, Waiting>;

impl From<Wanted> for Waiting {
    fn from(wanted: Wanted) -> Self {
        Self::Throw(wanted)
    }
}

/// For a step that is played with the program's own dice, and asks nobody anything.
pub fn at_once<T>(step: MayWait<T>) -> T {
    step.expect("only real dice and real toys are waited for")
}
