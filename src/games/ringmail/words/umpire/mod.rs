//! The game on a real table: the facts that the turn needs, asked of people. They point at their
//! targets together, and then enter the shots and fights one sort at a time.

mod calls;
mod catapult;
mod computer;
mod engines;
mod fighting;
mod moving;
mod orders;
mod pairing;
mod parties;
mod roster;
mod shooting;
mod table_facts;

pub use calls::call;
use serde::{Deserialize, Serialize};

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::options::Movement;
use crate::games::ringmail::rules::turn::{Arrivals, Note, Phase, Roster, Turn};
use crate::rules::umpire::{Ask, Button, Entries, Ledger, Umpire};
use crate::rules::{MayWait, News};
use crate::table::{FigureId, Length, Measure, PieceId, SideId, Sides, UnitId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    breached: Vec<PieceId>,
    /// In this phase: those who have shot, cast or been stormed, and the gates that have been tried.
    acted: Vec<FigureId>,
    heaved_at: Vec<PieceId>,
    /// Dice stand in for the toy catapult.
    has_no_catapult: bool,
    by_phone: bool,
    /// People have said already that nobody fights this turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_quiet: bool,
    /// Or that everyone has moved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    have_moved: bool,
    /// By side: this turn's moves, which are secret until all are there.
    written: Vec<Option<Vec<String>>>,
    /// It is used in the step in which it is said.
    #[serde(skip)]
    arrivals: Arrivals,
    /// So is this: whether the missile that is about to be thrown has hit.
    #[serde(skip)]
    has_hit: Option<bool>,
}

type Asked<'a> = crate::rules::umpire::Asked<'a, Ringmail>;
type Umpiring<'a, 'chance, 'asked> = Turn<'a, 'chance, Asked<'asked>>;

impl Umpire for Ringmail {
    type Seen = Seen;

    fn step(turn: &mut Turn<Asked>) -> MayWait {
        let goes_on = match turn.roster.phase {
            Phase::SetUp => return set_up(turn),
            Phase::Engine => computer::act(turn)? || engines::act(turn)?,
            Phase::Range => computer::shoot(turn)? || shooting::shoot(turn)?,
            Phase::Melee => fighting::fight(turn)?,
            Phase::Move => moving::march(turn)?,
        };
        if !goes_on {
            turn.context.note(|| Note::PhaseOver { phase: turn.roster.phase });
            turn.facts.seen.acted.clear();
            turn.facts.seen.heaved_at.clear();
            turn.facts.seen.is_quiet &= turn.roster.phase == Phase::Range;
            turn.roster.waiting = Sides::NONE;
            turn.play_on()?;
        }
        Ok(())
    }

    fn entries(&self, roster: &mut Roster, seen: &mut Seen, entries: &mut Entries) {
        roster::entries(self, roster, seen, entries);
    }

    fn shown(&self, length: Length) -> String {
        self.ruler().show_converted(Measure::In, length)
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
    let [line, camp] =
        [options.start_line, options.camp_behind].map(|it| turn.facts.rules.shown(it));
    let is_secret =
        options.movement != Movement::Initiative && !turn.facts.rules.layout.has_computer();
    let how = if is_secret { " How will you give your secret moves?" } else { "" };
    let mut ask = Ask::all("RM-1", format!("Set out your armies.{how}"));
    let by_the_book =
        format!("Start {line} or more from the middle, with your camp {camp} further back.");
    ask.remind(
        "RM-5",
        "Each turn engines throw, bows shoot, those who touch fight, and then everyone moves.",
    );
    if is_secret {
        ask.button(Button::done("By ourselves").detail("On paper, or on trust"), false);
        ask.button(Button::done("On the phone").detail("In secret, on one phone or two"), true);
    } else {
        ask.button(Button::done("We are ready"), false);
    }
    turn.facts.seen.by_phone = turn.facts.set_out(ask, "RM-1", &by_the_book)?;
    turn.begin_battle()
}
