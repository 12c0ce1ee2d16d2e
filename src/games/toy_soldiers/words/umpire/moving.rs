//! Orders and moves. Only what has a consequence is asked: no distance is.

use super::Umpiring;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::objective::Objective;
use crate::games::toy_soldiers::rules::turn::{
    Arrival, Going, March, Men, Order, allowance, order_of,
};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button};
use crate::scenario::{Choice, Word};
use crate::table::{Length, SideId, UnitId};

const ORDERS: [Order; 2] = [Order::Move, Order::Shoot];

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Stays,
    Moves,
    Charges,
}

pub fn put_tokens_down(turn: &mut Umpiring) -> MayWait {
    let ask = orders_ask(turn, Ask::all("TS-3", "Put a token face down by every squad."));
    turn.facts.interview.ask(ask.or(Button::done("They are down"), ()))?;
    turn.roster.waiting.iter().try_for_each(|side| turn.give_orders(side, &Vec::new()))
}

/// TS-3: all sides are asked at once, and this takes the first to answer.
pub fn give_orders(turn: &mut Umpiring) -> MayWait {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let ask = |side| {
        let text = format!("{}: give each squad a secret order.", rules.side_name(side));
        let mut ask = orders_ask(turn, Ask::new(side, "TS-3", text).secret());
        let row = |squad: UnitId| {
            let (name, man) =
                (&rules.layout.units[squad.index()].name, roster.men_of(squad).next());
            let orders = ORDERS.map(|order| Choice::of(order).label);
            (squad, ask.pick(name, man.map(Into::into), orders, 0))
        };
        let rows: Vec<_> = roster.units_of(side).map(row).collect();
        ask.or(Button::done("Give orders"), rows)
    };
    let said = turn.facts.interview.ask_any(roster.waiting.iter().map(ask).collect())?;
    let orders = said.choice.iter().map(|&(squad, row)| (squad, ORDERS[said[row]])).collect();
    turn.give_orders(said.side, &orders)
}

fn orders_ask<T>(turn: &Umpiring, mut ask: Ask<T>) -> Ask<T> {
    let rules = turn.facts.rules;
    let far = rules.allowance_shown(Order::Move, Going::Open);
    let first = match allowance(&rules.terms.options, Order::Shoot, Going::Open) {
        Length::ZERO => "stand still".into(),
        _ => format!("go up to {}", rules.allowance_shown(Order::Shoot, Going::Open)),
    };
    ask.remind("TS-5", format!("Move: go up to {far}. Shoot: {first}, then fire."));
    for squad in turn.roster.all_units().filter(|&squad| turn.roster.now(squad).locked) {
        ask.warn("TS-18", format!("{} is in a fight, and cannot shoot.", rules.unit_name(squad)));
    }
    ask
}

pub fn activate(turn: &mut Umpiring, side: SideId, has_tokens: bool) -> MayWait {
    let (rules, interview, roster) = (turn.facts.rules, turn.facts.interview, &*turn.roster);
    let mut ask =
        Ask::new(side, "TS-4", format!("{}: which squad goes next?", rules.side_name(side)));
    roster.to_act(side).for_each(|squad| ask.button(turn.facts.squad_button(roster, squad), squad));
    let squad = interview.choose(ask)?;

    let known = (!has_tokens).then(|| order_of(&turn.sealed[side.index()], squad));
    let orders: Vec<_> =
        ORDERS.into_iter().filter(|&it| known.is_none_or(|known| known == it)).collect();
    let mut ask = deeds(turn, squad, &orders);
    let (options, can_move) =
        (&rules.terms.options, orders.iter().any(|&order| may_move(turn, squad, order)));
    let spare = roster.spare_command(options, squad, orders[0]);
    let urged = (can_move && spare > Length::ZERO).then(|| {
        ask.switch(
            format!("The commander orders {} more", rules.layout.measure.show(spare)),
            None,
            false,
        )
    });
    let is_cone_loose = rules.terms.objective == Objective::Cone && roster.carrier(CONE).is_none();
    let cone = is_cone_loose.then(|| ask.switch("They end touching the cone", None, false));
    // The question shows the order.
    turn.context.reveal(side);
    let ((order, deed), is_urged, has_cone) = if ask.is_foregone() {
        (interview.choose(ask)?, false, false)
    } else {
        let said = interview.ask(ask)?;
        (said.choice, said.is_on(urged), said.is_on(cone))
    };

    let met = if deed == Deed::Charges { charged(turn, squad)? } else { Vec::new() };
    let men: Men = roster.men_of(squad).collect();
    let finder = turn.facts.which(roster, &men, has_cone.into(), ("TS-29", "Who picks it up?"))?;
    let team = |squad| turn.muster.leader_of(turn.muster.side_of(squad));
    let pair = |enemy| if team(squad) < team(enemy) { [squad, enemy] } else { [enemy, squad] };
    let is_new = |&enemy: &UnitId| !turn.facts.seen.contacts.contains(&pair(enemy));
    let arrival = Arrival {
        met: met.iter().copied().filter(is_new).collect(),
        at_cone: finder.first().copied(),
    };
    let mut march = March::default();
    if deed != Deed::Stays {
        let extra =
            if is_urged { roster.spare_command(options, squad, order) } else { Length::ZERO };
        march.distance = roster.allowance(options, squad, order, Going::Open) + extra;
        turn.facts.seen.contacts.retain(|pair| !pair.contains(&squad));
        turn.facts.seen.contacts.extend(met.into_iter().map(pair));
    }
    if has_tokens {
        turn.sealed[side.index()].push((squad, order));
    }
    turn.activate(squad, march);
    turn.arrive(squad, &arrival)
}

fn may_move(turn: &Umpiring, squad: UnitId, order: Order) -> bool {
    !turn.roster.is_pinned(squad, order)
        && turn.roster.allowance(&turn.terms.options, squad, order, Going::Open) > Length::ZERO
}

/// What a squad with one of these orders can do.
fn deeds(turn: &Umpiring, squad: UnitId, orders: &[Order]) -> Ask<(Order, Deed)> {
    let rules = turn.facts.rules;
    let shown = |order, going| {
        rules.layout.measure.show(turn.roster.allowance(&turn.terms.options, squad, order, going))
    };
    let text = match orders {
        [order] => format!("{} has the order to {}.", rules.unit_name(squad), order.word()),
        _ => format!("Turn over the token of {}.", rules.unit_name(squad)),
    };
    let mut ask = Ask::new(turn.roster.side_of(squad), "TS-5", text);
    if turn.roster.is_pinned(squad, Order::Move) {
        ask.warn("TS-18", "It has been charged, and cannot move.");
    } else if turn.roster.is_held(squad) {
        ask.warn("GOAL-7", "It may not move yet.");
    } else if orders.contains(&Order::Move) {
        let [open, water, road] =
            [Going::Open, Going::Water, Going::Road].map(|going| shown(Order::Move, going));
        ask.remind(
            "TS-5",
            format!("Move up to {open}: {water} if it crosses water, {road} if all by road."),
        );
    }
    for &order in orders {
        let (far, can_move) = (shown(order, Going::Open), may_move(turn, squad, order));
        let [moves, charges, stays] = match order {
            Order::Move => ["It moves", "It charges…", "It stays put"],
            Order::Shoot => ["It walks and shoots", "It charges and shoots…", "It stands to shoot"],
        };
        if can_move {
            ask.button(Button::new(moves).detail(format!("Up to {far}")), (order, Deed::Moves));
        }
        if can_move && turn.roster.units_against(turn.roster.side_of(squad)).next().is_some() {
            ask.button(
                Button::new(charges).detail("It ends touching the enemy"),
                (order, Deed::Charges),
            );
        }
        let detail = format!("On a {} order", Choice::of(order).label);
        ask.button(Button::new(stays).detail(detail), (order, Deed::Stays));
    }
    ask
}

/// The enemies that it ends touching.
fn charged(turn: &Umpiring, squad: UnitId) -> MayWait<Vec<UnitId>> {
    let (roster, side) = (&*turn.roster, turn.roster.side_of(squad));
    let enemies = roster.units_against(side);
    let buttons = enemies.map(|enemy| (turn.facts.squad_button(roster, enemy), enemy));
    turn.facts.interview.some_of(side, "TS-18", "Whom does it touch?", buttons.collect())
}
