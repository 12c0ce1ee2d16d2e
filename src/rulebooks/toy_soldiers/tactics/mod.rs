//! How the computer plays. It works from a side's view, so it knows no more than a person would.

mod appraise;
pub mod hint;
pub mod random;
pub mod sergeant;

use super::tabletop::Survey;
use super::tabletop::aim::{self, Aim};
use super::turn::Counter;
use crate::table::UnitId;

/// The target that does a squad's side the most good.
pub fn best_target(survey: Survey, squad: UnitId) -> Option<Aim> {
    let shots = aim::targets(survey, squad).filter_map(|target| aim::best(survey, squad, target));
    let valued = shots.map(|(aim, counter, hits)| (value(survey, &counter, hits), aim));
    valued.filter(|&(value, _)| value > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, aim)| aim)
}

/// Hits count for most on men who matter, and for nothing on men whom friends will hit anyway.
fn value(survey: Survey, counter: &Counter, hits: f64) -> f64 {
    let (roster, target) = (survey.roster, counter.target);
    let men = roster.men_of(target).count() as f64;
    let aimed = roster
        .all_squads()
        .filter_map(|friend| Some((friend, roster.now(friend).counter.as_ref()?)));
    let promised: f64 = aimed
        .filter(|(_, other)| other.target == target)
        .map(|(friend, other)| aim::worth(survey, friend, other))
        .sum();
    let useful = hits.min((men - promised).max(0.1));
    // Fire is concentrated on what can be wiped out, since a squad that is gone spoils nobody's aim.
    let finishing = 0.5 * ((promised + hits) / men).min(1.0);
    let has_objective = roster
        .men_of(target)
        .any(|man| roster.carrier == Some(man) || roster.at_flag.contains(&man));
    // TS-14: the first counter on a squad that is about to fire costs it a sixth of its dice.
    let spoils_aim = roster.may_fire(target)
        && (roster.counters_on(target) == 0 || survey.options().stacked_counters);
    useful * (1.0 + finishing) * if has_objective { 4.0 } else { 1.0 }
        + if spoils_aim { men / 6.0 } else { 0.0 }
}
