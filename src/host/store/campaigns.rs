//! Campaigns in the database. Each is one record, replaced whole.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::Database;
use super::database::Result;
use crate::format::CampaignRow;
use crate::session::{CampaignCard, StoreError};

impl Database {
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

pub(super) fn row(reading: &Connection, id: &str) -> Result<Option<CampaignRow>> {
    let campaign = |row: &Row| {
        Ok(CampaignRow {
            id: id.into(),
            format: row.get(0)?,
            revision: row.get(1)?,
            record: row.get(2)?,
            // Damage to what only the list shows must not cost the record.
            name: row.get(3).unwrap_or_default(),
            standing: row.get(4).unwrap_or_default(),
            is_over: row.get(5).unwrap_or_default(),
        })
    };
    let query =
        "SELECT format, revision, record, name, standing, is_over FROM campaigns WHERE id = ?";
    Ok(reading.query_row(query, [id], campaign).optional()?)
}

pub(super) fn add(writing: &Connection, row: &CampaignRow) -> Result<()> {
    writing.execute(
        "INSERT INTO campaigns (id, format, revision, name, standing, is_over, updated, record)
             VALUES (?, ?, 0, ?, ?, ?, unixepoch('subsec'), ?)",
        params![row.id, row.format, row.name, row.standing, row.is_over, row.record],
    )?;
    Ok(())
}

pub(super) fn replace(writing: &Connection, row: &CampaignRow) -> Result<()> {
    let replaced = writing.execute(
        "UPDATE campaigns
         SET revision = revision + 1, standing = ?, is_over = ?, record = ?, updated = unixepoch('subsec')
         WHERE id = ? AND revision = ?",
        params![row.standing, row.is_over, row.record, row.id, row.revision],
    )?;
    if replaced == 0 { Err(StoreError::Overtaken.into()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_campaign_that_is_added_when_it_is_over_is_stored_so() {
        let connection = Connection::open_in_memory().unwrap();
        connection.execute_batch(include_str!("schema.sql")).unwrap();
        let [id, name, standing, record] = ["id", "War", "Over.", "{}"].map(String::from);
        let over =
            CampaignRow { id, format: 1, revision: 0, name, standing, is_over: true, record };
        add(&connection, &over).unwrap();
        assert_eq!(row(&connection, "id").unwrap(), Some(over));
    }
}
