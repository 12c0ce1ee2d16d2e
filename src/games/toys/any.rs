//! Battles between toys that nobody has thought of, for the suites that every game must pass.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::builder::TableRequest;
use crate::chance::{BotRng, bot_rng};
use crate::games::{self, shipped};
use crate::rules::{Book, Setup};
use crate::scenario::{Number, RuleKind, RuleValue, Rules, StatLine, TroopCard, TroopEntry};

/// For each game: a battle of every ready-made toy, and one of random toys. `TOY_TABLES=200` makes that many of the second.
pub fn battles() -> Vec<Setup> {
    let tables = std::env::var("TOY_TABLES").map_or(1, |count| count.parse().unwrap());
    let of_game = |book| (0..tables).map(move |seed| random(book, seed)).chain([ready_made(book)]);
    shipped().iter().flat_map(of_game).collect()
}

pub fn ready_made(book: &'static Book) -> Setup {
    let cards = book.troops(&Rules::new(), &[]).unwrap();
    let count = |card: &TroopCard| card.choice.unit.min(4);
    let mut toys: BTreeMap<_, _> = cards
        .iter()
        .filter(|it| it.like.is_some())
        .map(|it| {
            (it.choice.kind.clone(), count(it).min(if book.id == "small-wars" { 4 } else { 1 }))
        })
        .collect();
    toys.insert(cards[0].choice.kind.clone(), 4);
    let file = TableRequest { toys: vec![toys], seed: Some(1), ..TableRequest::default() }
        .build(book)
        .unwrap();
    games::read("toys", &file.to_toml()).unwrap()
}

pub fn random(book: &'static Book, seed: u64) -> Setup {
    let rng = &mut bot_rng(seed, 17);
    // Some armies do not fit the table, or have nobody who can fight.
    std::iter::repeat_with(|| attempt(book, rng)).take(50).flatten().next().unwrap()
}

/// A random table, with a few each of four new toys on each side.
pub fn request(book: &'static Book, rng: &mut BotRng) -> TableRequest {
    let mut troops = Vec::new();
    (0..4).for_each(|number| invent(book, &mut troops, format!("toy-{number}"), rng));
    let commonest = (book.builder_menu)().toys.swap_remove(0).kind;
    let mut army = || {
        troops
            .iter()
            .map(|toy| (toy.kind.clone(), rng.random_range(0..=3)))
            .chain([(commonest.clone(), 3)])
            .collect()
    };
    let toys = vec![army(), army()];
    TableRequest { table: None, toys, troops, seed: Some(rng.random()) }
}

fn attempt(book: &'static Book, rng: &mut BotRng) -> Option<Setup> {
    let mut file = request(book, rng).build(book).ok()?;
    file.side[0].rules.insert("extra_move".into(), RuleValue::Number(Number(2.0)));
    file.side[1].unit[0].rules.insert("lives".into(), RuleValue::Number(Number(2.0)));
    file.turn_limit = Some(Number(12.0));
    games::read("toys", &file.to_toml()).ok()
}

fn invent(book: &Book, troops: &mut Vec<TroopEntry>, kind: String, rng: &mut BotRng) {
    let cards = book.troops(&Rules::new(), troops).unwrap();
    let mut word = || cards.choose(rng).unwrap().choice.kind.clone();
    let (like, beats) = (word(), Some(vec![word()]));
    troops.push(TroopEntry { kind, like, beats, ..TroopEntry::default() });
    let card = |troops: &[TroopEntry]| book.troops(&Rules::new(), troops).ok()?.pop();
    let weapon =
        card(troops).unwrap().weapons.choose(rng).map(|it| RuleValue::Word(it.id.to_string()));
    troops
        .last_mut()
        .unwrap()
        .stats
        .extend(weapon.filter(|_| rng.random()).map(|it| ("weapon".into(), it)));
    for line in card(troops).unwrap().stats {
        let before = troops.clone();
        if rng.random_ratio(1, 3) {
            troops.last_mut().unwrap().stats.insert(line.key.into(), any_value(&line, rng));
        }
        // One stat may rule another out.
        if card(troops).is_none() {
            *troops = before;
        }
    }
}

/// Low values are the likelier, but both limits come up.
fn any_value(line: &StatLine, rng: &mut BotRng) -> RuleValue {
    let RuleKind::Number { least, most, whole, .. } = line.kind else {
        return RuleValue::Switch(rng.random_ratio(3, 4));
    };
    let value = least + (most - least) * rng.random_range(-0.05..1.05_f64).clamp(0.0, 1.0).powi(3);
    RuleValue::Number(Number(
        if whole { value.round() } else { (value * 4.0).ceil() / 4.0 }.min(most),
    ))
}
