//! Sets a table: a strip for each row, in columns as wide as their words need.

use std::rc::Rc;

use roxmltree::Node;

use super::blocks::{Setter, lines};
use super::drawing::{FAINT, Mark, grey};
use super::flow::Strip;
use super::fonts::Face;
use super::markup::Element;
use super::text::{Style, Text};

/// At each side of a cell, in ems.
const PADDING: f64 = 0.3;
/// A longer word is broken before it is let take more of the table than this, in ems.
const LONGEST_WORD: f64 = 8.0;
/// A row that is to be written in.
const PENCIL_HEIGHT: f64 = 5.2;
/// A break leaves at least so many on each side of it.
const FEWEST_ROWS: usize = 3;

struct Cell<'a> {
    text: Text<'a>,
    style: Style,
    /// The least width that it can do with, and the most that it can use.
    widths: [f64; 2],
}

impl Setter<'_> {
    pub fn table(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        let mut rows = self.cells(node, style);
        let least: f64 = needs(&rows, 0).iter().sum();
        if least > width {
            // Smaller type reads better than broken words.
            rows = self.cells(node, Style { size: style.size * (width / least).max(0.7), ..style });
        }
        let is_written = node.is_within("written");
        let mut columns = share(&needs(&rows, 0), &needs(&rows, 1), width);
        if is_written && node.is_within("pair") && !columns.is_empty() {
            // An army's names are written in, so its first column is wide however empty it is.
            let mut wanted = needs(&rows, 1);
            wanted[0] = wanted[0].max(width * 0.38);
            columns = share(&needs(&rows, 0), &wanted, width);
        }

        let strips = rows.iter().enumerate();
        let mut strips: Vec<_> =
            strips.map(|(index, it)| row(it, &columns, index == 0, is_written)).collect();
        let count = strips.len();
        for (index, strip) in strips.iter_mut().enumerate() {
            let after = count - index - 1;
            strip.keeps_with_next = after > 0 && (index < FEWEST_ROWS || after < FEWEST_ROWS);
        }
        if let [headings, _, later @ ..] = &mut strips[..] {
            let headings = Rc::new(headings.clone());
            later.iter_mut().for_each(|it| it.headings = Some(headings.clone()));
        }
        strips
    }

    fn cells(&self, table: Node, style: Style) -> Vec<Vec<Cell<'_>>> {
        let is_reference = table.is_within("reference");
        let has_figures = is_reference || table.is_within("set-up");
        let cell = |node: Node, is_heading: bool| {
            let is_figure = has_figures && node.tag() == "td";
            let style = match () {
                _ if is_heading => {
                    Style { face: Face::Bold, size: style.size * 0.8, ink: FAINT, ..style }
                }
                _ if is_figure && is_reference => Style { face: Face::Bold, ..style },
                _ => style,
            };
            let text = self.text_of(Some(node), style);
            let most = text.line().width();
            let least =
                if is_figure { most } else { text.longest_word().min(LONGEST_WORD * style.size) };
            Cell { text, style, widths: [least, most].map(|it| it + 2.0 * PADDING * style.size) }
        };
        let rows = table.descendants().filter(|it| it.tag() == "tr").enumerate();
        rows.map(|(index, row)| row.elements().map(|it| cell(it, index == 0)).collect()).collect()
    }
}

/// For each column, the greatest of one of its cells' two widths.
fn needs(rows: &[Vec<Cell>], which: usize) -> Vec<f64> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let need = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|it: &Cell| it.widths[which])
            .fold(0.0, f64::max)
    };
    (0..count).map(need).collect()
}

/// Each column gets its least, and what is left goes to those that can use it.
fn share(least: &[f64], most: &[f64], width: f64) -> Vec<f64> {
    let (all_least, all_most): (f64, f64) = (least.iter().sum(), most.iter().sum());
    let column = |(least, most): (&f64, &f64)| match () {
        _ if all_most <= width => most * width / all_most,
        _ if all_least >= width => least * width / all_least,
        _ => least + (most - least) * (width - all_least) / (all_most - all_least),
    };
    least.iter().zip(most).map(column).collect()
}

fn row(cells: &[Cell], columns: &[f64], is_headings: bool, is_written: bool) -> Strip {
    let is_ruled = is_written && !is_headings;
    let mut height = if is_ruled { PENCIL_HEIGHT } else { 0.0 };
    let (mut left, mut placed) = (0.0, Vec::new());
    for (index, (Cell { text, style, .. }, width)) in cells.iter().zip(columns).enumerate() {
        let padding = PADDING * style.size;
        let (indent, alignment) = if index == 0 { (0.0, 0.0) } else { (padding, 0.5) };
        let words = Strip::stack(&lines(text, *style, width - indent - padding, alignment));
        height = height.max(words.height.max(style.line_height()) + padding);
        placed.push((left, words.inset(indent, padding / 2.0), padding / 2.0));
        left += width;
    }
    let faint = grey(0xbb);
    let mut marks = vec![Mark::rule(
        height,
        columns.iter().sum(),
        0.15,
        if is_headings { FAINT } else { faint },
    )];
    for (left, words, padding) in placed {
        let spare = height - words.height - padding;
        marks.push(Mark::at(left, if is_headings { spare } else { spare / 2.0 }, words.marks));
        if is_ruled && left > 0.0 {
            marks.push(Mark::outline(kurbo::Line::new((left, 0.0), (left, height)), 0.15, faint));
        }
    }
    Strip::new(height, marks)
}
