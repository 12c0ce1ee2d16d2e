//! New scenarios for a box of toys: on a bare table, or on one laid out at random.

use std::collections::BTreeMap;

use serde::Deserialize;
use ts_rs::TS;

use crate::rules::Book;
use crate::rules::umpire::form_units;
use crate::scenario::{Number, ScenarioError, ScenarioFile, TableEntry, Word, surprise};

/// What is left out is as usual for the game.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TableRequest {
    #[serde(default)]
    pub table: Option<TableEntry>,
    /// Each side's toys, by kind. One box serves both sides.
    #[serde(default)]
    pub toys: Vec<BTreeMap<String, u16>>,
    /// With none, the table is bare.
    #[serde(default)]
    pub seed: Option<u64>,
}

impl TableRequest {
    pub fn build(self, book: &'static Book) -> Result<ScenarioFile, ScenarioError> {
        let builder_menu = (book.builder_menu)();
        let usual = builder_menu.toys.iter().map(|toy| (toy.kind.into(), toy.usual)).collect();
        let [first, second] = match self.toys.as_slice() {
            [] => [&usual; 2],
            [both] => [both; 2],
            [first, second] => [first, second],
            _ => return Err(ScenarioError::new("Give one box of toys, or one for each side.")),
        };
        let army = |toys| form_units(book, toys).map_err(ScenarioError::new);
        let table = self.table.unwrap_or(TableEntry {
            unit: builder_menu.measure.word().into(),
            width: Number(builder_menu.table[0]),
            depth: Number(builder_menu.table[1]),
        });
        let mut file =
            surprise::bare(book.id, &builder_menu, table, [army(first)?, army(second)?])?;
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
