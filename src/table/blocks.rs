//! A box round each run of figures, and one round each group of runs. Those of a unit are listed together
//! and stand together, so a search of one corner of a great battle can pass most of them by.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Bounds, Point};

const RUN: usize = 8;
/// Runs in a group.
const GROUP: usize = 16;
/// With no more figures than this, it is quicker to look at them all.
pub const FEW_FIGURES: usize = 64;

/// It is empty until a figure moves, and then every figure is looked at.
#[derive(Clone, Debug, Default)]
pub struct Blocks {
    runs: Vec<Bounds>,
    groups: Vec<Bounds>,
}

impl Blocks {
    /// After one of so many figures has changed. `place` is where each stands, if he is on the table.
    pub fn update(&mut self, changed: usize, count: usize, place: impl Fn(usize) -> Option<Point>) {
        let round = |run| Bounds::round(part(run, RUN, count).filter_map(&place));
        let join = |runs: &[Bounds]| runs.iter().copied().fold(Bounds::round([]), Bounds::and);
        let (run, group) = (changed / RUN, changed / RUN / GROUP);
        if run < self.runs.len() {
            self.runs[run] = round(run);
            self.groups[group] = join(&self.runs[part(group, GROUP, self.runs.len())]);
        } else if count > FEW_FIGURES {
            self.runs = (0..count.div_ceil(RUN)).map(round).collect();
            self.groups = self.runs.chunks(GROUP).map(join).collect();
        }
    }

    /// In order, those of so many figures who may be within some bounds.
    pub fn near(&self, bounds: Bounds, count: usize) -> impl Iterator<Item = usize> + Clone {
        let mut figures = if self.runs.is_empty() { 0..count } else { 0..0 };
        let (mut groups, mut runs) = (0..self.groups.len(), 0..0);
        std::iter::from_fn(move || {
            while figures.is_empty() {
                match runs.find(|&run: &usize| self.runs[run].meets(bounds)) {
                    Some(run) => figures = part(run, RUN, count),
                    None => {
                        let group = groups.find(|&group| self.groups[group].meets(bounds))?;
                        runs = part(group, GROUP, self.runs.len());
                    }
                }
            }
            figures.next()
        })
    }

    /// Visits runs of so many figures, roughly nearest first. Each visit gives the square of the
    /// distance from the point beyond which none is wanted any more.
    pub fn outwards(&self, at: Point, count: usize, mut visit: impl FnMut(Range<usize>) -> i64) {
        if self.runs.is_empty() {
            visit(0..count);
        }
        let nearest_first = |boxes: &[Bounds], places: Range<usize>, furthest: i64| {
            let filled = places.filter(|&place| !boxes[place].is_empty());
            let squares = filled.map(|place| (boxes[place].square_to(at), place));
            let mut near: SmallVec<[_; GROUP]> = squares.filter(|it| it.0 <= furthest).collect();
            near.sort_unstable();
            near
        };
        let mut furthest = i64::MAX;
        for (square, group) in nearest_first(&self.groups, 0..self.groups.len(), furthest) {
            if square > furthest {
                break;
            }
            let runs = part(group, GROUP, self.runs.len());
            for (square, run) in nearest_first(&self.runs, runs, furthest) {
                if square <= furthest {
                    furthest = visit(part(run, RUN, count));
                }
            }
        }
    }
}

/// One of the parts of a size into which so many things are cut.
fn part(nth: usize, size: usize, count: usize) -> Range<usize> {
    nth * size..count.min((nth + 1) * size)
}

/// It only follows from the figures, so it never makes two tables differ.
impl PartialEq for Blocks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
