//! The same commander on the screen's table.

use crate::chance::BotRng;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::combat::Cover;
use crate::games::toy_soldiers::rules::tabletop::plan::Planner;
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Walk};
use crate::games::toy_soldiers::rules::tabletop::{SPACING, Survey, aim};
use crate::games::toy_soldiers::rules::turn::{Order, Phase};
use crate::games::toy_soldiers::tactics::appraise::shelters;
use crate::rules::at_once;
use crate::rules::floor::{Command, Destination, Look, Manner, Measuring};
use crate::scenario::Character;
use crate::table::UnitId;

pub fn decide(view: View, character: Character, rng: &mut BotRng) -> Action {
    let View { survey, side, .. } = view;
    let eyes = Measuring { survey, sees, is_in_cover };
    let commander = eyes.commander(side, character, rng);
    let next = survey.roster.to_act(side).min_by_key(|&squad| view.order(squad) == Order::Move);
    match (survey.roster.phase, next) {
        (Phase::Orders, _) => Action::Order { orders: at_once(super::orders(&commander)) },
        (Phase::Move, Some(squad)) => {
            let order = view.order(squad);
            let moves = order == Order::Move && walk::may_move(survey, squad, order).is_ok();
            let command = moves.then(|| at_once(super::march(&commander, squad))).flatten();
            Action::Move {
                squad,
                walks: command.and_then(|it| obey(survey, squad, it)).unwrap_or_default(),
            }
        }
        (Phase::Target, Some(squad)) => {
            let target = at_once(super::target(&commander, squad));
            Action::Target {
                squad,
                aim: target.and_then(|it| Some(aim::best(survey, squad, it.squad)?.0)),
            }
        }
        _ => Action::Finish,
    }
}

fn sees(survey: Survey, squad: UnitId, look: Look, enemy: UnitId) -> bool {
    let (range, stride) = match look {
        Look::Passing(range) => (range, 2),
        Look::InSight(range) => (range, usize::MAX),
        _ => return false,
    };
    let theirs = survey.points_of_move(enemy, stride).flat_map(|it| survey.posts_along(enemy, it));
    theirs.into_iter().any(|(other, there)| {
        survey.posts(squad).into_iter().any(|(man, at)| {
            range.is_none_or(|range| at.within(range + survey.apart(man, other), there))
                && survey.land().sees(at, there)
        })
    })
}

fn is_in_cover(survey: Survey, squad: UnitId) -> bool {
    let here = survey.centre(squad);
    let enemy = Destination::NearestEnemy.point(survey, survey.roster.side_of(squad), here);
    // What lies further off than this is not what a child would call its cover.
    enemy.is_some_and(|it| {
        survey.land().cover(here.towards(it, SPACING * 3), here) != Cover::default()
    })
}

fn obey(survey: Survey, squad: UnitId, Command { to, far, manner }: Command) -> Option<Vec<Walk>> {
    let (here, side) = (survey.centre(squad), survey.roster.side_of(squad));
    let goal = to.point(survey, side, here)?;
    let stop = if manner == Manner::Charge || to.is_a_place() {
        goal
    } else {
        here.towards(goal, far.min(here.distance(goal) - SPACING * 4))
    };
    let threat = Destination::NearestEnemy.point(survey, side, here)?;
    // The nearest, unless one a little further off is much more on its way.
    let cover = shelters(survey, here, threat, far)
        .filter(|_| manner == Manner::IntoCover)
        .min_by_key(|at| at.distance(goal) + at.distance(here) * 2);
    Some(Planner::new(survey, squad, Order::Move, false).plan(&[cover.unwrap_or(stop)])?.walks)
}
