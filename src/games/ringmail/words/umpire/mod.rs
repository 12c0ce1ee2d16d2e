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

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::options::Movement;
use crate::games::ringmail::rules::turn::{Arrivals, Note, Phase, Roster, Turn};
use crate::rules::umpire::{Ask, Button, Entries, Ledger, Umpire};
use crate::rules::{MayWait, News};
use crate::table::{FigureId, Measure, PieceId, SideId, Sides, UnitId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    breached: Vec<PieceId>,
    /// In this phase: those who have shot, cast or been stormed, and the gates that have been tried.
    acted: Vec<FigureId>,
    heaved_at: Vec<PieceId>,
    /// Dice stand in for the toy catapult.
    has_no_catapult: bool,
    by_phone: bool,
    /// By side: this turn's moves, which are secret until all are there.
    written: Vec<Option<Vec<String>>>,
    /// It is used in the step in which it is said.
    #[serde(skip)]
    arrivals: Arrivals,
}

type Asked<'a> = crate::rules::umpire::Asked<'a, Ringmail>;
type Umpiring<'a, 'chance, 'asked> = Turn<'a, 'chance, Asked<'asked>>;

impl Umpire for Ringmail {
    type Seen = Seen;

    fn step(turn: &mut Turn<Asked>) -> MayWait {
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

    fn entries(&self, roster: &mut Roster, seen: &mut Seen, entries: &mut Entries) {
        roster::entries(self, roster, seen, entries);
    }

    fn is_home(asked: &Asked, _: &Roster, man: FigureId) -> MayWait<bool> {
        Ok(asked.seen.arrivals.at_home.contains(&man))
    }

    fn reminders(&self, roster: &Roster, _: &Seen) -> Vec<(UnitId, String)> {
        roster::reminders(self, roster)
    }

    fn secret_orders(
        &self,
        Ledger { seen, roster, .. }: &Ledger<Self>,
        side: SideId,
    ) -> Vec<String> {
        let is_read_out = seen.yet_to_write(roster).next().is_none();
        seen.written_by(side).cloned().filter(|_| !is_read_out).unwrap_or_default()
    }
}

fn set_up(turn: &mut Umpiring) -> MayWait {
    turn.context.announce(News::Opened);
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
