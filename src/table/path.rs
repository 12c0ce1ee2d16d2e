//! The path that a figure walks.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};
use ts_rs::TS;

use super::{Length, Point};

/// Straight legs from a first point to a last. There is always at least one point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<Point>")]
pub struct Path(#[ts(as = "Vec<Point>")] SmallVec<[Point; 4]>);

impl Path {
    pub fn at(start: Point) -> Self {
        Self(smallvec![start])
    }

    pub fn straight(start: Point, end: Point) -> Self {
        let mut path = Self::at(start);
        path.walk_to(end);
        path
    }

    /// From a start, through some points that are given last first.
    pub fn back_along(start: Point, points: impl Iterator<Item = Point>) -> Self {
        let mut path = Self::at(start);
        points.collect::<SmallVec<[_; 8]>>().into_iter().rev().for_each(|at| path.walk_to(at));
        path
    }

    pub fn walk_to(&mut self, point: Point) {
        if point != self.end() {
            self.0.push(point);
        }
    }

    pub fn points(&self) -> &[Point] {
        &self.0
    }

    pub fn start(&self) -> Point {
        self.0[0]
    }

    pub fn end(&self) -> Point {
        self.0[self.0.len() - 1]
    }

    pub fn legs(&self) -> impl DoubleEndedIterator<Item = (Point, Point)> {
        self.0.windows(2).map(|leg| (leg[0], leg[1]))
    }

    /// ALL-1: a move is as long as the path walked.
    pub fn length(&self) -> Length {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// The start of the path, no longer than `most`.
    pub fn cut_to(&self, most: Length) -> Self {
        // A point rounded to whole micrometres can land one further on.
        const ROUNDING: Length = Length::micrometres(2);
        let mut cut = Self::at(self.start());
        let mut left = most;
        for (from, to) in self.legs() {
            let leg = from.distance(to);
            if leg > left {
                cut.walk_to(from.towards(to, (left - ROUNDING).max(Length::ZERO)));
                break;
            }
            cut.walk_to(to);
            left = left - leg;
        }
        cut
    }

    pub fn point(&self, along: Along) -> Point {
        if along == Along::END {
            return self.end();
        }
        self.cut_to(self.length().scaled(along.share())).end()
    }
}

impl TryFrom<Vec<Point>> for Path {
    type Error = &'static str;

    fn try_from(points: Vec<Point>) -> Result<Self, Self::Error> {
        if points.is_empty() { Err("a path needs a point") } else { Ok(Self(points.into())) }
    }
}

/// How far along a path, in fortieths of its length: a step is well under a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Along(pub u8);

impl Along {
    pub const END: Self = Self(40);

    /// Every `stride`th point, from the end of a path back to its start.
    pub fn every(stride: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=Self::END.0).rev().step_by(stride).map(Self)
    }

    fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::END.0)
    }
}
