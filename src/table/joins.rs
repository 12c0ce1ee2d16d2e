//! ALL-12: terrain is what was drawn, however it was cut up. This finds the pieces that touch.

use glam::DVec2;

use super::{Bounds, Heading, Length, Pieces, Point, Shape, Terrain};

/// Pieces this near each other touch. It is 0.01 in, so that a rounded number leaves no crack.
pub const TOUCH: Length = Length::micrometres(254);
/// How far into each piece a plug reaches.
const GRIP: f64 = 4.0 * TOUCH.real();

/// By piece: the first of those that make one whole with it, being of its kind and height and touching.
pub fn wholes(pieces: &Pieces) -> Vec<usize> {
    let all = pieces.all();
    let mut wholes = vec![None; all.len()];
    for first in 0..all.len() {
        let mut parts = vec![first];
        wholes[first].get_or_insert(first);
        while let Some(part) = parts.pop().map(|part| &all[part]) {
            for index in pieces.places_near(part.bounds().grown(TOUCH)) {
                let other = &all[index];
                if wholes[index].is_none()
                    && (other.kind, other.height) == (part.kind, part.height)
                    && other.shape.comes_within(TOUCH, &part.shape)
                {
                    wholes[index] = wholes[first];
                    parts.push(index);
                }
            }
        }
    }
    wholes.into_iter().flatten().collect()
}

/// Slivers that stop a line from slipping between pieces that touch. Each counts as part of the lower piece.
pub fn plugs(pieces: &Pieces) -> Vec<Terrain> {
    let mut plugs = Vec::new();
    for (index, one) in pieces.all().iter().enumerate() {
        let later = pieces.places_near(one.bounds().grown(TOUCH)).filter(|&other| other > index);
        for other in later.map(|other| &pieces.all()[other]) {
            let lower = std::cmp::min_by_key(one, other, |piece| (piece.height, piece.kind as u8));
            plugs.extend(between(one, other).into_iter().map(|shape| lower.plug(shape)));
        }
    }
    plugs
}

fn between(one: &Terrain, other: &Terrain) -> Vec<Shape> {
    let shapes = [&one.shape, &other.shape];
    let rims = shapes.map(Shape::rim);
    let (mut plugs, mut sealed, mut points) = (Vec::new(), Vec::new(), Vec::new());
    let reach = |leg: (Point, Point)| Bounds::of_line(leg.0, leg.1).grown(rims[0] + TOUCH);
    for leg in one.shape.legs().filter(|&leg| reach(leg).meets(other.bounds())) {
        let near = reach(leg).grown(rims[1]);
        for across in other.shape.legs().filter(|&(from, to)| near.meets(Bounds::of_line(from, to)))
        {
            let mut touches = touches([leg, across], rims);
            touches.sort_by_key(|at| at.distance(leg.0));
            if let [first, .., last] = *touches
                && let Some(seam) = seam(shapes, first, last)
            {
                plugs.push(seam);
                sealed.append(&mut touches);
            }
            points.append(&mut touches);
        }
    }
    for point in points {
        if !sealed.iter().any(|other| other.within(TOUCH, point)) {
            plugs.extend(stitch(shapes, point));
            sealed.push(point);
        }
    }
    plugs
}

/// Where the outline round an end of either leg just meets the outline round the other leg.
fn touches(legs: [(Point, Point); 2], rims: [Length; 2]) -> Vec<Point> {
    let touch = |own: usize, end: Point| {
        let nearest = end.nearest_on(legs[1 - own]);
        let gap = end.distance(nearest) - rims[0] - rims[1];
        (gap.whole().abs() <= TOUCH.whole())
            .then(|| end.towards(nearest, rims[own] + gap.scaled(0.5)))
    };
    let ends = [0, 1].into_iter().flat_map(|own| [(own, legs[own].0), (own, legs[own].1)]);
    ends.filter_map(|(own, end)| touch(own, end)).collect()
}

/// A sliver along a shared edge, if the shapes lie on either side of it. Its ends are pointed, so
/// that it stays within their outline.
fn seam(shapes: [&Shape; 2], from: Point, to: Point) -> Option<Shape> {
    let (along, length) = from.to(to).normalize_and_length();
    let (aside, taper) = (along.perp() * TOUCH.real(), along * (2.0 * GRIP).min(length / 3.0));
    let flanks = [1.0, -1.0].map(|way| from.part_way(to, 0.5).shifted(aside * way));
    let [one, other] = shapes.map(|shape| flanks.map(|flank| shape.contains(flank)));
    let corners = vec![
        from,
        from.shifted(taper + aside),
        to.shifted(aside - taper),
        to,
        to.shifted(-aside - taper),
        from.shifted(taper - aside),
    ];
    let is_between = one[0] != one[1] && one == [other[1], other[0]];
    (length > GRIP && is_between).then_some(Shape::Polygon { corners })
}

/// A thread from inside one shape to inside the other, where they meet at a single point.
fn stitch(shapes: [&Shape; 2], at: Point) -> Option<Shape> {
    let inside = |shape: &Shape| {
        let ring = (0..72).map(|step| Heading::degrees(f64::from(step) * 5.0).ahead() * GRIP);
        let way: DVec2 = ring.filter(|&step| shape.contains(at.shifted(step))).sum();
        at.shifted(way.normalize_or_zero() * GRIP)
    };
    let ends = shapes.map(inside);
    let overlap = shapes[0].contains(ends[1]) || shapes[1].contains(ends[0]);
    (!overlap).then(|| Shape::Strip { line: ends.into(), width: Length::micrometres(2) })
}
