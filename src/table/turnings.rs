//! The places at which a way round things may turn.

use std::f64::consts::PI;

use glam::DVec2;

use super::{Bounds, Length, Point, Shape, Size};

/// The sides of the ring that leads through a narrow gap.
const FACETS: u32 = 16;
/// A shape with no more corners than this has a turning at each.
const FEW_CORNERS: usize = 16;
/// The most points of a skirt that one leg may stand for.
const MOST_SKIPPED: usize = 64;

/// A shape, and how far the middle of a base must keep from it.
pub type Obstacle<'a> = (&'a Shape, Length);

/// Enough turnings for every way that a base fits through. Where there is room they leave a `margin`.
pub fn turnings(
    obstacles: &[Obstacle],
    (size, radius): (Size, Length),
    margin: Length,
    is_free: impl Fn(Point) -> bool,
) -> Vec<Point> {
    let is_usable = |&at: &Point| size.holds(at, radius) && is_free(at);
    let table = size.outline();
    let walls: Vec<_> = (obstacles.iter().copied().chain([(&table, radius)]))
        .map(|(shape, clearance)| {
            let reach = shape.rim() + clearance;
            (shape, reach, Bounds::round(shape.spine().iter().copied()).grown(reach))
        })
        .collect();
    let mut turnings = Vec::new();
    for (&(shape, clearance), &(_, reach, bounds)) in obstacles.iter().zip(&walls) {
        // In a gap with more room than this, the skirt has a point of its own.
        let ample = shape.skirt_reach(clearance + margin) - reach;
        let near = walls.iter().filter(|(.., other)| other.meets(bounds.grown(ample)));
        let mut skirt = shape.skirt(clearance + margin);
        skirt.retain(is_usable);
        if shape.spine().len() > FEW_CORNERS {
            let is_clear = |from, to| {
                let is_brushed = |&(wall, reach, _): &(&Shape, Length, Bounds)| {
                    !std::ptr::eq(wall, &table) && wall.is_brushed(reach - wall.rim(), from, to)
                };
                !near.clone().any(is_brushed)
            };
            skirt = thinned(&skirt, (clearance + margin) * 4, is_clear);
        }
        turnings.extend(skirt);
        let within =
            |(from, to), their_reach| Bounds::of_line(from, to).grown(reach + their_reach + ample);
        let legs: Vec<_> = near
            .flat_map(|&(wall, reach, _)| wall.legs().map(move |leg| (leg, reach)))
            .map(|(leg, their_reach)| (within(leg, their_reach), leg, their_reach))
            .collect();
        for &corner in shape.spine() {
            let mut gaps = Vec::new();
            for &(_, leg, their_reach) in legs.iter().filter(|(near, ..)| near.holds(corner)) {
                let across = corner.nearest_on(leg);
                let room = corner.distance(across) - reach - their_reach;
                let middle = corner.towards(across, reach + room.scaled(0.5));
                if (Length::ZERO..ample).contains(&room)
                    && !gaps.contains(&middle)
                    && is_usable(&middle)
                {
                    gaps.push(middle);
                }
            }
            turnings.extend(gaps.into_iter().flat_map(|middle| ring(corner, middle)));
        }
    }
    turnings.retain(is_usable);
    turnings
}

/// As few of a skirt's points as still lead round, with none left out that is further than `stray` from the way.
/// So a finely drawn curve costs a search no more than a roughly drawn one.
fn thinned(skirt: &[Point], stray: Length, is_clear: impl Fn(Point, Point) -> bool) -> Vec<Point> {
    let next = |&from: &usize| {
        let can_skip_to = |&to: &usize| {
            skirt[from..to].iter().all(|it| it.distance_to_line(skirt[from], skirt[to]) <= stray)
                && is_clear(skirt[from], skirt[to])
        };
        let ahead = from + 1..skirt.len().min(from + MOST_SKIPPED);
        ahead.clone().rev().find(can_skip_to).or(ahead.min())
    };
    std::iter::successors((!skirt.is_empty()).then_some(0), next).map(|it| skirt[it]).collect()
}

/// The corners of a ring round `centre`, one of whose sides runs straight through the middle of a gap.
fn ring(centre: Point, gap: Point) -> impl Iterator<Item = Point> {
    let half = PI / f64::from(FACETS);
    (0..FACETS).map(move |facet| {
        let (sin, cos) = libm::sincos(half * f64::from(2 * facet + 1));
        centre.shifted(centre.to(gap).rotate(DVec2::new(cos, sin)) / libm::cos(half))
    })
}
