//! Any legal action, with no thought. It is the baseline, and it shakes out the rules.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chance::Whim;
use crate::rulebooks::toy_soldiers::View;
use crate::rulebooks::toy_soldiers::rules::action::{self, Action};
use crate::rulebooks::toy_soldiers::rules::tabletop::plan::Planner;
use crate::rulebooks::toy_soldiers::rules::tabletop::{aim, deploy};
use crate::rulebooks::toy_soldiers::rules::turn::{Going, Order, Orders, Phase, Roster};
use crate::table::{Heading, SideId};

pub fn decide(view: View, whim: &mut Whim) -> Action {
    let mut tries = (0..4).filter_map(|_| propose(view, whim));
    tries.find(|action| action::check(view, action).is_ok()).unwrap_or(Action::Finish)
}

pub fn orders(roster: &Roster, side: SideId, whim: &mut Whim) -> Orders {
    roster
        .squads_of(side)
        .map(|squad| (squad, if whim.random() { Order::Move } else { Order::Shoot }))
        .collect()
}

fn propose(view: View, whim: &mut Whim) -> Option<Action> {
    let View { survey, side, .. } = view;
    let due = survey.roster.to_act(side).choose(whim);
    Some(match survey.roster.phase {
        Phase::SetUp => {
            let zone = deploy::zone(survey, side);
            let at = zone.in_bounds([whim.random(), whim.random()]);
            match deploy::boxed(survey, side).choose(whim) {
                Some(squad) => {
                    Action::Deploy { squad, posts: deploy::arrange(survey, squad, at, Some(zone))? }
                }
                None => Action::PlantFlag { at },
            }
        }
        Phase::Move => {
            let squad = due?;
            let planner = Planner::new(survey, squad, view.order(squad), whim.random());
            let step = Heading::degrees(whim.random_range(0.0..360.0)).ahead()
                * planner.limit(Going::Open).real();
            let to = survey.centre(squad).shifted(step * whim.random::<f64>());
            let plan =
                planner.plan(&[to]).filter(|_| !survey.roster.is_pinned(squad, view.order(squad)));
            Action::Move { squad, walks: plan.map(|plan| plan.walks).unwrap_or_default() }
        }
        Phase::Target => {
            let squad = due?;
            let target = aim::targets(survey, squad)
                .filter(|&target| aim::best(survey, squad, target).is_some())
                .choose(whim)?;
            let along = survey.points_of_move(target, 1).choose(whim)?;
            Action::Target { squad, aim: Some(aim::sensible(survey, squad, target, along)) }
        }
        Phase::Shoot => Action::Fire { squad: due? },
        _ => Action::Order { orders: orders(survey.roster, side, whim) },
    })
}
