//! What the terrain means for sight, cover and movement. Sorted once a scenario.

use smallvec::SmallVec;

use super::{RADIUS, SPACING};
use crate::games::toy_soldiers::rules::combat::{Cover, Shelter};
use crate::games::toy_soldiers::rules::options::Options;
use crate::table::{
    Bounds, FigureId, Length, Pieces, Point, Shape, Size, Stretches, TOUCH, Terrain, TerrainKind,
    Waters, crossing, turnings,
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

    /// `sees`, for many lines from one group of men to another.
    pub fn sight_between(
        &self,
        firers: &[(FigureId, Point)],
        targets: &[(FigureId, Point)],
    ) -> impl Fn(Point, Point) -> bool + use<'_> {
        let men = firers.iter().chain(targets).map(|&(_, at)| at);
        let mut between: SmallVec<[&Terrain; 4]> = self.blockers.near(Bounds::round(men)).collect();
        if let ([(_, from), ..], [(_, to), ..]) = (firers, targets)
            && !between.is_empty()
        {
            let spread =
                |men: &[(FigureId, Point)]| men.iter().map(|&(_, at)| at.distance(men[0].1)).max();
            let reach = spread(firers).max(spread(targets)).unwrap_or_default();
            between.retain(|piece| piece.is_within(reach, *from, *to));
        }
        move |from, to| !between.iter().any(|piece| self.blocks(piece, from, to))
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
