//! What a game's scenarios are made from, described for those who build them.

use serde::Serialize;
use ts_rs::TS;

use super::surprise::Scenery;
use super::{Choice, Word};
use crate::army::{Kind, Stats, Troop};
use crate::table::Measure;

#[derive(Serialize, TS)]
pub struct BuilderMenu {
    /// The usual one comes first.
    pub objectives: Vec<ObjectiveChoice>,
    /// The book's own figures.
    pub toys: Vec<ToyChoice>,
    /// What a unit may be tagged with.
    pub tags: Vec<&'static str>,
    /// The usual one comes first.
    pub alignments: Vec<&'static str>,
    /// A name for each side that the game can have.
    pub side_names: Vec<&'static str>,
    /// Terrain may be left in the box, for the players to lay.
    pub has_box: bool,
    /// The picture of a side's camp, in a game that has them.
    pub camp: Option<&'static str>,
    pub measure: Measure,
    /// The usual width and depth, in that measure.
    pub table: [f64; 2],
    #[serde(skip)]
    pub scenery: &'static Scenery,
}

impl BuilderMenu {
    /// ALL-11: the names of eight sides, beginning with a game's usual two.
    pub fn eight_sides(usual: [&'static str; 2]) -> Vec<&'static str> {
        let colours = ["Green", "Tan", "Grey", "Blue", "Red", "Yellow", "Purple", "Orange"];
        usual.into_iter().chain(colours.into_iter().filter(|it| !usual.contains(it))).collect()
    }
}

#[derive(Serialize, TS)]
pub struct ObjectiveChoice {
    pub id: &'static str,
    pub label: &'static str,
    /// The picture of the thing that its `at` places, if it has one.
    pub marker: Option<&'static str>,
    pub has_flags: bool,
    pub has_defender: bool,
}

impl ObjectiveChoice {
    /// Every game has it.
    pub fn own_goals(objective: impl Word) -> Self {
        Self::of(objective, "Only the goals that you write")
    }

    pub fn of(objective: impl Word, label: &'static str) -> Self {
        Self { id: objective.word(), label, marker: None, has_flags: false, has_defender: false }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ToyChoice {
    pub kind: String,
    pub label: String,
    pub picture: String,
    /// How many a side has in the usual box of toys.
    pub usual: u16,
    /// How many a new unit of them has. 0 if they only join other units.
    pub unit: u16,
    #[serde(skip)]
    pub is_crewed: bool,
    /// The usual one comes first.
    pub formations: Vec<Choice>,
}

impl ToyChoice {
    pub fn of<S: Stats>(kind: Kind<S>) -> Self {
        let &Troop { ref kind, ref label, usual, new_unit: unit, crewed: is_crewed, .. } =
            kind.book();
        let (kind, label, picture) = (kind.clone(), label.clone(), kind.clone());
        Self { kind, label, picture, usual, unit, is_crewed, formations: Vec::new() }
    }

    pub fn all<S: Stats>() -> Vec<Self> {
        Kind::<S>::all().map(Self::of).collect()
    }
}

/// How well a man on foot in one place is seen by another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Clear,
    Cover,
    Hidden,
}
