//! New scenarios for a box of toys: on a bare table, or on one laid out at random.

use std::collections::BTreeMap;

use serde::Deserialize;
use ts_rs::TS;

use crate::rules::Book;
use crate::rules::umpire::form_units;
use crate::scenario::{
    Number, Rules, ScenarioError, ScenarioFile, TableEntry, ToyChoice, TroopEntry, Word, surprise,
};

/// What is left out is as usual for the game.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TableRequest {
    #[serde(default)]
    pub table: Option<TableEntry>,
    /// Each side's toys, by kind. One box serves both sides.
    #[serde(default)]
    pub toys: Vec<BTreeMap<String, u16>>,
    /// Toys of one's own that those may name. The scenario carries the ones that it uses.
    #[serde(default)]
    #[ts(as = "Option<Vec<TroopEntry>>", optional)]
    pub troops: Vec<TroopEntry>,
    /// With none, the table is bare.
    #[serde(default)]
    pub seed: Option<u64>,
}

impl TableRequest {
    pub fn build(self, book: &'static Book) -> Result<ScenarioFile, ScenarioError> {
        let builder_menu = (book.builder_menu)();
        let usual = builder_menu.toys.iter().map(|toy| (toy.kind.clone(), toy.usual)).collect();
        let [first, second] = match self.toys.as_slice() {
            [] => [&usual; 2],
            [both] => [both; 2],
            [first, second] => [first, second],
            _ => return Err(ScenarioError::new("Give one box of toys, or one for each side.")),
        };
        let kinds = book.troops(&Rules::new(), &self.troops)?;
        let army = |toys| form_units(&kinds, toys).map_err(ScenarioError::new);
        let table = self.table.unwrap_or(TableEntry {
            unit: builder_menu.measure.word().into(),
            width: Number(builder_menu.table[0]),
            depth: Number(builder_menu.table[1]),
        });
        let mut file =
            surprise::bare(book.id, &builder_menu, table, [army(first)?, army(second)?])?;
        file.carry(&self.troops);
        if let Some(seed) = self.seed {
            surprise::furnish(&mut file, &builder_menu, seed)?;
        }
        // Armies that will not stand in tidy rows may still fit when the players set them out.
        if (book.set_up)(book, file.clone()).is_err() {
            file.side.iter_mut().flat_map(|side| &mut side.unit).for_each(|unit| unit.at = None);
            (book.set_up)(book, file.clone()).map_err(|fault| {
                let why = ScenarioError::from(fault);
                ScenarioError::new(format!("{why} Try other toys, or a bigger table."))
            })?;
        }
        Ok(file)
    }
}

/// A battle for trying a toy: the usual box of toys, against a unit of the toy with half of that box.
pub fn trial_battle(
    book: &'static Book,
    toy: &ToyChoice,
    troops: Vec<TroopEntry>,
    against: bool,
    seed: u64,
) -> Result<ScenarioFile, ScenarioError> {
    let usual = (book.builder_menu)().toys;
    let share = |parts| -> BTreeMap<_, _> {
        usual.iter().map(|toy| (toy.kind.clone(), toy.usual / parts)).collect()
    };
    let mut toys = vec![share(2), share(1)];
    *toys[0].entry(toy.kind.clone()).or_default() += toy.unit.max(1);
    toys.rotate_left(against.into());
    let file = TableRequest { table: None, toys, troops, seed: Some(seed) }.build(book)?;
    Ok(ScenarioFile { name: format!("{}: a trial", toy.label), ..file })
}
