//! The list of games, which opens none of them.

use std::collections::BTreeSet;

use rusqlite::Row;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::database::{Result, parsed};
use super::seats::seats_in;
use super::{Database, Seat, Venue};
use crate::scenario::Word;

/// A game as the list of games shows it.
#[derive(Default)]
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
    pub shelf: Shelf,
}

/// What sort of stored game it is.
#[derive(Clone, Copy, Default, PartialEq, Serialize, TS, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shelf {
    Game,
    /// It came from a file with no state in it, and can only be watched.
    Replay,
    /// One of the lab's battles. It is not listed, and later ones push it out.
    Lab,
    /// Its line in the list cannot be read.
    #[default]
    Damaged,
}

impl Database {
    /// Every game but the lab's, latest first, or only the one with this id.
    pub fn listings(&self, id: Option<&str>) -> Result<Vec<Listing>> {
        let connection = self.0.lock();
        let mut games = connection.prepare(&format!(
            "SELECT id, name, game, sides, commanders, turn, result, updated, campaign, shelf
             FROM games WHERE {} ORDER BY updated DESC",
            if id.is_some() { "id = ?" } else { "shelf != ?" }
        ))?;
        let whole = |id: &str, row: &Row| -> rusqlite::Result<_> {
            Ok(Listing {
                id: id.into(),
                name: row.get(1)?,
                game: row.get(2)?,
                sides: parsed(row, 3)?,
                commanders: parsed(row, 4)?,
                turn: row.get(5)?,
                result: row.get(6)?,
                updated: row.get(7)?,
                campaign: row.get(8)?,
                seats: seats_in(&connection, Venue::Game, id)?,
                shelf: Shelf::read(row.get_ref(9)?.as_str()?, "shelf").unwrap_or_default(),
            })
        };
        // One damaged game must not hide the others.
        let listing = |row: &Row| {
            let id: String = row.get(0)?;
            Ok(whole(&id, row).unwrap_or_else(|_| Listing {
                id,
                name: row.get(1).unwrap_or_else(|_| "A game".into()),
                updated: row.get(7).unwrap_or_default(),
                ..Listing::default()
            }))
        };
        let listings = games.query_map([id.unwrap_or(Shelf::Lab.word())], listing)?;
        Ok(listings.collect::<rusqlite::Result<_>>()?)
    }

    /// The ids of the games or the campaigns, from the index and the table: damage may hide either.
    pub fn readable_ids(&self, venue: Venue) -> BTreeSet<String> {
        let table = if venue == Venue::Game { "games" } else { "campaigns" };
        let connection = self.0.lock();
        let ids = |how: &str| -> rusqlite::Result<Vec<String>> {
            let mut query = connection.prepare(&format!("SELECT id FROM {table} {how}"))?;
            Ok(query.query_map([], |row| row.get(0))?.map_while(|id| id.ok()).collect())
        };
        let ways = ["ORDER BY id", "NOT INDEXED", "NOT INDEXED ORDER BY rowid DESC"];
        ways.into_iter().flat_map(ids).flatten().collect()
    }
}
