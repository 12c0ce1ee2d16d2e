//! Finding a way round things.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::OnceLock;

use super::regions::Regions;
use super::{Length, Path, Point};

const FAR: Length = Length::micrometres(i64::MAX);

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
    let cost = |from: Point, to: Point| passable(from, to).then(|| from.distance(to));
    cheapest(from, to, turnings, cost, |_| None, FAR)
}

/// The turnings that can be reached straight from one, each with the cost.
type Legs = Vec<(usize, Length)>;

/// Turning places among things that never move. What a leg between two costs is worked out once.
#[derive(Debug, Default)]
pub struct Roadmap {
    turnings: Vec<Point>,
    legs: Vec<OnceLock<Legs>>,
    regions: OnceLock<Regions>,
}

impl Roadmap {
    pub fn new(turnings: Vec<Point>) -> Self {
        Self { legs: vec![OnceLock::new(); turnings.len()], turnings, regions: OnceLock::new() }
    }

    pub fn turnings(&self) -> &[Point] {
        &self.turnings
    }

    /// Whether there is any way from a place to one of the goals. `passable` is the same at every call.
    pub fn leads_to(
        &self,
        from: Point,
        goals: &[Point],
        passable: impl Fn(Point, Point) -> bool,
    ) -> bool {
        let regions = || self.regions.get_or_init(|| Regions::new(&self.turnings, &passable));
        goals.first().is_some_and(|&goal| passable(from, goal))
            || regions().lead_to(from, goals, &passable)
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
        let legs_from = |here: usize| {
            let leg = |(next, &there)| Some((next, cost(self.turnings[here], there)?));
            self.turnings.iter().enumerate().filter_map(leg).collect()
        };
        let known = |here: usize| Some(self.legs.get(here)?.get_or_init(|| legs_from(here)));
        // Most ways are nearly straight, and a search for only those is much quicker.
        let limits = [from.distance(to).scaled(1.15), FAR];
        limits.into_iter().find_map(|limit| cheapest(from, to, &self.turnings, &cost, known, limit))
    }
}

/// A leg that the search may take. Places are numbered: the turnings, the goal, and the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// The least that the whole way could cost, by this leg.
    at_least: Length,
    /// Until it has been, the leg is taken to cost no more than its length.
    is_costed: bool,
    from: u32,
    to: u32,
}

/// The cheapest path that costs less than `limit`, by A*. It asks what a leg costs only once that
/// is the most promising, since most never are.
fn cheapest<'a>(
    from: Point,
    to: Point,
    turnings: &[Point],
    cost: impl Fn(Point, Point) -> Option<Length>,
    known: impl Fn(usize) -> Option<&'a Legs>,
    limit: Length,
) -> Option<Path> {
    let places = [turnings, &[to, from]].concat();
    let (goal, start) = (turnings.len(), turnings.len() + 1);
    let to_go: Vec<_> = places.iter().map(|place| place.distance(to)).collect();
    let mut came_from = vec![None; places.len()];
    // The least `at_least` of the costed leads to each place.
    let mut to_beat = vec![limit; places.len()];
    let first = Lead { at_least: to_go[start], is_costed: true, from: 0, to: start as u32 };
    let mut leads = BinaryHeap::from([Reverse(first)]);
    while came_from[goal].is_none() {
        let Reverse(lead) = leads.pop().filter(|Reverse(lead)| lead.at_least < limit)?;
        let (before, here) = (lead.from as usize, lead.to as usize);
        if came_from[here].is_some() {
            continue;
        }
        if !lead.is_costed {
            let Some(cost) = cost(places[before], places[here]) else { continue };
            let extra = cost - places[before].distance(places[here]);
            if extra > Length::ZERO {
                leads.push(Reverse(Lead {
                    at_least: lead.at_least + extra,
                    is_costed: true,
                    ..lead
                }));
                continue;
            }
        }
        came_from[here] = Some(before);
        let spent = lead.at_least - to_go[here];
        let mut follow = |next: usize, cost: Length, is_costed: bool| {
            let at_least = spent + cost + to_go[next];
            if at_least < to_beat[next] && came_from[next].is_none() {
                if is_costed {
                    to_beat[next] = at_least;
                }
                leads.push(Reverse(Lead {
                    at_least,
                    is_costed,
                    from: here as u32,
                    to: next as u32,
                }));
            }
        };
        let known = known(here);
        known.into_iter().flatten().for_each(|&(next, cost)| follow(next, cost, true));
        for next in if known.is_some() { goal..start } else { 0..start } {
            follow(next, places[here].distance(places[next]), false);
        }
    }
    let back = std::iter::successors(Some(goal), |&here| came_from[here].filter(|_| here != start));
    let mut path = Path::at(from);
    back.collect::<Vec<_>>().into_iter().rev().for_each(|place| path.walk_to(places[place]));
    Some(path)
}
