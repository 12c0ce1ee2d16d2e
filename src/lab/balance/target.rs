//! Whether a value gives the share of the wins that `balance` was asked for.

use crate::lab::evidence::RISK;
use crate::lab::statistics::Share;
use crate::lab::variable::tidy;

/// How near to the target is near enough.
pub const TOLERANCE: f64 = 0.05;
/// A check that settles nothing goes on once, to this many times its battles.
pub const LONGER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nearness {
    Met,
    Missed,
    Unsure,
}

impl Nearness {
    /// A check is judged twice at most, so either finding is false on at most one seed in twenty.
    pub fn of(share: Share, target: f64) -> Self {
        let [low, high] = [target - TOLERANCE, target + TOLERANCE].map(tidy);
        if share.is_within([low, high], RISK) {
            Self::Met
        } else if share.is_below(low, RISK / 2.0) || share.is_above(high, RISK / 2.0) {
            Self::Missed
        } else {
            Self::Unsure
        }
    }

    /// It is unsure, and a longer check could show that the target is met.
    pub fn is_worth_longer(share: Share, target: f64) -> bool {
        let decided = share.of * LONGER;
        let at_best = Share::new((decided as f64 * target).round() as usize, decided);
        Self::of(share, target) == Self::Unsure && Self::of(at_best, target) == Self::Met
    }
}
