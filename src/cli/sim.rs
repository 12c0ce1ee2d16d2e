use std::time::Instant;

use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressBar;

use super::inputs::{Bots, ScenarioChoice};
use crate::game::Field;
use crate::lab::{self, Report};
use crate::scenario::{counted, listed};

/// Plays many battles, and reports how they went
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar sim all-arms --battles 2000 --rule hard_shots=true")]
pub struct Sim {
    #[command(flatten)]
    scenario: ScenarioChoice,
    /// How many to play
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = value_parser!(u32).range(1..=100_000_000))]
    battles: u32,
    #[command(flatten)]
    bots: Bots,
    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

impl Sim {
    pub fn run(self) -> Result<String> {
        let setup = self.scenario.set_up()?;
        let bots = self.bots.for_sides(&setup)?;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?;
        let (bar, began) = (ProgressBar::new(self.battles.into()), Instant::now());
        let report = pool.install(|| {
            lab::simulate(&setup, &bots, self.battles as usize, self.seed, || bar.inc(1))
        })?;
        bar.finish_and_clear();
        eprintln!("Played in {:.1} s.", began.elapsed().as_secs_f64());
        if self.json { super::json(&report) } else { Ok(describe(&setup.field, &report)) }
    }
}

fn describe(field: &Field, report: &Report) -> String {
    let name = &field.name;
    let percent = |share: f64| format!("{:.1}%", share * 100.0);
    let of_all =
        |count: u64| format!("{count} ({})", percent(count as f64 / report.battles as f64));
    let mut text = format!(
        "{name}: {}, seed {}\n",
        counted(report.battles as usize, "battle", "battles"),
        report.seed
    );
    for (first, side) in field.side_ids().zip(&report.sides) {
        let team = field.sides.iter().zip(&report.sides).filter(|(ally, _)| ally.team == first);
        let names = listed(team.map(|(_, ally)| format!("{} ({})", ally.name, ally.bot)));
        let [least, most] = side.ci95.map(percent);
        if !names.is_empty() {
            text +=
                &format!("  {names} won {}; 95% interval {least} to {most}\n", of_all(side.wins));
        }
    }
    text += &format!(
        "  Draws: {}\n  Decided by the turn limit: {}\n",
        of_all(report.draws),
        of_all(report.by_turn_limit)
    );
    text + &format!("  Average length: {:.1} turns\n", report.mean_turns)
}
