//! Who beats whom, from what each troop says (TOY-3).

use std::cmp::Ordering;

use super::TroopEntry;
use crate::army::{Stats, Troops};
use crate::scenario::{Fault, pick};

/// `lines` has each named kind's place, followed by those of the kinds that it is made from.
///
/// What is said of a kind holds for all that are made from it. Where two sayings clash, the one
/// that names the more particular kind wins, so a plain copy never changes a result.
pub fn settle<S: Stats>(
    troops: &mut Troops<S>,
    entries: &[TroopEntry],
    lines: &[Vec<usize>],
) -> Result<(), Fault> {
    let first = lines.len() - entries.len();
    let mut said = vec![[None, None]; first];
    for (index, entry) in entries.iter().enumerate() {
        let read = |key: &str, words: &Option<Vec<String>>| {
            let place = |word: &String| {
                let kind = pick(word, "kind of figure", troops.by_word());
                kind.map(|kind| kind.place())
                    .map_err(|why| TroopEntry::key(index).and(key).fault(why))
            };
            words
                .as_ref()
                .map(|words| words.iter().map(place).collect::<Result<Vec<_>, _>>())
                .transpose()
        };
        let lists = [read("beats", &entry.beats)?, read("beaten_by", &entry.beaten_by)?];
        if let [Some(beats), Some(beaten_by)] = &lists
            && beats.iter().any(|kind| beaten_by.contains(kind))
        {
            let why = "it cannot both beat a kind and be beaten by it.";
            return Err(TroopEntry::key(index).and("beaten_by").fault(why));
        }
        said.push(lists);
    }
    // How particular the kind is by which one names the other, in its own list or the one that it inherits.
    let names = |one: usize, list: usize, other: usize| {
        let named = lines[one].iter().find_map(|&kind| said[kind][list].as_ref())?;
        named.iter().filter(|kind| lines[other].contains(kind)).map(|&kind| lines[kind].len()).max()
    };
    let claim = |winner, loser| names(winner, 0, loser).max(names(loser, 1, winner));
    for (one, other) in (first..lines.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
    {
        match claim(one, other).cmp(&claim(other, one)) {
            Ordering::Greater => troops.let_beat(one, other),
            Ordering::Less => troops.let_beat(other, one),
            Ordering::Equal => {}
        }
    }
    Ok(())
}
