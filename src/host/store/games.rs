//! Games in the database: a row for each, and one for each of its steps.

use rusqlite::ffi::{SQLITE_CONSTRAINT_FOREIGNKEY, SQLITE_CONSTRAINT_PRIMARYKEY};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;

use super::Database;
use super::database::{Result, parsed, text};
use super::listing::listed_name;
use super::seats::set_seats;
use crate::format::save::SaveError;
use crate::format::{GameRow, v1};
use crate::rules::Record;
use crate::scenario::Word;
use crate::session::{Listing, ListingKind, RecordKind, Seat, StoreError};

impl Database {
    /// Whether there was such a game.
    pub fn delete(&self, id: &str) -> Result<bool> {
        Ok(self.0.lock().execute("DELETE FROM games WHERE id = ?", [id])? > 0)
    }

    /// Stores one of the lab's battles, out of the list of games, and throws the oldest such away.
    pub fn add_lab_battle(&self, game: &GameRow, seats: &[Seat]) -> Result<()> {
        self.transact(|writing| {
            add(writing, game)?;
            set_seats(writing, RecordKind::Game, game.id, seats)?;
            writing.execute(
                "UPDATE games SET shelf = ? WHERE id = ?",
                (ListingKind::Lab.word(), game.id),
            )?;
            writing.execute(
                "DELETE FROM games WHERE rowid IN
                 (SELECT rowid FROM games WHERE shelf = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (ListingKind::Lab.word(), Listing::MOST_FROM_LAB),
            )?;
            Ok(())
        })
    }

    /// Moves one of the lab's battles into the list of games.
    pub fn keep_lab_battle(&self, id: &str) -> Result<()> {
        let keep = "UPDATE games SET shelf = ? WHERE id = ? AND shelf = ?";
        self.0.lock().execute(keep, (ListingKind::Game.word(), id, ListingKind::Lab.word()))?;
        Ok(())
    }
}

/// A database that is only being read, or rescued, may still be in format 1.
pub(super) fn record(reading: &Connection, id: &str) -> Result<Option<Record>> {
    let query = "SELECT scenario, seed, commanders, latest FROM games WHERE id = ?";
    let row =
        |row: &Row| Ok((row.get(0)?, row.get::<_, i64>(1)?, parsed(row, 2)?, parsed(row, 3)?));
    let Some((scenario, seed, commanders, latest)) =
        reading.query_row(query, [id], row).optional()?
    else {
        return Ok(None);
    };
    let record = if v1::is_state(&latest) {
        v1::Game { scenario, commanders, steps: steps(reading, id)?, latest }.upgrade()
    } else {
        let (latest, steps) =
            (serde_json::from_value(latest).map_err(SaveError::damaged), steps(reading, id)?);
        latest.map(|latest| Record { scenario, seed: 0, commanders, steps, latest })
    };
    Ok(Some(Record { seed: seed.cast_unsigned(), ..record.map_err(StoreError::from)? }))
}

fn steps<Step: DeserializeOwned>(reading: &Connection, id: &str) -> Result<Vec<Step>> {
    let mut steps =
        reading.prepare("SELECT step, number FROM steps WHERE game = ? ORDER BY number")?;
    let steps = steps.query_map([id], |row| Ok((parsed(row, 0)?, row.get::<_, i64>(1)?)))?;
    let (steps, numbers): (Vec<_>, Vec<_>) = steps.collect::<rusqlite::Result<_>>()?;
    if let Some((missing, _)) = (0..).zip(numbers).find(|(wanted, found)| wanted != found) {
        let why = SaveError::damaged(format!("step {missing} is missing"));
        return Err(StoreError::from(why).into());
    }
    Ok(steps)
}

pub(super) fn add(writing: &Connection, game: &GameRow) -> Result<()> {
    let &GameRow { id, campaign, field, record, turn, ref result } = game;
    let kind = if record.is_playable() { ListingKind::Game } else { ListingKind::Replay };
    let sides: Vec<_> = field.sides.iter().map(|side| &side.name).collect();
    writing.execute(
        "INSERT INTO games (id, scenario, seed, name, game, sides, commanders, turn, result, updated, latest, shelf, campaign)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, unixepoch('subsec'), ?, ?, ?)",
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
            kind.word(),
            campaign
        ],
    )?;
    for (number, step) in record.steps.iter().enumerate() {
        add_step(writing, id, number, &text(step))?;
    }
    Ok(())
}

pub(super) fn set_commanders(writing: &Connection, id: &str, commanders: &[String]) -> Result<()> {
    writing.execute("UPDATE games SET commanders = ? WHERE id = ?", [&text(&commanders), id])?;
    Ok(())
}

pub(super) fn add_step(writing: &Connection, id: &str, number: usize, step: &str) -> Result<()> {
    let mut add =
        writing.prepare_cached("INSERT INTO steps (game, number, step) VALUES (?, ?, ?)")?;
    match add.execute(params![id, number as i64, step]) {
        Err(rusqlite::Error::SqliteFailure(error, _))
            if [SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_FOREIGNKEY]
                .contains(&error.extended_code.get()) =>
        {
            Err(StoreError::Overtaken.into())
        }
        added => Ok(added.map(drop)?),
    }
}
