//! The outlines of terrain and zones.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Heading, Length, Point, exact};

/// An octagon's corners lie this much further from its centre than its sides pass.
const OCTAGON: f64 = 1.09;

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

    /// A quick proof, which often works, that every line from a point to between two others passes through the inside.
    pub fn surely_screens(&self, from: Point, ends: [Point; 2]) -> bool {
        self.legs().any(|(start, end)| exact::spans([start, end], from, ends))
    }

    /// Whether a line comes strictly nearer to the shape than `reach`.
    pub fn is_brushed(&self, reach: Length, from: Point, to: Point) -> bool {
        let is_near =
            |(start, end)| exact::lines_come_within(self.rim() + reach, [start, end], [from, to]);
        // Only a polygon has an inside that is far from all its legs.
        self.legs().any(is_near) || matches!(self, Self::Polygon { .. }) && self.contains(from)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.comes_within(Length::ZERO, other)
    }

    pub fn comes_within(&self, gap: Length, other: &Self) -> bool {
        let reaches_into = |one: &Self, other: &Self| {
            one.legs().any(|(from, to)| other.is_brushed(one.rim() + gap, from, to))
        };
        reaches_into(self, other) || reaches_into(other, self)
    }

    /// How far a point is from the shape: nothing, if it is inside.
    pub fn distance(&self, point: Point) -> Length {
        (Length::ZERO - self.depth(point)).max(Length::ZERO)
    }

    /// How far inside the shape a point is. Outside, it is less than nothing.
    pub fn depth(&self, point: Point) -> Length {
        let to_spine = self
            .legs()
            .map(|(from, to)| point.distance_to_line(from, to))
            .min()
            .unwrap_or_default();
        if matches!(self, Self::Polygon { .. }) && self.contains(point) {
            to_spine
        } else {
            self.rim() - to_spine
        }
    }

    /// The same shape turned clockwise, with its centre at a new point.
    pub fn moved(&self, to: Point, turned: Heading) -> Self {
        let (centre, ahead) = (self.centre(), turned.ahead());
        let carried =
            |point: &Point| to.shifted(centre.to(*point).rotate(DVec2::new(ahead.y, -ahead.x)));
        match self {
            Self::Polygon { corners } => {
                Self::Polygon { corners: corners.iter().map(carried).collect() }
            }
            Self::Strip { line, width } => {
                Self::Strip { line: line.iter().map(carried).collect(), width: *width }
            }
            Self::Disc { radius, .. } => Self::Disc { at: to, radius: *radius },
        }
    }

    /// The point that is these shares of the way across the shape's bounds, east and north.
    pub fn in_bounds(&self, shares: [f64; 2]) -> Point {
        let [least, most] = self.bounds();
        Point::nearest(least + (most - least) * DVec2::from(shares))
    }

    /// One of `count` points spaced evenly across the shape's bounds, for someone facing `ahead`.
    pub fn spread(&self, ahead: DVec2, index: usize, count: usize) -> Point {
        let [least, most] = self.bounds();
        let front = ahead.perp() * (most - least).dot(ahead.perp()).abs();
        Point::nearest(
            least.midpoint(most) + front * ((index + 1) as f64 / (count + 1) as f64 - 0.5),
        )
    }

    /// Points all over the inside of the shape, those nearest to `first` first.
    pub fn all_over(&self, first: Point) -> impl Iterator<Item = Point> {
        const ROWS: u32 = 15;
        let share = |row: u32| (f64::from(row) + 0.5) / f64::from(ROWS);
        let sorted = move || {
            let grid = (0..ROWS * ROWS).map(|at| self.in_bounds([at % ROWS, at / ROWS].map(share)));
            let mut points: Vec<_> = grid.filter(|&point| self.contains(point)).collect();
            points.sort_by_key(|point| point.distance(first));
            points
        };
        std::iter::once_with(sorted).flatten()
    }

    /// Those of the same points that are worth standing so many figures round. A crowd fits much the same
    /// round points that are close together, and each try is slow.
    pub fn centres_for(&self, figures: usize, first: Point) -> impl Iterator<Item = Point> {
        self.all_over(first).step_by(1 + figures / 50)
    }

    /// A few points spread over the inside of the shape.
    pub fn samples(&self) -> impl Iterator<Item = Point> + Clone {
        let shares = [0.5, 0.1, 0.9];
        let grid = shares.into_iter().flat_map(move |y| shares.map(|x| self.in_bounds([x, y])));
        grid.filter(|&point| self.contains(point))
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
        let reach = (self.rim() + clearance).real() * OCTAGON;
        let spokes: [DVec2; 8] =
            std::array::from_fn(|eighth| Heading::degrees(eighth as f64 * 45.0).ahead());
        let spine = self.spine();
        let round = |(index, &corner): (usize, &Point)| {
            let way = |from: Point, to: Point| from.to(to).normalize_or_zero();
            let (before, after) = (
                way(spine[(index + spine.len() - 1) % spine.len()], corner),
                way(corner, spine[(index + 1) % spine.len()]),
            );
            // One point will do for a polygon's corner, unless it is sharp.
            let mitre = (before - after)
                .try_normalize()
                .filter(|_| self.rim() == Length::ZERO && before.dot(after) > -0.2);
            let offsets =
                mitre.map_or(spokes.to_vec(), |out| vec![out / (before + after).length() * 2.0]);
            offsets.into_iter().map(move |offset| corner.shifted(offset * reach))
        };
        spine
            .iter()
            .enumerate()
            .flat_map(round)
            .filter(|&point| self.distance(point) >= clearance)
            .collect()
    }

    /// No point of the skirt is further than this from its corner.
    pub fn skirt_reach(&self, clearance: Length) -> Length {
        let sharpest_mitre = if self.rim() == Length::ZERO { 1.6 } else { 1.0 };
        (self.rim() + clearance).scaled(OCTAGON * sharpest_mitre)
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
        let (first, ends) = match (self, spine) {
            (Self::Strip { .. }, [first, ends @ ..]) => (*first, ends),
            _ => (spine.last().copied().unwrap_or_default(), spine),
        };
        ends.iter().scan(first, |start, &end| Some((std::mem::replace(start, end), end)))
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
