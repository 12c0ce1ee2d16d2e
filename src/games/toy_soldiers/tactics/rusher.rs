//! The rusher, who sends every squad straight at the nearest enemy.

use rand::seq::IteratorRandom;

use crate::chance::BotRng;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::tabletop::plan::Planner;
use crate::games::toy_soldiers::rules::tabletop::walk;

pub fn rush(view: View, rng: &mut BotRng) -> Action {
    let View { survey, side, .. } = view;
    let Some(squad) = survey.roster.to_act(side).choose(rng) else { return Action::Finish };
    let (here, order) = (survey.centre(squad), view.order(squad));
    let is_free = !survey.roster.now(squad).locked && walk::may_move(survey, squad, order).is_ok();
    let enemy = survey.enemies(side).map(|(_, at)| at).min_by_key(|at| at.distance(here));
    let plan = enemy
        .filter(|_| is_free)
        .and_then(|at| Planner::new(survey, squad, order, true).plan(&[at]));
    Action::Move { squad, walks: plan.map(|plan| plan.walks).unwrap_or_default() }
}
