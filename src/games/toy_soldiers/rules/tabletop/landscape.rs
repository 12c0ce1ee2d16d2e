//! What the terrain means for sight, cover and movement. Sorted once a scenario.

use std::cell::{Cell, LazyCell};

use smallvec::SmallVec;

use super::{RADIUS, SPACING};
use crate::games::toy_soldiers::rules::combat::{Cover, Shelter};
use crate::games::toy_soldiers::rules::options::Options;
use crate::table::{
    Bounds, FigureId, Lane, Length, Pieces, Point, Shape, Size, Stretches, TOUCH, Terrain,
    TerrainKind, Waters, crossing, turnings,
};

#[derive(Clone, Debug)]
pub struct Landscape {
    blockers: Pieces,
    pub shelters: Pieces,
    waters: Waters,
    /// TS-6: a bridge is road.
    roads: Pieces,
    /// Where a path that keeps dry might turn.
    pub dry_turnings: Vec<Point>,
    /// The bends and junctions of the roads.
    pub road_turnings: Vec<Point>,
    own_wall: Length,
}

impl Landscape {
    pub fn new(terrain: &[Terrain], size: Size, options: &Options) -> Self {
        use TerrainKind::*;
        let (waters, roads) =
            (Waters::new(terrain, &[Water]), Pieces::of_kinds(terrain, &[Road, Bridge]));
        let is_dry = |at: Point| size.holds(at, RADIUS) && waters.unbridged(at, at).is_none();
        let banks: Vec<_> = waters.pieces().map(|water| (&water.shape, Length::ZERO)).collect();
        let mut dry_turnings = turnings(&banks, (size, RADIUS), SPACING, is_dry);
        dry_turnings.extend(waters.crossings().into_iter().filter(|&at| is_dry(at)));
        Self {
            blockers: terrain.iter().filter(|it| options.blocks_sight(it.kind)).cloned().collect(),
            shelters: terrain
                .iter()
                .filter(|piece| Shelter::of(piece.kind).is_some())
                .cloned()
                .collect(),
            road_turnings: bends_and_junctions(&roads).map(|at| size.clamp(at, RADIUS)).collect(),
            dry_turnings,
            waters,
            roads,
            own_wall: options.own_wall,
        }
    }

    /// The piece that blocks a line of sight.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.blockers.along(Length::ZERO, from, to).find(|piece| self.blocks(piece, from, to))
    }

    pub fn sees(&self, from: Point, to: Point) -> bool {
        self.blocker(from, to).is_none()
    }

    /// For many lines from one group of men to another. There is none if one piece plainly hides them all.
    pub fn sight_between(
        &self,
        firers: impl Iterator<Item = Point> + Clone,
        targets: impl Iterator<Item = Point> + Clone,
    ) -> Option<Sight<'_>> {
        let (from, to) = (firers.clone().next()?, targets.clone().next()?);
        let near = self.blockers.near(Bounds::round(firers.clone().chain(targets.clone())));
        let mut between = SmallVec::new();
        if near.clone().next().is_some() {
            let ours = firers.clone().map(|at| from.to(at).length_squared());
            let theirs = targets.clone().map(|at| to.to(at).length_squared());
            let reach = Length::nearest(ours.chain(theirs).fold(0.0, f64::max).sqrt());
            let lane = LazyCell::new(|| Lane::between(firers, targets));
            for piece in near.filter(|piece| piece.is_within(reach, from, to)) {
                if lane.as_ref().is_some_and(|lane| lane.is_barred_by(piece)) {
                    return None;
                }
                between.push(piece);
            }
        }
        Some(Sight { land: self, between, likeliest: Cell::new(0) })
    }

    /// TS-10 and TS-11: the pieces that protect one man from another.
    pub fn shelters_between(
        &self,
        firer: Point,
        target: Point,
    ) -> impl Iterator<Item = (Shelter, &Terrain)> {
        let near = self.shelters.along(Length::ZERO, firer, target);
        near.filter(move |piece| {
            piece.is_near(firer, target) && self.protects(piece, firer, target)
        })
        .filter_map(|piece| Some((Shelter::of(piece.kind)?, piece)))
    }

    pub fn cover(&self, firer: Point, target: Point) -> Cover {
        self.shelters_between(firer, target).map(|(shelter, _)| shelter).collect()
    }

    /// TS-9: no piece hides or blinds a man who is on it.
    pub fn blocks(&self, piece: &Terrain, from: Point, to: Point) -> bool {
        piece.is_crossed(from, to)
            && !self.blockers.is_on(piece, from)
            && !self.blockers.is_on(piece, to)
    }

    fn protects(&self, piece: &Terrain, firer: Point, target: Point) -> bool {
        match piece.kind {
            TerrainKind::Ditch => piece.contains(target),
            TerrainKind::Wall | TerrainKind::Fence | TerrainKind::Hedge => {
                piece.shape.is_crossed(firer, target) && !self.is_own_wall(piece, firer, target)
            }
            _ => {
                piece.contains(target)
                    || (piece.shape.is_crossed(firer, target) && !self.shelters.is_on(piece, firer))
            }
        }
    }

    /// TS-11: the shot is over a wall before it has left its side, and the target is not beside it too.
    fn is_own_wall(&self, wall: &Terrain, firer: Point, target: Point) -> bool {
        let beside = self.shelters.run_beside(wall, self.own_wall + RADIUS, firer, target);
        let is_over =
            || Stretches::span_in(&wall.shape, firer, target).is_none_or(|it| it.1 <= beside);
        beside > 0.0 && beside < 1.0 && is_over()
    }

    /// TS-6: whether a straight walk touches water that no bridge spans.
    pub fn is_wet(&self, from: Point, to: Point) -> bool {
        self.waters.unbridged(from, to).is_some()
    }

    /// TS-7: whether the whole of a straight walk is on roads. ALL-12: those that touch are joined.
    pub fn is_road(&self, from: Point, to: Point) -> bool {
        Stretches::brushing(self.roads.along(TOUCH, from, to), TOUCH, from, to).is_whole_line()
    }
}

/// What may block a line between two groups of men.
pub struct Sight<'a> {
    land: &'a Landscape,
    between: SmallVec<[&'a Terrain; 4]>,
    /// The one that blocked the last line.
    likeliest: Cell<usize>,
}

impl Sight<'_> {
    /// With fewer men than this, it is quicker to try each line.
    const MANY: usize = 12;

    pub fn sees(&self, from: Point, to: Point) -> bool {
        let (first, count) = (self.likeliest.get(), self.between.len());
        let blocks = |&it: &usize| self.land.blocks(self.between[it], from, to);
        (first..count).chain(0..first).find(blocks).inspect(|&it| self.likeliest.set(it)).is_none()
    }

    /// A quick proof, for a big squad, that none of its men has a line to a place.
    pub fn surely_hides(&self, at: Point, men: &[(FigureId, Point)]) -> bool {
        let is_barred = |lane: Lane| lane.is_barred_by(self.between[self.likeliest.get()]);
        men.len() >= Self::MANY
            && !self.sees(at, men[0].1)
            && Lane::between([at].into_iter(), men.iter().map(|it| it.1)).is_some_and(is_barred)
    }
}

fn bends_and_junctions(roads: &Pieces) -> impl Iterator<Item = Point> {
    let legs = || {
        roads
            .drawn()
            .filter(|road| matches!(road.shape, Shape::Strip { .. }))
            .flat_map(|road| road.shape.legs())
    };
    let junctions = legs().enumerate().flat_map(move |(index, (from, to))| {
        legs()
            .skip(index + 1)
            .filter_map(move |other| Some(from.part_way(to, crossing(from, to, other)?)))
    });
    roads.drawn().flat_map(|road| road.shape.spine().iter().copied()).chain(junctions)
}
