//! What the terrain means for sight and movement. A piece is its shape, raised from the table to its
//! height. Forests are walked through, and ditches are dug in.

use std::sync::OnceLock;

use glam::DVec2;
use smallvec::SmallVec;

use super::ground::{Going, Ground};
use super::woods::Woods;
use crate::army::Troops;
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::troops::{Kind, RADIUS, STATURES, Stats};
use crate::scenario::{Stature, Statures};
use crate::table::{Length, Path, Point, Roadmap, Size, Stretches, Terrain, TerrainKind, turnings};

/// An outline is looked at in this many upright strips, so that each band's limit is a whole number of them.
pub const STRIPS: usize = 16;

/// AG-7: what is left of a run for getting to the foot of the steepest climb.
const RUN_UP: Length = Length::micrometres(12_700);

#[derive(Debug)]
pub struct Landscape {
    ground: Ground,
    woods: Woods,
    size: Size,
    /// Of those who move over it.
    footing: Footing,
    roadmap: OnceLock<Roadmap>,
    /// The same table for each toy that moves differently, worked out when first wanted.
    others: Vec<(Footing, OnceLock<Landscape>)>,
    /// By kind: its place among the `others`, if it has one.
    places: Vec<Option<usize>>,
}

/// All that decides where a kind can go.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Footing {
    radius: Length,
    /// TOY-9 and TOY-10: pieces up to this height or depth are nothing to it. None stops one that flies.
    ignores: Option<Length>,
    /// AG-7: the most that one rise costs, so that no hill is too much for a run.
    steepest: Length,
}

impl Footing {
    fn on(ground: &Ground, radius: Length, run: Length, ignores: Option<Length>) -> Self {
        Self { radius, ignores, steepest: ground.steepest(run - radius * 2 - RUN_UP) }
    }

    fn of(ground: &Ground, kind: &Kind, options: &Options) -> Self {
        let crushes = if kind.crushes() { kind.statures().standing.tall } else { Length::ZERO };
        Self::on(ground, kind.radius(), kind.moves(options).run, (!kind.flies()).then_some(crushes))
    }
}

/// A man as a thing to see, and to see from. Heights are from the table.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub at: Point,
    pub(super) feet: Length,
    pub(super) eye: Length,
    pub tall: Length,
    pub radius: Length,
}

impl Stance {
    /// The height, at the end of a ray, below which he sees nothing past a flat top that spans these shares of it.
    pub(super) fn skyline(self, top: Length, (near, far): (f64, f64)) -> Length {
        // Looking up at a piece, its near edge is the skyline. Looking down on it, its far edge is.
        let edge = if top > self.eye { near } else { far };
        self.eye + (top - self.eye).scaled(1.0 / edge.max(1e-6))
    }

    /// The height of his head.
    pub fn top(self) -> Length {
        self.feet + self.tall
    }

    /// How much of him is below a height.
    pub(super) fn up_to(self, height: Length) -> Length {
        (height - self.feet).clamp(Length::ZERO, self.tall)
    }
}

/// How much of an outline is hidden. All terrain rises from below, so it is always the lower part.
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
        options: &Options,
    ) -> Self {
        let (woods, rest): (Vec<_>, Vec<_>) =
            terrain.into_iter().partition(|piece| Going::of(piece, options) == Going::Wood);
        let ground = Ground::new(&rest, options);
        let footing = Footing::on(&ground, RADIUS, options.run, Some(Length::ZERO));
        Self::over(ground, Woods::new(&woods, options), size, footing)
    }

    fn over(ground: Ground, woods: Woods, size: Size, footing: Footing) -> Self {
        let (roadmap, others, places) = Default::default();
        Self { ground, woods, size, footing, roadmap, others, places }
    }

    pub fn for_troops(mut self, troops: &Troops<Stats>, options: &Options) -> Self {
        for footing in troops.all().map(|kind| Footing::of(&self.ground, &kind, options)) {
            if footing != self.footing && self.others.iter().all(|(other, _)| *other != footing) {
                self.others.push((footing, OnceLock::new()));
            }
            self.places.push(self.others.iter().position(|(other, _)| *other == footing));
        }
        self
    }

    /// For moving only. Everyone sees over the same landscape.
    pub fn for_kind(&self, kind: &Kind) -> &Self {
        let own = self.places.get(kind.place()).copied().flatten().map(|place| &self.others[place]);
        own.map_or(self, |&(footing, ref land)| {
            let is_felt = |height| footing.ignores.is_some_and(|ignored| height > ignored);
            land.get_or_init(|| {
                Self::over(self.ground.keeping(is_felt), self.woods.clone(), self.size, footing)
            })
        })
    }

    fn roadmap(&self) -> &Roadmap {
        self.roadmap.get_or_init(|| {
            let radius = self.footing.radius;
            let pieces: Vec<_> = self.ground.drawn().map(|piece| (&piece.shape, radius)).collect();
            let is_free = |at| self.barrier(at, at).is_none();
            Roadmap::new(turnings(&pieces, (self.size, radius), Length::mm(1), is_free))
        })
    }

    /// Whether it has a hill or a ditch.
    pub fn is_rolling(&self) -> bool {
        self.ground.is_rolling()
    }

    /// Pieces near a line that no ray gets through below their tops. A ditch may cut a notch in a hill.
    pub fn solids(&self, reach: Length, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
        let is_whole = |it: &&Terrain| it.kind != TerrainKind::Hill || !self.ground.has_ditches();
        self.ground.raised().along(reach, from, to).filter(is_whole)
    }

    /// The height of the feet of one who stands here.
    pub fn level(&self, at: Point) -> Length {
        self.ground.level(at, true)
    }

    /// Of one of the book's men, standing.
    pub fn stance(&self, at: Point) -> Stance {
        stance_on(self.level(at), STATURES, RADIUS, at, false)
    }

    /// TOY-9 and TOY-10: a toy that a ditch does not slow does not sink into it either.
    pub fn stance_of(&self, kind: &Kind, at: Point, is_prone: bool) -> Stance {
        let sinks = self.ground.has_ditches() && self.for_kind(kind).ground.has_ditches();
        stance_on(self.ground.level(at, sinks), kind.statures(), kind.radius(), at, is_prone)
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
        let is_dug = self.ground.is_dug_near(target.radius, viewer.at, target.at);
        if is_dug {
            let ends = strip_middles(viewer, target, hidden.len());
            for (hidden, to) in hidden.iter_mut().zip(ends) {
                self.ground.profile(viewer.at, to, |span, level| {
                    *hidden = target.up_to(viewer.skyline(level, span)).max(*hidden);
                });
            }
        } else {
            self.look_past_pieces(viewer, target, hidden);
        }
        if self.woods.are_near(target.radius, viewer.at, target.at) {
            let ends = strip_middles(viewer, target, hidden.len());
            for (hidden, to) in hidden.iter_mut().zip(ends) {
                *hidden = self.woods.hide(viewer, target, to, *hidden);
            }
        }
    }

    /// Where nothing is dug, each piece can be judged alone, and most at a glance.
    fn look_past_pieces(&self, viewer: Stance, target: Stance, hidden: &mut [Length]) {
        let mut ends = SmallVec::new();
        for piece in self.ground.raised().along(target.radius, viewer.at, target.at) {
            if !could_hide(piece, viewer, target) {
                continue;
            }
            if ends.is_empty() {
                ends = strip_middles(viewer, target, hidden.len());
            }
            let towers = piece.height > viewer.eye.max(target.feet + target.tall);
            if towers && piece.shape.surely_screens(viewer.at, [ends[0], ends[ends.len() - 1]]) {
                return hidden.fill(target.tall);
            }
            for (hidden, &to) in hidden.iter_mut().zip(&ends) {
                if *hidden == target.tall || !piece.is_crossed(viewer.at, to) {
                    continue;
                }
                if towers {
                    *hidden = target.tall;
                } else if let Some(span) = Stretches::span_in(&piece.shape, viewer.at, to) {
                    *hidden = target.up_to(viewer.skyline(piece.height, span)).max(*hidden);
                }
            }
        }
    }

    /// The pieces that stand between two places, and any ditch that either is in.
    pub fn between(&self, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
        let ditches = [from, to].into_iter().filter_map(|at| self.ground.ditch_at(at));
        self.ground.crossed(from, to).chain(self.woods.crossed(from, to)).chain(ditches)
    }

    /// AG-7: the piece that stops a man from standing here. He may stand wholly on top of one that he can climb.
    pub fn in_the_way(&self, at: Point) -> Option<&Terrain> {
        self.ground.in_the_way(self.footing.radius, at)
    }

    pub fn can_stand(&self, at: Point) -> bool {
        self.size.holds(at, self.footing.radius) && self.in_the_way(at).is_none()
    }

    /// AG-7: a solid piece that a base would run into.
    pub fn barrier(&self, from: Point, to: Point) -> Option<&Terrain> {
        self.ground.barrier(self.footing.radius, from, to)
    }

    /// AG-7: a straight walk pays for every rise, so a step from one piece on to the next costs
    /// only the difference.
    pub fn climbing(&self, from: Point, to: Point) -> Length {
        self.ground.climbing(from, to, self.footing.steepest)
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

fn stance_on(
    feet: Length,
    statures: Statures,
    radius: Length,
    at: Point,
    is_prone: bool,
) -> Stance {
    let Stature { eye, tall } = if is_prone { statures.prone } else { statures.standing };
    Stance { at, feet, eye: feet + eye, tall, radius }
}

/// Where the ray to each strip of an outline ends, from the viewer's left.
fn strip_middles(viewer: Stance, target: Stance, strips: usize) -> SmallVec<[Point; STRIPS]> {
    let left = viewer.at.to(target.at).normalize_or(DVec2::Y).perp() * target.radius.real();
    let middle = |strip| target.at.shifted(left * (1.0 - (2 * strip + 1) as f64 / strips as f64));
    (0..strips).map(middle).collect()
}
