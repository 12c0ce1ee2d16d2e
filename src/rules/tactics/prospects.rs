//! How well a battle is going for a side, as one number. The general compares his ideas by it.

use super::{Tactics, knows_of_goals};
use crate::army::{Health, Role};
use crate::mission::Goal;
use crate::rules::Survey;
use crate::table::SideId;

/// What a win is worth, in whole armies.
const VICTORY: f64 = 0.4;
/// Where there are goals, losses say less about who will win.
const VICTORY_BY_GOAL: f64 = 1.5;

/// It is 0 for an even battle, and 1 for a lead of a whole army.
pub fn prospects<R: Tactics>(survey: Survey<R>, side: SideId) -> f64 {
    let has_goals = knows_of_goals(survey, side);
    let victory = if has_goals { VICTORY_BY_GOAL } else { VICTORY };
    let result = survey.roster.outcome.filter(|outcome| !outcome.winners.is_empty());
    lead_in_might(survey, side)
        + if has_goals { lead_on_points(survey, side) } else { 0.0 }
        + result.map_or(0.0, |outcome| if outcome.winners.has(side) { victory } else { -victory })
}

/// The share of his team that is left, less the share of its enemies.
fn lead_in_might<R: Tactics>(survey: Survey<R>, side: SideId) -> f64 {
    let (roster, muster) = (survey.roster, Survey { roster: &survey.rules.muster, ..survey });
    let (mut left, mut began) = ([0.0; 2], [0.0; 2]);
    for man in roster.those(|man| man.role != Role::ForShow) {
        let is_enemy = |side_of| usize::from(roster.are_enemies(side, side_of));
        let (now, fresh) = (roster.man(man), R::might(muster, man));
        let duty = roster.progress.duty(now.unit);
        began[is_enemy(muster.roster.man(man).side)] +=
            fresh * f64::from(1 + duty.returned + duty.returns);
        if !roster.conceded.has(now.side) {
            let is_lost = matches!(now.health(), Health::Removed | Health::Down);
            left[is_enemy(now.side)] +=
                fresh * f64::from(duty.returns) + if is_lost { 0.0 } else { R::might(survey, man) };
        }
    }
    left[0] / began[0].max(1.0) - left[1] / began[1].max(1.0)
}

/// Less than half an army either way, however great the scores.
fn lead_on_points<R: Tactics>(survey: Survey<R>, side: SideId) -> f64 {
    let roster = survey.roster;
    let is_known = |goal: &Goal| !goal.is_secret || !roster.are_enemies(side, goal.side);
    let points = |of| f64::from(survey.rules.mission.plot.points(roster, of, is_known));
    let (ours, theirs) = (points(side), roster.enemy_sides(side).map(points).fold(0.0, f64::max));
    0.5 * (ours - theirs) / (ours.max(theirs) + 2.0)
}
