//! Writes lengths, points and terrain as a file spells them.

use super::file::{Pair, TerrainEntry};
use super::{Number, Word};
use crate::table::{Length, Measure, Point, Shape, Terrain};

#[derive(Clone, Copy)]
pub struct Pen(pub Measure);

impl Pen {
    pub fn number(self, length: Length) -> Number {
        Number((self.0.count(length) * 1_000.0).round() / 1_000.0)
    }

    pub fn pair(self, point: Point) -> Pair {
        vec![self.number(point.x()), self.number(point.y())]
    }

    /// `moved` gives where each of its points is to be.
    pub fn terrain(self, piece: &Terrain, moved: impl Fn(Point) -> Point) -> TerrainEntry {
        let unusual = |length, usual| (length != usual).then(|| self.number(length));
        let pairs =
            |points: &[Point]| Some(points.iter().map(|&at| self.pair(moved(at))).collect());
        let mut entry = TerrainEntry {
            kind: piece.kind.word().into(),
            height: unusual(piece.height, piece.kind.usual_height()),
            ..TerrainEntry::default()
        };
        match &piece.shape {
            Shape::Polygon { corners } => entry.polygon = pairs(corners),
            Shape::Strip { line, width } => {
                (entry.line, entry.width) =
                    (pairs(line), unusual(*width, piece.kind.usual_width()));
            }
            &Shape::Disc { at, radius } => {
                (entry.at, entry.radius) = (Some(self.pair(moved(at))), Some(self.number(radius)));
            }
        }
        entry
    }
}
