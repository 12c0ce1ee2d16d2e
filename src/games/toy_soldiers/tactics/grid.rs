//! The table as squares, and the ways across them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use glam::DVec2;

use crate::table::{Length, Path, Point, Size};

/// Each way to a neighbour.
const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

pub type Square = usize;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The middle of the first square.
    origin: DVec2,
    width: f64,
    counts: [usize; 2],
}

/// The shortest ways from one square.
pub struct Ways {
    /// By square: how far it is in millimetres, and the square before it.
    found: Vec<Option<(u32, u16)>>,
    /// The squares that can be reached, nearest first.
    pub squares: Vec<Square>,
}

impl Grid {
    /// The squares are counted from the middle of the table, so that each of its corners is alike.
    pub fn over(size: Size, width: Length) -> Self {
        let (middle, width) = (size.centre().vector(), width.real());
        let whole = (middle * 2.0 / width).floor().max(DVec2::ONE);
        let origin = middle - (whole - 1.0) * width / 2.0;
        Self { origin, width, counts: [whole.x as usize, whole.y as usize] }
    }

    /// The part of it round a point, of no more than so many squares each way.
    pub fn round(self, here: Point, most: usize) -> Self {
        let counts = self.counts.map(|count| count.min(most));
        let [whole, part] = [self.counts, counts].map(|it| DVec2::from(it.map(|it| it as f64)));
        let skipped = (self.place(here) - part / 2.0).round().clamp(DVec2::ZERO, whole - part);
        Self { origin: self.origin + skipped * self.width, counts, ..self }
    }

    pub fn count(self) -> usize {
        self.counts[0] * self.counts[1]
    }

    pub fn middle(self, square: Square) -> Point {
        let place = DVec2::new((square % self.counts[0]) as f64, (square / self.counts[0]) as f64);
        Point::nearest(self.origin + place * self.width)
    }

    pub fn square_at(self, at: Point) -> Square {
        self.square(self.place(at).round())
    }

    /// Each is given with whether it touches only at a corner.
    pub fn neighbours(self, square: Square) -> impl Iterator<Item = (Square, bool)> {
        let [columns, rows] = self.counts;
        let (column, row) = (square % columns, square / columns);
        STEPS.into_iter().filter_map(move |(east, north)| {
            let column = column.checked_add_signed(east).filter(|&it| it < columns)?;
            let row = row.checked_add_signed(north).filter(|&it| it < rows)?;
            Some((row * columns + column, east != 0 && north != 0))
        })
    }

    pub fn ways(
        self,
        from: Square,
        most: Option<Length>,
        is_open: impl Fn(Square) -> bool,
    ) -> Ways {
        let most = most.map_or(u32::MAX, |most| (most.whole() / 1_000).max(0) as u32);
        let steps = [1.0, SQRT_2].map(|widths| (widths * self.width / 1_000.0).round() as u32);
        let mut ways = Ways { found: vec![None; self.count()], squares: Vec::new() };
        let mut open = BinaryHeap::from([Reverse((0, from as u16))]);
        ways.found[from] = Some((0, from as u16));
        while let Some(Reverse((gone, here))) = open.pop() {
            if ways.found[usize::from(here)].is_some_and(|(best, _)| best < gone) {
                continue;
            }
            ways.squares.push(here.into());
            for (next, is_aslant) in self.neighbours(here.into()) {
                let step = steps[usize::from(is_aslant)];
                let is_shorter = ways.found[next].is_none_or(|(best, _)| gone + step < best);
                if is_shorter && gone + step <= most && is_open(next) {
                    ways.found[next] = Some((gone + step, here));
                    open.push(Reverse((gone + step, next as u16)));
                }
            }
        }
        ways
    }

    /// From a point in the first square of some ways to another square, cutting the corners that are well inside open ground.
    pub fn path(
        self,
        ways: &Ways,
        from: Point,
        to: Square,
        is_open: impl Fn(Square) -> bool,
    ) -> Path {
        let before =
            |&it: &Square| ways.found[it].map(|way| way.1.into()).filter(|&last| last != it);
        let back: Vec<_> =
            std::iter::successors(Some(to), before).map(|it| self.middle(it)).collect();
        let is_inside = |at: Point| {
            let corners = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE];
            corners.into_iter().all(|it| is_open(self.square(self.place(at).floor() + it)))
        };
        let is_clear = |from: Point, to: Point| {
            let looks = (2.0 * from.distance(to).real() / self.width).ceil();
            (1..looks as u32).all(|look| is_inside(from.part_way(to, f64::from(look) / looks)))
        };
        let (mut path, mut left) = (Path::at(from), back.len().saturating_sub(1).max(1));
        while left > 0 {
            left = (0..left).find(|&it| is_clear(path.end(), back[it])).unwrap_or(left - 1);
            path.walk_to(back[left]);
        }
        path
    }

    fn place(self, at: Point) -> DVec2 {
        (at.vector() - self.origin) / self.width
    }

    fn square(self, place: DVec2) -> Square {
        let [column, row] = [0, 1].map(|axis| (place[axis] as usize).min(self.counts[axis] - 1));
        row * self.counts[0] + column
    }
}

impl Ways {
    pub fn to(&self, square: Square) -> Option<Length> {
        self.found[square].map(|(gone, _)| Length::mm(gone.into()))
    }
}
