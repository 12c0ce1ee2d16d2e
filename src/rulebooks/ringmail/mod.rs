//! Rules for Medieval Toy Soldiers: single figures, rock-paper-scissors, and everything at once.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it, and
//! `umpire` asks people.
//! `offers` and `story` speak to people, and `tactics` plays for the computer.

mod action;
mod aftermath;
mod army;
mod combat;
mod kit;
mod odds;
mod offers;
mod options;
mod prepare;
mod reference;
mod refusals;
mod story;
mod tabletop;
mod tactics;
mod troops;
mod turn;
mod umpire;

#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::action::Action;
pub use self::aftermath::Aftermath;
pub use self::army::{Army, MOST_ENGINES, SHARES};
pub use self::options::Options;
use self::tabletop::landscape::Landscape;
use self::tabletop::{OnTable, Survey, Tabletop};
pub use self::troops::Kind;
use self::turn::{Note, Orders, Roster, Terms, Turn};
use crate::chance::Whim;
use crate::game::umpire::{Call, Throwing};
use crate::game::{
    Answer, Event, Field, Handout, MayWait, Outcome, Preview, Prompt, Question, Reason, Refusal,
    Rulebook, Scene, Stage, Strength, Tactics, Token,
};
use crate::scenario::{Choice, Fault, Kit, Layout, Sheet, Sight};
use crate::table::{Placement, Point, Posts, Shape, SideId, Sides, UnitId};

pub struct Ringmail {
    layout: Layout,
    terms: Terms,
    landscape: Landscape,
    /// By unit: the ids of its figures.
    units: Vec<Range<usize>>,
    zones: [Shape; 2],
    camps: [Point; 2],
    /// The chance of winning an opposing check.
    check_chance: f64,
    /// The units that the scenario places.
    line_up: Vec<(UnitId, Posts)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The only secret.
    sealed: [Orders; 2],
    /// The sides that have asked to have the rest of their units set out for them.
    finished: Sides,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    survey: Survey<'a>,
    side: SideId,
    orders: &'a Orders,
}

impl Ringmail {
    fn turn<'a, 'chance>(
        &'a self,
        state: &'a mut State,
        stage: &'a mut Stage<'chance, Note>,
    ) -> Turn<'a, 'chance, OnTable<'a>> {
        let ground = OnTable { rules: self, table: &mut state.table };
        Turn {
            terms: &self.terms,
            roster: &mut state.roster,
            sealed: &mut state.sealed,
            ground,
            stage,
        }
    }

    fn survey<'a>(&'a self, state: &'a State) -> Survey<'a> {
        Survey { rules: self, roster: &state.roster, table: &state.table }
    }

    /// RM-17: where the treasure lies at the start.
    fn treasure_at(&self) -> Point {
        self.layout.objective_at.unwrap_or(self.layout.size.centre())
    }
}

impl Rulebook for Ringmail {
    const ID: &str = "ringmail";
    const TITLE: &str = "Ringmail";
    const PAGE: &str = include_str!("../../../docs/rules/ringmail.md");
    const QUESTIONS: &[Question] = odds::QUESTIONS;

    type Options = Options;
    type State = State;
    type View<'a> = View<'a>;
    type Action = Action;
    type Note = Note;

    fn options(sheet: &mut Sheet) -> Options {
        Options::read(sheet)
    }

    fn kinds() -> Vec<Choice> {
        Choice::all::<troops::Kind>()
    }

    fn prepare(layout: Layout, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, options)
    }

    fn field(&self) -> Field {
        story::field(self)
    }

    fn handout(&self, field: &Field) -> Handout {
        reference::handout(self, field)
    }

    fn kit() -> Kit {
        kit::kit()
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

    fn check(view: View, action: &Action) -> Result<(), Refusal> {
        action::check(view, action)
            .map_err(|objection| refusals::word(view.survey, action, objection))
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

    fn waiting(state: &State) -> Sides {
        state.roster.waiting
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.roster.outcome
    }

    fn first_mover(state: &State) -> Option<SideId> {
        state.roster.moves_next.map(SideId::opponent)
    }

    fn placement(state: &State) -> &Placement {
        &state.table.placement
    }

    fn view<'a>(&'a self, state: &'a State, side: SideId) -> View<'a> {
        View { survey: self.survey(state), side, orders: &state.sealed[side.index()] }
    }

    fn prompt(view: View) -> Prompt {
        offers::prompt(view)
    }

    fn secrets(view: View) -> Vec<Token> {
        offers::order_tokens(view)
    }

    fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
        offers::interpret(view, answer)
    }

    fn preview(view: View, answer: &Answer, action: &Action) -> Preview {
        offers::preview(view, answer, action)
    }

    fn tell(&self, note: &Note, scene: &Scene) -> Event {
        story::tell(self, note, scene)
    }

    fn call(&self, roll: &turn::Throw, now: Throwing) -> Call {
        umpire::call(self, roll, now)
    }

    fn decide(view: View, tactics: Tactics, whim: &mut Whim) -> Action {
        tactics::decide(view, tactics, whim)
    }

    fn reason(view: View, action: &Action) -> Reason {
        tactics::hint::reason(view.survey, action)
    }

    fn turns_begun(state: &State) -> u32 {
        state.roster.turn
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        let strength = |side: SideId| Strength {
            team: side,
            left: state.roster.strength(&self.terms, side),
            began: self.terms.line_up[side.index()],
        };
        SideId::BOTH.map(strength).into()
    }

    fn imagine(view: View, tactics: Tactics, whim: &mut Whim) -> State {
        let (survey, enemy) = (view.survey, view.side.opponent());
        let mut sealed: [Orders; 2] = Default::default();
        sealed[view.side.index()].clone_from(view.orders);
        if survey.roster.acting.has(enemy) {
            sealed[enemy.index()] =
                tactics::orders(View { side: enemy, orders: &Vec::new(), survey }, tactics, whim);
        }
        State {
            roster: survey.roster.clone(),
            table: survey.table.clone(),
            sealed,
            finished: Sides::NONE,
        }
    }
}
