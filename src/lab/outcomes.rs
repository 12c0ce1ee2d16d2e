//! Whether a side's share of the decided battles differs between series played on the same seeds.

use super::evidence::{RISK, is_far_from_nought};
use super::fought::Row;
use super::statistics::{Share, Z95, either_side, mean};
use crate::table::SideId;

/// How each battle of a series went for one side, at two bits a battle.
#[derive(Clone, Default)]
pub struct Outcomes {
    battles: usize,
    won: Vec<u64>,
    lost: Vec<u64>,
}

impl Outcomes {
    pub fn add(&mut self, row: &Row, side: SideId) {
        let winners = row.outcome.winners;
        self.push((!winners.is_empty()).then(|| winners.has(side)));
    }

    /// A draw is neither won nor lost.
    pub fn push(&mut self, is_won: Option<bool>) {
        let (word, bit) = (self.battles / 64, self.battles % 64);
        for (bits, wanted) in [(&mut self.won, true), (&mut self.lost, false)] {
            bits.resize(word + 1, 0);
            bits[word] |= u64::from(is_won == Some(wanted)) << bit;
        }
        self.battles += 1;
    }

    pub fn share(&self) -> Share {
        let [won, lost] = [&self.won, &self.lost].map(|bits| in_both(bits, bits));
        Share::new(won, won + lost)
    }
}

fn in_both(one: &[u64], other: &[u64]) -> usize {
    one.iter().zip(other).map(|(one, other)| (one & other).count_ones() as usize).sum()
}

/// Several series, as they would be if the side had one share in all of them.
///
/// A battle's residual is 1 less that share if it was won, 0 less it if it was lost, and 0 if it was
/// drawn. Battles on one seed share their luck, so their residuals go together.
pub struct Pooled {
    shares: Vec<Share>,
    rate: f64,
    /// For each two series, the sum over the seeds of the product of their residuals.
    products: Vec<Vec<f64>>,
}

impl Pooled {
    /// In their order. Those in which every battle was drawn are left out.
    pub fn of(series: &[Outcomes]) -> Self {
        let series: Vec<_> = series.iter().filter(|it| it.share().of > 0).collect();
        let shares: Vec<_> = series.iter().map(|it| it.share()).collect();
        let rate =
            mean(shares.iter().map(|it| it.count).sum(), shares.iter().map(|it| it.of).sum());
        let product = |one: &Outcomes, other: &Outcomes| {
            let unlike = in_both(&one.won, &other.lost) + in_both(&one.lost, &other.won);
            in_both(&one.won, &other.won) as f64 * (1.0 - rate) * (1.0 - rate)
                + in_both(&one.lost, &other.lost) as f64 * rate * rate
                - unlike as f64 * rate * (1.0 - rate)
        };
        let row = |one: &&Outcomes| series.iter().map(|other| product(one, other)).collect();
        Self { shares, rate, products: series.iter().map(row).collect() }
    }

    /// Half the risk goes on a steady rise or fall, which is the usual effect of a number. The rest
    /// is divided between a hump, a step at each place, and each series standing apart.
    pub fn differs(&self) -> bool {
        let count = self.shares.len();
        if count <= 2 {
            return count == 2 && self.follows(|at| at as f64, RISK);
        }
        let (middle, risk) = ((count - 1) as f64 / 2.0, RISK / 2.0 / (2 * count - 2) as f64);
        self.follows(|at| at as f64, RISK / 2.0)
            || self.follows(|at| (at as f64 - middle).abs(), risk)
            || (1..count).any(|step| self.follows(|at| f64::from(at >= step), risk))
            || (1..count - 1).any(|odd| self.follows(|at| f64::from(at == odd), risk))
    }

    /// Of two series: the change in the share, and its 95% interval.
    pub fn change(&self) -> Option<(f64, [f64; 2])> {
        let &[before, after] = self.shares.as_slice() else { return None };
        let weights = [-1.0 / before.of as f64, 1.0 / after.of as f64];
        let half = Z95 * self.variance(&weights).sqrt() + (weights[1] - weights[0]) / 2.0;
        let change = after.rate - before.rate;
        Some((change, either_side(change, half).map(|end| end.clamp(-1.0, 1.0))))
    }

    /// A score test of whether the shares rise or fall with a pattern. For two series with no draws
    /// it is McNemar's test, with its correction for whole counts.
    fn follows(&self, pattern: impl Fn(usize) -> f64, risk: f64) -> bool {
        let shares = || self.shares.iter().enumerate();
        let decided: usize = self.shares.iter().map(|share| share.of).sum();
        let centre =
            shares().map(|(at, it)| pattern(at) * it.of as f64).sum::<f64>() / decided as f64;
        let weights: Vec<_> = shares().map(|(at, _)| pattern(at) - centre).collect();
        let total: f64 = shares().map(|(at, share)| weights[at] * share.count as f64).sum();
        let [least, most] = [f64::min, f64::max].map(|end| weights.iter().copied().fold(0.0, end));
        is_far_from_nought(total.abs() - (most - least) / 2.0, self.variance(&weights), risk)
    }

    /// Of a weighted sum of the residuals: as they fell, or as one share would have them fall if
    /// that is more. Either alone is too small for some series with few decided battles.
    fn variance(&self, weights: &[f64]) -> f64 {
        let (mut seen, mut shortfall) = (0.0, 0.0);
        for (at, (products, weight)) in self.products.iter().zip(weights).enumerate() {
            seen +=
                weight * products.iter().zip(weights).map(|(it, other)| it * other).sum::<f64>();
            let expected = self.shares[at].of as f64 * self.rate * (1.0 - self.rate);
            shortfall += weight * weight * (expected - products[at]);
        }
        f64::max(seen, 0.0) + f64::max(shortfall, 0.0)
    }
}
