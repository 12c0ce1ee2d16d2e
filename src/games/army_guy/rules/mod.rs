//! The turn and combat. They are pure, and have no sentences.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it.

pub mod action;
pub mod combat;
pub mod options;
pub mod tabletop;
pub mod troops;
pub mod turn;

use self::action::{Action, Objection};
use self::options::Options;
use self::tabletop::{Survey, Tabletop};
use self::turn::Note;
use super::{ArmyGuy, State, builder_menu, prepare};
use crate::army::Strength;
use crate::rules::{MayWait, Rulebook, Status, StepContext};
use crate::scenario::{Fault, Layout, OptionReader, Sight};
use crate::table::{Placement, Point, SideId, Sides};

impl Rulebook for ArmyGuy {
    const ID: &str = "army-guy";

    type Stats = troops::Stats;
    type Options = Options;
    type State = State;
    type View<'a> = Survey<'a>;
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
            table: Tabletop::new(self),
            finished: Sides::NONE,
        };
        tabletop::set_up::open(&mut self.turn(&mut state, context))?;
        Ok(state)
    }

    fn check(survey: Survey, action: &Action) -> Result<(), Objection> {
        action::check(survey, action)
    }

    fn play(
        &self,
        state: &mut State,
        _: SideId,
        action: &Action,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        action::play(self, state, action, context)
    }

    fn concede(&self, state: &mut State, side: SideId, context: &mut StepContext<Note>) -> MayWait {
        action::concede(self, state, side, context)
    }

    fn status(state: &State) -> Status {
        let State { roster, finished, .. } = state;
        Status {
            turn: roster.round,
            waiting: roster.outcome.map_or(Sides::only(roster.active), |_| Sides::NONE),
            finished: *finished,
            first_mover: roster.rotation.first().copied().filter(|_| roster.round > 0),
            outcome: roster.outcome,
        }
    }

    fn placement(state: &State) -> &Placement {
        &state.table.placement
    }

    fn view<'a>(&'a self, state: &'a State, _: SideId) -> Survey<'a> {
        self.survey(state)
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        state.roster.strengths()
    }
}
