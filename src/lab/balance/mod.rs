//! Searching for the value of one number that gives a side a chosen share of the wins.

mod search;
pub(super) mod target;

use serde::Serialize;
use ts_rs::TS;

use self::target::{LONGER, Nearness};
use super::evidence::RISK;
use super::outcomes::{Outcomes, Pooled};
use super::series::{Progress, Series};
use super::tally::Tally;
use super::variable::{Span, Variable, tidy};
use super::verdict::{hedged, percent, team_name, teams};
use super::{Trial, Warning};
use crate::rules::{Refusal, Setup};
use crate::scenario::{ScenarioError, ScenarioFile};
use crate::table::SideId;

pub struct Balance {
    series: Series,
    side: SideId,
    variable: Variable,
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
    #[serde(rename = "dial")]
    pub variable: Variable,
    pub verdict: String,
    /// The share of the decided battles that was wanted for it.
    pub target: f64,
    /// The search, from the lowest value to the highest.
    pub trials: Vec<Trial>,
    /// The nearest value, played again on fresh seeds.
    pub best: Option<Trial>,
    /// Its whole 95% interval is within five points of the target.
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
        variable: &str,
        span: Span,
        target: Option<f64>,
    ) -> Result<Self, ScenarioError> {
        let target = target.unwrap_or(100.0 / teams(&series.setup.field).count() as f64);
        if !(1.0..=99.0).contains(&target) {
            return Err(ScenarioError::new(format!(
                "The target is 1 to 99 percent, not {target}."
            )));
        }
        let variable = Variable::find(&series.setup, variable)?;
        let scale = variable.scale()?;
        let widest = [scale.least, (scale.now * 3.0).max(scale.now + 20.0).min(scale.most)];
        let [from, to, step] = scale.settle(span, widest, 100.0)?;
        let start = scale.now.clamp(from, to);
        variable.set(&series.setup, start)?;
        let ends = [to, from].map(|end| tidy((end - start) / step) as i64);
        Ok(Self { series, side, variable, target: target / 100.0, start, step, ends })
    }

    /// Plays up to this many battles at each value, and up to `LONGER` times as many to check one.
    pub fn run(self, battles: usize, progress: &Progress) -> Result<Balanced, Refusal> {
        let mut trials = search::search(&self, battles, progress)?;
        let checked = self.check(&trials, battles, progress)?;
        let (best, setup) = checked.map(|it| (it.trial(), it.series.setup)).unzip();
        trials.sort_by(|a, b| a.value.total_cmp(&b.value));
        let met =
            best.as_ref().is_some_and(|it| Nearness::of(it.share, self.target) == Nearness::Met);
        let stopped = best.is_none() && progress.is_stopped();
        Ok(Balanced {
            seed: self.series.seed,
            stopped,
            side: team_name(&self.series.setup.field, self.side),
            verdict: match &best {
                Some(best) => self.verdict(best, &trials),
                None if stopped => "The search was stopped before it had an answer.".into(),
                None => "Every battle was a draw, so there is nothing to balance.".into(),
            },
            variable: self.variable,
            target: self.target,
            trials,
            met,
            scenario: setup.as_ref().map(file_of),
            warnings: best.as_ref().map(|best| best.warnings.clone()).unwrap_or_default(),
            best,
        })
    }

    /// Plays the nearest value on fresh seeds, since the search favours a value that was lucky.
    /// There is none if the work is stopped.
    fn check(
        &self,
        trials: &[Trial],
        battles: usize,
        progress: &Progress,
    ) -> Result<Option<Attempt>, Refusal> {
        let Some(nearest) = Trial::nearest(trials, self.target) else { return Ok(None) };
        let mut values = vec![nearest.value];
        let present = trials.iter().find(|it| it.value == self.start && it.value != nearest.value);
        let is_in_doubt = |it: &&Trial| {
            it.share.of > 0 && Nearness::of(it.share, self.target) != Nearness::Missed
        };
        values.extend(present.filter(is_in_doubt).map(|it| it.value));
        progress.begin(format!("Checking {}", nearest.value), battles * values.len());
        let mut attempts: Vec<_> =
            values.into_iter().filter_map(|value| Attempt::new(self, value, battles)).collect();
        attempts.iter_mut().try_for_each(|attempt| attempt.play_to(battles, progress))?;
        // The present value stays if it may be right and the other is not shown to differ from it.
        let outcomes: Vec<_> = attempts.iter().map(|attempt| attempt.outcomes.clone()).collect();
        if Pooled::of(&outcomes).differs() {
            let miss = |it: &Attempt| (it.outcomes.share().rate - self.target).abs();
            attempts.sort_by(|a, b| miss(b).total_cmp(&miss(a)));
        }
        let Some(mut best) = attempts.pop() else { return Ok(None) };
        if Nearness::is_worth_longer(best.outcomes.share(), self.target) {
            progress.begin(format!("Making sure of {}", best.value), battles * (LONGER - 1));
            best.play_to(battles * LONGER, progress)?;
        }
        Ok((!progress.is_stopped()).then_some(best))
    }

    fn value(&self, notch: i64) -> f64 {
        tidy(self.start + self.step * notch as f64)
    }

    /// There is none if the rules refuse the value.
    fn at(&self, value: f64) -> Option<Series> {
        self.variable.set(&self.series.setup, value).ok().map(|setup| self.series.with(setup))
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

    fn verdict(&self, best: &Trial, trials: &[Trial]) -> String {
        let (name, value, target) = (self.variable.name(), best.value, percent(self.target));
        let was = self.variable.value.to_string();
        let side = team_name(&self.series.setup.field, self.side);
        // It says so, because the search's own figure for this value is shown too, and differs.
        let result =
            format!("On fresh seeds, {side} won {} of the decided battles", hedged(best.share));
        let nearness = Nearness::of(best.share, self.target);
        let may_be_right = |it: &Trial| {
            it.value != value && it.share.of > 0 && !it.share.is_unlike(self.target, RISK)
        };
        if nearness == Nearness::Met && was == value.to_string() {
            format!("Leave {name} at {value}. {result}, and the aim was {target}.")
        } else if nearness == Nearness::Met {
            format!("Change {name} from {was} to {value}. {result}, and the aim was {target}.")
        } else if nearness == Nearness::Unsure {
            format!("The best guess for {name} is {value}. {result}. Play more battles to be sure.")
        } else if trials.iter().any(may_be_right) {
            format!(
                "No value is known to give {target}. The likeliest had {name} at {value}, and misses. \
                 {result}. Play more battles to tell the others apart."
            )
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

/// The battles played so far at one value.
struct Attempt {
    series: Series,
    side: SideId,
    value: f64,
    /// The number of its first battle in the series.
    first: usize,
    tally: Tally,
    outcomes: Outcomes,
}

impl Attempt {
    /// There is none if the rules refuse the value.
    fn new(balance: &Balance, value: f64, first: usize) -> Option<Self> {
        let series = balance.at(value)?;
        let (tally, outcomes) = (Tally::new(&series.setup.field), Outcomes::default());
        Some(Self { series, side: balance.side, value, first, tally, outcomes })
    }

    fn play_to(&mut self, battles: usize, progress: &Progress) -> Result<(), Refusal> {
        let numbers = self.first + self.tally.battles..self.first + battles;
        self.series.play(numbers, progress, |fought| {
            self.tally.add(&self.series.setup.field, &fought);
            self.outcomes.add(&fought.row, self.side);
        })
    }

    fn trial(&self) -> Trial {
        Trial::of(self.value, &self.series.setup.field, &self.tally, self.side)
    }
}

/// Two neighbouring values, of which one gave too few wins and the other too many.
fn leap(trials: &[Trial], target: f64) -> Option<[f64; 2]> {
    trials.windows(2).find_map(|pair| {
        let crosses = pair[0].excess(target)? * pair[1].excess(target)? < 0.0;
        crosses.then_some([pair[0].value, pair[1].value])
    })
}

/// For people to read, so without the options that are at their defaults.
fn file_of(setup: &Setup) -> String {
    let mut file = ScenarioFile::clone(&setup.file);
    for rule in setup.rules.iter().filter(|rule| rule.value == rule.default) {
        file.rules.remove(rule.key);
    }
    file.to_toml()
}
