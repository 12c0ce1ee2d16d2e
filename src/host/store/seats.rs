//! The seats at games and campaigns.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::Database;
use super::database::{Result, parsed, text};
use crate::session::{RecordKind, Seat};

impl Database {
    /// The id of the game or campaign that a token belongs to.
    pub fn owner_of(&self, kind: RecordKind, token: &str) -> Result<Option<String>> {
        let (table, column) = names(kind);
        let query = format!("SELECT {column} FROM {table} WHERE token = ?");
        Ok(self.0.lock().query_row(&query, [token], |row| row.get(0)).optional()?)
    }
}

pub(super) fn seats_in(
    reading: &Connection,
    kind: RecordKind,
    id: &str,
) -> rusqlite::Result<Vec<Seat>> {
    let (table, column) = names(kind);
    let query =
        format!("SELECT token, sides, place FROM {table} WHERE {column} = ? ORDER BY rowid");
    let seat =
        |row: &Row| Ok(Seat { token: row.get(0)?, sides: parsed(row, 1)?, place: parsed(row, 2)? });
    reading.prepare_cached(&query)?.query_map([id], seat)?.collect()
}

pub(super) fn set_seats(
    writing: &Connection,
    kind: RecordKind,
    id: &str,
    seats: &[Seat],
) -> Result<()> {
    let (table, column) = names(kind);
    writing.execute(&format!("DELETE FROM {table} WHERE {column} = ?"), [id])?;
    let add = format!("INSERT INTO {table} (token, {column}, sides, place) VALUES (?, ?, ?, ?)");
    for Seat { token, sides, place } in seats {
        writing.execute(&add, params![token, id, text(sides), text(place)])?;
    }
    Ok(())
}

/// The table of the seats, and its column for the id of what they are at.
fn names(kind: RecordKind) -> (&'static str, &'static str) {
    match kind {
        RecordKind::Game => ("seats", "game"),
        RecordKind::Campaign => ("campaign_seats", "campaign"),
    }
}
