//! RM-6: moves that are written on a phone in secret, and read out once all sides have written.
//! They are only words, since the players move the toys.

use super::moving::remind_of_moves;
use super::parties::{Party, in_play, parties};
use super::{Seen, Umpiring};
use crate::games::ringmail::rules::objective::Objective;
use crate::games::ringmail::rules::turn::{Note, Roster};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, RowId};
use crate::scenario::the;
use crate::table::{SideId, Sides};

pub fn are_awaited(turn: &Umpiring) -> bool {
    let (seen, roster) = (&*turn.facts.seen, &*turn.roster);
    seen.by_phone && roster.acting.is_several() && seen.yet_to_write(roster).next().is_some()
}

impl Seen {
    pub(super) fn written_by(&self, side: SideId) -> Option<&Vec<String>> {
        self.written.get(side.index())?.as_ref()
    }

    pub(super) fn yet_to_write(&self, roster: &Roster) -> impl Iterator<Item = SideId> {
        roster.sides().filter(|&side| roster.is_in(side) && self.written_by(side).is_none())
    }
}

/// All sides are asked at once, and this takes the first to answer.
pub fn write(turn: &mut Umpiring) -> MayWait {
    let sides = turn.facts.seen.yet_to_write(turn.roster);
    let said = turn.facts.interview.ask_any(sides.map(|side| form(turn, side)).collect())?;
    let (side, ways) = (said.side, ways(turn, said.side));
    let orders = said.choice.iter().map(|(name, row)| format!("{name}: {}.", ways[said[*row]]));
    let words = (!said.words.is_empty()).then(|| format!("“{}”", said.words));
    turn.facts.seen.written.resize(turn.roster.sides().count(), None);
    turn.facts.seen.written[side.index()] = Some(orders.chain(words).collect());
    turn.context.note(|| Note::Wrote { side });

    let seen = &*turn.facts.seen;
    if seen.yet_to_write(turn.roster).next().is_none() {
        for (side, moves) in
            turn.roster.sides().filter_map(|side| Some((side, seen.written_by(side)?)))
        {
            turn.context.reveal(side);
            turn.context.note(|| Note::ReadOut { side, moves: moves.clone() });
        }
    }
    Ok(())
}

fn form(turn: &Umpiring, side: SideId) -> Ask<Vec<(String, RowId)>> {
    let (rules, roster, ways) = (turn.facts.rules, &*turn.roster, ways(turn, side));
    let text = format!("{}: give your moves in secret.", rules.side_name(side));
    let mut ask = Ask::new(side, "RM-6", text).secret();
    remind_of_moves(turn, Sides::only(side), &mut ask);
    let row = |party: Party| {
        let (name, usual) = (party.own_label(), usize::from(party.kind.is_troop()));
        (name.clone(), ask.pick(name, Some(party.men[0].into()), &ways, usual))
    };
    let rows = parties(rules, roster, roster.movers(side)).into_iter().map(row).collect();
    ask.line("Anything more, such as who splits off");
    ask.or(Button::done("Give orders"), rows)
}

/// Standing still comes first, and then going forward.
fn ways(turn: &Umpiring, side: SideId) -> Vec<String> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let plain = ["Stand", "Forward", "Left", "Right", "Back", "To our camp", "To their camp"];
    let treasure = (turn.terms.objective == Objective::Capture).then_some("To the treasure");
    let enemies = in_play(rules, roster, |it| roster.has_enemy(side, it));
    let chases = enemies.into_iter().map(|party| format!("Chase {}", party.label()));
    let areas = rules.layout.mission.areas().iter().map(|area| format!("To {}", the(&area.name)));
    plain.into_iter().chain(treasure).map(Into::into).chain(areas).chain(chases).collect()
}
