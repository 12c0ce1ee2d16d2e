//! The engine's copy of the browser's stored rows, each a key and a text.

use std::collections::{BTreeMap, BTreeSet};

use crate::session::StoreError;

const LISTS: &str = "list/";

#[derive(Default)]
pub struct Rows {
    rows: BTreeMap<String, String>,
    /// Every row that begins with one of these is here.
    loaded: BTreeSet<String>,
    wanted: BTreeSet<String>,
    /// Each change since the present message came: the key, and what the row was before.
    log: Vec<(String, Option<String>)>,
}

impl Rows {
    pub fn load(&mut self, prefixes: Vec<String>, rows: Vec<(String, String)>) {
        self.loaded.extend(prefixes);
        self.rows.extend(rows);
    }

    /// For rows under a new id, of which none can be stored.
    pub fn count_as_loaded(&mut self, prefix: &str) {
        self.loaded.insert(prefix.into());
    }

    /// In the order of their keys, and with the prefix taken off each.
    pub fn under<'a>(
        &'a mut self,
        prefix: &'a str,
    ) -> Result<impl Iterator<Item = (&'a str, &'a str)>, StoreError> {
        self.need(prefix)?;
        let from = self.rows.range(prefix.to_owned()..);
        Ok(from.map_while(move |(key, text)| Some((key.strip_prefix(prefix)?, text.as_str()))))
    }

    pub fn get(&mut self, prefix: &str, name: &str) -> Result<Option<&str>, StoreError> {
        self.need(prefix)?;
        Ok(self.rows.get(&format!("{prefix}{name}")).map(String::as_str))
    }

    pub fn set(&mut self, prefix: &str, name: &str, text: String) -> Result<(), StoreError> {
        self.change(prefix, name, Some(text)).map(drop)
    }

    /// Whether there was such a row.
    pub fn delete(&mut self, prefix: &str, name: &str) -> Result<bool, StoreError> {
        self.change(prefix, name, None)
    }

    pub fn delete_under(&mut self, prefix: &str) -> Result<(), StoreError> {
        let names: Vec<_> = self.under(prefix)?.map(|(name, _)| name.to_owned()).collect();
        names.iter().try_for_each(|name| self.delete(prefix, name).map(drop))
    }

    pub fn take_wanted(&mut self) -> Vec<String> {
        std::mem::take(&mut self.wanted).into_iter().collect()
    }

    /// The rows that have changed, as they now are.
    pub fn changes(&self) -> Vec<(String, Option<String>)> {
        let keys: BTreeSet<_> = self.log.iter().map(|(key, _)| key).collect();
        keys.into_iter().map(|key| (key.clone(), self.rows.get(key).cloned())).collect()
    }

    /// The changes have been stored, and can no longer be taken back.
    pub fn settle(&mut self) {
        self.log.clear();
    }

    /// How many changes there have been.
    pub fn mark(&self) -> usize {
        self.log.len()
    }

    pub fn roll_back_to(&mut self, mark: usize) {
        for (key, text) in self.log.split_off(mark).into_iter().rev() {
            self.put(key, text);
        }
    }

    fn change(
        &mut self,
        prefix: &str,
        name: &str,
        text: Option<String>,
    ) -> Result<bool, StoreError> {
        self.need(prefix)?;
        let key = format!("{prefix}{name}");
        let old = self.put(key.clone(), text);
        let existed = old.is_some();
        self.log.push((key, old));
        Ok(existed)
    }

    fn put(&mut self, key: String, text: Option<String>) -> Option<String> {
        match text {
            Some(text) => self.rows.insert(key, text),
            None => self.rows.remove(&key),
        }
    }

    /// The error is never shown, since the message is sent again once the rows are here.
    fn need(&mut self, prefix: &str) -> Result<(), StoreError> {
        if self.loaded.iter().any(|loaded| prefix.starts_with(loaded)) {
            return Ok(());
        }
        // The lists are small and nearly always wanted together.
        self.wanted.insert(if prefix.starts_with(LISTS) { LISTS } else { prefix }.into());
        Err(StoreError::Unavailable("they are still being read".into()))
    }
}
