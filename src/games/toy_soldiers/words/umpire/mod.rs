//! The game on a real table: the facts that the turn needs, asked of people.

mod aiming;
mod calls;
mod computer;
mod moving;
mod roster;
mod table_facts;

pub use calls::call;
use serde::{Deserialize, Serialize};

use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::objective::flag_of;
use crate::games::toy_soldiers::rules::turn::{
    Counter, Going, Men, Note, Order, Phase, Roster, Turn,
};
use crate::mission::{Area, Landmark};
use crate::rules::umpire::{Ask, Button, Entries, Ledger, Umpire};
use crate::rules::{Event, MayWait, News};
use crate::scenario::Choice;
use crate::table::{FigureId, Length, Measure, SideId, Sides, UnitId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    /// Orders are tokens on the table, and are not known until they are turned over.
    has_tokens: bool,
    /// The squads that touch, the first team's first.
    contacts: Vec<[UnitId; 2]>,
    /// The tokens were last said all together, and will be again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    moves_together: bool,
    /// The squads whose last order was Shoot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shooters: Vec<UnitId>,
    /// Each squad's last shot, until it moves or holds its fire.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    last_shots: Vec<(UnitId, Counter)>,
    /// The squads that were last said to be in a forest, until they move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    in_forests: Vec<UnitId>,
}

type Asked<'a> = crate::rules::umpire::Asked<'a, ToySoldiers>;
type Umpiring<'a, 'chance, 'asked> = Turn<'a, 'chance, Asked<'asked>>;

impl Umpire for ToySoldiers {
    type Seen = Seen;

    const MEASURE: Option<Measure> = Some(Measure::Cm);

    fn step(turn: &mut Turn<Asked>) -> MayWait {
        let (side, has_tokens) = (turn.roster.active(), turn.facts.seen.has_tokens);
        let first = turn.roster.to_act(side).next();
        let computer = turn.roster.waiting.iter().find(|&it| turn.facts.is_computer(it));
        match (turn.roster.phase, first) {
            (Phase::SetUp, _) => {
                turn.context.announce(News::Opened);
                turn.facts.seen.has_tokens = set_up(&turn.facts)?;
                turn.roll_initiative()?;
                turn.begin_turn()
            }
            (Phase::Orders, _) if turn.roster.conceded.has(side) => turn.stop_waiting_for(side),
            (Phase::Orders, _) if let Some(side) = computer => computer::give_orders(turn, side),
            (Phase::Move, Some(first)) if computer.is_some() => {
                computer::activate(turn, side, first)
            }
            (Phase::Target, Some(first)) if computer.is_some() => computer::aim(turn, side, first),
            (Phase::Orders, _) if has_tokens => moving::put_tokens_down(turn),
            (Phase::Orders, _) => moving::give_orders(turn),
            (Phase::Move, Some(_)) if turn.facts.seen.moves_together => {
                moving::activate_the_rest(turn)
            }
            (Phase::Move, Some(_)) => moving::activate(turn, side, has_tokens),
            (Phase::Target, Some(_)) => aiming::aim(turn, side),
            (_, Some(squad)) => turn.fire(squad),
            // The umpire has taken away the squad whose turn it was.
            (_, None) => turn.hand_to(side),
        }
    }

    fn give_up(turn: &mut Turn<Asked>, side: SideId) {
        turn.drop_out(side);
        let (waiting, others) =
            (turn.roster.waiting, turn.roster.waiting.without(Sides::only(side)));
        turn.roster.waiting = if others.is_empty() { waiting } else { others };
    }

    fn entries(&self, roster: &mut Roster, _: &mut Seen, entries: &mut Entries) {
        roster::entries(self, roster, entries);
    }

    fn holders(asked: &Asked, roster: &Roster, side: SideId, area: &Area) -> MayWait<Men> {
        let is_his =
            |&owner: &SideId| matches!(area.landmark, Landmark::Prop(it) if it == flag_of(owner));
        match roster.sides().find(is_his).filter(|&owner| !roster.conceded.has(owner)) {
            Some(owner) => asked.at_flag(roster, side, owner),
            None => Ok(Men::new()),
        }
    }

    fn is_home(asked: &Asked, roster: &Roster, man: FigureId) -> MayWait<bool> {
        let text = "Is the man with the cone touching his own back edge?";
        asked.interview.yes_or_no(roster.man(man).side, "TS-29", text)
    }

    fn reminders(&self, roster: &Roster, seen: &Seen) -> Vec<(UnitId, String)> {
        roster::reminders(self, roster, seen)
    }

    fn secret_orders(
        &self,
        Ledger { roster, sealed, .. }: &Ledger<Self>,
        side: SideId,
    ) -> Vec<String> {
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
                    (Order::Shoot, _) => self.unit_does("TS-5", squad, "advances, ready to shoot."),
                    (_, true) => {
                        self.unit_does("TS-26", squad, "moves, urged on by the commander.")
                    }
                    (_, false) => self.unit_does("TS-5", squad, "moves."),
                })
            }
            _ => None,
        }
    }
}

impl ToySoldiers {
    fn allowance_shown(&self, order: Order, going: Going) -> String {
        self.shown(crate::games::toy_soldiers::rules::turn::allowance(
            &self.terms.options,
            order,
            going,
        ))
    }
}

/// Whether orders will be given with tokens.
fn set_up(asked: &Asked) -> MayWait<bool> {
    let mut ask = Ask::all("TS-3", "Set out your men. How will you give orders?");
    let gap = asked.rules.shown(asked.rules.terms.options.squad_gap);
    ask.remind("TS-1", format!("Keep each man within {gap} of a squad-mate."));
    ask.remind("TS-3", "Each turn every squad has a secret order, to move or to shoot.");
    ask.button(Button::done("With tokens").detail("Face down, beside each squad"), true);
    ask.button(Button::done("On the phone").detail("In secret, on one phone or two"), false);
    let by_the_book =
        "Take turns to put a squad down, in the quarter of the table along your own edge.";
    asked.set_out(ask, "ALL-9", by_the_book)
}
