//! What the terrain means for sight and movement. Every piece is its shape, raised to its height.

use std::sync::OnceLock;

use glam::DVec2;
use smallvec::SmallVec;

use crate::army::Troops;
use crate::games::army_guy::rules::troops::{Kind, RADIUS, STATURES, Stats};
use crate::scenario::{Stature, Statures};
use crate::table::{Length, Path, Pieces, Point, Roadmap, Size, Stretches, Terrain, turnings};

/// An outline is looked at in this many upright strips, so that each band's limit is a whole number of them.
pub const STRIPS: usize = 16;

#[derive(Debug)]
pub struct Landscape {
    /// Flat pieces are left out, since they do nothing. The tallest, which hide most, come first.
    pieces: Pieces,
    size: Size,
    climb: Length,
    /// Of the bases that move over it.
    radius: Length,
    roadmap: OnceLock<Roadmap>,
    /// The same table for each toy that moves differently, worked out when first wanted.
    others: Vec<(Footing, OnceLock<Landscape>)>,
}

/// All that decides where a kind can go.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Footing {
    radius: Length,
    /// TOY-9 and TOY-10: pieces up to this height are nothing to it. None stops one that flies.
    ignores: Option<Length>,
}

impl Footing {
    const OF_A_MAN: Self = Self { radius: RADIUS, ignores: Some(Length::ZERO) };

    fn of(kind: &Kind) -> Self {
        let crushes = if kind.crushes() { kind.statures().standing.tall } else { Length::ZERO };
        Self { radius: kind.radius(), ignores: (!kind.flies()).then_some(crushes) }
    }
}

/// A man as a thing to see, and to see from. Heights are from the table.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub at: Point,
    feet: Length,
    eye: Length,
    pub tall: Length,
    pub radius: Length,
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
        Self {
            pieces: pieces.cloned().collect(),
            size,
            climb,
            radius: RADIUS,
            roadmap: OnceLock::new(),
            others: Vec::new(),
        }
    }

    pub fn for_troops(mut self, troops: &Troops<Stats>) -> Self {
        for footing in troops.all().map(|kind| Footing::of(&kind)) {
            if footing != Footing::OF_A_MAN
                && self.others.iter().all(|(other, _)| *other != footing)
            {
                self.others.push((footing, OnceLock::new()));
            }
        }
        self
    }

    /// For moving only. Everyone sees over the same landscape.
    pub fn for_kind(&self, kind: &Kind) -> &Self {
        let own = self.others.iter().find(|(footing, _)| *footing == Footing::of(kind));
        own.map_or(self, |&(Footing { radius, ignores }, ref land)| {
            let is_felt = |piece: &&Terrain| ignores.is_some_and(|height| piece.height > height);
            land.get_or_init(|| Self {
                radius,
                ..Self::new(self.pieces.drawn().filter(is_felt), self.size, self.climb)
            })
        })
    }

    fn roadmap(&self) -> &Roadmap {
        self.roadmap.get_or_init(|| {
            let pieces: Vec<_> =
                self.pieces.drawn().map(|piece| (&piece.shape, self.radius)).collect();
            let is_free = |at| self.barrier(at, at).is_none();
            Roadmap::new(turnings(&pieces, (self.size, self.radius), Length::mm(1), is_free))
        })
    }

    /// Of one of the book's men, standing.
    pub fn stance(&self, at: Point) -> Stance {
        self.stance_with(STATURES, RADIUS, at, false)
    }

    pub fn stance_of(&self, kind: &Kind, at: Point, is_prone: bool) -> Stance {
        self.stance_with(kind.statures(), kind.radius(), at, is_prone)
    }

    fn stance_with(&self, statures: Statures, radius: Length, at: Point, is_prone: bool) -> Stance {
        let under_him = self.pieces.along(Length::ZERO, at, at).find(|piece| piece.contains(at));
        let feet = under_him.map_or(Length::ZERO, |piece| piece.height);
        let Stature { eye, tall } = if is_prone { statures.prone } else { statures.standing };
        Stance { at, feet, eye: feet + eye, tall, radius }
    }

    /// AG-9: what one man sees of another, whose outline is as wide as his base and faces him.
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
        for piece in self.pieces.along(target.radius, viewer.at, target.at) {
            if !could_hide(piece, viewer, target) {
                continue;
            }
            if ends.is_empty() {
                let left =
                    viewer.at.to(target.at).normalize_or(DVec2::Y).perp() * target.radius.real();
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
        let mut near = self.pieces.along(self.radius, at, at);
        let tallest = near.find(|piece| piece.is_brushed(self.radius, at, at))?;
        let is_on_top =
            tallest.height <= self.climb && self.pieces.is_wholly_on(tallest, at, self.radius);
        (!is_on_top).then_some(tallest)
    }

    pub fn can_stand(&self, at: Point) -> bool {
        self.size.holds(at, self.radius) && self.in_the_way(at).is_none()
    }

    /// AG-7: a solid piece that a base would run into.
    pub fn barrier(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.pieces
            .along(self.radius, from, to)
            .take_while(|piece| piece.height > self.climb)
            .find(|piece| piece.is_brushed(self.radius, from, to))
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
        return piece.is_within(target.radius, viewer.at, target.at);
    }
    // He looks over a low piece, unless it lies where the line to the man's feet has dropped below its top.
    above_piece < above_feet && {
        let dropped = viewer.at.part_way(target.at, above_piece.real() / above_feet.real());
        piece.is_within(target.radius, dropped, target.at)
    }
}

/// The height at `to` below which a piece that is in the way hides everything from a viewer.
fn skyline(piece: &Terrain, viewer: Stance, to: Point) -> Option<Length> {
    let (near, far) = Stretches::span_in(&piece.shape, viewer.at, to)?;
    // Looking up at a piece, its near edge is the skyline. Looking down on it, its far edge is.
    let edge = if piece.height > viewer.eye { near } else { far };
    Some(viewer.eye + (piece.height - viewer.eye).scaled(1.0 / edge.max(1e-6)))
}
