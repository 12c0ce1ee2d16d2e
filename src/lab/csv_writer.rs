//! A series as CSV, with a row for each battle.

use super::fought::Row;
use super::verdict::team_name;
use crate::scenario::{Battlefield, Word};

/// Writes lines of CSV for one scenario.
pub struct CsvWriter<'a>(pub &'a Battlefield);

impl CsvWriter<'_> {
    /// It opens with a byte-order mark, without which Excel garbles names that are not ASCII.
    pub fn heading(&self) -> Vec<u8> {
        let fixed = ["battle", "seed", "winner", "ending", "turns", "first_mover", "decisions"];
        let losses = self.0.sides.iter().map(|side| format!("lost by {}", side.name));
        line("\u{feff}".into(), fixed.map(String::from).into_iter().chain(losses))
    }

    /// `number` counts from 0, and is written counting from 1.
    pub fn row(&self, number: usize, row: &Row) -> Vec<u8> {
        let winner = row.outcome.winners.first().map(|side| as_text(&team_name(self.0, side)));
        let fixed = [
            (number + 1).to_string(),
            row.seed.to_string(),
            winner.unwrap_or_default(),
            row.ending().word().into(),
            row.outcome.turns.to_string(),
            row.first_mover.map(|side| as_text(self.0.side_name(side))).unwrap_or_default(),
            row.decisions.to_string(),
        ];
        let losses = row.lost[..self.0.sides.len()].iter().map(u16::to_string);
        line(Vec::new(), fixed.into_iter().chain(losses))
    }
}

fn line(start: Vec<u8>, cells: impl Iterator<Item = String>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(start);
    writer.write_record(cells).expect("memory can be written to");
    writer.into_inner().expect("memory can be written to")
}

/// A spreadsheet reads a cell as a formula, a number or a date unless it begins with a letter.
/// An apostrophe in front keeps it as text.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}
