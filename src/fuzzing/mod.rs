//! What `scripts/fuzz` does with each file that it makes up.
//!
//! A file must be refused with a reason, or else be fit for all that is done with one later. So each
//! function here reads some bytes and uses what it gets. It says whether they were accepted, and a
//! panic is a fault.

mod playing;
mod saves;
#[cfg(test)]
mod tests;

pub use saves::{resealed, save};

use crate::builder::trial_battle;
use crate::format::ToyBox;
use crate::games;
use crate::paper::{self, PrintOrder};
use crate::scenario::Rules;

pub fn scenario(bytes: &[u8]) -> bool {
    let read = games::read("scenario", &String::from_utf8_lossy(bytes));
    let Some(setup) = accepted(read) else { return false };
    accepted(paper::pack(&setup, &PrintOrder { paper: Default::default(), parts: Vec::new() }));
    playing::from_the_start(setup, seed_of(bytes));
    true
}

pub fn toy_box(bytes: &[u8]) -> bool {
    let read = ToyBox::read("toy box", &String::from_utf8_lossy(bytes));
    let Some(toy_box) = accepted(read) else { return false };
    let stored = ToyBox::read("toy box", &toy_box.to_toml()).expect("a stored toy box opens");
    let (book, cards) = (stored.book().unwrap(), stored.cards().unwrap());
    stored.shares();

    let seed = seed_of(bytes);
    let own = cards.iter().rev().take(stored.troop.len().max(1)).collect::<Vec<_>>();
    let toy = &own[seed as usize % own.len()].choice;
    book.matchups(&Rules::new(), &stored.troop, &toy.kind).expect("a toy can be compared");
    if let Some(file) = accepted(trial_battle(book, toy, stored.troop.clone(), false, seed)) {
        let setup = games::read("trial", &file.to_toml()).expect("a trial battle opens");
        playing::from_the_start(setup, seed);
    }

    // Every kind in the second box clashes with one in the first.
    let mut other = stored.clone();
    other.troop.iter_mut().for_each(|toy| toy.name = Some(format!("Other {}", toy.kind)));
    if let Ok(mut both) = stored.joined(other) {
        both.take_out(&toy.kind);
        both.checked().ok();
    }
    true
}

/// A refusal must be put into words, which may quote the file.
fn accepted<T>(read: Result<T, impl ToString>) -> Option<T> {
    read.inspect_err(|why| assert!(!why.to_string().is_empty())).ok()
}

/// The same file always gets the same dice, so a fault can be repeated.
fn seed_of(bytes: &[u8]) -> u64 {
    crc32fast::hash(bytes).into()
}
