use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::output::{Content, Overwrite};
use super::saved::DataFolder;
use crate::host::store::{self, Rescued, privacy};
use crate::scenario::counted;

/// Where the games go that have lost their later turns, so that they are not taken for whole ones.
const PARTS: &str = "incomplete";

/// Copies all that can still be read out of a damaged database, which it leaves alone
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar rescue rescued-games")]
pub struct Rescue {
    /// A new folder, to write their files in
    #[arg(value_name = "FOLDER")]
    into: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

impl Rescue {
    pub fn run(self) -> Result<String> {
        let (from, into) = (self.folder.path()?, self.into.display());
        let is_in_use = fs::read_dir(&self.into).is_ok_and(|mut files| files.next().is_some());
        ensure!(!is_in_use, "{into} has files in it already; name a new folder");
        let rescue = store::rescue(&from);
        let rescue =
            rescue.with_context(|| format!("cannot read the games in {}", from.display()))?;
        let Some(rescue) = rescue else { bail!("there are no saved games in {}", from.display()) };
        // Otherwise this would copy the secrets of games in play, and tell nobody.
        ensure!(rescue.was_damaged, "the database is sound; `tinwar export` copies a game out");

        write(&self.into, &rescue.whole)?;
        let parts = self.into.join(PARTS);
        write(&parts, &rescue.incomplete)?;
        let mut told: String = rescue.losses.iter().map(|loss| format!("{loss}\n")).collect();
        if !rescue.incomplete.is_empty() {
            let games = counted(rescue.incomplete.len(), "game", "games");
            told += &format!("The earlier turns of {games} are in {}.\n", parts.display());
        }
        if !rescue.whole.is_empty() {
            told += &format!(
                "Wrote {} to {into}. Move {} aside, and then run `tinwar import {into}`.\n",
                counted(rescue.whole.len(), "file", "files"),
                from.display()
            );
        }
        if rescue.losses.is_empty() {
            return Ok(told + "Nothing is lost.\n");
        }
        super::print(&told)?;
        bail!("not everything could be rescued")
    }
}

fn write(folder: &Path, files: &[Rescued]) -> Result<()> {
    for (number, Rescued { sort, extension, text }) in (1..).zip(files) {
        // They hold the secret orders of games in play.
        privacy::create_folder(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        let path = folder.join(format!("{sort}-{number}.{extension}"));
        Overwrite::default().claim(&path, Content::Work)?.save(text)?;
    }
    Ok(())
}
