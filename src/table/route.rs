//! Finding a way round things.

use std::sync::OnceLock;

use pathfinding::prelude::astar;

use super::{Length, Path, Point};

/// The shortest path that turns only at `turnings` and whose every leg is `passable`.
pub fn route(
    from: Point,
    to: Point,
    turnings: &[Point],
    passable: impl Fn(Point, Point) -> bool,
) -> Option<Path> {
    if passable(from, to) {
        return Some(Path::straight(from, to));
    }
    if !passable(from, from) || !passable(to, to) {
        return None;
    }
    let passable = &passable;
    let onward = |&here: &Point| {
        let next = turnings.iter().copied().chain([to]);
        next.filter(move |&next| next != here && passable(here, next))
            .map(move |next| (next, here.distance(next).whole()))
    };
    let (points, _) = astar(&from, onward, |here| here.distance(to).whole(), |&here| here == to)?;
    points.try_into().ok()
}

/// Turning places among things that never move. What a leg between two costs is worked out once.
#[derive(Debug, Default)]
pub struct Roadmap {
    turnings: Vec<Point>,
    /// For each turning, the others that can be reached straight from it, with the cost.
    legs: Vec<OnceLock<Vec<(usize, i64)>>>,
}

impl Roadmap {
    pub fn new(turnings: Vec<Point>) -> Self {
        Self { legs: vec![OnceLock::new(); turnings.len()], turnings }
    }

    /// The cheapest path. `cost` is the same at every call: at least a leg's length, or `None` if it is barred.
    pub fn route(
        &self,
        from: Point,
        to: Point,
        cost: impl Fn(Point, Point) -> Option<Length>,
    ) -> Option<Path> {
        if cost(from, to) == Some(from.distance(to)) {
            return Some(Path::straight(from, to));
        }
        let (start, goal) = (self.turnings.len(), self.turnings.len() + 1);
        let place = |node: usize| {
            self.turnings.get(node).copied().unwrap_or(if node == start { from } else { to })
        };
        let leg = |here: usize, next: usize| Some((next, cost(place(here), place(next))?.whole()));
        let legs_from =
            |here: usize| (0..start).filter_map(|next| leg(here, next)).collect::<Vec<_>>();
        let onward = |&here: &usize| {
            let known =
                self.legs.get(here).map(|legs| legs.get_or_init(|| legs_from(here)).clone());
            known.unwrap_or_else(|| legs_from(here)).into_iter().chain(leg(here, goal))
        };
        let (nodes, _) =
            astar(&start, onward, |&node| place(node).distance(to).whole(), |&node| node == goal)?;
        let mut path = Path::at(from);
        nodes.into_iter().for_each(|node| path.walk_to(place(node)));
        Some(path)
    }
}
