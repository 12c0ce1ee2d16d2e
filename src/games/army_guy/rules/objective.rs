//! The book's two objectives, as goals (AG-4).

use strum::{IntoStaticStr, VariantArray};

use super::tabletop::RADIUS;
use crate::mission::{Area, Landmark, Mission, Thing};
use crate::scenario::Layout;
use crate::table::{PropId, SideId};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    LastMan,
    Flag,
    Goals,
}

impl Objective {
    /// A flag stands on a base like a figure's. It goes down once its side has a place.
    pub fn mission(self, layout: &Layout) -> Mission {
        let (mission, sides) =
            (layout.mission.under("AG-4").in_rounds(), (0..layout.sides.len()).map(SideId::at));
        let flag =
            |side| Thing { home: Some(home_of(side)), ..Thing::flag(flag_of(side), side, None) };
        let home = |side| Area::touching(Landmark::Prop(home_of(side)), RADIUS);
        match self {
            Self::Goals => layout.mission.clone().in_rounds(),
            Self::LastMan => mission,
            Self::Flag => mission.fetch(sides.clone().map(flag), sides.map(home)),
        }
    }
}

pub fn flag_of(side: SideId) -> PropId {
    PropId(side.0 * 2)
}

/// The place where a side's flag began.
pub fn home_of(side: SideId) -> PropId {
    PropId(side.0 * 2 + 1)
}

pub fn owner_of(flag: PropId) -> SideId {
    SideId(flag.0 / 2)
}
