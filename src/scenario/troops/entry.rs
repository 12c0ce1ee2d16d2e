//! A `[[troop]]` as its file spells it, and bringing in those that a scenario uses without defining.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::scenario::{Fault, Key, Rules, ScenarioFile, folded, pick};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(expecting = "a [[troop]] section")]
pub struct TroopEntry {
    pub kind: String,
    /// The kind that it starts as a copy of.
    pub like: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub name: Option<String>,
    /// One of them, and several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub nouns: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub look: Option<String>,
    /// Each one makes a unit by itself, when toys are only counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub alone: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub beats: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub beaten_by: Option<Vec<String>>,
    /// Its weapon, and each stat that it changes, as keys of their own beside the others.
    #[serde(flatten)]
    #[ts(skip)]
    pub stats: Rules,
}

impl TroopEntry {
    /// The keys that are not stats.
    pub(super) const KEYS: [&str; 8] =
        ["kind", "like", "name", "nouns", "look", "alone", "beats", "beaten_by"];

    /// The entries of a `toys.toml` that is built into the program.
    pub fn read_all(text: &str) -> Vec<Self> {
        #[derive(Deserialize)]
        struct File {
            troop: Vec<TroopEntry>,
        }

        toml::from_str::<File>(text).expect("the tests read every toy").troop
    }

    pub fn is_called(&self, word: &str) -> bool {
        folded(&self.kind) == folded(word)
    }

    /// Adds each offered entry that is wanted and not yet there, and then those that it names.
    /// An entry that is like its own kind takes the offered one's stats, under its own changes.
    pub fn bring_in<'a>(
        entries: &mut Vec<Self>,
        offered: &[Self],
        wanted: impl IntoIterator<Item = &'a String>,
    ) {
        let on_offer = |word: &str| offered.iter().find(|it| it.is_called(word));
        for entry in entries.iter_mut().filter(|entry| entry.is_called(&entry.like)) {
            if let Some(original) = on_offer(&entry.kind).filter(|it| !it.is_called(&it.like)) {
                *entry = entry.clone().laid_over(original.clone());
            }
        }
        let mut wanted: Vec<_> = wanted.into_iter().cloned().collect();
        wanted.extend(entries.iter().flat_map(Self::names).cloned());
        wanted.reverse();
        while let Some(word) = wanted.pop() {
            let missing = on_offer(&word).filter(|_| !entries.iter().any(|it| it.is_called(&word)));
            wanted.extend(missing.into_iter().flat_map(Self::names).cloned());
            entries.extend(missing.cloned());
        }
    }

    /// Some entries, followed by all of the others that they do not replace.
    pub fn with_all_of(entries: &[Self], others: &[Self]) -> Vec<Self> {
        let mut entries = entries.to_vec();
        Self::bring_in(&mut entries, others, others.iter().map(|other| &other.kind));
        entries
    }

    /// Each look must be one that the page can draw.
    pub fn check_looks(entries: &[Self], looks: &[&str]) -> Result<(), Fault> {
        for (index, entry) in entries.iter().enumerate() {
            let known = |look| pick(look, "look", looks.iter().map(|&look| (look, ())));
            let look = entry.look.as_deref().map(known).transpose();
            look.map_err(|why| Self::key(index).and("look").fault(why))?;
        }
        Ok(())
    }

    /// Wherever it says one word, it says another.
    pub fn rename(&mut self, from: &str, to: &str) {
        let lists = self.beats.iter_mut().chain(&mut self.beaten_by).flatten();
        let words = [&mut self.kind, &mut self.like].into_iter().chain(lists);
        words.filter(|word| folded(word) == from).for_each(|word| *word = to.into());
    }

    /// Another toy has gone. If this was made from it, it keeps what it had from it.
    pub fn do_without(&mut self, gone: &Self, keeps_its_word: bool) {
        if gone.is_called(&self.like) {
            *self = self.clone().laid_over(Self { name: None, nouns: None, ..gone.clone() });
        }
        for list in self.beats.iter_mut().chain(&mut self.beaten_by) {
            list.retain(|word| keeps_its_word || !gone.is_called(word));
        }
    }

    pub(super) fn key(index: usize) -> Key {
        Key::top("troop").and(index)
    }

    /// The other kinds that it speaks of.
    fn names(&self) -> impl Iterator<Item = &String> {
        [&self.like].into_iter().chain(self.beats.iter().chain(&self.beaten_by).flatten())
    }

    fn laid_over(self, mut original: Self) -> Self {
        original.stats.extend(self.stats);
        Self {
            kind: self.kind,
            like: original.like,
            nouns: self.nouns.or(original.nouns.filter(|_| self.name.is_none())),
            name: self.name.or(original.name),
            look: self.look.or(original.look),
            alone: self.alone.or(original.alone),
            beats: self.beats.or(original.beats),
            beaten_by: self.beaten_by.or(original.beaten_by),
            stats: original.stats,
        }
    }
}

impl ScenarioFile {
    /// Copies in those of some troops that it uses, so that it opens anywhere, and outlives a change to them.
    pub fn carry(&mut self, offered: &[TroopEntry]) {
        let units = self.side.iter().flat_map(|side| &side.unit);
        TroopEntry::bring_in(&mut self.troop, offered, units.flat_map(|unit| unit.figures.keys()));
    }
}
