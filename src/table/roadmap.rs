//! Finding ways round things that never move, so that what one search measures serves the next.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering};

use super::regions::Regions;
use super::{Length, Path, Point};

/// The cost of a leg that is barred. Two of them can be added.
const FAR: Length = Length::micrometres(i64::MAX / 4);
/// Most ways are nearly straight, and a search among the few turnings that such a way can use is much quicker.
const DETOURS: [f64; 2] = [1.12, 1.7];

#[derive(Debug, Default)]
pub struct Roadmap {
    turnings: Vec<Point>,
    /// From each turning to each: what the leg costs, or 0 until it has been measured.
    legs: Vec<OnceLock<Box<[AtomicI64]>>>,
    regions: OnceLock<Regions>,
}

/// A turning, in the course of one search.
struct Stop {
    turning: usize,
    at: Point,
    to_go: Length,
    /// The cheapest way to it so far, and the turning before it on that way.
    spent: Length,
    before: Option<usize>,
    /// The length of the leg straight from the start, until its cost has been asked.
    hope: Length,
}

impl Roadmap {
    pub fn new(turnings: Vec<Point>) -> Self {
        let legs = turnings.iter().map(|_| OnceLock::new()).collect();
        Self { legs, turnings, regions: OnceLock::new() }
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
        let cost = |from, to| cost(from, to).unwrap_or(FAR);
        let (straight, length) = (cost(from, to), from.distance(to));
        let limits = DETOURS.map(|detour| length.scaled(detour)).into_iter();
        let mut limits = limits.filter(|&limit| limit < straight).chain([straight]);
        let found = limits.find_map(|limit| self.cheapest(from, to, cost, limit));
        found.or_else(|| (straight < FAR).then(|| Path::straight(from, to)))
    }

    /// The cheapest path with a turning that costs less than `limit`, by A*.
    fn cheapest(
        &self,
        from: Point,
        to: Point,
        cost: impl Fn(Point, Point) -> Length,
        mut limit: Length,
    ) -> Option<Path> {
        if limit <= from.distance(to) {
            return None;
        }
        let (middle, radius) = (from.part_way(to, 0.5), limit.real() / 2.0);
        let stop = |(turning, &at): (usize, &Point)| {
            (middle.to(at).length_squared() < radius * radius).then_some(())?;
            let (hope, to_go) = (from.distance(at), at.distance(to));
            let stop = Stop { turning, at, to_go, spent: FAR, before: None, hope };
            (hope + to_go < limit).then_some(stop)
        };
        let mut open: Vec<_> = self.turnings.iter().enumerate().filter_map(stop).collect();
        let (mut reached, mut last) = (Vec::new(), None);
        let at_least =
            |(place, stop): (usize, &Stop)| (stop.spent.min(stop.hope) + stop.to_go, place);
        while let Some((least, best)) = open.iter().enumerate().map(at_least).min_by_key(|it| it.0)
            && least < limit
        {
            let stop = &mut open[best];
            if stop.hope <= stop.spent {
                let (length, straight) = (stop.hope, cost(from, stop.at));
                if straight <= stop.spent {
                    (stop.spent, stop.before) = (straight, None);
                }
                stop.hope = FAR;
                if straight > length {
                    continue;
                }
            }
            let here = open.swap_remove(best);
            let whole = here.spent + cost(here.at, to);
            if whole < limit {
                (limit, last) = (whole, Some(reached.len()));
            }
            let legs = self.legs_from(here.turning);
            for next in &mut open {
                let to_beat = next.spent.min(limit - next.to_go) - here.spent;
                let known = &legs[next.turning];
                let mut leg = Length::micrometres(known.load(Ordering::Relaxed));
                if leg == Length::ZERO {
                    if to_beat <= Length::ZERO || !here.at.is_nearer_than(to_beat, next.at) {
                        continue;
                    }
                    leg = cost(here.at, next.at);
                    known.store(leg.whole(), Ordering::Relaxed);
                }
                if leg < to_beat {
                    (next.spent, next.before) = (here.spent + leg, Some(reached.len()));
                }
            }
            reached.push(here);
        }
        let back = std::iter::successors(Some(last?), |&it| reached[it].before);
        Some(Path::back_along(from, [to].into_iter().chain(back.map(|it| reached[it].at))))
    }

    fn legs_from(&self, turning: usize) -> &[AtomicI64] {
        self.legs[turning].get_or_init(|| self.turnings.iter().map(|_| AtomicI64::new(0)).collect())
    }
}
