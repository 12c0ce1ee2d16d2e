//! The turn and combat. They are pure, and have no sentences.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it.

pub mod action;
pub mod aftermath;
pub mod army;
pub mod combat;
pub mod objective;
pub mod options;
mod tables;
pub mod tabletop;
pub mod troops;
pub mod turn;

use self::action::{Action, Objection};
use self::options::Options;
use self::tabletop::{Engagements, OnTable};
use self::troops::Stats;
use self::turn::{Marks, Note, Orders, Phase, Roster, Terms, Turn};
use super::{Ringmail, View, builder_menu, prepare};
use crate::rules::{MayWait, Rulebook, deploy};
use crate::scenario::{Armies, Fault, Layout, OptionReader, Sight};
use crate::table::{FigureId, Length, Point, SideId};

impl Rulebook for Ringmail {
    const ID: &str = "ringmail";

    type Marks = Marks;
    type Table = Engagements;
    type Orders = Orders;
    type Options = Options;
    type Terms = Terms;
    type Action = Action;
    type Objection = Objection;
    type Note = Note;

    fn options(reader: &mut OptionReader) -> Options {
        Options::read(reader)
    }

    fn prepare(layout: Layout, armies: Armies<Stats>, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, armies, options)
    }

    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn empty_table(&self) -> Engagements {
        Engagements::default()
    }

    fn sight(&self, from: Point, to: Point) -> Sight {
        builder_menu::sight(self, from, to)
    }

    fn radius(&self, man: FigureId) -> Length {
        self.terms.kind(man).radius()
    }

    fn check(view: View, action: &Action) -> Result<(), Objection> {
        action::check(view, action)
    }

    fn hands_over(_: &Roster, action: &Action) -> bool {
        *action == Action::DeployTheRest
    }

    fn play(turn: &mut Turn<OnTable>, side: SideId, action: &Action) -> MayWait {
        action::play(turn, side, action)
    }

    fn concede(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
        turn.drop_out(side);
        match turn.roster.phase {
            _ if !turn.roster.waiting.has(side) => Ok(()),
            Phase::SetUp => deploy::hand_on(turn),
            _ => turn.seal(side),
        }
    }

    fn first_mover(roster: &Roster) -> Option<SideId> {
        roster
            .moves_next
            .map(|next| roster.order.first().copied().unwrap_or(roster.side_after(next)))
    }
}
