//! The database as a session's store. A write has reached the disk when its function returns.

use parking_lot::Mutex;
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::batch::Batches;
use super::setups::Setups;
use super::{DatabaseError, campaigns, games, seats};
use crate::format::{CampaignRow, Opened};
use crate::rules::{Pending, Record};
use crate::session::{GameStatus, RecordKind, Seat, Store, StoreError, Write};

pub struct Database(pub(super) Mutex<Connection>, pub(super) Batches, Setups);

pub(super) type Result<T, E = DatabaseError> = std::result::Result<T, E>;

impl Database {
    pub(super) fn over(connection: Connection) -> Self {
        Self(Mutex::new(connection), Batches::default(), Setups::default())
    }

    pub(super) fn transact<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut connection = self.0.lock();
        let transaction = connection.transaction()?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }
}

impl Store for Database {
    fn record(&self, game: &str) -> Result<Option<Record>, StoreError> {
        let mut connection = self.0.lock();
        let reading = connection.transaction().map_err(DatabaseError::from)?;
        Ok(games::record(&reading, game)?)
    }

    fn opened(&self, game: &str) -> Result<Option<Opened>, StoreError> {
        Ok(self.record(game)?.map(|record| self.2.open(record)).transpose()?)
    }

    fn status(&self, game: &str) -> Result<Option<GameStatus>, StoreError> {
        let listing = self.listings(Some(game))?.pop();
        Ok(listing.map(|it| GameStatus { campaign: it.campaign, is_over: it.result.is_some() }))
    }

    fn campaign_row(&self, id: &str) -> Result<Option<CampaignRow>, StoreError> {
        Ok(campaigns::row(&self.0.lock(), id)?)
    }

    fn seats(&self, kind: RecordKind, id: &str) -> Result<Vec<Seat>, StoreError> {
        Ok(seats::seats_in(&self.0.lock(), kind, id).map_err(DatabaseError::from)?)
    }

    fn append(&self, game: &str, number: usize, pending: &Pending) -> Result<(), StoreError> {
        Ok(self.append_in_batch(game, number, pending)?)
    }

    fn write(&self, changes: &[Write]) -> Result<(), StoreError> {
        Ok(self.transact(|writing| changes.iter().try_for_each(|change| apply(writing, change)))?)
    }
}

fn apply(writing: &Connection, change: &Write) -> Result<()> {
    match change {
        Write::AddGame(game) => games::add(writing, game),
        Write::Commanders(game, commanders) => games::set_commanders(writing, game, commanders),
        Write::Seats(kind, id, seats) => seats::set_seats(writing, *kind, id, seats),
        Write::AddCampaign(campaign) => campaigns::add(writing, campaign),
        Write::ReplaceCampaign(campaign) => campaigns::replace(writing, campaign),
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
