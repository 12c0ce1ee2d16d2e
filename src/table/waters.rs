//! Water, and the bridges over it.

use super::joins::TOUCH;
use super::{Bounds, Heading, Length, Pieces, Point, Shape, Stretches, Terrain, TerrainKind};

/// A point on a bridge's edge is rounded, and may land this far off it.
const ROUNDING: Length = Length::micrometres(3);

#[derive(Clone, Debug)]
pub struct Waters {
    water: Pieces,
    bridges: Pieces,
    /// ALL-12: bridges reach this much further than they are drawn, so that one which touches a bank joins it.
    overhang: Length,
}

impl Waters {
    /// `wet` are the kinds that count as water.
    pub fn new(terrain: &[Terrain], wet: &[TerrainKind]) -> Self {
        let waters = Self {
            water: Pieces::of_kinds(terrain, wet),
            bridges: Pieces::of_kinds(terrain, &[TerrainKind::Bridge]),
            overhang: ROUNDING,
        };
        let cracks = waters.crossings().into_iter().flat_map(|at| {
            let depths = waters.water.along(TOUCH, at, at).map(move |water| water.shape.depth(at));
            let bridges =
                waters.bridges.along(TOUCH, at, at).map(|bridge| bridge.shape.distance(at));
            depths.chain(bridges.min())
        });
        let widest = cracks.filter(|&crack| crack <= TOUCH).fold(Length::ZERO, Length::max);
        Self { overhang: widest + ROUNDING, ..waters }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Terrain> {
        self.water.drawn()
    }

    pub fn are_near(&self, bounds: Bounds) -> bool {
        self.water.near(bounds).next().is_some()
    }

    /// The water that the middle of a base would enter, off any bridge.
    pub fn unbridged(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.water.along(Length::ZERO, from, to).find(|&water| {
            let wet = Stretches::of([water], from, to);
            !wet.is_empty() && !wet.lie_within(&self.bridged(Length::ZERO, from, to))
        })
    }

    /// The parts of a line on which any of a base is in the water. One that is on a bridge, or
    /// stepping between a bridge and its bank, is dry.
    pub fn splashed(&self, radius: Length, from: Point, to: Point) -> Stretches {
        let water = self.water.along(radius, from, to);
        let wet = Stretches::brushing(water.clone(), radius, from, to);
        if wet.is_empty() {
            return wet;
        }
        let stepping = self.bridged(radius, from, to).without(&Stretches::of(water, from, to));
        wet.without(&self.bridged(Length::ZERO, from, to).and(stepping))
    }

    fn bridged(&self, radius: Length, from: Point, to: Point) -> Stretches {
        let reach = radius + self.overhang;
        Stretches::brushing(self.bridges.along(reach, from, to), reach, from, to)
    }

    /// Places on each bridge at which a way across might turn, with those where it meets a bank.
    pub fn crossings(&self) -> Vec<Point> {
        let mut places = Vec::new();
        for bridge in self.bridges.drawn() {
            let (shape, rim) = (&bridge.shape, bridge.shape.rim());
            for (from, to) in shape.legs() {
                let ends = [(from, to), (to, from)];
                places.extend(ends.map(|(end, other)| end.towards(other, Length::ZERO - rim)));
                places.extend([from, from.part_way(to, 0.5), to]);
            }
            if let Shape::Disc { at, .. } = *shape {
                let ways = (0..8).map(|eighth| Heading::degrees(f64::from(eighth) * 45.0).ahead());
                places.extend(ways.map(|way| at.shifted(way * rim.real())));
            }
            places.push(shape.centre());
            let is_on = |at: &Point| shape.distance(*at) < TOUCH;
            for water in self.water.near(bridge.bounds()).filter(|water| !water.is_plug()) {
                let bank = |from: Point, leg| from.nearest_on(leg).towards(from, water.shape.rim());
                let nearest = |from| water.shape.legs().map(move |leg| bank(from, leg));
                places.extend(shape.spine().iter().copied().flat_map(nearest).filter(is_on));
            }
        }
        places.sort_unstable_by_key(|at| (at.x(), at.y()));
        places.dedup();
        places
    }
}
