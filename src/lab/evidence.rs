//! When the battles are enough to claim something. Where nothing differs, a report's verdict claims
//! a difference on at most one seed in forty, and all its other lines together do so no more often.

use statrs::distribution::{Binomial, DiscreteCDF};

use super::statistics::Share;

/// The chance of a false claim that is allowed. Several tests for one claim divide it between them.
pub const RISK: f64 = 0.025;

impl Share {
    /// Whether a true rate of `rate` would give so many, or more, with a chance of at most `risk`.
    pub(super) fn is_above(self, rate: f64, risk: f64) -> bool {
        let (count, of) = (self.count as f64, self.of as f64);
        // A count so near the mean proves nothing, and its exact chance is the slowest to work out.
        let is_far = count > of * rate + (of * rate * (1.0 - rate)).sqrt();
        is_far
            && Binomial::new(rate, self.of as u64)
                .is_ok_and(|luck| luck.sf(self.count as u64 - 1) <= risk)
    }

    pub(super) fn is_below(self, rate: f64, risk: f64) -> bool {
        Self::new(self.of - self.count, self.of).is_above(1.0 - rate, risk)
    }

    pub(super) fn is_unlike(self, rate: f64, risk: f64) -> bool {
        self.is_above(rate, risk / 2.0) || self.is_below(rate, risk / 2.0)
    }

    /// Its printed interval lies between the two as well.
    pub(super) fn is_within(self, [low, high]: [f64; 2], risk: f64) -> bool {
        (low <= self.ci95[0] && self.ci95[1] <= high)
            && (low <= 0.0 || self.is_above(low, risk))
            && (high >= 1.0 || self.is_below(high, risk))
    }
}

/// Whether a normal total with this variance is so far from nought with a chance of at most `risk`.
pub fn is_far_from_nought(total: f64, variance: f64, risk: f64) -> bool {
    total > 0.0 && libm::erfc(total / (2.0 * variance).sqrt()) <= risk
}
