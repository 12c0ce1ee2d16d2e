//! Where a squad may stand, whether it is deployed there or moves there.

use super::{BASE, RADIUS, SPACING, Survey};
use crate::table::{CONTACT, FigureId, Length, Point, UnitId};

/// A man who may not stand where he has been put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misplaced {
    /// ALL-4
    OffTable(Point),
    /// ALL-4
    Overlapping(Point, Point),
    /// TS-1
    Straggling(Point),
    /// ALL-9
    OutOfZone(Point),
}

pub fn overlap(one: Point, other: Point) -> bool {
    one.is_nearer_than(BASE, other)
}

/// TS-1: how far apart the centres of neighbouring squad-mates may be. Men who touch have no gap.
pub fn link(survey: Survey) -> Length {
    survey.options().squad_gap.max(CONTACT) + BASE
}

/// Between the centres of squad-mates who are stood tidily, with room for rounding.
pub fn spacing(survey: Survey) -> Length {
    SPACING.min(link(survey) - Length::mm(1))
}

pub fn judge(survey: Survey, squad: UnitId, posts: &[(FigureId, Point)]) -> Result<(), Misplaced> {
    for (index, &(_, at)) in posts.iter().enumerate() {
        if !survey.rules.layout.size.holds(at, RADIUS) {
            return Err(Misplaced::OffTable(at));
        }
        let mut everyone = posts[..index].iter().copied().chain(survey.others(squad));
        if let Some((_, other)) = everyone.find(|&(_, other)| overlap(at, other)) {
            return Err(Misplaced::Overlapping(at, other));
        }
    }
    straggler(link(survey), posts).map_or(Ok(()), |at| Err(Misplaced::Straggling(at)))
}

/// TS-1: a man in the smaller part of a squad whose chain is broken.
fn straggler(link: Length, posts: &[(FigureId, Point)]) -> Option<Point> {
    // The points before `chained` are joined to the first.
    let mut points: smallvec::SmallVec<[Point; 8]> = posts.iter().map(|&(_, at)| at).collect();
    let (mut searched, mut chained) = (0, points.len().min(1));
    while searched < chained {
        let unchained = chained..points.len();
        for other in unchained {
            if points[searched].within(link, points[other]) {
                points.swap(chained, other);
                chained += 1;
            }
        }
        searched += 1;
    }
    (chained < points.len()).then(|| points[if chained * 2 < points.len() { 0 } else { chained }])
}
