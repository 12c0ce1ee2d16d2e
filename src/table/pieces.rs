//! Terrain indexed by place, so that a question about a corner of the table costs no more on a big one.

use glam::I64Vec2;

use super::{Bounds, Heading, Length, Point, Stretches, Terrain, TerrainKind, joins};

/// The ground that the pieces cover is cut into this many columns, and as many rows.
const BANDS: usize = 64;
const GROUP: usize = u64::BITS as usize;

/// ALL-12: those that touch have no crack between them, and like ones that touch are one whole.
#[derive(Clone, Debug)]
pub struct Pieces {
    all: Vec<Terrain>,
    groups: Vec<Group>,
    origin: I64Vec2,
    /// A column's width and a row's depth, as powers of two.
    scale: I64Vec2,
}

/// Sets of up to 64 pieces, a bit each: for each column, and for each row.
#[derive(Clone, Debug)]
struct Group {
    /// Those that begin in the band or before it.
    begun: [[u64; BANDS]; 2],
    /// Those that end in the band or after it.
    unended: [[u64; BANDS]; 2],
}

impl Pieces {
    pub fn of_kinds(terrain: &[Terrain], kinds: &[TerrainKind]) -> Self {
        terrain.iter().filter(|piece| kinds.contains(&piece.kind)).cloned().collect()
    }

    /// The tallest first.
    pub fn all(&self) -> &[Terrain] {
        &self.all
    }

    pub fn drawn(&self) -> impl Iterator<Item = &Terrain> + Clone {
        self.all.iter().filter(|piece| !piece.is_plug())
    }

    /// Only some of them, with the plugs that they share with the rest.
    pub fn keeping(mut self, is_kept: impl Fn(&Terrain) -> bool) -> Self {
        self.all.retain(is_kept);
        Self::indexed(self.all)
    }

    /// Whether a point is on a piece, or on another part of the same whole.
    pub fn is_on(&self, piece: &Terrain, at: Point) -> bool {
        if piece.is_alone {
            return piece.contains(at);
        }
        self.parts(piece, Bounds::at(at)).any(|part| part.contains(at))
    }

    /// Whether all of a base is.
    pub fn is_wholly_on(&self, piece: &Terrain, at: Point, radius: Length) -> bool {
        let parts = self.parts(piece, Bounds::at(at).grown(radius));
        let rim =
            |step: u32| at.shifted(Heading::degrees(f64::from(step) * 5.0).ahead() * radius.real());
        let is_on = |step| Stretches::of(parts.clone(), rim(step), rim(step + 1)).is_whole_line();
        piece.shape.depth(at) >= radius || parts.clone().nth(1).is_some() && (0..72).all(is_on)
    }

    /// How much of a line, from its start, stays within reach of a piece or the rest of its whole.
    pub fn run_beside(&self, piece: &Terrain, reach: Length, from: Point, to: Point) -> f64 {
        if piece.is_alone && !piece.bounds().grown(reach).holds(from) {
            return 0.0;
        }
        let is_beside = |part: &Terrain| part.shape.distance(from) <= reach;
        if !self.parts(piece, Bounds::at(from).grown(reach)).any(is_beside) {
            return 0.0;
        }
        let parts = self.parts(piece, Bounds::of_line(from, to).grown(reach));
        let beside = Stretches::brushing(parts, reach, from, to);
        if beside.is_whole_line() { 1.0 } else { beside.opening_run() }
    }

    /// The parts of a piece's whole that are `near` some bounds.
    pub fn parts(&self, piece: &Terrain, bounds: Bounds) -> impl Iterator<Item = &Terrain> + Clone {
        let whole = piece.whole;
        self.near(bounds).filter(move |part| part.whole == whole)
    }

    /// In order, every piece whose bounds meet these, and perhaps some that nearly do.
    #[inline]
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = &Terrain> + Clone {
        self.places_near(bounds).map(|index| &self.all[index])
    }

    #[inline]
    pub(super) fn places_near(&self, bounds: Bounds) -> impl Iterator<Item = usize> + Clone {
        let ([west, south], [east, north]) = (self.bands(bounds.least), self.bands(bounds.most));
        let (mut groups_read, mut found) = (0, 0_u64);
        std::iter::from_fn(move || {
            while found == 0 {
                let Group { begun, unended } = self.groups.get(groups_read)?;
                found = begun[0][east] & unended[0][west] & begun[1][north] & unended[1][south];
                groups_read += 1;
            }
            let index = (groups_read - 1) * GROUP + found.trailing_zeros() as usize;
            found &= found - 1;
            Some(index)
        })
    }

    /// The same, for a line that reaches some way to each side.
    #[inline]
    pub fn along(
        &self,
        reach: Length,
        from: Point,
        to: Point,
    ) -> impl Iterator<Item = &Terrain> + Clone {
        self.near(Bounds::of_line(from, to).grown(reach))
    }

    fn bands(&self, point: I64Vec2) -> [usize; 2] {
        let band = |offset: i64, scale: i64| (offset >> scale).clamp(0, BANDS as i64 - 1) as usize;
        [band(point.x - self.origin.x, self.scale.x), band(point.y - self.origin.y, self.scale.y)]
    }

    fn group(&self, pieces: &[Terrain]) -> Group {
        let mut group = Group { begun: [[0; BANDS]; 2], unended: [[0; BANDS]; 2] };
        for (bit, bounds) in pieces.iter().map(Terrain::bounds).enumerate() {
            let (first, last) = (self.bands(bounds.least), self.bands(bounds.most));
            for axis in 0..2 {
                let (begun, unended) = (&mut group.begun[axis], &mut group.unended[axis]);
                for set in begun[first[axis]..].iter_mut().chain(&mut unended[..=last[axis]]) {
                    *set |= 1 << bit;
                }
            }
        }
        group
    }

    fn indexed(mut all: Vec<Terrain>) -> Self {
        all.sort_by_key(|piece| std::cmp::Reverse(piece.height));
        let covered = all.iter().map(Terrain::bounds).reduce(Bounds::and);
        let Bounds { least: origin, most } = covered.unwrap_or(Bounds::at(Point::default()));
        let scale = (most - origin).map(|across| {
            i64::from((across as u64 / BANDS as u64 + 1).next_power_of_two().ilog2())
        });
        let pieces = Self { all, groups: Vec::new(), origin, scale };
        Self {
            groups: pieces.all.chunks(GROUP).map(|group| pieces.group(group)).collect(),
            ..pieces
        }
    }
}

impl FromIterator<Terrain> for Pieces {
    fn from_iter<I: IntoIterator<Item = Terrain>>(pieces: I) -> Self {
        let mut pieces = Self::indexed(pieces.into_iter().collect());
        for (index, whole) in joins::wholes(&pieces).into_iter().enumerate() {
            pieces.all[index].whole = whole;
        }
        let plugs = joins::plugs(&pieces);
        let mut parts = vec![0; pieces.all.len()];
        pieces.all.iter().chain(&plugs).for_each(|part| parts[part.whole] += 1);
        pieces.all.iter_mut().for_each(|piece| piece.is_alone = parts[piece.whole] == 1);
        if plugs.is_empty() { pieces } else { Self::indexed([pieces.all, plugs].concat()) }
    }
}
