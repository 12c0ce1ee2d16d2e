use std::path::PathBuf;

use anyhow::{Context, Result};

use super::saved::{DataFolder, read_file, short};
use crate::store::Imported;

/// Adds the games and campaigns in some files to your saved ones. Nothing is replaced
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar import battle.json campaign.json")]
pub struct Import {
    /// Files that were exported, or that `tinwar battle --save` wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    folder: DataFolder,
}

impl Import {
    pub fn run(self) -> Result<String> {
        let saves = self.files.iter().map(|path| read_file(path)).collect::<Result<Vec<_>>>()?;
        let database = self.folder.open()?;
        for (path, save) in self.files.iter().zip(saves) {
            let imported = database.import(save);
            let (Imported::Game { id, name }
            | Imported::Replay { id, name }
            | Imported::Campaign { id, name }) =
                imported.with_context(|| format!("cannot import {}", path.display()))?;
            // At once, since a later file may fail.
            super::print(&format!("{}  {name}\n", short(&id)))?;
        }
        Ok(String::new())
    }
}
