//! The part of a map that does not move: the grid, its rulers and the terrain.

use maud::{Markup, html};

use crate::scenario::{AreaInfo, Battlefield, Word};
use crate::table::{Length, Measure, Point, Shape, Size, Terrain, TerrainKind};

/// The table's longer side, in a map's units. So letters are one size on any table.
const SPAN: f64 = 1_000.0;

/// Turns the table's lengths into a map's. North is up.
#[derive(Clone, Copy)]
pub struct Scale(Size);

impl Scale {
    pub fn of(field: &Battlefield) -> Self {
        Self(field.size)
    }

    /// To a tenth, which keeps the markup short.
    pub fn length(self, length: Length) -> f64 {
        (length.real() / self.0.width.max(self.0.depth).real() * SPAN * 10.0).round() / 10.0
    }

    pub fn size(self) -> (f64, f64) {
        (self.length(self.0.width), self.length(self.0.depth))
    }

    pub fn point(self, point: Point) -> (f64, f64) {
        (self.length(point.x()), self.length(self.0.depth - point.y()))
    }

    /// Path data.
    pub fn through(self, points: &[Point]) -> String {
        let points = points.iter().map(|&point| self.point(point));
        format!("M{}", points.map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join("L"))
    }

    /// A shape filled with `paint`, and grown on every side by `rim`.
    fn patch(self, shape: &Shape, paint: &str, rim: f64) -> Markup {
        let (line, girth) = (self.through(shape.spine()), 2.0 * (self.length(shape.rim()) + rim));
        let (close, fill) =
            if matches!(shape, Shape::Strip { .. }) { ("", "none") } else { ("Z", paint) };
        html! { path d={(line) (close)} fill=(fill) stroke=(paint) stroke-width=(format!("{girth:.1}")) {} }
    }
}

/// A kind's fill, its outline, and a hatching 16 square by which it is known without colour.
fn paints(kind: TerrainKind) -> (&'static str, &'static str, &'static str) {
    use TerrainKind::*;
    match kind {
        Hill => ("#e9e7b8", "#9a9552", "M3 10q4-6 8 0"),
        Forest => ("#c3dfb0", "#4c7d3d", "M8 3l4 7h-8ZM8 10v3"),
        Water => ("#c6e4f5", "#4b8bb5", "M0 8q4-4 8 0t8 0"),
        Road => ("#f0e4c8", "#b9a377", ""),
        Ditch => ("#d2b993", "#73552f", "M4 4h.5M12 12h.5M12 4h.5M4 12h.5"),
        Bridge => ("#e2c596", "#5c3c1a", "M0 0v16M8 0v16M16 0v16"),
        Rock => ("#d3d3d1", "#55565a", "M3 11l3-6l5 1l2 5Z"),
        Building => ("#e8b7a6", "#7a2f1d", "M0 16L16 0M0 8L8 0M8 16l8-8"),
        Block => ("#f7dd8a", "#8a6a12", "M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0"),
        Hedge => ("#86b56f", "#2f5c27", "M1 1l6 6M7 1L1 7M9 9l6 6M15 9l-6 6"),
        Fence => ("#fff", "#57391a", "M0 16L16 0M0 8L8 0M8 16l8-8M0 0l16 16"),
        Wall => ("#8f8c86", "#3d3b38", ""),
        CastleWall => ("#bdb9b0", "#3d3b38", "M0 0h16M0 8h16M4 0v8M12 8v8"),
        WeakWall => ("#e4e1da", "#3d3b38", "M2 0l4 6l-3 4l5 6"),
        Gate => ("#b98a4e", "#3a2712", "M4 0v16M12 0v16M0 4h16M0 12h16"),
    }
}

/// Lowest first, so that a bridge lies over its river.
const LAYERS: [TerrainKind; 15] = {
    use TerrainKind::*;
    [
        Hill, Forest, Water, Road, Ditch, Bridge, Rock, Building, Block, Hedge, Fence, Wall,
        CastleWall, WeakWall, Gate,
    ]
};

/// The kinds among some pieces, in the order of drawing.
pub fn kinds(pieces: &[&Terrain]) -> impl Iterator<Item = TerrainKind> {
    LAYERS.into_iter().filter(|&kind| pieces.iter().any(|piece| piece.kind == kind))
}

fn hatching(id: &str, kind: TerrainKind) -> Markup {
    let (fill, ink, hatch) = paints(kind);
    html! {
        pattern id=(id) width="16" height="16" patternUnits="userSpaceOnUse" {
            rect width="16" height="16" fill=(fill) {}
            path d=(hatch) fill="none" stroke=(ink) stroke-width="0.9" {}
        }
    }
}

/// Pieces of one kind are outlined together, so that roads and rivers join. `id` is the map's.
pub fn terrain(scale: Scale, pieces: &[&Terrain], id: &str) -> Markup {
    html! {
        @for kind in kinds(pieces) {
            @let pattern = format!("{id}-{}", kind.word());
            @let shapes = || pieces.iter().filter(|it| it.kind == kind).map(|it| &it.shape);
            g {
                title { (kind.name()) }
                (hatching(&pattern, kind))
                @for shape in shapes() { (scale.patch(shape, paints(kind).1, 1.2)) }
                @for shape in shapes() { (scale.patch(shape, &format!("url(#{pattern})"), 0.0)) }
            }
        }
    }
}

/// The places that goals speak of, each with its name.
pub fn areas(scale: Scale, areas: &[AreaInfo]) -> Markup {
    html! {
        @for area in areas {
            @let (x, y) = scale.point(area.shape.in_bounds([0.5, 0.5]));
            g opacity="0.22" { (scale.patch(&area.shape, "#7c3aed", 0.0)) }
            text x=(x) y=(y + 5.0) text-anchor="middle" font-size="15" font-style="italic" fill="#4c1d95"
                paint-order="stroke" stroke="#fff" stroke-width="3" { (area.name) }
        }
    }
}

/// A sample of a kind, for a map's key.
pub fn swatch(kind: TerrainKind, id: &str) -> Markup {
    let pattern = format!("{id}-key-{}", kind.word());
    html! {
        svg.emblem viewBox="0 0 32 18" width="2em" height="1.1em" aria-hidden="true" {
            (hatching(&pattern, kind))
            rect x="1" y="1" width="30" height="16" fill={"url(#" (pattern) ")"} stroke=(paints(kind).1) {}
        }
    }
}

/// Lines at round distances, numbered from the south-west corner as a scenario's file is.
pub fn grid(field: &Battlefield) -> Markup {
    let (scale, measure) = (Scale::of(field), field.measure);
    let (width, depth) = scale.size();
    let longest = measure.count(field.size.width.max(field.size.depth));
    let steps: &[u32] = match measure {
        Measure::Cm => &[5, 10, 20, 50, 100],
        Measure::In => &[3, 6, 12, 24, 48],
    };
    let step = steps.iter().copied().find(|&step| longest <= f64::from(step * 13)).unwrap_or(250);
    let ticks = |side: Length| {
        let counts = (step..=measure.count(side) as u32).step_by(step as usize);
        counts.map(move |count| (count, measure.length(count.into())))
    };
    html! {
        g font-size="14" fill="#555" {
            text x="-6" y=(depth + 18.0) text-anchor="end" { (measure.word()) }
            @for (count, length) in ticks(field.size.width) {
                @let x = scale.length(length);
                path d={"M" (x) " 0V" (depth)} stroke="#0002" {}
                text x=(x) y=(depth + 18.0) text-anchor="middle" { (count) }
            }
            @for (count, length) in ticks(field.size.depth) {
                @let y = scale.length(field.size.depth - length);
                path d={"M0 " (y) "H" (width)} stroke="#0002" {}
                text x="-6" y=(y) dy="5" text-anchor="end" { (count) }
            }
        }
    }
}
