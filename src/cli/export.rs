use std::path::PathBuf;

use anyhow::Result;

use super::files;
use super::saved::Saved;
use crate::game::Disclosure;
use crate::store::save::{self, Save};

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
}

impl Export {
    pub fn run(self) -> Result<String> {
        let text = if self.replay_only {
            save::write(&self.saved.game()?.record.as_watched())
        } else {
            let save = self.saved.read()?;
            self.saved.disclose(Disclosure::Export)?;
            match save {
                Save::Game(record) => save::write(&record),
                Save::Campaign(saved) => save::write_campaign(&saved),
            }
        };
        files::write(&self.out, &text)?;
        Ok(format!("It is saved in {}.\n", self.out.display()))
    }
}
