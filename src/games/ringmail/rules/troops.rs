//! What the rules read of a figure, and what a scenario says about each one. The figures themselves are in `troops.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::combat::{Effect, Match};
use super::options::Options;
use super::turn::{Missile, Power};
use crate::army::{self, Stat, Troop};
use crate::scenario::counted;
use crate::table::{Length, SideId, UnitId};

pub const INCH: Length = Length::micrometres(25_400);

/// RM-13
pub const BALL_RADIUS: Length = Length::micrometres(6_350);
/// TOY-3
pub const MISSILES_PIERCE: u8 = 2;

pub type Kind = army::Kind<Stats>;
pub type ByKind<T> = army::ByKind<Stats, T>;

/// A house rule may change the numbers and the tables, so the rules take those from `Options`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    #[serde(rename = "build")]
    frame: Frame,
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
    missiles: Vec<Missile>,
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

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    #[strum(message = "Fights only hand to hand")]
    HandToHand,
    #[strum(message = "A bow")]
    Bow,
    /// RM-21's fireball, as often as he likes.
    #[strum(message = "Throws fire")]
    Fire,
    #[strum(message = "Throws stones")]
    Stones,
}

impl army::Stats for Stats {
    type Weapon = Weapon;

    fn weapon(&self) -> Weapon {
        match self.frame {
            Frame::Engine => Weapon::Stones,
            _ if self.shoots => Weapon::Bow,
            _ => Weapon::HandToHand,
        }
    }

    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }
}

impl Kind {
    /// RM-14: an engine is taken, and not fought.
    pub fn is_troop(self) -> bool {
        self.frame != Frame::Engine
    }

    pub fn is_fantasy(self) -> bool {
        self.is_fantasy
    }

    pub fn is_foot(self) -> bool {
        self.frame == Frame::Foot
    }

    pub fn shoots(self) -> bool {
        self.weapon == Weapon::Bow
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
        self.slays.as_ref().is_some_and(|prey| prey.kind == other.book().kind)
    }

    pub fn build(self) -> Build {
        let passage = match (self.flies(), self.crushes()) {
            (true, _) => Passage::Flies,
            (_, true) => Passage::Crushes,
            _ => Passage::Walks,
        };
        Build { radius: self.radius(), is_foot: self.is_foot(), passage }
    }

    pub fn radius(self) -> Length {
        self.radius_or(self.frame.radius())
    }

    /// RM-4
    pub fn allowance(self, options: &Options) -> Length {
        self.profile.length(Stat::Move).unwrap_or(options.moves[self])
    }

    /// RM-4
    pub fn cost(self, options: &Options) -> u8 {
        self.profile.count(Stat::Cost).unwrap_or(options.points[self])
    }

    /// RM-9 and TOY-3, front to front.
    pub fn against(self, other: Self, options: &Options) -> Match {
        match (self.beats(&other), other.beats(&self)) {
            (true, _) => Match::Wins,
            (_, true) => Match::Loses,
            _ => options.melee[self][other],
        }
    }

    /// TOY-11
    pub fn strength(self) -> i8 {
        self.profile.count(Stat::Melee).map_or(1, u8::cast_signed)
    }

    /// RM-11 and RM-18
    pub fn bow_range(self, options: &Options) -> Length {
        self.profile.length(Stat::Range).filter(|_| self.shoots()).unwrap_or(options.bow_range)
    }

    /// The missile that he never runs out of.
    pub fn plenty(self) -> Option<Missile> {
        match self.weapon {
            Weapon::Stones => Some(Missile::Stone),
            Weapon::Fire => Some(Missile::Fireball),
            Weapon::Bow | Weapon::HandToHand => None,
        }
    }

    /// RM-13 and RM-21
    pub fn missiles(self) -> impl Iterator<Item = Missile> {
        let others =
            self.stats().missiles.iter().copied().filter(move |&it| Some(it) != self.plenty());
        self.plenty().into_iter().chain(others)
    }

    /// RM-13 and RM-21: the shortest throw, and the longest.
    pub fn throws(self, options: &Options, missile: Missile) -> (Length, Length) {
        let own = self.profile.length(Stat::Range).filter(|_| self.plenty() == Some(missile));
        match missile {
            Missile::Stone => (options.engine_least_range, own.unwrap_or(options.engine_range)),
            Missile::Fireball | Missile::Lightning => {
                (Length::ZERO, own.unwrap_or(options.spell_range))
            }
        }
    }

    /// RM-13 and TOY-4: how far from its track his missile fells a figure.
    pub fn ball_radius(self) -> Length {
        self.blast().map_or(BALL_RADIUS, |width| width.scaled(0.5))
    }

    /// TOY-5
    pub fn lobs(self) -> bool {
        self.profile.is_on(Stat::Lobs)
    }

    /// TOY-3: whether a stone or a spell of his can hurt a figure.
    pub fn can_smash(self, target: Self) -> bool {
        let own = self.profile.count(Stat::Pierces).filter(|_| self.plenty().is_some());
        target.armour() <= own.unwrap_or(MISSILES_PIERCE) || self.beats(&target)
    }

    pub fn nouns(self, options: &Options) -> [&str; 2] {
        options.troops[self].nouns.each_ref().map(String::as_str)
    }

    /// "3 archers"
    pub fn counted(self, options: &Options, count: usize) -> String {
        let [one, many] = self.nouns(options);
        counted(count, one, many)
    }
}

/// The book's sizes of base.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Frame {
    Foot,
    Horse,
    Monster,
    Engine,
}

impl Frame {
    const fn radius(self) -> Length {
        Length::micrometres(match self {
            Self::Foot => 12_700,
            Self::Horse => 19_050,
            Self::Monster => 25_400,
            Self::Engine => 38_100,
        })
    }
}

/// All that decides where a figure can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub radius: Length,
    pub is_foot: bool,
    pub passage: Passage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passage {
    Walks,
    /// TOY-9
    Crushes,
    /// TOY-10
    Flies,
}

impl Build {
    pub const FOOT: Self =
        Self { radius: Frame::Foot.radius(), is_foot: true, passage: Passage::Walks };
    pub const ENGINE: Self = Self { radius: Frame::Engine.radius(), is_foot: false, ..Self::FOOT };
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
