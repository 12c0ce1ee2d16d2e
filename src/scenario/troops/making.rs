//! Turning a file's troops, and the rules of its sides and units, into kinds.

use std::collections::BTreeMap;

use super::stats::{Changes, Misfit};
use super::{ToyRules, TroopEntry, rivals};
use crate::army::{Kind, Names, Stats, Troops};
use crate::scenario::{Fault, Key, ScenarioFile, capitalised, folded, pick};

/// Not counting the ready-made toys.
const MOST_OWN: usize = 40;
const MOST_LETTERS: usize = 40;

/// A scenario's kinds, and who is of which.
pub struct Armies<S: Stats> {
    pub troops: Troops<S>,
    /// By unit: how many it has of each kind.
    pub(in crate::scenario) units: Vec<BTreeMap<Kind<S>, usize>>,
}

impl<S: ToyRules> Armies<S> {
    /// The file's counts have been checked with its layout.
    pub fn check(file: &ScenarioFile, options: &S::Options) -> Result<Self, Fault> {
        let mut armies = Self { troops: make_troops(&file.troop, options)?, units: Vec::new() };
        for (index, side) in file.side.iter().enumerate() {
            let (key, first) = (Key::top("side").and(index), armies.units.len());
            for (index, unit) in side.unit.iter().enumerate() {
                let mut counts = BTreeMap::new();
                for (typed, count) in &unit.figures {
                    let key = key.and("unit").and(index).and("figures").and(typed);
                    let kind = armies.read(typed).map_err(|why| key.fault(why))?;
                    if counts.insert(kind, count.0 as usize).is_some() {
                        return Err(
                            key.fault(format!("{} is listed twice.", armies.troops[kind].word))
                        );
                    }
                }
                counts.retain(|_, count| *count > 0);
                armies.units.push(counts);
            }
            let changes = Changes { given: &side.rules, key: key.and("rules") };
            armies.change(first..armies.units.len(), &changes, &side.name, options)?;
            for (index, unit) in side.unit.iter().enumerate() {
                let changes =
                    Changes { given: &unit.rules, key: key.and("unit").and(index).and("rules") };
                armies.change(first + index..first + index + 1, &changes, &unit.name, options)?;
            }
        }
        Ok(armies)
    }

    /// The error also knows the ready-made toys, though the battle holds only those that it uses.
    fn read(&self, typed: &str) -> Result<Kind<S>, String> {
        let known = self.troops.by_word().map(|(word, kind)| (word, Some(kind)));
        let is_absent = |toy: &&TroopEntry| self.troops.by_word().all(|(word, _)| word != toy.kind);
        let others = S::ready_made().iter().filter(is_absent).map(|toy| (&*toy.kind, None));
        let kind = pick(typed, "kind of figure", known.chain(others))?;
        kind.ok_or_else(|| format!("this battle has no [[troop]] for \"{typed}\"."))
    }

    /// TOY-12: each change goes to every figure that it fits, and there must be one.
    fn change(
        &mut self,
        units: std::ops::Range<usize>,
        changes: &Changes,
        whom: &str,
        options: &S::Options,
    ) -> Result<(), Fault> {
        if changes.given.is_empty() {
            return Ok(());
        }
        changes.check_keys(&[])?;
        let mut fits_none: Option<Vec<Misfit>> = None;
        for counts in &mut self.units[units] {
            for (kind, count) in std::mem::take(counts) {
                let (kind, misfits) = changes.applied(kind, options)?;
                let kind = self.troops.variant(kind).ok_or_else(|| {
                    let most = Troops::<S>::MOST;
                    changes.key.fault(format!("a battle may have at most {most} kinds of figure, counting each that has rules of its own."))
                })?;
                counts.insert(kind, count);
                let so_far = fits_none.get_or_insert_with(|| misfits.clone());
                so_far.retain(|(key, _)| misfits.iter().any(|(other, _)| other == key));
            }
        }
        let misfit = fits_none.into_iter().flatten().next();
        misfit.map_or(Ok(()), |misfit| Err(changes.misfit(misfit, whom.trim())))
    }
}

/// The book's kinds, and then one for each entry.
pub fn make_troops<S: ToyRules>(
    entries: &[TroopEntry],
    options: &S::Options,
) -> Result<Troops<S>, Fault> {
    check_count::<S>(entries)?;
    let mut troops = Troops::<S>::of_the_book();
    let mut words: Vec<_> = troops.by_word().map(|(word, _)| word.to_owned()).collect();
    let first = words.len();
    for (index, entry) in entries.iter().enumerate() {
        let word = new_word(&entry.kind, &words, first);
        words.push(word.map_err(|why| TroopEntry::key(index).and("kind").fault(why))?);
    }
    let lines = lines_of_descent(entries, &words)?;
    // A kind is made after the one that it is like.
    let mut order: Vec<_> = (first..words.len()).collect();
    order.sort_by_key(|&place| lines[place].len());
    let mut made: BTreeMap<_, _> =
        troops.all().map(|kind| (kind.place(), (kind, troops[kind].clone()))).collect();
    for place in order {
        let (entry, key) = (&entries[place - first], TroopEntry::key(place - first));
        let (original, original_names) = &made[&lines[place][1]];
        let names = names(entry, &words[place], original_names, &key)?;
        let changes = Changes { given: &entry.stats, key };
        changes.check_keys(&TroopEntry::KEYS)?;
        let (kind, misfits) = changes.applied(*original, options)?;
        if let Some(&misfit) = misfits.first() {
            return Err(changes.misfit(misfit, &format!("\"{}\"", words[place])));
        }
        made.insert(place, (kind, names));
    }
    made.split_off(&first).into_values().for_each(|(kind, names)| troops.add(kind, names));
    rivals::settle(&mut troops, entries, &lines)?;
    Ok(troops)
}

fn check_count<S: ToyRules>(entries: &[TroopEntry]) -> Result<(), Fault> {
    let is_own = |entry: &TroopEntry| !S::ready_made().iter().any(|toy| entry.is_called(&toy.kind));
    let mut own =
        entries.iter().enumerate().filter(|(_, entry)| is_own(entry)).map(|(index, _)| index);
    let room = Troops::<S>::MOST_NAMED - S::book().len();
    match own.nth(MOST_OWN).or((entries.len() > room).then_some(room)) {
        Some(index) => Err(TroopEntry::key(index)
            .fault(format!("there may be at most {MOST_OWN} troops of your own."))),
        None => Ok(()),
    }
}

/// The first `in_book` of the words that are taken are the book's.
fn new_word(typed: &str, taken: &[String], in_book: usize) -> Result<String, String> {
    let word = folded(typed);
    // The lab and the odds write kinds between these marks.
    if !is_name(&word) || word.contains(['/', ',', '=']) {
        return Err(format!("a kind is 1 to {MOST_LETTERS} letters, with none of / , ="));
    }
    match taken.iter().position(|other| *other == word) {
        None => Ok(word),
        Some(place) if place < in_book => Err(format!(
            "the book already has \"{word}\". Give yours another kind, with like = \"{word}\"."
        )),
        Some(_) => Err(format!("\"{word}\" is defined twice.")),
    }
}

fn is_name(name: &str) -> bool {
    (1..=MOST_LETTERS).contains(&name.trim().chars().count()) && !name.contains(char::is_control)
}

/// For each word: its place, and then the places of the kinds that it is made from, back to the book's.
fn lines_of_descent(entries: &[TroopEntry], words: &[String]) -> Result<Vec<Vec<usize>>, Fault> {
    let first = words.len() - entries.len();
    let at_like = |place: usize| TroopEntry::key(place - first).and("like");
    let original = |place: usize| {
        let places = words.iter().map(String::as_str).zip(0..);
        pick(&entries[place - first].like, "kind of figure", places)
            .map_err(|why| at_like(place).fault(why))
    };
    let line = |mut place: usize| {
        let mut line = vec![place];
        while place >= first {
            let next = original(place)?;
            if let Some(start) = line.iter().position(|&earlier| earlier == next) {
                let circle: Vec<_> =
                    line[start..].iter().chain([&next]).map(|&it| &*words[it]).collect();
                return Err(at_like(place).fault(format!(
                    "this goes round in a circle: {}. One of them must be like a figure of the book.",
                    circle.join(" is like ")
                )));
            }
            place = next;
            line.push(place);
        }
        Ok(line)
    };
    (0..words.len()).map(line).collect()
}

fn names(entry: &TroopEntry, word: &str, original: &Names, key: &Key) -> Result<Names, Fault> {
    let fault = |field| {
        key.and(field).fault(format!("a toy's name is 1 to {MOST_LETTERS} letters, on one line."))
    };
    if !entry.name.iter().all(|name| is_name(name)) {
        return Err(fault("name"));
    }
    if !entry.nouns.iter().flatten().all(|noun| is_name(noun)) {
        return Err(fault("nouns"));
    }
    let noun = entry.name.clone().unwrap_or_else(|| entry.kind.replace(['-', '_'], " "));
    Ok(Names {
        word: word.into(),
        label: capitalised(noun.trim()),
        nouns: entry.nouns.clone().unwrap_or_else(|| Names::nouns(noun.trim().into())),
        look: entry.look.as_deref().map(folded).or(original.look.clone()),
        is_alone: entry.alone.unwrap_or(original.is_alone),
    })
}
