//! Finding a way round things.

use pathfinding::prelude::astar;

use super::{Path, Point};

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
