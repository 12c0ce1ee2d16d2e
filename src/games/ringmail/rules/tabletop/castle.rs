//! Castle walls: which side of each is the inside, and where men stand on it or at it (RM-19).

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;

use crate::games::ringmail::rules::troops::{Build, INCH};
use crate::table::{CONTACT, Length, PieceId, Point, Shape, SideId, Terrain, TerrainKind};

/// A wall narrower than this has no room for a man behind its battlement.
pub const LEAST_WIDTH: Length = INCH;
const BATTLEMENT: Length = Length::micrometres(5_080);
/// The longest straight bit of a battlement that goes round a corner.
const FACET: Length = Length::micrometres(10_160);

/// One straight length of a wall or gate.
#[derive(Debug)]
pub struct Section {
    pub piece: PieceId,
    pub owner: SideId,
    pub body: Terrain,
    /// All that stops men on foot. It runs along the outer face, so they mount only from inside.
    pub battlement: Terrain,
    pub inward: DVec2,
    pub ends: (Point, Point),
}

/// `owner` says whose a wall at some point is.
pub fn sections(
    terrain: &[Terrain],
    camps: &[Point],
    owner: impl Fn(Point) -> SideId,
) -> Vec<Section> {
    let mut sections = Vec::new();
    for run in runs(terrain) {
        let legs: Vec<_> = run.iter().flat_map(|&piece| terrain[piece].shape.legs()).collect();
        let is_buried = |at: Point| {
            run.iter().any(|&piece| terrain[piece].shape.depth(at) > BATTLEMENT.scaled(0.55))
        };
        for &piece in &run {
            for ends @ (from, to) in terrain[piece].shape.legs() {
                let middle = from.part_way(to, 0.5);
                let (owner, left) = (owner(middle), from.to(to).normalize_or_zero().perp());
                let is_inside = is_with(camps[owner.index()], middle.shifted(left * 100.0), &legs);
                let inward = if is_inside { left } else { -left };
                sections.push(Section::new(
                    PieceId::at(piece),
                    &terrain[piece],
                    ends,
                    owner,
                    inward,
                    is_buried,
                ));
            }
        }
    }
    sections
}

/// The castle's pieces, in groups that join up.
fn runs(terrain: &[Terrain]) -> Vec<Vec<usize>> {
    let mut runs: Vec<Vec<usize>> = Vec::new();
    for (index, piece) in terrain.iter().enumerate().filter(|(_, piece)| piece.kind.is_castle()) {
        let joins = |run: &mut Vec<usize>| {
            run.iter().any(|&other| terrain[other].shape.overlaps(&piece.shape))
        };
        let joined = runs.extract_if(.., joins).flatten().chain([index]).collect();
        runs.push(joined);
    }
    runs
}

/// Whether the way from a point to the camp crosses the wall an even number of times.
fn is_with(camp: Point, point: Point, wall: &[(Point, Point)]) -> bool {
    let parts = |(from, to): (Point, Point), (a, b): (Point, Point)| {
        (from.to(to).perp_dot(from.to(a)) > 0.0) != (from.to(to).perp_dot(from.to(b)) > 0.0)
    };
    wall.iter().filter(|&&leg| parts((point, camp), leg) && parts(leg, (point, camp))).count() % 2
        == 0
}

impl Section {
    /// `is_buried` says whether a point is further inside the walls than a battlement is.
    fn new(
        piece: PieceId,
        whole: &Terrain,
        ends @ (from, to): (Point, Point),
        owner: SideId,
        inward: DVec2,
        is_buried: impl Fn(Point) -> bool,
    ) -> Self {
        let strip =
            |line, width| Terrain::new(whole.kind, Shape::Strip { line, width }, whole.height);
        let out = (whole.shape.rim() - BATTLEMENT.scaled(0.5)).real();
        let facets = (out * FRAC_PI_2 / FACET.real()).ceil() as u32;
        // It follows each round end of the wall, until it runs into the next length.
        let round = |end: Point, other: Point| {
            let corner = |facet: u32| {
                let (sin, cos) = libm::sincos(FRAC_PI_2 * f64::from(facet) / f64::from(facets));
                end.shifted((other.to(end).normalize_or_zero() * sin - inward * cos) * out)
            };
            let beyond = (1..=facets).map(corner).take_while(|&at| !is_buried(at));
            [corner(0)].into_iter().chain(beyond).collect::<Vec<_>>()
        };
        let battlement = round(from, to).into_iter().rev().chain(round(to, from)).collect();
        Self {
            piece,
            owner,
            body: strip(vec![from, to], whole.shape.rim() * 2),
            battlement: strip(battlement, BATTLEMENT),
            inward,
            ends,
        }
    }

    pub fn is_gate(&self) -> bool {
        self.body.kind == TerrainKind::Gate
    }

    /// RM-18
    pub fn can_fall(&self) -> bool {
        self.body.kind != TerrainKind::CastleWall
    }

    pub fn middle(&self) -> Point {
        self.body.shape.centre()
    }

    pub fn stops(&self, build: Build) -> &Terrain {
        if build.is_foot { &self.battlement } else { &self.body }
    }

    pub fn is_touched(&self, at: Point, radius: Length) -> bool {
        self.body.is_within(radius + CONTACT, at, at)
            && self.body.shape.distance(at) <= radius + CONTACT
    }

    /// A point straight in from the middle of the section, or if less than nothing straight out.
    pub fn before(&self, inward: Length) -> Point {
        self.middle().shifted(self.inward * inward.real())
    }

    /// Places for men on foot along the top.
    pub fn parapet(&self) -> impl Iterator<Item = Point> {
        let clear = BATTLEMENT + Build::FOOT.radius + CONTACT - self.body.shape.rim();
        self.row(clear.max(Length::ZERO))
    }

    /// Places for men on foot who touch it from outside.
    pub fn foot_of_it(&self) -> impl Iterator<Item = Point> {
        self.row(Length::ZERO - self.body.shape.rim() - Build::FOOT.radius - CONTACT.scaled(0.5))
    }

    fn row(&self, inward: Length) -> impl Iterator<Item = Point> {
        let (from, to) = self.ends;
        let count = (from.distance(to).real() / INCH.real() / 1.2).max(1.0) as usize;
        (0..count).map(move |place| {
            from.part_way(to, (place as f64 + 0.5) / count as f64)
                .shifted(self.inward * inward.real())
        })
    }
}
