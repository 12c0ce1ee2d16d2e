//! A box round each run of figures. Those of a unit are listed together and stand together, so a search
//! of one corner of a great battle can pass most of them by.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::{Bounds, Point};

const RUN: usize = 16;
/// With no more figures than this, it is quicker to look at them all.
pub const FEW_FIGURES: usize = 64;

/// It is empty until a figure moves, and then every run is looked at.
#[derive(Clone, Debug, Default)]
pub struct Blocks(Vec<Bounds>);

impl Blocks {
    /// After one of so many figures has changed. `place` is where each stands, if he is on the table.
    pub fn update(&mut self, changed: usize, count: usize, place: impl Fn(usize) -> Option<Point>) {
        let round = |block| Bounds::round(run(block, count).filter_map(&place));
        match self.0.get_mut(changed / RUN) {
            Some(bounds) => *bounds = round(changed / RUN),
            None if count > FEW_FIGURES => self.0 = (0..count.div_ceil(RUN)).map(round).collect(),
            None => {}
        }
    }

    /// In order, those of so many figures who may be within some bounds.
    pub fn near(&self, bounds: Bounds, count: usize) -> impl Iterator<Item = usize> + Clone {
        let may_meet = move |&block: &usize| self.0.get(block).is_none_or(|it| it.meets(bounds));
        (0..count.div_ceil(RUN)).filter(may_meet).flat_map(move |block| run(block, count))
    }

    /// Each run of so many figures, nearest first, with the least that the square of its distance from a point can be.
    pub fn outwards(&self, at: Point, count: usize) -> impl Iterator<Item = (i64, Range<usize>)> {
        let remoteness = |(block, bounds): (usize, &Bounds)| {
            (!bounds.is_empty()).then(|| Reverse((bounds.square_to(at), block)))
        };
        let mut blocks: BinaryHeap<_> = self.0.iter().enumerate().filter_map(remoteness).collect();
        let runs = std::iter::from_fn(move || blocks.pop());
        let everyone = self.0.is_empty().then_some((0, 0..count));
        runs.map(move |Reverse((square, block))| (square, run(block, count))).chain(everyone)
    }
}

fn run(block: usize, count: usize) -> Range<usize> {
    block * RUN..count.min((block + 1) * RUN)
}

/// It only follows from the figures, so it never makes two tables differ.
impl PartialEq for Blocks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
