//! The book's objectives, as goals, and the losses that break an army (SW-22 and SW-23).

use strum::{IntoStaticStr, VariantArray};

use super::options::Options;
use super::turn::Roster;
use crate::mission::{Mission, Thing};
use crate::scenario::Layout;
use crate::table::PropId;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    HalfLosses,
    Hold,
    Escort,
    Goals,
}

impl Objective {
    pub fn mission(self, layout: &Layout, options: &Options, muster: &Roster) -> Mission {
        let under = |rule| layout.mission.under(rule);
        match self {
            Self::Goals => layout.mission.clone(),
            Self::HalfLosses => under("SW-22"),
            Self::Hold => {
                let marker = Thing::lying_at(PropId(0), "objective", layout.objective_point());
                under("SW-23").hold(
                    marker,
                    muster.sides(),
                    [options.hold_within, options.hold_clear],
                )
            }
            Self::Escort => {
                let wagons: Vec<_> =
                    muster.all_units().filter(|&it| muster.unit(it).kind.is_cargo).collect();
                under("SW-23").escort(
                    muster,
                    &wagons,
                    layout.sides.iter().map(|side| side.edge.opposite()),
                )
            }
        }
    }
}

/// SW-22: the losses that beat a side which began with so many men. Exactly half is enough.
pub fn breaking_point(options: &Options, began: usize) -> usize {
    ((began as f64 * options.breaking_loss / 100.0).ceil() as usize).max(1)
}
