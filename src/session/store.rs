//! What a session needs of whatever keeps its games.

use std::collections::BTreeMap;

use super::Seat;
use crate::campaign::Campaign;
use crate::format::save::{SaveError, SavedCampaign};
use crate::format::{CampaignRow, GameRow, Opened};
use crate::rules::{Pending, Record};

/// It keeps values and gives them back. What it has been given is safe once the call returns.
pub trait Store {
    fn record(&self, game: &str) -> Result<Option<Record>, StoreError>;

    fn status(&self, game: &str) -> Result<Option<GameStatus>, StoreError>;

    fn campaign_row(&self, id: &str) -> Result<Option<CampaignRow>, StoreError>;

    /// In the order in which they were written.
    fn seats(&self, kind: RecordKind, id: &str) -> Result<Vec<Seat>, StoreError>;

    /// Stores step `number` of a game, and the state after it, together or not at all. It is
    /// `Overtaken` if the game has such a step already, or has gone.
    fn append(&self, game: &str, number: usize, pending: &Pending) -> Result<(), StoreError>;

    /// Makes all of these changes in order, or none of them.
    fn write(&self, changes: &[Write]) -> Result<(), StoreError>;

    /// The record, once it has been checked.
    fn opened(&self, game: &str) -> Result<Option<Opened>, StoreError> {
        Ok(self.record(game)?.map(Opened::check).transpose()?)
    }

    fn campaign(&self, id: &str) -> Result<Option<StoredCampaign>, StoreError> {
        let Some(row) = self.campaign_row(id)? else { return Ok(None) };
        if row.format != CampaignRow::FORMAT {
            return Err(StoreError::NewerCampaign(row.format));
        }
        Ok(Some(StoredCampaign { campaign: row.campaign()?, id: row.id, revision: row.revision }))
    }

    /// With each of its games that `record` gives.
    fn campaign_copy<E: From<StoreError>>(
        &self,
        id: &str,
        mut record: impl FnMut(&str) -> Result<Option<Record>, E>,
    ) -> Result<Option<SavedCampaign>, E> {
        let Some(stored) = self.campaign(id)? else { return Ok(None) };
        let mut games = BTreeMap::new();
        for game in stored.campaign.games().flatten() {
            games.extend(record(game)?.map(|record| (game.to_owned(), record)));
        }
        Ok(Some(SavedCampaign { campaign: stored.campaign, games }))
    }
}

/// One change to a store.
pub enum Write<'a> {
    AddGame(GameRow<'a>),
    /// Replaces those of the game with this id.
    Commanders(&'a str, &'a [String]),
    /// Replaces those of the game or the campaign with this id.
    Seats(RecordKind, &'a str, &'a [Seat]),
    AddCampaign(CampaignRow),
    /// Adds one to its revision. It is `Overtaken` unless the stored revision is the row's.
    ReplaceCampaign(CampaignRow),
}

/// What an id names, or what a seat is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordKind {
    Game,
    Campaign,
}

/// What can be told of a game without opening it.
pub struct GameStatus {
    /// The campaign that it is a battle of.
    pub campaign: Option<String>,
    pub is_over: bool,
}

/// A campaign as it was read. Of two who change the same revision, only the first can store it.
pub struct StoredCampaign {
    pub id: String,
    pub campaign: Campaign,
    revision: i64,
}

impl StoredCampaign {
    /// The change that stores it as it now is.
    pub(super) fn replacement(&self) -> Write<'static> {
        Write::ReplaceCampaign(CampaignRow::new(&self.id, self.revision, &self.campaign))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("this campaign is in format {0}, which only a newer Tinwar can open")]
    NewerCampaign(u32),
    #[error("the battle has been played on, or deleted, by another Tinwar")]
    Overtaken,
    /// One game or campaign is at fault, and the rest may be well.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// The store itself has failed, for the reason that it gives.
    #[error("{0}")]
    Unavailable(String),
}
