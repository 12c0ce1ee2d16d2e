//! What the terrain means for movement, sight and cover (SW-6, SW-16). Sorted once a scenario.

use smallvec::SmallVec;

use super::drill::{self, Base};
use crate::rulebooks::small_wars::options::Options;
use crate::table::{Bounds, Length, Pieces, Point, Stretches, Terrain, TerrainKind};

#[derive(Clone, Debug)]
pub struct Landscape {
    /// Every obstacle but water.
    shelters: Pieces,
    water: Pieces,
    bridges: Pieces,
    buildings: Pieces,
    /// Hills, buildings and woods.
    blockers: Pieces,
    wood_depth: Length,
    right_behind: Length,
}

impl Landscape {
    pub fn new(terrain: &[Terrain], options: &Options) -> Self {
        use TerrainKind::*;
        let pieces = |kinds: &[TerrainKind]| {
            let kind = |piece: &Terrain| if piece.kind.is_castle() { Building } else { piece.kind };
            terrain.iter().filter(|piece| kinds.contains(&kind(piece))).cloned().collect()
        };
        Self {
            shelters: pieces(&[Forest, Wall, Fence, Hedge, Ditch, Building, Rock, Block]),
            water: pieces(&[Water]),
            bridges: pieces(&[Bridge]),
            buildings: pieces(&[Building, Rock, Block]),
            blockers: pieces(&[Forest, Hill, Building, Rock, Block]),
            wood_depth: options.wood_depth,
            right_behind: options.right_behind,
        }
    }

    /// SW-6: the share of a unit's step in which some base touches an obstacle. A man whose middle is on a bridge is dry.
    pub fn slowed_share(&self, before: &[Base], after: &[Base]) -> f64 {
        let swept = drill::bounds(before).and(drill::bounds(after));
        let (water, shelters) = (self.water.near(swept), self.shelters.near(swept));
        if water.clone().chain(shelters.clone()).next().is_none() {
            return 0.0;
        }
        let mut slowed = Stretches::default();
        for (&Base { radius, at: from, .. }, &Base { at: to, .. }) in before.iter().zip(after) {
            slowed = slowed.and(Stretches::brushing(shelters.clone(), radius, from, to));
            let wet = Stretches::brushing(water.clone(), radius, from, to);
            if !wet.is_empty() {
                slowed =
                    slowed.and(wet.without(&Stretches::of(self.bridges.near(swept), from, to)));
            }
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

    /// SW-16: the piece that blocks a line of sight.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.view(Bounds::of_line(from, to)).blocker(from, to)
    }

    pub fn view(&self, bounds: Bounds) -> View<'_> {
        let mut view =
            View { solids: SmallVec::new(), woods: SmallVec::new(), wood_depth: self.wood_depth };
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
            piece.is_crossed(firer, man.at) && piece.shape.distance(man.at) <= reach
        };
        let mut near = self.shelters.along(reach, man.at, man.at);
        near.find(|piece| piece.contains(man.at) || is_right_behind(piece))
    }
}

/// What could block a line of sight within some bounds.
pub struct View<'a> {
    solids: SmallVec<[&'a Terrain; 2]>,
    woods: SmallVec<[&'a Terrain; 2]>,
    wood_depth: Length,
}

impl<'a> View<'a> {
    /// SW-16: no hill or building hides or blinds a man who is on it or in it.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&'a Terrain> {
        // Both ways are measured as one, so that rounding cannot make them differ (ALL-5).
        let (from, to) =
            if (from.x(), from.y()) < (to.x(), to.y()) { (from, to) } else { (to, from) };
        let solid = self.solids.iter().copied().find(|piece| {
            piece.is_near(from, to)
                && !piece.contains(from)
                && !piece.contains(to)
                && piece.is_crossed(from, to)
        });
        if solid.is_some() || !self.woods.iter().any(|wood| wood.is_near(from, to)) {
            return solid;
        }
        let mut woods = self.woods.iter().copied();
        let depth = from.distance(to).scaled(Stretches::of(woods.clone(), from, to).share());
        woods.find(|wood| depth > self.wood_depth && wood.is_crossed(from, to))
    }
}
