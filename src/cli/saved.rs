//! Finding a saved game or campaign: in a file, or by its id among those that Tinwar keeps.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;

use super::{files, stopping};
use crate::format::Opened;
use crate::format::save::{self, Save};
use crate::host::store::Database;
use crate::rules::{Disclosure, Record};
use crate::session::{RecordKind, Store};

#[derive(Args)]
pub struct DataFolder {
    /// Where games are kept [default: "tinwar" in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf> {
        let folder = self.data_dir.clone().or_else(|| Some(dirs::data_dir()?.join("tinwar")));
        folder.context("you have no data folder; name one with --data-dir")
    }

    /// From then on Ctrl+C lets the command close the database, and so leave one whole file.
    pub fn open(&self) -> Result<Database> {
        stopping::defer()?;
        let folder = self.path()?;
        Database::open(&folder)
            .with_context(|| format!("cannot keep games in {}", folder.display()))
    }

    pub fn open_to_read(&self) -> Result<Option<Database>> {
        let folder = self.path()?;
        Database::open_to_read(&folder)
            .with_context(|| format!("cannot read the games in {}", folder.display()))
    }
}

#[derive(Args)]
pub struct Saved {
    /// A saved game's file, or an id that `tinwar games` lists
    #[arg(value_name = "SAVE")]
    pub game: PathBuf,
    #[command(flatten)]
    pub folder: DataFolder,
}

impl Saved {
    /// As it stands. `disclose` first, if its secrets are to leave the table.
    pub fn read(&self) -> Result<Save> {
        let Some((database, kind, id)) = self.find()? else { return read_file(&self.game) };
        copy(&database, kind, &id).with_context(|| self.cannot_open())
    }

    pub fn game(&self) -> Result<Opened> {
        let Save::Game(record) = self.read()? else {
            bail!("{} is a campaign; import it, and name one of its battles", self.game.display());
        };
        Opened::check(*record).with_context(|| self.cannot_open())
    }

    pub fn cannot_open(&self) -> String {
        format!("cannot open {}", self.game.display())
    }

    /// Tells the seats of a stored game, or of a campaign's battle, that is not over.
    pub fn disclose(&self, why: Disclosure) -> Result<()> {
        let Some((reader, kind, id)) = self.find()? else { return Ok(()) };
        let id = match kind {
            RecordKind::Game => Some(id),
            RecordKind::Campaign => {
                reader.campaign(&id)?.and_then(|it| Some(it.campaign.game_under_way()?.to_owned()))
            }
        };
        let Some(id) = id else { return Ok(()) };
        let Some(game) = reader.opened(&id)?.filter(|it| it.record.is_playable()) else {
            return Ok(());
        };
        let game = game.resume()?;
        if let Some(pending) = game.propose_disclosure(why) {
            self.folder.open()?.append(&id, game.record().steps.len(), &pending)?;
            eprintln!("The battle is not over, so its log now tells the players of this.");
        }
        Ok(())
    }

    /// The start of an id will do. A file of that name comes first.
    fn find(&self) -> Result<Option<(Database, RecordKind, String)>> {
        let typed = self.game.to_string_lossy().to_lowercase();
        if self.game.exists() || typed.len() < 4 || !typed.bytes().all(|it| it.is_ascii_hexdigit())
        {
            return Ok(None);
        }
        let unknown =
            || anyhow!("no file or saved game is called {typed}; `tinwar games` lists the ids");
        let database = self.folder.open_to_read()?.ok_or_else(unknown)?;
        let ids = |kind| database.readable_ids(kind).into_iter().map(move |id| (kind, id));
        let mut found: Vec<_> = ids(RecordKind::Game)
            .chain(ids(RecordKind::Campaign))
            .filter(|(_, id)| id.starts_with(&typed))
            .collect();
        let (kind, id) = found.pop().ok_or_else(unknown)?;
        if !found.is_empty() {
            bail!("more than one id starts with {typed}; give more of it");
        }
        Ok(Some((database, kind, id)))
    }
}

pub fn read_file(path: &Path) -> Result<Save> {
    let save = save::read(&files::read(path, save::MOST_BYTES)?);
    save.with_context(|| format!("cannot open {}", path.display()))
}

fn copy(database: &Database, kind: RecordKind, id: &str) -> Result<Save> {
    let record =
        |id: &str| -> Result<Option<Record>> { Ok(database.opened(id)?.map(|it| it.record)) };
    let save = match kind {
        RecordKind::Game => record(id)?.map(Box::new).map(Save::Game),
        RecordKind::Campaign => {
            database.campaign_copy(id, record)?.map(|it| Save::Campaign(it.into()))
        }
    };
    save.context("it has just been deleted")
}

/// Enough of an id to tell it from any other.
pub fn short(id: &str) -> &str {
    id.get(..8).unwrap_or(id)
}
