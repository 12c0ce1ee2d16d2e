//! What the terrain means for sight and movement. Every piece is its shape, raised to its height.

use glam::DVec2;
use smallvec::SmallVec;

use super::RADIUS;
use crate::table::{Length, Path, Point, Roadmap, Size, Stretches, Terrain};

/// AG-9: the height of a man's eye and of his outline, standing and prone.
const STANDING: [Length; 2] = [Length::micrometres(35_560), Length::micrometres(38_100)];
const PRONE: [Length; 2] = [Length::micrometres(7_620), Length::micrometres(10_160)];
/// An outline is looked at in this many upright strips, so that each band's limit is a whole number of them.
pub const STRIPS: usize = 16;

#[derive(Debug)]
pub struct Landscape {
    /// Flat pieces are left out, since they do nothing.
    pieces: Vec<Terrain>,
    size: Size,
    climb: Length,
    roadmap: Roadmap,
}

/// A man as a thing to see, and to see from. Heights are from the table.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub at: Point,
    feet: Length,
    eye: Length,
    pub tall: Length,
}

/// How much of an outline is hidden. All terrain rises from the table, so it is always the lower part.
#[derive(Clone, Debug)]
pub struct Glimpse {
    /// The height hidden in each strip, from the viewer's left.
    pub hidden: SmallVec<[Length; STRIPS]>,
    pub tall: Length,
}

impl Glimpse {
    /// AG-11
    pub fn percentage_seen(&self) -> f64 {
        let whole = self.tall * self.hidden.len() as i64;
        100.0 * (whole - self.hidden.iter().copied().sum()).real() / whole.real()
    }
}

impl Landscape {
    pub fn new<'a>(
        terrain: impl IntoIterator<Item = &'a Terrain>,
        size: Size,
        climb: Length,
    ) -> Self {
        let pieces =
            terrain.into_iter().filter(|piece| piece.height > Length::ZERO).cloned().collect();
        let mut land = Self { pieces, size, climb, roadmap: Roadmap::default() };
        let corners =
            land.pieces.iter().flat_map(|piece| piece.shape.skirt(RADIUS + Length::mm(1)));
        land.roadmap = Roadmap::new(corners.filter(|&corner| land.can_stand(corner)).collect());
        land
    }

    pub fn stance(&self, at: Point, is_prone: bool) -> Stance {
        let feet = self
            .pieces
            .iter()
            .filter(|piece| piece.contains(at))
            .map(|piece| piece.height)
            .max()
            .unwrap_or_default();
        let [eye, tall] = if is_prone { PRONE } else { STANDING };
        Stance { at, feet, eye: feet + eye, tall }
    }

    /// AG-9: what one man sees of another, whose outline is a base wide and faces him.
    pub fn glimpse(&self, viewer: Stance, target: Stance, strips: usize) -> Glimpse {
        let between: SmallVec<[&Terrain; 4]> = self
            .pieces
            .iter()
            .filter(|piece| piece.is_within(RADIUS, viewer.at, target.at))
            .collect();
        let left = viewer.at.to(target.at).normalize_or(DVec2::Y).perp() * RADIUS.real();
        let hidden = |strip: usize| {
            let to = target.at.shifted(left * (1.0 - (2 * strip + 1) as f64 / strips as f64));
            let skyline = between
                .iter()
                .filter_map(|piece| skyline(piece, viewer, to))
                .max()
                .unwrap_or_default();
            (skyline - target.feet).clamp(Length::ZERO, target.tall)
        };
        Glimpse { hidden: (0..strips).map(hidden).collect(), tall: target.tall }
    }

    /// The pieces that stand between two places.
    pub fn between(&self, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
        self.pieces.iter().filter(move |piece| piece.is_crossed(from, to))
    }

    /// AG-7: the piece that stops a man from standing here. He may stand wholly on top of a low one.
    pub fn in_the_way(&self, at: Point) -> Option<&Terrain> {
        let is_on_top =
            |piece: &Terrain| piece.height <= self.climb && piece.shape.depth(at) >= RADIUS;
        self.pieces.iter().find(|piece| piece.is_brushed(RADIUS, at, at) && !is_on_top(piece))
    }

    pub fn can_stand(&self, at: Point) -> bool {
        self.size.holds(at, RADIUS) && self.in_the_way(at).is_none()
    }

    /// AG-7: a solid piece that a base would run into.
    pub fn barrier(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.pieces
            .iter()
            .find(|piece| piece.height > self.climb && piece.is_brushed(RADIUS, from, to))
    }

    /// AG-7: a straight walk pays for every rise, so a step from one piece on to the next costs
    /// only the difference.
    pub fn climbing(&self, from: Point, to: Point) -> Length {
        let mut pieces: SmallVec<[&Terrain; 4]> = self.between(from, to).collect();
        pieces.sort_unstable_by_key(|piece| piece.height);
        // The ground is sliced into layers, and each is paid for whenever he goes up into it.
        let layer = |lowest: usize| {
            let floor = lowest.checked_sub(1).map_or(Length::ZERO, |below| pieces[below].height);
            let layer = || pieces[lowest..].iter().copied();
            // A leg that ended at its very foot has not paid.
            let at_foot = layer().map(|piece| piece.shape.depth(from)).max() == Some(Length::ZERO);
            let climbs = Stretches::of(layer(), from, to).entries() + usize::from(at_foot);
            (pieces[lowest].height - floor) * climbs as i64
        };
        (0..pieces.len()).map(layer).sum()
    }

    /// How much of a man's move a path uses.
    pub fn cost(&self, path: &Path) -> Length {
        path.legs().map(|(from, to)| from.distance(to) + self.climbing(from, to)).sum()
    }

    /// The cheapest way between two places, over or round what is there.
    pub fn route(&self, from: Point, to: Point) -> Option<Path> {
        let cost = |from: Point, to: Point| {
            self.barrier(from, to).is_none().then(|| from.distance(to) + self.climbing(from, to))
        };
        self.roadmap.route(from, to, cost)
    }
}

/// The height at `to` below which a piece hides everything from a viewer, if it is in the way.
fn skyline(piece: &Terrain, viewer: Stance, to: Point) -> Option<Length> {
    let span =
        piece.is_crossed(viewer.at, to).then(|| Stretches::of([piece], viewer.at, to).span());
    let (near, far) = span.flatten()?;
    // Looking up at a piece, its near edge is the skyline. Looking down on it, its far edge is.
    let edge = if piece.height > viewer.eye { near } else { far };
    Some(viewer.eye + (piece.height - viewer.eye).scaled(1.0 / edge.max(1e-6)))
}
