//! A side's move. Only a move that has a consequence need be reported.

use super::Umpiring;
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{Moved, Nerve};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture};
use crate::scenario::Choice;
use crate::table::{Length, UnitId};

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Moves(Form),
    Charges,
    GetsThrough,
}

pub fn march(turn: &mut Umpiring) -> MayWait {
    let Some(id) = mover(turn)? else { return turn.finish_moving() };
    let (deed, unit) = (deed(turn, id)?, turn.roster.unit(id));
    let form = match deed {
        Deed::Moves(form) => form,
        Deed::Charges => charging_form(turn, id)?,
        Deed::GetsThrough => unit.form,
    };
    let distance = unit.kind.allowance(&turn.terms.options, unit.form, form);
    let met = if deed == Deed::Charges { charged(turn, id)? } else { Vec::new() };
    let moved = Moved {
        form,
        distance,
        cost: distance,
        has_turned: true,
        met: met.into(),
        is_at_far_edge: deed == Deed::GetsThrough,
    };
    turn.set_off(id, &moved);
    turn.arrive(id, &moved)
}

fn mover(turn: &Umpiring) -> MayWait<Option<UnitId>> {
    let (rules, roster, options) = (turn.facts.rules, &*turn.roster, &turn.terms.options);
    let text = format!("{}: move your units.", rules.side_name(roster.active()));
    let mut ask = Ask::new(roster.active(), "SW-4", text);
    let firing = rules.shown(options.firing_move);
    ask.remind("SW-4", format!("Tap a unit only if it charges, changes formation or gives up its fire. Infantry can move {firing} and fire; a gun must stay still."));
    ask.remind("SW-6", "Go at half speed while touching an obstacle.");
    for id in roster.unmoved() {
        let unit = roster.unit(id);
        let detail = match unit.kind.allowance(options, unit.form, unit.form) {
            Length::ZERO => "It may only turn".into(),
            most if unit.kind.forms().len() == 1 => format!("Up to {}", rules.shown(most)),
            most => format!("{}: {}", Choice::of(unit.form).label, rules.shown(most)),
        };
        ask.button(turn.facts.button(roster, id).detail(detail), Some(id));
    }
    turn.facts.interview.choose(ask.or(Button::done("We have moved"), None))
}

fn deed(turn: &Umpiring, id: UnitId) -> MayWait<Deed> {
    let (rules, unit, options) = (turn.facts.rules, turn.roster.unit(id), &turn.terms.options);
    let mut ask = Ask::new(unit.side, "SW-4", format!("What does {} do?", rules.unit_name(id)));
    let up_to =
        |form| format!("Up to {}", rules.shown(unit.kind.allowance(options, unit.form, form)));
    for &form in unit.kind.forms() {
        let button = match (unit.form, form) {
            (Form::Unlimbered, Form::Unlimbered) => {
                Button::new("Turns its gun").detail("It cannot fire")
            }
            (was, _) if was == form => Button::new("Makes a full move").detail(up_to(form)),
            (_, Form::Line) => Button::new("Forms line").detail(up_to(form)),
            (_, Form::Column) => Button::new("Forms column").detail(up_to(form)),
            (_, Form::Dismounted) => Button::new("Dismounts").detail(up_to(form)),
            (_, Form::Limbered) => Button::new("Limbers up").detail(up_to(form)),
            (_, Form::Unlimbered) => Button::new("Unlimbers").detail(up_to(form)),
        };
        ask.button(button, Deed::Moves(form));
    }
    if unit.kind.charges() {
        ask.button(Button::new("Charges…").detail(up_to(unit.form)), Deed::Charges);
    }
    if unit.kind.is_cargo && turn.terms.objective == Objective::Escort {
        ask.button(Button::new("Reaches the far edge"), Deed::GetsThrough);
    }
    turn.facts.interview.choose(ask)
}

fn charging_form(turn: &Umpiring, id: UnitId) -> MayWait<Form> {
    let unit = turn.roster.unit(id);
    let mut ask = Ask::new(unit.side, "SW-5", "How does it charge?");
    for &form in unit.kind.forms() {
        let most =
            turn.facts.rules.shown(unit.kind.allowance(&turn.terms.options, unit.form, form));
        let now = if form == unit.form { ", as it is" } else { "" };
        ask.button(
            Button::new(format!("{}{now}", Choice::of(form).label)).detail(format!("Up to {most}")),
            form,
        );
    }
    turn.facts.interview.choose(ask)
}

/// The enemies that it ends touching. It notes which of them it has taken in the flank.
fn charged(turn: &mut Umpiring, id: UnitId) -> MayWait<Vec<UnitId>> {
    let (rules, interview, roster) = (turn.facts.rules, turn.facts.interview, &*turn.roster);
    let enemies = roster.enemies_of(id).filter(|&enemy| roster.unit(enemy).nerve != Nerve::Routing);
    let buttons = enemies.map(|enemy| (turn.facts.button(roster, enemy), enemy)).collect();
    let met = interview.some_of(roster.active(), "SW-17", "Whom does it touch?", buttons)?;
    for &enemy in &met {
        let unit = roster.unit(enemy);
        let mut ask = Ask::new(
            roster.active(),
            "SW-18",
            format!("Where does it hit {}?", rules.unit_name(enemy)),
        );
        let meeting = |label, on_flank| Button::new(label).picture(Picture::Meeting { on_flank });
        ask.button(meeting("Front or rear", false), false);
        if unit.kind.fights() && unit.edge(unit.form, true) != unit.edge(unit.form, false) {
            ask.button(meeting("Flank", true), true);
        }
        turn.facts.seen.flanked.retain(|pair| !(pair.contains(&id) && pair.contains(&enemy)));
        turn.facts.seen.flanked.extend(interview.choose(ask)?.then_some([enemy, id]));
    }
    Ok(met)
}
