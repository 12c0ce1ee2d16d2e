//! What the terrain stops: men, sight and a rolling ball (RM-2 and RM-19).

use std::sync::OnceLock;

use super::castle::Section;
use crate::games::ringmail::rules::troops::{Build, INCH, Passage};
use crate::table::{
    Length, Path, PieceId, Pieces, Point, Roadmap, SideId, Size, Stretches, Terrain, TerrainKind,
    Waters, is_shut_in, nearest_spot, route, turnings,
};

/// How much room a route leaves at a corner.
const MARGIN: Length = Length::mm(2);

pub struct Landscape {
    size: Size,
    obstacles: Pieces,
    waters: Waters,
    pub castle: Vec<Section>,
    /// What its legs cost holds until there is a breach.
    roadmaps: Vec<(Build, OnceLock<Roadmap>)>,
}

/// The landscape as the battle has left it.
#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub all: &'a Landscape,
    pub breached: &'a [PieceId],
}

impl Landscape {
    /// RM-19: whose part of the castle a piece is.
    pub fn owner_of(&self, piece: PieceId) -> SideId {
        self.castle.iter().find(|it| it.piece == piece).map(|it| it.owner).unwrap_or_default()
    }

    /// `builds` are those of the battle's kinds.
    pub fn new(
        size: Size,
        terrain: &[Terrain],
        castle: Vec<Section>,
        builds: impl Iterator<Item = Build>,
    ) -> Self {
        use TerrainKind::*;
        // The walls are here only for the plugs between them and the rest.
        let solid = [Forest, Rock, Building, Block, Wall, Hedge, Fence, CastleWall];
        Self {
            size,
            obstacles: Pieces::of_kinds(terrain, &solid)
                .keeping(|piece| piece.kind != CastleWall || piece.is_plug()),
            waters: Waters::new(terrain, &[Water, Ditch]),
            castle,
            roadmaps: builds.map(|build| (build, OnceLock::new())).collect(),
        }
    }

    /// What stops a figure for the whole battle.
    fn lasting_barrier(&self, build: Build, from: Point, to: Point) -> Option<&Terrain> {
        use TerrainKind::*;
        if build.passage == Passage::Flies {
            return None;
        }
        let is_crushed = |piece: &Terrain| {
            build.passage == Passage::Crushes && matches!(piece.kind, Forest | Wall | Hedge | Fence)
        };
        let walls = self.castle.iter().filter(|section| !section.can_fall());
        let obstacles =
            self.obstacles.along(build.radius, from, to).filter(|piece| !is_crushed(piece));
        let mut solid = obstacles.chain(walls.map(|section| section.stops(build)));
        solid
            .find(|piece| piece.is_brushed(build.radius, from, to))
            .or_else(|| self.waters.unbridged(from, to))
    }

    fn roadmap(&self, build: Build) -> &Roadmap {
        let known = self.roadmaps.iter().find(|(known, _)| *known == build);
        known.expect("every kind's build is listed").1.get_or_init(|| {
            let radius = build.radius;
            let solid = self.obstacles.drawn().chain(self.castle.iter().map(|it| &it.body));
            let obstacles: Vec<_> = (solid.map(|piece| (&piece.shape, radius)))
                .chain(self.waters.pieces().map(|water| (&water.shape, Length::ZERO)))
                .collect();
            let gaps = self.castle.iter().filter(|section| section.can_fall()).flat_map(|gap| {
                let depth = gap.body.shape.rim() + radius + MARGIN;
                [gap.before(depth), gap.before(Length::ZERO - depth)]
            });
            let is_free =
                |at| self.size.holds(at, radius) && self.lasting_barrier(build, at, at).is_none();
            let mut turnings = turnings(&obstacles, (self.size, radius), MARGIN, is_free);
            turnings.extend(gaps.chain(self.waters.crossings()).filter(|&at| is_free(at)));
            turnings.dedup();
            Roadmap::new(turnings)
        })
    }

    /// Whether a figure could get from a place to any of the goals, if every gate were open.
    pub fn leads_to(&self, build: Build, from: Point, goals: &[Point]) -> bool {
        let is_open = |from, to| self.lasting_barrier(build, from, to).is_none();
        self.roadmap(build).leads_to(from, goals, is_open)
    }

    /// ALL-9. A castle shuts nobody in, since men shoot from its walls.
    pub fn shuts_in(&self, build: Build, at: Point, enemy: &[Point]) -> bool {
        let sees = |from, to| {
            !self.obstacles.along(Length::ZERO, from, to).any(|piece| piece.is_crossed(from, to))
        };
        is_shut_in(at, self.size, |from| self.leads_to(build, from, enemy), sees)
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
        let mut gaps =
            self.walls().filter(|section| section.can_fall() && build.passage != Passage::Flies);
        gaps.find(|gap| gap.stops(build).is_brushed(build.radius, from, to)).map(|gap| &gap.body)
    }

    /// What stops a figure from walking a straight line.
    pub fn barrier(self, build: Build, from: Point, to: Point) -> Option<&'a Terrain> {
        self.all.lasting_barrier(build, from, to).or_else(|| self.shut_gap(build, from, to))
    }

    pub fn is_clear(self, build: Build, from: Point, to: Point) -> bool {
        self.barrier(build, from, to).is_none()
    }

    pub fn can_stand(self, build: Build, at: Point) -> bool {
        self.size().holds(at, build.radius) && self.is_clear(build, at, at)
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
        let goal = self.size().clamp(goal, build.radius);
        if self.is_clear(build, from, goal) {
            return Some(Path::straight(from, goal));
        }
        let back = goal.to(from).normalize_or_zero();
        let goal = nearest_spot(goal, back, INCH.scaled(0.75), 16, |at| self.can_stand(build, at))?;
        let roadmap = self.all.roadmap(build);
        if self.breached.is_empty() {
            roadmap.route(from, goal, |from, to| {
                self.is_clear(build, from, to).then(|| from.distance(to))
            })
        } else {
            route(from, goal, roadmap.turnings(), |from, to| self.is_clear(build, from, to))
        }
    }

    /// The same, or with no way there, straight towards it until something is in the way.
    pub fn way(self, build: Build, from: Point, goal: Point) -> Path {
        self.route(build, from, goal)
            .unwrap_or_else(|| Path::straight(from, self.as_far_as(build, from, goal)))
    }

    pub fn as_far_as(self, build: Build, from: Point, goal: Point) -> Point {
        let (mut reached, mut barred) = (from, self.size().clamp(goal, build.radius));
        for _ in 0..16 {
            let between = reached.part_way(barred, 0.5);
            *if self.is_clear(build, from, between) { &mut reached } else { &mut barred } = between;
        }
        reached
    }
}
