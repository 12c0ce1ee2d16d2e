//! The Move phase: how far things go, and what they have reached.

use std::collections::BTreeMap;

use super::parties::in_play;
use super::{Umpiring, computer, orders};
use crate::games::ringmail::rules::objective::{Objective, TREASURE};
use crate::games::ringmail::rules::options::Movement;
use crate::games::ringmail::rules::tabletop::castle::Section;
use crate::games::ringmail::rules::turn::{Arrivals, Order};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::scenario::{capitalised, listed};
use crate::table::{FigureId, PieceId, SideId, Sides};

/// RM-6. False once the figures have been moved.
pub fn march(turn: &mut Umpiring) -> MayWait<bool> {
    if std::mem::take(&mut turn.facts.seen.have_moved) {
        return Ok(false);
    } else if orders::are_awaited(turn) {
        orders::write(turn)?;
        return Ok(true);
    }
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let moves = computer::choose_moves(turn)?;
    let people: Sides = roster.acting.iter().filter(|&it| !turn.facts.is_computer(it)).collect();
    let mut ask = match roster.acting.is_several() {
        _ if people.is_empty() => Ask::all("RM-6", "The computer has chosen its moves."),
        true if people != roster.acting => {
            Ask::all("RM-6", "The computer has chosen its moves. Make yours, and then it will say.")
        }
        true if turn.facts.seen.by_phone => Ask::all("RM-6", "All move at once, as ordered."),
        true => Ask::all("RM-6", "Decide your moves in secret. Then all move at once."),
        false => {
            let side = roster.acting.first().unwrap_or_default();
            Ask::new(side, "RM-6", format!("{}: move your figures.", rules.side_name(side)))
        }
    };
    if !people.is_empty() {
        remind_of_moves(turn, people, &mut ask);
    }
    let may_open = |wall: &&Section| wall.is_gate() && people.has(wall.owner);
    let gate = |wall: &Section| {
        let label =
            rules.side_subject(wall.owner).says(format!("opens {}", rules.wall_name(wall.piece)));
        (wall.owner, wall.piece, ask.switch(label, None, false))
    };
    let gates: Vec<(SideId, PieceId, _)> =
        turn.facts.weak_spots().into_iter().filter(may_open).map(gate).collect();

    let is_last = roster.moves_next.is_none();
    let is_hunt = is_last && rules.terms.objective == Objective::Capture;
    let find = |side| {
        let label = rules.side_subject(side).does("touches the treasure");
        (is_hunt && roster.carrier(TREASURE).is_none() && !turn.facts.is_computer(side))
            .then(|| ask.switch(label, None, false))
    };
    let finds: Vec<_> = roster.sides().map(find).collect();
    let home = roster
        .carrier(TREASURE)
        .filter(|&it| is_hunt && !turn.facts.is_computer(roster.man(it).side))
        .map(|carrier| {
            ask.switch("The treasure reaches its carrier's camp", Some(carrier.into()), false)
        });
    let raid = |side| {
        let theirs = rules.whose(roster.rival(side)?);
        let label = rules.side_subject(side).says(format!("has a free figure at {theirs} camp"));
        (is_last && roster.turn > 1 && !roster.plundered.has(side) && !turn.facts.is_computer(side))
            .then(|| ask.switch(label, None, false))
    };
    let raids: Vec<_> = roster.sides().map(raid).collect();
    let said = turn
        .facts
        .interview
        .ask(ask.or(Button::done(if people.is_empty() { "Go on" } else { "We have moved" }), ()))?;

    let finder = |side: SideId| {
        let mut ask = Ask::new(side, "RM-17", "Who touches the treasure?");
        let troops = in_play(rules, roster, |it| {
            roster.man(it).side == side && rules.terms.kind(it).is_troop()
        });
        troops.iter().for_each(|party| ask.button(party.button(), party.men[0]));
        (said.is_on(finds[side.index()]) && !troops.is_empty())
            .then(|| turn.facts.interview.choose(ask))
            .transpose()
    };
    let mut arrivals = Arrivals {
        at_treasure: roster
            .sides()
            .filter_map(|side| finder(side).transpose())
            .collect::<MayWait<_>>()?,
        at_home: roster.carrier(TREASURE).into_iter().filter(|_| said.is_on(home)).collect(),
        raiders: roster.sides().filter(|side| said.is_on(raids[side.index()])).collect(),
    };
    computer::make_moves(turn, moves, &mut arrivals)?;
    turn.facts.someone_has_moved();
    turn.facts.seen.arrivals = arrivals;
    for (owner, gate, _) in gates.into_iter().filter(|&(.., row)| said.is_on(row)) {
        turn.sealed[owner.index()].push((FigureId::default(), Order::OpenGate { gate }));
    }
    turn.facts.seen.written = Default::default();
    Ok(false)
}

/// Whether the Move phase would have nothing unusual to tell people, or to ask them.
pub fn can_go_unasked(turn: &Umpiring) -> bool {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let is_unusual = |man| {
        roster.man(man).frightened
            || roster.man(man).just_taken
            || roster.is_held(roster.man(man).unit)
    };
    roster.turn > 1
        && !(turn.facts.seen.by_phone || rules.layout.has_computer())
        && rules.terms.options.movement != Movement::Initiative
        && rules.terms.objective != Objective::Capture
        && rules.landscape.castle.is_empty()
        && !roster.sides().flat_map(|side| roster.men_on(side)).any(is_unusual)
}

pub fn remind_of_moves<T>(turn: &Umpiring, sides: Sides, ask: &mut Ask<T>) {
    let (rules, roster, options) = (turn.facts.rules, &*turn.roster, &turn.terms.options);
    let figures = || sides.iter().flat_map(|side| roster.men_on(side));
    let mut paces = BTreeMap::<_, Vec<_>>::new();
    for kind in rules.troops.all() {
        let count = figures().filter(|&it| rules.terms.kind(it) == kind).count();
        if count > 0 {
            let noun = kind.nouns(options)[usize::from(count > 1)];
            paces.entry(kind.allowance(options)).or_default().push(noun);
        }
    }
    let pace = |(most, kinds)| format!("{} {}.", capitalised(&listed(kinds)), rules.shown(most));
    let moves: Vec<_> = paces.into_iter().map(pace).collect();
    ask.remind("RM-4", format!("{} Stop on touching an enemy.", moves.join(" ")));
    let frightened = rules.tally(figures().filter(|&figure| roster.man(figure).frightened));
    if !frightened.is_empty() {
        ask.warn("RM-22", format!("The frightened run for their camp: {frightened}."));
    }
    for unit in sides.iter().flat_map(|side| roster.units_of(side)).filter(|&it| roster.is_held(it))
    {
        ask.warn("GOAL-7", format!("{} may not move yet.", rules.unit_name(unit)));
    }
    if figures().any(|figure| roster.man(figure).just_taken) {
        ask.warn("RM-14", "An engine that has just been taken stays where it is.");
    }
    if let Some(carrier) = roster.carrier(TREASURE).filter(|&it| sides.has(roster.man(it).side)) {
        let most = rules.shown(roster.allowance(turn.terms, carrier));
        ask.warn("RM-17", format!("The figure with the treasure goes only {most}."));
    }
}
