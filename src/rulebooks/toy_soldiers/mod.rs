//! Wargames with Toy Soldiers: modern squads, secret orders and a d6 a man.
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
mod pairing;
mod prepare;
mod reference;
mod refusals;
mod story;
mod tabletop;
mod tactics;
mod turn;
mod umpire;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::action::Action;
use self::options::Options;
use self::tabletop::landscape::Landscape;
use self::tabletop::{OnTable, Survey, Tabletop};
use self::turn::{Note, Order, Orders, Roster, Terms, Turn};
use crate::chance::Whim;
use crate::game::umpire::{Call, Throwing};
use crate::game::{
    Answer, Event, Field, Handout, MayWait, Outcome, Preview, Prompt, Question, Reason, Refusal,
    Rulebook, Scene, Stage, Strength, Tactics, Token,
};
use crate::scenario::{Choice, Fault, Kit, Layout, Sheet, Sight};
use crate::table::{Placement, Point, Posts, SideId, Sides, UnitId};

pub struct ToySoldiers {
    layout: Layout,
    terms: Terms,
    land: Landscape,
    hit_chance: odds::HitChance,
    /// The roster before the first turn.
    muster: Roster,
    /// The squads that the scenario places.
    line_up: Vec<(UnitId, Posts)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The only secret.
    sealed: [Orders; 2],
    /// The sides that have asked to have the rest of this phase played for them.
    finished: Sides,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    survey: Survey<'a>,
    side: SideId,
    orders: &'a Orders,
}

impl View<'_> {
    /// The order of one of this side's own squads.
    fn order(self, squad: UnitId) -> Order {
        turn::order_of(self.orders, squad)
    }
}

impl ToySoldiers {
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

    fn empty_table(&self) -> Tabletop {
        Tabletop::new(self.muster.men.len(), self.muster.squads.len())
    }
}

impl Rulebook for ToySoldiers {
    const ID: &str = "toy-soldiers";
    const TITLE: &str = "Wargames with Toy Soldiers";
    const PAGE: &str = include_str!("../../../docs/rules/toy-soldiers.md");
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
        Choice::all::<combat::Kind>()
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
            table: self.empty_table(),
            sealed: Default::default(),
            finished: Sides::NONE,
        };
        tabletop::deploy::open(&mut self.turn(&mut state, stage))?;
        Ok(state)
    }

    fn check(view: View, action: &Action) -> Result<(), Refusal> {
        action::check(view, action).map_err(|objection| refusals::word(view, action, objection))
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
        self.turn(state, stage).concede(side);
        Ok(())
    }

    fn waiting(state: &State) -> Sides {
        state.roster.waiting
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

    fn view<'a>(&'a self, state: &'a State, side: SideId) -> View<'a> {
        let survey = Survey { rules: self, roster: &state.roster, table: &state.table };
        View { survey, side, orders: &state.sealed[side.index()] }
    }

    fn prompt(view: View) -> Prompt {
        offers::prompt(view)
    }

    fn secrets(view: View) -> Vec<Token> {
        let face_down =
            view.orders.iter().filter(|&&(squad, _)| view.survey.roster.now(squad).order.is_none());
        face_down.map(|&(squad, order)| story::order_token(squad, Some(order))).collect()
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
        match tactics {
            Tactics::Random => tactics::random::decide(view, whim),
            Tactics::Reasoned(temper) => tactics::sergeant::decide(view, temper, whim),
        }
    }

    fn reason(view: View, action: &Action) -> Reason {
        tactics::hint::reason(view, action)
    }

    fn turns_begun(state: &State) -> u32 {
        state.roster.turn
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        state.roster.strengths().into()
    }

    fn imagine(view: View, tactics: Tactics, whim: &mut Whim) -> State {
        let (roster, enemy) = (view.survey.roster, view.side.opponent());
        let mut sealed: [Orders; 2] = Default::default();
        sealed[view.side.index()].clone_from(view.orders);
        let guess = |(squad, guess)| (squad, roster.now(squad).order.unwrap_or(guess));
        let guesses = match tactics {
            Tactics::Random => tactics::random::orders(roster, enemy, whim),
            Tactics::Reasoned(temper) => {
                tactics::sergeant::orders(view.survey, enemy, temper, whim)
            }
        };
        sealed[enemy.index()] = guesses.into_iter().map(guess).collect();
        State {
            roster: roster.clone(),
            table: view.survey.table.clone(),
            sealed,
            finished: Sides::NONE,
        }
    }
}
