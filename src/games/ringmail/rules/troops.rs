//! What the rules read of a figure, and what a scenario says about each one. The figures themselves are in `troops.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::combat::{Effect, Match};
use super::turn::{Missile, Power};
use crate::army::{self, Troop};
use crate::scenario::counted;
use crate::table::{Length, SideId, UnitId};

pub const INCH: Length = Length::micrometres(25_400);

pub type Kind = army::Kind<Stats>;
pub type ByKind<T> = army::ByKind<Stats, T>;

/// A house rule may change the numbers and the tables, so the rules take those from `Options`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// One of them, and several.
    nouns: [String; 2],
    build: Build,
    #[serde(rename = "move")]
    pub(super) inches: f64,
    pub(super) points: u8,
    pub(super) returns: u8,
    #[serde(default)]
    pub(super) melee: BTreeMap<String, Match>,
    pub(super) when_shot: [Effect; 2],
    pub(super) slays: Option<Prey>,
    /// RM-3: how many ninths of an army's ordinary troops they should be.
    #[serde(default)]
    pub share: usize,
    /// RM-11
    #[serde(default)]
    shoots: bool,
    /// RM-13 and RM-21
    #[serde(default)]
    pub missiles: Vec<Missile>,
    /// RM-21 and RM-23: what he can do once a battle.
    #[serde(default)]
    pub powers: Vec<Power>,
    /// RM-20
    #[serde(default)]
    is_fantasy: bool,
    /// RM-22: light frightens him, and darkness does not.
    #[serde(default)]
    is_fell: bool,
    /// RM-22: neither does.
    #[serde(default)]
    is_fearless: bool,
}

/// RM-10 and RM-11: a kind that he beats outright on its flank, and has shots of his own at.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prey {
    pub kind: String,
    pub by_bow: [Effect; 2],
}

impl army::Stats for Stats {
    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }
}

impl Kind {
    /// RM-14: an engine is taken, and not fought.
    pub fn is_troop(self) -> bool {
        self.build != Build::Engine
    }

    pub fn is_fantasy(self) -> bool {
        self.is_fantasy
    }

    pub fn is_foot(self) -> bool {
        self.build == Build::Foot
    }

    pub fn shoots(self) -> bool {
        self.shoots
    }

    pub fn casts(self) -> bool {
        !self.powers.is_empty()
    }

    /// RM-23
    pub fn does_deeds(self) -> bool {
        self.powers.contains(&Power::Deed)
    }

    /// RM-11: by the book, a shot at his front removes him.
    pub fn is_easy_mark(self) -> bool {
        self.when_shot[0] == Effect::Removed
    }

    pub fn slays(self, other: Self) -> bool {
        self.slays.as_ref().is_some_and(|prey| prey.kind == other.word())
    }

    pub fn build(self) -> Build {
        self.build
    }

    pub fn radius(self) -> Length {
        self.build.radius()
    }

    pub fn nouns(self) -> [&'static str; 2] {
        self.stats().nouns.each_ref().map(String::as_str)
    }

    /// "3 archers"
    pub fn counted(self, count: usize) -> String {
        let [one, many] = self.nouns();
        counted(count, one, many)
    }
}

/// The sizes of base.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
        let is_creature = self.kind.is_fell || self.is_undead() || self.tags.contains(&Tag::Fell);
        !self.kind.is_fearless && is_creature == (caster == Alignment::Good)
    }
}
