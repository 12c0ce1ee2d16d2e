//! The SQLite database. A write has reached the disk when its function returns.

use std::path::Path;

use parking_lot::Mutex;
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::batch::Batches;
use super::seats::{Seat, Venue, seats_at, set_seats};
use crate::game::{Record, Referee};

const FILE: &str = "tinwar.sqlite";
const FORMAT: u32 = 1;

pub struct Database(pub(super) Mutex<Connection>, pub(super) Batches);

/// A game as the list of games shows it.
pub struct Listing {
    pub id: String,
    pub name: String,
    pub game: String,
    pub sides: Vec<String>,
    pub commanders: Vec<String>,
    pub turn: u32,
    pub result: Option<String>,
    pub updated: f64,
    pub campaign: Option<String>,
    pub seats: Vec<Seat>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "its database is in format {0}, and this Tinwar reads only format {FORMAT}; a newer Tinwar may open it"
    )]
    Newer(u32),
    #[error("this campaign is in format {0}, which only a newer Tinwar can open")]
    NewerCampaign(u32),
    #[error("the game has been played on, or deleted, by another Tinwar")]
    Overtaken,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Folder(#[from] std::io::Error),
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;

impl Database {
    /// Creates the folder and the database if they are not there.
    pub fn open(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let mut connection = Connection::open(folder.join(FILE))?;
        let setting_up = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        match setting_up.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => {
                setting_up.execute_batch(include_str!("schema.sql"))?;
                setting_up.pragma_update(None, "user_version", FORMAT)?;
            }
            FORMAT => {}
            newer => return Err(StoreError::Newer(newer)),
        }
        setting_up.commit()?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        Ok(Self(Mutex::new(connection), Batches::default()))
    }

    pub fn create(&self, id: &str, referee: &Referee, seats: &[Seat]) -> Result<()> {
        let mut connection = self.0.lock();
        let writing = connection.transaction()?;
        add_game(&writing, id, referee, seats)?;
        Ok(writing.commit()?)
    }

    pub fn record(&self, id: &str) -> Result<Option<Record>> {
        let mut connection = self.0.lock();
        let reading = connection.transaction()?;
        let mut steps = reading.prepare("SELECT step FROM steps WHERE game = ? ORDER BY number")?;
        let steps =
            steps.query_map([id], |row| parsed(row, 0))?.collect::<rusqlite::Result<_>>()?;
        let record = |row: &Row| {
            let seed = row.get::<_, i64>(1)?.cast_unsigned();
            Ok(Record {
                scenario: row.get(0)?,
                seed,
                commanders: parsed(row, 2)?,
                steps,
                latest: parsed(row, 3)?,
            })
        };
        Ok(reading
            .query_row(
                "SELECT scenario, seed, commanders, latest FROM games WHERE id = ?",
                [id],
                record,
            )
            .optional()?)
    }

    /// Every game, latest first, or only the one with this id.
    pub fn listings(&self, id: Option<&str>) -> Result<Vec<Listing>> {
        let connection = self.0.lock();
        let mut games = connection.prepare(
            "SELECT id, name, game, sides, commanders, turn, result, updated, campaign FROM games
             WHERE ?1 IS NULL OR id = ?1 ORDER BY updated DESC",
        )?;
        let listing = |row: &Row| {
            let id: String = row.get(0)?;
            Ok(Listing {
                seats: seats_at(&connection, Venue::Game, &id)?,
                id,
                name: row.get(1)?,
                game: row.get(2)?,
                sides: parsed(row, 3)?,
                commanders: parsed(row, 4)?,
                turn: row.get(5)?,
                result: row.get(6)?,
                updated: row.get(7)?,
                campaign: row.get(8)?,
            })
        };
        Ok(games.query_map([id], listing)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Whether there was such a game.
    pub fn delete(&self, id: &str) -> Result<bool> {
        Ok(self.0.lock().execute("DELETE FROM games WHERE id = ?", [id])? > 0)
    }
}

pub(super) fn add_game(
    writing: &Connection,
    id: &str,
    referee: &Referee,
    seats: &[Seat],
) -> Result<()> {
    let (record, field) = (referee.record(), &referee.setup().field);
    let sides: Vec<_> = field.sides.iter().map(|side| &side.name).collect();
    writing.execute(
        "INSERT INTO games (id, scenario, seed, name, game, sides, commanders, turn, result, updated, latest)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, unixepoch('subsec'), ?)",
        params![
            id,
            record.scenario,
            record.seed.cast_signed(),
            field.name,
            field.game,
            text(&sides),
            text(&record.commanders),
            referee.scene().clock.turn,
            referee.verdict().map(|verdict| verdict.text),
            text(&record.latest)
        ],
    )?;
    for (number, step) in record.steps.iter().enumerate() {
        add_step(writing, id, number, &text(step))?;
    }
    set_seats(writing, Venue::Game, id, seats)
}

pub(super) fn add_step(writing: &Connection, id: &str, number: usize, step: &str) -> Result<()> {
    let mut add =
        writing.prepare_cached("INSERT INTO steps (game, number, step) VALUES (?, ?, ?)")?;
    match add.execute(params![id, number as i64, step]) {
        Err(error)
            if error.sqlite_error_code() == Some(rusqlite::ErrorCode::ConstraintViolation) =>
        {
            Err(StoreError::Overtaken)
        }
        added => Ok(added.map(drop)?),
    }
}

pub(super) fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored holds only what JSON can write")
}

pub(super) fn parsed<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
