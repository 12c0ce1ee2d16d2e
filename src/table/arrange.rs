//! Standing a group of figures tidily round a point.

use std::f64::consts::TAU;

use glam::DVec2;

use smallvec::SmallVec;

use super::{FigureId, Length, Point, Size};

/// Figures, each with a place.
pub type Posts = SmallVec<[(FigureId, Point); 8]>;

/// How a unit is stood on a table.
pub struct Ranks {
    pub size: Size,
    pub radius: Length,
    pub spacing: Length,
    pub ahead: DVec2,
}

impl Ranks {
    /// Each figure takes the place nearest his own that `suits`, given those placed before him.
    pub fn round(
        &self,
        centre: Point,
        figures: impl Iterator<Item = FigureId> + Clone,
        suits: impl Fn(FigureId, Point, &[(FigureId, Point)]) -> bool,
    ) -> Option<Posts> {
        let offsets = huddle(figures.clone().count(), self.spacing, self.ahead);
        // Ranks that would hang over the table's edge are slid back whole.
        let overhang = offsets
            .iter()
            .map(|&offset| centre.shifted(offset))
            .map(|at| at.to(self.size.clamp(at, self.radius)));
        let slide =
            overhang.clone().fold(DVec2::ZERO, DVec2::max) + overhang.fold(DVec2::ZERO, DVec2::min);
        let mut posts = Posts::new();
        for (figure, offset) in figures.zip(offsets) {
            let is_free = |spot| self.size.holds(spot, self.radius) && suits(figure, spot, &posts);
            let spot = nearest_spot(
                centre.shifted(offset + slide),
                self.ahead,
                Length::cm(1),
                30,
                is_free,
            )?;
            posts.push((figure, spot));
        }
        Some(posts)
    }

    /// The same, but if it can be helped nobody is nudged over a wall and cut off from the rest.
    pub fn together(
        &self,
        centre: Point,
        figures: impl Iterator<Item = FigureId> + Clone,
        can_walk: impl Fn(FigureId, Point, Point) -> bool,
        suits: impl Fn(FigureId, Point, &[(FigureId, Point)]) -> bool,
    ) -> Option<Posts> {
        let is_with_the_rest = |figure, spot, mates: &[(FigureId, Point)]| {
            let mut anchors = mates.iter().rev().map(|&(_, at)| at).chain([centre]);
            suits(figure, spot, mates)
                && (mates.is_empty() && !can_walk(figure, centre, centre)
                    || anchors.any(|anchor| can_walk(figure, anchor, spot)))
        };
        self.round(centre, figures.clone(), is_with_the_rest)
            .or_else(|| self.round(centre, figures, &suits))
    }
}

/// ALL-9: a unit's figures round the first of these centres from which they all have a way out. If
/// there is none, then round the first that has room for them. Only centres that are `open` are worth arranging.
pub fn with_a_way_out<T>(
    mut centres: impl Iterator<Item = Point>,
    arrange: impl Fn(Point) -> Option<T>,
    is_open: impl Fn(Point) -> bool,
    leads_out: impl Fn(&T) -> bool,
) -> Option<(Point, T)> {
    let arranged = |centre| Some((centre, arrange(centre)?));
    let first = centres.find_map(arranged)?;
    if leads_out(&first.1) {
        return Some(first);
    }
    let mut others = centres.filter(|&centre| is_open(centre)).filter_map(arranged);
    others.find(|(_, figures)| leads_out(figures)).or(Some(first))
}

/// ALL-9: a figure here has no way to the enemy, and sees no ground that has one.
pub fn is_shut_in(
    at: Point,
    table: Size,
    leads_out: impl Fn(Point) -> bool,
    sees: impl Fn(Point, Point) -> bool,
) -> bool {
    !leads_out(at) && !table.outline().all_over(at).any(|seen| sees(at, seen) && leads_out(seen))
}

/// Where `count` figures stand from their centre, in ranks that face `ahead`, front rank first.
pub fn huddle(count: usize, spacing: Length, ahead: DVec2) -> Vec<DVec2> {
    let abreast = match count {
        ..=3 => count.max(1),
        4..=10 => count.div_ceil(2),
        _ => (count * 5 / 2).isqrt(),
    };
    let place = |index: usize| {
        let (rank, file) = (index / abreast, index % abreast);
        let in_rank = abreast.min(count - rank * abreast);
        let across = file as f64 - (in_rank - 1) as f64 / 2.0;
        (ahead.perp() * across - ahead * rank as f64) * spacing.real()
    };
    let centre = (0..count).map(place).sum::<DVec2>() / count as f64;
    (0..count).map(|index| place(index) - centre).collect()
}

/// The place nearest to `wanted` that `suits`, searching in `rings` that are `step` apart.
/// Each ring is tried from the direction `first`, so that a turned table gives the turned answer.
pub fn nearest_spot(
    wanted: Point,
    first: DVec2,
    step: Length,
    rings: u32,
    suits: impl Fn(Point) -> bool,
) -> Option<Point> {
    let ring = |ring: u32| {
        let (sin, cos) = libm::sincos(TAU / f64::from(ring * 6));
        let spoke = first * step.real() * f64::from(ring);
        let spokes = std::iter::successors(Some(spoke), move |spoke| {
            Some(spoke.rotate(DVec2::new(cos, sin)))
        });
        spokes.take(ring as usize * 6).map(|spoke| wanted.shifted(spoke))
    };
    [wanted].into_iter().chain((1..=rings).flat_map(ring)).find(|&spot| suits(spot))
}
