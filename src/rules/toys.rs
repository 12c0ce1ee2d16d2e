//! Any rulebook's kinds of figure, described without its types.

use super::{Book, StatsOf, Words};
use crate::army::Troops;
use crate::scenario::{
    Battlefield, Fault, Key, Matchup, OptionReader, Rules, ToyRules, TroopCard, TroopEntry,
    TroopNote, listed, make_troops, pick,
};

/// The book's figures, the ready-made toys and then someone's own.
pub fn cards<R: Words>(
    book: &Book,
    rules: &Rules,
    own: &[TroopEntry],
) -> Result<Vec<TroopCard>, Fault> {
    Ok(described::<R>(book, rules, own)?.cards)
}

/// How one kind fares against each kind that can fight or be fought, itself too.
pub fn matchups<R: Words>(
    book: &Book,
    rules: &Rules,
    own: &[TroopEntry],
    kind: &str,
) -> Result<Vec<Matchup>, Fault> {
    let Described { options, troops, cards } = described::<R>(book, rules, own)?;
    let find = |word: &str| {
        pick(word, "kind of figure", troops.by_word()).map_err(|why| Key::default().fault(why))
    };
    let ours = find(kind)?;
    let matchup = |TroopCard { choice, .. }| {
        let theirs = find(&choice.kind)?;
        let [attack, defence] = [(ours, theirs), (theirs, ours)]
            .map(|(a, b)| StatsOf::<R>::duel(&options, &troops, a, b));
        Ok(Matchup {
            kind: choice.kind,
            label: choice.label,
            picture: choice.picture,
            attack,
            defence,
        })
    };
    cards.into_iter().filter(|card| card.choice.unit > 0).map(matchup).collect()
}

struct Described<R: Words> {
    options: R::Options,
    troops: Troops<StatsOf<R>>,
    cards: Vec<TroopCard>,
}

fn described<R: Words>(
    book: &Book,
    rules: &Rules,
    own: &[TroopEntry],
) -> Result<Described<R>, Fault> {
    let (options, _) = OptionReader::read_with(rules, R::options)?;
    let entries = TroopEntry::with_all_of(own, StatsOf::<R>::ready_made());
    let troops = make_troops(&entries, &options)?;
    TroopEntry::check_looks(own, &(book.looks)())?;
    let mut cards = TroopCard::all(&troops, &options, &R::builder_menu().toys, &entries);
    cards.sort_by_key(|card| card.origin);
    Ok(Described { options, troops, cards })
}

/// A note for each kind on the table that is not as the book has it.
pub fn notes<R: Words>(rules: &R, options: &R::Options, field: &Battlefield) -> Vec<TroopNote> {
    let (troops, muster) = (&rules.troops, &rules.muster);
    let note = |kind| {
        let figures = muster.men.iter().zip(&field.figures).filter(|(man, _)| man.kind == kind);
        // A battery is known by its gun.
        let (_, figure) = figures.max_by_key(|(_, figure)| (figure.radius, figure.counts))?;
        let units = muster
            .all_units()
            .filter(|&unit| muster.men_of(unit).any(|man| muster.man(man).kind == kind));
        let is_variant = !troops.named().any(|named| named == kind);
        let whose = is_variant.then(|| listed(units.map(|unit| rules.unit_name(unit))));
        Some(TroopNote::of(troops, options, kind, figure.kind.clone(), whose, rules.layout.ruler))
    };
    troops.all().filter(|&kind| !troops.is_in_book(kind)).filter_map(note).collect()
}
