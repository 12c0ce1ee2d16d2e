//! A whole host, with its store in memory and a counter for its entropy.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::format::CampaignRow;
use crate::rules::{Pending, Record};
use crate::session::{
    Entropy, Failure, GameSession, GameStatus, Host, RecordKind, Seat, Store, StoreError, Write,
};

#[derive(Default)]
pub struct Memory {
    contents: RefCell<Contents>,
    /// While it is, every write fails.
    pub is_full: Cell<bool>,
    drawn: Cell<u64>,
    open: RefCell<BTreeMap<String, GameSession>>,
}

#[derive(Clone, Default)]
struct Contents {
    games: BTreeMap<String, StoredGame>,
    campaigns: BTreeMap<String, CampaignRow>,
    seats: BTreeMap<(RecordKind, String), Vec<Seat>>,
}

#[derive(Clone)]
struct StoredGame {
    record: Record,
    campaign: Option<String>,
    is_over: bool,
}

impl Memory {
    fn transact(
        &self,
        change: impl FnOnce(&mut Contents) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError::Unavailable("the disk is full".into()));
        }
        let mut changed = self.contents.borrow().clone();
        change(&mut changed)?;
        self.contents.replace(changed);
        Ok(())
    }
}

impl Contents {
    fn apply(&mut self, change: &Write) -> Result<(), StoreError> {
        match change {
            Write::AddGame(row) => {
                let (record, campaign) = (row.record.clone(), row.campaign.map(String::from));
                let game = StoredGame { record, campaign, is_over: row.result.is_some() };
                self.games.insert(row.id.into(), game);
            }
            Write::Commanders(game, commanders) => {
                self.games.get_mut(*game).unwrap().record.commanders = commanders.to_vec();
            }
            Write::Seats(kind, id, seats) => {
                self.seats.insert((*kind, id.to_string()), seats.to_vec());
            }
            Write::AddCampaign(row) => {
                self.campaigns.insert(row.id.clone(), row.clone());
            }
            Write::ReplaceCampaign(row) => {
                let old = self.campaigns.get_mut(&row.id).filter(|it| it.revision == row.revision);
                *old.ok_or(StoreError::Overtaken)? =
                    CampaignRow { revision: row.revision + 1, ..row.clone() };
            }
        }
        Ok(())
    }
}

impl Store for Memory {
    fn record(&self, game: &str) -> Result<Option<Record>, StoreError> {
        Ok(self.contents.borrow().games.get(game).map(|game| game.record.clone()))
    }

    fn status(&self, game: &str) -> Result<Option<GameStatus>, StoreError> {
        let status =
            |it: &StoredGame| GameStatus { campaign: it.campaign.clone(), is_over: it.is_over };
        Ok(self.contents.borrow().games.get(game).map(status))
    }

    fn campaign_row(&self, id: &str) -> Result<Option<CampaignRow>, StoreError> {
        Ok(self.contents.borrow().campaigns.get(id).cloned())
    }

    fn seats(&self, kind: RecordKind, id: &str) -> Result<Vec<Seat>, StoreError> {
        Ok(self.contents.borrow().seats.get(&(kind, id.into())).cloned().unwrap_or_default())
    }

    fn append(&self, game: &str, number: usize, pending: &Pending) -> Result<(), StoreError> {
        self.transact(|contents| {
            let game = contents.games.get_mut(game).filter(|it| it.record.steps.len() == number);
            let game = game.ok_or(StoreError::Overtaken)?;
            game.record.steps.push(pending.step.clone());
            game.record.latest = Some(pending.latest.clone());
            game.is_over = pending.verdict().is_some();
            Ok(())
        })
    }

    fn write(&self, changes: &[Write]) -> Result<(), StoreError> {
        self.transact(|contents| changes.iter().try_for_each(|change| contents.apply(change)))
    }
}

impl Entropy for Memory {
    fn seed(&self) -> u64 {
        self.drawn.replace(self.drawn.get() + 1)
    }

    fn token(&self) -> String {
        format!("token-{}", self.seed())
    }
}

impl Host for Memory {
    fn store(&self) -> &impl Store {
        self
    }

    fn entropy(&self) -> &impl Entropy {
        self
    }

    fn with_game<T>(
        &self,
        id: &str,
        change: impl FnOnce(&mut GameSession) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut open = self.open.borrow_mut();
        if !open.contains_key(id) {
            open.insert(id.into(), GameSession::open(self, id)?);
        }
        change(open.get_mut(id).unwrap())
    }
}
