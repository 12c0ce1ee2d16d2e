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

use std::ops::Deref;

use rand::seq::IteratorRandom;

use self::prepare::{Options, RADIUS, Stats};
use self::tabletop::{Action, View};
use self::turn::{Marks, Note, Roll, Roster};
use crate::chance::BotRng;
use crate::handout::Handout;
use crate::odds::Question;
use crate::rules::umpire::{Call, Throwing};
use crate::rules::{
    Answer, Event, Mark, MayWait, OnTable, Preview, Prompt, Reason, Refusal, Rulebook, Scenario,
    Scene, Style, Survey, Tactics, Token, Tone, Turn, Words,
};
use crate::scenario::{Armies, Battlefield, BuilderMenu, Fault, Layout, OptionReader, Sight};
use crate::table::{FigureId, Length, Point, SideId};

pub const SCENARIOS: &[(&str, &str)] = &[
    ("snowball-fight", include_str!("snowball-fight.toml")),
    ("snowman", include_str!("snowman.toml")),
];

pub struct Snowballs {
    scenario: Scenario<Marks>,
    options: Options,
}

impl Deref for Snowballs {
    type Target = Scenario<Marks>;
    fn deref(&self) -> &Scenario<Marks> {
        &self.scenario
    }
}

impl Rulebook for Snowballs {
    const ID: &str = "snowballs";

    type Marks = Marks;
    type Table = ();
    /// SB-5: who has the hard snowball.
    type Orders = Option<FigureId>;
    type Options = Options;
    type Terms = Options;
    type Action = Action;
    type Objection = Refusal;
    type Note = Note;

    fn options(reader: &mut OptionReader) -> Options {
        Options::read(reader)
    }

    fn prepare(layout: Layout, armies: Armies<Stats>, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, armies, options)
    }

    fn terms(&self) -> &Options {
        &self.options
    }

    fn empty_table(&self) {}

    fn sight(&self, _: Point, _: Point) -> Sight {
        Sight::Clear
    }

    fn radius(&self, _: FigureId) -> Length {
        RADIUS
    }

    fn check(view: View, action: &Action) -> Result<(), Refusal> {
        view.check(action)
    }

    fn hands_over(roster: &Roster, action: &Action) -> bool {
        *action == Action::Finish && roster.turn == 0
    }

    fn play(turn: &mut Turn<Self, OnTable<Self>>, _: SideId, action: &Action) -> MayWait {
        tabletop::play(turn, action)
    }

    fn concede(turn: &mut Turn<Self, OnTable<Self>>, side: SideId) -> MayWait {
        tabletop::concede(turn, side)
    }

    fn first_mover(roster: &Roster) -> Option<SideId> {
        (roster.turn > 0).then_some(roster.first)
    }

    fn is_sound(Survey { roster, .. }: Survey<Self>) -> bool {
        roster.outcome.is_some()
            || roster.is_in(roster.active()) && roster.men_against(roster.active()).next().is_some()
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

    fn secrets(view: View) -> Vec<Token> {
        let token =
            |figure| Token { id: "packed".into(), mark: Mark::Ring { figure, tone: Tone::Good } };
        view.orders.map(token).into_iter().collect()
    }

    fn preview(view: View, _: &Answer, action: &Action) -> Preview {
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
            Action::Deploy(_) => Reason::new("ALL-9", "There is room for them all here."),
            _ => Reason::new("SB-2", "Nobody is in range yet, so get closer."),
        }
    }

    fn guess(survey: Survey<Self>, side: SideId, _: Style, rng: &mut BotRng) -> Option<FigureId> {
        survey.roster.men_on(side).map(Some).chain([None]).choose(rng).flatten()
    }
}
