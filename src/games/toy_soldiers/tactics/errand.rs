//! What one squad is for: a goal, the cone, a flag, or a good post to fight from.

use super::appraise::Appraisal;
use super::band::Band;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::tabletop::{SPACING, Survey};
use crate::games::toy_soldiers::rules::troops::HEALING_REACH;
use crate::rules::{Aim, Evaluation, Feature, Task, Tasks, best_of};
use crate::table::{Length, Point};

/// The turns in which he can leave the cone for later. On the first he cannot tell if there will be a race.
const PATIENT_TURNS: std::ops::Range<u32> = 2..15;
/// He looks for a post within this many double moves.
const FURTHEST_POST: i64 = 4;
/// If every post is worth less than this, he closes with the enemy instead.
const WORST_POST: f64 = -3.0;

/// Where a squad should be heading.
#[derive(Clone, Copy)]
pub struct Errand {
    pub to: Point,
    /// It is content anywhere this near.
    pub near_enough: Length,
    /// What getting a double move closer is worth.
    pub urgency: f64,
    /// What getting there is worth besides.
    pub prize: f64,
    /// It is only looking for the enemy, so a post to fire from would do better.
    pub is_hunt: bool,
}

pub fn errand(survey: Survey, evaluation: &Evaluation, us: Band, nearest_foe: Point) -> Errand {
    let (roster, side) = (survey.roster, survey.roster.side_of(us.squad));
    let is_nearest_to = |place: Point| {
        roster.units_of(side).min_by_key(|&squad| survey.centre(squad).distance(place))
            == Some(us.squad)
    };
    let go = |to, urgency, prize| Errand {
        to,
        near_enough: Length::ZERO,
        urgency: evaluation.worth([(Feature::ToGoal, urgency)]),
        prize: evaluation.worth([(Feature::AtGoal, prize)]),
        is_hunt: false,
    };
    let approach = |to, near_enough, urgency| Errand { near_enough, ..go(to, urgency, 0.0) };
    let closing = evaluation[Feature::Closing];
    let hunt =
        Errand { is_hunt: true, urgency: closing, ..approach(nearest_foe, Length::cm(20), 0.0) };

    if let Some(Task { aim, to, near_enough, urgency }) =
        Tasks::for_unit(survey, us.squad, survey.options().double_move)
    {
        let leader = roster.men_of(us.squad).next().unwrap_or_default();
        return match aim {
            Aim::Hunt(_) | Aim::Bar(_) => {
                Errand { to, urgency: closing + go(to, urgency, 0.0).urgency, ..hunt }
            }
            Aim::Reach(_) if urgency < 1.5 && !survey.matters_to(side, leader) => hunt,
            Aim::Survive | Aim::Wait => approach(to, near_enough, urgency),
            _ if us.at.within(near_enough, to) => approach(to, near_enough, 6.0 * urgency),
            _ => go(to, 1.6 * urgency, urgency),
        };
    }
    if let Some(cone) = survey.loose(CONE) {
        // A squad that runs does not fire. So while no enemy is near the cone, he wins the fight first.
        let (ours, theirs) = (roster.men_on(side).count(), roster.men_against(side).count());
        let reach = survey.options().double_move.scaled(1.2);
        let is_a_race = survey.enemies(side).any(|(_, at)| at.within(reach, cone));
        let is_patient = PATIENT_TURNS.contains(&roster.turn);
        return if is_patient && !is_a_race && ours < theirs * 2 {
            approach(cone, Length::cm(60), 0.1)
        } else if is_nearest_to(cone) {
            go(cone, 3.0, 4.0)
        } else {
            approach(cone, Length::cm(25), 1.2)
        };
    }
    if let Some(carrier) = roster.carrier(CONE) {
        let at = survey.at(carrier);
        return match roster.man(carrier).unit {
            squad if squad == us.squad => {
                go(survey.back_edge(side).nearest(survey.rules.layout.size, at), 12.0, 30.0)
            }
            squad if !roster.are_enemies(side, roster.side_of(squad)) => hunt,
            _ => go(at, 1.5, 0.0),
        };
    }
    let (Some(ours), Some((owner, theirs))) = (survey.flag(side), survey.enemy_flag(side, us.at))
    else {
        return hunt;
    };
    let guard = survey.options().flag_guard;
    let is_raided = survey
        .enemies(side)
        .any(|(_, raider)| raider.within(survey.options().double_move + SPACING, ours));
    if roster.men_of(us.squad).any(|man| roster.is_holding(man)) {
        approach(us.at, Length::ZERO, 100.0)
    } else if is_raided && is_nearest_to(ours) {
        approach(ours, guard.scaled(0.8), 8.0)
    } else if survey.is_guarded(owner) {
        Errand { to: theirs, near_enough: guard.scaled(0.5), ..hunt }
    } else {
        go(theirs, 2.0, 6.0)
    }
}

/// A squad that can shoot nobody from where it is has no use for a post. It helps its friends, or else it closes in.
fn for_toys(appraisal: &Appraisal, survey: Survey) -> Option<Errand> {
    let (us, roster) = (appraisal.us, survey.roster);
    if us.is_plain && appraisal.foes.iter().all(|foe| foe.is_plain)
        || appraisal.ours_at_most(us.at) > 0.0
    {
        return None;
    }
    let go = |to, near_enough| Errand {
        to,
        near_enough,
        urgency: appraisal.errand.urgency + 2.0 * appraisal.evaluation[Feature::ToPost],
        ..appraisal.errand
    };
    let is_helper = |man| roster.man(man).kind.heals() || roster.man(man).kind.inspires();
    let friends =
        roster.units_of(roster.side_of(us.squad)).filter(|&it| !roster.men_of(it).all(is_helper));
    let friend = friends.map(|friend| survey.centre(friend)).min_by_key(|at| at.distance(us.at));
    match friend.filter(|_| roster.men_of(us.squad).all(is_helper)) {
        Some(friend) => Some(go(friend, HEALING_REACH.scaled(0.7))),
        None => {
            let quarry = appraisal.foes.iter().find(|foe| appraisal.ours_on(foe) > 0.0);
            Some(go(quarry.or(appraisal.foes.first())?.at, SPACING * 3))
        }
    }
}

/// A hunt is turned towards the place from which the squad would best win a firefight.
pub fn by_way_of_a_post(appraisal: &Appraisal, survey: Survey) -> Errand {
    let (errand, here) = (appraisal.errand, appraisal.us.at);
    if !errand.is_hunt {
        return errand;
    }
    if let Some(errand) = for_toys(appraisal, survey) {
        return errand;
    }
    let (stride, evaluation) = (survey.options().double_move, appraisal.evaluation);
    let moves = |post| here.distance(post).real() / stride.real().max(1.0);
    let delay = |post| evaluation.worth([(Feature::Delay, -moves(post))]);
    let ceiling = |post| (appraisal.ours_at_most(post) + delay(post), post);
    let weigh = |&post: &Point, to_beat| {
        let ours = Some(appraisal.ours(post)).filter(|&ours| ours > 0.0)?;
        let harm = |feature, at| evaluation.worth([(feature, -appraisal.exposure(at))]);
        let there = ours + delay(post) + harm(Feature::HarmAtPost, post);
        let steps = (2.0 * moves(post)).ceil();
        let pay = |worth: f64, step: u32| {
            let on_the_way = here.part_way(post, f64::from(step) / steps);
            (worth > to_beat).then(|| worth + harm(Feature::HarmOnTheWay, on_the_way))
        };
        Some(((1..steps as u32).try_fold(there, pay)?, post))
    };
    let posts = appraisal.shelters(stride * FURTHEST_POST).chain([here]);
    best_of(posts.map(ceiling), WORST_POST, weigh).map_or(errand, |(_, to)| Errand {
        to,
        near_enough: Length::mm(1),
        urgency: errand.urgency + evaluation[Feature::ToPost],
        ..errand
    })
}
