//! The sergeant takes cover, shoots when he has a shot, and goes for the objective.

use rand::RngExt;

use super::appraise::{Appraisal, Band};
use crate::chance::Whim;
use crate::rulebooks::toy_soldiers::View;
use crate::rulebooks::toy_soldiers::action::{self, Action};
use crate::rulebooks::toy_soldiers::tabletop::plan::Planner;
use crate::rulebooks::toy_soldiers::tabletop::walk::{self, Walk};
use crate::rulebooks::toy_soldiers::tabletop::{SPACING, Survey};
use crate::rulebooks::toy_soldiers::turn::{Going, Order, Phase};
use crate::table::{Length, Point, UnitId};

/// How much a toss-up may sway a choice, so that he cannot be read like a book.
const WHIMSY: f64 = 0.25;

pub fn decide(view: View, whim: &mut Whim) -> Action {
    let View { survey, side, .. } = view;
    let can_move = |squad: UnitId| walk::may_move(survey, squad, view.order(squad)).is_ok();
    // Squads that stand go first, so that the movers see more of the enemy's orders. A race is the exception.
    let races = |squad: UnitId| {
        can_move(squad)
            && survey.loose_cone().is_some_and(|cone| {
                survey.centre(squad).within(
                    walk::limit(survey, squad, view.order(squad), Going::Open) + SPACING,
                    cone,
                )
            })
    };
    match (
        survey.roster.phase,
        survey.roster.to_act(side).min_by_key(|&squad| (!races(squad), can_move(squad))),
    ) {
        (Phase::Orders, _) => Action::Order {
            orders: survey
                .roster
                .squads_of(side)
                .map(|squad| (squad, order(survey, squad, whim)))
                .collect(),
        },
        (Phase::Move, Some(squad)) if can_move(squad) => {
            Action::Move { squad, walks: walks(survey, squad, view.order(squad), whim) }
        }
        (Phase::Move, Some(squad)) => Action::Move { squad, walks: Vec::new() },
        (Phase::SetUp, _) => Action::Finish,
        _ => action::usual(view),
    }
}

fn order(survey: Survey, squad: UnitId, whim: &mut Whim) -> Order {
    if survey.roster.now(squad).locked {
        return Order::Move;
    }
    let appraisal = Appraisal::new(survey, squad);
    let mut best = |order| {
        choices(&appraisal, survey, squad, order, whim)
            .first()
            .map_or(f64::MIN, |&(worth, _)| worth)
    };
    let (moving, shooting) = (best(Order::Move), best(Order::Shoot));
    // An enemy who is out of sight but a move away may walk into view.
    let lurking = appraisal
        .foes
        .first()
        .is_some_and(|foe| foe.at.within(survey.options().double_move * 2, appraisal.us.at));
    let ambush = if lurking { appraisal.caution() * whim.random::<f64>() } else { 0.0 };
    if shooting + ambush >= moving { Order::Shoot } else { Order::Move }
}

/// Where a squad with this order might go, best first. `None` is to stay.
fn choices(
    appraisal: &Appraisal,
    survey: Survey,
    squad: UnitId,
    order: Order,
    whim: &mut Whim,
) -> Vec<(f64, Option<Point>)> {
    let (here, errand) = (appraisal.us.at, appraisal.errand);
    let going = if survey.land().is_road(here, errand.to) { Going::Road } else { Going::Open };
    let reach = walk::limit(survey, squad, order, going);
    let worth = |at: Point| {
        let fire = if order == Order::Shoot { appraisal.ours(at) } else { 0.0 };
        fire + appraisal.worth(at) - appraisal.caution() * appraisal.risk(at)
    };
    let mut choices = vec![(worth(here), None)];
    if reach > Length::ZERO {
        let wading = walk::limit(survey, squad, order, Going::Water);
        let reached = |place: Point| {
            if survey.land().is_wet(here, place) {
                here.towards(place, wading.min(here.distance(place)))
            } else {
                place
            }
        };
        choices.extend(appraisal.places(reach).map(|place| {
            (worth(reached(place)) + WHIMSY * (whim.random::<f64>() - 1.0), Some(place))
        }));
        if errand.near_enough == Length::ZERO {
            // Naming the far goal itself lets the planner find the bridge or the road.
            let arrives = here.within(reach + SPACING, errand.to);
            let at = if arrives { errand.to } else { here.towards(errand.to, reach) };
            choices.push((worth(at) + if arrives { errand.prize } else { 0.0 }, Some(errand.to)));
        }
        let in_reach =
            appraisal.foes.iter().filter(|foe| order == Order::Move && here.within(reach, foe.at));
        let charge = |foe: &Band| {
            let nearest = survey
                .posts(foe.squad)
                .into_iter()
                .map(|(_, at)| at)
                .min_by_key(|at| at.distance(here));
            (choices[0].0 + charge_worth(appraisal, survey, foe), nearest)
        };
        let charges: Vec<_> = in_reach.map(charge).collect();
        choices.extend(charges);
    }
    choices.sort_by(|a, b| b.0.total_cmp(&a.0));
    choices
}

/// TS-17: more dice win more pairs, and cover is no help. They may fire once as we come.
fn charge_worth(appraisal: &Appraisal, survey: Survey, foe: &Band) -> f64 {
    let left = (appraisal.us.men - 0.5 * appraisal.risk(foe.at)).max(0.5);
    let edge = left.min(foe.men) * (left - foe.men) / left.max(foe.men);
    let has_objective = survey
        .roster
        .men_of(foe.squad)
        .any(|man| survey.roster.carrier == Some(man) || survey.roster.at_flag.contains(&man));
    0.9 * edge - appraisal.us.mortars + if has_objective { 2.0 } else { 0.0 }
}

fn walks(survey: Survey, squad: UnitId, order: Order, whim: &mut Whim) -> Vec<Walk> {
    let appraisal = Appraisal::new(survey, squad);
    let is_winning_fight = survey.roster.now(squad).locked
        && appraisal.foes.first().is_some_and(|foe| foe.men <= appraisal.us.men);
    if is_winning_fight && appraisal.errand.prize == 0.0 {
        return Vec::new();
    }
    let planner = Planner::new(survey, squad, order, true);
    let plan = |(_, place): (f64, Option<Point>)| {
        place.map_or(Some(Vec::new()), |place| planner.plan(&[place]).map(|plan| plan.walks))
    };
    choices(&appraisal, survey, squad, order, whim).into_iter().find_map(plan).unwrap_or_default()
}
