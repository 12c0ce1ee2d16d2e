//! The turn and combat. They are pure, and have no sentences.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it.

pub mod action;
pub mod aftermath;
pub mod army;
pub mod combat;
pub mod options;
mod tables;
pub mod tabletop;
pub mod troops;
pub mod turn;

use self::action::{Action, Objection};
use self::options::Options;
use self::tabletop::Tabletop;
use self::turn::{Note, Roster};
use super::{Ringmail, State, builder_menu, prepare};
use crate::army::Strength;
use crate::games::ringmail::View;
use crate::rules::{MayWait, Rulebook, Status, StepContext};
use crate::scenario::{Fault, Layout, OptionReader, Sight};
use crate::table::{Placement, Point, SideId, Sides};

impl Rulebook for Ringmail {
    const ID: &str = "ringmail";

    type Stats = troops::Stats;
    type Options = Options;
    type State = State;
    type View<'a> = View<'a>;
    type Action = Action;
    type Objection = Objection;
    type Note = Note;

    fn options(reader: &mut OptionReader) -> Options {
        Options::read(reader)
    }

    fn prepare(layout: Layout, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, options)
    }

    fn sight(&self, from: Point, to: Point) -> Sight {
        builder_menu::sight(self, from, to)
    }

    fn start(&self, context: &mut StepContext<Note>) -> MayWait<State> {
        let mut state = State {
            roster: Roster::of(&self.terms.figures),
            table: Tabletop::new(self.terms.figures.len()),
            sealed: Default::default(),
            finished: Sides::NONE,
        };
        tabletop::deploy::open(&mut self.turn(&mut state, context))?;
        Ok(state)
    }

    fn check(view: View, action: &Action) -> Result<(), Objection> {
        action::check(view, action)
    }

    fn play(
        &self,
        state: &mut State,
        side: SideId,
        action: &Action,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        action::play(self, state, side, action, context)
    }

    fn concede(&self, state: &mut State, side: SideId, context: &mut StepContext<Note>) -> MayWait {
        self.turn(state, context).surrender(side);
        Ok(())
    }

    fn status(state: &State) -> Status {
        let State { roster, finished, .. } = state;
        Status {
            turn: roster.turn,
            waiting: roster.waiting,
            finished: *finished,
            first_mover: roster.moves_next.map(SideId::opponent),
            outcome: roster.outcome,
        }
    }

    fn placement(state: &State) -> &Placement {
        &state.table.placement
    }

    fn view<'a>(&'a self, state: &'a State, side: SideId) -> View<'a> {
        View { survey: self.survey(state), side, orders: &state.sealed[side.index()] }
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        let strength = |side: SideId| Strength {
            team: side,
            left: state.roster.strength(&self.terms, side),
            began: self.terms.line_up[side.index()],
        };
        SideId::BOTH.map(strength).into()
    }
}
