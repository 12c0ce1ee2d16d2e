//! The computer as a commander of real toys. It knows the roster and no positions, so it has someone
//! look at the table for it, and gives orders that a child with a ruler can carry out.
//!
//! People look for it in `umpire`. `Measuring` does the same on the screen's table, to see how well it plays.

mod command;
mod errand;
mod measuring;

use serde::{Deserialize, Serialize};

pub use self::command::{Command, Destination, Manner};
pub use self::errand::Errand;
pub use self::measuring::Measuring;
use super::{MayWait, Rulebook, lot};
use crate::army::Roster;
use crate::scenario::Character;
use crate::table::{Length, SideId, UnitId};

pub struct Commander<'a, R: Rulebook> {
    pub rules: &'a R,
    pub roster: &'a Roster<R::Marks>,
    pub side: SideId,
    pub character: Character,
    pub lots: u64,
    pub eyes: &'a dyn Eyes,
}

/// Whoever can see the table.
pub trait Eyes {
    /// Whether a unit finds any of some enemies.
    fn any(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<bool>;
    /// The nearest of them that it finds.
    fn nearest(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<Option<UnitId>>;
    /// This and the next are known from how its last move ended, so they cost no question.
    fn is_in_cover(&self, unit: UnitId) -> bool;
    fn is_at(&self, unit: UnitId, place: Destination) -> bool;
}

/// A way of finding enemies. Most have a range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    /// Seen or not.
    Near(Length),
    InSight(Option<Length>),
    /// Now, or at any point of this turn's move.
    Passing(Option<Length>),
    /// In sight from somewhere that is this far from where it stands.
    RoundTheCorner(Length),
    /// In front of it, with nothing in the way.
    Ahead(Length),
    /// No nearer than the first, and no further than the second.
    Between(Length, Length),
}

impl<R: Rulebook> Commander<'_, R> {
    pub fn enemies(&self, test: impl Fn(UnitId) -> bool) -> Vec<UnitId> {
        self.roster.units_against(self.side).filter(|&it| test(it)).collect()
    }

    pub fn any(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<bool> {
        if among.is_empty() { Ok(false) } else { self.eyes.any(unit, look, among) }
    }

    pub fn nearest(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<Option<UnitId>> {
        if among.is_empty() { Ok(None) } else { self.eyes.nearest(unit, look, among) }
    }

    /// For a bold commander, a careful one and a sly one.
    pub fn by_character<T: Copy>(&self, choices: [T; 3]) -> T {
        choices[self.character as usize]
    }

    /// From 0 to 1, and new each turn. His units share it, so that they act together, unless he is sly.
    pub fn mood(&self, unit: UnitId) -> f64 {
        let own = self.by_character([0, 0, unit.index() + 1]);
        lot(self.lots, (self.roster.turn as usize) << 16 | own << 4 | self.side.index())
    }

    /// Whether he has a unit wait this turn, given the chance that he would at first. He soon tires of it.
    pub fn waits(&self, unit: UnitId, chances: [f64; 3]) -> bool {
        const PATIENCE: f64 = 20.0;
        let turn = f64::from(self.roster.turn - self.rules.mission.plot.turns_gone);
        self.mood(unit) < self.by_character(chances) * (1.0 - turn / PATIENCE).max(0.3)
    }

    /// Whom of some enemies a unit makes for, when it has no errand.
    pub fn quarry(&self, errand: Errand, among: &[UnitId]) -> Destination {
        let lives = |&unit: &UnitId| self.roster.lives_of(self.roster.men_of(unit));
        let weakest = among.iter().copied().min_by_key(lives);
        let is_picky = among.len() < self.enemies(|_| true).len()
            || self.character == Character::Sly
                && among.iter().any(|it| Some(lives(it)) > weakest.as_ref().map(lives));
        match (errand, weakest) {
            (Errand::Hunt(unit), _) => Destination::Enemy(unit),
            (_, Some(unit)) if is_picky => Destination::Enemy(unit),
            _ => Destination::NearestEnemy,
        }
    }
}
