use std::path::PathBuf;

use anyhow::Result;

use super::files;
use super::inputs::{Bots, ScenarioChoice};
use crate::bots;
use crate::store::save;

/// Has the computer play one battle, and tells its story
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tinwar battle first-skirmish --bots sergeant,random --seed 1 --save battle.json"
)]
pub struct Battle {
    #[command(flatten)]
    scenario: ScenarioChoice,
    #[command(flatten)]
    bots: Bots,
    /// The same seed gives the same battle [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Saves the battle, for `tinwar replay`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Battle {
    pub fn run(self) -> Result<String> {
        let setup = self.scenario.set_up()?;
        let bots = self.bots.for_sides(&setup)?;
        let seed = self.seed.unwrap_or_else(|| {
            let fresh = rand::random::<u32>();
            eprintln!("To see this battle again, add --seed {fresh}");
            fresh.into()
        });
        let referee = bots::play_out(setup, &bots, seed)?;
        if let Some(path) = &self.save {
            files::write(path, &save::write(referee.record()))?;
        }
        Ok(referee.record().story())
    }
}
