//! The SQLite database. A write has reached the disk when its function returns.

use parking_lot::Mutex;
use rusqlite::ffi::{SQLITE_CONSTRAINT_FOREIGNKEY, SQLITE_CONSTRAINT_PRIMARYKEY};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::batch::Batches;
use super::listing::listed_name;
use super::save::SaveError;
use super::seats::{Seat, Venue, set_seats};
use super::{Opened, Shelf, StoreError};
use crate::game::{Record, Referee};
use crate::scenario::{Field, Word};

pub struct Database(pub(super) Mutex<Connection>, pub(super) Batches);

pub(super) type Result<T> = std::result::Result<T, StoreError>;

impl Database {
    pub(super) fn over(connection: Connection) -> Self {
        Self(Mutex::new(connection), Batches::default())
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
        let mut steps =
            reading.prepare("SELECT step, number FROM steps WHERE game = ? ORDER BY number")?;
        let steps = steps.query_map([id], |row| Ok((parsed(row, 0)?, row.get::<_, i64>(1)?)))?;
        let (steps, numbers): (Vec<_>, Vec<_>) = steps.collect::<rusqlite::Result<_>>()?;
        if let Some((missing, _)) = (0..).zip(numbers).find(|(wanted, found)| wanted != found) {
            return Err(SaveError::damaged(format!("step {missing} is missing")).into());
        }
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

    /// The record, once it has been checked.
    pub fn opened(&self, id: &str) -> Result<Option<Opened>> {
        Ok(self.record(id)?.map(Opened::check).transpose()?)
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
    let (turn, result) = (referee.scene().clock.turn, referee.verdict().map(|it| it.text));
    add_record(
        writing,
        id,
        &referee.setup().field,
        referee.record(),
        turn,
        result.as_deref(),
        seats,
    )
}

pub(super) fn add_record(
    writing: &Connection,
    id: &str,
    field: &Field,
    record: &Record,
    turn: u32,
    result: Option<&str>,
    seats: &[Seat],
) -> Result<()> {
    let shelf = if record.is_playable() { Shelf::Game } else { Shelf::Replay };
    let sides: Vec<_> = field.sides.iter().map(|side| &side.name).collect();
    writing.execute(
        "INSERT INTO games (id, scenario, seed, name, game, sides, commanders, turn, result, updated, latest, shelf)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, unixepoch('subsec'), ?, ?)",
        params![
            id,
            record.scenario,
            record.seed.cast_signed(),
            listed_name(writing, field, record)?,
            field.game,
            text(&sides),
            text(&record.commanders),
            turn,
            result,
            text(&record.latest),
            shelf.word()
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
        Err(rusqlite::Error::SqliteFailure(error, _))
            if [SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_FOREIGNKEY]
                .contains(&error.extended_code.get()) =>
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
