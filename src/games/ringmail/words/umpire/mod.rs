//! The game on a real table: the facts that the turn needs, asked of people. They point at their
//! targets together, and then enter the shots and fights one sort at a time.

mod calls;
mod catapult;
mod engines;
mod fighting;
mod moving;
mod orders;
mod parties;
mod roster;
mod table_facts;

pub use calls::call;
use serde::{Deserialize, Serialize};

use self::table_facts::Asked;
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::options::Movement;
use crate::games::ringmail::rules::turn::{Note, Orders, Phase, Roster, Turn};
use crate::mission::Outcome;
use crate::rules::umpire::{Ask, Button, Entries, Interview, Umpire};
use crate::rules::{Event, MayWait, StepContext};
use crate::table::{FigureId, Measure, PieceId, SideId, Sides, Stand, UnitId};

#[derive(Clone, Serialize, Deserialize)]
pub struct Ledger {
    roster: Roster,
    seen: Seen,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Seen {
    breached: Vec<PieceId>,
    /// In this phase: those who have shot, cast or been stormed, and the gates that have been tried.
    acted: Vec<FigureId>,
    heaved_at: Vec<PieceId>,
    /// Dice stand in for the toy catapult.
    has_no_catapult: bool,
    by_phone: bool,
    /// By side: this turn's moves, which are secret until both are there.
    written: [Option<Vec<String>>; 2],
}

type Umpiring<'a, 'chance> = Turn<'a, 'chance, Asked<'a>>;

impl Umpire for Ringmail {
    type Ledger = Ledger;

    fn open(&self) -> Ledger {
        Ledger { roster: Roster::of(&self.terms.figures), seen: Seen::default() }
    }

    fn step(
        &self,
        ledger: &mut Ledger,
        interview: &Interview,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        let sealed = &mut Default::default();
        let turn = &mut self.umpiring(ledger, sealed, interview, context);
        let goes_on = match turn.roster.phase {
            Phase::SetUp => return set_up(turn),
            Phase::Engine => engines::act(turn)?,
            Phase::Range => fighting::shoot(turn)?,
            Phase::Melee => fighting::fight(turn)?,
            Phase::Move => moving::march(turn)?,
        };
        if !goes_on {
            turn.context.note(|| Note::PhaseOver { phase: turn.roster.phase });
            turn.facts.seen.acted.clear();
            turn.facts.seen.heaved_at.clear();
            turn.roster.waiting = Sides::NONE;
            turn.play_on()?;
        }
        Ok(())
    }

    fn give_up(&self, ledger: &mut Ledger, side: SideId, context: &mut StepContext<Note>) {
        self.umpiring(ledger, &mut Default::default(), &Interview::default(), context)
            .surrender(side);
    }

    fn entries(&self, ledger: &mut Ledger, entries: &mut Entries) {
        roster::entries(self, &mut ledger.roster, &mut ledger.seen, entries);
    }

    fn outcome_mut(ledger: &mut Ledger) -> &mut Option<Outcome> {
        &mut ledger.roster.outcome
    }

    fn turn_of(ledger: &Ledger) -> u32 {
        ledger.roster.turn
    }

    fn stands(&self, ledger: &Ledger) -> Vec<Stand> {
        roster::stands(self, &ledger.roster)
    }

    fn reminders(&self, ledger: &Ledger) -> Vec<(UnitId, String)> {
        roster::reminders(self, &ledger.roster)
    }

    fn secret_orders(&self, Ledger { seen, .. }: &Ledger, side: SideId) -> Vec<String> {
        let is_read_out = !seen.written.contains(&None);
        seen.written[side.index()].clone().filter(|_| !is_read_out).unwrap_or_default()
    }

    fn retell(&self, _: &Note) -> Option<Event> {
        None
    }
}

impl Ringmail {
    fn umpiring<'a, 'chance>(
        &'a self,
        Ledger { roster, seen }: &'a mut Ledger,
        sealed: &'a mut [Orders; 2],
        interview: &'a Interview<'a>,
        context: &'a mut StepContext<'chance, Note>,
    ) -> Umpiring<'a, 'chance> {
        let has_no_catapult = seen.has_no_catapult.into();
        let facts =
            Asked { rules: self, interview, seen, arrivals: Default::default(), has_no_catapult };
        Turn { terms: &self.terms, roster, sealed, facts, context }
    }
}

fn set_up(turn: &mut Umpiring) -> MayWait {
    turn.context.note(|| Note::Opened);
    let options = &turn.terms.options;
    let [line, camp] = [options.start_line, options.camp_behind].map(|it| Measure::In.show(it));
    let is_secret = options.movement != Movement::Initiative;
    let how = if is_secret { " How will you give your secret moves?" } else { "" };
    let mut ask = Ask::all("RM-1", format!("Set out your armies.{how}"));
    ask.remind_to_set_out(
        &turn.facts.rules.layout,
        "RM-1",
        &format!("Start {line} or more from the middle, with your camp {camp} further back."),
    );
    if is_secret {
        ask.button(Button::done("By ourselves").detail("On paper, or on trust"), false);
        ask.button(Button::done("On the phone").detail("In secret, on one phone or two"), true);
    } else {
        ask.button(Button::done("We are ready"), false);
    }
    turn.facts.seen.by_phone = turn.facts.interview.ask(ask)?.choice;
    turn.begin_battle()
}
