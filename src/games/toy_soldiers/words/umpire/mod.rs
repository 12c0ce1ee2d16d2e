//! The game on a real table: the facts that the turn needs, asked of people.

mod aiming;
mod calls;
mod moving;
mod roster;
mod table_facts;

pub use calls::call;
use serde::{Deserialize, Serialize};

use self::table_facts::Asked;
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::turn::{Going, Note, Order, Orders, Phase, Roster, Turn};
use crate::mission::Outcome;
use crate::rules::umpire::{Ask, Button, Entries, Interview, Umpire};
use crate::rules::{Event, MayWait, StepContext};
use crate::scenario::Choice;
use crate::table::{Length, SideId, Stand, UnitId};

#[derive(Clone, Serialize, Deserialize)]
pub struct Ledger {
    roster: Roster,
    sealed: [Orders; 2],
    /// Orders are tokens on the table, and are not known until they are turned over.
    has_tokens: bool,
    /// The squads that touch, the first side's first.
    contacts: Vec<[UnitId; 2]>,
}

type Umpiring<'a, 'chance> = Turn<'a, 'chance, Asked<'a>>;

impl Umpire for ToySoldiers {
    type Ledger = Ledger;

    fn open(&self) -> Ledger {
        let roster = self.muster.clone();
        Ledger { roster, sealed: Default::default(), has_tokens: false, contacts: Vec::new() }
    }

    fn step(
        &self,
        ledger: &mut Ledger,
        interview: &Interview,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        if ledger.roster.phase == Phase::SetUp {
            context.note(|| Note::Opened);
            ledger.has_tokens = set_up(self, interview)?;
        }
        let has_tokens = ledger.has_tokens;
        let turn = &mut self.umpiring(ledger, interview, context);
        let side = turn.roster.waiting.first().unwrap_or_default();
        let first = turn.roster.to_act(side).next();
        match (turn.roster.phase, first) {
            (Phase::SetUp, _) => {
                turn.roll_initiative()?;
                turn.begin_turn()?;
            }
            (Phase::Orders, _) if has_tokens => moving::put_tokens_down(turn)?,
            (Phase::Orders, _) => moving::give_orders(turn)?,
            (Phase::Move, Some(_)) => moving::activate(turn, side, has_tokens)?,
            (Phase::Target, Some(_)) => aiming::aim(turn, side)?,
            (_, Some(squad)) => turn.fire(squad)?,
            // The umpire has taken away the squad whose turn it was.
            (_, None) => turn.hand_to(side)?,
        }
        Ok(())
    }

    fn give_up(&self, ledger: &mut Ledger, side: SideId, context: &mut StepContext<Note>) {
        self.umpiring(ledger, &Interview::default(), context).concede(side);
    }

    fn entries(&self, ledger: &mut Ledger, entries: &mut Entries) {
        roster::entries(self, &mut ledger.roster, entries);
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
        roster::reminders(self, ledger)
    }

    fn secret_orders(&self, Ledger { roster, sealed, .. }: &Ledger, side: SideId) -> Vec<String> {
        let hidden =
            sealed[side.index()].iter().filter(|&&(squad, _)| roster.now(squad).order.is_none());
        let line = |&(squad, order): &(UnitId, Order)| {
            format!("{}: {}.", self.layout.units[squad.index()].name, Choice::of(order).label)
        };
        hidden.map(line).collect()
    }

    fn retell(&self, note: &Note) -> Option<Event> {
        match *note {
            Note::Activated { squad, order, march, commanded, .. }
                if march.distance > Length::ZERO =>
            {
                Some(match (order, commanded) {
                    (Order::Shoot, _) => {
                        self.squad_says("TS-5", squad, "advances, ready to shoot.")
                    }
                    (_, true) => {
                        self.squad_says("TS-26", squad, "moves, urged on by the commander.")
                    }
                    (_, false) => self.squad_says("TS-5", squad, "moves."),
                })
            }
            _ => None,
        }
    }
}

impl ToySoldiers {
    fn umpiring<'a, 'chance>(
        &'a self,
        ledger: &'a mut Ledger,
        interview: &'a Interview<'a>,
        context: &'a mut StepContext<'chance, Note>,
    ) -> Umpiring<'a, 'chance> {
        let Ledger { roster, sealed, contacts, .. } = ledger;
        Turn {
            terms: &self.terms,
            roster,
            sealed,
            facts: Asked { rules: self, interview, contacts },
            context,
        }
    }

    fn allowance_shown(&self, order: Order, going: Going) -> String {
        self.layout.measure.show(crate::games::toy_soldiers::rules::turn::allowance(
            &self.terms.options,
            order,
            going,
        ))
    }
}

/// Whether orders will be given with tokens.
fn set_up(rules: &ToySoldiers, interview: &Interview) -> MayWait<bool> {
    let mut ask = Ask::all("TS-3", "Set out your men. How will you give orders?");
    let gap = rules.layout.measure.show(rules.terms.options.squad_gap);
    ask.remind_to_set_out(
        &rules.layout,
        "ALL-9",
        "Take turns to put a squad down, in the quarter of the table along your own edge.",
    );
    ask.remind("TS-1", format!("Keep each man within {gap} of a squad-mate."));
    ask.button(Button::done("With tokens").detail("Face down, beside each squad"), true);
    ask.button(Button::done("On the phone").detail("In secret, on one phone or two"), false);
    interview.choose(ask)
}
