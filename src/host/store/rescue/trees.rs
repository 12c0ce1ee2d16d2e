//! Rows, read from the b-trees in which SQLite keeps tables and indexes.

use std::collections::BTreeSet;

use rusqlite::types::Value;

use super::pages::{Pages, half_word, word};

pub type Row = Vec<Value>;

/// What could be reached from a root.
#[derive(Default)]
pub struct Tree {
    pub rows: Vec<Row>,
    /// Some page or row could not be read, so there may have been more.
    pub is_broken: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Table,
    Index,
}

/// One page of a tree.
struct Node<'a> {
    page: &'a [u8],
    kind: Kind,
    is_leaf: bool,
    /// Where its header starts. The first page has the file's header before it.
    start: usize,
}

impl Pages<'_> {
    pub fn tree(&self, root: u32, kind: Kind) -> Tree {
        let (mut tree, mut seen) = (Tree::default(), BTreeSet::new());
        let mut waiting = vec![Some(root)];
        while let Some(number) = waiting.pop() {
            let node = number.filter(|&it| seen.insert(it)).and_then(|it| self.node(it));
            let Some(node) = node.filter(|node| node.kind == kind) else {
                tree.is_broken = true;
                continue;
            };
            if !node.is_leaf {
                waiting.push(word(node.page, node.start + 8));
                waiting.extend(node.cells().map(|cell| word(cell?, 0)));
            }
            // A table's inner pages hold no rows, and an index's do.
            if node.is_leaf || kind == Kind::Index {
                for row in node.cells().map(|cell| self.row(&node, cell?)) {
                    tree.is_broken |= row.is_none();
                    tree.rows.extend(row);
                }
            }
        }
        tree
    }

    /// The rows on every table's leaves, whether or not a root still leads to them.
    pub fn all_rows(&self) -> impl Iterator<Item = Row> {
        let nodes = self.in_use().into_iter().filter_map(|number| self.node(number));
        nodes.filter(|node| node.is_leaf && node.kind == Kind::Table).flat_map(|leaf| {
            leaf.cells().filter_map(|cell| self.row(&leaf, cell?)).collect::<Vec<_>>()
        })
    }

    pub fn kind(&self, number: u32) -> Option<Kind> {
        self.node(number).map(|node| node.kind)
    }

    fn node(&self, number: u32) -> Option<Node<'_>> {
        let (page, start) = (self.get(number)?, if number == 1 { 100 } else { 0 });
        let (kind, is_leaf) = match page.get(start..start + 8)?[0] {
            2 => (Kind::Index, false),
            5 => (Kind::Table, false),
            10 => (Kind::Index, true),
            13 => (Kind::Table, true),
            _ => return None,
        };
        Some(Node { page, kind, is_leaf, start })
    }

    fn row(&self, node: &Node, cell: &[u8]) -> Option<Row> {
        let mut cell = cell.get(if node.is_leaf { 0 } else { 4 }..)?;
        let length = varint(&mut cell)?;
        let most_on_page = match node.kind {
            Kind::Table => varint(&mut cell).map(|_rowid| self.size - 35)?,
            Kind::Index => (self.size - 12) * 64 / 255 - 23,
        };
        if length <= most_on_page {
            return record(cell.get(..length)?);
        }
        let least = (self.size - 12) * 32 / 255 - 23;
        let surplus = least + (length - least) % (self.size - 4);
        let on_page = if surplus <= most_on_page { surplus } else { least };
        let (mut bytes, mut next) = (cell.get(..on_page)?.to_vec(), word(cell, on_page)?);
        let mut seen = BTreeSet::new();
        while bytes.len() < length {
            let page = self.get(next).filter(|_| seen.insert(next))?;
            bytes.extend_from_slice(
                page.get(4..)?.get(..(length - bytes.len()).min(self.size - 4))?,
            );
            next = word(page, 0)?;
        }
        record(&bytes).filter(|_| next == 0)
    }
}

impl Node<'_> {
    /// Each runs on to the end of the page.
    fn cells(&self) -> impl Iterator<Item = Option<&[u8]>> {
        let pointers = self.start + if self.is_leaf { 8 } else { 12 };
        let count = half_word(self.page, self.start + 3).unwrap_or_default();
        (0..count.min(self.page.len() / 2)).map(move |cell| {
            self.page.get(half_word(self.page, pointers + 2 * cell).filter(|&at| at > pointers)?..)
        })
    }
}

/// Tinwar stores no blob, and no text with a zero in it, so either is damage.
fn record(bytes: &[u8]) -> Option<Row> {
    let mut rest = bytes;
    let header = varint(&mut rest)?;
    let (mut types, mut body) =
        (bytes.get(bytes.len() - rest.len()..header)?, bytes.get(header..)?);
    let mut row = Row::new();
    while !types.is_empty() {
        row.push(match varint(&mut types)? {
            0 => Value::Null,
            width @ 1..=6 => {
                let digits = body.split_off(..[1, 2, 3, 4, 6, 8][width - 1])?;
                let sign = i64::from(digits[0].cast_signed() >> 7);
                Value::Integer(digits.iter().fold(sign, |sum, &digit| sum << 8 | i64::from(digit)))
            }
            7 => Value::Real(f64::from_be_bytes(body.split_off(..8)?.try_into().ok()?)),
            8 => Value::Integer(0),
            9 => Value::Integer(1),
            text if text >= 13 && text % 2 == 1 => {
                let text = str::from_utf8(body.split_off(..(text - 13) / 2)?).ok();
                Value::Text(text.filter(|text| !text.contains('\0'))?.into())
            }
            _ => return None,
        });
    }
    body.is_empty().then_some(row)
}

fn varint(bytes: &mut &[u8]) -> Option<usize> {
    let mut value = 0_u64;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return value.try_into().ok();
        }
    }
    (value << 8 | u64::from(*bytes.split_off_first()?)).try_into().ok()
}
