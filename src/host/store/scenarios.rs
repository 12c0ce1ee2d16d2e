//! "My scenarios": those that the user has built, each kept as its TOML.

use rusqlite::Row;

use super::{Database, DatabaseError};
use crate::session::StoredScenario;

impl Database {
    /// By name.
    pub fn scenarios(&self) -> Result<Vec<StoredScenario>, DatabaseError> {
        let connection = self.0.lock();
        let mut all = connection
            .prepare("SELECT id, name, text FROM scenarios ORDER BY name COLLATE NOCASE, id")?;
        let kept = |row: &Row| {
            Ok(StoredScenario { id: row.get(0)?, name: row.get(1)?, text: row.get(2)? })
        };
        Ok(all.query_map([], kept)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Replaces any with its id. Says whether it was kept, which it is not if there are `most` others.
    pub fn keep_scenario(&self, kept: &StoredScenario, most: u32) -> Result<bool, DatabaseError> {
        let query = "INSERT OR REPLACE INTO scenarios (id, name, text) SELECT ?1, ?2, ?3
            WHERE (SELECT count(*) FROM scenarios WHERE id != ?1) < ?4";
        Ok(self.0.lock().execute(query, (&kept.id, &kept.name, &kept.text, most))? > 0)
    }

    /// Whether there was such a scenario.
    pub fn delete_scenario(&self, id: &str) -> Result<bool, DatabaseError> {
        Ok(self.0.lock().execute("DELETE FROM scenarios WHERE id = ?", [id])? > 0)
    }
}
