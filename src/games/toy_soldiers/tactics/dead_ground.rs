//! The ground that a squad can cross without being seen, as squares of a grid.

use glam::DVec2;

use crate::table::{Length, Point, Size};

const SQUARE: Length = Length::cm(6);
/// The grid is no more squares than this each way, so a big table costs no more to search.
const MOST_SQUARES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Untried,
    Seen,
    /// With the square from which it was reached.
    Hidden(usize),
}

pub struct DeadGround {
    /// The middle of the first square.
    origin: DVec2,
    counts: [usize; 2],
    squares: Vec<Square>,
    /// The hidden squares, nearest first.
    pub hidden: Vec<usize>,
    /// Those next to them that are in the enemy's sight.
    pub fringe: Vec<Point>,
}

impl DeadGround {
    pub fn round(here: Point, size: Size, is_seen: impl Fn(Point) -> bool) -> Self {
        // The squares are counted from the middle of the table, so that each of its corners is alike.
        let (middle, width) = (size.centre().vector(), SQUARE.real());
        let whole = (middle * 2.0 / width).floor().max(DVec2::ONE);
        let counts = whole.min(DVec2::splat(MOST_SQUARES as f64));
        let corner = middle - (whole - 1.0) * width / 2.0;
        let skipped = ((here.vector() - corner) / width - counts / 2.0).round();
        let origin = corner + skipped.clamp(DVec2::ZERO, whole - counts) * width;
        let counts = [counts.x as usize, counts.y as usize];
        let squares = vec![Square::Untried; counts[0] * counts[1]];
        let mut ground = Self { origin, counts, squares, hidden: Vec::new(), fringe: Vec::new() };
        let start = ground.square_at(here);
        ground.squares[start] = Square::Hidden(start);
        ground.hidden.push(start);
        let mut done = 0;
        while let Some(&from) = ground.hidden.get(done) {
            for next in ground.neighbours(from) {
                if ground.squares[next] != Square::Untried {
                    continue;
                } else if is_seen(ground.middle(next)) {
                    ground.squares[next] = Square::Seen;
                    ground.fringe.push(ground.middle(next));
                } else {
                    ground.squares[next] = Square::Hidden(from);
                    ground.hidden.push(next);
                }
            }
            done += 1;
        }
        ground
    }

    pub fn middle(&self, square: usize) -> Point {
        let place = DVec2::new((square % self.counts[0]) as f64, (square / self.counts[0]) as f64);
        Point::nearest(self.origin + place * SQUARE.real())
    }

    /// Whether a point is in it, or at its edge.
    pub fn reaches(&self, at: Point) -> bool {
        self.squares[self.square_at(at)] != Square::Untried
    }

    /// The furthest point along the way to a hidden square that is within reach of the start.
    pub fn towards(&self, goal: usize, reach: Length) -> Point {
        let before = |&square: &usize| match self.squares[square] {
            Square::Hidden(from) if from != square => Some(from),
            _ => None,
        };
        let way: Vec<_> = std::iter::successors(Some(goal), before).collect();
        let steps = (reach.whole() / SQUARE.whole()).max(1) as usize;
        self.middle(way[way.len().saturating_sub(steps + 1)])
    }

    fn square_at(&self, at: Point) -> usize {
        let place = ((at.vector() - self.origin) / SQUARE.real()).round().to_array();
        let [column, row] = [0, 1].map(|axis| (place[axis] as usize).min(self.counts[axis] - 1));
        row * self.counts[0] + column
    }

    fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        let [columns, rows] = self.counts;
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        steps.into_iter().filter_map(move |(east, north)| {
            let column = (square % columns).checked_add_signed(east).filter(|&it| it < columns)?;
            let row = (square / columns).checked_add_signed(north).filter(|&it| it < rows)?;
            Some(row * columns + column)
        })
    }
}
