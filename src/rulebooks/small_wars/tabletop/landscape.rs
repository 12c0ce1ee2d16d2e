//! What the terrain means for movement, sight and cover (SW-6, SW-16). Sorted once a scenario.

use super::drill::Base;
use crate::rulebooks::small_wars::options::Options;
use crate::table::{Length, Point, Stretches, Terrain, TerrainKind};

#[derive(Clone, Debug)]
pub struct Landscape {
    /// Every obstacle but water.
    shelters: Vec<Terrain>,
    water: Vec<Terrain>,
    bridges: Vec<Terrain>,
    buildings: Vec<Terrain>,
    /// Hills and buildings.
    blockers: Vec<Terrain>,
    woods: Vec<Terrain>,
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
            blockers: pieces(&[Hill, Building, Rock, Block]),
            woods: pieces(&[Forest]),
            wood_depth: options.wood_depth,
            right_behind: options.right_behind,
        }
    }

    /// SW-6: the parts of a straight walk on which a base touches an obstacle. A man whose middle is on a bridge is dry.
    pub fn slowing(&self, radius: Length, from: Point, to: Point) -> Stretches {
        let wet = Stretches::brushing(&self.water, radius, from, to);
        let wet =
            if wet.is_empty() { wet } else { wet.without(&Stretches::of(&self.bridges, from, to)) };
        wet.and(Stretches::brushing(&self.shelters, radius, from, to))
    }

    /// SW-6: a building that a base would run into.
    pub fn building(&self, radius: Length, from: Point, to: Point) -> Option<&Terrain> {
        self.buildings.iter().find(|piece| piece.is_brushed(radius, from, to))
    }

    /// SW-16: the piece that blocks a line of sight. No hill or building hides or blinds a man who is on it or in it.
    pub fn blocker(&self, from: Point, to: Point) -> Option<&Terrain> {
        // Both ways are measured as one, so that rounding cannot make them differ (ALL-5).
        let (from, to) =
            if (from.x(), from.y()) < (to.x(), to.y()) { (from, to) } else { (to, from) };
        let solid = self.blockers.iter().find(|piece| {
            piece.is_crossed(from, to) && !piece.contains(from) && !piece.contains(to)
        });
        solid.or_else(|| {
            let wood = self.woods.iter().find(|piece| piece.is_crossed(from, to))?;
            (from.distance(to).scaled(Stretches::of(&self.woods, from, to).share())
                > self.wood_depth)
                .then_some(wood)
        })
    }

    /// SW-16: an obstacle that a man is in, or right behind as seen from a firer.
    pub fn shelter(&self, firer: Point, man: &Base) -> Option<&Terrain> {
        let is_right_behind = |piece: &Terrain| {
            piece.is_crossed(firer, man.at)
                && piece.shape.distance(man.at) <= man.radius + self.right_behind
        };
        self.shelters.iter().find(|piece| piece.contains(man.at) || is_right_behind(piece))
    }
}
