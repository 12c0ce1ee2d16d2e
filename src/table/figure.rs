//! The names by which sides, units, figures and terrain are known for a whole battle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
        )]
        pub struct $name(pub $number);

        impl $name {
            pub fn at(index: usize) -> Self {
                Self(index as $number)
            }

            pub fn index(self) -> usize {
                self.0.into()
            }
        }
    };
}

id! {
    /// A side's place in the scenario's list of sides.
    SideId(u8)
}

id! {
    /// A unit's place in the list of every side's units.
    UnitId(u16)
}

id! {
    /// A figure's place in the list of every unit's figures.
    FigureId(u16)
}

id! {
    /// A piece's place in the scenario's list of terrain.
    PieceId(u16)
}

id! {
    /// An area's place in the mission's list of areas.
    AreaId(u8)
}

impl SideId {
    /// In a campaign, or any battle of two sides.
    pub const BOTH: [Self; 2] = [Self(0), Self(1)];

    /// In a campaign, or any battle of two sides.
    pub fn opponent(self) -> Self {
        Self(1 - self.0)
    }
}

/// A set of the sides, of which there are at most sixteen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides(u16);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const MOST: usize = 16;

    pub fn only(side: SideId) -> Self {
        Self::NONE.with(side)
    }

    pub fn with(self, side: SideId) -> Self {
        Self(self.0 | Self::bit(side))
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn has(self, side: SideId) -> bool {
        self.0 & Self::bit(side) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_several(self) -> bool {
        self.0.count_ones() > 1
    }

    pub fn iter(self) -> impl Iterator<Item = SideId> {
        (0..Self::MOST).map(SideId::at).filter(move |&side| self.has(side))
    }

    pub fn first(self) -> Option<SideId> {
        (!self.is_empty()).then(|| SideId(self.0.trailing_zeros() as u8))
    }

    fn bit(side: SideId) -> u16 {
        1_u16.checked_shl(side.0.into()).unwrap_or(0)
    }
}

impl FromIterator<SideId> for Sides {
    fn from_iter<I: IntoIterator<Item = SideId>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, Self::with)
    }
}
