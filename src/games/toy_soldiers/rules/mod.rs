//! The turn and combat. They are pure, and have no sentences.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it.

pub mod action;
pub mod combat;
pub mod options;
pub mod pairing;
pub mod tabletop;
pub mod troops;
pub mod turn;

use self::action::{Action, Objection};
use self::options::Options;
use self::tabletop::Survey;
use self::turn::Note;

use super::{State, ToySoldiers, builder_menu, prepare};
use crate::army::Strength;
use crate::games::toy_soldiers::View;
use crate::rules::{MayWait, Rulebook, Status, StepContext};
use crate::scenario::{Fault, Layout, OptionReader, Sight};
use crate::table::{Placement, Point, SideId, Sides};

impl Rulebook for ToySoldiers {
    const ID: &str = "toy-soldiers";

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
            roster: self.muster.clone(),
            table: self.empty_table(),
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
        self.turn(state, context).concede(side);
        Ok(())
    }

    fn status(state: &State) -> Status {
        let State { roster, finished, .. } = state;
        Status {
            turn: roster.turn,
            waiting: roster.waiting,
            finished: *finished,
            first_mover: (roster.turn > 0).then_some(roster.lead),
            outcome: roster.outcome,
        }
    }

    fn placement(state: &State) -> &Placement {
        &state.table.placement
    }

    fn view<'a>(&'a self, state: &'a State, side: SideId) -> View<'a> {
        let survey = Survey { rules: self, roster: &state.roster, table: &state.table };
        View { survey, side, orders: &state.sealed[side.index()] }
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        state.roster.strengths().into()
    }
}
