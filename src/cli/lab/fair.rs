use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Error, Result};

use super::Running;
use crate::cli::inputs::{OwnToys, toys};
use crate::cli::output::{Content, Overwrite};
use crate::rules::Book;
use crate::scenario::{Rules, ScenarioError, listed, pick};
use crate::{games, lab};

/// Splits your toys into two even armies, or gives one side a head start
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar fair army-guy --toys rifleman=14,heavy-gunner=3,tank=1\n  \
    tinwar fair ringmail --troops my-toys.toml --target 70 --out ours.toml"
)]
pub struct Fair {
    /// A game's id, such as toy-soldiers
    #[arg(value_parser = games::book)]
    game: &'static Book,
    /// All the toys, for both sides together [default: what the toy box owns]
    #[arg(long, value_name = "KIND=N,…", value_parser = toys, required_unless_present = "toy_box")]
    toys: Option<BTreeMap<String, u16>>,
    #[command(flatten)]
    own: OwnToys,
    /// The percentage of the decided battles that the first side should win
    #[arg(long, value_name = "PERCENT", default_value = "50", value_parser = super::percentage)]
    target: f64,
    /// How many to play to check the armies; half as many try each split
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    battles: u32,
    /// The same seed gives the same table and the same armies
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Writes a scenario with those armies
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    running: Running,
}

impl Fair {
    pub fn run(self) -> Result<String> {
        let toy_box = self.own.toy_box(self.game)?;
        let cards = self.game.troops(&Rules::new(), &toy_box.troop).map_err(ScenarioError::from)?;
        let mut owned = BTreeMap::new();
        for (typed, count) in self.toys.unwrap_or_else(|| toy_box.counts()) {
            let kinds = cards.iter().map(|card| (&*card.choice.kind, &card.choice.kind));
            owned.insert(pick(&typed, "kind of figure", kinds).map_err(Error::msg)?.clone(), count);
        }
        let fair = lab::Fair::new(self.game, &owned, toy_box.troop, self.target, self.seed)?;
        let file = self.overwrite.claim_any(self.out.as_deref(), Content::Work)?;
        let found = self.running.run(|progress| fair.run(self.battles as usize, progress))?;
        if let Some(file) = file {
            eprintln!("The scenario is in {}.", file.save(&found.scenario)?);
        }
        self.running.print(&found, |found| {
            let line = |(side, army): (&String, &BTreeMap<String, u16>)| {
                format!(
                    "{side}: {}\n",
                    listed(army.iter().map(|(kind, count)| format!("{count} {kind}")))
                )
            };
            let armies: String = found.sides.iter().zip(&found.armies).map(line).collect();
            format!("{armies}\n{}\n", found.verdict)
        })
    }
}
