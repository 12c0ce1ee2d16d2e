//! The named sets of house rules in the database.

use rusqlite::{Row, params};

use super::database::{parsed, text};
use super::{Database, DatabaseError};
use crate::format::RuleSet;

impl Database {
    /// By game, and then by name.
    pub fn rule_sets(&self) -> Result<Vec<RuleSet>, DatabaseError> {
        let connection = self.0.lock();
        let mut sets =
            connection.prepare("SELECT name, rulebook, rules FROM rule_sets ORDER BY 2, 1")?;
        let set = |row: &Row| {
            Ok(RuleSet { name: row.get(0)?, rulebook: row.get(1)?, rules: parsed(row, 2)? })
        };
        Ok(sets.query_map([], set)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Replaces any set of that name for that game.
    pub fn keep_rule_set(&self, set: &RuleSet) -> Result<(), DatabaseError> {
        self.0.lock().execute(
            "INSERT OR REPLACE INTO rule_sets (rulebook, name, rules) VALUES (?, ?, ?)",
            params![set.rulebook, set.name, text(&set.rules)],
        )?;
        Ok(())
    }

    /// Whether there was such a set.
    pub fn delete_rule_set(&self, rulebook: &str, name: &str) -> Result<bool, DatabaseError> {
        let query = "DELETE FROM rule_sets WHERE rulebook = ? AND name = ?";
        Ok(self.0.lock().execute(query, [rulebook, name])? > 0)
    }
}
