use std::path::PathBuf;

use anyhow::Result;

use super::inputs::{Bots, ScenarioChoice};
use super::output::{Content, Overwrite};
use crate::bots;
use crate::format::save;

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
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Battle {
    pub fn run(self) -> Result<String> {
        let setup = self.scenario.set_up()?;
        let bots = self.bots.for_sides(&setup)?;
        let file = self.overwrite.claim_any(self.save.as_deref(), Content::Work)?;
        let seed = self.seed.unwrap_or_else(|| {
            let fresh = rand::random::<u32>();
            eprintln!("To see this battle again, add --seed {fresh}");
            fresh.into()
        });
        let referee = bots::play_out(setup, &bots, seed)?;
        if let Some(file) = file {
            file.save(&save::write(referee.record()))?;
        }
        Ok(referee.record().story())
    }
}
