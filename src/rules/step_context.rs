//! The dice that the rules roll in one step, and the notes that they leave.

use super::News;
use crate::chance::Chance;
use crate::mission::Occasion;
use crate::table::{Change, FigureId, Placement, SideId, Sides};

/// What can happen in one game. It includes what can happen in any.
pub trait Notes: From<News> {
    /// What some dice are about to be rolled for, as data.
    type Roll;
}

/// What some dice are about to be rolled for, in any game.
pub enum Purpose<Roll> {
    Own(Roll),
    /// TOY-6
    Heal {
        healer: FigureId,
        patient: FigureId,
    },
    /// GOAL-5, with the least roll that will do, unless that is a secret.
    Plot(Occasion, Option<u8>),
}

/// What the rules have to hand while they play one step.
pub struct StepContext<'a, Note: Notes> {
    chance: &'a mut dyn Chance,
    /// Each note with the changes that followed it, or `None` if nobody is watching.
    pub(super) notes: Option<Vec<(Note, Vec<Change>)>>,
    pub(super) revealed: Sides,
    pub(super) roll: Option<Purpose<Note::Roll>>,
}

impl<'a, Note: Notes> StepContext<'a, Note> {
    pub fn new(chance: &'a mut dyn Chance, watched: bool) -> Self {
        Self { chance, notes: watched.then(Vec::new), revealed: Sides::NONE, roll: None }
    }

    /// The dice for a roll. People who throw real ones are told what it is for.
    pub fn dice_for(&mut self, roll: impl FnOnce() -> Note::Roll) -> &mut dyn Chance {
        self.dice_to(|| Purpose::Own(roll()))
    }

    pub(super) fn dice_to(
        &mut self,
        purpose: impl FnOnce() -> Purpose<Note::Roll>,
    ) -> &mut dyn Chance {
        if self.notes.is_some() {
            self.roll = Some(purpose());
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

    pub fn announce(&mut self, news: News) {
        self.note(|| news.into());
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
