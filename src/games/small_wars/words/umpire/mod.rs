//! The game on a real table: the facts that the turn needs, asked of people.

mod calls;
mod firing;
mod moving;
mod roster;
mod table_facts;

pub use calls::call;
use serde::{Deserialize, Serialize};

use self::table_facts::Asked;
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::turn::{Moved, Note, Phase, Roster, Turn};
use crate::mission::Outcome;
use crate::rules::umpire::{Ask, Button, Entries, Interview, Umpire};
use crate::rules::{Event, MayWait, StepContext};
use crate::table::{Length, SideId, Stand, UnitId};

#[derive(Clone, Serialize, Deserialize)]
pub struct Ledger {
    roster: Roster,
    /// SW-18: each unit that has its flank to an enemy, with that enemy.
    flanked: Vec<[UnitId; 2]>,
}

type Umpiring<'a, 'chance> = Turn<'a, 'chance, Asked<'a>>;

impl Umpire for SmallWars {
    type Ledger = Ledger;

    fn open(&self) -> Ledger {
        Ledger { roster: self.muster.clone(), flanked: Vec::new() }
    }

    fn step(
        &self,
        ledger: &mut Ledger,
        interview: &Interview,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        let turn = &mut self.umpiring(ledger, interview, context);
        match turn.roster.phase {
            Phase::SetUp => set_up(turn)?,
            Phase::Move => moving::march(turn)?,
            Phase::Fire | Phase::Melee => firing::declare(turn)?,
        }
        Ok(())
    }

    fn give_up(&self, ledger: &mut Ledger, side: SideId, context: &mut StepContext<Note>) {
        self.umpiring(ledger, &Interview::default(), context).concede(side);
    }

    fn entries(&self, ledger: &mut Ledger, entries: &mut Entries) {
        roster::entries(&mut ledger.roster, entries);
    }

    fn outcome_mut(ledger: &mut Ledger) -> &mut Option<Outcome> {
        &mut ledger.roster.outcome
    }

    fn turn_of(ledger: &Ledger) -> u32 {
        ledger.roster.turn
    }

    fn stands(&self, ledger: &Ledger) -> Vec<Stand> {
        roster::stands(&ledger.roster)
    }

    fn reminders(&self, ledger: &Ledger) -> Vec<(UnitId, String)> {
        roster::reminders(self, &ledger.roster)
    }

    fn retell(&self, note: &Note) -> Option<Event> {
        match *note {
            Note::Moved { unit, was, ref moved } if moved.form == was => {
                Some(self.unit_says("SW-4", unit, "moves."))
            }
            Note::Moved { unit, was, ref moved } => Some(super::story::marched(
                self,
                unit,
                was,
                &Moved { distance: Length::ZERO, ..moved.clone() },
            )),
            // Most moves on a real table go unreported.
            Note::Stayed { side, .. } => Some(self.side_says("SW-3", side, "has finished moving.")),
            _ => None,
        }
    }
}

impl SmallWars {
    fn umpiring<'a, 'chance>(
        &'a self,
        Ledger { roster, flanked }: &'a mut Ledger,
        interview: &'a Interview<'a>,
        context: &'a mut StepContext<'chance, Note>,
    ) -> Umpiring<'a, 'chance> {
        Turn {
            terms: &self.terms,
            roster,
            facts: Asked { rules: self, interview, flanked },
            context,
        }
    }

    fn shown(&self, length: Length) -> String {
        self.terms.options.measure.show(length)
    }
}

fn set_up(turn: &mut Umpiring) -> MayWait {
    turn.context.note(|| Note::Opened);
    let mut ask = Ask::all("ALL-9", "Set out your armies.");
    ask.remind_to_set_out(
        &turn.facts.rules.layout,
        "ALL-9",
        "Take turns to put a unit down, in the quarter of the table along your own edge.",
    );
    ask.remind("SW-18", "You will need some dice, a ruler and a pack of cards.");
    turn.facts.interview.ask(ask.or(Button::done("We are ready"), ()))?;
    turn.begin_turn()
}
