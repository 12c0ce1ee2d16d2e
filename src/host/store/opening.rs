//! Opening the database. Nothing is written to one that is foreign, newer or damaged.

use std::path::Path;

use rusqlite::{Connection, MAIN_DB, OpenFlags, TransactionBehavior};

use super::database::Result;
use super::migration::migrate;
use super::write_ahead::{has_log, keep_log, open_alone, set_stale_log_aside};
use super::{Database, DatabaseError, privacy};

pub(super) const FILE: &str = "tinwar.sqlite";
pub(super) const FORMAT: i32 = 2;
/// SQLite keeps this in the file's header, for telling one program's databases from another's.
const OURS: i32 = i32::from_be_bytes(*b"TinW");

impl Database {
    /// Creates the folder and the database if they are not there.
    pub fn open(folder: &Path) -> Result<Self> {
        privacy::create_folder(folder)?;
        // Of a folder that it cannot write in, SQLite says only that it cannot open the file.
        tempfile::tempfile_in(folder)?;
        let file = folder.join(FILE);
        set_stale_log_aside(&file)?;
        // SQLite gives its log the permissions of the file.
        if !file.try_exists()? {
            privacy::create_file(&file)?;
        }
        let mut connection = Connection::open(&file)?;
        // Closing would copy the log of the last run into the file.
        keep_log(&connection, has_log(&file))?;
        if connection.is_readonly(MAIN_DB)? {
            return Err(DatabaseError::ReadOnly);
        }
        let format = format_of(&connection)?;
        privacy::restrict_folder(folder);
        match format {
            Some(_) => check_pages(&connection)?,
            None => set_up(&mut connection)?,
        }
        keep_log(&connection, false)?;
        // Only FULL syncs the log at each commit, and on a Mac only `fullfsync` gets past the
        // drive's own cache.
        connection.execute_batch(
            "PRAGMA fullfsync = ON; PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL;
             PRAGMA foreign_keys = ON;",
        )?;
        if format.is_some_and(|format| format < FORMAT) {
            migrate(&mut connection, folder)?;
        }
        Ok(Self::over(connection))
    }

    /// It may be damaged: whatever can still be read is. There is none if no game was ever kept.
    pub fn open_to_read(folder: &Path) -> Result<Option<Self>> {
        let file = folder.join(FILE);
        if !file.try_exists()? {
            return Ok(None);
        }
        set_stale_log_aside(&file)?;
        // Only a connection that may write can clear its log away when it closes.
        let mut connection = Connection::open_with_flags(&file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let is_writable =
            !connection.is_readonly(MAIN_DB)? && tempfile::tempfile_in(folder).is_ok();
        let has_log = has_log(&file);
        if !is_writable && !has_log {
            connection = open_alone(&file)?;
        }
        keep_log(&connection, has_log)?;
        // Without the first, SQLite reads nothing at all from a file that is cut short.
        connection.execute_batch("PRAGMA writable_schema = ON; PRAGMA query_only = ON")?;
        if format_of(&connection)?.is_none() {
            return Ok(None);
        }
        privacy::restrict_folder(folder);
        keep_log(&connection, has_log && check_pages(&connection).is_err())?;
        Ok(Some(Self::over(connection)))
    }
}

/// An empty database has none. Any other must be ours, and no newer than this Tinwar.
pub(super) fn format_of(connection: &Connection) -> Result<Option<i32>> {
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    match connection.query_row(header, [], |row| <(i32, i32, i32)>::try_from(row))? {
        (OURS, format @ 1..=FORMAT, _) => Ok(Some(format)),
        (0, 0, 0) => Ok(None),
        (OURS, newer, _) | (0, newer, 0) if newer > FORMAT => Err(DatabaseError::Newer(newer)),
        _ => Err(DatabaseError::Foreign),
    }
}

fn check_pages(connection: &Connection) -> Result<()> {
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(DatabaseError::Damaged) }
}

pub(super) fn set_up(connection: &mut Connection) -> Result<()> {
    let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another Tinwar may have got there first.
    if format_of(&writing)?.is_none() {
        writing.execute_batch(include_str!("schema.sql"))?;
        writing.pragma_update(None, "application_id", OURS)?;
        writing.pragma_update(None, "user_version", FORMAT)?;
    }
    Ok(writing.commit()?)
}

#[test]
fn every_commit_waits_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync";
    for _run in ["first", "later"] {
        let connection = Database::open(folder.path()).unwrap().0.into_inner();
        let found = connection.query_row(settings, [], |row| <(String, u8, bool)>::try_from(row));
        assert_eq!(found.unwrap(), ("wal".into(), 2, true));
    }
}
