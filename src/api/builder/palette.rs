//! The pieces of terrain that the builder offers, each ready to drop on the table.

use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use crate::scenario::{BuilderMenu, capitalised};
use crate::table::{Length, Measure, Point, Shape, Terrain, TerrainKind};

/// The depth, in inches, of the table that the shapes below suit.
const DEPTH: f64 = 32.0;

/// Every shape is drawn round the origin.
#[derive(Serialize, TS)]
pub struct Palette {
    pieces: Vec<PaletteEntry>,
    /// Its parts join at their ends.
    castle: Vec<Terrain>,
}

#[derive(Serialize, TS)]
struct PaletteEntry {
    label: String,
    /// It has its kind's usual height.
    piece: Terrain,
    /// The usual width of a line of it.
    width: Length,
}

impl Palette {
    pub fn of(builder_menu: &BuilderMenu) -> Self {
        use TerrainKind::*;
        let scale =
            (Measure::In.count(builder_menu.measure.length(builder_menu.table[1])) / DEPTH).sqrt();
        let length = |inches: f64| Measure::In.length(inches * scale);
        let points = |points: &[(f64, f64)]| {
            points.iter().map(|&(x, y)| Point::new(length(x), length(y))).collect()
        };
        let piece = |kind: TerrainKind, shape| Terrain::new(kind, shape, kind.usual_height());
        let line = |kind: TerrainKind, line: &[(f64, f64)]| {
            piece(kind, Shape::Strip { line: points(line), width: kind.usual_width() })
        };
        let outline = |kind, at: &[(f64, f64)]| piece(kind, Shape::Polygon { corners: points(at) });
        let oblong = |kind, x: f64, y: f64| outline(kind, &[(-x, -y), (x, -y), (x, y), (-x, y)]);
        let entry = |&kind: &TerrainKind| {
            let piece = match kind {
                Hill => outline(kind, &HILL),
                Forest => outline(kind, &WOOD),
                Fence | Hedge | Wall | Ditch | CastleWall => line(kind, &[(-3.0, 0.0), (3.0, 0.0)]),
                WeakWall | Gate => line(kind, &[(-2.0, 0.0), (2.0, 0.0)]),
                Road | Water => line(kind, &[(-7.0, -1.0), (-2.5, 0.6), (2.5, -0.6), (7.0, 1.0)]),
                Building => oblong(kind, 2.5, 2.0),
                Bridge => oblong(kind, 2.0, 3.0),
                Block => oblong(kind, 2.0, 1.0),
                Rock => piece(kind, Shape::Disc { at: Point::default(), radius: length(1.4) }),
            };
            PaletteEntry { label: capitalised(&kind.name()), piece, width: kind.usual_width() }
        };
        Self {
            pieces: TerrainKind::VARIANTS.iter().map(entry).collect(),
            castle: CASTLE.iter().map(|&(kind, course)| line(kind, course)).collect(),
        }
    }
}

#[rustfmt::skip]
const HILL: [(f64, f64); 8] =
    [(-5.0, 0.3), (-3.6, -2.2), (0.0, -3.1), (3.6, -2.5), (5.0, -0.3), (3.6, 2.2), (0.0, 3.1), (-3.6, 2.5)];
#[rustfmt::skip]
const WOOD: [(f64, f64); 7] =
    [(-4.0, -0.8), (-2.0, -3.0), (1.6, -3.2), (4.0, -1.0), (3.2, 2.2), (0.0, 3.2), (-3.2, 2.2)];
const CASTLE: [(TerrainKind, &[(f64, f64)]); 6] = [
    (TerrainKind::Gate, &[(-2.0, -6.0), (2.0, -6.0)]),
    (TerrainKind::CastleWall, &[(2.0, -6.0), (9.0, -6.0), (9.0, -2.0)]),
    (TerrainKind::WeakWall, &[(9.0, -2.0), (9.0, 2.0)]),
    (TerrainKind::CastleWall, &[(9.0, 2.0), (9.0, 6.0), (-9.0, 6.0), (-9.0, 2.0)]),
    (TerrainKind::WeakWall, &[(-9.0, 2.0), (-9.0, -2.0)]),
    (TerrainKind::CastleWall, &[(-9.0, -2.0), (-9.0, -6.0), (-2.0, -6.0)]),
];
