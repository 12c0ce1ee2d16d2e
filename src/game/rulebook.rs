//! What a game must provide in order to be played, shown, stored and simulated.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::umpire::{Call, Throwing};
use super::{
    Answer, Event, Field, Handout, MayWait, Outcome, Preview, Prompt, Question, Reason, Refusal,
    Scene, Strength, Tactics, Token,
};
use crate::chance::{Chance, Whim};
use crate::scenario::{Choice, Fault, Kit, Layout, Sheet, Sight};
use crate::table::{Change, Placement, Point, SideId, Sides};

/// A game's rules, prepared for one scenario. The value never changes; a battle's `State` does.
pub trait Rulebook: Sized + Send + Sync + 'static {
    const ID: &str;
    const TITLE: &str;
    /// The rules in Markdown.
    const PAGE: &str;
    const QUESTIONS: &[Question];

    type Options;
    /// Everything about a battle, secrets included. It is stored, so its shape is a format.
    type State: Clone + Send + Sync + Serialize + DeserializeOwned;
    /// What one side knows. All that is shown to a side or decided for it comes from this.
    type View<'a>: Copy;
    /// Names pieces by id and carries whole paths. It is stored too.
    type Action: PartialEq + Send + Serialize + DeserializeOwned;
    /// Something that happened, as data.
    type Note: Notes;

    fn options(sheet: &mut Sheet) -> Self::Options;
    /// The kinds of figure that a unit may hold.
    fn kinds() -> Vec<Choice>;
    fn prepare(layout: Layout, options: Self::Options) -> Result<Self, Fault>;
    fn field(&self) -> Field;
    /// What is printed for a real table.
    fn handout(&self, field: &Field) -> Handout;
    /// What the table builder and random tables may use.
    fn kit() -> Kit;
    /// What the scenario's own terrain leaves to be seen.
    fn sight(&self, from: Point, to: Point) -> Sight;

    /// Sets the table, and plays on to the first prompt.
    fn start(&self, stage: &mut Stage<Self::Note>) -> MayWait<Self::State>;
    /// The only authority on what is legal.
    fn check(view: Self::View<'_>, action: &Self::Action) -> Result<(), Refusal>;
    /// Plays an action that has passed `check`, and on to the next prompt.
    fn play(
        &self,
        state: &mut Self::State,
        side: SideId,
        action: &Self::Action,
        stage: &mut Stage<Self::Note>,
    ) -> MayWait;
    /// ALL-8
    fn concede(
        &self,
        state: &mut Self::State,
        side: SideId,
        stage: &mut Stage<Self::Note>,
    ) -> MayWait;

    /// The sides that hold a prompt. There is one at least, until there is an outcome.
    fn waiting(state: &Self::State) -> Sides;
    fn outcome(state: &Self::State) -> Option<Outcome>;
    /// The side that moves first this turn, once that is settled. None if all move together.
    fn first_mover(state: &Self::State) -> Option<SideId>;
    fn placement(state: &Self::State) -> &Placement;
    fn view<'a>(&'a self, state: &'a Self::State, side: SideId) -> Self::View<'a>;

    fn prompt(view: Self::View<'_>) -> Prompt;
    /// The side's own face-down tokens, face up.
    fn secrets(view: Self::View<'_>) -> Vec<Token>;
    /// The action that a person means. It need not be legal.
    fn interpret(view: Self::View<'_>, answer: &Answer) -> Result<Self::Action, Refusal>;
    /// What the action would do, or if it is not legal, a drawing of why.
    fn preview(view: Self::View<'_>, answer: &Answer, action: &Self::Action) -> Preview;
    /// Puts a note into words. `scene` is the table just before it.
    fn tell(&self, note: &Self::Note, scene: &Scene) -> Event;
    /// Asks for one throw of a roll that is made with real dice or cards.
    fn call(&self, roll: &<Self::Note as Notes>::Roll, now: Throwing) -> Call;

    /// A legal action for the computer.
    fn decide(view: Self::View<'_>, tactics: Tactics, whim: &mut Whim) -> Self::Action;
    /// Why the sergeant has decided on this.
    fn reason(view: Self::View<'_>, action: &Self::Action) -> Reason;
    /// 0 during set-up.
    fn turns_begun(state: &Self::State) -> u32;
    /// By side.
    fn strengths(&self, state: &Self::State) -> Vec<Strength>;

    /// A state that agrees with all that the side knows. It guesses that the enemy uses these tactics.
    fn imagine(view: Self::View<'_>, enemy: Tactics, whim: &mut Whim) -> Self::State;
}

pub trait Notes {
    /// What some dice are about to be rolled for, as data.
    type Roll;
}

/// What the rules have to hand while they play one step.
pub struct Stage<'a, Note: Notes> {
    chance: &'a mut dyn Chance,
    /// Each note with the changes that followed it, or `None` if nobody is watching.
    pub(super) notes: Option<Vec<(Note, Vec<Change>)>>,
    pub(super) revealed: Sides,
    pub(super) roll: Option<Note::Roll>,
}

impl<'a, Note: Notes> Stage<'a, Note> {
    pub fn new(chance: &'a mut dyn Chance, watched: bool) -> Self {
        Self { chance, notes: watched.then(Vec::new), revealed: Sides::NONE, roll: None }
    }

    /// The dice for a roll. People who throw real ones are told what it is for.
    pub fn dice_for(&mut self, roll: impl FnOnce() -> Note::Roll) -> &mut dyn Chance {
        if self.notes.is_some() {
            self.roll = Some(roll());
            self.chance.begin_roll();
        }
        self.chance
    }

    /// Asked about a roll that can change nothing. Nobody should have to make one.
    pub fn skips_needless_rolls(&self) -> bool {
        !self.chance.has_every_roll()
    }

    /// Notes are being kept. If they are not, what only a note needs can go unmeasured.
    pub fn is_watched(&self) -> bool {
        self.notes.is_some()
    }

    pub fn note(&mut self, note: impl FnOnce() -> Note) {
        if let Some(notes) = &mut self.notes {
            notes.push((note(), Vec::new()));
        }
    }

    /// Changes the table, as part of whatever was last noted.
    pub fn change(&mut self, placement: &mut Placement, change: Change) {
        placement.apply(&change);
        if let Some((_, changes)) = self.notes.as_mut().and_then(|notes| notes.last_mut()) {
            changes.push(change);
        }
    }

    /// One of this side's secrets has come out, so others cannot freely undo the step.
    pub fn reveal(&mut self, side: SideId) {
        self.revealed = self.revealed.with(side);
    }
}
