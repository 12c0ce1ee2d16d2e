use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::files::{self, has_extension, read_text};
use super::saved::{DataFolder, read_file, short};
use super::stopping;
use crate::api::everything::{self, Unpacked};
use crate::api::importing::{Added, Document};
use crate::format::save;
use crate::games;
use crate::host::SystemEntropy;
use crate::host::store::Database;
use crate::scenario::{ScenarioFile, counted, printable};

/// Adds games, campaigns, scenarios, toys and house rules to your saved ones. Nothing is replaced
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar import battle.json campaign.json\n  tinwar import everything.zip\n  tinwar import rescued"
)]
pub struct Import {
    /// Files that Tinwar wrote, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    folder: DataFolder,
}

enum Contents {
    One(Document),
    Zip(Vec<u8>),
}

impl Import {
    /// A file that is named must be readable, or nothing is done. One in a folder holds up no other.
    pub fn run(self) -> Result<String> {
        let mut files = Vec::new();
        for path in self.files {
            if path.is_dir() {
                files.extend(files_in(&path)?.into_iter().map(|path| (None, path)));
            } else {
                files.push((Some(Contents::read(&path)?), path));
            }
        }
        let (database, mut failed) = (self.folder.open()?, 0);
        for (contents, path) in files.into_iter().take_while(|_| !stopping::was_asked()) {
            let added = contents.map_or_else(|| Contents::read(&path), Ok).and_then(|contents| {
                contents.add(&database).with_context(|| format!("cannot import {}", path.display()))
            });
            match added {
                Ok(line) => super::print(&(line + "\n"))?,
                Err(error) => {
                    eprintln!("error: {}", printable(&format!("{error:#}")));
                    failed += 1;
                }
            }
        }
        ensure!(failed == 0, "{} could not be imported", counted(failed, "file", "files"));
        Ok(String::new())
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let files: std::io::Result<Vec<_>> = list();
    let mut files = files.with_context(|| format!("cannot read {}", folder.display()))?;
    // A Mac leaves a hidden twin of each file on a memory stick.
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'));
    files.retain(|path| {
        path.is_file()
            && !is_hidden(path)
            && ["json", "toml"].iter().any(|it| has_extension(path, it))
    });
    ensure!(!files.is_empty(), "{} has no .json or .toml files to import", folder.display());
    files.sort();
    Ok(files)
}

impl Contents {
    fn read(path: &Path) -> Result<Self> {
        if has_extension(path, "zip") {
            return files::read(path, save::MOST_BYTES).map(Self::Zip);
        }
        if !has_extension(path, "toml") {
            return Ok(Self::One(Document::Save(read_file(path)?)));
        }
        let (file, text) = (path.to_string_lossy(), read_text(path, ScenarioFile::MOST_BYTES)?);
        Ok(Self::One(Document::from_toml(&file, text, games::read)?))
    }

    /// Gives a line that says what it has become.
    fn add(self, database: &Database) -> Result<String> {
        match self {
            Self::One(document) => {
                let Added { label, name, .. } =
                    document.add(database, &SystemEntropy).map_err(|why| anyhow!(why.refusal))?;
                Ok(format!("{:8}  {name}", short(&label)))
            }
            Self::Zip(bytes) => {
                let Unpacked { added, present, problems } =
                    everything::unpack(database, &SystemEntropy, &bytes)?;
                let line = format!("{added} added, and {present} here already");
                ensure!(problems.is_empty(), "{line}, but not these:\n{}", problems.join("\n"));
                Ok(line)
            }
        }
    }
}
