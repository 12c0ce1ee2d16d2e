//! The options that come from the rows of `troops.toml`: RM-4's numbers, and the cells of RM-9 and RM-11.

use super::combat::{Effect, Match};
use super::troops::{ByKind, Kind};
use crate::scenario::{OptionReader, capitalised, lasting};
use crate::table::{Length, Measure};

/// Its move, its points, and the least roll that brings it back.
pub fn figure(reader: &mut OptionReader, kind: Kind) -> (Length, u8, u8) {
    let word = word(kind);
    let title = |key, label| {
        (lasting(format!("{word}_{key}")), "RM-4", lasting(format!("{label}: {word}")))
    };
    (
        reader.distance(title("move", "Move"), kind.inches, Measure::In),
        reader.count(title("points", "Points"), kind.points, 1..=100),
        reader.count(title("return", "Roll to return"), kind.returns, 2..=13),
    )
}

/// Each cell stands for its mirror image too. Like meets like with a check.
pub fn melee(reader: &mut OptionReader) -> ByKind<ByKind<Match>> {
    let mut table = ByKind::new(|_| ByKind::new(|_| Match::Check));
    for (one, other) in Kind::all().flat_map(|one| Kind::all().map(move |other| (one, other))) {
        let [a, b] = [one, other].map(word);
        if let Some(&usual) = one.melee.get(b) {
            let title = (
                lasting(format!("melee_{a}_{b}")),
                "RM-9",
                lasting(format!("Melee: {a} against {b}")),
            );
            let cell = reader.choice_or(title, usual);
            (table[one][other], table[other][one]) = (cell, cell.reversed());
        }
    }
    table
}

pub fn shots(reader: &mut OptionReader) -> ByKind<ByKind<[Effect; 2]>> {
    let mut row = |key: String, label: String, usual: [Effect; 2]| {
        [("front", "the front", usual[0]), ("flank", "flank or rear", usual[1])].map(
            |(end, from, usual)| {
                let label = capitalised(&format!("{label} from {from}"));
                reader.choice_or((lasting(format!("{key}_{end}")), "RM-11", lasting(label)), usual)
            },
        )
    };
    let by_anyone = ByKind::new(|target| {
        row(format!("shot_{}", word(target)), format!("{} shot", one(target)), target.when_shot)
    });
    ByKind::new(|shooter| {
        ByKind::new(|target| match shooter.slays.as_ref().filter(|_| shooter.slays(target)) {
            Some(prey) => row(
                format!("{}_shot_{}", word(shooter), word(target)),
                format!("{} shot by {}", one(target), one(shooter)),
                prey.by_bow,
            ),
            None => by_anyone[target],
        })
    })
}

fn word(kind: Kind) -> &'static str {
    &kind.book().kind
}

/// "an archer", "a hero", but "infantry".
fn one(kind: Kind) -> String {
    let word = word(kind);
    match word {
        _ if kind.book().nouns.as_ref().is_some_and(|[_, many]| word == many) => word.into(),
        _ if word.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {word}"),
        _ => format!("a {word}"),
    }
}
