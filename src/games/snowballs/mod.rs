//! Snowballs: the smallest whole rulebook, compiled only for tests.
//!
//! It shows that a new game needs this folder, its line in `BOOKS`, and nothing in the page.
//! docs/adding-a-game.md walks through it.

mod odds;
mod prepare;
mod story;
mod tabletop;
mod tests;
mod turn;
mod umpire;

use self::prepare::Options;
use self::tabletop::{Action, State, View};
use self::turn::{Note, Roll};
use crate::army::Strength;
use crate::chance::BotRng;
use crate::handout::Handout;
use crate::odds::Question;
use crate::rules::umpire::{Call, Throwing};
use crate::rules::{
    Answer, Event, MayWait, Preview, Prompt, Reason, Refusal, Rulebook, Scene, Status, StepContext,
    Style, Tactics, Words,
};
use crate::scenario::{Battlefield, BuilderMenu, Fault, Layout, OptionReader, Sight};
use crate::table::{FigureId, Placement, Point, SideId, Sides, UnitId};

pub const SCENARIOS: &[(&str, &str)] = &[("snowball-fight", include_str!("snowball-fight.toml"))];

pub struct Snowballs {
    layout: Layout,
    options: Options,
    /// By figure: its unit, and where it starts.
    children: Vec<(UnitId, Point)>,
}

impl Snowballs {
    fn side_of(&self, child: FigureId) -> SideId {
        self.layout.units[self.children[child.index()].0.index()].side
    }

    fn name(&self, child: FigureId) -> String {
        format!("{} {}", self.layout.sides[self.side_of(child).index()].name, child.0 + 1)
    }
}

impl Rulebook for Snowballs {
    const ID: &str = "snowballs";

    type Stats = prepare::Stats;
    type Options = Options;
    type State = State;
    type View<'a> = View<'a>;
    type Action = Action;
    type Objection = Refusal;
    type Note = Note;

    fn options(reader: &mut OptionReader) -> Options {
        Options::read(reader)
    }

    fn prepare(layout: Layout, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, options)
    }

    fn sight(&self, _: Point, _: Point) -> Sight {
        Sight::Clear
    }

    fn start(&self, context: &mut StepContext<Note>) -> MayWait<State> {
        self.set_out(context)
    }

    fn check(view: View, &action: &Action) -> Result<(), Refusal> {
        view.check(action)
    }

    fn play(
        &self,
        state: &mut State,
        _: SideId,
        &action: &Action,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        self.act(state, action, context)
    }

    fn concede(&self, state: &mut State, side: SideId, context: &mut StepContext<Note>) -> MayWait {
        state.roster.concede(side, context);
        Ok(())
    }

    fn status(state: &State) -> Status {
        let roster = &state.roster;
        Status {
            turn: roster.turn,
            waiting: roster.outcome.map_or(Sides::only(roster.active), |_| Sides::NONE),
            finished: Sides::NONE,
            first_mover: Some(roster.first),
            outcome: roster.outcome,
        }
    }

    fn placement(state: &State) -> &Placement {
        &state.placement
    }

    fn view<'a>(&'a self, state: &'a State, _: SideId) -> View<'a> {
        View { rules: self, state }
    }

    fn strengths(&self, state: &State) -> Vec<Strength> {
        self.count(&state.roster).into()
    }
}

impl Words for Snowballs {
    const TITLE: &str = "Snowballs";
    const PAGE: &str = include_str!("rules.md");
    const QUESTIONS: &[Question] = odds::QUESTIONS;

    fn builder_menu() -> BuilderMenu {
        prepare::builder_menu()
    }

    fn field(&self) -> Battlefield {
        story::field(self)
    }

    fn handout(&self, field: &Battlefield) -> Handout {
        story::handout(self, field)
    }

    fn prompt(view: View) -> Prompt {
        view.prompt()
    }

    fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
        view.interpret(answer)
    }

    fn preview(view: View, _: &Answer, &action: &Action) -> Preview {
        view.preview(action)
    }

    fn refusal(_: View, _: &Action, why: Refusal) -> Refusal {
        why
    }

    fn tell(&self, note: &Note, scene: &Scene) -> Event {
        story::tell(self, note, scene)
    }

    fn call(&self, roll: &Roll, now: Throwing) -> Call {
        umpire::call(self, roll, now)
    }
}

impl Tactics for Snowballs {
    fn decide(view: View, style: Style, rng: &mut BotRng) -> Action {
        view.decide(style, rng)
    }

    fn reason(_: View, action: &Action) -> Reason {
        match action {
            Action::Throw { .. } => Reason::new("SB-3", "Someone is in range, so throw."),
            _ => Reason::new("SB-2", "Nobody is in range yet, so get closer."),
        }
    }

    fn imagine(view: View, _: Style, _: &mut BotRng) -> State {
        view.state.clone()
    }
}
