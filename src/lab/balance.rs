//! Searching for the value of one number that gives a side a chosen share of the wins.

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

use super::dial::{Dial, Span, tidy};
use super::series::{Progress, Series};
use super::tally::Tally;
use super::verdict::{hedged, percent, team_name, teams};
use super::{Trial, Warning};
use crate::game::{Refusal, Setup};
use crate::scenario::{ScenarioError, ScenarioFile};
use crate::table::SideId;

/// How near to the target is near enough.
const TOLERANCE: f64 = 0.05;
/// After each so many battles, a value that is plainly wrong is given up.
const ROUND: usize = 100;

pub struct Balance {
    series: Series,
    side: SideId,
    dial: Dial,
    target: f64,
    /// Values are counted in notches: whole steps either way from the start.
    start: f64,
    step: f64,
    /// The highest notch and the lowest.
    ends: [i64; 2],
}

#[derive(Clone, Serialize, TS)]
pub struct Balanced {
    pub seed: u64,
    pub stopped: bool,
    /// The side that is measured, with its allies.
    pub side: String,
    pub dial: Dial,
    pub verdict: String,
    /// The share of the decided battles that was wanted for it.
    pub target: f64,
    /// The search, from the lowest value to the highest.
    pub trials: Vec<Trial>,
    /// The nearest value, played again on fresh seeds.
    pub best: Option<Trial>,
    /// That came within five points of the target.
    pub met: bool,
    /// The scenario's file, with that value.
    pub scenario: Option<String>,
    pub warnings: Vec<Warning>,
}

impl Balance {
    /// The `target` is a percentage. Without one, the battle is to be even.
    pub fn new(
        series: Series,
        side: SideId,
        dial: &str,
        span: Span,
        target: Option<f64>,
    ) -> Result<Self, ScenarioError> {
        let target = target.unwrap_or(100.0 / teams(&series.setup.field).count() as f64);
        if !(1.0..=99.0).contains(&target) {
            return Err(ScenarioError::new(format!(
                "The target is 1 to 99 percent, not {target}."
            )));
        }
        let dial = Dial::find(&series.setup, dial)?;
        let scale = dial.scale()?;
        let widest = [scale.least, (scale.now * 3.0).max(scale.now + 20.0).min(scale.most)];
        let [from, to, step] = scale.settle(span, widest, 100.0)?;
        let start = scale.now.clamp(from, to);
        dial.set(&series.setup, start)?;
        let ends = [to, from].map(|end| tidy((end - start) / step) as i64);
        Ok(Self { series, side, dial, target: target / 100.0, start, step, ends })
    }

    /// Plays up to this many battles at each value.
    pub fn run(self, battles: usize, progress: &Progress) -> Result<Balanced, Refusal> {
        let mut search = Search { balance: &self, battles, progress, trials: Vec::new() };
        search.run()?;
        let mut trials = search.trials;
        let mut best = None;
        let nearest = Trial::nearest(&trials, self.target).map(|trial| trial.value);
        if let Some((value, series)) = nearest.and_then(|value| Some((value, self.at(value)?))) {
            // The search favours a value that was lucky, so its own battles would flatter it.
            progress.begin(format!("Checking {value}"), battles);
            let mut tally = Tally::new(&series.setup.field);
            let trial = self.play(&series, value, battles..2 * battles, &mut tally, progress)?;
            best = (trial.battles == battles).then_some((trial, series.setup));
        }
        trials.sort_by(|a, b| a.value.total_cmp(&b.value));
        let (best, setup) = best.unzip();
        let miss = best.as_ref().and_then(|best| best.excess(self.target));
        let met = miss.is_some_and(|miss| tidy(miss.abs()) <= TOLERANCE);
        let stopped = best.is_none() && progress.is_stopped();
        Ok(Balanced {
            seed: self.series.seed,
            stopped,
            side: team_name(&self.series.setup.field, self.side),
            verdict: match &best {
                Some(best) => self.verdict(best, met, &trials),
                None if stopped => "The search was stopped before it had an answer.".into(),
                None => "Every battle was a draw, so there is nothing to balance.".into(),
            },
            dial: self.dial,
            target: self.target,
            trials,
            met,
            scenario: setup.as_ref().map(file_of),
            warnings: best.as_ref().map(|best| best.warnings.clone()).unwrap_or_default(),
            best,
        })
    }

    fn value(&self, notch: i64) -> f64 {
        tidy(self.start + self.step * notch as f64)
    }

    /// There is none if the rules refuse the value.
    fn at(&self, value: f64) -> Option<Series> {
        self.dial.set(&self.series.setup, value).ok().map(|setup| self.series.with(setup))
    }

    /// The furthest notch towards this one that the rules allow.
    fn allowed(&self, end: i64) -> i64 {
        let (mut good, mut bad) = (0, end + end.signum());
        while (bad - good).abs() > 1 {
            let middle = good.midpoint(bad);
            *if self.at(self.value(middle)).is_some() { &mut good } else { &mut bad } = middle;
        }
        good
    }

    fn play(
        &self,
        series: &Series,
        value: f64,
        numbers: Range<usize>,
        tally: &mut Tally,
        progress: &Progress,
    ) -> Result<Trial, Refusal> {
        let field = &series.setup.field;
        series.play(numbers, progress, |fought| tally.add(field, &fought))?;
        Ok(Trial::of(value, field, tally, self.side))
    }

    fn verdict(&self, best: &Trial, met: bool, trials: &[Trial]) -> String {
        let (name, value, target) = (self.dial.name(), best.value, percent(self.target));
        let was = self.dial.value.to_string();
        let side = team_name(&self.series.setup.field, self.side);
        // It says so, because the search's own figure for this value is shown too, and differs.
        let result =
            format!("On fresh seeds, {side} won {} of the decided battles", hedged(best.share));
        if met && was == value.to_string() {
            format!("Leave {name} at {value}. {result}, and the aim was {target}.")
        } else if met {
            format!("Change {name} from {was} to {value}. {result}, and the aim was {target}.")
        } else if best.share.allows(self.target) {
            format!("The best guess for {name} is {value}. {result}. Play more battles to be sure.")
        } else {
            let advice = match leap(trials, self.target) {
                Some([from, to]) => {
                    format!("The step from {from} to {to} goes past it, so try a finer change.")
                }
                None => "Try changing something else.".into(),
            };
            format!(
                "No value that was tried gives {target}. {advice} The nearest has {name} at \
                 {value}. {result}."
            )
        }
    }
}

/// Two neighbouring values, of which one gave too few wins and the other too many.
fn leap(trials: &[Trial], target: f64) -> Option<[f64; 2]> {
    trials.windows(2).find_map(|pair| {
        let crosses = pair[0].excess(target)? * pair[1].excess(target)? < 0.0;
        crosses.then_some([pair[0].value, pair[1].value])
    })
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
        let Some(series) = balance.at(value) else { return Ok(Finding::Nothing) };
        self.progress.begin(format!("Trying {value}"), self.battles);
        let mut tally = Tally::new(&series.setup.field);
        let trial = loop {
            let round = tally.battles..self.battles.min(tally.battles + ROUND);
            let trial = balance.play(&series, value, round, &mut tally, self.progress)?;
            if self.progress.is_stopped() {
                return Ok(Finding::Enough);
            }
            let [least, most] = trial.share.strict_interval();
            let is_hopeless = trial.share.of == 0 || !(least..=most).contains(&balance.target);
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

/// For people to read, so without the options that are at their defaults.
fn file_of(setup: &Setup) -> String {
    let mut file = ScenarioFile::clone(&setup.file);
    for rule in setup.rules.iter().filter(|rule| rule.value == rule.default) {
        file.rules.remove(rule.key);
    }
    file.to_toml()
}
