//! How the computer plays. It works from a side's view, so it knows no more than a person would.

mod appraise;
mod assault;
mod band;
mod dead_ground;
mod errand;
pub mod floor;
mod grid;
pub mod hint;
pub mod random;
mod rusher;
pub mod sergeant;
mod siege;

pub use self::siege::SightMaps;
use super::rules::action::Action;
use super::rules::tabletop::Survey;
use super::rules::tabletop::aim::{self, Aim};
use super::rules::turn::{Order, Orders, Phase};
use super::{ToySoldiers, View};
use crate::chance::BotRng;
use crate::rules::{Evaluation, Reason, Style, Tactics, Weights, best_of, deploy, spared};
use crate::table::{FigureId, SideId, Sides, UnitId};

impl Tactics for ToySoldiers {
    fn weights() -> &'static Weights {
        crate::rules::weights_in!("weights.toml")
    }

    fn decide(view: View, style: Style, rng: &mut BotRng) -> Action {
        let View { survey, side, .. } = view;
        match (style, survey.roster.phase) {
            (Style::Random, _) => random::decide(view, rng),
            (_, Phase::SetUp) if !deploy::needs_flag(survey, side) => {
                deploy::any_in_zone(survey, side, rng).map_or(Action::Finish, Action::Deploy)
            }
            (Style::OnTheFloor(character), phase) if phase != Phase::SetUp => {
                floor::measured::decide(view, character, rng)
            }
            (_, Phase::Orders) => Action::Order { orders: orders(survey, side, style, rng) },
            (Style::Rusher, Phase::Move) => rusher::rush(view, rng),
            (Style::Sergeant | Style::Weighing(_), Phase::Move) => {
                sergeant::next_move(view, &Evaluation::new(survey, side, style, rng), rng)
            }
            (Style::Sergeant | Style::Weighing(_), Phase::Target) => {
                aim_next(view, spared(survey, side))
            }
            _ => Self::finish(view),
        }
    }

    /// Deploy sensibly, stay put, take the best shot, fire.
    fn finish(view: View) -> Action {
        let View { survey, side, .. } = view;
        match (survey.roster.phase, survey.roster.to_act(side).next()) {
            (Phase::Move, Some(squad)) => Action::Move { squad, walks: Vec::new() },
            (Phase::Target, Some(_)) => aim_next(view, Sides::NONE),
            (Phase::Shoot, Some(squad)) => Action::Fire { squad },
            (Phase::SetUp, _) => match deploy::next_for(survey, side) {
                Some(squad) if !deploy::needs_flag(survey, side) => Action::Deploy(squad),
                _ => Action::PlantFlag { at: survey.sensible_flag(side) },
            },
            _ => Action::Order {
                orders: survey.roster.units_of(side).map(|squad| (squad, Order::Move)).collect(),
            },
        }
    }

    fn reason(view: View, action: &Action) -> Reason {
        hint::reason(view, action)
    }

    fn guess(survey: Survey, side: SideId, style: Style, rng: &mut BotRng) -> Orders {
        let unless_shown =
            |(squad, guess)| (squad, survey.roster.now(squad).order.unwrap_or(guess));
        orders(survey, side, style, rng).into_iter().map(unless_shown).collect()
    }

    fn might(survey: Survey, man: FigureId) -> f64 {
        let man = survey.roster.man(man);
        let dice = if man.kind.has_gun() { man.kind.dice(survey.options(), false) } else { 1 };
        let fire = f64::from(dice) + if man.kind.bomb().is_some() { 1.0 } else { 0.0 };
        (fire.max(1.0) * man.lives_left() as f64 * f64::from(1 + man.kind.armour())).sqrt()
    }
}

fn orders(survey: Survey, side: SideId, style: Style, rng: &mut BotRng) -> Orders {
    let all = |order| survey.roster.units_of(side).map(|squad| (squad, order)).collect();
    match style {
        Style::Random => random::orders(survey.roster, side, rng),
        Style::Sentry => all(Order::Shoot),
        Style::Rusher => all(Order::Move),
        _ => sergeant::orders(survey, side, &Evaluation::new(survey, side, style, rng), rng),
    }
}

/// The most central aims first, so that the order of the list decides nothing.
fn aim_next(View { survey, side, .. }: View, spared: Sides) -> Action {
    let middle = survey.rules.layout.size.centre();
    let leader = |squad| survey.roster.men_of(squad).next().map(|man| survey.at(man));
    let remoteness = |&squad: &UnitId| leader(squad).map(|at| at.distance(middle));
    let aim = |squad| Action::Target { squad, aim: best_target(survey, squad, spared) };
    survey.roster.to_act(side).min_by_key(remoteness).map_or(Action::Finish, aim)
}

/// Targets are weighed this many at a time, nearest first, so a big battle costs no more for each squad.
const MOST_TARGETS: usize = 6;

/// The target that does a squad's side the most good.
pub fn best_target(survey: Survey, squad: UnitId, spared: Sides) -> Option<Aim> {
    let side = survey.roster.side_of(squad);
    let (mut targets, here) =
        (aim::targets(survey, squad).collect::<Vec<_>>(), survey.centre(squad));
    targets.retain(|&target| !spared.has(survey.roster.side_of(target)));
    targets.sort_by_cached_key(|&target| {
        (!has_objective(survey, side, target), survey.centre(target).distance(here))
    });
    let ceiling = |&target: &UnitId| {
        (value(survey, side, target, aim::worth_at_most(survey, squad, target)), target)
    };
    let weigh = |&target: &UnitId, _| {
        aim::best(survey, squad, target)
            .map(|(aim, _, hits)| (value(survey, side, target, hits), aim))
    };
    let best_among =
        |targets: &mut [UnitId]| best_of(targets.iter().rev().map(ceiling), 0.0, weigh);
    targets.chunks_mut(MOST_TARGETS).find_map(best_among).map(|(_, aim)| aim)
}

/// Whether a squad has the cone, is at the flag, or matters to a goal that a side knows of.
fn has_objective(survey: Survey, side: SideId, squad: UnitId) -> bool {
    let roster = survey.roster;
    (roster.men_of(squad)).any(|man| {
        roster.is_carrying(man) || roster.is_holding(man) || survey.matters_to(side, man)
    })
}

/// Hits count for most on men who matter, and for nothing on men whom friends will hit anyway.
fn value(survey: Survey, side: SideId, target: UnitId, hits: f64) -> f64 {
    let roster = survey.roster;
    let men = roster.lives_of(roster.men_of(target)) as f64;
    let aimed = roster
        .all_units()
        .filter_map(|friend| Some((friend, roster.now(friend).counter.as_ref()?)));
    let promised: f64 = aimed
        .filter(|(_, other)| other.target == target)
        .map(|(friend, other)| aim::worth(survey, friend, other))
        .sum();
    let useful = hits.min((men - promised).max(0.1));
    // Fire is concentrated on what can be wiped out, since a squad that is gone spoils nobody's aim.
    let finishing = 0.5 * ((promised + hits) / men).min(1.0);
    // TS-14: the first counter on a squad that is about to fire costs it a sixth of its dice.
    let spoils_aim = roster.may_fire(survey.options(), target)
        && (roster.counters_on(target) == 0 || survey.options().stacked_counters);
    useful * (1.0 + finishing) * if has_objective(survey, side, target) { 4.0 } else { 1.0 }
        + if spoils_aim { men / 6.0 } else { 0.0 }
}
