//! ALL-12 as a property: on seeded random tables, how the terrain was cut up changes nothing.

use std::fmt::Debug;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::chance::{BotRng, bot_rng};
use crate::table::TerrainKind::*;
use crate::table::{Length, Point, Shape, Size, Terrain};

pub const SIZE: Size = Size { width: Length::cm(120), depth: Length::cm(120) };
const TABLES: u64 = 60;

/// What a game makes of a line.
pub struct Findings<Facts> {
    /// Sight, cover and footing, which must be just the same.
    pub facts: Facts,
    /// What the best way from end to end costs. A cut adds turnings, so a corner may be taken
    /// tighter by about a base.
    pub way: Option<Length>,
}

/// `survey` is given a table's terrain, and answers for any line on it.
pub fn changes_nothing<Facts: PartialEq + Debug, Look: Fn(Point, Point) -> Findings<Facts>>(
    survey: impl Fn(&[Terrain]) -> Look,
) {
    let mut kinds_of_answer = Vec::new();
    for seed in 0..TABLES {
        let rng = &mut bot_rng(seed, 0);
        let Table { whole, cut, seams } = Table::random(rng, seed % 3 == 0);
        let (before, after) = (survey(&whole), survey(&cut));
        let along_seams = seams.iter().flat_map(|&(from, to)| {
            let at = move |share| from.part_way(to, share);
            [(at(-1.0), at(2.0)), (at(0.5), at(2.0)), (at(-1.0), at(0.5))]
        });
        let mut lines: Vec<_> = along_seams.collect();
        lines.extend((0..30).map(|_| (any_point(rng), any_point(rng))));
        lines.extend(seams.iter().map(|&(from, to)| (from.part_way(to, 0.5), any_point(rng))));
        lines.retain(|&(from, to)| [from, to].iter().all(|&at| SIZE.holds(at, Length::cm(4))));
        for (from, to) in lines.into_iter().flat_map(|(from, to)| [(from, to), (to, from)]) {
            let (before, after) = (before(from, to), after(from, to));
            let case = || format!("seed {seed}, from {from:?} to {to:?}, over {cut:?}");
            assert_eq!(before.facts, after.facts, "{}", case());
            let are_alike = match (before.way, after.way) {
                (Some(one), Some(other)) => {
                    one.max(other) <= one.min(other).scaled(1.03) + Length::cm(3)
                }
                (one, other) => one == other,
            };
            assert!(are_alike, "{:?} became {:?}: {}", before.way, after.way, case());
            if !kinds_of_answer.contains(&before.facts) && kinds_of_answer.len() < 4 {
                kinds_of_answer.push(before.facts);
            }
        }
    }
    assert!(kinds_of_answer.len() > 2, "the terrain should matter: {kinds_of_answer:?}");
}

#[derive(Default)]
struct Table {
    whole: Vec<Terrain>,
    cut: Vec<Terrain>,
    seams: Vec<(Point, Point)>,
}

fn cm(x: i64, y: i64) -> Point {
    Point::new(Length::cm(x), Length::cm(y))
}

/// On a coarse grid, so that lines often run along edges and through corners.
fn any_point(rng: &mut BotRng) -> Point {
    cm(rng.random_range(1..30) * 4, rng.random_range(1..30) * 4)
}

fn oblong(west: i64, south: i64, east: i64, north: i64) -> Vec<Point> {
    vec![cm(west, south), cm(east, south), cm(east, north), cm(west, north)]
}

impl Table {
    /// A piece in each corner of the table, and perhaps a river between them.
    fn random(rng: &mut BotRng, has_river: bool) -> Self {
        let mut table = Self::default();
        for (x, y) in [(0, 0), (60, 0), (0, 72), (60, 72)] {
            let kinds = [Hill, Hill, Forest, Building, Wall, Hedge, Block, Ditch, Water, Road];
            let kind = *kinds.choose(rng).unwrap();
            let height = *[kind.usual_height(), Length::cm(1)].choose(rng).unwrap();
            let piece = |shape| Terrain::new(kind, shape, height);
            let mut step = |most: i64| rng.random_range(0..most) * 4;
            let [west, south] = [x + step(4), y + step(3)];
            let mut corners = oblong(west, south, west + 16 + step(6), south + 16 + step(5));
            let lean = Length::cm(step(3)).real();
            corners[2..].iter_mut().for_each(|at| *at = at.shifted(glam::DVec2::X * lean));
            match rng.random_range(0..4) {
                0 => table.cut_line(piece, [corners[0], corners[1], corners[2]]),
                way => table.cut_polygon(piece, &corners, way),
            }
        }
        if has_river {
            let flat = |kind| move |shape| Terrain::new(kind, shape, Length::ZERO);
            table.cut_polygon(flat(Water), &oblong(-8, 55, 128, 65), rng.random_range(1..4));
            let west = rng.random_range(1..26) * 4 + 1;
            let bridge = |over: i64| {
                flat(Bridge)(Shape::Polygon {
                    corners: oblong(west, 55 - over, west + 10, 65 + over),
                })
            };
            table.whole.push(bridge(3));
            table.cut.push(bridge(0));
        }
        table
    }

    fn cut_line(&mut self, piece: impl Fn(Shape) -> Terrain, [start, bend, end]: [Point; 3]) {
        let strip =
            |line: &[Point]| piece(Shape::Strip { line: line.into(), width: Length::cm(3) });
        let middle = start.part_way(bend, 0.5);
        self.whole.push(strip(&[start, bend, end]));
        self.cut.extend([strip(&[start, middle]), strip(&[middle, bend, end])]);
        self.seams
            .push((middle.shifted(glam::DVec2::Y * -4e4), middle.shifted(glam::DVec2::Y * 4e4)));
    }

    /// Straight across, on a slant, or from corner to corner.
    fn cut_polygon(&mut self, piece: impl Fn(Shape) -> Terrain, corners: &[Point], way: u8) {
        let polygon = |corners: &[Point]| piece(Shape::Polygon { corners: corners.into() });
        let &[a, b, c, d] = corners else { unreachable!() };
        let (from, to) = (a.part_way(b, 0.5), d.part_way(c, if way == 1 { 0.5 } else { 0.25 }));
        self.whole.push(polygon(corners));
        if way == 3 {
            self.cut.extend([polygon(&[a, b, c]), polygon(&[a, d, c])]);
            self.seams.push((a, c));
        } else {
            self.cut.extend([polygon(&[a, from, to, d]), polygon(&[from, b, c, to])]);
            self.seams.push((from, to));
        }
    }
}
