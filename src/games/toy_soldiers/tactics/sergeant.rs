//! The sergeant takes cover, shoots when he has a shot, and goes for the objective.

use rand::RngExt;

use super::appraise::{Appraisal, Band};
use crate::chance::BotRng;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::tabletop::plan::Planner;
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Walk};
use crate::games::toy_soldiers::rules::tabletop::{SPACING, Survey};
use crate::games::toy_soldiers::rules::troops::Weapon;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Orders, Phase};
use crate::games::toy_soldiers::{ToySoldiers, View};
use crate::rules::{Tactics, Weights, best_of};
use crate::table::{Length, Point, SideId, UnitId};

/// How much a toss-up may sway a choice, so that he cannot be read like a book.
const RANDOMNESS: f64 = 0.25;

pub fn decide(view: View, weights: Weights, rng: &mut BotRng) -> Action {
    let View { survey, side, .. } = view;
    // Squads that stand go first, so that the movers see more of the enemy's orders. A race is the exception.
    let can_move = |squad: UnitId| walk::may_move(survey, squad, view.order(squad)).is_ok();
    let is_near = |squad: UnitId, cone: Point| {
        let reach = walk::limit(survey, squad, view.order(squad), Going::Open);
        survey.centre(squad).within(reach + SPACING, cone)
    };
    let turn = |&squad: &UnitId| {
        let can_move = can_move(squad);
        let races = can_move && survey.loose(CONE).is_some_and(|cone| is_near(squad, cone));
        (!races, can_move)
    };
    let next =
        (survey.roster.phase == Phase::Move).then(|| survey.roster.to_act(side).min_by_key(turn));
    match (survey.roster.phase, next.flatten()) {
        (Phase::Orders, _) => Action::Order { orders: orders(survey, side, weights, rng) },
        (Phase::Move, Some(squad)) if can_move(squad) => {
            Action::Move { squad, walks: walks(survey, squad, view.order(squad), weights, rng) }
        }
        (Phase::Move, Some(squad)) => Action::Move { squad, walks: Vec::new() },
        (Phase::SetUp, _) => Action::Finish,
        _ => ToySoldiers::finish(view),
    }
}

pub fn orders(survey: Survey, side: SideId, weights: Weights, rng: &mut BotRng) -> Orders {
    survey.roster.units_of(side).map(|squad| (squad, order(survey, squad, weights, rng))).collect()
}

fn order(survey: Survey, squad: UnitId, weights: Weights, rng: &mut BotRng) -> Order {
    if survey.roster.now(squad).locked {
        return Order::Move;
    }
    let appraisal = Appraisal::new(survey, squad, weights);
    let [moves, shots] =
        [Order::Move, Order::Shoot].map(|order| Choices::new(&appraisal, survey, order, rng));
    let has_weapon = |man| survey.roster.man(man).kind.weapon != Weapon::HandToHand;
    if !survey.roster.men_of(squad).any(has_weapon) {
        return Order::Move;
    }
    // An enemy who is out of sight but a move away may walk into view.
    let lurking = appraisal
        .foes
        .first()
        .is_some_and(|foe| foe.at.within(survey.options().double_move * 2, appraisal.us.at));
    let ambush = if lurking { 0.75 * appraisal.caution() * rng.random::<f64>() } else { 0.0 };
    let to_beat = shots.best(shots.staying).map_or(shots.staying, |(worth, _)| worth) + ambush;
    if moves.staying > to_beat || moves.best(to_beat).is_some() {
        Order::Move
    } else {
        Order::Shoot
    }
}

/// Where a squad with some order might go.
struct Choices<'a> {
    appraisal: &'a Appraisal<'a>,
    order: Order,
    /// What it is worth to stay.
    staying: f64,
    moves: Vec<Choice>,
}

struct Choice {
    goal: Point,
    /// Where it would get to this turn. A charge has no such place to weigh.
    reached: Option<Point>,
    /// What it is worth besides that place.
    bonus: f64,
}

impl<'a> Choices<'a> {
    fn new(appraisal: &'a Appraisal, survey: Survey, order: Order, rng: &mut BotRng) -> Self {
        let (Band { squad, at: here, .. }, errand) = (appraisal.us, appraisal.errand);
        let going = if survey.land().is_road(here, errand.to) { Going::Road } else { Going::Open };
        let reach = walk::limit(survey, squad, order, going);
        let staying = appraisal.worth(order, here, f64::MIN).unwrap_or_default();
        let mut moves = Vec::new();
        if reach > Length::ZERO {
            let wading = walk::limit(survey, squad, order, Going::Water);
            moves.extend(appraisal.places(reach).map(|goal| {
                let is_wet = survey.land().is_wet(here, goal);
                let reached =
                    if is_wet { here.towards(goal, wading.min(here.distance(goal))) } else { goal };
                Choice {
                    goal,
                    reached: Some(reached),
                    bonus: RANDOMNESS * appraisal.weights.randomness * (rng.random::<f64>() - 1.0),
                }
            }));
            if errand.near_enough == Length::ZERO {
                // Naming the far goal itself lets the planner find the bridge or the road.
                let arrives = here.within(reach + SPACING, errand.to);
                let (reached, bonus) = if arrives {
                    (errand.to, errand.prize)
                } else {
                    (here.towards(errand.to, reach), 0.0)
                };
                moves.push(Choice { goal: errand.to, reached: Some(reached), bonus });
            }
            let in_reach = appraisal
                .foes
                .iter()
                .filter(|foe| order == Order::Move && here.within(reach, foe.at));
            moves.extend(in_reach.filter_map(|foe| {
                let men = survey.posts(foe.squad).into_iter().map(|(_, at)| at);
                let goal = men.min_by_key(|at| at.distance(here))?;
                Some(Choice {
                    goal,
                    reached: None,
                    bonus: staying + charge_worth(appraisal, survey, foe),
                })
            }));
        }
        Self { appraisal, order, staying, moves }
    }

    /// The worth of the best move and its place in the list, if it is worth more than `to_beat`.
    fn best(&self, to_beat: f64) -> Option<(f64, usize)> {
        let Self { appraisal, order, .. } = *self;
        let ceilings = self.moves.iter().enumerate().map(|(index, choice)| {
            (
                choice.reached.map_or(0.0, |at| appraisal.worth_at_most(order, at)) + choice.bonus,
                index,
            )
        });
        best_of(ceilings, to_beat, |&index, to_beat| {
            let Choice { reached, bonus, .. } = self.moves[index];
            let worth =
                reached.map_or(Some(0.0), |at| appraisal.worth(order, at, to_beat - bonus))?;
            Some((worth + bonus, index))
        })
    }
}

/// TS-17: more dice win more pairs, and cover is no help. They may fire once as we come.
fn charge_worth(appraisal: &Appraisal, survey: Survey, foe: &Band) -> f64 {
    let left = (appraisal.us.men - 0.5 * appraisal.risk(foe.at)).max(0.5);
    let us = &appraisal.us;
    let (ours, theirs) = (left * (us.melee_dice / us.men), foe.melee_dice);
    let edge = ours.min(theirs) * (ours - theirs) / ours.max(theirs);
    // Those who cannot shoot a foe have no other way to harm him, and a fight stops his fire (TS-18).
    let is_only_way = (!us.is_plain || !foe.is_plain) && appraisal.ours_on(foe) == 0.0;
    let need =
        if is_only_way && ours >= theirs * 0.75 { 1.5 + appraisal.exposure(us.at) } else { 0.0 };
    need + 0.9 * edge + 0.7 * (appraisal.weights.fury - 1.0) - appraisal.us.mortars
        + if super::has_objective(survey, survey.roster.side_of(us.squad), foe.squad) {
            2.0
        } else {
            0.0
        }
}

fn walks(
    survey: Survey,
    squad: UnitId,
    order: Order,
    weights: Weights,
    rng: &mut BotRng,
) -> Vec<Walk> {
    let appraisal = Appraisal::new(survey, squad, weights);
    let is_winning_fight = survey.roster.now(squad).locked
        && appraisal.foes.first().is_some_and(|foe| {
            foe.melee_dice * foe.men <= appraisal.us.melee_dice * appraisal.us.men
                || !appraisal.us.is_plain && appraisal.ours_on(foe) == 0.0
        });
    if is_winning_fight && appraisal.errand.prize == 0.0 {
        return Vec::new();
    }
    let mut choices = Choices::new(&appraisal, survey, order, rng);
    while let Some((_, best)) = choices.best(choices.staying) {
        if let Some(plan) =
            Planner::new(survey, squad, order, true).plan(&[choices.moves.remove(best).goal])
        {
            return plan.walks;
        }
    }
    Vec::new()
}
