//! What the terrain means for sight, cover and movement. Sorted once a scenario.

use smallvec::SmallVec;

use super::{RADIUS, SPACING};
use crate::rulebooks::toy_soldiers::combat::{Cover, Shelter};
use crate::rulebooks::toy_soldiers::options::Options;
use crate::table::{
    Bounds, FigureId, Length, Pieces, Point, Shape, Size, Stretches, Terrain, TerrainKind, crossing,
};

#[derive(Clone, Debug)]
pub struct Landscape {
    blockers: Pieces,
    pub shelters: Pieces,
    water: Pieces,
    bridges: Pieces,
    /// TS-6: a bridge is road.
    pub roads: Vec<Terrain>,
    /// Where a path that keeps dry might turn.
    pub dry_turnings: Vec<Point>,
    /// The bends and junctions of the roads.
    pub road_turnings: Vec<Point>,
    own_wall: Length,
}

impl Landscape {
    pub fn new(terrain: &[Terrain], size: Size, options: &Options) -> Self {
        use TerrainKind::*;
        let pieces = |kinds: &[TerrainKind]| {
            terrain.iter().filter(|piece| kinds.contains(&piece.kind)).cloned().collect::<Pieces>()
        };
        let mut land = Self {
            blockers: pieces(if options.buildings_block {
                &[Hill, Building, CastleWall, WeakWall, Gate]
            } else {
                &[Hill]
            }),
            shelters: terrain
                .iter()
                .filter(|piece| Shelter::of(piece.kind).is_some())
                .cloned()
                .collect(),
            water: pieces(&[Water]),
            bridges: pieces(&[Bridge]),
            roads: pieces(&[Road, Bridge]).all().into(),
            dry_turnings: Vec::new(),
            road_turnings: Vec::new(),
            own_wall: options.own_wall,
        };
        let banks = land.water.all().iter().flat_map(|piece| piece.shape.skirt(SPACING));
        let spans =
            land.bridges.all().iter().flat_map(|piece| {
                piece.shape.spine().iter().copied().chain([piece.shape.centre()])
            });
        let usable = |point: &Point| size.holds(*point, RADIUS) && !land.is_wet(*point, *point);
        land.dry_turnings = banks.chain(spans).filter(usable).collect();
        land.road_turnings =
            bends_and_junctions(&land.roads).map(|point| size.clamp(point, RADIUS)).collect();
        land
    }

    /// The piece that blocks a line of sight.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.blockers.along(Length::ZERO, from, to).find(|piece| blocks(piece, from, to))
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
        move |from, to| !between.iter().any(|piece| blocks(piece, from, to))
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

    fn protects(&self, piece: &Terrain, firer: Point, target: Point) -> bool {
        let reach = self.own_wall + RADIUS;
        let is_beside = |man: Point| {
            piece.bounds().grown(reach).holds(man) && piece.shape.distance(man) <= reach
        };
        match piece.kind {
            TerrainKind::Ditch => piece.contains(target),
            TerrainKind::Wall | TerrainKind::Fence | TerrainKind::Hedge => {
                piece.shape.is_crossed(firer, target) && (!is_beside(firer) || is_beside(target))
            }
            _ => {
                piece.contains(target)
                    || (piece.shape.is_crossed(firer, target) && !piece.contains(firer))
            }
        }
    }

    /// TS-6: whether a straight walk touches water that no bridge spans.
    pub fn is_wet(&self, from: Point, to: Point) -> bool {
        let wet = Stretches::of(self.water.along(Length::ZERO, from, to), from, to);
        !wet.is_empty() && !wet.lie_within(&Stretches::of(self.bridges.all(), from, to))
    }

    /// TS-7: whether the whole of a straight walk is on roads.
    pub fn is_road(&self, from: Point, to: Point) -> bool {
        Stretches::of(&self.roads, from, to).is_whole_line()
    }
}

/// TS-9: no piece hides or blinds a man who is on it.
fn blocks(piece: &Terrain, from: Point, to: Point) -> bool {
    piece.is_crossed(from, to) && !piece.contains(from) && !piece.contains(to)
}

fn bends_and_junctions(roads: &[Terrain]) -> impl Iterator<Item = Point> {
    let legs = || {
        roads
            .iter()
            .filter(|road| matches!(road.shape, Shape::Strip { .. }))
            .flat_map(|road| road.shape.legs())
    };
    let junctions = legs().enumerate().flat_map(move |(index, (from, to))| {
        legs()
            .skip(index + 1)
            .filter_map(move |other| Some(from.part_way(to, crossing(from, to, other)?)))
    });
    roads.iter().flat_map(|road| road.shape.spine().iter().copied()).chain(junctions)
}
