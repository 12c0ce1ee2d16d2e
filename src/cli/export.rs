use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use super::output::{Content, Overwrite};
use super::saved::{DataFolder, Saved};
use crate::api::everything::{self, Archive};
use crate::format::save::{self, Save};
use crate::host::SystemEntropy;
use crate::host::store::Database;
use crate::rules::Disclosure;
use crate::session::{Entropy, Failure, GameSession, Host, Store};

/// Writes a saved game or campaign, or everything, as one file for `tinwar import`
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar export 5f3a9c1e --out battle.json\n  tinwar export 5f3a9c1e --as-scenario --out next-week.toml\n  tinwar export --all --out everything.zip"
)]
pub struct Export {
    /// A saved game's file, or an id that `tinwar games` lists
    #[arg(value_name = "SAVE", required_unless_present = "all")]
    game: Option<PathBuf>,
    /// Writes every game, campaign, scenario, toy box and set of house rules, as a zip file
    #[arg(long, conflicts_with_all = ["game", "replay_only"])]
    all: bool,
    #[command(flatten)]
    folder: DataFolder,
    /// Where to write it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Writes only what everyone has seen. It can be watched but not played on, and nobody is told
    #[arg(long)]
    replay_only: bool,
    /// Writes the battle as it stands, as a scenario that can be played, printed or put in the lab
    #[arg(long, conflicts_with_all = ["all", "replay_only"])]
    as_scenario: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Export {
    pub fn run(self) -> Result<String> {
        let Some(game) = self.game else { return self.everything() };
        let saved = Saved { game, folder: self.folder };
        if self.as_scenario {
            let text =
                saved.game()?.resume().with_context(|| saved.cannot_open())?.position()?.to_toml();
            let file = self.overwrite.claim(&self.out, Content::Work)?;
            saved.disclose(Disclosure::Export)?;
            return Ok(format!("It is saved in {}.\n", file.save(&text)?));
        }
        let save = if self.replay_only {
            Save::Game(saved.game()?.as_watched()?.into())
        } else {
            saved.read()?
        };
        let file = self.overwrite.claim(&self.out, Content::Work)?;
        if !self.replay_only {
            saved.disclose(Disclosure::Export)?;
        }
        let text = match save {
            Save::Game(record) => save::write(&record),
            Save::Campaign(saved) => save::write_campaign(&saved),
        };
        Ok(format!("It is saved in {}.\n", file.save(&text)?))
    }

    fn everything(self) -> Result<String> {
        let none = format!("there are no saved games in {}", self.folder.path()?.display());
        self.folder.open_to_read()?.context(none)?;
        let mut file = self.overwrite.claim(&self.out, Content::Work)?;
        let host = Unserved(self.folder.open()?);
        let Archive { bytes, left_out } =
            everything::pack(&host, &host.0).map_err(|why| anyhow!(why.refusal))?;
        file.add(&bytes)?;
        file.finish()?;
        let out = self.out.display();
        ensure!(left_out.is_empty(), "all is saved in {out} but these:\n{}", left_out.join("\n"));
        Ok(format!("Everything is saved in {out}.\n"))
    }
}

/// A host with no seats to serve, which opens a game only to change it.
struct Unserved(Database);

impl Host for Unserved {
    fn store(&self) -> &impl Store {
        &self.0
    }

    fn entropy(&self) -> &impl Entropy {
        &SystemEntropy
    }

    fn with_game<T>(
        &self,
        id: &str,
        change: impl FnOnce(&mut GameSession) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        change(&mut GameSession::open(&self.0, id)?)
    }
}
