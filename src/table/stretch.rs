//! Which parts of a straight walk lie in some terrain, for rules about the whole of a path.

use glam::DVec2;
use smallvec::SmallVec;

use super::{Bounds, Length, Point, Shape, Terrain};

/// From and to, as shares of the line's length.
type Stretch = (f64, f64);

/// The parts of a line that lie inside any of some pieces, in order of their starts.
#[derive(Default)]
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
        for piece in pieces.into_iter().filter(|piece| piece.is_within(radius, from, to)) {
            find(&piece.shape, radius, from, to, |stretch| found.push(stretch));
        }
        Self::tidied(found)
    }

    /// The `span` of a line in one shape.
    pub fn span_in(shape: &Shape, from: Point, to: Point) -> Option<Stretch> {
        let mut span = (1.0_f64, 0.0_f64);
        find(shape, Length::ZERO, from, to, |(start, end)| {
            span = (span.0.min(start), span.1.max(end))
        });
        (span.0 < span.1).then_some(span)
    }

    pub fn and(mut self, others: Self) -> Self {
        if others.is_empty() {
            return self;
        }
        self.0.extend_from_slice(&others.0);
        Self::tidied(self.0)
    }

    pub fn without(self, others: &Self) -> Self {
        let cut = |kept: SmallVec<[Stretch; 4]>, &(start, end): &Stretch| {
            kept.into_iter()
                .flat_map(|(from, to)| [(from, to.min(start)), (from.max(end), to)])
                .filter(|(from, to)| to - from > Self::HAIR)
                .collect()
        };
        Self::tidied(others.0.iter().fold(self.0, cut))
    }

    /// Only what lies between two shares of the line.
    pub fn between(self, start: f64, end: f64) -> Self {
        let cut = self.0.into_iter().map(|(from, to)| (from.max(start), to.min(end)));
        Self(cut.filter(|(from, to)| to - from > Self::HAIR).collect())
    }

    /// Whether the point that is this share of the way along the line is in one of them.
    pub fn hold(&self, share: f64) -> bool {
        self.0.iter().any(|&(start, end)| (start..=end).contains(&share))
    }

    /// Visits each part of the whole line, in order, cut wherever any of several sets begins or ends.
    pub fn cut_by<'a>(sets: impl Iterator<Item = &'a Self>, mut visit: impl FnMut(Stretch)) {
        let mut stops = SmallVec::<[f64; 8]>::new();
        sets.flat_map(|set| &set.0)
            .for_each(|&(start, end)| stops.extend_from_slice(&[start, end]));
        stops.push(1.0);
        stops.sort_unstable_by(f64::total_cmp);
        let mut start = 0.0;
        for &end in &stops {
            if end - start > Self::HAIR {
                visit((start, end));
            }
            start = end;
        }
    }

    /// How much of the line they make up.
    pub fn share(&self) -> f64 {
        let add = |(share, reached): (f64, f64), &(start, end): &Stretch| {
            (share + (end - start.max(reached)).max(0.0), reached.max(end))
        };
        self.0.iter().fold((0.0, 0.0), add).0
    }

    fn tidied(mut found: SmallVec<[Stretch; 4]>) -> Self {
        if found.len() > 1 {
            found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        }
        Self(found)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where the line first goes in, and where it last comes out.
    pub fn span(&self) -> Option<Stretch> {
        self.0.iter().copied().reduce(|span, next| (span.0, span.1.max(next.1)))
    }

    /// How far along the line they run unbroken from its start.
    pub fn opening_run(&self) -> f64 {
        self.run_from(0.0)
    }

    pub fn is_whole_line(&self) -> bool {
        self.cover((0.0, 1.0))
    }

    pub fn lie_within(&self, others: &Self) -> bool {
        self.0.iter().all(|&stretch| others.cover(stretch))
    }

    fn cover(&self, (start, end): Stretch) -> bool {
        self.run_from(start) >= end - Self::HAIR
    }

    fn run_from(&self, start: f64) -> f64 {
        let extend = |reached: f64, next: &Stretch| {
            if next.0 <= reached + Self::HAIR { reached.max(next.1) } else { reached }
        };
        self.0.iter().fold(start, extend)
    }
}

/// How far along `from`-`to` it meets another line, if it does.
pub fn crossing(from: Point, to: Point, (start, end): (Point, Point)) -> Option<f64> {
    let (line, other, offset) = (from.to(to), start.to(end), from.to(start));
    let along = offset.perp_dot(other) / line.perp_dot(other);
    let along_other = offset.perp_dot(line) / line.perp_dot(other);
    ((0.0..=1.0).contains(&along) && (0.0..=1.0).contains(&along_other)).then_some(along)
}

/// Reports the parts of a line on which a base overlaps a shape, in no order.
fn find(shape: &Shape, radius: Length, from: Point, to: Point, mut report: impl FnMut(Stretch)) {
    let mut report = |(start, end): Stretch| {
        let (start, end) = (start.max(0.0), end.min(1.0));
        if end - start > Stretches::HAIR {
            report((start, end));
        }
    };
    if from == to {
        if shape.contains(from) || shape.is_brushed(radius, from, to) {
            report((0.0, 1.0));
        }
        return;
    }
    if matches!(shape, Shape::Polygon { .. }) {
        find_inside(shape, from, to, &mut report);
    }
    let rim = shape.rim() + radius;
    if rim > Length::ZERO {
        let swept = Bounds::of_line(from, to).grown(rim);
        let near = shape.legs().filter(|&(start, end)| swept.meets(Bounds::of_line(start, end)));
        near.filter_map(|leg| round_leg(leg, rim.real(), from, to)).for_each(report);
    }
}

/// Drawn on both ways, a line that misses every corner of a polygon goes in and out by turns.
fn find_inside(shape: &Shape, from: Point, to: Point, report: &mut impl FnMut(Stretch)) {
    let (line, mut stops) = (from.to(to), SmallVec::<[f64; 8]>::new());
    for (start, end) in shape.legs() {
        let (start, end) = (from.to(start), from.to(end));
        let sides = line.perp_dot(start) * line.perp_dot(end);
        if sides < 0.0 {
            stops.push(start.perp_dot(end - start) / line.perp_dot(end - start));
        } else if sides == 0.0 {
            return find_between_corners(shape, from, to, report);
        }
    }
    match *stops.as_slice() {
        [] => {}
        [one, other] => report((one.min(other), one.max(other))),
        _ => {
            stops.sort_unstable_by(f64::total_cmp);
            stops.chunks_exact(2).for_each(|pair| report((pair[0], pair[1])));
        }
    }
}

fn find_between_corners(shape: &Shape, from: Point, to: Point, report: &mut impl FnMut(Stretch)) {
    let crossings = shape.legs().filter_map(|leg| crossing(from, to, leg));
    let mut stops: SmallVec<[f64; 8]> = crossings.chain([0.0, 1.0]).collect();
    stops.sort_unstable_by(f64::total_cmp);
    let between = stops.windows(2).map(|pair| (pair[0], pair[1]));
    between
        .filter(|&(start, end)| shape.contains(from.part_way(to, start.midpoint(end))))
        .for_each(report);
}

/// The part of a line within `rim` of a leg: of its two round ends, and of its straight middle.
fn round_leg((start, end): (Point, Point), rim: f64, from: Point, to: Point) -> Option<Stretch> {
    let (line, leg, offset) = (from.to(to), start.to(end), start.to(from));
    let band = |axis: DVec2, least: f64, most: f64| {
        let (at, rate) = (offset.dot(axis), line.dot(axis));
        if rate == 0.0 {
            return (least..=most).contains(&at).then_some((f64::MIN, f64::MAX));
        }
        let (one, other) = ((least - at) / rate, (most - at) / rate);
        Some((one.min(other), one.max(other)))
    };
    let round_end = |centre: Point| {
        let nearest = from.to(centre).dot(line) / line.length_squared();
        let spare = rim * rim - (from.to(centre) - line * nearest).length_squared();
        let half = (spare > 0.0).then(|| (spare / line.length_squared()).sqrt())?;
        Some((nearest - half, nearest + half))
    };
    if start == end {
        return round_end(start);
    }
    let across = band(leg.perp(), -rim * leg.length(), rim * leg.length())?;
    let along = band(leg, 0.0, leg.length_squared());
    let middle = along.map(|along| (along.0.max(across.0), along.1.min(across.1)));
    if middle == Some(across) {
        return middle;
    }
    let parts = [round_end(start), middle.filter(|(start, end)| start < end), round_end(end)];
    parts.into_iter().flatten().reduce(|whole, part| (whole.0.min(part.0), whole.1.max(part.1)))
}
