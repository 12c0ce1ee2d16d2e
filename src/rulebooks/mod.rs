//! The rulebooks, and the scenarios that come with them. No rulebook imports another.

mod army_guy;
pub mod ringmail;
mod small_wars;
mod toy_soldiers;

#[cfg(test)]
mod conformance;
#[cfg(test)]
mod surprises;
#[cfg(test)]
mod umpiring;

use crate::game::{Book, Setup};
use crate::scenario::{Key, ScenarioError, ScenarioFile, as_meant, pick};

/// The one list of rulebooks.
pub static BOOKS: &[Book] = &[
    Book::of::<toy_soldiers::ToySoldiers>(),
    Book::of::<army_guy::ArmyGuy>(),
    Book::of::<small_wars::SmallWars>(),
    Book::of::<ringmail::Ringmail>(),
];

macro_rules! built_in {
    ($($id:literal),* $(,)?) => { &[$(($id, include_str!(concat!("../../scenarios/", $id, ".toml")))),*] };
}

/// Each id with its file. A game's starter comes first.
const BUILT_IN: &[(&str, &str)] = built_in![
    "first-skirmish",
    "river-flags",
    "crossroads-cone",
    "all-arms",
    "fireteams",
    "build-a-table",
    "flag-raid",
    "chance-encounter",
    "four-corners",
    "eight-ways",
    "two-battalions",
    "all-three-arms",
    "the-bridge",
    "wagon-train",
    "first-joust",
    "fifty-points",
    "the-kings-treasure",
    "castle-siege",
    "light-and-darkness"
];

pub fn book(id: &str) -> Result<&'static Book, String> {
    pick(id, "game", BOOKS.iter().map(|book| (book.id, book)))
}

/// Reads a scenario. `name` is what to call it in an error.
pub fn read(name: &str, text: &str) -> Result<Setup, ScenarioError> {
    let text = &as_meant(text);
    let file = ScenarioFile::parse(name, text)?;
    let book = book(&file.rulebook).map_err(|why| Key::top("rulebook").fault(why));
    book.and_then(|book| (book.set_up)(book, file)).map_err(|fault| fault.in_file(name, text))
}

pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|&(id, _)| id)
}

/// Those of one rulebook. No scenario is prepared to find out.
pub fn built_in_ids_of(rulebook: &str) -> impl Iterator<Item = &'static str> {
    let is_of = move |text| ScenarioFile::parse("", text).is_ok_and(|it| it.rulebook == rulebook);
    BUILT_IN.iter().filter(move |&&(_, text)| is_of(text)).map(|&(id, _)| id)
}

pub fn built_in(id: &str) -> Result<Setup, ScenarioError> {
    read(id, built_in_text(id)?)
}

pub fn built_in_text(id: &str) -> Result<&'static str, ScenarioError> {
    pick(id, "scenario", BUILT_IN.iter().copied()).map_err(ScenarioError::new)
}
