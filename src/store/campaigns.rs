//! Campaigns in the database. Each is one record, replaced whole.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use ts_rs::TS;

use super::database::{Result, add_game, parsed, text};
use super::{Database, Seat, StoreError};
use crate::campaign::Campaign;
use crate::game::Referee;

const FORMAT: u32 = 1;

/// A campaign as it was read. Of two who change the same revision, only the first can store it.
pub struct Kept {
    pub id: String,
    pub campaign: Campaign,
    revision: i64,
}

/// A campaign as the list of campaigns shows it.
#[derive(Serialize, TS)]
pub struct CampaignCard {
    pub id: String,
    pub name: String,
    pub standing: String,
    pub is_over: bool,
    /// Seconds since 1970. A move in one of its battles counts.
    pub updated: f64,
}

impl Database {
    pub fn create_campaign(&self, id: &str, campaign: &Campaign) -> Result<()> {
        add_campaign(&self.0.lock(), id, campaign)
    }

    pub fn campaign(&self, id: &str) -> Result<Option<Kept>> {
        let kept = |row: &Row| match row.get(0)? {
            FORMAT => Ok(Kept { id: id.into(), revision: row.get(1)?, campaign: parsed(row, 2)? }),
            newer => Err(StoreError::NewerCampaign(newer)),
        };
        let query = "SELECT format, revision, record FROM campaigns WHERE id = ?";
        self.0.lock().query_row(query, [id], |row| Ok(kept(row))).optional()?.transpose()
    }

    pub fn update_campaign(&self, kept: &Kept) -> Result<()> {
        replace(&self.0.lock(), kept)
    }

    /// Stores a campaign and the game of its new battle, together or not at all.
    pub fn create_battle(
        &self,
        kept: &Kept,
        id: &str,
        referee: &Referee,
        seats: &[Seat],
    ) -> Result<()> {
        let mut connection = self.0.lock();
        let writing = connection.transaction()?;
        replace(&writing, kept)?;
        add_game(&writing, id, referee, seats)?;
        writing.execute("UPDATE games SET campaign = ? WHERE id = ?", [&kept.id, id])?;
        // Each side fights at the screen where it buys.
        writing.execute(
            "UPDATE seats SET place = theirs.place FROM campaign_seats AS theirs
             WHERE theirs.campaign = ? AND game = ? AND theirs.sides = seats.sides",
            [&kept.id, id],
        )?;
        Ok(writing.commit()?)
    }

    /// Latest first.
    pub fn campaign_cards(&self) -> Result<Vec<CampaignCard>> {
        let connection = self.0.lock();
        let mut campaigns = connection.prepare(
            "SELECT id, name, standing, is_over,
                 max(updated, (SELECT ifnull(max(updated), 0) FROM games WHERE campaign = campaigns.id))
             FROM campaigns ORDER BY 5 DESC",
        )?;
        let card = |row: &Row| {
            let id = row.get(0)?;
            let damaged =
                |_| (String::new(), "A campaign".into(), "It is damaged.".into(), true, 0.0);
            let (_, name, standing, is_over, updated) = row.try_into().unwrap_or_else(damaged);
            Ok(CampaignCard { id, name, standing, is_over, updated })
        };
        Ok(campaigns.query_map([], card)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The ids of its games, which go with it. There are none if there was no such campaign.
    pub fn delete_campaign(&self, id: &str) -> Result<Option<Vec<String>>> {
        let mut connection = self.0.lock();
        let writing = connection.transaction()?;
        let games = writing
            .prepare("DELETE FROM games WHERE campaign = ? RETURNING id")?
            .query_map([id], |row| row.get(0))?
            .collect::<rusqlite::Result<_>>()?;
        let existed = writing.execute("DELETE FROM campaigns WHERE id = ?", [id])? > 0;
        writing.commit()?;
        Ok(existed.then_some(games))
    }
}

pub(super) fn add_campaign(writing: &Connection, id: &str, campaign: &Campaign) -> Result<()> {
    writing.execute(
        "INSERT INTO campaigns (id, format, revision, name, standing, is_over, updated, record)
             VALUES (?, ?, 0, ?, ?, FALSE, unixepoch('subsec'), ?)",
        params![id, FORMAT, campaign.charter().name, campaign.standing(), text(campaign)],
    )?;
    Ok(())
}

pub(super) fn replace(
    connection: &Connection,
    Kept { id, campaign, revision }: &Kept,
) -> Result<()> {
    let replaced = connection.execute(
        "UPDATE campaigns
         SET revision = revision + 1, standing = ?, is_over = ?, record = ?, updated = unixepoch('subsec')
         WHERE id = ? AND revision = ?",
        params![campaign.standing(), campaign.is_over(), text(campaign), id, revision],
    )?;
    if replaced == 0 { Err(StoreError::Overtaken) } else { Ok(()) }
}
