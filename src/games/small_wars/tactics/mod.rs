//! How the computer plays, and what is done for a person who asks to have the rest done.

mod appraise;
mod errand;
pub mod hint;
pub mod random;
pub mod sergeant;

use super::rules::action::{self, Action};
use super::rules::tabletop::Survey;
use super::rules::tabletop::aim::{self, Sighted};
use super::rules::troops::Form;
use super::{SmallWars, View};
use crate::chance::BotRng;
use crate::rules::deploy;
use crate::rules::{Reason, Style, Tactics};
use crate::table::UnitId;

impl Tactics for SmallWars {
    fn decide(View { survey, .. }: View, style: Style, rng: &mut BotRng) -> Action {
        match style {
            Style::Random => random::decide(survey, rng),
            Style::Reasoned(weights) => sergeant::decide(survey, weights, rng),
        }
    }

    fn finish(View { survey, .. }: View) -> Action {
        if let Some(unit) = deploy::next_for(survey, survey.roster.active()) {
            return Action::Deploy(unit);
        }
        let fire = |unit| Some(Action::Fire { unit, target: best_target(survey, unit)? });
        action::undeclared(survey).find_map(fire).unwrap_or(Action::HoldFire)
    }

    fn reason(View { survey, .. }: View, action: &Action) -> Reason {
        hint::reason(survey, action)
    }
}

/// A unit's possible targets, best first.
pub fn ranked_targets(survey: Survey, unit: UnitId) -> Vec<(UnitId, Sighted)> {
    let options = survey.options();
    let value = |target: UnitId, sighted: &Sighted| {
        let earlier = || {
            survey
                .roster
                .units
                .iter()
                .filter_map(|friend| friend.now.fire)
                .filter(|fire| fire.0 == target)
        };
        let left = survey.unit(target).most_lives() as f64
            - earlier().map(|(_, shot)| survey.average_hits(shot)).sum::<f64>();
        // SW-15: the first shot at a gun in action silences it.
        let silences = survey.unit(target).form == Form::Unlimbered
            && sighted.shot.can_hurt(options)
            && earlier().next().is_none();
        let matters =
            survey.unit(target).men().any(|man| survey.matters_to(survey.unit(unit).side, man));
        survey.average_hits(sighted.shot).min(left.max(0.1)) * if matters { 3.0 } else { 1.0 }
            + if silences { 2.0 } else { 0.0 }
    };
    let mut targets: Vec<_> = aim::open_to(survey, unit)
        .map(|(target, sighted)| (value(target, &sighted), target, sighted))
        .collect();
    targets.sort_by(|a, b| b.0.total_cmp(&a.0));
    targets.into_iter().map(|(_, target, sighted)| (target, sighted)).collect()
}

pub fn best_target(survey: Survey, unit: UnitId) -> Option<UnitId> {
    ranked_targets(survey, unit)
        .into_iter()
        .find(|(_, sighted)| sighted.shot.can_hurt(survey.options()))
        .map(|(target, _)| target)
}
