//! Intervals for shares and for paired differences.

use serde::Serialize;
use ts_rs::TS;

use super::evidence::is_far_from_nought;

/// The standard errors either side of a 95% interval.
pub const Z95: f64 = 1.959_963_984_540_054;

/// So many out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Share {
    pub count: usize,
    pub of: usize,
    /// 0 if there were none to count among.
    pub rate: f64,
    /// Wilson's 95% interval.
    pub ci95: [f64; 2],
}

impl Share {
    pub(super) fn new(count: usize, of: usize) -> Self {
        Self { count, of, rate: mean(count, of), ci95: wilson(count, of) }
    }
}

pub fn mean(total: usize, count: usize) -> f64 {
    total as f64 / count.max(1) as f64
}

fn wilson(count: usize, of: usize) -> [f64; 2] {
    if of == 0 {
        return [0.0, 1.0];
    }
    let (share, pull) = (mean(count, of), Z95 * Z95 / of as f64);
    let middle = (share + pull / 2.0) / (1.0 + pull);
    let half = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt() / (1.0 + pull);
    either_side(middle, half).map(|end| end.clamp(0.0, 1.0))
}

/// Rounded outwards, to four places.
pub fn either_side(middle: f64, half: f64) -> [f64; 2] {
    // Adding nought turns a negative zero into a plain one.
    [((middle - half) * 1e4).floor() / 1e4 + 0.0, ((middle + half) * 1e4).ceil() / 1e4 + 0.0]
}

/// One thing measured twice on each seed: before a change, and after it.
#[derive(Clone, Copy, Default)]
pub struct Pairs {
    count: usize,
    before: usize,
    after: usize,
    squared_changes: usize,
}

impl Pairs {
    /// With fewer, an average's interval cannot be trusted.
    const ENOUGH: usize = 30;

    pub fn add(&mut self, before: usize, after: usize) {
        self.count += 1;
        self.before += before;
        self.after += after;
        self.squared_changes += before.abs_diff(after).pow(2);
    }

    pub fn means(self) -> [f64; 2] {
        [self.before, self.after].map(|total| mean(total, self.count))
    }

    pub fn change(self) -> f64 {
        self.total_change() / self.count.max(1) as f64
    }

    /// Bonett and Price's 95% interval for the change in a share. Each measure must be 0 or 1.
    pub fn share_interval(self) -> Option<[f64; 2]> {
        let count = self.count as f64 + 2.0;
        let (change, unlike) =
            (self.total_change() / count, (self.squared_changes as f64 + 2.0) / count);
        let half = Z95 * ((unlike - change * change) / count).sqrt();
        (self.count > 0).then(|| either_side(change, half).map(|end| end.clamp(-1.0, 1.0)))
    }

    /// Student's paired 95% interval for the change in an average.
    pub fn average_interval(self) -> Option<[f64; 2]> {
        let (count, change) = (self.count as f64, self.change());
        let freedom = count - 1.0;
        let variance = (self.squared_changes as f64 - count * change * change).max(0.0) / freedom;
        // Student's t as a series in Z95, good to three places from thirty pairs up.
        let t = Z95 + 2.372_27 / freedom + 2.822_5 / (freedom * freedom);
        (self.count >= Self::ENOUGH).then(|| either_side(change, t * (variance / count).sqrt()))
    }

    /// Whether luck, which gives each pair's change either sign alike, would seldom add up to so much.
    pub fn has_changed(self, risk: f64) -> bool {
        is_far_from_nought(self.total_change().abs() - 1.0, self.squared_changes as f64, risk)
    }

    fn total_change(self) -> f64 {
        self.after as f64 - self.before as f64
    }
}
