//! Bases in order from west to east, so that a search in a great battle passes most of them by.

use super::Base;
use crate::table::{Bounds, Length, Point};

#[derive(Default)]
pub struct Crowd {
    bases: Vec<Base>,
    /// Where each is, with its place in that list.
    eastwards: Vec<(Point, usize)>,
    widest: Length,
}

impl Crowd {
    pub fn push(&mut self, base: Base) {
        self.eastwards.insert(self.west_of(base.at.x()), (base.at, self.bases.len()));
        self.widest = self.widest.max(base.kind.radius());
        self.bases.push(base);
    }

    /// Those whose bases may reach into some bounds.
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = &Base> + Clone {
        let bounds = bounds.grown(self.widest);
        let [west, east] = bounds.across();
        let strip =
            self.eastwards[self.west_of(west)..].iter().take_while(move |it| it.0.x() <= east);
        strip.filter(move |it| bounds.holds(it.0)).map(|it| &self.bases[it.1])
    }

    pub fn overlaps(&self, base: Base) -> bool {
        self.near(Bounds::at(base.at).grown(base.kind.radius())).any(|&other| base.overlaps(other))
    }

    /// Of two that are as near, it is the one that was listed first.
    pub fn nearest(&self, to: Point) -> Option<Point> {
        let (west, east) = self.eastwards.split_at(self.west_of(to.x()));
        let mut best = (f64::INFINITY, usize::MAX);
        let mut is_worth_going_on = |&&(at, place): &&(Point, usize)| {
            let way = to.to(at);
            if (way.length_squared(), place) < best {
                best = (way.length_squared(), place);
            }
            way.x * way.x <= best.0
        };
        west.iter().rev().take_while(&mut is_worth_going_on).count();
        east.iter().take_while(&mut is_worth_going_on).count();
        self.bases.get(best.1).map(|base| base.at)
    }

    fn west_of(&self, x: Length) -> usize {
        self.eastwards.partition_point(|it| it.0.x() < x)
    }
}

impl FromIterator<Base> for Crowd {
    fn from_iter<I: IntoIterator<Item = Base>>(bases: I) -> Self {
        let bases: Vec<_> = bases.into_iter().collect();
        let mut eastwards: Vec<_> = bases.iter().map(|base| base.at).zip(0..).collect();
        eastwards.sort_unstable_by_key(|it| (it.0.x(), it.1));
        let widest = bases.iter().map(|base| base.kind.radius()).max().unwrap_or_default();
        Self { bases, eastwards, widest }
    }
}
