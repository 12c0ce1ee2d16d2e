//! What the rules read of an arm, the forms that a unit can take, and its toys. The arms themselves are in `troops.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::combat::Target;
use super::options::{Moves, Options};
use crate::army::{self, Stat, Troop};
use crate::table::{Heading, Length, Pose};

pub type Kind = army::Kind<Stats>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// SW-9: with none, it neither fights nor counts.
    pub arm: Option<Arm>,
    /// It starts in the first (SW-7). A figure with none is only for show, and joins another's unit.
    #[serde(default)]
    pub forms: Vec<Form>,
    /// By form: the option that says how far it goes. In any other form it stays where it is.
    #[serde(default)]
    pub moves: BTreeMap<Form, String>,
    pub halt: Option<Halt>,
    /// SW-23: it is what an escort brings through.
    #[serde(default)]
    pub is_cargo: bool,
    pub toy: Toy,
    /// The toy for the first man of a unit, if he is unlike the rest.
    pub leader: Option<Toy>,
    /// SW-1: what a unit has besides its men.
    #[serde(default)]
    pub train: Vec<Toy>,
    /// What the computer reckons each man at, in muskets.
    #[serde(default)]
    pub worth: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    Foot,
    Horse,
    Guns,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Armament {
    #[strum(message = "Muskets")]
    Muskets,
    #[strum(message = "Fights only hand to hand")]
    HandToHand,
    #[strum(message = "A gun")]
    Gun,
    #[strum(message = "Does not fight")]
    Unarmed,
}

/// SW-4: a form that it costs part of the move to take or to leave.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Halt {
    pub form: Form,
    /// The option that says how much.
    pub costs: String,
}

impl army::Stats for Stats {
    type Weapon = Armament;

    fn weapon(&self) -> Armament {
        match self.arm {
            Some(Arm::Foot) => Armament::Muskets,
            Some(Arm::Guns) => Armament::Gun,
            Some(Arm::Horse) => Armament::HandToHand,
            None => Armament::Unarmed,
        }
    }

    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }
}

impl Stats {
    pub fn fights(&self) -> bool {
        self.arm.is_some()
    }

    /// SW-17
    pub fn charges(&self) -> bool {
        self.marches() || self.rides()
    }

    pub fn marches(&self) -> bool {
        self.arm == Some(Arm::Foot)
    }

    pub fn rides(&self) -> bool {
        self.arm == Some(Arm::Horse)
    }

    pub fn has_gun(&self) -> bool {
        self.arm == Some(Arm::Guns)
    }

    /// SW-8
    pub fn as_target(&self, form: Form) -> Target {
        match self.arm {
            Some(Arm::Guns) => Target::Artillery,
            _ if self.is_foot(form) => Target::Infantry,
            _ => Target::Cavalry,
        }
    }

    /// SW-6 and SW-8
    pub fn is_foot(&self, form: Form) -> bool {
        self.marches() || form == Form::Dismounted
    }
}

impl Kind {
    pub fn forms(self) -> &'static [Form] {
        &self.stats().forms
    }

    /// SW-4, SW-5, SW-7 and SW-8: how far it may go in a turn that it begins in one form and ends in another.
    pub fn allowance(self, options: &Options, from: Form, to: Form) -> Length {
        let Moves { by_form: moves, halting } = options.moves[self];
        let halt = self.halt.as_ref().filter(|halt| (halt.form == from) != (halt.form == to));
        let rate = match halt {
            Some(_) => (moves[self.forms[0] as usize] - halting).max(Length::ZERO),
            None => moves[from as usize].min(moves[to as usize]),
        };
        self.at_own_pace(options, rate)
    }

    /// SW-4: how far it may go, and still fire muskets.
    pub fn firing_move(self, options: &Options) -> Length {
        self.at_own_pace(options, options.firing_move)
    }

    /// The move of its original, in the form that it starts in.
    pub fn usual_move(self, options: &Options) -> Length {
        self.forms.first().map_or(Length::ZERO, |&form| options.moves[self].by_form[form as usize])
    }

    /// TOY-1: what one of its original's distances comes to. A form that cannot move never does.
    pub fn at_own_pace(self, options: &Options, rate: Length) -> Length {
        let is_changed = self.profile.length(Stat::Move).is_some() && rate > Length::ZERO;
        if is_changed { self.rate(rate, self.usual_move(options)) } else { rate }
    }

    pub fn has_muskets(self) -> bool {
        self.weapon == Armament::Muskets
    }

    /// SW-6 and TOY-10: buildings do not keep it out.
    pub fn goes_anywhere(self, form: Form) -> bool {
        self.is_foot(form) || self.flies()
    }

    /// TOY-9 and TOY-10
    pub fn is_never_slowed(self) -> bool {
        self.crushes() || self.flies()
    }

    /// TOY-1
    pub fn shots(self) -> u8 {
        self.profile.count(Stat::Dice).unwrap_or(1)
    }

    /// TOY-5
    pub fn lobs(self) -> bool {
        self.profile.is_on(Stat::Lobs)
    }

    /// TOY-3
    pub fn usually_pierces(self) -> u8 {
        if self.has_gun() { 2 } else { 0 }
    }

    pub fn can_shoot_through(self, target: Self) -> bool {
        self.pierces(&target, self.usually_pierces())
    }

    /// TOY-11: how many cards each of its men makes an enemy draw.
    pub fn blows_against(self, enemy: Self) -> usize {
        usize::from(self.profile.count(Stat::Melee).unwrap_or(1)) + usize::from(self.beats(&enemy))
    }

    /// Of the base of one of its toys. A battery's are the book's.
    pub fn radius(self, options: &Options, toy: Toy) -> Length {
        self.radius_or(toy.radius(options))
    }
}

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
pub enum Form {
    #[strum(message = "Line")]
    Line,
    #[strum(message = "Column")]
    Column,
    /// In line, on foot.
    #[strum(message = "Dismounted")]
    Dismounted,
    #[strum(message = "Limbered")]
    Limbered,
    #[strum(message = "Unlimbered")]
    Unlimbered,
}

impl Form {
    /// SW-13
    pub fn most_firers(self) -> usize {
        if self == Self::Column { 2 } else { usize::MAX }
    }

    pub fn pose(self) -> Pose {
        if self == Self::Dismounted { Pose::Dismounted } else { Pose::Standing }
    }
}

/// One toy. Its word names its picture.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Toy {
    #[strum(message = "Officer")]
    FootOfficer,
    #[strum(message = "Infantryman")]
    Infantryman,
    #[strum(message = "Officer")]
    MountedOfficer,
    #[strum(message = "Trooper")]
    Trooper,
    #[strum(message = "Gunner")]
    GunCrew,
    #[strum(message = "Gun")]
    Gun,
    #[strum(message = "Limber")]
    Limber,
    #[strum(message = "Staff officer")]
    Staff,
    #[strum(message = "Wagon")]
    Wagon,
    #[strum(message = "Drummer")]
    Drummer,
    #[strum(message = "Standard bearer")]
    StandardBearer,
}

impl Toy {
    /// The way that it points in a unit that faces so. A gun is towed by its trail.
    pub fn facing(self, form: Form, unit: Heading) -> Heading {
        if (self, form) == (Self::Gun, Form::Limbered) { unit.turned(180.0) } else { unit }
    }

    pub fn radius(self, options: &Options) -> Length {
        options.measure.length(match self {
            Self::Gun => 1.5,
            Self::Wagon => 1.0,
            Self::MountedOfficer | Self::Trooper | Self::Staff | Self::Limber => 0.75,
            _ => 0.5,
        })
    }
}
