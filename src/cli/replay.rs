use std::path::PathBuf;

use anyhow::{Context, Result};

use super::inputs::read_text;
use crate::store::save;

/// Tells the story of a saved game
#[derive(clap::Args)]
pub struct Replay {
    /// A file that `tinwar battle --save` wrote
    file: PathBuf,
}

impl Replay {
    pub fn run(self) -> Result<String> {
        let record = save::read(&read_text(&self.file, save::MOST_BYTES)?);
        Ok(record.with_context(|| format!("cannot replay {}", self.file.display()))?.story())
    }
}
