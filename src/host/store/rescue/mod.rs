//! Saving every record whose own pages survive in a damaged database.
//!
//! A query stops at the first bad page on its way, even with `NOT INDEXED`, and none runs without
//! the header. SQLite's recovery extension is not in the library that is linked, and has only a C
//! interface. So this reads the pages itself, into a fresh database that the usual code can use.

mod pages;
mod tables;
mod trees;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;
use std::{fs, io};

use rusqlite::Connection;

use self::pages::Pages;
use self::tables::{Copier, Missing, Table};
use super::database::Result;
use super::opening::{FILE, set_up};
use super::write_ahead::{is_sound, log_of};
use super::{Database, DatabaseError, privacy};
use crate::format::{Opened, save};
use crate::rules::{Record, Step};
use crate::session::{RecordKind, Store, StoreError};

/// A higher format number is damage to the header, and no newer Tinwar's.
const LIKELY_FORMATS: i32 = 100;

#[derive(Default)]
pub struct Rescue {
    pub was_damaged: bool,
    pub whole: Vec<Rescued>,
    /// Games up to the last turn that survives. Each is among the losses too.
    pub incomplete: Vec<Rescued>,
    /// A sentence for each.
    pub losses: Vec<String>,
}

/// The text of a file.
pub struct Rescued {
    pub sort: &'static str,
    pub extension: &'static str,
    pub text: String,
}

/// Only reads the folder. There is nothing to rescue if it has no database.
pub fn rescue(folder: &Path) -> Result<Option<Rescue>> {
    let file = folder.join(FILE);
    let (file, log) = match (read_any(&file)?, read_any(&log_of(&file))?) {
        (None, None) => return Ok(None),
        (file, log) => (file.unwrap_or_default(), log.unwrap_or_default()),
    };
    Ok(Some(match sound_copy(&file, &log)? {
        Some(sound) => Rescue::of(&Pages::new(&sound, &[]))?,
        None => Rescue { was_damaged: true, ..Rescue::of(&Pages::new(&file, &log))? },
    }))
}

fn read_any(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// The one file that Tinwar would make of the two, if SQLite finds no fault in it.
fn sound_copy(file: &[u8], log: &[u8]) -> Result<Option<Vec<u8>>> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("copy");
    privacy::create_folder(&folder)?;
    let copy = folder.join(FILE);
    fs::write(&copy, file)?;
    fs::write(log_of(&copy), log)?;
    match Database::open(&folder) {
        Ok(database) if !file.is_empty() && is_sound(&database.0.lock())? => {
            database.close()?;
            Ok(Some(fs::read(copy)?))
        }
        Err(newer @ DatabaseError::Newer(..LIKELY_FORMATS)) => Err(newer),
        _ => Ok(None),
    }
}

impl Rescue {
    fn of(pages: &Pages) -> Result<Self> {
        let mut fresh = Connection::open_in_memory()?;
        set_up(&mut fresh)?;
        fresh.pragma_update(None, "foreign_keys", false)?;
        let copier = Copier::new(pages, &fresh)?;
        let [campaigns, games, steps, rule_sets, scenarios] =
            [Table::Campaigns, Table::Games, Table::Steps, Table::RuleSets, Table::Scenarios]
                .map(|table| copier.copy(table));
        let (database, mut rescue) = (Database::over(fresh), Self::default());
        let mut games = games?;
        if games.may_be_more {
            let known = "SELECT DISTINCT game FROM steps WHERE game NOT IN (SELECT id FROM games)";
            let connection = database.0.lock();
            for id in connection.prepare(known)?.query_map([], |row| row.get(0))? {
                games.keys.insert(vec![id?]);
            }
        }
        rescue.add_battles(&database, &steps?)?;
        for scenario in database.scenarios()? {
            rescue.whole.push(Rescued {
                sort: "scenarios",
                extension: "toml",
                text: scenario.text,
            });
        }
        for text in database.toy_boxes()?.into_values() {
            rescue.whole.push(Rescued { sort: "toy-boxes", extension: "toml", text });
        }
        for set in database.rule_sets()? {
            rescue.whole.push(Rescued {
                sort: "house-rules",
                extension: "toml",
                text: set.to_toml(),
            });
        }
        for (sort, missing) in [("campaign", campaigns?), ("game", games), ("scenario", scenarios?)]
        {
            rescue.note_missing(&missing, sort, |key| short(&key[0]));
        }
        rescue.note_missing(&rule_sets?, "set of house rules", |key| format!("\"{}\"", key[1]));
        rescue.was_damaged = !rescue.losses.is_empty();
        Ok(rescue)
    }

    fn note_missing(&mut self, missing: &Missing, sort: &str, name: impl Fn(&[String]) -> String) {
        self.losses
            .extend(missing.keys.iter().map(|key| format!("The {sort} {} is lost.", name(key))));
        if missing.may_be_more {
            self.losses.push(format!("Some other {sort} may be lost without a trace."));
        }
    }

    /// A campaign's file holds its games, and any others have a file each.
    fn add_battles(&mut self, database: &Database, steps: &Missing) -> Result<()> {
        let cut: BTreeSet<_> = steps.keys.iter().map(|key| &key[0]).collect();
        let whole = |id: &str| {
            let game = database.opened(id).ok()??;
            let is_whole = !cut.contains(&id.to_owned())
                && (!steps.may_be_more || has_its_last_step(database, id, &game));
            is_whole.then_some(game.record)
        };
        let json = |sort, text| Rescued { sort, extension: "json", text };
        let mut games = database.readable_ids(RecordKind::Game);
        for id in database.readable_ids(RecordKind::Campaign) {
            let Ok(Some(copy)) = database.campaign_copy(&id, |it| Ok::<_, StoreError>(whole(it)))
            else {
                self.losses.push(format!("The campaign {} is lost.", short(&id)));
                continue;
            };
            games.retain(|game| !copy.games.contains_key(game));
            self.whole.push(json("campaign", save::write_campaign(&copy)));
        }
        for id in games {
            if let Some(record) = whole(&id) {
                self.whole.push(json("game", save::write(&record)));
                continue;
            }
            let name = database.listings(Some(&id))?.pop().map(|it| it.name).unwrap_or_default();
            let beginning = beginning(database, &id);
            let part = if beginning.is_some() { "The end of the" } else { "The" };
            self.losses.push(format!("{part} game {} ({name}) is lost.", short(&id)));
            self.incomplete.extend(beginning.map(|record| json("game", save::write(&record))));
        }
        Ok(())
    }
}

/// Whether the steps that are there lead to the state, or the result, that the game's row has.
fn has_its_last_step(database: &Database, id: &str, Opened { setup, record }: &Opened) -> bool {
    let result = database.listings(Some(id)).ok().and_then(|mut found| found.pop()?.result);
    if result.is_some() {
        return result.as_ref() == record.events().next_back().map(|event| &event.text);
    }
    let game = Opened { setup: setup.clone(), record: record.clone() }.resume();
    let replayed = game.ok().and_then(|game| game.battle_after(&record.steps));
    !record.is_playable() || replayed.map(|battle| battle.snapshot()) == record.latest
}

/// The game as it was at the last snapshot before its first missing step. It alters the database.
fn beginning(database: &Database, id: &str) -> Option<Record> {
    let after_a_gap = "DELETE FROM steps WHERE game = ?1 AND number > (
        SELECT min(number) FROM steps AS this WHERE game = ?1 AND NOT EXISTS (
            SELECT 1 FROM steps WHERE game = ?1 AND number = this.number + 1))";
    database.0.lock().execute(after_a_gap, [id]).ok()?;
    let mut record = database.opened(id).ok()??.record;
    let has_snapshot = |step: &Step| step.snapshot.is_some();
    let last = record.steps.iter().rposition(has_snapshot).filter(|&last| last > 0)?;
    record.steps.truncate(last + 1);
    record.latest = record.steps[last].snapshot.as_deref().cloned();
    Some(record)
}

fn short(id: &str) -> String {
    id.chars().take(8).collect()
}
