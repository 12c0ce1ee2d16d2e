//! The sergeant takes cover, shoots when he has a shot, and goes for the objective.

use rand::RngExt;

use super::appraise::Appraisal;
use super::band::Band;
use super::siege::Siege;
use crate::chance::BotRng;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::tabletop::plan::Planner;
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Walk};
use crate::games::toy_soldiers::rules::tabletop::{SPACING, Survey};
use crate::games::toy_soldiers::rules::troops::Weapon;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Orders};
use crate::rules::{Evaluation, Feature, best_of};
use crate::table::{Length, Point, SideId, UnitId};

pub fn next_move(view: View, evaluation: &Evaluation, rng: &mut BotRng) -> Action {
    let View { survey, side, orders } = view;
    let by_lot =
        |a: &UnitId, b: &UnitId| evaluation.lot(a.index()).total_cmp(&evaluation.lot(b.index()));
    // Squads that stand go first, so that the movers see more of the enemy's orders. A race is the exception.
    let racer = survey.loose(CONE).and_then(|cone| {
        let can_get_there = |&squad: &UnitId| {
            let reach = walk::limit(survey, squad, view.order(squad), Going::Open);
            reach > Length::ZERO && survey.centre(squad).within(reach + SPACING, cone)
        };
        survey.roster.to_act(side).filter(can_get_there).min_by(by_lot)
    });
    let stands = |&(squad, order): &(UnitId, Order)| {
        let is_due = survey.roster.now(squad).to_act && survey.roster.unit(squad).strength() > 0;
        (order == Order::Shoot && is_due).then_some(squad)
    };
    let next = (racer.or_else(|| orders.iter().filter_map(stands).min_by(by_lot)))
        .or_else(|| survey.roster.to_act(side).min_by(by_lot));
    let Some(squad) = next else { return Action::Finish };
    let order = view.order(squad);
    let can_move = walk::may_move(survey, squad, order).is_ok();
    if !can_move {
        return Action::Move { squad, walks: Vec::new() };
    }
    let besieging = Siege::of(survey, side, evaluation).and_then(|siege| siege.walks(squad, order));
    let walks = besieging.unwrap_or_else(|| walks(survey, squad, order, evaluation, rng));
    Action::Move { squad, walks }
}

pub fn orders(survey: Survey, side: SideId, evaluation: &Evaluation, rng: &mut BotRng) -> Orders {
    let (mut is_anyone_busy, mut idlers) = (false, Vec::new());
    let given = Siege::of(survey, side, evaluation).map_or(Vec::new(), |siege| siege.orders(side));
    let order = |(place, squad)| {
        let given = given.iter().find(|given| given.0 == squad).map(|given| (given.1, None));
        let (order, idler) = given.unwrap_or_else(|| order(survey, squad, evaluation, rng));
        is_anyone_busy |= idler.is_none();
        idlers.extend(idler.filter(|_| !is_anyone_busy).map(|idler| (place, idler)));
        (squad, order)
    };
    let mut orders: Orders = survey.roster.units_of(side).enumerate().map(order).collect();
    // If nothing would happen, the squad that loses least by moving is sent on.
    let stirs = idlers.iter().filter(|_| !is_anyone_busy).filter_map(|(place, idler)| {
        let Idler { appraisal, moves, standing } = idler;
        let (worth, _) = moves.best(appraisal, standing - evaluation[Feature::Idling])?;
        Some((worth - standing, *place))
    });
    if let Some((_, place)) = stirs.max_by(|a, b| a.0.total_cmp(&b.0)) {
        orders[place].1 = Order::Move;
    }
    orders
}

/// A squad that would neither move nor have anyone to shoot at.
struct Idler<'a> {
    appraisal: Appraisal<'a>,
    moves: Choices,
    /// What that is worth.
    standing: f64,
}

fn order<'a>(
    survey: Survey<'a>,
    squad: UnitId,
    evaluation: &'a Evaluation,
    rng: &mut BotRng,
) -> (Order, Option<Idler<'a>>) {
    let has_weapon = |man| survey.roster.man(man).kind.weapon != Weapon::HandToHand;
    if survey.roster.now(squad).locked || !survey.roster.men_of(squad).any(has_weapon) {
        return (Order::Move, None);
    }
    let appraisal = Appraisal::new(survey, squad, evaluation);
    let [moves, shots] =
        [Order::Move, Order::Shoot].map(|order| Choices::new(&appraisal, survey, order, rng));
    // An enemy who is out of sight but a move away may walk into view.
    let lurks = |foe: &Band| foe.at.within(survey.options().double_move * 2, appraisal.us.at);
    let ambush = if appraisal.foes.first().is_some_and(lurks) { rng.random() } else { 0.0 };
    let advance = shots.best(&appraisal, shots.staying);
    let standing = advance.map_or(shots.staying, |(worth, _)| worth)
        + evaluation.worth([(Feature::Ambush, ambush)]);
    if moves.best(&appraisal, standing).is_some() {
        (Order::Move, None)
    } else if advance.is_some() || appraisal.has_shot {
        (Order::Shoot, None)
    } else {
        (Order::Shoot, Some(Idler { appraisal, moves, standing }))
    }
}

/// Where a squad with some order might go.
struct Choices {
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

impl Choices {
    fn new(appraisal: &Appraisal, survey: Survey, order: Order, rng: &mut BotRng) -> Self {
        let (Band { squad, at: here, .. }, errand) = (appraisal.us, appraisal.errand);
        let (mut moves, staying) = (Vec::new(), appraisal.staying(order));
        if walk::limit(survey, squad, order, Going::Open) == Length::ZERO {
            return Self { order, staying, moves };
        }
        let going = if survey.land().is_road(here, errand.to) { Going::Road } else { Going::Open };
        let [reach, wading] = [going, Going::Water].map(|it| walk::limit(survey, squad, order, it));
        moves.extend(appraisal.places(reach, rng.random()).map(|goal| {
            let is_slowed = !here.within(wading, goal) && survey.land().is_wet(here, goal);
            let reached = if is_slowed { here.towards(goal, wading) } else { goal };
            Choice { goal, reached: Some(reached), bonus: -appraisal.evaluation.toss_up(rng) }
        }));
        if errand.near_enough == Length::ZERO {
            // Naming the far goal itself lets the planner find the bridge or the road.
            let (reached, bonus) = if here.within(reach + SPACING, errand.to) {
                (errand.to, errand.prize)
            } else {
                (here.towards(errand.to, reach), 0.0)
            };
            moves.push(Choice { goal: errand.to, reached: Some(reached), bonus });
        }
        let is_in_reach = |foe: &&Band| order == Order::Move && here.within(reach, foe.at);
        moves.extend(appraisal.foes.iter().filter(is_in_reach).filter_map(|foe| {
            let men = survey.posts(foe.squad).into_iter().map(|(_, at)| at);
            let goal = men.min_by_key(|at| at.distance(here))?;
            let bonus = staying + charge_worth(appraisal, survey, foe);
            Some(Choice { goal, reached: None, bonus })
        }));
        Self { order, staying, moves }
    }

    /// The worth of the best move and its place in the list, if it is worth more than `to_beat`.
    fn best(&self, appraisal: &Appraisal, to_beat: f64) -> Option<(f64, usize)> {
        let ceiling = |(index, choice): (usize, &Choice)| {
            let place = choice.reached.map_or(0.0, |at| appraisal.worth_at_most(self.order, at));
            (place + choice.bonus, index)
        };
        best_of(self.moves.iter().enumerate().map(ceiling), to_beat, |&index, to_beat| {
            let Choice { reached, bonus, .. } = self.moves[index];
            let worth = |at| appraisal.worth(self.order, at, to_beat - bonus);
            Some((reached.map_or(Some(0.0), worth)? + bonus, index))
        })
    }
}

/// TS-17: more dice win more pairs, and cover is no help. They may fire once as we come.
fn charge_worth(appraisal: &Appraisal, survey: Survey, foe: &Band) -> f64 {
    let (us, risk) = (&appraisal.us, appraisal.risk(foe.at));
    let (ours, theirs) = ((us.men - risk).max(0.5) * (us.melee_dice / us.men), foe.melee_dice);
    let (pairs, edge) = (ours.min(theirs), (ours - theirs) / ours.max(theirs));
    // Those who cannot shoot a foe have no other way to harm him, and a fight stops his fire (TS-18).
    let is_only_way = (!us.is_plain || !foe.is_plain) && appraisal.ours_on(foe) == 0.0;
    let need =
        if is_only_way && ours >= theirs * 0.75 { 1.5 + appraisal.exposure(us.at) } else { 0.0 };
    let matters = super::has_objective(survey, survey.roster.side_of(us.squad), foe.squad);
    need + appraisal.evaluation.worth([
        (Feature::MeleeGain, pairs * (0.4 + 0.5 * edge)),
        (Feature::MeleeLoss, -pairs * (0.4 - 0.5 * edge) - us.mortars - 0.3 * risk),
        (Feature::Blows, 1.0),
        (Feature::AtGoal, if matters { 2.0 } else { 0.0 }),
    ])
}

fn walks(
    survey: Survey,
    squad: UnitId,
    order: Order,
    evaluation: &Evaluation,
    rng: &mut BotRng,
) -> Vec<Walk> {
    let (roster, appraisal) = (survey.roster, Appraisal::new(survey, squad, evaluation));
    let is_winning_fight = roster.now(squad).locked
        && appraisal.foes.first().is_some_and(|foe| {
            foe.melee_dice * foe.men <= appraisal.us.melee_dice * appraisal.us.men
                || !appraisal.us.is_plain && appraisal.ours_on(foe) == 0.0
        });
    if is_winning_fight && appraisal.errand.prize == 0.0 {
        return Vec::new();
    }
    let is_idle = !appraisal.is_engaged()
        && roster.to_act(roster.side_of(squad)).nth(1).is_none()
        && roster.all_units().all(|other| !roster.now(other).moved);
    let mut choices = Choices::new(&appraisal, survey, order, rng);
    let to_beat = choices.staying + evaluation.worth([(Feature::Idling, -f64::from(is_idle))]);
    while let Some((_, best)) = choices.best(&appraisal, to_beat) {
        let goal = choices.moves.remove(best).goal;
        if let Some(plan) = Planner::new(survey, squad, order, true).plan(&[goal]) {
            return plan.walks;
        }
    }
    Vec::new()
}
