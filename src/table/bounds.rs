//! Boxes round things, which rule most of the table out before anything is measured.

use glam::I64Vec2;

use super::{Length, Point};

/// From its south-west corner to its north-east, in micrometres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub(super) least: I64Vec2,
    pub(super) most: I64Vec2,
}

impl Bounds {
    /// Round no points, it holds and meets nothing.
    pub fn round(points: impl IntoIterator<Item = Point>) -> Self {
        const FAR: I64Vec2 = I64Vec2::splat(1 << 40);
        let boxes = points.into_iter().map(Self::at);
        boxes.fold(Self { least: FAR, most: -FAR }, Self::and)
    }

    pub fn at(point: Point) -> Self {
        Self { least: point.whole(), most: point.whole() }
    }

    pub fn of_line(from: Point, to: Point) -> Self {
        Self::at(from).and(Self::at(to))
    }

    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// Further out on every side, and by a micrometre more for rounding.
    pub fn grown(self, by: Length) -> Self {
        Self { least: self.least - (by.whole() + 1), most: self.most + (by.whole() + 1) }
    }

    pub fn is_empty(self) -> bool {
        self.least.x > self.most.x
    }

    /// The square of the distance to a point, from bounds that are not empty.
    pub(super) fn square_to(self, point: Point) -> i64 {
        (point.whole().clamp(self.least, self.most) - point.whole()).length_squared()
    }

    /// Its western and eastern limits.
    pub fn across(self) -> [Length; 2] {
        [self.least.x, self.most.x].map(Length::micrometres)
    }

    pub fn holds(self, point: Point) -> bool {
        self.meets(Self::at(point))
    }

    pub fn meets(self, other: Self) -> bool {
        self.least.x <= other.most.x
            && other.least.x <= self.most.x
            && self.least.y <= other.most.y
            && other.least.y <= self.most.y
    }

    #[inline]
    pub fn meets_line(self, from: Point, to: Point) -> bool {
        let across = (to.whole() - from.whole()).perp();
        self.meets(Self::of_line(from, to))
            && across.dot(self.least + self.most - from.whole() * 2).abs()
                <= across.abs().dot(self.most - self.least)
    }
}
