//! The kinds of figure, and what a scenario says about each one.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::scenario::counted;
use crate::table::{Length, SideId, UnitId};

pub const INCH: Length = Length::micrometres(25_400);

/// The troops are in the order of RM-9's table.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[strum(message = "Archer")]
    Archer,
    #[strum(message = "Infantry")]
    Infantry,
    #[strum(message = "Cavalry")]
    Cavalry,
    #[strum(message = "Hero")]
    Hero,
    #[strum(message = "Wizard")]
    Wizard,
    #[strum(message = "Knight")]
    Knight,
    #[strum(message = "Monster")]
    Monster,
    #[strum(message = "Engine")]
    Engine,
}

/// A value for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ByKind<T>(pub [T; 8]);

impl<T> std::ops::Index<Kind> for ByKind<T> {
    type Output = T;
    fn index(&self, kind: Kind) -> &T {
        &self.0[kind as usize]
    }
}

impl<T> std::ops::IndexMut<Kind> for ByKind<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self.0[kind as usize]
    }
}

impl FromIterator<Kind> for ByKind<usize> {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let mut counts = Self::default();
        kinds.into_iter().for_each(|kind| counts[kind] += 1);
        counts
    }
}

impl Kind {
    pub fn is_troop(self) -> bool {
        self != Self::Engine
    }

    /// RM-20
    pub fn is_fantasy(self) -> bool {
        matches!(self, Self::Hero | Self::Wizard | Self::Knight | Self::Monster)
    }

    pub fn is_foot(self) -> bool {
        self.build() == Build::Foot
    }

    /// RM-11
    pub fn shoots(self) -> bool {
        matches!(self, Self::Archer | Self::Hero | Self::Wizard)
    }

    /// RM-21 and RM-23
    pub fn casts(self) -> bool {
        matches!(self, Self::Wizard | Self::Knight)
    }

    pub fn build(self) -> Build {
        match self {
            Self::Archer | Self::Infantry | Self::Wizard => Build::Foot,
            Self::Cavalry | Self::Hero | Self::Knight => Build::Horse,
            Self::Monster => Build::Monster,
            Self::Engine => Build::Engine,
        }
    }

    pub fn radius(self) -> Length {
        self.build().radius()
    }

    /// One of them, and several.
    pub fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Archer => ["archer", "archers"],
            Self::Infantry => ["infantryman", "infantry"],
            Self::Cavalry => ["cavalryman", "cavalry"],
            Self::Hero => ["hero", "heroes"],
            Self::Wizard => ["wizard", "wizards"],
            Self::Knight => ["knight", "knights"],
            Self::Monster => ["monster", "monsters"],
            Self::Engine => ["engine", "engines"],
        }
    }

    /// "3 archers"
    pub fn counted(self, count: usize) -> String {
        let [one, many] = self.nouns();
        counted(count, one, many)
    }
}

/// The sizes of base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    Foot,
    Horse,
    Monster,
    Engine,
}

impl Build {
    pub fn radius(self) -> Length {
        Length::micrometres(match self {
            Self::Foot => 12_700,
            Self::Horse => 19_050,
            Self::Monster => 25_400,
            Self::Engine => 38_100,
        })
    }
}

/// RM-20. Size changes only the look.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tag {
    Fell,
    Undead,
    Large,
    Small,
}

/// RM-20
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Alignment {
    #[default]
    Good,
    Dark,
}

impl Alignment {
    /// RM-21
    pub fn spell(self) -> &'static str {
        if self == Self::Good { "light" } else { "darkness" }
    }
}

/// What never changes about a figure.
#[derive(Clone, Debug)]
pub struct Figure {
    pub kind: Kind,
    pub unit: UnitId,
    /// The side that brought it to the battle.
    pub side: SideId,
    pub tags: Vec<Tag>,
}

impl Figure {
    pub fn is_undead(&self) -> bool {
        self.tags.contains(&Tag::Undead)
    }

    /// RM-22: whether the spell of a caster of this alignment makes him check morale.
    pub fn dreads(&self, caster: Alignment) -> bool {
        let is_creature =
            self.kind == Kind::Monster || self.is_undead() || self.tags.contains(&Tag::Fell);
        let is_immune =
            matches!(self.kind, Kind::Hero | Kind::Wizard | Kind::Knight | Kind::Engine);
        !is_immune && is_creature == (caster == Alignment::Good)
    }
}
