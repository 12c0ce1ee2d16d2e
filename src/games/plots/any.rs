//! Battles with sides, goals and reserves that nobody has thought of, for the suites that every game must pass.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::builder::TableRequest;
use crate::chance::{BotRng, bot_rng};
use crate::games::{self, shipped};
use crate::joining::Joiner;
use crate::rules::{Book, Setup};
use crate::scenario::{
    AreaEntry, ConditionEntry, EventEntry, GoalEntry, Number, ScenarioFile, ThingEntry,
};
use crate::table::SideId;

pub fn battles() -> Vec<Setup> {
    let count = std::env::var("PLOTS").map_or(2, |count| count.parse().unwrap());
    let from = std::env::var("FIRST_PLOT").map_or(0, |seed| seed.parse().unwrap());
    shipped().iter().flat_map(|book| (from..from + count).map(|seed| random(book, seed))).collect()
}

pub fn random(book: &'static Book, seed: u64) -> Setup {
    on_table(usual_toys, book, seed)
}

pub fn with_invented_toys(book: &'static Book, seed: u64) -> Setup {
    on_table(games::toys::any::request, book, seed)
}

fn on_table(
    request: fn(&'static Book, &mut BotRng) -> TableRequest,
    book: &'static Book,
    seed: u64,
) -> Setup {
    let rng = &mut bot_rng(seed, 18);
    // Some goals are met from the start, and some tables have no room for another side.
    let attempts = std::iter::repeat_with(|| attempt(request(book, rng), book, seed, rng));
    attempts.take(200).flatten().next().unwrap()
}

fn usual_toys(book: &'static Book, rng: &mut BotRng) -> TableRequest {
    let menu = (book.builder_menu)();
    let few =
        |toy: &crate::scenario::ToyChoice| (toy.kind.clone(), toy.usual.min(toy.unit * 2).min(6));
    let toys = vec![menu.toys.iter().take(4).map(few).collect()];
    TableRequest { toys, seed: Some(rng.random()), ..TableRequest::default() }
}

fn attempt(table: TableRequest, book: &'static Book, seed: u64, rng: &mut BotRng) -> Option<Setup> {
    let (menu, file) = ((book.builder_menu)(), table.build(book).ok()?);
    let mut setup = games::read("plot", &file.to_toml()).ok()?;
    for _ in 0..[1, 0, 2, 0, 4][seed as usize % 5] {
        let like = SideId::at(rng.random_range(0..setup.field.sides.len()));
        setup = Joiner { like, is_ally: rng.random_ratio(1, 3) }.join(&setup).ok()?;
    }
    let mut file = ScenarioFile::clone(&setup.file);
    (file.name, file.turn_limit) = (format!("{} plot {seed}", book.id), Some(10.into()));
    file.objective.kind =
        if rng.random() { "goals" } else { menu.objectives.choose(rng)?.id }.into();
    let (width, depth) = (file.table.width.0, file.table.depth.0);
    let mut point =
        || [width, depth].map(|side| Number((side * rng.random_range(0.2..0.8)).round())).to_vec();
    for name in ["Ford", "Hill 203"] {
        let radius = Some(Number((depth / 6.0).round()));
        file.area.push(AreaEntry {
            name: name.into(),
            at: Some(point()),
            radius,
            ..Default::default()
        });
    }
    file.thing = ["Plans", "Radio"]
        .map(|name| ThingEntry { name: name.into(), at: point(), look: None })
        .into();
    let mut author = Author {
        sides: file.side.iter().map(|it| it.name.clone()).collect(),
        units: Vec::new(),
        rng,
    };
    for side in &file.side {
        author.units.extend(side.unit.iter().map(|unit| format!("{}'s {}", side.name, unit.name)));
    }
    file.event.push(EventEntry {
        name: Some("Alarm".into()),
        say: None,
        when: author.condition(1),
    });
    for side in &mut file.side {
        file.goal.extend((0..2).map(|_| author.goal(&side.name)));
        for unit in &mut side.unit {
            match author.rng.random_range(0..8) {
                0 => (unit.at, unit.arrives) = (None, Some(author.condition(1))),
                1 => unit.returns = Some(2.into()),
                2 => unit.waits = Some(author.condition(1)),
                3 => unit.hidden = Some(true),
                4 => (unit.at, unit.hidden) = (None, Some(true)),
                _ => {}
            }
            if unit.arrives.is_some() && author.rng.random() {
                unit.enters = Some(author.area());
            }
        }
    }
    games::read("plot", &file.to_toml()).ok()
}

struct Author<'a> {
    sides: Vec<String>,
    units: Vec<String>,
    rng: &'a mut BotRng,
}

impl Author<'_> {
    fn goal(&mut self, side: &str) -> GoalEntry {
        let points = self.rng.random_ratio(3, 4).then(|| self.number(3));
        let (each_turn, secret) =
            (points.map(|_| self.rng.random()), Some(self.rng.random_ratio(1, 4)));
        GoalEntry { side: side.into(), points, each_turn, secret, when: self.condition(2) }
    }

    fn condition(&mut self, depth: usize) -> ConditionEntry {
        let mut it = ConditionEntry::default();
        let thing = ["Plans", "Radio"].choose(self.rng).map(|&name| name.to_owned());
        match self.rng.random_range(0..if depth == 0 { 12 } else { 15 }) {
            0 => it.turn = Some(self.number(8)),
            1 => it.roll = Some(Number(self.rng.random_range(4..=6).into())),
            2 => (it.holds, it.turns) = (Some(self.area()), Some(self.number(3))),
            3 => (it.reached, it.figures) = (Some(self.area()), Some(self.number(3))),
            4 => (it.left, it.by) = (Some(self.area()), Some(self.who())),
            5 => {
                (it.lost, it.figures) =
                    (Some(self.who()), self.rng.random::<bool>().then(|| 1.into()))
            }
            6 => it.alive = Some(self.who()),
            7 => it.carried = thing,
            8 => (it.delivered, it.to) = (thing, Some(self.area())),
            9 => it.destroyed = thing,
            10 => it.happened = Some("Alarm".into()),
            11 => it.points = Some(self.number(9)),
            12 => it.all = Some(vec![self.condition(depth - 1), self.condition(depth - 1)]),
            13 => it.any = Some(vec![self.condition(depth - 1), self.condition(depth - 1)]),
            _ => it.not = Some(self.condition(depth - 1).into()),
        }
        it
    }

    fn number(&mut self, most: usize) -> Number {
        self.rng.random_range(1..=most).into()
    }

    fn area(&mut self) -> String {
        (*["Ford", "Hill 203", "Ford", "north", "east"].choose(self.rng).unwrap()).into()
    }

    fn who(&mut self) -> String {
        let names = if self.rng.random() { &self.sides } else { &self.units };
        names.choose(self.rng).unwrap().clone()
    }
}
