//! Where a squad may stand, whether it is deployed there or moves there.

use super::{BASE, SPACING, Survey};
use crate::table::{CONTACT, FigureId, Length, Point, Posts, UnitId};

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

type Post = (FigureId, Point);

pub fn overlap(survey: Survey, (one, at): Post, (other, there): Post) -> bool {
    at.is_nearer_than(survey.apart(one, other), there)
}

/// TS-1: the widest gap between the bases of neighbouring squad-mates. Men who touch have none.
pub fn link(survey: Survey) -> Length {
    survey.options().squad_gap.max(CONTACT)
}

pub fn are_linked(survey: Survey, (one, at): Post, (other, there): Post) -> bool {
    at.within(link(survey) + survey.apart(one, other), there)
}

/// Between the bases of squad-mates who are stood tidily, with room for rounding.
pub fn tidy_gap(survey: Survey) -> Length {
    (SPACING - BASE).min(link(survey) - Length::mm(1))
}

pub fn judge(survey: Survey, squad: UnitId, posts: &[Post]) -> Result<(), Misplaced> {
    for (index, &post @ (man, at)) in posts.iter().enumerate() {
        if !survey.rules.layout.size.holds(at, survey.radius(man)) {
            return Err(Misplaced::OffTable(at));
        }
        let mut everyone = posts[..index].iter().copied().chain(survey.others(squad));
        if let Some((_, other)) = everyone.find(|&other| overlap(survey, post, other)) {
            return Err(Misplaced::Overlapping(at, other));
        }
    }
    straggler(survey, posts).map_or(Ok(()), |at| Err(Misplaced::Straggling(at)))
}

/// TS-1: a man in the smaller part of a squad whose chain is broken.
fn straggler(survey: Survey, posts: &[Post]) -> Option<Point> {
    // The points before `chained` are joined to the first.
    let mut points: Posts = posts.into();
    let (mut searched, mut chained) = (0, points.len().min(1));
    while searched < chained {
        let unchained = chained..points.len();
        for other in unchained {
            if are_linked(survey, points[searched], points[other]) {
                points.swap(chained, other);
                chained += 1;
            }
        }
        searched += 1;
    }
    (chained < points.len()).then(|| points[if chained * 2 < points.len() { 0 } else { chained }].1)
}
