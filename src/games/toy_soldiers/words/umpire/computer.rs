//! The computer's squads on a real table.

use super::Umpiring;
use super::aiming::{counter, put_down};
use super::moving::{Report, carry_out, may_move};
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::turn::{Going, Order, order_of};
use crate::games::toy_soldiers::tactics::floor;
use crate::rules::MayWait;
use crate::rules::floor::Destination;
use crate::rules::umpire::Umpire;
use crate::table::{SideId, TerrainKind, UnitId};

/// TS-3: it gives its orders before anyone else is asked for theirs.
pub fn give_orders(turn: &mut Umpiring, side: SideId) -> MayWait {
    let orders = turn.facts.consult(turn.roster, side, floor::orders)?;
    turn.give_orders(side, &orders)
}

pub fn activate(turn: &mut Umpiring, side: SideId, first: UnitId) -> MayWait {
    let order = |squad| order_of(&turn.sealed[side.index()], squad);
    let squad = turn.roster.to_act(side).find(|&it| order(it) == Order::Shoot).unwrap_or(first);
    let mut report = Report::of(squad, order(squad));
    turn.context.reveal(side);
    if report.order == Order::Move
        && may_move(turn, squad, Order::Move)
        && let Some(command) =
            turn.facts.consult(turn.roster, side, |it| floor::march(it, squad))?
    {
        let wading = turn.roster.allowance(&turn.terms.options, squad, Order::Move, Going::Water);
        let has_water =
            turn.facts.rules.layout.terrain.iter().any(|it| it.kind == TerrainKind::Water);
        let wet = (has_water && wading < command.far)
            .then(|| format!(" Through water it goes only {}.", turn.facts.rules.shown(wading)));
        let arrived = turn.facts.command("TS-5", squad, command, &wet.unwrap_or_default())?;
        report.has_moved = true;
        match command.to {
            Destination::Enemy(enemy) if arrived.has_charged => report.met.push(enemy),
            Destination::Thing(CONE) if arrived.is_there => {
                report.at_cone = turn.roster.men_of(squad).next()
            }
            _ => {}
        }
    }
    carry_out(turn, report)
}

pub fn aim(turn: &mut Umpiring, side: SideId, squad: UnitId) -> MayWait {
    let target = turn.facts.consult(turn.roster, side, |it| floor::target(it, squad))?;
    let counter = target.map(|it| counter(turn, squad, it.squad, it.is_seen)).transpose()?;
    put_down(turn, squad, counter)
}
