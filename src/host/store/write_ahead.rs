//! SQLite's write-ahead log, `tinwar.sqlite-wal`, which holds the latest steps while Tinwar runs.
//!
//! A crash leaves it behind, and SQLite then lays it over whatever file has the database's name,
//! even a backup that has been put there since.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::database::Result;
use super::{Database, DatabaseError};

/// How long a write waits for another Tinwar's. It is rusqlite's own default.
const PATIENCE: Duration = Duration::from_secs(5);

impl Database {
    /// Moves the log into the file, unless another Tinwar is in the middle of using it.
    pub fn empty_log(&self) -> Result<()> {
        let connection = self.0.lock();
        connection.busy_timeout(Duration::ZERO)?;
        let emptied = checkpoint(&connection);
        connection.busy_timeout(PATIENCE)?;
        emptied
    }

    /// A count that rises with every write.
    pub fn writes(&self) -> u64 {
        self.0.lock().total_changes()
    }

    /// Leaves one whole file, though other threads still hold the database. They can store no more.
    pub fn close(&self) -> Result<()> {
        let connection = std::mem::replace(&mut *self.0.lock(), Connection::open_in_memory()?);
        checkpoint(&connection)?;
        Ok(connection.close().map_err(|(_, error)| error)?)
    }
}

fn checkpoint(connection: &Connection) -> Result<()> {
    Ok(connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
}

pub fn log_of(file: &Path) -> PathBuf {
    beside(file, "-wal")
}

pub fn has_log(file: &Path) -> bool {
    length(&log_of(file)) > 0
}

/// Says whether closing must leave the log and the file as they are.
pub fn keep_log(connection: &Connection, keeps: bool) -> Result<()> {
    Ok(connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keeps).map(drop)?)
}

/// Reads the file without its log, and makes no other file beside it.
pub fn open_alone(file: &Path) -> Result<Connection> {
    let bytes = file.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}

/// Whether every page is in order and every index agrees with its table.
pub fn is_sound(connection: &Connection) -> Result<bool> {
    let finding =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    match finding.map_err(DatabaseError::from) {
        Err(DatabaseError::Damaged | DatabaseError::Foreign) => Ok(false),
        finding => Ok(finding? == "ok"),
    }
}

/// Renames a log that belongs to some other copy of the database, and says so. It is never deleted.
pub fn set_stale_log_aside(file: &Path) -> Result<()> {
    if !has_log(file) || !is_stale(file)? {
        return Ok(());
    }
    let names = (1..).map(|number| beside(file, &format!("-wal.stale-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).expect("there is no last number");
    fs::rename(log_of(file), &aside)?;
    fs::remove_file(beside(file, "-shm")).ok();
    tracing::warn!(
        "The log beside {} was left by another copy of the database, so it is set aside as {}.",
        file.display(),
        aside.display()
    );
    Ok(())
}

/// A log is another copy's if the file is sound without it, and is spoiled or shortened by it.
/// Tinwar's database never shrinks.
fn is_stale(file: &Path) -> Result<bool> {
    let alone = length(file);
    if alone == 0 {
        // SQLite would delete the log, which may be all that is left to rescue.
        return if file.exists() { Err(DatabaseError::Damaged) } else { Ok(true) };
    }
    let together = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let fits = is_sound(&together)?
        && together.query_row(size, [], |row| row.get::<_, i64>(0))?.cast_unsigned() >= alone;
    drop(together);
    Ok(!fits && is_sound(&open_alone(file)?)?)
}

fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn length(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |found| found.len())
}
