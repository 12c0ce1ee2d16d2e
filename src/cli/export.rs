use std::path::PathBuf;

use anyhow::Result;

use super::output::{Content, Overwrite};
use super::saved::Saved;
use crate::format::save::{self, Save};
use crate::rules::Disclosure;

/// Writes a saved game or campaign as one file, for `tinwar import`
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar export 5f3a9c1e --out battle.json")]
pub struct Export {
    #[command(flatten)]
    saved: Saved,
    /// Where to write it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Writes only what everyone has seen. It can be watched but not played on, and nobody is told
    #[arg(long)]
    replay_only: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Export {
    pub fn run(self) -> Result<String> {
        let save = if self.replay_only {
            Save::Game(self.saved.game()?.record.as_watched())
        } else {
            self.saved.read()?
        };
        let file = self.overwrite.claim(&self.out, Content::Work)?;
        if !self.replay_only {
            self.saved.disclose(Disclosure::Export)?;
        }
        let text = match save {
            Save::Game(record) => save::write(&record),
            Save::Campaign(saved) => save::write_campaign(&saved),
        };
        Ok(format!("It is saved in {}.\n", file.save(&text)?))
    }
}
