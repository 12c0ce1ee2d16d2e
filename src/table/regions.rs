//! Which parts of a table have a way between them.

use super::{Bounds, Length, Point};

/// A region with this many turnings is taken to be the open table. To tell two such apart, every
/// turning of one would have to be tried against every turning of the other.
const OPEN: usize = 256;
/// How many of the goals are tried, spread evenly through them.
pub const GOALS: usize = 8;

/// Turnings, in sets that have no way between them. `passable` is the same at every call.
#[derive(Debug)]
pub struct Regions {
    /// From west to east.
    turnings: Vec<Point>,
    /// By turning: its region's number.
    numbers: Vec<usize>,
    /// A search tries near turnings first, in bands that end at these distances.
    bands: Vec<Length>,
}

impl Regions {
    pub fn new(turnings: &[Point], passable: impl Fn(Point, Point) -> bool) -> Self {
        let (count, mut turnings) = (turnings.len(), turnings.to_vec());
        turnings.sort_by_key(|turning| turning.x());
        let across = turnings.iter().copied().map(Bounds::at).reduce(Bounds::and);
        let across = across.map_or(0, |it| (it.most - it.least).max_element());
        let halvings = count.isqrt().max(1).ilog2();
        let bands = (0..=halvings).rev().map(|halved| Length::micrometres(across >> halved));
        let bands = bands.chain([Length::micrometres(i32::MAX.into())]).collect();
        let mut regions = Self { turnings, numbers: (0..count).collect(), bands };
        regions.join(passable);
        regions
    }

    fn join(&mut self, passable: impl Fn(Point, Point) -> bool) {
        let count = self.turnings.len();
        let mut numbers = std::mem::take(&mut self.numbers);
        // The last is the open table.
        let mut members: Vec<Vec<_>> = (0..count).map(|it| vec![it]).chain([vec![]]).collect();
        for (band, here) in
            (0..self.bands.len()).flat_map(|band| (0..count).map(move |it| (band, it)))
        {
            for there in self.in_band(self.turnings[here], band) {
                let mut pair = [numbers[here], numbers[there]];
                if pair[0] == count {
                    break;
                }
                if pair[0] == pair[1] || !passable(self.turnings[here], self.turnings[there]) {
                    continue;
                }
                pair.sort_by_key(|&region| members[region].len());
                let is_open = members[pair[0]].len() + members[pair[1]].len() >= OPEN;
                let joined = if is_open { count } else { pair[1] };
                for region in pair.into_iter().filter(|&region| region != joined) {
                    let moved = std::mem::take(&mut members[region]);
                    moved.iter().for_each(|&turning| numbers[turning] = joined);
                    members[joined].extend(moved);
                }
            }
        }
        self.numbers = numbers;
    }

    /// Whether there is any way from a place to one of the goals.
    pub fn lead_to(
        &self,
        from: Point,
        goals: &[Point],
        passable: impl Fn(Point, Point) -> bool,
    ) -> bool {
        // A turning in a nook may be in sight of no other, so he is given a few.
        let own: Vec<_> = self.in_reach_of(from, &passable).take(3).collect();
        let is_reached = |&goal: &Point| match own.as_slice() {
            [] => passable(from, goal),
            own => self.in_reach_of(goal, &passable).take(3).any(|it| own.contains(&it)),
        };
        goals.iter().step_by(goals.len().div_ceil(GOALS).max(1)).any(is_reached)
    }

    /// The region of each turning that can be reached straight from a place, the nearer ones first.
    fn in_reach_of(
        &self,
        at: Point,
        passable: &impl Fn(Point, Point) -> bool,
    ) -> impl Iterator<Item = usize> {
        let bands = 0..if passable(at, at) { self.bands.len() } else { 0 };
        (bands.flat_map(move |band| self.in_band(at, band)))
            .filter(move |&turning| passable(at, self.turnings[turning]))
            .map(|turning| self.numbers[turning])
    }

    fn in_band(&self, at: Point, band: usize) -> impl Iterator<Item = usize> {
        let (near, far) = (band.checked_sub(1).map(|inner| self.bands[inner]), self.bands[band]);
        let [west, east] = [at.x() - far, at.x() + far];
        let first = self.turnings.partition_point(|turning| turning.x() < west);
        (first..self.turnings.partition_point(|turning| turning.x() <= east)).filter(move |&it| {
            let apart =
                Length::micrometres((self.turnings[it].whole() - at.whole()).abs().max_element());
            apart <= far && near.is_none_or(|near| apart > near)
        })
    }
}
