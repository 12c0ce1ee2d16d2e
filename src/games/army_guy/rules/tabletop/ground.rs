//! AG-7: the rise and fall of what men walk on. All heights are from the table.

use smallvec::SmallVec;

use crate::games::army_guy::rules::options::Options;
use crate::scenario::Layout;
use crate::table::{Length, Pieces, Point, Stretches, Terrain, TerrainKind};

/// What a piece is to a man on foot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Going {
    Flat,
    /// He climbs it if it is low enough. Otherwise it is solid.
    Obstacle,
    Hill,
    Wood,
    Ditch,
}

impl Going {
    pub fn of(piece: &Terrain, options: &Options) -> Self {
        match piece.kind {
            TerrainKind::Ditch if options.ditch_depth > Length::ZERO => Self::Ditch,
            _ if piece.height == Length::ZERO => Self::Flat,
            TerrainKind::Hill if options.walk_up_hills => Self::Hill,
            TerrainKind::Forest if options.enter_forests => Self::Wood,
            _ => Self::Obstacle,
        }
    }
}

/// A ditch has no height, whatever it was given, so none is drawn or printed.
pub fn with_ditches_dug(mut layout: Layout, options: &Options) -> Layout {
    let pieces = layout.terrain.iter_mut().chain(layout.boxed.iter_mut().map(|(piece, _)| piece));
    for ditch in pieces.filter(|piece| Going::of(piece, options) == Going::Ditch) {
        ditch.height = Length::ZERO;
    }
    layout
}

#[derive(Clone, Debug)]
pub struct Ground {
    /// Hills and obstacles. The tallest, which hide most, come first.
    raised: Pieces,
    hills: Pieces,
    ditches: Pieces,
    /// Each carries the ground over a ditch.
    bridges: Pieces,
    climb: Length,
    depth: Length,
}

impl Ground {
    pub fn new(terrain: &[&Terrain], options: &Options) -> Self {
        let all = || terrain.iter().copied();
        let with = |goings: &[Going]| {
            all().filter(|piece| goings.contains(&Going::of(piece, options))).cloned().collect()
        };
        Self {
            raised: with(&[Going::Hill, Going::Obstacle]),
            hills: with(&[Going::Hill]),
            ditches: with(&[Going::Ditch]),
            bridges: all().filter(|piece| piece.kind == TerrainKind::Bridge).cloned().collect(),
            climb: options.climb,
            depth: options.ditch_depth,
        }
    }

    /// With only the pieces whose height, or depth, passes a test.
    pub fn keeping(&self, is_kept: impl Fn(Length) -> bool) -> Self {
        let kept = |all: &Pieces| all.drawn().filter(|it| is_kept(it.height)).cloned().collect();
        Self {
            raised: kept(&self.raised),
            hills: kept(&self.hills),
            ditches: self.ditches.drawn().filter(|_| is_kept(self.depth)).cloned().collect(),
            bridges: self.bridges.clone(),
            ..*self
        }
    }

    pub fn raised(&self) -> &Pieces {
        &self.raised
    }

    /// All that it may pay to go round.
    pub fn drawn(&self) -> impl Iterator<Item = &Terrain> {
        let bridges = self.bridges.drawn().filter(|_| self.has_ditches());
        self.raised.drawn().chain(self.ditches.drawn()).chain(bridges)
    }

    pub fn has_ditches(&self) -> bool {
        !self.ditches.all().is_empty()
    }

    pub fn is_rolling(&self) -> bool {
        self.has_ditches() || !self.hills.all().is_empty()
    }

    /// The most that a rise here costs one who can pay so much. An obstacle always costs its height.
    pub fn steepest(&self, can_pay: Length) -> Length {
        let hill = self.hills.all().first().map_or(Length::ZERO, |hill| hill.height);
        let ditch = if self.has_ditches() { self.depth } else { Length::ZERO };
        can_pay.clamp(self.climb, self.climb + hill + ditch)
    }

    pub fn is_dug_near(&self, reach: Length, from: Point, to: Point) -> bool {
        self.has_ditches()
            && self.ditches.along(reach, from, to).any(|it| it.is_within(reach, from, to))
    }

    pub fn ditch_at(&self, at: Point) -> Option<&Terrain> {
        under(&self.ditches, at).next().filter(|_| under(&self.bridges, at).next().is_none())
    }

    pub fn crossed(&self, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
        crossed(&self.raised, from, to)
    }

    /// The height of the feet of one who stands here, and either `sinks` into ditches or does not.
    pub fn level(&self, at: Point, sinks: bool) -> Length {
        if sinks && self.has_ditches() && self.ditch_at(at).is_some() {
            return self.top_of(under(&self.raised, at), true);
        }
        under(&self.raised, at).next().map_or(Length::ZERO, |tallest| tallest.height)
    }

    /// A ditch is dug into the table or a hill, and into nothing else.
    fn top_of<'a>(&self, pieces: impl Iterator<Item = &'a Terrain>, is_dug: bool) -> Length {
        let dug = if is_dug { self.depth } else { Length::ZERO };
        let top =
            |piece: &Terrain| piece.height - if self.is_hill(piece) { dug } else { Length::ZERO };
        pieces.map(top).fold(Length::ZERO - dug, Length::max)
    }

    fn is_hill(&self, piece: &Terrain) -> bool {
        piece.kind == TerrainKind::Hill && !self.hills.all().is_empty()
    }

    /// Visits each level part of a line, in order, with the shares of the line that it spans and its height.
    pub fn profile(&self, from: Point, to: Point, visit: impl FnMut((f64, f64), Length)) {
        let crossed: SmallVec<[_; 4]> = self.crossed(from, to).collect();
        self.profile_over(&crossed, from, to, visit);
    }

    fn profile_over(
        &self,
        pieces: &[&Terrain],
        from: Point,
        to: Point,
        mut visit: impl FnMut((f64, f64), Length),
    ) {
        let mut insides = SmallVec::<[_; 3]>::new();
        pieces.iter().for_each(|&piece| insides.push(Stretches::of([piece], from, to)));
        let inside = |all| Stretches::of(crossed(all, from, to), from, to);
        let dug = self.has_ditches().then(|| inside(&self.ditches).without(&inside(&self.bridges)));
        Stretches::cut_by(insides.iter().chain(&dug), |span| {
            let middle = span.0.midpoint(span.1);
            let here = pieces.iter().zip(&insides).filter(|(_, inside)| inside.hold(middle));
            let is_dug = dug.as_ref().is_some_and(|dug| dug.hold(middle));
            visit(span, self.top_of(here.map(|(&piece, _)| piece), is_dug));
        });
    }

    /// All the rises of a straight walk, none counting for more than `steepest`.
    pub fn climbing(&self, from: Point, to: Point, steepest: Length) -> Length {
        let mut pieces = SmallVec::<[&Terrain; 4]>::new();
        self.crossed(from, to).for_each(|piece| pieces.push(piece));
        let is_dug = self.is_dug_near(Length::ZERO, from, to);
        if from == to || !is_dug && pieces.is_empty() {
            return Length::ZERO;
        }
        // A leg that ended at the very foot of a piece has not paid for it.
        let is_mounted =
            |it: &&Terrain| it.bounds().holds(from) && it.shape.depth(from) > Length::ZERO;
        let is_sunk = is_dug && self.ditch_at(from).is_some();
        let mut level = self.top_of(pieces.iter().copied().filter(is_mounted), is_sunk);
        let mut climbed = Length::ZERO;
        self.profile_over(&pieces, from, to, |_, next| {
            (climbed, level) = (climbed + (next - level).clamp(Length::ZERO, steepest), next);
        });
        climbed
    }

    /// The piece that stops a base from standing here: a solid one, or one that it is only partly on.
    pub fn in_the_way(&self, radius: Length, at: Point) -> Option<&Terrain> {
        let tallest = self.raised.along(radius, at, at).find(|it| it.is_brushed(radius, at, at))?;
        let solid = if self.hills.all().is_empty() {
            Some(tallest).filter(|piece| piece.height > self.climb)
        } else {
            self.barrier(radius, at, at)
        };
        solid.or_else(|| (!self.raised.is_wholly_on(tallest, at, radius)).then_some(tallest))
    }

    /// A solid piece that a base would run into. On a hill, only what stands above the hill counts.
    pub fn barrier(&self, radius: Length, from: Point, to: Point) -> Option<&Terrain> {
        let is_low_from_a_hill = |piece: &Terrain| {
            let hills = self.hills.along(Length::ZERO, from, to);
            let high = hills.filter(|hill| hill.height + self.climb >= piece.height);
            let high = Stretches::of(high, from, to);
            !high.is_empty() && Stretches::brushing([piece], radius, from, to).lie_within(&high)
        };
        self.raised.along(radius, from, to).take_while(|piece| piece.height > self.climb).find(
            |piece| {
                !self.is_hill(piece)
                    && piece.is_brushed(radius, from, to)
                    && (self.hills.all().is_empty() || !is_low_from_a_hill(piece))
            },
        )
    }
}

fn under(pieces: &Pieces, at: Point) -> impl Iterator<Item = &Terrain> {
    pieces.along(Length::ZERO, at, at).filter(move |piece| piece.contains(at))
}

pub fn crossed(pieces: &Pieces, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
    pieces.along(Length::ZERO, from, to).filter(move |piece| piece.is_crossed(from, to))
}
