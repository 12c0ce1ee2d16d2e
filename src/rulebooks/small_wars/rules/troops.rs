//! The arms, the figures in them, and the forms that a unit can take.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::options::Options;
use crate::table::{Heading, Length, Pose};

/// SW-1: what a scenario lists. The first five are arms.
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
    #[strum(message = "Infantry")]
    Infantry,
    #[strum(message = "Cavalry")]
    Cavalry,
    #[strum(message = "Gun crew")]
    Artillery,
    #[strum(message = "Staff")]
    Staff,
    #[strum(message = "Wagon")]
    Wagon,
    #[strum(message = "Drummer")]
    Drummer,
    #[strum(message = "Standard bearer")]
    StandardBearer,
}

impl Kind {
    /// SW-9: staff and wagons neither fight nor count.
    pub fn fights(self) -> bool {
        matches!(self, Self::Infantry | Self::Cavalry | Self::Artillery)
    }

    /// SW-17
    pub fn charges(self) -> bool {
        matches!(self, Self::Infantry | Self::Cavalry)
    }

    /// The forms that a unit of this arm can take. It starts in the first (SW-7).
    pub fn forms(self) -> &'static [Form] {
        match self {
            Self::Infantry => &[Form::Line, Form::Column],
            Self::Cavalry => &[Form::Line, Form::Column, Form::Dismounted],
            Self::Artillery => &[Form::Limbered, Form::Unlimbered],
            _ => &[Form::Column],
        }
    }

    /// SW-4, SW-5, SW-7 and SW-8: how far it may go in a turn that it begins in one form and ends in another.
    pub fn allowance(self, options: &Options, from: Form, to: Form) -> Length {
        let less = |whole: Length, cost: Length| (whole - cost).max(Length::ZERO);
        match (self, from, to) {
            (Self::Infantry, Form::Line, Form::Line) => options.line_move,
            (Self::Infantry, Form::Column, Form::Column) => options.column_move,
            (Self::Infantry, ..) => options.line_move.min(options.column_move),
            (Self::Cavalry, Form::Dismounted, Form::Dismounted) => options.dismounted_move,
            (Self::Cavalry, Form::Dismounted, _) | (Self::Cavalry, _, Form::Dismounted) => {
                less(options.cavalry_move, options.mounting)
            }
            (Self::Cavalry, ..) => options.cavalry_move,
            (Self::Artillery, Form::Limbered, Form::Limbered) => options.artillery_move,
            (Self::Artillery, Form::Unlimbered, Form::Unlimbered) => Length::ZERO,
            (Self::Artillery, ..) => less(options.artillery_move, options.limbering),
            (Self::Staff, ..) => options.staff_move,
            _ => options.wagon_move,
        }
    }

    /// SW-6 and SW-8
    pub fn is_foot(self, form: Form) -> bool {
        self == Self::Infantry || form == Form::Dismounted
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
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
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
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
    /// SW-1: what a battery has besides its crew.
    pub const BATTERY: [Self; 3] = [Self::Gun, Self::Limber, Self::MountedOfficer];

    /// A battalion's or regiment's first figure is its officer.
    pub fn of(kind: Kind, is_first: bool) -> Self {
        match kind {
            Kind::Infantry if is_first => Self::FootOfficer,
            Kind::Infantry => Self::Infantryman,
            Kind::Cavalry if is_first => Self::MountedOfficer,
            Kind::Cavalry => Self::Trooper,
            Kind::Artillery => Self::GunCrew,
            Kind::Staff => Self::Staff,
            Kind::Wagon => Self::Wagon,
            Kind::Drummer => Self::Drummer,
            Kind::StandardBearer => Self::StandardBearer,
        }
    }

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
