//! "My scenarios" and the toy boxes, each kept as its TOML.
//!
//! They share a table, since a rescue finds a damaged file's tables by where format 1 has them.

use std::collections::BTreeMap;

use rusqlite::Row;

use super::{Database, DatabaseError};
use crate::session::StoredScenario;

impl Database {
    /// By name.
    pub fn scenarios(&self) -> Result<Vec<StoredScenario>, DatabaseError> {
        let connection = self.0.lock();
        let mut all = connection
            .prepare("SELECT id, name, text FROM scenarios WHERE id NOT LIKE 'toy-box/%' ORDER BY name COLLATE NOCASE, id")?;
        let kept = |row: &Row| {
            Ok(StoredScenario { id: row.get(0)?, name: row.get(1)?, text: row.get(2)? })
        };
        Ok(all.query_map([], kept)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Replaces any with its id. Says whether it was kept, which it is not if there are `most` others.
    pub fn keep_scenario(&self, kept: &StoredScenario, most: u32) -> Result<bool, DatabaseError> {
        let query = "INSERT OR REPLACE INTO scenarios (id, name, text) SELECT ?1, ?2, ?3
            WHERE (SELECT count(*) FROM scenarios WHERE id != ?1 AND id NOT LIKE 'toy-box/%') < ?4";
        Ok(self.0.lock().execute(query, (&kept.id, &kept.name, &kept.text, most))? > 0)
    }

    /// By the game's id.
    pub fn toy_boxes(&self) -> Result<BTreeMap<String, String>, DatabaseError> {
        let connection = self.0.lock();
        let mut all =
            connection.prepare("SELECT name, text FROM scenarios WHERE id LIKE 'toy-box/%'")?;
        Ok(all
            .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?
            .collect::<rusqlite::Result<_>>()?)
    }

    pub fn keep_toy_box(&self, rulebook: &str, text: &str) -> Result<(), DatabaseError> {
        let query =
            "INSERT OR REPLACE INTO scenarios (id, name, text) VALUES ('toy-box/' || ?1, ?1, ?2)";
        Ok(self.0.lock().execute(query, [rulebook, text]).map(drop)?)
    }

    /// Whether there was such a scenario.
    pub fn delete_scenario(&self, id: &str) -> Result<bool, DatabaseError> {
        Ok(self
            .0
            .lock()
            .execute("DELETE FROM scenarios WHERE id = ? AND id NOT LIKE 'toy-box/%'", [id])?
            > 0)
    }
}
