//! The ground that a squad can cross without being seen, as squares of a grid.

use super::grid::Grid;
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
    grid: Grid,
    squares: Vec<Square>,
    /// The hidden squares, nearest first.
    pub hidden: Vec<usize>,
    /// Those next to them that are in the enemy's sight.
    pub fringe: Vec<Point>,
}

impl DeadGround {
    pub fn round(here: Point, size: Size, is_seen: impl Fn(Point) -> bool) -> Self {
        let grid = Grid::over(size, SQUARE).round(here, MOST_SQUARES);
        let squares = vec![Square::Untried; grid.count()];
        let mut ground = Self { grid, squares, hidden: Vec::new(), fringe: Vec::new() };
        let start = grid.square_at(here);
        ground.squares[start] = Square::Hidden(start);
        ground.hidden.push(start);
        let mut done = 0;
        while let Some(&from) = ground.hidden.get(done) {
            for (next, _) in grid.neighbours(from) {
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
        self.grid.middle(square)
    }

    /// Whether a point is in it, or at its edge.
    pub fn reaches(&self, at: Point) -> bool {
        self.squares[self.grid.square_at(at)] != Square::Untried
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
}
