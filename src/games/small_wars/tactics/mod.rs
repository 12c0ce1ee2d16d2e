//! How the computer plays, and what is done for a person who asks to have the rest done.

mod appraise;
mod errand;
pub mod floor;
pub mod hint;
pub mod random;
mod rusher;
pub mod sergeant;
mod wagon;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::rules::action::{self, Action};
use super::rules::tabletop::Survey;
use super::rules::tabletop::aim::{self, Sighted};
use super::rules::troops::Form;
use super::rules::turn::{Nerve, Phase};
use super::{SmallWars, View};
use crate::chance::BotRng;
use crate::rules::{Evaluation, Reason, Style, Tactics, Weights, deploy, lot};
use crate::table::{FigureId, UnitId};

impl Tactics for SmallWars {
    fn weights() -> &'static Weights {
        crate::rules::weights_in!("weights.toml")
    }

    fn decide(view: View, style: Style, rng: &mut BotRng) -> Action {
        let View { survey, side, .. } = view;
        let has_marched = |unit| survey.unit(unit).now.has_marched;
        let mut movers = yet_to_choose(survey, survey.roster.unmoved(), has_marched);
        let march = match (style, survey.roster.phase) {
            (Style::Random, _) => return random::decide(survey, rng),
            (_, Phase::SetUp) => {
                return deploy::any_in_zone(survey, side, rng)
                    .map_or(Action::Finish, Action::Deploy);
            }
            (Style::OnTheFloor(character), _) => {
                return floor::measured::decide(view, character, rng);
            }
            (Style::Sentry, _) | (_, Phase::Fire | Phase::Melee) => None,
            (Style::Rusher, _) => movers.find_map(|unit| rusher::march(survey, unit)),
            _ => {
                let evaluation = Evaluation::new(survey, side, style, rng);
                movers.find_map(|unit| sergeant::best_move(survey, unit, &evaluation, rng))
            }
        };
        march.map_or(Action::Finish, |march| Action::Move { march })
    }

    fn finish(View { survey, .. }: View) -> Action {
        if let Some(unit) = deploy::next_for(survey, survey.roster.active()) {
            return Action::Deploy(unit);
        }
        let fire = |unit| Some(Action::Fire { unit, target: best_target(survey, unit)? });
        let may_fire = |&unit: &UnitId| survey.roster.may_fire(survey.options(), unit).is_ok();
        let firers = || action::undeclared(survey).filter(may_fire);
        // A person may have aimed any of them already, so the rest are looked at again.
        let in_turn = yet_to_choose(survey, firers(), |unit| survey.unit(unit).now.fire.is_some());
        let is_any_aimed = || {
            survey
                .roster
                .units_of(survey.roster.active())
                .any(|it| survey.unit(it).now.fire.is_some())
        };
        (in_turn.chain(firers().take_while(|_| is_any_aimed())).find_map(fire))
            .unwrap_or(Action::HoldFire)
    }

    fn reason(View { survey, .. }: View, action: &Action) -> Reason {
        hint::reason(survey, action)
    }

    /// SW-22: every man counts towards half the army. SW-21: those who run are as good as lost.
    fn might(survey: Survey, man: FigureId) -> f64 {
        let (man, unit) = (survey.roster.man(man), survey.unit(survey.roster.man(man).unit));
        let nerve = match unit.nerve {
            Nerve::Routing => 0.1,
            Nerve::Withdrawing => 0.6,
            Nerve::Steady | Nerve::Gone => 1.0,
        };
        man.lives_left() as f64 * nerve * (1.0 + man.kind.worth) / 2.0
    }
}

/// Units take their turns in an order that is drawn by lot for each phase, so any before the
/// last that `has_acted` have chosen to do nothing. The enemy stands still meanwhile, so his places are the lots.
fn yet_to_choose(
    survey: Survey,
    units: impl Iterator<Item = UnitId>,
    has_acted: impl Fn(UnitId) -> bool,
) -> impl Iterator<Item = UnitId> {
    let (roster, side) = (survey.roster, survey.roster.active());
    let enemies = (0..roster.units.len()).map(UnitId::at).filter(|&it| roster.side_of(it) != side);
    let places = enemies.map(|enemy| survey.post(enemy).at.whole().element_sum() as u64);
    let lots = places.fold(u64::from(roster.turn), u64::wrapping_add);
    let turn = |unit: UnitId| Reverse((lot(lots, unit.index()).to_bits(), unit));
    let last = roster.units_of(side).filter(|&unit| has_acted(unit)).map(turn).min();
    let mut rest: BinaryHeap<_> =
        units.map(turn).filter(|&it| last.is_none_or(|last| it < last)).collect();
    std::iter::from_fn(move || rest.pop().map(|Reverse((_, unit))| unit))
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
    targets.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.2.range.cmp(&b.2.range)));
    targets.into_iter().map(|(_, target, sighted)| (target, sighted)).collect()
}

pub fn best_target(survey: Survey, unit: UnitId) -> Option<UnitId> {
    ranked_targets(survey, unit)
        .into_iter()
        .find(|(_, sighted)| sighted.shot.can_hurt(survey.options()))
        .map(|(target, _)| target)
}
