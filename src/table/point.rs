//! Points on the table, and the ways that figures face.

use std::sync::LazyLock;

use glam::{DVec2, I64Vec2};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Length;

/// Micrometres east and north of the table's south-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "(i32, i32)")]
pub struct Point(i32, i32);

impl TryFrom<(i32, i32)> for Point {
    type Error = &'static str;

    /// The bound keeps the exact tests of `Shape` from overflowing.
    fn try_from((x, y): (i32, i32)) -> Result<Self, Self::Error> {
        let near = x.unsigned_abs().max(y.unsigned_abs()) <= 100_000_000;
        near.then_some(Self(x, y)).ok_or("a point is more than 100 m from the table")
    }
}

impl Point {
    pub fn new(x: Length, y: Length) -> Self {
        let whole = |length: Length| length.whole().clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        Self(whole(x), whole(y))
    }

    /// The nearest point to a vector of micrometres.
    pub fn nearest(to: DVec2) -> Self {
        let whole = |value: f64| (value + 0.5_f64.copysign(value)) as i32;
        Self(whole(to.x), whole(to.y))
    }

    pub fn x(self) -> Length {
        Length::micrometres(self.0.into())
    }

    pub fn y(self) -> Length {
        Length::micrometres(self.1.into())
    }

    pub fn vector(self) -> DVec2 {
        DVec2::new(self.0.into(), self.1.into())
    }

    pub fn whole(self) -> I64Vec2 {
        I64Vec2::new(self.0.into(), self.1.into())
    }

    /// The step that leads from here to `other`.
    pub fn to(self, other: Self) -> DVec2 {
        other.vector() - self.vector()
    }

    pub fn shifted(self, by: DVec2) -> Self {
        Self::nearest(self.vector() + by)
    }

    pub fn distance(self, other: Self) -> Length {
        Length::nearest(self.to(other).length())
    }

    /// Whether `other` is at most `reach` away. Quicker than measuring, and agrees with it.
    pub fn within(self, reach: Length, other: Self) -> bool {
        let reach = reach.real() + 0.5;
        self.to(other).length_squared() < reach * reach
    }

    /// Whether two bases, which together are this wide, would overlap.
    pub fn is_nearer_than(self, gap: Length, other: Self) -> bool {
        self.within(gap - Length::micrometres(1), other)
    }

    /// The point `share` of the way to `other`.
    pub fn part_way(self, other: Self, share: f64) -> Self {
        self.shifted(self.to(other) * share)
    }

    /// The point `distance` from here in the direction of `other`.
    pub fn towards(self, other: Self, distance: Length) -> Self {
        self.shifted(self.to(other).normalize_or(DVec2::Y) * distance.real())
    }

    /// How much of the way from `from` to `to` the nearest point of that line lies.
    pub fn share_along(self, from: Self, to: Self) -> f64 {
        let line = from.to(to);
        if from == to {
            0.0
        } else {
            (from.to(self).dot(line) / line.length_squared()).clamp(0.0, 1.0)
        }
    }

    /// The point of a line that is nearest to this one.
    pub fn nearest_on(self, (from, to): (Self, Self)) -> Self {
        from.part_way(to, self.share_along(from, to))
    }

    pub fn distance_to_line(self, from: Self, to: Self) -> Length {
        let nearest = from.to(to) * self.share_along(from, to);
        Length::nearest((from.to(self) - nearest).length())
    }

    /// The middle of some points, or `None` if there are none.
    pub fn middle(points: impl IntoIterator<Item = Self>) -> Option<Self> {
        let add = |(sum, count): (DVec2, f64), point: Self| (sum + point.vector(), count + 1.0);
        let (sum, count) = points.into_iter().fold((DVec2::ZERO, 0.0), add);
        (count > 0.0).then(|| Self::nearest(sum / count))
    }
}

/// Degrees clockwise from north, 0 to 359.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Heading(u16);

impl Heading {
    pub fn degrees(degrees: f64) -> Self {
        Self(((degrees + 0.5_f64.copysign(degrees)) as i64).rem_euclid(360) as u16)
    }

    pub fn between(from: Point, to: Point) -> Self {
        let step = from.to(to);
        Self::degrees(libm::atan2(step.x, step.y).to_degrees())
    }

    /// A step of one micrometre this way.
    pub fn ahead(self) -> DVec2 {
        static STEPS: LazyLock<[DVec2; 360]> = LazyLock::new(|| {
            std::array::from_fn(|degrees| libm::sincos((degrees as f64).to_radians()).into())
        });
        STEPS[usize::from(self.0 % 360)]
    }

    pub fn turned(self, degrees: f64) -> Self {
        Self::degrees(f64::from(self.0) + degrees)
    }

    /// The degrees between two headings, the short way round.
    pub fn angle_to(self, other: Self) -> u16 {
        self.clockwise_to(other).min(other.clockwise_to(self))
    }

    /// `share` of the way to another heading, the short way round.
    pub fn part_way(self, other: Self, share: f64) -> Self {
        self.turned((f64::from((self.clockwise_to(other) + 180) % 360) - 180.0) * share)
    }

    /// The degrees of a right turn from this heading to another.
    pub fn clockwise_to(self, other: Self) -> u16 {
        (other.0 % 360 + 360 - self.0 % 360) % 360
    }

    pub fn compass_point(self) -> &'static str {
        let points = [
            "north",
            "north-east",
            "east",
            "south-east",
            "south",
            "south-west",
            "west",
            "north-west",
        ];
        points[(usize::from(self.0) + 22) / 45 % 8]
    }
}
