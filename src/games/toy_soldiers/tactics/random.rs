//! Any legal action, with no thought. It is the baseline, and it shakes out the rules.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chance::BotRng;
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::{self, Action};
use crate::games::toy_soldiers::rules::tabletop::aim;
use crate::games::toy_soldiers::rules::tabletop::plan::Planner;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Orders, Phase, Roster};
use crate::rules::{Deployment, deploy};
use crate::table::{Heading, SideId};

pub fn decide(view: View, rng: &mut BotRng) -> Action {
    let mut tries = (0..4).filter_map(|_| propose(view, rng));
    tries.find(|action| action::check(view, action).is_ok()).unwrap_or(Action::Finish)
}

pub fn orders(roster: &Roster, side: SideId, rng: &mut BotRng) -> Orders {
    roster
        .units_of(side)
        .map(|squad| (squad, if rng.random() { Order::Move } else { Order::Shoot }))
        .collect()
}

fn propose(view: View, rng: &mut BotRng) -> Option<Action> {
    let View { survey, side, .. } = view;
    let due = survey.roster.to_act(side).choose(rng);
    Some(match survey.roster.phase {
        Phase::SetUp => {
            let zone = ToySoldiers::zone(survey, side).0;
            let at = zone.in_bounds([rng.random(), rng.random()]);
            match deploy::boxed(survey, side).choose(rng) {
                Some(squad) => Action::Deploy(ToySoldiers::arrange(survey, squad, at, Some(zone))?),
                None => Action::PlantFlag { at },
            }
        }
        Phase::Move => {
            let squad = due?;
            let planner = Planner::new(survey, squad, view.order(squad), rng.random());
            let step = Heading::degrees(rng.random_range(0.0..360.0)).ahead()
                * planner.limit(Going::Open).real();
            let to = survey.centre(squad).shifted(step * rng.random::<f64>());
            let plan =
                planner.plan(&[to]).filter(|_| !survey.roster.is_pinned(squad, view.order(squad)));
            Action::Move { squad, walks: plan.map(|plan| plan.walks).unwrap_or_default() }
        }
        Phase::Target => {
            let squad = due?;
            let target = aim::targets(survey, squad)
                .filter(|&target| aim::best(survey, squad, target).is_some())
                .choose(rng)?;
            let along = survey.points_of_move(target, 1).choose(rng)?;
            Action::Target { squad, aim: Some(aim::sensible(survey, squad, target, along)) }
        }
        Phase::Shoot => Action::Fire { squad: due? },
        _ => Action::Order { orders: orders(survey.roster, side, rng) },
    })
}
