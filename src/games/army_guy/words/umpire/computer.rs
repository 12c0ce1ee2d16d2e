//! The computer's men on a real table.

use super::{Umpiring, finish_moving, report};
use crate::games::army_guy::rules::objective::owner_of;
use crate::games::army_guy::tactics::floor;
use crate::rules::MayWait;
use crate::rules::floor::{Destination, Manner};

/// Gives its next unit an order.
pub fn march(turn: &mut Umpiring) -> MayWait {
    let (roster, side) = (&*turn.roster, turn.roster.active());
    let free = roster.units_of(side).filter(|&unit| !roster.is_held(unit));
    let Some(unit) = turn.facts.next_to_order(roster, free) else { return finish_moving(turn) };
    turn.facts.seen.get_or_insert_default().marched.retain(|&it| it != unit);
    let Some(command) = turn.facts.consult(roster, side, |it| floor::march(it, unit))? else {
        return Ok(());
    };
    let has_range = |man| roster.man(man).kind.range(&turn.terms.options).is_some();
    let closes = command.manner == Manner::ForAShot && roster.men_of(unit).any(has_range);
    let more = if closes { floor::CLOSING_ORDER } else { "" };
    let is_there = turn.facts.command("AG-7", unit, command, more)?.is_there;
    turn.facts.seen.get_or_insert_default().marched.push(unit);
    let carrier = roster.men_of(unit).find(|&man| roster.is_carrying(man));
    let arrival = match (command.to, carrier) {
        _ if !is_there => None,
        (Destination::Area(_), Some(carrier)) => Some(report(carrier, None, true)),
        (Destination::Thing(flag), None) => {
            roster.men_of(unit).next().map(|man| report(man, Some(owner_of(flag)), false))
        }
        _ => None,
    };
    arrival.map_or(Ok(()), |arrival| turn.arrive(&[arrival]))
}
