//! The list of games, which opens none of them.

use std::collections::BTreeSet;

use rusqlite::{Connection, Row};

use super::Database;
use super::database::{Result, parsed};
use super::seats::seats_in;
use crate::rules::Record;
use crate::scenario::{Battlefield, Layout, Play, ScenarioFile, Word};
use crate::session::{Listing, ListingKind, RecordKind};
use crate::table::SideId;

/// What the list calls a game that is about to be added. A branch gets a name of its own.
pub(super) fn listed_name(
    games: &Connection,
    field: &Battlefield,
    record: &Record,
) -> Result<String> {
    let mut in_use = games.prepare("SELECT 1 FROM games WHERE name = ?")?;
    Ok(Listing::name_for(field, record, |name| in_use.exists([name]))?)
}

/// Two sides are never allies, so most games are listed without reading their scenarios.
fn teams(sides: usize, scenario: &str) -> Vec<SideId> {
    let read = || Layout::check(&ScenarioFile::parse("", scenario).ok()?).ok();
    match (sides > 2).then(read).flatten().filter(|layout| layout.sides.len() == sides) {
        Some(layout) => layout.sides.iter().map(|side| side.team).collect(),
        None => (0..sides).map(SideId::at).collect(),
    }
}

/// At a real table the record has a person for every side, and the scenario names the computer's.
fn with_computers(mut commanders: Vec<String>, scenario: &str) -> Vec<String> {
    let file = scenario.contains("computer = ").then(|| ScenarioFile::parse("", scenario).ok());
    let sides = file.flatten().filter(|it| it.play == Play::RealTable).map(|it| it.side);
    for (commander, side) in commanders.iter_mut().zip(sides.unwrap_or_default()) {
        side.computer.into_iter().for_each(|computer| *commander = computer);
    }
    commanders
}

impl Database {
    /// Every game but the lab's, latest first, or only the one with this id.
    pub fn listings(&self, id: Option<&str>) -> Result<Vec<Listing>> {
        let connection = self.0.lock();
        let mut games = connection.prepare(&format!(
            "SELECT id, name, game, sides, commanders, turn, result, updated, campaign, shelf, scenario
             FROM games WHERE {} ORDER BY updated DESC",
            if id.is_some() { "id = ?" } else { "shelf != ?" }
        ))?;
        let whole = |id: &str, row: &Row| -> rusqlite::Result<_> {
            let sides: Vec<String> = parsed(row, 3)?;
            Ok(Listing {
                id: id.into(),
                name: row.get(1)?,
                game: row.get(2)?,
                teams: teams(sides.len(), row.get_ref(10)?.as_str()?),
                sides,
                commanders: with_computers(parsed(row, 4)?, row.get_ref(10)?.as_str()?),
                turn: row.get(5)?,
                result: row.get(6)?,
                updated: row.get(7)?,
                campaign: row.get(8)?,
                seats: seats_in(&connection, RecordKind::Game, id)?,
                kind: ListingKind::read(row.get_ref(9)?.as_str()?, "shelf").unwrap_or_default(),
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
        let listings = games.query_map([id.unwrap_or(ListingKind::Lab.word())], listing)?;
        Ok(listings.collect::<rusqlite::Result<_>>()?)
    }

    /// The ids of the games or the campaigns, from the index and the table: damage may hide either.
    pub fn readable_ids(&self, kind: RecordKind) -> BTreeSet<String> {
        let table = if kind == RecordKind::Game { "games" } else { "campaigns" };
        let connection = self.0.lock();
        let ids = |how: &str| -> rusqlite::Result<Vec<String>> {
            let mut query = connection.prepare(&format!("SELECT id FROM {table} {how}"))?;
            Ok(query.query_map([], |row| row.get(0))?.map_while(|id| id.ok()).collect())
        };
        let ways = ["ORDER BY id", "NOT INDEXED", "NOT INDEXED ORDER BY rowid DESC"];
        ways.into_iter().flat_map(ids).flatten().collect()
    }
}
