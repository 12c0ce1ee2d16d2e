//! The toys that someone owns for one game, and their TOML file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games;
use crate::rules::Book;
use crate::scenario::{
    Fault, Key, Number, Rules, ScenarioError, ScenarioFile, TroopCard, TroopEntry, as_meant,
    folded, pick,
};

/// As many as a battle may have.
const MOST_OF_A_KIND: f64 = 2_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToyBox {
    format: Number,
    pub rulebook: String,
    /// How many there are of each kind, for all sides together.
    #[serde(default)]
    pub owned: BTreeMap<String, Number>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub troop: Vec<TroopEntry>,
}

impl ToyBox {
    pub const MOST_BYTES: usize = ScenarioFile::MOST_BYTES;

    pub fn empty(book: &Book) -> Self {
        Self {
            format: Number(1.0),
            rulebook: book.id.into(),
            owned: BTreeMap::new(),
            troop: Vec::new(),
        }
    }

    /// `file` is what to call it in an error.
    pub fn read(file: &str, text: &str) -> Result<Self, ScenarioError> {
        let text = &as_meant(text);
        let toy_box: Self = ScenarioFile::parse_format_1("a toy box", file, text)?;
        toy_box.checked().map_err(|fault| fault.in_file(file, text))
    }

    pub fn book(&self) -> Result<&'static Book, Fault> {
        games::book(&self.rulebook).map_err(|why| Key::top("rulebook").fault(why))
    }

    /// The book's figures, the ready-made toys and its own.
    pub fn cards(&self) -> Result<Vec<TroopCard>, Fault> {
        self.book()?.troops(&Rules::new(), &self.troop)
    }

    /// With each kind spelled as a battle spells it.
    pub fn checked(mut self) -> Result<Self, Fault> {
        let (book, cards, mut owned) = (self.book()?, self.cards()?, BTreeMap::new());
        for (typed, &count) in &self.owned {
            let key = Key::top("owned").and(typed);
            let words = cards.iter().map(|card| (&*card.choice.kind, &card.choice.kind));
            let kind = pick(typed, "kind of figure", words).map_err(|why| key.fault(why))?;
            if !(0.0..=MOST_OF_A_KIND).contains(&count.0) || count.0.fract() != 0.0 {
                return Err(
                    key.fault(format!("a count is a whole number from 0 to {MOST_OF_A_KIND}."))
                );
            }
            if owned.insert(kind.clone(), count).is_some() {
                return Err(key.fault(format!("{kind} is listed twice.")));
            }
        }
        owned.retain(|_, count| count.0 > 0.0);
        // A changed copy of a ready-made toy is spelled out, so that it can be renamed.
        let own = self.troop.len();
        TroopEntry::bring_in(&mut self.troop, (book.ready_made)(), []);
        self.troop.truncate(own);
        self.troop.iter_mut().for_each(|entry| entry.kind = folded(&entry.kind));
        Ok(Self { rulebook: book.id.into(), owned, ..self })
    }

    pub fn counts(&self) -> BTreeMap<String, u16> {
        self.owned.iter().map(|(kind, count)| (kind.clone(), count.0 as u16)).collect()
    }

    /// Each of two sides' share. An odd toy goes to each side in turn.
    pub fn shares(&self) -> [BTreeMap<String, u16>; 2] {
        let (mut shares, mut next) = ([BTreeMap::new(), BTreeMap::new()], 0);
        for (kind, &Number(count)) in &self.owned {
            let count = count as u16;
            shares[next].insert(kind.clone(), count.div_ceil(2));
            shares[1 - next].insert(kind.clone(), count / 2);
            next = (next + usize::from(count)) % 2;
        }
        shares
    }

    /// Adds a toy, or replaces the one of its kind. One with no kind yet gets one from its name, which is given back.
    pub fn put(&mut self, mut toy: TroopEntry) -> Result<String, Fault> {
        if toy.kind.is_empty() {
            let name = folded(toy.name.as_deref().unwrap_or_default());
            let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            let stem: String = words.collect::<Vec<_>>().join("-").chars().take(30).collect();
            let cards = self.cards()?;
            toy.kind = free_word(if stem.is_empty() { "toy" } else { &stem }, |word| {
                cards.iter().any(|card| card.choice.kind == word)
            });
        }
        let kind = folded(&toy.kind);
        match self.troop.iter_mut().find(|other| other.is_called(&kind)) {
            Some(other) => *other = toy,
            None => self.troop.push(toy),
        }
        Ok(kind)
    }

    /// Takes a toy out. Those that were made from it keep what they had from it. Says whether it was there.
    pub fn take_out(&mut self, kind: &str) -> bool {
        let Some(gone) = self.troop.extract_if(.., |toy| toy.is_called(kind)).next() else {
            return false;
        };
        let is_ready_made =
            self.book().is_ok_and(|book| (book.ready_made)().iter().any(|toy| toy.is_called(kind)));
        self.troop.iter_mut().for_each(|toy| toy.do_without(&gone, is_ready_made));
        self.owned.retain(|owned, _| is_ready_made || !gone.is_called(owned));
        true
    }

    /// With another box's toys too. Nothing is replaced: a different toy of the same kind gets a number.
    pub fn joined(mut self, mut other: Self) -> Result<Self, Fault> {
        let clashes =
            |toy: &TroopEntry| self.troop.iter().any(|ours| ours.kind == toy.kind && ours != toy);
        while let Some(toy) = other.troop.iter().find(|toy| clashes(toy)).cloned() {
            let stem: String = toy.kind.chars().take(30).collect();
            let word = free_word(&stem, |word| {
                other.troop.iter().any(|it| it.kind == word)
                    || clashes(&TroopEntry { kind: word.into(), ..toy.clone() })
            });
            other.troop.iter_mut().for_each(|it| it.rename(&toy.kind, &word));
            let count = other.owned.remove(&toy.kind);
            other.owned.extend(count.map(|count| (word, count)));
        }
        other.troop.retain(|toy| !self.troop.contains(toy));
        self.troop.extend(other.troop);
        other.owned.extend(self.owned);
        Self { owned: other.owned, ..self }.checked()
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a toy box holds only what TOML can write")
    }
}

/// "rex", or else "rex-2".
fn free_word(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let words = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    words.into_iter().find(|word| !is_taken(word)).unwrap_or_default()
}
