//! What the terrain means for movement, sight and cover (SW-6, SW-16). Sorted once a scenario.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::drill::{self, Base};
use crate::games::small_wars::rules::options::Options;
use crate::games::small_wars::rules::troops::Toy;
use crate::table::{
    Bounds, Lane, Length, Pieces, Point, Roadmap, Size, Stretches, Terrain, TerrainKind, Waters,
    is_shut_in, turnings,
};

/// How much room a way round a building leaves at a corner.
const MARGIN: Length = Length::mm(1);

pub struct Landscape {
    size: Size,
    /// Every obstacle but water.
    shelters: Pieces,
    waters: Waters,
    buildings: Pieces,
    /// The ways round buildings, for each radius that a base may have.
    roadmaps: Vec<(Length, OnceLock<Roadmap>)>,
    /// Hills, buildings and woods.
    blockers: Pieces,
    wood_depth: Length,
    right_behind: Length,
}

impl Landscape {
    /// `radii` are those of the bases on the table.
    pub fn new(
        terrain: &[Terrain],
        size: Size,
        options: &Options,
        radii: impl Iterator<Item = Length>,
    ) -> Self {
        use TerrainKind::*;
        let radii: BTreeSet<_> = radii.chain([Toy::Trooper.radius(options)]).collect();
        let pieces = |kinds: &[TerrainKind]| {
            let kind = |piece: &Terrain| if piece.kind.is_castle() { Building } else { piece.kind };
            terrain.iter().filter(|piece| kinds.contains(&kind(piece))).cloned().collect()
        };
        Self {
            shelters: pieces(&[Forest, Wall, Fence, Hedge, Ditch, Building, Rock, Block]),
            size,
            waters: Waters::new(terrain, &[Water]),
            roadmaps: radii.into_iter().map(|radius| (radius, OnceLock::new())).collect(),
            buildings: pieces(&[Building, Rock, Block]),
            blockers: pieces(&[Forest, Hill, Building, Rock, Block]),
            wood_depth: options.wood_depth,
            right_behind: options.right_behind,
        }
    }

    /// SW-6: the share of a unit's step in which some base touches an obstacle. A man whose middle is on a bridge is dry.
    pub fn slowed_share(&self, before: &[Base], after: &[Base]) -> f64 {
        let swept = drill::bounds(before).and(drill::bounds(after));
        let shelters = self.shelters.near(swept);
        if !self.waters.are_near(swept) && shelters.clone().next().is_none() {
            return 0.0;
        }
        let mut slowed = Stretches::default();
        for (&Base { radius, at: from, .. }, &Base { at: to, .. }) in before.iter().zip(after) {
            slowed = slowed.and(Stretches::brushing(shelters.clone(), radius, from, to));
            slowed = slowed.and(self.waters.splashed(radius, from, to));
            if slowed.is_whole_line() {
                break;
            }
        }
        slowed.share()
    }

    /// SW-6: a building that a base would run into.
    pub fn building(&self, radius: Length, from: Point, to: Point) -> Option<&Terrain> {
        self.buildings.along(radius, from, to).find(|piece| piece.is_brushed(radius, from, to))
    }

    pub fn roadmap(&self, radius: Length) -> &Roadmap {
        let (_, roadmap) = (self.roadmaps.iter().find(|(known, _)| *known == radius))
            .expect("every toy's radius is listed");
        roadmap.get_or_init(|| {
            let buildings: Vec<_> = self.buildings.drawn().map(|it| (&it.shape, radius)).collect();
            let is_free = |at| self.building(radius, at, at).is_none();
            Roadmap::new(turnings(&buildings, (self.size, radius), MARGIN, is_free))
        })
    }

    /// Whether a base that cannot go indoors could get from where it is to any of the goals.
    pub fn leads_to(&self, radius: Length, from: Point, goals: &[Point]) -> bool {
        let is_open = |from, to| self.building(radius, from, to).is_none();
        self.roadmap(radius).leads_to(from, goals, is_open)
    }

    /// ALL-9, for such a base.
    pub fn shuts_in(&self, base: &Base, enemy: &[Point]) -> bool {
        let sees = |from, to| self.building(Length::ZERO, from, to).is_none();
        is_shut_in(base.at, self.size, |from| self.leads_to(base.radius, from, enemy), sees)
    }

    /// SW-16: the piece that blocks a line of sight.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.view(Bounds::of_line(from, to)).blocker(from, to)
    }

    pub fn view(&self, bounds: Bounds) -> View<'_> {
        let mut view = View { land: self, solids: SmallVec::new(), woods: SmallVec::new() };
        for piece in self.blockers.near(bounds) {
            if piece.kind == TerrainKind::Forest {
                view.woods.push(piece)
            } else {
                view.solids.push(piece)
            }
        }
        view
    }

    /// SW-16: an obstacle that a man is in, or right behind as seen from a firer.
    pub fn shelter(&self, firer: Point, man: &Base) -> Option<&Terrain> {
        let reach = man.radius + self.right_behind;
        let is_right_behind = |piece: &Terrain| {
            let mut crossed = (self.shelters.parts(piece, Bounds::of_line(firer, man.at)))
                .filter(|part| part.is_crossed(firer, man.at));
            crossed.any(|part| {
                let beside = self.shelters.run_beside(part, reach, man.at, firer);
                Stretches::span_in(&part.shape, man.at, firer).is_some_and(|it| it.0 < beside)
            })
        };
        let mut near = self.shelters.along(reach, man.at, man.at);
        near.find(|piece| piece.contains(man.at) || is_right_behind(piece))
    }
}

/// What could block a line of sight within some bounds.
pub struct View<'a> {
    solids: SmallVec<[&'a Terrain; 2]>,
    woods: SmallVec<[&'a Terrain; 2]>,
    land: &'a Landscape,
}

impl<'a> View<'a> {
    /// A quick proof, which often works, that no line between two units is clear.
    pub fn surely_parts(&self, ones: &[Base], others: &[Base]) -> bool {
        let [ones, others] = [ones, others].map(|bases| bases.iter().map(|base| base.at));
        let is_barred = |lane: Lane| self.solids.iter().any(|piece| lane.is_barred_by(piece));
        !self.solids.is_empty() && Lane::between(ones, others).is_some_and(is_barred)
    }

    /// SW-16: no hill or building hides or blinds a man who is on it or in it.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&'a Terrain> {
        // Both ways are measured as one, so that rounding cannot make them differ (ALL-5).
        let (from, to) =
            if (from.x(), from.y()) < (to.x(), to.y()) { (from, to) } else { (to, from) };
        let solid = self.solids.iter().copied().find(|piece| {
            piece.is_crossed(from, to)
                && !self.land.blockers.is_on(piece, from)
                && !self.land.blockers.is_on(piece, to)
        });
        if solid.is_some() || !self.woods.iter().any(|wood| wood.is_near(from, to)) {
            return solid;
        }
        let mut woods = self.woods.iter().copied();
        let depth = from.distance(to).scaled(Stretches::of(woods.clone(), from, to).share());
        woods.find(|wood| depth > self.land.wood_depth && wood.is_crossed(from, to))
    }
}
