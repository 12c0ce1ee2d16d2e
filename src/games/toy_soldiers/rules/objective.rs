//! The book's three objectives, as goals (TS-27 to TS-29).

use strum::{IntoStaticStr, VariantArray};

use super::options::Options;
use super::tabletop::RADIUS;
use super::turn::Roster;
use crate::mission::{Area, Landmark, Mission, Thing};
use crate::scenario::Layout;
use crate::table::{CONTACT, Edge, Length, PropId, Shape, SideId, Size};

pub const CONE: PropId = PropId(0);

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    LastMan,
    Flag,
    Cone,
    Goals,
}

impl Objective {
    /// A cone or a flag stands on a base like a figure's.
    pub fn mission(self, layout: &Layout, options: &Options, muster: &Roster) -> Mission {
        let under = |rule| layout.mission.under(rule);
        match self {
            Self::Goals => layout.mission.clone(),
            Self::LastMan => under("TS-27"),
            Self::Flag => muster.sides().fold(under("TS-28"), |mission, side| {
                let flag = Thing::flag(flag_of(side), side, layout.sides[side.index()].flag);
                let distances = [CONTACT, options.flag_guard].map(|gap| gap + RADIUS);
                mission.hold(flag, muster.enemy_sides(side), distances)
            }),
            Self::Cone => under("TS-29").fetch(
                [Thing::lying_at(CONE, "cone", layout.objective_point())],
                layout
                    .sides
                    .iter()
                    .map(|side| Area::touching(Landmark::Edge(side.edge), Length::ZERO)),
            ),
        }
    }
}

pub fn flag_of(side: SideId) -> PropId {
    PropId(side.0 + 1)
}

/// TS-28: a flag goes on its owner's side of the table.
pub fn own_half(size: Size, back_edge: Edge) -> Shape {
    back_edge.strip(size, 0.5)
}
