//! Random battles of several sorts, each named as in `army-guy:even:12`: a game, a sort and a seed.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::ring;
use crate::builder::TableRequest;
use crate::chance::{BotRng, bot_rng};
use crate::games;
use crate::rules::{Book, Setup};
use crate::scenario::{
    AreaEntry, ConditionEntry, GoalEntry, Number, ScenarioFile, TableEntry, ThingEntry, Word, pick,
};

/// Some armies do not fit their table, and some goals cannot be had in a game.
const TRIES: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    /// The same army of the book's figures for both sides.
    Even,
    /// The same, with some ready-made toys.
    Toys,
    /// Each side has its own army.
    Uneven,
    /// The same armies, with an objective of the book's or goals of their own.
    Goals,
    /// So many sides, all alike.
    Sides(usize),
}

pub fn table(name: &str) -> Result<Setup, String> {
    let wrong = || format!("{name} is not a game, a sort and a seed, such as army-guy:even:12.");
    let [game, sort, seed] = name.split(':').collect::<Vec<_>>()[..] else { return Err(wrong()) };
    let (book, seed) = (games::book(game)?, seed.parse().map_err(|_| wrong())?);
    let sorts = [
        ("even", Sort::Even),
        ("toys", Sort::Toys),
        ("uneven", Sort::Uneven),
        ("goals", Sort::Goals),
    ];
    let sort = match sort.parse() {
        Ok(sides @ 2..=8) => Sort::Sides(sides),
        _ => pick(sort, "sort of table", sorts)?,
    };
    let rng = &mut bot_rng(seed, sorts.iter().take_while(|it| it.1 != sort).count());
    let mut tries = std::iter::repeat_with(|| attempt(book, sort, rng)).take(TRIES);
    tries.find_map(|it| it).ok_or_else(|| format!("No table could be made for {name}."))
}

fn attempt(book: &'static Book, sort: Sort, rng: &mut BotRng) -> Option<Setup> {
    let menu = (book.builder_menu)();
    let (scale, strength) = match sort {
        Sort::Sides(_) => (0.9, 0.3..0.6),
        _ => (rng.random_range(0.7..1.1), 0.5..1.25),
    };
    let [width, depth] = menu.table.map(|side| Number((side * scale).round()));
    let army = |rng: &mut BotRng| {
        let mut toys = BTreeMap::new();
        for toy in &menu.toys {
            let count = f64::from(toy.usual) * rng.random_range(strength.clone());
            // A specialist whom the usual box lacks turns up now and then.
            let extra = toy.usual == 0 && toy.unit > 0 && rng.random_ratio(1, 8);
            toys.insert(toy.kind.clone(), (count + rng.random::<f64>()) as u16 + u16::from(extra));
        }
        if sort == Sort::Toys || sort == Sort::Uneven && rng.random_ratio(1, 3) {
            let cards = book.troops(&Default::default(), &[]).unwrap_or_default();
            let ready_made = cards.get(menu.toys.len()..).unwrap_or_default();
            for card in ready_made.sample(rng, 2) {
                toys.insert(card.choice.kind.clone(), card.choice.unit.max(1));
            }
        }
        toys
    };
    let toys = (0..if sort == Sort::Uneven { 2 } else { 1 }).map(|_| army(rng)).collect();
    let table = Some(TableEntry { unit: menu.measure.word().into(), width, depth });
    let request = TableRequest { table, toys, troops: Vec::new(), seed: Some(rng.random()) };
    let mut file = request.build(book).ok()?;
    match sort {
        Sort::Sides(count) => ring::arrange(&mut file, &menu.side_names[..count]),
        Sort::Goals if rng.random_ratio(1, 3) => {
            file.objective.kind = menu.objectives[1..].choose(rng)?.id.into()
        }
        Sort::Goals => set_goals(&mut file, rng),
        _ => {}
    }
    games::read("table", &file.to_toml()).ok()
}

/// Both sides want the same: to hold a place, score in two, fetch a thing, break through or destroy a unit.
fn set_goals(file: &mut ScenarioFile, rng: &mut BotRng) {
    let (width, depth) = (file.table.width.0, file.table.depth.0);
    let at = |east: f64| vec![Number(width * east), Number(depth / 2.0)];
    let (plan, aside, turns) =
        (rng.random_range(0..5), rng.random_range(0.15..0.35), rng.random_range(2..4));
    let places: &[_] = match plan {
        0 => &[("Middle", 0.5)],
        1 => &[("West", 0.5 - aside), ("East", 0.5 + aside)],
        _ => &[],
    };
    for &(name, east) in places {
        let (name, radius) = (format!("{name} ground"), Some(Number((depth / 9.0).round())));
        file.area.push(AreaEntry { name, at: Some(at(east)), radius, ..AreaEntry::default() });
    }
    match plan {
        1 => file.turn_limit = Some(12.into()),
        2 => file.thing.push(ThingEntry { name: "Plans".into(), at: at(0.5), look: None }),
        _ => {}
    }
    for (side, enemy) in
        [(0, 1), (1, 0)].map(|(ours, theirs)| (&file.side[ours], &file.side[theirs]))
    {
        let nothing = ConditionEntry::default;
        let holds = |area: &AreaEntry| ConditionEntry {
            holds: Some(area.name.clone()),
            turns: (plan == 0).then(|| turns.into()),
            ..nothing()
        };
        let conditions = match plan {
            0 | 1 => file.area.iter().map(holds).collect(),
            2 => vec![ConditionEntry {
                delivered: Some("Plans".into()),
                to: side.edge.clone(),
                ..nothing()
            }],
            3 => vec![ConditionEntry {
                reached: enemy.edge.clone(),
                figures: Some(4.into()),
                ..nothing()
            }],
            _ => {
                let lost = Some(format!("{}'s {}", enemy.name, enemy.unit[0].name));
                vec![ConditionEntry { lost, ..nothing() }]
            }
        };
        let (points, each_turn) = ((plan == 1).then(|| 1.into()), (plan == 1).then_some(true));
        let goal =
            |when| GoalEntry { side: side.name.clone(), points, each_turn, secret: None, when };
        file.goal.extend(conditions.into_iter().map(goal));
    }
}
