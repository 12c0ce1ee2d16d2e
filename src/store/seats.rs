//! The seats at games and campaigns.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use super::campaigns::replace;
use super::database::{Result, parsed, text};
use super::{Database, Kept};
use crate::game::Record;
use crate::scenario::{Field, Play};
use crate::table::SideId;

/// Whoever knows the token commands its sides; the watchers' seat has none.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Seat {
    pub token: String,
    pub sides: Vec<SideId>,
    pub place: Place,
}

/// Whose screens play a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SeatPlace")]
pub enum Place {
    /// The host's, until a guest joins.
    Host,
    Guest,
    Both,
}

/// What a seat is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Venue {
    Game,
    Campaign,
}

impl Venue {
    /// The table of its seats, and the column for its id.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Game => ("seats", "game"),
            Self::Campaign => ("campaign_seats", "campaign"),
        }
    }
}

impl Database {
    /// The id of the game or campaign that a token belongs to.
    pub fn venue_of(&self, venue: Venue, token: &str) -> Result<Option<String>> {
        let (table, column) = venue.names();
        let query = format!("SELECT {column} FROM {table} WHERE token = ?");
        Ok(self.0.lock().query_row(&query, [token], |row| row.get(0)).optional()?)
    }

    pub fn seats(&self, venue: Venue, id: &str) -> Result<Vec<Seat>> {
        Ok(seats_in(&self.0.lock(), venue, id)?)
    }

    /// Replaces a game's seats and commanders together.
    pub fn reseat_game(&self, id: &str, commanders: &[String], seats: &[Seat]) -> Result<()> {
        let mut connection = self.0.lock();
        let writing = connection.transaction()?;
        writing
            .execute("UPDATE games SET commanders = ? WHERE id = ?", [&text(&commanders), id])?;
        set_seats(&writing, Venue::Game, id, seats)?;
        Ok(writing.commit()?)
    }

    /// Replaces a campaign's seats and its record together.
    pub fn reseat_campaign(&self, kept: &Kept, seats: &[Seat]) -> Result<()> {
        let mut connection = self.0.lock();
        let writing = connection.transaction()?;
        replace(&writing, kept)?;
        set_seats(&writing, Venue::Campaign, &kept.id, seats)?;
        Ok(writing.commit()?)
    }
}

pub(super) fn seats_in(
    reading: &Connection,
    venue: Venue,
    id: &str,
) -> rusqlite::Result<Vec<Seat>> {
    let (table, column) = venue.names();
    let query =
        format!("SELECT token, sides, place FROM {table} WHERE {column} = ? ORDER BY rowid");
    let seat =
        |row: &Row| Ok(Seat { token: row.get(0)?, sides: parsed(row, 1)?, place: parsed(row, 2)? });
    reading.prepare_cached(&query)?.query_map([id], seat)?.collect()
}

pub(super) fn set_seats(
    writing: &Connection,
    venue: Venue,
    id: &str,
    seats: &[Seat],
) -> Result<()> {
    let (table, column) = venue.names();
    writing.execute(&format!("DELETE FROM {table} WHERE {column} = ?"), [id])?;
    let add = format!("INSERT INTO {table} (token, {column}, sides, place) VALUES (?, ?, ?, ?)");
    for Seat { token, sides, place } in seats {
        writing.execute(&add, params![token, id, text(sides), text(place)])?;
    }
    Ok(())
}

/// A seat for each side that a person commands, and last the watchers'.
pub fn seats_for(commanders: &[String]) -> Vec<Seat> {
    let people = commanders.iter().enumerate().filter(|(_, name)| *name == Record::PERSON);
    people.map(|(side, _)| vec![SideId::at(side)]).chain([Vec::new()]).map(fresh_seat).collect()
}

/// The same for a battle. On a real table the umpire has one too, which commands every side.
pub fn seats_at(field: &Field, commanders: &[String]) -> Vec<Seat> {
    let mut seats = seats_for(commanders);
    if field.play == Play::RealTable {
        seats.insert(seats.len() - 1, fresh_seat(field.side_ids().collect()));
    }
    seats
}

pub fn fresh_seat(sides: Vec<SideId>) -> Seat {
    Seat { token: unguessable(), sides, place: Place::Host }
}

/// 122 bits from the operating system's generator.
pub fn unguessable() -> String {
    Uuid::new_v4().simple().to_string()
}
