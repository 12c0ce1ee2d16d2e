use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::text::{self, table};
use super::{Measured, Workload};
use crate::bots::Bot;
use crate::cli::inputs::{bot, key_and_value, read_rule_set};
use crate::lab::{self, Comparison, Series};
use crate::scenario::{RuleValue, Rules};

/// Plays two scenarios or sets of options on the same seeds, and reports the difference
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tinwar compare first-skirmish --with \"Able squad=7\"\n  \
    tinwar compare old.toml new.toml --side Tan")]
pub struct Compare {
    #[command(flatten)]
    workload: Workload,
    /// The second scenario [default: the first again]
    other: Option<PathBuf>,
    /// Changes an option, turn_limit or a unit's size in the second only; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = key_and_value)]
    with: Vec<(String, RuleValue)>,
    /// Uses a file of house rules in the second only
    #[arg(long, value_name = "FILE")]
    with_rules: Option<PathBuf>,
    /// Has other bots play the second
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = bot)]
    with_bots: Vec<Bot>,
    #[command(flatten)]
    measured: Measured,
}

impl Compare {
    pub fn run(self) -> Result<String> {
        let (before, after) = (self.workload.series()?, self.second()?);
        let names = match [&before, &after].map(|series| &series.setup.field.name) {
            [first, second] if first == second => first.clone(),
            [first, second] => format!("{first}, then {second}"),
        };
        let side = self.measured.side(&before.setup.field)?;
        let compare = lab::Compare::new(before, after, side);
        let comparison = self.workload.run(|battles, progress| compare.run(battles, progress))?;
        self.workload.running.print(&comparison, |comparison| describe(&names, comparison))
    }

    fn second(&self) -> Result<Series> {
        let Self { workload, other, with, with_rules, with_bots, .. } = self;
        ensure!(
            other.is_some() || with_rules.is_some() || !with.is_empty() || !with_bots.is_empty(),
            "there is nothing to compare it with. Name a second scenario, or give --with, \
             --with-rules or --with-bots"
        );
        let mut setup = match other {
            Some(other) => workload.scenario.set_up_other(other)?,
            None => workload.scenario.set_up()?,
        };
        if let Some(path) = with_rules {
            setup = setup.with_rules(read_rule_set(path, setup.book)?)?;
        }
        let setup = lab::vary(&setup, &with.iter().cloned().collect::<Rules>())?;
        let bots = match with_bots.as_slice() {
            [] => workload.bots.for_sides(&setup)?,
            bots => Bot::for_sides(bots, &setup)?,
        };
        Ok(Series { setup, bots, seed: workload.seed })
    }
}

fn describe(names: &str, comparison: &Comparison) -> String {
    let Comparison { battles, seed, stopped, verdict, warnings, .. } = comparison;
    let title = format!("{names}: {} of each, seed {seed}", text::battles(*battles));
    let heading = ["", "Before", "After", "Change", "95% interval", ""].map(String::from);
    let rows = comparison.differences.iter().map(|it| {
        let (scale, places, unit) = if it.is_share { (100.0, 1, "%") } else { (1.0, 2, "") };
        let change = |value: f64| format!("{:+.places$}", value * scale);
        [
            it.label.clone(),
            format!("{:.places$}{unit}", it.before * scale),
            format!("{:.places$}{unit}", it.after * scale),
            change(it.difference),
            it.ci95.map_or("too few battles".into(), |ends| ends.map(change).join(" to ")),
            if it.detectable { "" } else { "no detectable difference" }.into(),
        ]
    });
    text::opening(&title, *stopped, verdict, warnings)
        + &table("On the same seeds", [heading].into_iter().chain(rows))
}
