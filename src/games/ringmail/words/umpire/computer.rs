//! The computer's figures on a real table.

use super::parties::in_play;
use super::{Umpiring, shooting};
use crate::games::ringmail::rules::objective::TREASURE;
use crate::games::ringmail::rules::turn::{Arrivals, Feat, Note};
use crate::games::ringmail::tactics::floor;
use crate::rules::MayWait;
use crate::rules::floor::{Command, Destination, Manner};
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::table::{Sides, UnitId};

/// RM-6: it chooses all its moves before it hears of anyone else's.
pub fn choose_moves(turn: &Umpiring) -> MayWait<Vec<(UnitId, Command)>> {
    let (roster, mut moves) = (&*turn.roster, Vec::new());
    for side in roster.acting.iter().filter(|&side| turn.facts.is_computer(side)) {
        for unit in roster.units_of(side) {
            let command = turn
                .facts
                .consult(roster, side, |it| floor::march(it, unit, &turn.facts.seen.breached))?;
            moves.extend(command.map(|command| (unit, command)));
        }
    }
    Ok(moves)
}

/// Fights are asked about in Melee, so only the treasure is noted here.
pub fn make_moves(
    turn: &mut Umpiring,
    moves: Vec<(UnitId, Command)>,
    arrivals: &mut Arrivals,
) -> MayWait {
    let roster = &*turn.roster;
    let last_of = |side| moves.iter().map(|it| it.0).rfind(|&it| roster.side_of(it) == side);
    for side in
        roster.acting.iter().filter(|&it| turn.facts.is_computer(it) && last_of(it).is_none())
    {
        turn.context.note(|| Note::Marched { sides: Sides::only(side), strides: Vec::new() });
    }
    for &(unit, command) in &moves {
        let side = roster.side_of(unit);
        let is_still = |it| {
            moves.iter().all(|(moved, _)| *moved != it)
                && roster.men_of(it).any(|man| turn.terms.kind(man).is_troop())
        };
        let others_stay = last_of(side) == Some(unit) && roster.units_of(side).any(is_still);
        let is_chase = command.manner == Manner::Charge
            && matches!(command.to, Destination::Enemy(_))
            && turn.roster.unit(unit).strength() > 1;
        let more = [
            is_chase.then_some(" Each goes for a different figure."),
            others_stay.then_some(" The rest of that army stays put."),
        ];
        let more: String = more.into_iter().flatten().collect();
        if turn.facts.command("RM-6", unit, command, &more)?.is_there {
            let mut men = turn.roster.men_of(unit);
            match command.to {
                Destination::Thing(TREASURE) => arrivals.at_treasure.extend(men.next()),
                _ => arrivals.at_home.extend(men.filter(|&man| turn.roster.is_carrying(man))),
            }
        }
    }
    Ok(())
}

/// The next of its figures that has anything to do in the Engine phase. False if there is none.
pub fn act(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let mut figures = roster.those(|man| {
        !man.is_removed()
            && turn.facts.is_computer(man.side)
            && (man.kind.casts() || man.kind.plenty().is_some())
    });
    let Some(figure) = figures.find(|it| !turn.facts.seen.acted.contains(it)) else {
        return Ok(false);
    };
    drop(figures);
    let side = roster.man(figure).side;
    let feat = turn
        .facts
        .consult(roster, side, |it| floor::feat(it, figure, &turn.facts.seen.breached))?;
    turn.facts.seen.acted.push(figure);
    let Some((feat, at)) = feat else { return Ok(true) };
    if let (Feat::Throw(missile), Some(at)) = (feat, at) {
        let (name, noun) = (rules.figure_name(figure), missile.noun());
        let nearest = if matches!(at, Destination::Enemy(_)) { "the nearest of " } else { "" };
        let text = format!(
            "{} {name} aims a {noun} at {nearest}{}.",
            rules.whose(side),
            at.name(rules, side)
        );
        let cannot =
            Button::new("It cannot").detail("An enemy touches it, or that is out of range");
        let ask = Ask::new(side, missile.rule(), text)
            .or(cannot, false)
            .or(Button::done("Take the shot"), true);
        if !turn.facts.interview.choose(ask)? {
            return Ok(true);
        }
    }
    turn.perform(&[(figure, feat)], &[])?;
    Ok(true)
}

/// The same, for the Range phase.
pub fn shoot(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let is_due = |it| turn.facts.is_computer(roster.man(it).side) && shooting::can_shoot(turn, it);
    let Some(ours) = in_play(rules, roster, is_due).into_iter().next() else { return Ok(false) };
    let marks =
        turn.facts.consult(roster, ours.side, |it| Ok(floor::marks(it, ours.kind, true)))?;
    let names: Vec<_> = marks.iter().map(|&unit| rules.unit_name(unit)).collect();
    let (wall, range) = (
        if ours.kind.shoots() { "" } else { " from a wall" },
        ours.kind.bow_range(&turn.terms.options),
    );
    let text = format!("Whom can {} shoot{wall}?", ours.name);
    let men = ours.men.clone();
    let mut ask =
        Ask::new(ours.side, "RM-11", text).or(Button::done("Nobody"), shooting::Tapped::Nobody);
    ask.remind(
        "RM-11",
        format!("Each shoots the nearest that he sees within {}.", rules.shown(range)),
    );
    match names.as_slice() {
        [] => {}
        [only] => ask.remind("RM-11", format!("He shoots only at {only}.")),
        [first, rest @ ..] => {
            ask.remind("RM-11", format!("He tries {first} first. Then {}.", rest.join(", then ")));
        }
    }
    if !shooting::enter(turn, ask, shooting::pairs(turn, vec![ours]))? {
        turn.facts.seen.acted.extend(men);
    }
    Ok(true)
}
