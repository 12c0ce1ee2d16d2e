use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files::{has_extension, read_text};
use super::saved::{DataFolder, read_file, short};
use super::stopping;
use crate::format::RuleSet;
use crate::format::save::Save;
use crate::games;
use crate::host::SystemEntropy;
use crate::host::store::{Database, StoredScenario};
use crate::scenario::{ScenarioFile, as_meant, counted, printable};
use crate::session::{self, Imported};

/// Adds games, campaigns, scenarios and house rules to your saved ones. Nothing is replaced
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar import battle.json campaign.json\n  tinwar import rescued"
)]
pub struct Import {
    /// Files that Tinwar wrote, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    folder: DataFolder,
}

enum Document {
    Save(Save),
    Scenario(StoredScenario),
    HouseRules(RuleSet),
}

impl Import {
    /// A file that is named must be readable, or nothing is done. One in a folder holds up no other.
    pub fn run(self) -> Result<String> {
        let mut files = Vec::new();
        for path in self.files {
            if path.is_dir() {
                files.extend(files_in(&path)?.into_iter().map(|path| (None, path)));
            } else {
                files.push((Some(Document::read(&path)?), path));
            }
        }
        let (database, mut failed) = (self.folder.open()?, 0);
        for (document, path) in files.into_iter().take_while(|_| !stopping::was_asked()) {
            let added = document.map_or_else(|| Document::read(&path), Ok).and_then(|document| {
                document.add(&database).with_context(|| format!("cannot import {}", path.display()))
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

impl Document {
    fn read(path: &Path) -> Result<Self> {
        if !has_extension(path, "toml") {
            return read_file(path).map(Self::Save);
        }
        let (file, text) = (path.to_string_lossy(), read_text(path, ScenarioFile::MOST_BYTES)?);
        let keys = toml::from_str::<toml::Table>(&as_meant(&text));
        if keys.is_ok_and(|keys| !keys.contains_key("format") && !keys.contains_key("side")) {
            return Ok(Self::HouseRules(RuleSet::read(&file, &text)?));
        }
        let name = games::read(&file, &text)?.field.name.clone();
        Ok(Self::Scenario(StoredScenario { id: uuid::Uuid::new_v4().to_string(), name, text }))
    }

    /// Gives a line that says what it has become.
    fn add(self, database: &Database) -> Result<String> {
        Ok(match self {
            Self::Save(save) => {
                let (Imported::Game { id, name }
                | Imported::Replay { id, name }
                | Imported::Campaign { id, name }) =
                    session::import(database, &SystemEntropy, save)?;
                format!("{}  {name}", short(&id))
            }
            Self::Scenario(scenario) => {
                let is_kept = database.scenarios()?.iter().any(|kept| kept.text == scenario.text);
                // A rescue must go back whole, so the page's limit on their number does not apply.
                if !is_kept {
                    database.keep_scenario(&scenario, u32::MAX)?;
                }
                format!("scenario  {}", scenario.name)
            }
            Self::HouseRules(set) => {
                let set = set.beside(&database.rule_sets()?);
                database.keep_rule_set(&set)?;
                format!("rules     {}", set.name)
            }
        })
    }
}
