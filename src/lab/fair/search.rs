//! The search, by battles, for the armies that come nearest to a share of the wins.

use super::lots::{Armies, Lots};
use crate::rules::Refusal;

/// How many ways of dealing them out are tried.
const DEALS: usize = 8;
/// How many exchanges of toys are tried after that.
const EXCHANGES: usize = 10;
/// A share of the wins that is this near the target is good enough.
const NEAR: f64 = 0.025;

/// The first side's share of the wins. There is none if the armies could not fight.
type Rate = Result<Option<f64>, Refusal>;

struct Search<'a> {
    lots: &'a Lots,
    target: f64,
    fight: &'a mut dyn FnMut(&Armies) -> Rate,
    tried: Vec<(Armies, f64)>,
}

/// Prices say only what to try. Battles say how much each side should get.
pub fn nearest(
    lots: &Lots,
    target: f64,
    mut fight: impl FnMut(&Armies) -> Rate,
) -> Result<Armies, Refusal> {
    let mut search = Search { lots, target, fight: &mut fight, tried: Vec::new() };
    search.deal()?;
    search.exchange()?;
    Ok(search.best().map_or_else(|| lots.dealt(0.5), |(armies, _)| armies.clone()))
}

impl Search<'_> {
    fn deal(&mut self) -> Result<(), Refusal> {
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..DEALS {
            let part = f64::midpoint(low, high);
            let rate = self.rate(self.lots.dealt(part))?;
            if self.is_done() {
                break;
            }
            let is_short = rate.map_or(part < 0.5, |rate| rate < self.target);
            *if is_short { &mut low } else { &mut high } = part;
        }
        Ok(())
    }

    /// Deals may all miss, since one figure more or less can be too coarse a change and prices are rough.
    fn exchange(&mut self) -> Result<(), Refusal> {
        let mut seen: Vec<_> = self.tried.iter().map(|(armies, _)| armies.clone()).collect();
        for _ in 0..EXCHANGES {
            let Some(best) = self.best().filter(|_| !self.is_done()) else { break };
            let wanted = self.worth_wanted(best);
            let off = |armies: &Armies| (self.lots.worth(&armies[0]) - wanted).abs();
            let fresh = self.lots.exchanges(&best.0).into_iter().filter(|it| !seen.contains(it));
            let Some(next) = fresh.min_by(|a, b| off(a).total_cmp(&off(b))) else { break };
            seen.push(next.clone());
            self.rate(next)?;
        }
        Ok(())
    }

    /// For the first army: between the best try and the nearest that missed the other way.
    fn worth_wanted(&self, (armies, rate): &(Armies, f64)) -> f64 {
        let worth = self.lots.worth(&armies[0]);
        let beyond = self.tried.iter().filter(|it| (it.1 < self.target) != (*rate < self.target));
        beyond.min_by(|a, b| self.miss(a).total_cmp(&self.miss(b))).map_or(worth, |other| {
            let part = (self.target - rate) / (other.1 - rate);
            worth + part * (self.lots.worth(&other.0[0]) - worth)
        })
    }

    fn rate(&mut self, armies: Armies) -> Rate {
        if let Some(&(_, rate)) = self.tried.iter().find(|it| it.0 == armies) {
            return Ok(Some(rate));
        }
        // Two armies that are alike need no trial.
        let rate = if armies[0] == armies[1] { Some(0.5) } else { (self.fight)(&armies)? };
        self.tried.extend(rate.map(|rate| (armies, rate)));
        Ok(rate)
    }

    fn miss(&self, (_, rate): &(Armies, f64)) -> f64 {
        (rate - self.target).abs()
    }

    fn best(&self) -> Option<&(Armies, f64)> {
        self.tried.iter().min_by(|a, b| self.miss(a).total_cmp(&self.miss(b)))
    }

    fn is_done(&self) -> bool {
        self.best().is_some_and(|best| self.miss(best) <= NEAR)
    }
}
