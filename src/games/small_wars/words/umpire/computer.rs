//! The computer's units on a real table.

use super::moving::{carry_out, note_flank};
use super::{Umpiring, firing};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Moved;
use crate::games::small_wars::tactics::floor;
use crate::rules::MayWait;
use crate::rules::floor::Destination;

/// Gives its next unit an order.
pub fn march(turn: &mut Umpiring) -> MayWait {
    let (roster, side) = (&*turn.roster, turn.roster.active());
    let Some(unit) = turn.facts.next_to_order(roster, roster.unmoved()) else {
        return turn.finish_moving();
    };
    let Some((command, form)) = turn.facts.consult(roster, side, |it| floor::march(it, unit))?
    else {
        return Ok(());
    };
    let change = match form {
        _ if form == roster.unit(unit).form => "",
        Form::Limbered => " It limbers up first.",
        Form::Unlimbered => " Then it unlimbers.",
        _ => " It forms line first.",
    };
    let change = turn.facts.rules.agreeing(unit, change);
    let arrived = turn.facts.command("SW-4", unit, command, &change)?;
    let mut met = Vec::new();
    if let (Destination::Enemy(enemy), true) = (command.to, arrived.has_charged) {
        note_flank(turn, unit, enemy)?;
        met.push(enemy);
    }
    let (distance, cost, is_at_far_edge) = (command.far, command.far, arrived.is_there);
    carry_out(
        turn,
        unit,
        &Moved { form, distance, cost, has_turned: true, met: met.into(), is_at_far_edge },
    )
}

pub fn declare(turn: &mut Umpiring) -> MayWait {
    let side = turn.roster.active();
    let may_fire = |&unit: &_| turn.roster.may_fire(&turn.terms.options, unit).is_ok();
    for unit in turn.roster.units_of(side).filter(may_fire).collect::<Vec<_>>() {
        if let Some(target) = turn.facts.consult(turn.roster, side, |it| floor::target(it, unit))?
            && let Some((.., shot)) = firing::fire_at(turn, unit, target)?
        {
            turn.declare(unit, target, shot);
        }
    }
    turn.finish_declaring()
}
