//! What the terrain stops: men, sight and a rolling ball (RM-2 and RM-19).

use std::sync::OnceLock;

use super::castle::Section;
use crate::rulebooks::ringmail::troops::{Build, INCH};
use crate::table::{
    Length, Path, PieceId, Pieces, Point, Roadmap, Size, Stretches, Terrain, TerrainKind,
    nearest_spot, route,
};

/// How much room a route leaves at a corner.
const MARGIN: Length = Length::mm(2);

pub struct Landscape {
    size: Size,
    obstacles: Pieces,
    waters: Pieces,
    bridges: Pieces,
    pub castle: Vec<Section>,
    /// By `Build`: the turnings, and the roadmap that holds until there is a breach.
    roadmaps: [OnceLock<(Vec<Point>, Roadmap)>; 4],
}

/// The landscape as the battle has left it.
#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub all: &'a Landscape,
    pub breached: &'a [PieceId],
}

impl Landscape {
    pub fn new(size: Size, terrain: &[Terrain], castle: Vec<Section>) -> Self {
        use TerrainKind::*;
        let pieces = |kinds: &[TerrainKind]| {
            terrain.iter().filter(|piece| kinds.contains(&piece.kind)).cloned().collect()
        };
        Self {
            size,
            obstacles: pieces(&[Forest, Rock, Building, Block, Wall, Hedge, Fence]),
            waters: pieces(&[Water, Ditch]),
            bridges: pieces(&[Bridge]),
            castle,
            roadmaps: Default::default(),
        }
    }

    /// What stops a figure for the whole battle.
    fn lasting_barrier(&self, build: Build, from: Point, to: Point) -> Option<&Terrain> {
        let walls = self.castle.iter().filter(|section| !section.can_fall());
        let obstacles = self.obstacles.along(build.radius(), from, to);
        let mut solid = obstacles.chain(walls.map(|section| section.stops(build)));
        let is_unbridged = |&water: &&Terrain| {
            let bridged = || Stretches::of(self.bridges.along(Length::ZERO, from, to), from, to);
            water.is_near(from, to) && !Stretches::of([water], from, to).lie_within(&bridged())
        };
        solid
            .find(|piece| piece.is_brushed(build.radius(), from, to))
            .or_else(|| self.waters.along(Length::ZERO, from, to).find(is_unbridged))
    }

    fn roadmap(&self, build: Build) -> &(Vec<Point>, Roadmap) {
        self.roadmaps[build as usize].get_or_init(|| {
            let clearance = build.radius() + MARGIN;
            let solid =
                self.obstacles.all().iter().chain(self.castle.iter().map(|section| &section.body));
            let gaps = self.castle.iter().filter(|section| section.can_fall()).flat_map(|gap| {
                let depth = gap.body.shape.rim() + clearance;
                [gap.before(depth), gap.before(Length::ZERO - depth)]
            });
            let crossings = self.bridges.all().iter().flat_map(|bridge| {
                let (shape, centre) = (&bridge.shape, bridge.shape.centre());
                let rim = shape.legs().flat_map(|(from, to)| [from, from.part_way(to, 0.5), to]);
                rim.map(move |point| point.part_way(centre, 0.02))
            });
            let mut turnings: Vec<_> = solid
                .flat_map(|piece| piece.shape.skirt(clearance))
                .chain(self.waters.all().iter().flat_map(|water| water.shape.skirt(MARGIN)))
                .chain(gaps)
                .chain(crossings)
                .filter(|&at| {
                    self.size.holds(at, build.radius())
                        && self.lasting_barrier(build, at, at).is_none()
                })
                .collect();
            turnings.dedup();
            (turnings.clone(), Roadmap::new(turnings))
        })
    }
}

impl<'a> Land<'a> {
    pub fn size(self) -> Size {
        self.all.size
    }

    /// The sections that still stand.
    pub fn walls(self) -> impl Iterator<Item = &'a Section> + Clone {
        self.all.castle.iter().filter(move |section| !self.breached.contains(&section.piece))
    }

    pub fn wall_under(self, point: Point) -> Option<&'a Section> {
        self.walls().find(|section| section.body.contains(point))
    }

    fn shut_gap(self, build: Build, from: Point, to: Point) -> Option<&'a Terrain> {
        let mut gaps = self.walls().filter(|section| section.can_fall());
        gaps.find(|gap| gap.stops(build).is_brushed(build.radius(), from, to)).map(|gap| &gap.body)
    }

    /// What stops a figure from walking a straight line.
    pub fn barrier(self, build: Build, from: Point, to: Point) -> Option<&'a Terrain> {
        self.all.lasting_barrier(build, from, to).or_else(|| self.shut_gap(build, from, to))
    }

    pub fn is_clear(self, build: Build, from: Point, to: Point) -> bool {
        self.barrier(build, from, to).is_none()
    }

    pub fn can_stand(self, build: Build, at: Point) -> bool {
        self.size().holds(at, build.radius()) && self.is_clear(build, at, at)
    }

    /// What hides one point from another. Walls hide nothing that is on a wall, or from it.
    pub fn screen(self, from: Point, to: Point) -> Option<&'a Terrain> {
        let is_over_walls = || self.wall_under(from).or(self.wall_under(to)).is_some();
        let wall = self.walls().map(|section| &section.body).find(|wall| wall.is_crossed(from, to));
        self.all
            .obstacles
            .along(Length::ZERO, from, to)
            .find(|piece| piece.is_crossed(from, to))
            .or(wall.filter(|_| !is_over_walls()))
    }

    /// Where a ball stops, and the section that stops it if one does.
    pub fn roll(self, radius: Length, from: Point, to: Point) -> (Point, Option<&'a Section>) {
        let obstacles = self.all.obstacles.along(radius, from, to).map(|piece| (piece, None));
        let pieces = obstacles.chain(self.walls().map(|section| (&section.body, Some(section))));
        let met = pieces.filter_map(|(piece, section): (&Terrain, Option<&Section>)| {
            let (share, _) = Stretches::brushing([piece], radius, from, to).span()?;
            // Where two sections join, the one that it is nearer the spine of takes the blow.
            let spine = section.map(|section| section.body.shape.rim() - piece.shape.depth(from));
            Some((share, spine, section))
        });
        met.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map_or((to, None), |(share, _, section)| (from.part_way(to, share), section))
    }

    /// The shortest way to the goal, or to the nearest place to it where he can stand.
    pub fn route(self, build: Build, from: Point, goal: Point) -> Option<Path> {
        let goal = self.size().clamp(goal, build.radius());
        if self.is_clear(build, from, goal) {
            return Some(Path::straight(from, goal));
        }
        let back = goal.to(from).normalize_or_zero();
        let goal = nearest_spot(goal, back, INCH.scaled(0.75), 16, |at| self.can_stand(build, at))?;
        let (turnings, roadmap) = self.all.roadmap(build);
        if self.breached.is_empty() {
            roadmap.route(from, goal, |from, to| {
                self.is_clear(build, from, to).then(|| from.distance(to))
            })
        } else {
            route(from, goal, turnings, |from, to| self.is_clear(build, from, to))
        }
    }

    /// The same, or with no way there, straight towards it until something is in the way.
    pub fn way(self, build: Build, from: Point, goal: Point) -> Path {
        self.route(build, from, goal)
            .unwrap_or_else(|| Path::straight(from, self.as_far_as(build, from, goal)))
    }

    pub fn as_far_as(self, build: Build, from: Point, goal: Point) -> Point {
        let (mut reached, mut barred) = (from, self.size().clamp(goal, build.radius()));
        for _ in 0..16 {
            let between = reached.part_way(barred, 0.5);
            *if self.is_clear(build, from, between) { &mut reached } else { &mut barred } = between;
        }
        reached
    }
}
