//! Who is left, and who is ahead (ALL-7 and ALL-8). Allies are counted together, and win together.

use crate::army::Strength;
use crate::table::{SideId, Sides};

struct Team {
    sides: Sides,
    left: usize,
    began: usize,
}

/// ALL-8: the winners, once at most one team has figures in play.
pub fn last_standing(strengths: &[Strength]) -> Option<Sides> {
    let mut teams = strengths.iter().filter(|side| side.is_in_play()).map(|side| side.team);
    let Some(team) = teams.next() else { return Some(Sides::NONE) };
    let allies = (0..).map(SideId).zip(strengths).filter(|(_, side)| side.team == team);
    teams.all(|other| other == team).then(|| allies.map(|(side, _)| side).collect())
}

/// ALL-7: the team that is ahead, if one is, and whether that is by being alone in `holding` the objective.
pub fn ahead(strengths: &[Strength], holding: Sides) -> (Sides, bool) {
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
