//! The tests behind sight, in whole numbers. None rounds, so none depends on direction (ALL-5).

use glam::I64Vec2;
use smallvec::SmallVec;

use super::{Bounds, Length, Point};

/// A point with its coordinates doubled, so that a midpoint is whole too.
fn doubled(point: Point) -> I64Vec2 {
    point.whole() * 2
}

/// 1 if `point` is left of the line, -1 if it is right, and 0 if it is in line.
fn side(from: I64Vec2, to: I64Vec2, point: I64Vec2) -> i64 {
    (to - from).perp_dot(point - from).signum()
}

fn lies_on(from: I64Vec2, to: I64Vec2, point: I64Vec2) -> bool {
    side(from, to, point) == 0 && (from - point).dot(to - point) <= 0
}

/// Whether each line has an end on both sides of the other.
fn cut([a, b]: [I64Vec2; 2], [c, d]: [I64Vec2; 2]) -> bool {
    side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
}

fn outline(corners: &[Point]) -> impl Iterator<Item = [I64Vec2; 2]> + Clone {
    let next = corners.iter().skip(1).chain(corners.first());
    corners.iter().zip(next).map(|(&from, &to)| [doubled(from), doubled(to)])
}

fn on_outline(corners: &[Point], point: I64Vec2) -> bool {
    outline(corners).any(|[from, to]| lies_on(from, to, point))
}

/// Whether a ray due east crosses the outline an odd number of times.
fn is_surrounded(corners: &[Point], point: I64Vec2) -> bool {
    let crosses = |&[from, to]: &[I64Vec2; 2]| {
        (from.y > point.y) != (to.y > point.y) && (side(from, to, point) > 0) == (to.y > from.y)
    };
    outline(corners).filter(crosses).count() % 2 == 1
}

pub fn encloses(corners: &[Point], point: Point) -> bool {
    is_surrounded(corners, doubled(point)) || on_outline(corners, doubled(point))
}

/// Whether any part of a line is strictly inside a polygon.
pub fn enters(corners: &[Point], from: Point, to: Point) -> bool {
    let (from, to) = (doubled(from), doubled(to));
    let (mut grazes, mut starts_inside) = (false, false);
    let Some(mut before) = corners.last().map(|&corner| doubled(corner)) else { return false };
    let mut was = side(from, to, before);
    for corner in corners.iter().map(|&corner| doubled(corner)) {
        let now = side(from, to, corner);
        grazes |= now == 0;
        if was * now < 0 {
            let (start, end) = (side(before, corner, from), side(before, corner, to));
            if start * end < 0 {
                return true;
            }
            grazes |= start * end == 0;
            // From inside, the line would cross an odd number of edges if it went on.
            starts_inside ^= start == now;
        }
        (before, was) = (corner, now);
    }
    if grazes { enters_between_corners(corners, from, to) } else { starts_inside }
}

/// The same for a line that cuts no edge.
fn enters_between_corners(corners: &[Point], from: I64Vec2, to: I64Vec2) -> bool {
    // It meets the outline only at corners, so between those it is wholly in or out.
    let touched = corners.iter().map(|&corner| doubled(corner)).filter(|&at| lies_on(from, to, at));
    let mut stops: SmallVec<[I64Vec2; 4]> = touched.chain([from, to]).collect();
    stops.sort_unstable_by_key(|stop| (stop.x, stop.y));
    let mut midpoints = stops.windows(2).map(|pair| (pair[0] + pair[1]) / 2);
    midpoints.any(|point| is_surrounded(corners, point) && !on_outline(corners, point))
}

/// Whether a line passes strictly nearer to `point` than `reach`.
pub fn comes_within(reach: Length, point: Point, from: Point, to: Point) -> bool {
    let (line, offset) = (doubled(to) - doubled(from), doubled(point) - doubled(from));
    let reach = i128::from(reach.whole() * 2).pow(2);
    if offset.dot(line) <= 0 {
        i128::from(offset.length_squared()) < reach
    } else if offset.dot(line) >= line.length_squared() {
        i128::from((offset - line).length_squared()) < reach
    } else {
        i128::from(line.perp_dot(offset)).pow(2) < reach * i128::from(line.length_squared())
    }
}

/// Whether a leg cuts both sides of a fan of lines, and so every line between them.
pub fn spans(leg: [Point; 2], from: Point, ends: [Point; 2]) -> bool {
    let (leg, from) = (leg.map(doubled), doubled(from));
    cut(leg, [from, doubled(ends[0])]) && cut(leg, [from, doubled(ends[1])])
}

pub fn lines_come_within(reach: Length, one: [Point; 2], other: [Point; 2]) -> bool {
    if !Bounds::of_line(one[0], one[1]).grown(reach).meets(Bounds::of_line(other[0], other[1])) {
        return false;
    }
    let ends_near = |ends: [Point; 2], [from, to]: [Point; 2]| {
        ends.iter().any(|&end| comes_within(reach, end, from, to))
    };
    cut(one.map(doubled), other.map(doubled)) || ends_near(one, other) || ends_near(other, one)
}

/// Whether two edges cross, or a corner lies on an edge that is not its own.
pub fn is_tangled(corners: &[Point]) -> bool {
    outline(corners).any(|edge @ [from, to]| {
        let corners_on_it = corners.iter().filter(|&&corner| lies_on(from, to, doubled(corner)));
        corners_on_it.count() > 2 || outline(corners).any(|other| cut(edge, other))
    })
}
