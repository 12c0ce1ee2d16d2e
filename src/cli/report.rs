use std::path::PathBuf;

use anyhow::{Context, Result};

use super::inputs::read_text;
use crate::game::Replay;
use crate::store::save;
use crate::{paper, rulebooks};

/// Writes a battle report as one HTML file, with a map of each turn and each side's luck
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar report battle.json > report.html")]
pub struct Report {
    /// A saved game's file
    game: PathBuf,
}

impl Report {
    pub fn run(self) -> Result<String> {
        let record = save::read(&read_text(&self.game, save::MOST_BYTES)?)
            .with_context(|| format!("cannot open {}", self.game.display()))?;
        let setup = rulebooks::read("its scenario", &record.scenario)?;
        Ok(paper::report(&Replay::of(&setup, &record)))
    }
}
