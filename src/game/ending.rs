//! How battles end, where the rulebooks agree (ALL-7 and ALL-8).

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::table::{SideId, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winners: Sides,
    pub by_turn_limit: bool,
    pub turns: u32,
}

/// An outcome as it is announced.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Verdict {
    pub winners: Vec<SideId>,
    pub text: String,
    pub rule: String,
    pub by_turn_limit: bool,
    pub turns: u32,
}

/// One side's count of figures.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    pub left: usize,
    pub began: usize,
}

fn standing(strengths: &[Strength]) -> impl Iterator<Item = SideId> + Clone {
    (0..strengths.len()).filter(|&side| strengths[side].left > 0).map(SideId::at)
}

/// ALL-8: the winners, once at most one side has figures left.
pub fn last_standing(strengths: &[Strength]) -> Option<Sides> {
    (standing(strengths).count() <= 1).then(|| standing(strengths).collect())
}

/// ALL-7: the side that wins at the turn limit, if one does.
pub fn lead_at_limit(strengths: &[Strength], holding: Sides) -> Option<SideId> {
    let beats = |side: SideId, other: SideId| {
        let (ours, theirs) = (strengths[side.index()], strengths[other.index()]);
        (holding.has(side), ours.left * theirs.began)
            > (holding.has(other), theirs.left * ours.began)
    };
    standing(strengths)
        .find(|&side| standing(strengths).all(|other| other == side || beats(side, other)))
}
