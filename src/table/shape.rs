//! The outlines of terrain and zones.

use std::f64::consts::TAU;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Length, Point, exact};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Shape {
    /// May be concave, and wind either way.
    Polygon {
        corners: Vec<Point>,
    },
    /// Every point within half the width of a line, so its ends and bends are round.
    Strip {
        line: Vec<Point>,
        width: Length,
    },
    Disc {
        at: Point,
        radius: Length,
    },
}

impl Shape {
    /// Whether a point is inside, or on the outline.
    pub fn contains(&self, point: Point) -> bool {
        match self {
            Self::Polygon { corners } => exact::encloses(corners, point),
            _ => self.distance(point) == Length::ZERO,
        }
    }

    /// ALL-5: whether a line passes through the inside. Worked in whole numbers, so that
    /// reversing or mirroring the line cannot change the answer.
    pub fn is_crossed(&self, from: Point, to: Point) -> bool {
        match self {
            Self::Polygon { corners } => exact::enters(corners, from, to),
            Self::Strip { line, .. } => line
                .windows(2)
                .any(|leg| exact::lines_come_within(self.rim(), [leg[0], leg[1]], [from, to])),
            Self::Disc { at, radius } => exact::comes_within(*radius, *at, from, to),
        }
    }

    /// How far a point is from the shape: nothing, if it is inside.
    pub fn distance(&self, point: Point) -> Length {
        if matches!(self, Self::Polygon { .. }) && self.contains(point) {
            return Length::ZERO;
        }
        let to_spine = self.legs().map(|(from, to)| point.distance_to_line(from, to)).min();
        (to_spine.unwrap_or_default() - self.rim()).max(Length::ZERO)
    }

    pub fn centre(&self) -> Point {
        Point::middle(self.spine().iter().copied()).unwrap_or_default()
    }

    /// The least and greatest corners of a box round the shape.
    pub fn bounds(&self) -> [DVec2; 2] {
        let points = || self.spine().iter().map(|point| point.vector());
        let rim = self.rim().real() + 1.0;
        [points().fold(DVec2::MAX, DVec2::min) - rim, points().fold(DVec2::MIN, DVec2::max) + rim]
    }

    /// Points just outside the shape, from which a way round it can be pieced together.
    pub fn skirt(&self, clearance: Length) -> Vec<Point> {
        // The sides of an octagon pass 8% nearer to its centre than its corners lie.
        let reach = (self.rim() + clearance).real() * 1.09;
        let spokes = (0..8).map(|eighth| libm::sincos(f64::from(eighth) * TAU / 8.0));
        let round = |&point: &Point| {
            spokes.clone().map(move |(x, y)| point.shifted(DVec2::new(x, y) * reach))
        };
        self.spine()
            .iter()
            .flat_map(round)
            .filter(|&point| self.distance(point) >= clearance)
            .collect()
    }

    /// Whether a polygon's outline meets itself, or encloses nothing.
    pub fn is_tangled(&self) -> bool {
        matches!(self, Self::Polygon { corners } if exact::is_tangled(corners))
    }

    /// The points that define the shape.
    pub fn spine(&self) -> &[Point] {
        match self {
            Self::Polygon { corners: points } | Self::Strip { line: points, .. } => points,
            Self::Disc { at, .. } => std::slice::from_ref(at),
        }
    }

    /// The lines between those points. A disc has one, of no length.
    pub fn legs(&self) -> impl Iterator<Item = (Point, Point)> {
        let spine = self.spine();
        let open = usize::from(matches!(self, Self::Strip { .. }));
        (open..spine.len())
            .map(|end| (spine[end.checked_sub(1).unwrap_or(spine.len() - 1)], spine[end]))
    }

    /// How far the shape reaches beyond its legs.
    pub fn rim(&self) -> Length {
        match self {
            Self::Polygon { .. } => Length::ZERO,
            Self::Strip { width, .. } => width.scaled(0.5),
            Self::Disc { radius, .. } => *radius,
        }
    }
}
