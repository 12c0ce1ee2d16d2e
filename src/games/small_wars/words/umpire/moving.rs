//! A side's move. Only a move that has a consequence need be reported.

use super::Umpiring;
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{Moved, Nerve};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture, Umpire};
use crate::scenario::Choice;
use crate::table::{Length, UnitId};

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Moves(Form),
    /// In a form that is yet to be said, if there is none.
    Charges(Option<Form>),
    GetsThrough,
}

enum Tapped {
    Unit(UnitId),
    Done,
    /// Those who move later have nothing to report either.
    AllDone,
}

pub fn march(turn: &mut Umpiring) -> MayWait {
    let id = match mover(turn)? {
        Tapped::Unit(id) => id,
        Tapped::Done => {
            turn.facts.someone_has_moved();
            return turn.finish_moving();
        }
        Tapped::AllDone => return super::for_each_side(turn, Umpiring::finish_moving),
    };
    let (deed, unit) = (deed(turn, id)?, turn.roster.unit(id));
    let form = match deed {
        Deed::Moves(form) | Deed::Charges(Some(form)) => form,
        Deed::Charges(None) => charging_form(turn, id)?,
        Deed::GetsThrough => unit.form,
    };
    let distance = unit.kind.allowance(&turn.terms.options, unit.form, form);
    let met = if matches!(deed, Deed::Charges(_)) { charged(turn, id)? } else { Vec::new() };
    let moved = Moved {
        form,
        distance,
        cost: distance,
        has_turned: true,
        met: met.into(),
        is_at_far_edge: deed == Deed::GetsThrough,
    };
    carry_out(turn, id, &moved)
}

pub fn carry_out(turn: &mut Umpiring, unit: UnitId, moved: &Moved) -> MayWait {
    turn.facts.someone_has_moved();
    turn.set_off(unit, moved);
    turn.arrive(unit, moved)
}

fn mover(turn: &Umpiring) -> MayWait<Tapped> {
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
        ask.button(turn.facts.button(roster, id).detail(detail), Tapped::Unit(id));
    }
    ask.button(Button::done("We have moved"), Tapped::Done);
    if roster.next_in_round(roster.lead, roster.active()).is_some()
        && !ask.is_foregone()
        && !rules.layout.has_computer()
    {
        ask.button(Button::done("Every side has moved"), Tapped::AllDone);
    }
    turn.facts.interview.choose(ask)
}

fn deed(turn: &Umpiring, id: UnitId) -> MayWait<Deed> {
    let (rules, unit, options) = (turn.facts.rules, turn.roster.unit(id), &turn.terms.options);
    let mut ask = Ask::new(
        unit.side,
        "SW-4",
        format!("What {} {} do?", rules.agreeing(id, "does"), rules.unit_name(id)),
    );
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
        let form = turn.facts.interview.has_shortcuts().then_some(unit.form);
        ask.button(Button::new("Charges…").detail(up_to(unit.form)), Deed::Charges(form));
        if form.is_some() && unit.kind.forms().len() > 1 {
            ask.button(Button::new("Re-forms and charges…"), Deed::Charges(None));
        }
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

/// The enemies that it ends touching.
fn charged(turn: &mut Umpiring, id: UnitId) -> MayWait<Vec<UnitId>> {
    let (interview, roster) = (turn.facts.interview, &*turn.roster);
    let enemies = roster.enemies_of(id).filter(|&enemy| roster.unit(enemy).nerve != Nerve::Routing);
    let buttons = enemies.map(|enemy| (turn.facts.button(roster, enemy), enemy)).collect();
    let met = interview.some_of(roster.active(), "SW-17", "Whom does it touch?", buttons)?;
    met.iter().try_for_each(|&enemy| note_flank(turn, id, enemy))?;
    Ok(met)
}

/// Asks whether a charge has taken an enemy in the flank.
pub fn note_flank(turn: &mut Umpiring, id: UnitId, enemy: UnitId) -> MayWait {
    let (unit, name) = (turn.roster.unit(enemy), turn.facts.rules.unit_name(enemy));
    let mut ask = Ask::new(turn.roster.active(), "SW-18", format!("Where does it hit {name}?"));
    let meeting = |label, on_flank| Button::new(label).picture(Picture::Meeting { on_flank });
    ask.button(meeting("Front or rear", false), false);
    if unit.kind.fights() && unit.edge(unit.form, true) != unit.edge(unit.form, false) {
        ask.button(meeting("Flank", true), true);
    }
    turn.facts.seen.flanked.retain(|pair| !(pair.contains(&id) && pair.contains(&enemy)));
    turn.facts.seen.flanked.extend(turn.facts.interview.choose(ask)?.then_some([enemy, id]));
    Ok(())
}
