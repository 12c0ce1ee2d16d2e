//! The book's objectives, as goals (RM-16 to RM-18).

use strum::{IntoStaticStr, VariantArray};

use super::tabletop::CAMP_RADIUS;
use crate::mission::{Area, Landmark, Mission, Thing};
use crate::scenario::Layout;
use crate::table::{Point, PropId, SideId};

pub const TREASURE: PropId = PropId(2);

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    Rout,
    Capture,
    Siege,
    Goals,
}

impl Objective {
    /// RM-17: at the turn limit it is a draw, unless someone is besieged.
    pub fn mission(self, layout: &Layout, camps: &[Point], defender: Option<SideId>) -> Mission {
        let under = |rule| layout.mission.under(rule).drawn_at_limit();
        match (self, defender) {
            (Self::Goals, _) => layout.mission.clone(),
            (Self::Capture, _) => under("RM-17").fetch(
                [Thing::lying_at(TREASURE, "treasure", layout.objective_point())],
                camps.iter().map(|&camp| Area::touching(Landmark::Point(camp), CAMP_RADIUS)),
            ),
            (_, Some(defender)) => under("RM-19").hold_out(defender),
            (_, None) => under("RM-16"),
        }
    }
}
