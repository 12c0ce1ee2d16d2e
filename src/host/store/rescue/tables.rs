//! Putting the rows that survive into a fresh database, and finding which did not.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::types::Value::{self, Integer, Text};
use rusqlite::{Connection, params_from_iter};

use super::Result;
use super::pages::Pages;
use super::trees::{Kind, Row};
use crate::scenario::Rules;

/// The tables that hold work. Seats are left, since an import makes new ones.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Table {
    Campaigns,
    Games,
    Steps,
    RuleSets,
    Scenarios,
}

/// The columns of a row's primary key.
pub type Key = Vec<String>;

/// What a table has lost.
pub struct Missing {
    pub keys: BTreeSet<Key>,
    /// Its index is damaged as well, so rows may have gone without a trace.
    pub may_be_more: bool,
}

pub struct Copier<'a> {
    pages: &'a Pages<'a>,
    fresh: &'a Connection,
    /// By the name of each table and index.
    roots: BTreeMap<String, u32>,
}

impl<'a> Copier<'a> {
    /// `fresh` is set up and empty. If the damaged file's own list of roots is gone, they are where
    /// the fresh one has them, or where `VACUUM` moves them.
    pub fn new(pages: &'a Pages, fresh: &'a Connection) -> Result<Self> {
        let as_made = schema(fresh)?;
        fresh.execute_batch("VACUUM")?;
        let fit = |schema: &Vec<(String, u32, Kind)>| {
            schema.iter().filter(|&&(_, root, kind)| pages.kind(root) == Some(kind)).count()
        };
        let mut layouts = [as_made, schema(fresh)?];
        layouts.sort_by_key(fit);
        // There is no page 0, so a root that is unknown has every leaf searched.
        let (is_known, [_, likeliest]) = (fit(&layouts[0]) < fit(&layouts[1]), layouts);
        let mut roots: BTreeMap<_, _> = (likeliest.into_iter())
            .map(|(name, root, _)| (name, if is_known { root } else { 0 }))
            .collect();
        for row in pages.tree(1, Kind::Table).rows {
            if let [_, Text(name), _, Integer(root), _] = row.as_slice() {
                roots.insert(name.clone(), u32::try_from(*root).unwrap_or_default());
            }
        }
        Ok(Self { pages, fresh, roots })
    }

    pub fn copy(&self, table: Table) -> Result<Missing> {
        let name: &str = table.into();
        let tree = self.pages.tree(self.roots[name], Kind::Table);
        let index = self.pages.tree(self.roots[&format!("sqlite_autoindex_{name}_1")], Kind::Index);
        let listed: BTreeSet<_> = index.rows.iter().filter_map(|row| table.key(row)).collect();
        let mut copied = BTreeSet::new();
        let mut copy = |row: Row| -> Result<bool> {
            let Some(key) = table.key(&row).filter(|_| table.fits(&row)) else { return Ok(false) };
            let add = format!("INSERT INTO {name} VALUES ({})", vec!["?"; row.len()].join(","));
            Ok(self.fresh.prepare_cached(&add)?.execute(params_from_iter(row)).is_ok()
                && copied.insert(key))
        };
        let mut is_broken = tree.is_broken;
        for row in tree.rows {
            is_broken |= !copy(row)?;
        }
        if is_broken {
            let is_wanted = |row: &Row| {
                index.is_broken || table.key(row).is_some_and(|key| listed.contains(&key))
            };
            for row in self.pages.all_rows().filter(is_wanted) {
                copy(row)?;
            }
        }
        Ok(Missing { keys: &listed - &copied, may_be_more: is_broken && index.is_broken })
    }
}

/// Each table and index, with its root.
fn schema(database: &Connection) -> Result<Vec<(String, u32, Kind)>> {
    let mut all = database.prepare("SELECT name, rootpage, type = 'table' FROM sqlite_schema")?;
    let entries = all.query_map([], |row| {
        Ok((row.get(0)?, row.get(1)?, if row.get(2)? { Kind::Table } else { Kind::Index }))
    })?;
    Ok(entries.collect::<rusqlite::Result<_>>()?)
}

impl Table {
    /// Each table's key is its first columns, and so are its index's.
    fn key(self, row: &[Value]) -> Option<Key> {
        let columns = if matches!(self, Self::Steps | Self::RuleSets) { 2 } else { 1 };
        let text = |value: &Value| match value {
            Text(text) => Some(text.clone()),
            Integer(number) => Some(number.to_string()),
            _ => None,
        };
        row.get(..columns)?.iter().map(text).collect()
    }

    /// A leaf does not say which table it belongs to, but no two tables' rows look alike.
    fn fits(self, row: &[Value]) -> bool {
        let are_rules = |text: &str| serde_json::from_str::<Rules>(text).is_ok();
        match (self, row) {
            (Self::Campaigns, _) => row.len() == 8,
            (Self::Games, _) => row.len() == 13,
            (Self::Steps, [Text(_), Integer(_), Text(_)]) => true,
            (Self::RuleSets, [Text(_), Text(_), Text(rules)]) => are_rules(rules),
            (Self::Scenarios, [Text(_), Text(_), Text(text)]) => !are_rules(text),
            _ => false,
        }
    }
}
