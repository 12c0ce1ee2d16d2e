//! Laying the terrain: a road or a river, cover for each side, screens, and then trimmings.

use std::f64::consts::{PI, TAU};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::lanes::Lanes;
use super::{Form, Model, Plot, Scenery, inches};
use crate::table::{Length, Point, Shape, Terrain, TerrainKind};

/// The most fresh starts with the table's road or river, and then without at each stretch.
const STARTS_WITH_WAYS: u32 = 6;
const STARTS: u32 = 12;
/// A wide or cramped table has no room for many rows of screens, so longer ones are tried.
const STRETCHES: [f64; 8] = [1.0, 1.25, 1.5, 1.75, 2.0, 2.3, 2.6, 3.0];
/// The times that they are all tried before a table is given up.
const ROUNDS: usize = 4;
/// Of this many tables that work, the one with fewest pieces is kept.
const COMPARED: usize = 2;
/// The screens that are compared before one is laid, and the most that are made to find them.
const SHORTLIST: u32 = 12;
const TRIES: u32 = 160;

#[derive(Clone, Copy, PartialEq)]
enum Ways {
    None,
    RoadAcross,
    RoadAlong,
    River,
}

struct Landscape<'a> {
    plot: Plot,
    scenery: &'a Scenery,
    rng: &'a mut ChaCha8Rng,
    grain: f64,
    pieces: Vec<Terrain>,
}

/// No two solid pieces are nearer than the scenery's gap, so there is a way between any two.
pub fn lay(plot: Plot, scenery: &Scenery, rng: &mut ChaCha8Rng) -> Option<Vec<Terrain>> {
    let all = [Ways::None, Ways::RoadAcross, Ways::RoadAlong, Ways::River];
    let ways = all[rng.random_range(0..4_u32) as usize];
    let grain = if plot.is_outdoors { rng.random_range(-0.25..0.25) } else { 0.0 };
    let mut land = Landscape { plot, scenery, rng, grain, pieces: Vec::new() };
    let lanes = Lanes::new(plot, inches(scenery.fringe));
    let mut sparsest = |ways, starts, stretch| {
        let mut start = |_| {
            land.pieces.clear();
            land.lay_ways(ways);
            let mut lanes = lanes.clone();
            land.lay_cover(&mut lanes)?;
            land.lay_screens(lanes, stretch)?;
            Some(land.pieces.clone())
        };
        (0..starts).filter_map(&mut start).take(COMPARED).min_by_key(Vec::len)
    };
    let with_ways = plot.is_outdoors.then(|| sparsest(ways, STARTS_WITH_WAYS, 1.0)).flatten();
    let without =
        || STRETCHES.repeat(ROUNDS).into_iter().find_map(|it| sparsest(Ways::None, STARTS, it));
    land.pieces = with_ways.or_else(without)?;
    land.lay_trimmings();
    Some(land.pieces)
}

impl<'a> Landscape<'a> {
    fn lay_ways(&mut self, ways: Ways) {
        let (plot, width) = (self.plot, inches(self.scenery.road * self.plot.scale.min(1.5)));
        let sign = if self.rng.random() { 1.0 } else { -1.0 };
        let (lean, bend) = (self.rng.random_range(0.2..1.0), self.rng.random_range(0.5..1.0));
        let swing =
            |share: f64| sign * (lean * (2.0 * share - 1.0) + bend * libm::sin(share * TAU));
        let course = |point: &dyn Fn(f64) -> Point| {
            let half: Vec<_> = (0..6).map(|nth| point(f64::from(nth) / 12.0)).collect();
            let back = half.iter().rev().map(|&at| plot.opposite(at));
            half.iter().copied().chain([plot.size.centre()]).chain(back).collect::<Vec<_>>()
        };
        let across = course(&|share| plot.at(share, 0.5 + 0.09 * swing(share)));
        let strip = |kind: TerrainKind, line, width| {
            Terrain::new(kind, Shape::Strip { line, width: plot.rounded(width) }, Length::ZERO)
        };
        match ways {
            Ways::None => {}
            Ways::RoadAcross => self.pieces.push(strip(TerrainKind::Road, across, width)),
            Ways::RoadAlong => {
                let wind = |share: f64| 0.1 * swing(share) + 0.1 * sign * libm::cos(share * PI);
                let along = course(&|share| plot.at(0.5 - wind(share), share));
                self.pieces.push(strip(TerrainKind::Road, along, width));
            }
            Ways::River => {
                let at = self.rng.random_range(2..5_u32) as usize;
                let downstream = across[at - 1].to(across[at + 1]).normalize();
                let half_width = width.max(inches(self.scenery.gap)).real() * 0.55;
                let corner = |(down, over): (f64, f64)| {
                    let over = downstream.perp() * over * width.real();
                    plot.snapped(across[at].shifted(downstream * down * half_width + over))
                };
                let corners = [(-1.0, -0.9), (1.0, -0.9), (1.0, 0.9), (-1.0, 0.9)].map(corner);
                let bridge = Shape::Polygon { corners: corners.into() };
                let bridges = self.twins(Terrain::new(TerrainKind::Bridge, bridge, Length::ZERO));
                self.pieces.push(strip(TerrainKind::Water, across, width.scaled(0.8)));
                self.pieces.extend(bridges);
            }
        }
    }

    /// A piece or more just ahead of each army, spread along its front.
    fn lay_cover(&mut self, lanes: &mut Lanes) -> Option<()> {
        let (size, frontage) = (self.plot.size, inches(self.scenery.frontage * self.plot.scale));
        let count = (size.width.real() / frontage.real() / 3.2).round().clamp(1.0, 4.0);
        for slot in 0..count as u32 {
            let model = self.pick(self.scenery.cover);
            let twins = (0..20).find_map(|_| {
                let east = 0.1 + 0.8 * (f64::from(slot) + self.rng.random_range(0.2..0.8)) / count;
                let north = self.plot.home().real() * self.rng.random_range(1.05..1.6);
                let twins = self.make(model, self.plot.at(east, north / size.depth.real()), 1.0);
                self.fit(&twins).then_some(twins)
            })?;
            let is_alike = |it: &Model| (it.kind, it.heights) == (model.kind, model.heights);
            if self.scenery.screens.iter().any(is_alike) {
                lanes.close(&twins);
            }
            self.pieces.extend(twins);
        }
        Some(())
    }

    /// Each in turn is of a model drawn at random, and stands where it closes most lanes.
    fn lay_screens(&mut self, mut lanes: Lanes, stretch: f64) -> Option<()> {
        let model = self.pick(self.scenery.screens);
        let centrepiece = self.make(model, self.plot.size.centre(), stretch);
        if self.rng.random_bool(0.5) && model.form != Form::Line && self.fit(&centrepiece) {
            lanes.close(&centrepiece);
            self.pieces.extend(centrepiece);
        }
        while !lanes.are_closed() {
            let mut model = self.pick(self.scenery.screens);
            let mut shortlist = Vec::new();
            for tried in 1..=TRIES {
                let north = self.rng.random_range(0.26..0.74);
                let at = lanes.somewhere(north, self.rng);
                let twins = self.make(model, at, stretch);
                let closed = if self.fit(&twins) { lanes.closed_by(&twins) } else { 0 };
                shortlist.extend((closed > 0).then_some((closed, twins)));
                if shortlist.len() == SHORTLIST as usize {
                    break;
                }
                if tried % 40 == 0 {
                    model = self.pick(self.scenery.screens);
                }
            }
            let (_, twins) = shortlist.into_iter().max_by_key(|&(closed, _)| closed)?;
            lanes.close(&twins);
            self.pieces.extend(twins);
        }
        Some(())
    }

    /// Each goes in the emptiest of a few places.
    fn lay_trimmings(&mut self) {
        for _ in 0..self.rng.random_range(1..4_u32) {
            let model = self.pick(self.scenery.trimmings);
            let mut found = Vec::new();
            for _ in 0..12 {
                let [east, north] = [0.06..0.94, 0.2..0.5].map(|span| self.rng.random_range(span));
                let at = self.plot.at(east, north);
                let twins = self.make(model, at, 1.0);
                let room = self.pieces.iter().map(|piece| piece.shape.distance(at)).min();
                found.extend(self.fit(&twins).then_some((room, twins)));
            }
            let emptiest = found.into_iter().max_by_key(|&(room, _)| room);
            self.pieces.extend(emptiest.into_iter().flat_map(|(_, twins)| twins));
        }
    }

    fn pick(&mut self, models: &'a [Model]) -> &'a Model {
        &models[self.rng.random_range(0..models.len() as u32) as usize]
    }

    fn make(&mut self, model: &Model, at: Point, stretch: f64) -> Vec<Terrain> {
        let piece = model.make(self.plot, at, self.grain, stretch, self.rng);
        // Only what nature made may hang over the edge by much.
        let [least, most] = piece.shape.bounds();
        let overhang = (-least.x).max(most.x - self.plot.size.width.real());
        let allowed = if matches!(model.form, Form::Blob(_)) { 0.5 } else { 0.25 };
        if overhang > (most.x - least.x) * allowed {
            Vec::new()
        } else if at == self.plot.size.centre() {
            vec![piece]
        } else {
            self.twins(piece)
        }
    }

    /// A piece, and the one that matches it at the other end.
    fn twins(&self, piece: Terrain) -> Vec<Terrain> {
        let opposite = |points: &[Point]| points.iter().map(|&at| self.plot.opposite(at)).collect();
        let shape = match &piece.shape {
            Shape::Polygon { corners } => Shape::Polygon { corners: opposite(corners) },
            Shape::Strip { line, width } => Shape::Strip { line: opposite(line), width: *width },
            &Shape::Disc { at, radius } => Shape::Disc { at: self.plot.opposite(at), radius },
        };
        let twin = Terrain::new(piece.kind, shape, piece.height);
        vec![piece, twin]
    }

    /// What holds for the first of two twins holds for the other.
    fn fit(&self, twins: &[Terrain]) -> bool {
        let [piece, twin @ ..] = twins else { return false };
        let ([least, most], home) = (piece.shape.bounds(), self.plot.home().real());
        least.y >= home
            && most.y <= self.plot.size.depth.real() - home
            && self.pieces.iter().chain(twin).all(|other| self.leaves_room(piece, other))
    }

    fn leaves_room(&self, piece: &Terrain, other: &Terrain) -> bool {
        use TerrainKind::{Bridge, Forest, Hill, Road, Water};
        let is_solid = |piece: &Terrain| self.scenery.solid.contains(&piece.kind);
        let is_way = other.shape.spine().len() > 3 && matches!(other.shape, Shape::Strip { .. });
        let gap = match (piece.kind, other.kind) {
            _ if is_solid(piece) && (is_solid(other) || other.kind == Bridge) => self.scenery.gap,
            (Forest | Hill, Road) | (Forest, Water) if is_way && !is_solid(piece) => return true,
            // A wood may climb a hill's shoulder, and two hills may make a ridge.
            (Forest | Hill, Forest | Hill) if !is_solid(piece) && !is_solid(other) => {
                let buries = |one: &Terrain, other: &Terrain| {
                    other.shape.spine().iter().filter(|&&at| one.contains(at)).count() > 3
                };
                return !buries(piece, other) && !buries(other, piece);
            }
            (_, Road) => 0.2,
            _ => self.plot.scale.min(1.0) * 0.6,
        };
        let reach = inches(gap) + piece.shape.rim();
        !piece.contains(other.shape.spine()[0])
            && !piece.shape.legs().any(|(from, to)| other.is_brushed(reach, from, to))
    }
}
