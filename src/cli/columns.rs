//! Lining text up in a terminal, where a Japanese letter fills two cells and an accent none.

use unicode_width::UnicodeWidthStr;

pub fn widest<'a>(cells: impl IntoIterator<Item = &'a str>) -> usize {
    cells.into_iter().map(str::width).max().unwrap_or_default()
}

/// The spaces that bring a cell up to its column's width.
pub fn padding(cell: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(cell.width()))
}
