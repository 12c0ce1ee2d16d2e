//! Bringing a database in format 1 up to date. Its tables are the same, and only its games change.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};

use super::database::{Result, text};
use super::opening::{FILE, FORMAT, format_of};
use super::{DatabaseError, games, privacy};
use crate::session::StoreError;

/// All of it is done, or none. The old file is copied first, for going back to the older Tinwar.
pub(super) fn migrate(connection: &mut Connection, folder: &Path) -> Result<()> {
    let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another Tinwar may have got there first.
    if format_of(&writing)? == Some(FORMAT) {
        return Ok(());
    }
    keep_copy(folder)?;
    let ids = writing
        .prepare("SELECT id FROM games")?
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<Vec<String>>>()?;
    for id in ids {
        match games::record(&writing, &id) {
            Ok(Some(record)) => {
                writing.execute(
                    "UPDATE games SET latest = ? WHERE id = ?",
                    [&text(&record.latest), &id],
                )?;
                let mut rewrite = writing
                    .prepare_cached("UPDATE steps SET step = ? WHERE game = ? AND number = ?")?;
                for (number, step) in (0..).zip(&record.steps) {
                    rewrite.execute((text(step), &id, number))?;
                }
            }
            // A game that is damaged stays as it is, and must not cost the others.
            Ok(None) | Err(DatabaseError::Store(StoreError::Save(_))) => {}
            Err(error) => return Err(error),
        }
    }
    writing.pragma_update(None, "user_version", FORMAT)?;
    Ok(writing.commit()?)
}

/// SQLite copies nothing inside a transaction, so it has a connection of its own.
fn keep_copy(folder: &Path) -> Result<()> {
    let unfinished = folder.join(format!("{FILE}.copying"));
    privacy::create_file(&unfinished)?.set_len(0)?;
    let reading = Connection::open(folder.join(FILE))?;
    let copied =
        reading.execute("VACUUM INTO CAST(? AS TEXT)", [unfinished.as_os_str().as_encoded_bytes()]);
    if let Err(error) = copied {
        fs::remove_file(unfinished)?;
        return Err(error.into());
    }
    privacy::create_file(&unfinished)?.sync_all()?;
    Ok(fs::rename(unfinished, free_name(folder))?)
}

/// An earlier copy may hold games that this one does not.
fn free_name(folder: &Path) -> PathBuf {
    let (mut name, mut number) = (folder.join(format!("{FILE}.format-1")), 1);
    while name.exists() {
        number += 1;
        name = folder.join(format!("{FILE}.format-1.{number}"));
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::store::Database;
    use crate::session::Store;

    const RELEASED: &[u8] = include_bytes!("../../../tests/data/format-1/tinwar.sqlite");

    /// Its format, and every game's state and steps.
    fn contents(file: &Path) -> (Option<i32>, Vec<String>) {
        let database = Connection::open(file).unwrap();
        let mut rows =
            database.prepare("SELECT latest FROM games UNION ALL SELECT step FROM steps").unwrap();
        let rows = rows.query_map([], |row| row.get(0)).unwrap().map(|row| row.unwrap());
        (format_of(&database).unwrap(), rows.collect())
    }

    fn released(change: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE);
        fs::write(&file, RELEASED).unwrap();
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        (folder, file)
    }

    #[test]
    fn the_old_file_is_kept_and_each_game_is_as_it_read_before() {
        let (folder, file) = released("");
        let before = contents(&file);
        let records = |database: Database| {
            let ids = database.listings(None).unwrap().into_iter().map(|it| it.id);
            ids.map(|id| database.record(&id).unwrap().unwrap()).collect::<Vec<_>>()
        };
        let only_read = records(Database::open_to_read(folder.path()).unwrap().unwrap());
        assert_eq!((only_read.len(), &contents(&file)), (2, &before));

        for _start in ["first", "later"] {
            assert_eq!(records(Database::open(folder.path()).unwrap()), only_read);
            assert_eq!(contents(&folder.path().join("tinwar.sqlite.format-1")), before);
            assert!(!folder.path().join("tinwar.sqlite.format-1.2").exists());
        }
        let (format, rows) = contents(&file);
        assert!(format == Some(2) && rows.iter().all(|row| !row.contains("\"roster\"")));
    }

    #[test]
    fn a_migration_that_fails_half_way_changes_nothing() {
        let (folder, file) = released(
            "CREATE TRIGGER full BEFORE UPDATE ON games WHEN new.rowid = (SELECT max(rowid) FROM games)
             BEGIN SELECT raise(ABORT, 'no room'); END",
        );
        let before = contents(&file);
        assert!(Database::open(folder.path()).is_err());
        assert_eq!(contents(&file), before);
    }

    #[test]
    fn a_damaged_game_costs_no_other() {
        let (folder, _) = released("UPDATE steps SET step = '{' WHERE rowid = 1");
        let database = Database::open(folder.path()).unwrap();
        let games = database.listings(None).unwrap();
        assert_eq!(games.iter().filter(|it| database.record(&it.id).is_ok()).count(), 1);
    }
}
