//! One side's fortunes over a range of one number, with the same seeds at every value.

use serde::Serialize;
use ts_rs::TS;

use super::outcomes::{Outcomes, Pooled};
use super::series::{Progress, Series};
use super::tally::Tally;
use super::variable::{Span, Variable, tidy};
use super::verdict::{NOTHING_PLAYED, percent, team_name, teams};
use super::{Trial, Warning};
use crate::rules::Refusal;
use crate::scenario::ScenarioError;
use crate::table::SideId;

const MOST_VALUES: usize = 50;

pub struct Sweep {
    series: Series,
    side: SideId,
    variable: Variable,
    values: Vec<f64>,
}

#[derive(Clone, Serialize, TS)]
pub struct Swept {
    pub seed: u64,
    pub stopped: bool,
    /// The side that is measured, with its allies.
    pub side: String,
    #[serde(rename = "dial")]
    pub variable: Variable,
    pub verdict: String,
    /// The share of each team in an even battle.
    pub even: f64,
    pub trials: Vec<Trial>,
    /// The values that the rules refused, and then each trial's own warnings.
    pub warnings: Vec<Warning>,
}

impl Sweep {
    pub fn new(
        series: Series,
        side: SideId,
        variable: &str,
        span: Span,
    ) -> Result<Self, ScenarioError> {
        let variable = Variable::find(&series.setup, variable)?;
        let scale = variable.scale()?;
        let [from, to, step] = scale.settle(span, scale.suggested(), 10.0)?;
        let count = tidy((to - from) / step) as usize + 1;
        if count > MOST_VALUES {
            return Err(ScenarioError::new(format!(
                "A sweep may have at most {MOST_VALUES} values, not {count}. Take a longer step."
            )));
        }
        let values = (0..count).map(|index| tidy(from + step * index as f64)).collect();
        Ok(Self { series, side, variable, values })
    }

    /// Plays this many battles at each value.
    pub fn run(self, battles: usize, progress: &Progress) -> Result<Swept, Refusal> {
        let (mut trials, mut played, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        progress.begin("Playing", battles * self.values.len());
        for &value in self.values.iter().take_while(|_| !progress.is_stopped()) {
            match self.variable.set(&self.series.setup, value) {
                Ok(setup) => {
                    let (field, mut tally) = (setup.field.clone(), Tally::new(&setup.field));
                    let (series, mut outcomes) = (self.series.with(setup), Outcomes::default());
                    series.play(0..battles, progress, |fought| {
                        tally.add(&field, &fought);
                        outcomes.add(&fought.row, self.side);
                    })?;
                    played.push(outcomes);
                    if tally.battles > 0 {
                        trials.push(Trial::of(value, &field, &tally, self.side));
                    }
                }
                Err(why) => warnings.push(Warning {
                    code: "left-out",
                    text: format!("{value} is left out: {why}"),
                }),
            }
        }
        warnings.extend(trials.iter().flat_map(|trial| trial.warnings.clone()));
        let field = &self.series.setup.field;
        let (side, even) = (team_name(field, self.side), 1.0 / teams(field).count() as f64);
        Ok(Swept {
            seed: self.series.seed,
            stopped: progress.is_stopped(),
            verdict: verdict(
                &trials,
                Pooled::of(&played).differs(),
                &side,
                self.variable.name(),
                even,
            ),
            side,
            variable: self.variable,
            even,
            trials,
            warnings,
        })
    }
}

fn verdict(trials: &[Trial], matters: bool, side: &str, variable: &str, even: f64) -> String {
    let decided = || trials.iter().filter(|trial| trial.share.of > 0);
    let by_rate = |a: &&Trial, b: &&Trial| a.share.rate.total_cmp(&b.share.rate);
    let (Some(worst), Some(best), Some(evenest)) =
        (decided().min_by(by_rate), decided().max_by(by_rate), Trial::nearest(trials, even))
    else {
        return if trials.is_empty() { NOTHING_PLAYED } else { "Every battle was a draw." }.into();
    };
    let rates = |ends: [&Trial; 2]| ends.map(|trial| percent(trial.share.rate));
    if !matters {
        let [least, most] = rates([worst, best]);
        let range = if least == most { most } else { format!("{least} to {most}") };
        return format!(
            "No detectable difference. Whatever the value of {variable}, {side} won {range} of the \
             decided battles."
        );
    }
    // A value with a handful of decided battles is apt to be the highest or the lowest by luck.
    let lowest = decided().min_by(|a, b| a.share.ci95[1].total_cmp(&b.share.ci95[1]));
    let highest = decided().max_by(|a, b| a.share.ci95[0].total_cmp(&b.share.ci95[0]));
    let surest = lowest.zip(highest).filter(|(low, high)| low.share.rate < high.share.rate);
    let (worst, best) = surest.unwrap_or((worst, best));
    let [least, most] = rates([worst, best]);
    format!(
        "It matters. {side} won {least} of the decided battles with {variable} at {}, and {most} at {}. \
         It was nearest to even at {}.",
        worst.value, best.value, evenest.value
    )
}
