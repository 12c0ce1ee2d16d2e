//! How much of a side is left.

use crate::table::SideId;

/// One side's count of figures.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// The first side of its team.
    pub team: SideId,
    pub left: usize,
    pub began: usize,
}
