//! One row of a game's troops, and the handle by which figures refer to it.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What one game's rules need to know of a troop.
pub trait Stats: DeserializeOwned + Sync + 'static {
    /// The book's own figures, read once with [`Troop::read_all`].
    fn book() -> &'static [Troop<Self>];
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troop<S> {
    /// The word for it in a scenario.
    kind: String,
    label: String,
    /// How many a side has in the usual box of toys.
    #[serde(default)]
    pub usual: u16,
    /// How many a new unit of them has. 0 if they only join other units.
    pub new_unit: u16,
    /// The unit that it joins, when toys are only counted.
    pub joins: UnitSort,
    stats: S,
    #[serde(skip)]
    row: usize,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitSort {
    pub name: String,
    /// How many figures it usually has. With none, there is only ever one such unit.
    pub size: Option<u32>,
}

impl<S: Stats> Troop<S> {
    /// The rows of a `troops.toml` that is built into the program.
    pub fn read_all(text: &str) -> Vec<Self> {
        #[derive(Deserialize)]
        struct File<S> {
            troop: Vec<Troop<S>>,
        }

        let File { troop: mut rows } = toml::from_str(text).expect("the tests read every row");
        rows.iter_mut().enumerate().for_each(|(row, troop)| troop.row = row);
        rows
    }
}

/// A kind of figure. It gives that kind's stats, sorts as the rows do, and is stored as its word.
pub struct Kind<S: 'static>(&'static Troop<S>);

impl<S: Stats> Kind<S> {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        S::book().iter().map(Self)
    }

    /// For words and examples that speak of one of the book's figures. A rule reads a stat instead.
    pub fn named(word: &str) -> Self {
        Self::all().find(|kind| kind.word() == word).expect("the book has that figure")
    }

    pub fn word(self) -> &'static str {
        &self.0.kind
    }

    pub fn label(self) -> &'static str {
        &self.0.label
    }

    pub fn troop(self) -> &'static Troop<S> {
        self.0
    }

    pub fn stats(self) -> &'static S {
        &self.0.stats
    }

    pub fn row(self) -> usize {
        self.0.row
    }
}

impl<S> Deref for Kind<S> {
    type Target = S;
    fn deref(&self) -> &S {
        &self.0.stats
    }
}

// Deriving these would ask the same of the stats.
impl<S> Copy for Kind<S> {}

impl<S> Clone for Kind<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Eq for Kind<S> {}

impl<S> PartialEq for Kind<S> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<S> Ord for Kind<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.row.cmp(&other.0.row)
    }
}

impl<S> PartialOrd for Kind<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S> fmt::Debug for Kind<S> {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.kind.fmt(to)
    }
}

impl<S> Serialize for Kind<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        self.0.kind.serialize(to)
    }
}

impl<'de, S: Stats> Deserialize<'de> for Kind<S> {
    fn deserialize<From: Deserializer<'de>>(from: From) -> Result<Self, From::Error> {
        let word = String::deserialize(from)?;
        let unknown = || From::Error::custom(format!("there is no kind of figure \"{word}\""));
        Self::all().find(|kind| kind.word() == word).ok_or_else(unknown)
    }
}
