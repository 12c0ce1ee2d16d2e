//! The rulebooks, and the scenarios that come with them. No rulebook imports another.

mod army_guy;
pub mod diagrams;
pub mod ringmail;
mod small_wars;
mod toy_soldiers;

#[cfg(test)]
mod conformance;
#[cfg(test)]
mod cutting_up;
#[cfg(test)]
mod drawn_tables;
#[cfg(test)]
mod lessons;
#[cfg(test)]
mod pages;
#[cfg(test)]
mod plots;
#[cfg(test)]
mod plural_names;
#[cfg(test)]
mod scripting;
#[cfg(test)]
mod snowballs;
#[cfg(test)]
mod surprises;
#[cfg(test)]
mod toys;
#[cfg(test)]
mod umpiring;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::rules::{Book, Setup};
use crate::scenario::{Fault, Key, RuleValue, ScenarioError, ScenarioFile, as_meant, listed, pick};

macro_rules! scenarios {
    ($($id:literal),* $(,)?) => { &[$(($id, include_str!(concat!("../../scenarios/", $id, ".toml")))),*] };
}

/// The one list of rulebooks, each with its scenarios. A game's starter comes first, and its
/// lesson, which is listed apart from the others, last.
pub static BOOKS: &[Book] = &[
    Book::of::<toy_soldiers::ToySoldiers>(
        looks,
        scenarios![
            "first-skirmish",
            "river-flags",
            "crossroads-cone",
            "all-arms",
            "two-bridges",
            "the-rearguard",
            "rescue-the-pilot",
            "learn-toy-soldiers",
        ],
    ),
    Book::of::<army_guy::ArmyGuy>(
        looks,
        scenarios![
            "fireteams",
            "build-a-table",
            "flag-raid",
            "chance-encounter",
            "four-corners",
            "eight-ways",
            "radio-raid",
            "last-stand",
            "biscuit-scramble",
            "learn-army-guy",
        ],
    ),
    Book::of::<small_wars::SmallWars>(
        looks,
        scenarios![
            "two-battalions",
            "all-three-arms",
            "the-bridge",
            "wagon-train",
            "relief-of-the-farm",
            "ambush-at-the-pass",
            "the-breakout",
            "learn-small-wars",
        ],
    ),
    Book::of::<ringmail::Ringmail>(
        looks,
        scenarios![
            "first-joust",
            "fifty-points",
            "the-kings-treasure",
            "castle-siege",
            "light-and-darkness",
            "the-dragons-egg",
            "hunt-the-chief",
            "king-of-the-hill",
            "learn-ringmail",
        ],
    ),
    #[cfg(test)]
    Book::of::<snowballs::Snowballs>(looks, snowballs::SCENARIOS),
];

/// Without the game that only the tests have, which needs no sample, lesson or old saves.
#[cfg(test)]
pub fn shipped() -> &'static [Book] {
    &BOOKS[..BOOKS.len() - 1]
}

/// The picture of each book's figure and each ready-made toy.
pub fn looks() -> Vec<&'static str> {
    static LOOKS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let of_book = |book: &Book| {
            let toys = (book.ready_made)().iter().filter_map(|toy| toy.look.clone());
            toys.chain((book.builder_menu)().toys.into_iter().map(|toy| toy.picture))
        };
        let mut seen = BTreeSet::new();
        BOOKS.iter().flat_map(of_book).filter(|look| seen.insert(look.clone())).collect()
    });
    LOOKS.iter().map(String::as_str).collect()
}

pub fn book(id: &str) -> Result<&'static Book, String> {
    pick(id, "game", BOOKS.iter().map(|book| (book.id, book)))
}

/// Reads a scenario. `name` is what to call it in an error.
pub fn read(name: &str, text: &str) -> Result<Setup, ScenarioError> {
    set_up(name, text, |book, file| (book.set_up)(book, file))
}

/// Reads a stored scenario with the names that it has, and without finding room for its boxed units.
/// Options that today's rules refuse are left out, so that its game can still be watched.
pub fn read_stored(name: &str, text: &str) -> Result<Setup, ScenarioError> {
    set_up(name, text, |book, mut file| {
        let mut refused = Vec::new();
        if (book.rules)(&file.rules).is_err() {
            let is_refused = |key: &String, value: &mut RuleValue| {
                (book.rules)(&[(key.clone(), value.clone())].into()).is_err()
            };
            refused.extend(
                file.rules
                    .extract_if(.., is_refused)
                    .map(|(key, value)| format!("{key} = {value}")),
            );
        }
        let mut setup = (book.set_up)(book, ScenarioFile { has_begun: true, ..file })?;
        setup.outdated = (!refused.is_empty()).then(|| listed(refused));
        Ok(setup)
    })
}

fn set_up(
    name: &str,
    text: &str,
    prepare: impl FnOnce(&'static Book, ScenarioFile) -> Result<Setup, Fault>,
) -> Result<Setup, ScenarioError> {
    let text = &as_meant(text);
    let file = ScenarioFile::parse(name, text)?;
    let book = book(&file.rulebook).map_err(|why| Key::top("rulebook").fault(why));
    book.and_then(|book| prepare(book, file)).map_err(|fault| fault.in_file(name, text))
}

fn every_scenario() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    BOOKS.iter().flat_map(|book| book.scenarios.iter().copied())
}

fn is_lesson(id: &&str) -> bool {
    id.starts_with("learn-")
}

pub fn lesson_ids() -> impl Iterator<Item = &'static str> {
    every_scenario().map(|(id, _)| id).filter(is_lesson)
}

pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
    BOOKS.iter().flat_map(|book| built_in_ids_of(book.id))
}

pub fn built_in_ids_of(rulebook: &str) -> impl Iterator<Item = &'static str> {
    let books = BOOKS.iter().filter(move |book| book.id == rulebook);
    books.flat_map(|book| book.scenarios.iter().map(|&(id, _)| id)).filter(|id| !is_lesson(id))
}

pub fn built_in(id: &str) -> Result<Setup, ScenarioError> {
    read(id, built_in_text(id)?)
}

pub fn built_in_text(id: &str) -> Result<&'static str, ScenarioError> {
    pick(id, "scenario", every_scenario()).map_err(ScenarioError::new)
}
