//! A database as numbered pages, with its write-ahead log laid over it.
//!
//! The layouts are those of <https://sqlite.org/fileformat2.html>. Any byte may be wrong.

use std::collections::{BTreeMap, BTreeSet};

const MAGIC: &[u8] = b"SQLite format 3\0";
/// That of every database which Tinwar makes.
const USUAL_SIZE: usize = 4_096;
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;

pub struct Pages<'a> {
    pub size: usize,
    /// They count from 1.
    pages: BTreeMap<u32, &'a [u8]>,
}

impl<'a> Pages<'a> {
    pub fn new(file: &'a [u8], log: &'a [u8]) -> Self {
        let size = stated_size(file).unwrap_or(USUAL_SIZE);
        let mut pages: BTreeMap<_, _> = (1..).zip(file.chunks(size)).collect();
        pages.extend(committed(log, size).unwrap_or_default());
        Self { size, pages }
    }

    /// The last of a file that is cut short may be short too.
    pub fn get(&self, number: u32) -> Option<&'a [u8]> {
        self.pages.get(&number).copied()
    }

    /// All but those known to be free, which may still hold rows that were changed or deleted.
    pub fn in_use(&self) -> Vec<u32> {
        let mut free = BTreeSet::new();
        let header = self.get(1).filter(|page| page.starts_with(MAGIC));
        let mut next = header.and_then(|page| word(page, 32));
        while let Some((number, trunk)) = next.and_then(|it| Some((it, self.get(it)?))) {
            let leaves = word(trunk, 4).unwrap_or(u32::MAX) as usize;
            if leaves > self.size / 4 || !free.insert(number) {
                break;
            }
            free.extend((0..leaves).filter_map(|leaf| word(trunk, 8 + 4 * leaf)));
            next = word(trunk, 0);
        }
        self.pages.keys().copied().filter(|number| !free.contains(number)).collect()
    }
}

/// It is believed only if the second page then begins as a table's does.
fn stated_size(file: &[u8]) -> Option<usize> {
    let size = match half_word(file, 16)? {
        1 => 65_536,
        size => size,
    };
    let is_likely = size >= 512 && size.is_power_of_two() && matches!(file.get(size)?, 5 | 13);
    (file.starts_with(MAGIC) && is_likely).then_some(size)
}

/// The log's pages in order, up to the last commit whose checksums hold.
fn committed(log: &[u8], size: usize) -> Option<Vec<(u32, &[u8])>> {
    let (header, frames) = log.split_at_checked(LOG_HEADER)?;
    let read = if header[3] & 1 == 1 { u32::from_be_bytes } else { u32::from_le_bytes };
    let add = |sum: [u32; 2], bytes: &[u8]| {
        bytes.as_chunks::<4>().0.chunks_exact(2).fold(sum, |[first, second], pair| {
            let first = first.wrapping_add(read(pair[0])).wrapping_add(second);
            [first, second.wrapping_add(read(pair[1])).wrapping_add(first)]
        })
    };
    let (mut sum, mut pages, mut kept) = (add([0; 2], &header[..24]), Vec::new(), 0);
    for frame in frames.chunks_exact(FRAME_HEADER + size) {
        let (heading, page) = frame.split_at(FRAME_HEADER);
        sum = add(add(sum, &heading[..8]), page);
        if heading[8..16] != header[16..24] || sum != [word(heading, 16)?, word(heading, 20)?] {
            break;
        }
        pages.push((word(heading, 0)?, page));
        if word(heading, 4)? > 0 {
            kept = pages.len();
        }
    }
    pages.truncate(kept);
    Some(pages)
}

pub fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

pub fn half_word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}
