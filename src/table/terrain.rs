//! Terrain pieces and the table's edges. Each rulebook says what a kind means.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Bounds, Heading, Length, Point, Shape, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(from = "Stored")]
pub struct Terrain {
    pub kind: TerrainKind,
    pub shape: Shape,
    pub height: Length,
    #[serde(skip)]
    bounds: Bounds,
    /// Among `Pieces`, the same for all the parts of one whole (ALL-12).
    #[serde(skip)]
    pub(super) whole: usize,
    /// Among `Pieces`, its whole has no other part.
    #[serde(skip)]
    pub(super) is_alone: bool,
    #[serde(skip)]
    is_plug: bool,
    /// A disc that lies inside a shape of many corners. A line through it needs no more looking at.
    #[serde(skip)]
    core: Option<(Point, Length)>,
}

/// With fewer corners than this, a shape is as quick to try as its core.
const MANY_CORNERS: usize = 7;

#[derive(Deserialize)]
struct Stored {
    kind: TerrainKind,
    shape: Shape,
    height: Length,
}

impl From<Stored> for Terrain {
    fn from(Stored { kind, shape, height }: Stored) -> Self {
        Self::new(kind, shape, height)
    }
}

impl Terrain {
    pub fn new(kind: TerrainKind, shape: Shape, height: Length) -> Self {
        let bounds = Bounds::round(shape.spine().iter().copied()).grown(shape.rim());
        let core = (shape.spine().len() >= MANY_CORNERS)
            .then(|| (shape.centre(), shape.depth(shape.centre()) - Length::micrometres(2)))
            .filter(|&(_, radius)| radius > Length::ZERO);
        Self { kind, bounds, shape, height, whole: 0, is_alone: false, is_plug: false, core }
    }

    pub(super) fn plug(&self, shape: Shape) -> Self {
        Self { whole: self.whole, is_plug: true, ..Self::new(self.kind, shape, self.height) }
    }

    /// Nobody drew it: it closes the crack between two pieces that touch.
    pub fn is_plug(&self) -> bool {
        self.is_plug
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// A quick test that rules out most pieces: whether a line comes near this one.
    pub fn is_near(&self, from: Point, to: Point) -> bool {
        self.bounds.meets_line(from, to)
    }

    /// The same, for a line that reaches some way to each side.
    pub fn is_within(&self, reach: Length, from: Point, to: Point) -> bool {
        self.bounds.grown(reach).meets_line(from, to)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.bounds.holds(point) && self.shape.contains(point)
    }

    /// Whether a base of this radius, slid along a line, would overlap the piece.
    pub fn is_brushed(&self, radius: Length, from: Point, to: Point) -> bool {
        self.is_within(radius, from, to)
            && (self.meets_core(radius, from, to) || self.shape.is_brushed(radius, from, to))
    }

    /// ALL-5: whether a line passes through the piece, and does not merely touch it.
    pub fn is_crossed(&self, from: Point, to: Point) -> bool {
        self.is_near(from, to)
            && (self.meets_core(Length::ZERO, from, to) || self.shape.is_crossed(from, to))
    }

    fn meets_core(&self, reach: Length, from: Point, to: Point) -> bool {
        self.core.is_some_and(|(at, radius)| at.distance_to_line(from, to) < radius + reach)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TerrainKind {
    Hill,
    Forest,
    Fence,
    Hedge,
    Wall,
    Ditch,
    Building,
    Water,
    Bridge,
    Road,
    Rock,
    Block,
    CastleWall,
    /// A section of castle wall that can be toppled.
    WeakWall,
    Gate,
}

impl TerrainKind {
    pub fn is_castle(self) -> bool {
        matches!(self, Self::CastleWall | Self::WeakWall | Self::Gate)
    }

    /// As it is spoken of: "weak wall".
    pub fn name(self) -> String {
        <&str>::from(self).replace('-', " ")
    }

    /// What one piece of it is called, and several.
    pub fn nouns(self) -> [String; 2] {
        match self {
            Self::Water => ["piece of water", "pieces of water"].map(Into::into),
            Self::Ditch => ["ditch", "ditches"].map(Into::into),
            _ => [self.name(), self.name() + "s"],
        }
    }

    /// The height of a piece that is given none, to suit figures about 4 cm tall.
    pub fn usual_height(self) -> Length {
        Length::mm(match self {
            Self::Ditch | Self::Water | Self::Bridge | Self::Road => 0,
            Self::Fence => 18,
            Self::Wall => 20,
            Self::Hedge => 25,
            Self::Rock | Self::Block => 40,
            Self::Hill => 50,
            Self::Forest | Self::Building | Self::CastleWall | Self::WeakWall | Self::Gate => 100,
        })
    }

    /// The width of a `line` that is given none.
    pub fn usual_width(self) -> Length {
        Length::mm(match self {
            Self::Fence => 5,
            Self::Wall => 10,
            Self::Hedge => 20,
            Self::Rock | Self::Block => 30,
            Self::Ditch | Self::CastleWall | Self::WeakWall | Self::Gate => 50,
            Self::Water => 80,
            Self::Bridge | Self::Road | Self::Hill | Self::Forest | Self::Building => 100,
        })
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Edge {
    South,
    North,
    West,
    East,
}

impl Edge {
    /// The way a figure faces with its back to this edge.
    pub fn facing(self) -> Heading {
        Heading::degrees(match self {
            Self::South => 0.0,
            Self::West => 90.0,
            Self::North => 180.0,
            Self::East => 270.0,
        })
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }

    /// The point of this edge nearest to `point`.
    pub fn nearest(self, size: Size, point: Point) -> Point {
        match self {
            Self::South => Point::new(point.x(), Length::ZERO),
            Self::North => Point::new(point.x(), size.depth),
            Self::West => Point::new(Length::ZERO, point.y()),
            Self::East => Point::new(size.width, point.y()),
        }
    }

    pub fn distance(self, size: Size, point: Point) -> Length {
        self.nearest(size, point).distance(point)
    }

    /// The strip along this edge that reaches `share` of the way across the table.
    pub fn strip(self, size: Size, share: f64) -> Shape {
        let (west, south, east, north) = match self {
            Self::South => (0.0, 0.0, 1.0, share),
            Self::North => (0.0, 1.0 - share, 1.0, 1.0),
            Self::West => (0.0, 0.0, share, 1.0),
            Self::East => (1.0 - share, 0.0, 1.0, 1.0),
        };
        let corners = [(west, south), (east, south), (east, north), (west, north)];
        let corner = |(x, y)| Point::new(size.width.scaled(x), size.depth.scaled(y));
        Shape::Polygon { corners: corners.map(corner).into() }
    }
}
