//! The rules of a game: what may be done, and what comes of it. They call neither its words nor its tactics.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::MayWait;
use crate::army::{Stats, Strength};
use crate::chance::Chance;
use crate::mission::Outcome;
use crate::scenario::{Fault, Layout, OptionReader, Sight};
use crate::table::{Change, Placement, Point, SideId, Sides};

/// A game's rules, prepared for one scenario. The value never changes; a battle's `State` does.
pub trait Rulebook: Sized + Send + Sync + 'static {
    const ID: &str;

    /// What its rules read of a troop.
    type Stats: Stats;
    type Options;
    /// Everything about a battle, secrets included. It is stored, so its shape is a format.
    type State: Clone + Send + Sync + Serialize + DeserializeOwned;
    /// What one side knows. All that is shown to a side or decided for it comes from this.
    type View<'a>: Copy;
    /// Names pieces by id and carries whole paths. It is stored too.
    type Action: PartialEq + Send + Serialize + DeserializeOwned;
    /// Why an action is not allowed, as data.
    type Objection;
    /// Something that happened, as data.
    type Note: Notes;

    fn options(reader: &mut OptionReader) -> Self::Options;
    fn prepare(layout: Layout, options: Self::Options) -> Result<Self, Fault>;
    /// What the scenario's own terrain leaves to be seen.
    fn sight(&self, from: Point, to: Point) -> Sight;

    /// Sets the table, and plays on to the first prompt.
    fn start(&self, context: &mut StepContext<Self::Note>) -> MayWait<Self::State>;
    /// The only authority on what is legal.
    fn check(view: Self::View<'_>, action: &Self::Action) -> Result<(), Self::Objection>;
    /// Plays an action that has passed `check`, and on to the next prompt.
    fn play(
        &self,
        state: &mut Self::State,
        side: SideId,
        action: &Self::Action,
        context: &mut StepContext<Self::Note>,
    ) -> MayWait;
    /// ALL-8
    fn concede(
        &self,
        state: &mut Self::State,
        side: SideId,
        context: &mut StepContext<Self::Note>,
    ) -> MayWait;

    fn status(state: &Self::State) -> Status;
    fn placement(state: &Self::State) -> &Placement;
    /// By side.
    fn strengths(&self, state: &Self::State) -> Vec<Strength>;
    fn view<'a>(&'a self, state: &'a Self::State, side: SideId) -> Self::View<'a>;
}

/// How far a battle has got.
#[derive(Clone, Copy)]
pub struct Status {
    /// 0 during set-up.
    pub turn: u32,
    /// The sides that hold a prompt. There is one at least, until there is an outcome.
    pub waiting: Sides,
    /// The sides that have asked to have the rest of this phase played for them.
    pub finished: Sides,
    /// The side that moves first this turn, once that is settled. None if all move together.
    pub first_mover: Option<SideId>,
    pub outcome: Option<Outcome>,
}

pub trait Notes {
    /// What some dice are about to be rolled for, as data.
    type Roll;
}

/// What the rules have to hand while they play one step.
pub struct StepContext<'a, Note: Notes> {
    chance: &'a mut dyn Chance,
    /// Each note with the changes that followed it, or `None` if nobody is watching.
    pub(super) notes: Option<Vec<(Note, Vec<Change>)>>,
    pub(super) revealed: Sides,
    pub(super) roll: Option<Note::Roll>,
}

impl<'a, Note: Notes> StepContext<'a, Note> {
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
