//! Trying values, on the same seeds, until one comes near the target.

use super::target::TOLERANCE;
use super::{Attempt, Balance};
use crate::lab::{Progress, Trial};
use crate::rules::Refusal;

/// After each so many battles, a value that is plainly wrong is given up.
const ROUND: usize = 100;
/// The chance, at each such look, of giving up a value that is right.
const HASTE: f64 = 0.002;

/// The present value's trial comes first.
pub fn search(
    balance: &Balance,
    battles: usize,
    progress: &Progress,
) -> Result<Vec<Trial>, Refusal> {
    let mut search = Search { balance, battles, progress, trials: Vec::new() };
    search.run()?;
    Ok(search.trials)
}

struct Search<'a> {
    balance: &'a Balance,
    battles: usize,
    progress: &'a Progress,
    trials: Vec<Trial>,
}

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    TooLow,
    TooHigh,
    /// The target is met, or the work is stopped.
    Enough,
    /// The rules refuse the value, or nobody won with it.
    Nothing,
}

impl Search<'_> {
    /// Strides out both ways from the start, twice as far each time, until the result crosses the
    /// target. So it need not know which way helps, and it prefers a small change to a large one.
    fn run(&mut self) -> Result<(), Refusal> {
        let first = self.try_out(0)?;
        if first == Finding::Enough {
            return Ok(());
        }
        let ends = self.balance.ends.map(|end| self.balance.allowed(end));
        let (mut last, mut stride) = ([(0, first); 2], 1);
        while last.map(|(notch, _)| notch) != ends {
            for (last, end) in last.iter_mut().zip(ends).filter(|(last, end)| last.0 != *end) {
                let notch = stride.min(end.abs()) * end.signum();
                match (last.1, self.try_out(notch)?) {
                    (_, Finding::Enough) => return Ok(()),
                    (Finding::TooLow, Finding::TooHigh) => return self.close_in(last.0, notch),
                    (Finding::TooHigh, Finding::TooLow) => return self.close_in(notch, last.0),
                    (_, finding) => *last = (notch, finding),
                }
            }
            stride *= 2;
        }
        Ok(())
    }

    fn close_in(&mut self, mut too_low: i64, mut too_high: i64) -> Result<(), Refusal> {
        while (too_high - too_low).abs() > 1 {
            let middle = too_low.midpoint(too_high);
            match self.try_out(middle)? {
                Finding::TooLow => too_low = middle,
                Finding::TooHigh => too_high = middle,
                Finding::Enough | Finding::Nothing => break,
            }
        }
        Ok(())
    }

    fn try_out(&mut self, notch: i64) -> Result<Finding, Refusal> {
        let (balance, value) = (self.balance, self.balance.value(notch));
        let Some(mut attempt) = Attempt::new(balance, value, 0) else {
            return Ok(Finding::Nothing);
        };
        self.progress.begin(format!("Trying {value}"), self.battles);
        let trial = loop {
            attempt.play_to(self.battles.min(attempt.tally.battles + ROUND), self.progress)?;
            let trial = attempt.trial();
            if self.progress.is_stopped() {
                return Ok(Finding::Enough);
            }
            let is_hopeless = trial.share.of == 0 || trial.share.is_unlike(balance.target, HASTE);
            if is_hopeless || trial.battles == self.battles {
                break trial;
            }
        };
        let finding = match trial.excess(balance.target) {
            None => Finding::Nothing,
            Some(excess) if excess.abs() <= TOLERANCE / 2.0 => Finding::Enough,
            Some(excess) if excess < 0.0 => Finding::TooLow,
            Some(_) => Finding::TooHigh,
        };
        self.trials.push(trial);
        Ok(finding)
    }
}
