//! What the terrain means for sight and movement. Every piece is its shape, raised to its height.

use std::sync::OnceLock;

use glam::DVec2;
use smallvec::SmallVec;

use super::RADIUS;
use crate::scenario::{Stature, Statures};
use crate::table::{Length, Path, Pieces, Point, Roadmap, Size, Stretches, Terrain, turnings};

/// AG-9: the height of a man's eye and of his outline, standing and prone.
pub const STATURES: Statures = Statures {
    standing: Stature { eye: Length::micrometres(35_560), tall: Length::micrometres(38_100) },
    prone: Stature { eye: Length::micrometres(7_620), tall: Length::micrometres(10_160) },
};
/// An outline is looked at in this many upright strips, so that each band's limit is a whole number of them.
pub const STRIPS: usize = 16;

#[derive(Debug)]
pub struct Landscape {
    /// Flat pieces are left out, since they do nothing. The tallest, which hide most, come first.
    pieces: Pieces,
    size: Size,
    climb: Length,
    roadmap: OnceLock<Roadmap>,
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
        percentage_seen(&self.hidden, self.tall)
    }
}

fn percentage_seen(hidden: &[Length], tall: Length) -> f64 {
    let whole = tall * hidden.len() as i64;
    100.0 * (whole - hidden.iter().copied().sum()).real() / whole.real()
}

impl Landscape {
    pub fn new<'a>(
        terrain: impl IntoIterator<Item = &'a Terrain>,
        size: Size,
        climb: Length,
    ) -> Self {
        let pieces = terrain.into_iter().filter(|piece| piece.height > Length::ZERO);
        Self { pieces: pieces.cloned().collect(), size, climb, roadmap: OnceLock::new() }
    }

    fn roadmap(&self) -> &Roadmap {
        self.roadmap.get_or_init(|| {
            let pieces: Vec<_> = self.pieces.drawn().map(|piece| (&piece.shape, RADIUS)).collect();
            let is_free = |at| self.barrier(at, at).is_none();
            Roadmap::new(turnings(&pieces, (self.size, RADIUS), Length::mm(1), is_free))
        })
    }

    pub fn stance(&self, at: Point, is_prone: bool) -> Stance {
        let under_him = self.pieces.along(Length::ZERO, at, at).find(|piece| piece.contains(at));
        let feet = under_him.map_or(Length::ZERO, |piece| piece.height);
        let Stature { eye, tall } = if is_prone { STATURES.prone } else { STATURES.standing };
        Stance { at, feet, eye: feet + eye, tall }
    }

    /// AG-9: what one man sees of another, whose outline is a base wide and faces him.
    pub fn glimpse(&self, viewer: Stance, target: Stance, strips: usize) -> Glimpse {
        let mut hidden = SmallVec::from_buf_and_len([Length::ZERO; STRIPS], strips);
        self.look(viewer, target, &mut hidden);
        Glimpse { hidden, tall: target.tall }
    }

    /// AG-11: the same, as the percentage seen.
    pub fn percentage_seen<const STRIPS: usize>(&self, viewer: Stance, target: Stance) -> f64 {
        let mut hidden = [Length::ZERO; STRIPS];
        self.look(viewer, target, &mut hidden);
        percentage_seen(&hidden, target.tall)
    }

    /// Raises each strip to the height that is hidden in it.
    fn look(&self, viewer: Stance, target: Stance, hidden: &mut [Length]) {
        let mut ends = SmallVec::<[Point; STRIPS]>::new();
        for piece in self.pieces.along(RADIUS, viewer.at, target.at) {
            if !could_hide(piece, viewer, target) {
                continue;
            }
            if ends.is_empty() {
                let left = viewer.at.to(target.at).normalize_or(DVec2::Y).perp() * RADIUS.real();
                let strips = hidden.len() as u32;
                for strip in 0..strips {
                    ends.push(
                        target
                            .at
                            .shifted(left * (1.0 - f64::from(2 * strip + 1) / f64::from(strips))),
                    );
                }
            }
            let towers = piece.height > viewer.eye.max(target.feet + target.tall);
            if towers && piece.shape.surely_screens(viewer.at, [ends[0], ends[ends.len() - 1]]) {
                return hidden.fill(target.tall);
            }
            for (hidden, &to) in hidden.iter_mut().zip(&ends) {
                if *hidden < target.tall && piece.is_crossed(viewer.at, to) {
                    let skyline =
                        if towers { Some(piece.height) } else { skyline(piece, viewer, to) };
                    *hidden =
                        (skyline.unwrap_or_default() - target.feet).clamp(*hidden, target.tall);
                }
            }
        }
    }

    /// The pieces that stand between two places.
    pub fn between(&self, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
        self.pieces.along(Length::ZERO, from, to).filter(move |piece| piece.is_crossed(from, to))
    }

    /// AG-7: the piece that stops a man from standing here. He may stand wholly on top of a low one.
    pub fn in_the_way(&self, at: Point) -> Option<&Terrain> {
        let mut near = self.pieces.along(RADIUS, at, at);
        let tallest = near.find(|piece| piece.is_brushed(RADIUS, at, at))?;
        let is_on_top =
            tallest.height <= self.climb && self.pieces.is_wholly_on(tallest, at, RADIUS);
        (!is_on_top).then_some(tallest)
    }

    pub fn can_stand(&self, at: Point) -> bool {
        self.size.holds(at, RADIUS) && self.in_the_way(at).is_none()
    }

    /// AG-7: a solid piece that a base would run into.
    pub fn barrier(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.pieces
            .along(RADIUS, from, to)
            .take_while(|piece| piece.height > self.climb)
            .find(|piece| piece.is_brushed(RADIUS, from, to))
    }

    /// AG-7: a straight walk pays for every rise, so a step from one piece on to the next costs
    /// only the difference.
    pub fn climbing(&self, from: Point, to: Point) -> Length {
        let mut pieces = SmallVec::<[&Terrain; 4]>::new();
        self.between(from, to).for_each(|piece| pieces.insert(0, piece));
        // The ground is sliced into layers, and each is paid for whenever he goes up into it.
        let layer = |lowest: usize| {
            let floor = lowest.checked_sub(1).map_or(Length::ZERO, |below| pieces[below].height);
            let layer = || pieces[lowest..].iter().copied();
            // A leg that ended at its very foot has not paid.
            let near = layer().filter(|piece| piece.bounds().holds(from));
            let at_foot = near.map(|piece| piece.shape.depth(from)).max() == Some(Length::ZERO);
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
        self.roadmap().route(from, to, cost)
    }

    /// Whether a man could walk from a place to any of the goals, however long it took.
    pub fn leads_to(&self, from: Point, goals: &[Point]) -> bool {
        let is_open = |from, to| self.barrier(from, to).is_none();
        self.roadmap().leads_to(from, goals, is_open)
    }
}

/// A quick test that rules out most pieces.
fn could_hide(piece: &Terrain, viewer: Stance, target: Stance) -> bool {
    let (above_piece, above_feet) = (viewer.eye - piece.height, viewer.eye - target.feet);
    if above_piece <= Length::ZERO {
        return piece.is_within(RADIUS, viewer.at, target.at);
    }
    // He looks over a low piece, unless it lies where the line to the man's feet has dropped below its top.
    above_piece < above_feet && {
        let dropped = viewer.at.part_way(target.at, above_piece.real() / above_feet.real());
        piece.is_within(RADIUS, dropped, target.at)
    }
}

/// The height at `to` below which a piece that is in the way hides everything from a viewer.
fn skyline(piece: &Terrain, viewer: Stance, to: Point) -> Option<Length> {
    let (near, far) = Stretches::span_in(&piece.shape, viewer.at, to)?;
    // Looking up at a piece, its near edge is the skyline. Looking down on it, its far edge is.
    let edge = if piece.height > viewer.eye { near } else { far };
    Some(viewer.eye + (piece.height - viewer.eye).scaled(1.0 / edge.max(1e-6)))
}
