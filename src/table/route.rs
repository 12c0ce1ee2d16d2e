//! Finding a way round things.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Path, Point};

/// The shortest path that turns only at `turnings` and whose every leg is `passable`, by A*.
/// A leg is tried only once it is the most promising, since most never are.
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
    let places = [turnings, &[to, from]].concat();
    let (goal, start) = (turnings.len(), turnings.len() + 1);
    let to_go: Vec<_> = places.iter().map(|place| place.distance(to)).collect();
    let mut came_from = vec![None; places.len()];
    // Each leg comes with the least that the whole way could cost by it.
    let mut legs = BinaryHeap::from([Reverse((to_go[start], start, start))]);
    while came_from[goal].is_none() {
        let Reverse((at_least, before, here)) = legs.pop()?;
        if came_from[here].is_some() || here != start && !passable(places[before], places[here]) {
            continue;
        }
        came_from[here] = Some(before);
        let spent = at_least - to_go[here];
        legs.extend((0..start).filter(|&next| came_from[next].is_none()).map(|next| {
            Reverse((spent + places[here].distance(places[next]) + to_go[next], here, next))
        }));
    }
    let back = std::iter::successors(Some(goal), |&here| came_from[here].filter(|_| here != start));
    Some(Path::back_along(from, back.map(|place| places[place])))
}
