//! One row of a game's `troops.toml`: a figure as its book has it.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// What one game's rules need to know of a book's figure, and of any kind that is made from it.
pub trait Stats: DeserializeOwned + Sync + 'static {
    type Weapon: Copy + PartialEq + Send + Sync;

    /// The book's own figures, read once with [`Troop::read_all`].
    fn book() -> &'static [Troop<Self>];
    fn weapon(&self) -> Self::Weapon;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troop<S> {
    /// The word for it in a scenario.
    pub kind: String,
    pub label: String,
    /// One of them, and several, if that is not its word and an "s".
    pub nouns: Option<[String; 2]>,
    /// How many a side has in the usual box of toys.
    #[serde(default)]
    pub usual: u16,
    /// How many a new unit of them has. 0 if they only join other units.
    pub new_unit: u16,
    /// Such a unit is one toy and its crew, so it cannot be shared between two sides.
    #[serde(default)]
    pub crewed: bool,
    /// The unit that it joins, when toys are only counted.
    pub joins: UnitSort,
    pub(super) stats: S,
    #[serde(skip)]
    pub(super) row: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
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
        rows.iter_mut().zip(0..).for_each(|(troop, row)| troop.row = row);
        rows
    }
}
