//! Which parts of a straight walk lie in some terrain, for rules about the whole of a path.

use glam::DVec2;
use smallvec::SmallVec;

use super::{Length, Point, Shape, Terrain};

/// From and to, as shares of the line's length.
type Stretch = (f64, f64);

/// The parts of a line that lie inside any of some pieces, in order of their starts.
pub struct Stretches(SmallVec<[Stretch; 4]>);

impl Stretches {
    /// Gaps smaller than this share of a line are only rounding.
    const HAIR: f64 = 1e-7;

    pub fn of<'a>(pieces: impl IntoIterator<Item = &'a Terrain>, from: Point, to: Point) -> Self {
        Self::brushing(pieces, Length::ZERO, from, to)
    }

    /// The parts of a line on which a base of this radius overlaps any of the pieces.
    pub fn brushing<'a>(
        pieces: impl IntoIterator<Item = &'a Terrain>,
        radius: Length,
        from: Point,
        to: Point,
    ) -> Self {
        let mut found = SmallVec::<[Stretch; 4]>::new();
        for shape in pieces
            .into_iter()
            .filter(|piece| piece.is_within(radius, from, to))
            .map(|piece| &piece.shape)
        {
            let rim = (shape.rim() + radius).real();
            if from == to {
                found.extend(
                    (shape.contains(from) || shape.is_brushed(radius, from, to))
                        .then_some((0.0, 1.0)),
                );
                continue;
            }
            if matches!(shape, Shape::Polygon { .. }) {
                found.extend(in_polygon(shape, from, to));
            }
            if rim > 0.0 {
                found.extend(shape.legs().flat_map(|leg| round_leg(leg, rim, from, to)));
            }
        }
        Self::tidied(found)
    }

    pub fn and(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        Self::tidied(self.0)
    }

    pub fn without(self, others: &Self) -> Self {
        let cut = |kept: SmallVec<[Stretch; 4]>, &(start, end): &Stretch| {
            kept.into_iter()
                .flat_map(|(from, to)| [(from, to.min(start)), (from.max(end), to)])
                .filter(|(from, to)| from < to)
                .collect()
        };
        Self::tidied(others.0.iter().fold(self.0, cut))
    }

    /// How much of the line they make up.
    pub fn share(&self) -> f64 {
        let add = |(share, reached): (f64, f64), &(start, end): &Stretch| {
            (share + (end - start.max(reached)).max(0.0), reached.max(end))
        };
        self.0.iter().fold((0.0, 0.0), add).0
    }

    fn tidied(mut found: SmallVec<[Stretch; 4]>) -> Self {
        found.retain(|stretch| {
            *stretch = (stretch.0.max(0.0), stretch.1.min(1.0));
            stretch.1 - stretch.0 > Self::HAIR
        });
        found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Self(found)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where the line first goes in, and where it last comes out.
    pub fn span(&self) -> Option<Stretch> {
        self.0.iter().copied().reduce(|span, next| (span.0, span.1.max(next.1)))
    }

    /// How many times the line goes in from outside.
    pub fn entries(&self) -> usize {
        let enter = |(entries, reached): (usize, f64), next: &Stretch| {
            (entries + usize::from(next.0 > reached + Self::HAIR), reached.max(next.1))
        };
        self.0.iter().fold((0, 0.0), enter).0
    }

    pub fn is_whole_line(&self) -> bool {
        self.cover((0.0, 1.0))
    }

    pub fn lie_within(&self, others: &Self) -> bool {
        self.0.iter().all(|&stretch| others.cover(stretch))
    }

    fn cover(&self, (start, end): Stretch) -> bool {
        let extend = |reached: f64, next: &Stretch| {
            if next.0 <= reached + Self::HAIR { reached.max(next.1) } else { reached }
        };
        self.0.iter().fold(start, extend) >= end - Self::HAIR
    }
}

/// How far along `from`-`to` it meets another line, if it does.
pub fn crossing(from: Point, to: Point, (start, end): (Point, Point)) -> Option<f64> {
    let (line, other, offset) = (from.to(to), start.to(end), from.to(start));
    let along = offset.perp_dot(other) / line.perp_dot(other);
    let along_other = offset.perp_dot(line) / line.perp_dot(other);
    ((0.0..=1.0).contains(&along) && (0.0..=1.0).contains(&along_other)).then_some(along)
}

fn in_polygon(shape: &Shape, from: Point, to: Point) -> SmallVec<[Stretch; 4]> {
    let crossings = shape.legs().filter_map(|leg| crossing(from, to, leg));
    let mut stops: SmallVec<[f64; 8]> = crossings.chain([0.0, 1.0]).collect();
    stops.sort_unstable_by(f64::total_cmp);
    let between = stops.windows(2).map(|pair| (pair[0], pair[1]));
    between.filter(|&(start, end)| shape.contains(from.part_way(to, start.midpoint(end)))).collect()
}

/// The parts of a line within `rim` of a leg: of its two round ends, and of its straight middle.
fn round_leg(
    (start, end): (Point, Point),
    rim: f64,
    from: Point,
    to: Point,
) -> impl Iterator<Item = Stretch> {
    let line = from.to(to);
    let round_end = |centre: Point| {
        let nearest = from.to(centre).dot(line) / line.length_squared();
        let spare = rim * rim - (from.to(centre) - line * nearest).length_squared();
        let half = (spare / line.length_squared()).sqrt();
        (spare > 0.0).then_some((nearest - half, nearest + half))
    };
    let band = |axis: DVec2, least: f64, most: f64| {
        let (at, rate) = (start.to(from).dot(axis), line.dot(axis));
        if rate == 0.0 {
            return (least..=most).contains(&at).then_some((0.0, 1.0));
        }
        let (one, other) = ((least - at) / rate, (most - at) / rate);
        Some((one.min(other), one.max(other)))
    };
    let middle = start.to(end).try_normalize().and_then(|axis| {
        let (along, across) =
            (band(axis, 0.0, start.to(end).length())?, band(axis.perp(), -rim, rim)?);
        Some((along.0.max(across.0), along.1.min(across.1)))
    });
    [round_end(start), middle, round_end(end)].into_iter().flatten()
}
