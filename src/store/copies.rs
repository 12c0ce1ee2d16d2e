//! Whole games and campaigns, copied into the database and out of it.

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::campaigns::add_campaign;
use super::database::{Result, add_game, add_record};
use super::save::{Save, SaveError, SavedCampaign};
use super::seats::{seats_at, seats_for, unguessable};
use super::{Database, Opened, Shelf, StoreError};
use crate::game::{Record, Referee};
use crate::scenario::Word;

/// How many of the lab's battles stay, so that the pages that show them can be opened again.
const MOST_FROM_LAB: u32 = 20;

/// What a file has become, with its new id.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Imported {
    /// It can be played on.
    Game {
        id: String,
        name: String,
    },
    /// A game that is over, or that can only be watched.
    Replay {
        id: String,
        name: String,
    },
    Campaign {
        id: String,
        name: String,
    },
}

impl Database {
    /// Stores a copy, whole or not at all, with new ids, new seats and fresh dice.
    pub fn import(&self, save: Save) -> Result<Imported> {
        match save {
            Save::Game(record) => {
                let game = Arrival::check(record)?;
                self.transact(|writing| game.add(writing))?;
                let is_live = game.result.is_none() && game.opened.record.is_playable();
                let (id, name) = (game.id, game.opened.setup.field.name.clone());
                Ok(if is_live {
                    Imported::Game { id, name }
                } else {
                    Imported::Replay { id, name }
                })
            }
            Save::Campaign(saved) => self.import_campaign(*saved),
        }
    }

    fn import_campaign(
        &self,
        SavedCampaign { mut campaign, games }: SavedCampaign,
    ) -> Result<Imported> {
        let games = games.into_iter().map(|(old, record)| Ok((old, Arrival::check(record)?)));
        let games: BTreeMap<_, _> = games.collect::<Result<_>>()?;
        campaign.move_house(rand::random(), |old| Some(games.get(old)?.id.clone()));
        let id = unguessable();
        self.transact(|writing| {
            add_campaign(writing, &id, &campaign)?;
            for game in games.values() {
                game.add(writing)?;
                writing.execute("UPDATE games SET campaign = ? WHERE id = ?", [&id, &game.id])?;
            }
            Ok(())
        })?;
        Ok(Imported::Campaign { id, name: campaign.charter().name.clone() })
    }

    /// With each of its games that `record` gives.
    pub fn campaign_copy<E: From<StoreError>>(
        &self,
        id: &str,
        mut record: impl FnMut(&str) -> std::result::Result<Option<Record>, E>,
    ) -> std::result::Result<Option<SavedCampaign>, E> {
        let Some(kept) = self.campaign(id)? else { return Ok(None) };
        let mut games = BTreeMap::new();
        for game in kept.campaign.games().flatten() {
            games.extend(record(game)?.map(|record| (game.to_owned(), record)));
        }
        Ok(Some(SavedCampaign { campaign: kept.campaign, games }))
    }

    /// Stores a game that has no id yet, and gives it one.
    pub fn adopt(&self, referee: &Referee) -> Result<String> {
        let id = unguessable();
        let seats = seats_at(&referee.setup().field, &referee.record().commanders);
        self.create(&id, referee, &seats)?;
        Ok(id)
    }

    /// Stores one of the lab's battles, out of the list of games, and throws the oldest such away.
    pub fn exhibit(&self, referee: &Referee) -> Result<String> {
        let id = unguessable();
        self.transact(|writing| {
            add_game(writing, &id, referee, &seats_for(&[]))?;
            writing.execute("UPDATE games SET shelf = ? WHERE id = ?", (Shelf::Lab.word(), &id))?;
            writing.execute(
                "DELETE FROM games WHERE rowid IN
                 (SELECT rowid FROM games WHERE shelf = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (Shelf::Lab.word(), MOST_FROM_LAB),
            )?;
            Ok(())
        })?;
        Ok(id)
    }

    /// Moves one of the lab's battles into the list of games.
    pub fn keep(&self, id: &str) -> Result<()> {
        let keep = "UPDATE games SET shelf = ? WHERE id = ? AND shelf = ?";
        self.0.lock().execute(keep, (Shelf::Game.word(), id, Shelf::Lab.word()))?;
        Ok(())
    }

    fn transact(&self, write: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        let mut connection = self.0.lock();
        let writing = connection.transaction()?;
        write(&writing)?;
        Ok(writing.commit()?)
    }
}

/// A game from a file, found sound.
struct Arrival {
    id: String,
    opened: Opened,
    turn: u32,
    result: Option<String>,
}

impl Arrival {
    fn check(record: Record) -> Result<Self> {
        let opened = Opened::check(Record { seed: rand::random(), ..record })?;
        let Opened { setup, record } = &opened;
        if record.is_playable() {
            setup.resume(&record.latest).map_err(SaveError::damaged)?;
        }
        let turn = record.chapters().last().map_or(0, |chapter| chapter.turn);
        let result = record.verdict(setup).map(|verdict| verdict.text);
        Ok(Self { id: unguessable(), opened, turn, result })
    }

    fn add(&self, writing: &Connection) -> Result<()> {
        let Opened { setup, record } = &self.opened;
        let seats = if record.is_playable() {
            seats_at(&setup.field, &record.commanders)
        } else {
            Vec::new()
        };
        add_record(
            writing,
            &self.id,
            &setup.field,
            record,
            self.turn,
            self.result.as_deref(),
            &seats,
        )
    }
}
