//! Orders and moves. Only what has a consequence is asked: no distance is.

use super::Umpiring;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::objective::Objective;
use crate::games::toy_soldiers::rules::turn::{
    Arrival, Going, March, Men, Order, allowance, order_of,
};
use crate::games::toy_soldiers::words::paces::own_paces;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::scenario::{Choice, Word};
use crate::table::{FigureId, Length, SideId, UnitId};

const ORDERS: [Order; 2] = [Order::Move, Order::Shoot];

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Stays,
    Moves,
    Charges,
}

/// What a squad has done with its turn to move.
pub struct Report {
    squad: UnitId,
    pub order: Order,
    pub has_moved: bool,
    /// TS-26
    is_urged: bool,
    /// The enemies that it ends touching.
    pub met: Vec<UnitId>,
    pub at_cone: Option<FigureId>,
}

impl Report {
    pub fn of(squad: UnitId, order: Order) -> Self {
        Self { squad, order, has_moved: false, is_urged: false, met: Vec::new(), at_cone: None }
    }
}

pub fn put_tokens_down(turn: &mut Umpiring) -> MayWait {
    let squads =
        if turn.facts.rules.layout.has_computer() { "each of your squads" } else { "every squad" };
    let ask = orders_ask(turn, Ask::all("TS-3", format!("Put a token face down by {squads}.")));
    if !turn.facts.seen.moves_together {
        turn.facts.interview.ask(ask.or(Button::done("They are down"), ()))?;
    }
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
    let squads =
        turn.roster.all_units().filter(|&it| !turn.facts.is_computer(turn.roster.side_of(it)));
    let far = rules.allowance_shown(Order::Move, Going::Open);
    let first = match allowance(&rules.terms.options, Order::Shoot, Going::Open) {
        Length::ZERO => "stand still".into(),
        _ => format!("go up to {}", rules.allowance_shown(Order::Shoot, Going::Open)),
    };
    ask.remind("TS-5", format!("Move: go up to {far}. Shoot: {first}, then fire."));
    for pace in own_paces(rules, turn.roster, squads, |it| rules.shown(it)) {
        ask.remind("TOY-1", pace);
    }
    for squad in turn.roster.all_units().filter(|&squad| turn.roster.now(squad).locked) {
        ask.warn("TS-18", rules.unit_that(squad, "is in a fight, and cannot shoot."));
    }
    ask
}

pub fn activate(turn: &mut Umpiring, side: SideId, has_tokens: bool) -> MayWait {
    let (rules, interview, roster) = (turn.facts.rules, turn.facts.interview, &*turn.roster);
    let mut ask =
        Ask::new(side, "TS-4", format!("{}: which squad goes next?", rules.side_name(side)));
    roster.to_act(side).for_each(|it| ask.button(turn.facts.squad_button(roster, it), Some(it)));
    // A token alone does not say whether a squad has walked before it shoots.
    let can_walk = allowance(&turn.terms.options, Order::Shoot, Going::Open) > Length::ZERO;
    if has_tokens && !can_walk && !rules.layout.has_computer() && !ask.is_foregone() {
        ask.button(Button::done("All the rest together…").detail("If nobody charges"), None);
    }
    let Some(squad) = interview.choose(ask)? else { return activate_the_rest(turn) };

    let known = (!has_tokens).then(|| order_of(&turn.sealed[side.index()], squad));
    let orders: Vec<_> =
        ORDERS.into_iter().filter(|&it| known.is_none_or(|known| known == it)).collect();
    let mut ask = deeds(turn, squad, &orders);
    let (options, can_move) =
        (&rules.terms.options, orders.iter().any(|&order| may_move(turn, squad, order)));
    let spare = roster.spare_command(options, squad, orders[0]);
    let urged = (can_move && spare > Length::ZERO).then(|| {
        ask.switch(format!("The commander orders {} more", rules.shown(spare)), None, false)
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
    let (has_moved, at_cone) = (deed != Deed::Stays, finder.first().copied());
    carry_out(turn, Report { squad, order, has_moved, is_urged, met, at_cone })
}

/// The players take their turns at the table, and say afterwards how the tokens lay.
pub fn activate_the_rest(turn: &mut Umpiring) -> MayWait {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let text = "Take turns to turn over a token, and move that squad. What were their orders?";
    let mut ask = orders_ask(turn, Ask::all("TS-4", text));
    let row = |squad: UnitId| {
        let (man, usual) = (roster.men_of(squad).next(), turn.facts.seen.shooters.contains(&squad));
        let orders = ORDERS.map(|order| Choice::of(order).label);
        (squad, ask.pick(rules.unit_name(squad), man.map(Into::into), orders, usual.into()))
    };
    let mut rows: Vec<_> = roster.sides().flat_map(|side| roster.to_act(side)).map(row).collect();
    ask.remind("TS-3", "Each turn, put your tokens down before the roll.");
    ask.button(
        Button::new("One squad at a time…").detail("If one does more than move or shoot"),
        false,
    );
    let said = turn.facts.interview.ask(ask.or(Button::done("We have moved"), true))?;
    turn.facts.seen.moves_together = said.choice;
    rows.retain(|_| said.choice);
    while let Some(next) =
        rows.iter().position(|it| turn.roster.side_of(it.0) == turn.roster.active())
    {
        let (squad, row) = rows.remove(next);
        let order = ORDERS[said[row]];
        let has_moved = order == Order::Move && may_move(turn, squad, order);
        carry_out(turn, Report { has_moved, ..Report::of(squad, order) })?;
    }
    Ok(())
}

pub fn carry_out(turn: &mut Umpiring, report: Report) -> MayWait {
    let Report { squad, order, has_moved, is_urged, met, at_cone } = report;
    let (roster, options, muster) = (&*turn.roster, &turn.terms.options, turn.muster);
    let team = |squad| muster.leader_of(muster.side_of(squad));
    let pair = |enemy| if team(squad) < team(enemy) { [squad, enemy] } else { [enemy, squad] };
    let is_new = |&enemy: &UnitId| !turn.facts.seen.contacts.contains(&pair(enemy));
    let arrival = Arrival { met: met.iter().copied().filter(is_new).collect(), at_cone };
    let (mut march, side) = (March::default(), roster.side_of(squad));
    if has_moved {
        let extra =
            if is_urged { roster.spare_command(options, squad, order) } else { Length::ZERO };
        march.distance = roster.allowance(options, squad, order, Going::Open) + extra;
        turn.facts.someone_has_moved();
        turn.facts.seen.contacts.retain(|pair| !pair.contains(&squad));
        turn.facts.seen.contacts.extend(met.into_iter().map(pair));
        turn.facts.seen.last_shots.retain(|shot| shot.0 != squad);
        turn.facts.seen.in_forests.retain(|&it| it != squad);
    }
    turn.facts.seen.shooters.retain(|&it| it != squad);
    turn.facts.seen.shooters.extend((order == Order::Shoot).then_some(squad));
    if turn.facts.seen.has_tokens && !turn.facts.is_computer(side) {
        turn.sealed[side.index()].push((squad, order));
    }
    turn.activate(squad, march);
    turn.arrive(squad, &arrival)
}

pub fn may_move(turn: &Umpiring, squad: UnitId, order: Order) -> bool {
    !turn.roster.is_pinned(squad, order)
        && turn.roster.allowance(&turn.terms.options, squad, order, Going::Open) > Length::ZERO
}

/// What a squad with one of these orders can do.
fn deeds(turn: &Umpiring, squad: UnitId, orders: &[Order]) -> Ask<(Order, Deed)> {
    let rules = turn.facts.rules;
    let shown =
        |order, going| rules.shown(turn.roster.allowance(&turn.terms.options, squad, order, going));
    let text = match orders {
        [order] => format!("{} the order to {}.", rules.unit_that(squad, "has"), order.word()),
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
        let others = [(water, "if it crosses water"), (road, "if all by road")];
        let others = others.iter().filter(|(far, _)| *far != open);
        let others: Vec<_> = others.map(|(far, when)| format!("{far} {when}")).collect();
        let colon = if others.is_empty() { "" } else { ": " };
        ask.remind("TS-5", format!("Move up to {open}{colon}{}.", others.join(", ")));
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
