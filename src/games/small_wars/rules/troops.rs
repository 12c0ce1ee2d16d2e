//! What the rules read of an arm, the forms that a unit can take, and its toys. The arms themselves are in `troops.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::options::{Moves, Options};
use crate::army::{self, Troop};
use crate::table::{Heading, Length, Pose};

pub type Kind = army::Kind<Stats>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// SW-9: with none, it neither fights nor counts.
    pub weapon: Option<Arms>,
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
pub enum Arms {
    /// For men on foot.
    Muskets,
    /// For riders, who fight only by contact (SW-17).
    Sabres,
    Gun,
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
    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }
}

impl Stats {
    pub fn fights(&self) -> bool {
        self.weapon.is_some()
    }

    /// SW-17
    pub fn charges(&self) -> bool {
        self.has_muskets() || self.rides()
    }

    pub fn has_muskets(&self) -> bool {
        self.weapon == Some(Arms::Muskets)
    }

    pub fn rides(&self) -> bool {
        self.weapon == Some(Arms::Sabres)
    }

    pub fn has_gun(&self) -> bool {
        self.weapon == Some(Arms::Gun)
    }

    /// SW-6 and SW-8
    pub fn is_foot(&self, form: Form) -> bool {
        self.has_muskets() || form == Form::Dismounted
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
        match halt {
            Some(_) => (moves[self.forms[0] as usize] - halting).max(Length::ZERO),
            None => moves[from as usize].min(moves[to as usize]),
        }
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
