//! How battles end, where the rulebooks agree (ALL-7 and ALL-8).

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::army::Strength;
use crate::table::{SideId, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// A whole team, or nobody in a draw.
    pub winners: Sides,
    pub cause: Cause,
    pub by_turn_limit: bool,
    pub turns: u32,
}

/// What decided a battle, at the turn limit or before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Losses,
    Morale,
    Objective,
    Concession,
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

/// Allies are counted together, and win together.
struct Team {
    sides: Sides,
    left: usize,
    began: usize,
}

fn standing(strengths: &[Strength]) -> Vec<Team> {
    let team = |first: usize| {
        let allies =
            || (0..strengths.len()).filter(move |&side| strengths[side].team.index() == first);
        Team {
            sides: allies().map(SideId::at).collect(),
            left: allies().map(|side| strengths[side].left).sum(),
            began: allies().map(|side| strengths[side].began).sum(),
        }
    };
    (0..strengths.len()).map(team).filter(|team| team.left > 0).collect()
}

/// ALL-8: the winners, once at most one team has figures left.
pub fn last_standing(strengths: &[Strength]) -> Option<Sides> {
    match standing(strengths).as_slice() {
        [] => Some(Sides::NONE),
        [team] => Some(team.sides),
        _ => None,
    }
}

/// ALL-7: who wins at the turn limit, and whether it is by being alone in `holding` the objective.
pub fn lead_at_limit(strengths: &[Strength], holding: Sides) -> (Sides, bool) {
    let teams = standing(strengths);
    let holds = |team: &Team| team.sides.without(holding) != team.sides;
    let beats = |ours: &Team, theirs: &Team| {
        (holds(ours), ours.left * theirs.began) > (holds(theirs), theirs.left * ours.began)
    };
    let best = teams
        .iter()
        .find(|ours| teams.iter().all(|theirs| theirs.sides == ours.sides || beats(ours, theirs)));
    (
        best.map_or(Sides::NONE, |team| team.sides),
        teams.iter().filter(|team| holds(team)).count() == 1,
    )
}
