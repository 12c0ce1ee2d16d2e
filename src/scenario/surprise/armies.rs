//! Drawing an army up along its edge.

use super::{Plot, Scenery, inches};
use crate::scenario::UnitEntry;
use crate::table::Point;

/// How much of the table's width an army may fill.
const FRONT: f64 = 0.9;

/// A place for each unit, with the first in the middle and the last on the wings or behind.
pub fn draw_up(plot: Plot, scenery: &Scenery, units: &[UnitEntry]) -> Vec<Point> {
    let (width, depth) = (plot.size.width.real(), plot.size.depth.real());
    let frontage = inches(scenery.frontage).real();
    let rows = units.len().div_ceil(((width * FRONT / frontage) as usize).max(1)).max(1);
    let abreast = units.len().div_ceil(rows);
    let post = |index: usize| {
        let (row, nth) = (index / abreast, index % abreast);
        let count = abreast.min(units.len() - row * abreast);
        let spacing = (width * FRONT / count as f64).min(frontage * 1.5);
        let is_even = count.is_multiple_of(2);
        let out = if is_even { (nth / 2) as f64 + 0.5 } else { nth.div_ceil(2) as f64 };
        let across = if nth.is_multiple_of(2) { -out } else { out } * spacing;
        let back = (rows - row) as f64 / (rows + 1) as f64;
        plot.at(0.5 + across / width, back * plot.home().real() / depth)
    };
    (0..units.len()).map(post).collect()
}

impl Plot {
    /// How far from its edge the ground is left clear for an army.
    pub(super) fn home(self) -> crate::table::Length {
        self.size.depth.min(self.size.width.scaled(1.5)).scaled(0.18)
    }
}
