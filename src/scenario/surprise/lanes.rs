//! The straight lines from one side's edge to the other's that nothing yet screens.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Plot;
use crate::table::{Length, Point, Terrain, TerrainKind};

/// How many places along each edge are tried.
const STEPS: u32 = 56;
/// They run a little past the corners, for lines that begin a base's depth on to the table.
const OVERRUN: f64 = 0.02;
/// In micrometres. A line that only touches a piece is not screened by it (ALL-5).
const HAIR: f64 = 500.0;

/// Each lane stands for all the lines that are nearer to it than to the next, and is closed only
/// by a piece that screens every one of them. So when none is open, no line at all is.
#[derive(Clone)]
pub struct Lanes {
    plot: Plot,
    fringe: f64,
    step: f64,
    /// Where each leaves the south edge, and how far it goes east for each step north.
    open: Vec<(f64, f64)>,
}

impl Lanes {
    pub fn new(plot: Plot, fringe: Length) -> Self {
        let (width, depth) = (plot.size.width.real(), plot.size.depth.real());
        let step = width * (1.0 + 2.0 * OVERRUN) / f64::from(STEPS);
        let ends = (0..STEPS).map(|nth| (f64::from(nth) + 0.5) * step - width * OVERRUN);
        let from = |south| ends.clone().map(move |north: f64| (south, (north - south) / depth));
        // The rest are these again, seen from the other end.
        let is_western =
            |&(south, slope): &(f64, f64)| 2.0 * south + slope * depth < width + step / 2.0;
        let open = ends.clone().flat_map(from).filter(is_western).collect();
        Self { plot, fringe: fringe.real(), step, open }
    }

    pub fn are_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// A point of some open lane, this share of the way north.
    pub fn somewhere(&self, north: f64, rng: &mut ChaCha8Rng) -> Point {
        let (south, slope) = self.open[rng.random_range(0..self.open.len() as u32) as usize];
        let east = south + slope * north * self.plot.size.depth.real();
        self.plot.at(east / self.plot.size.width.real(), north)
    }

    pub fn closed_by(&self, pieces: &[Terrain]) -> usize {
        let screens = self.screens(pieces);
        self.open.iter().filter(|&&lane| screens(lane)).count()
    }

    pub fn close(&mut self, pieces: &[Terrain]) {
        let screens = self.screens(pieces);
        self.open.retain(|&lane| !screens(lane));
    }

    /// A piece screens a lane if it reaches far enough to both sides of it.
    fn screens(&self, pieces: &[Terrain]) -> impl Fn((f64, f64)) -> bool + use<> {
        let outline = |piece: &Terrain| {
            let points = piece.shape.spine().iter().map(|at| (at.x().real(), at.y().real()));
            let fringe = if piece.kind == TerrainKind::Forest { self.fringe } else { 0.0 };
            (points.collect::<Vec<_>>(), fringe + HAIR - piece.shape.rim().real())
        };
        let (outlines, step): (Vec<_>, _) = (pieces.iter().map(outline).collect(), self.step);
        move |(south, slope)| {
            outlines.iter().any(|(points, fringe)| {
                let margin = step / 2.0 + fringe * (1.0 + slope * slope).sqrt();
                let (mut west, mut east) = (false, false);
                for &(x, y) in points {
                    let beside = x - south - slope * y;
                    (west, east) = (west || beside < -margin, east || beside > margin);
                }
                west && east
            })
        }
    }
}
