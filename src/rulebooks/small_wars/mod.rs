//! Small Wars: horse, foot and guns in formation, with cards for melee.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it, and
//! `umpire` asks people.
//! `offers` and `story` speak to people, and `tactics` plays for the computer.

mod action;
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

use serde::{Deserialize, Serialize};

use self::action::Action;
use self::options::Options;
use self::tabletop::drill::Footprint;
use self::tabletop::landscape::Landscape;
use self::tabletop::{OnTable, Survey, Tabletop};
use self::troops::Toy;
use self::turn::{Note, Roster, Terms, Turn};
use crate::chance::Whim;
use crate::game::umpire::{Call, Throwing};
use crate::game::{
    Answer, Event, Field, Handout, MayWait, Outcome, Preview, Prompt, Question, Reason, Refusal,
    Rulebook, Scene, Stage, Strength, Tactics, Token,
};
use crate::scenario::{Choice, Fault, Kit, Layout, Sheet, Sight};
use crate::table::{Length, Placement, Point, SideId, Sides, UnitId};

pub struct SmallWars {
    layout: Layout,
    terms: Terms,
    land: Landscape,
    /// The roster before the first turn.
    muster: Roster,
    /// By figure: what it is, and the radius of its base.
    toys: Vec<(Toy, Length)>,
    /// By unit.
    footprints: Vec<Footprint>,
    average_hits: odds::AverageHits,
    /// The units that the scenario places.
    line_up: Vec<(UnitId, Point)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The sides that have asked to have the rest of their units set out for them.
    finished: Sides,
}

impl SmallWars {
    fn turn<'a, 'chance>(
        &'a self,
        state: &'a mut State,
        stage: &'a mut Stage<'chance, Note>,
    ) -> Turn<'a, 'chance, OnTable<'a>> {
        Turn {
            terms: &self.terms,
            roster: &mut state.roster,
            ground: OnTable { rules: self, table: &mut state.table },
            stage,
        }
    }

    /// SW-23: the point to be held.
    fn objective_at(&self) -> Point {
        self.layout.objective_at.unwrap_or(self.layout.size.centre())
    }

    fn survey<'a>(&'a self, state: &'a State) -> Survey<'a> {
        Survey { rules: self, roster: &state.roster, table: &state.table }
    }
}

impl Rulebook for SmallWars {
    const ID: &str = "small-wars";
    const TITLE: &str = "Small Wars";
    const PAGE: &str = include_str!("../../../docs/rules/small-wars.md");
    const QUESTIONS: &[Question] = odds::QUESTIONS;

    type Options = Options;
    type State = State;
    type View<'a> = Survey<'a>;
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
            roster: self.muster.clone(),
            table: Tabletop::new(self),
            finished: Sides::NONE,
        };
        tabletop::deploy::open(&mut self.turn(&mut state, stage))?;
        Ok(state)
    }

    fn check(survey: Survey, action: &Action) -> Result<(), Refusal> {
        action::check(survey, action).map_err(|objection| refusals::word(survey, action, objection))
    }

    fn play(
        &self,
        state: &mut State,
        _: SideId,
        action: &Action,
        stage: &mut Stage<Note>,
    ) -> MayWait {
        action::play(self, state, action, stage)
    }

    fn concede(&self, state: &mut State, side: SideId, stage: &mut Stage<Note>) -> MayWait {
        self.turn(state, stage).concede(side);
        Ok(())
    }

    fn waiting(state: &State) -> Sides {
        if state.roster.outcome.is_some() { Sides::NONE } else { Sides::only(state.roster.active) }
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.roster.outcome
    }

    fn first_mover(state: &State) -> Option<SideId> {
        (state.roster.turn > 0).then_some(state.roster.lead)
    }

    fn placement(state: &State) -> &Placement {
        &state.table.placement
    }

    fn view<'a>(&'a self, state: &'a State, _: SideId) -> Survey<'a> {
        self.survey(state)
    }

    fn prompt(survey: Survey) -> Prompt {
        offers::prompt(survey)
    }

    fn secrets(_: Survey) -> Vec<Token> {
        Vec::new()
    }

    fn interpret(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
        offers::interpret(survey, answer)
    }

    fn preview(survey: Survey, answer: &Answer, action: &Action) -> Preview {
        offers::preview(survey, answer, action)
    }

    fn tell(&self, note: &Note, scene: &Scene) -> Event {
        story::tell(self, note, scene)
    }

    fn call(&self, roll: &turn::Throw, now: Throwing) -> Call {
        umpire::call(self, roll, now)
    }

    fn decide(survey: Survey, tactics: Tactics, whim: &mut Whim) -> Action {
        match tactics {
            Tactics::Random => tactics::random::decide(survey, whim),
            Tactics::Reasoned(temper) => tactics::sergeant::decide(survey, temper, whim),
        }
    }

    fn reason(survey: Survey, action: &Action) -> Reason {
        tactics::hint::reason(survey, action)
    }

    fn turns_begun(state: &State) -> u32 {
        state.roster.turn
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        state.roster.strengths().into()
    }

    fn imagine(survey: Survey, _: Tactics, _: &mut Whim) -> State {
        State { roster: survey.roster.clone(), table: survey.table.clone(), finished: Sides::NONE }
    }
}
