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
use super::{Ringmail, State, kit, prepare};
use crate::army::Strength;
use crate::game::{MayWait, Rulebook, Stage, Status};
use crate::rulebooks::ringmail::View;
use crate::scenario::{Fault, Layout, Sheet, Sight};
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

    fn options(sheet: &mut Sheet) -> Options {
        Options::read(sheet)
    }

    fn prepare(layout: Layout, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, options)
    }

    fn sight(&self, from: Point, to: Point) -> Sight {
        kit::sight(self, from, to)
    }

    fn start(&self, stage: &mut Stage<Note>) -> MayWait<State> {
        let mut state = State {
            roster: Roster::of(&self.terms.figures),
            table: Tabletop::new(self.terms.figures.len()),
            sealed: Default::default(),
            finished: Sides::NONE,
        };
        tabletop::deploy::open(&mut self.turn(&mut state, stage))?;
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
        stage: &mut Stage<Note>,
    ) -> MayWait {
        action::play(self, state, side, action, stage)
    }

    fn concede(&self, state: &mut State, side: SideId, stage: &mut Stage<Note>) -> MayWait {
        self.turn(state, stage).surrender(side);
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
