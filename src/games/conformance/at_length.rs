//! A great many battles on random tables, with random toys, goals, options and players.
//!
//! `cargo test --lib random_battles_at_length -- --ignored --nocapture` plays them all.
//! `FIRST_TABLE=17 TABLES=1` plays one table of each game again.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;

use super::{MOST_STEPS, Watched, assert_no_dead_end, with_any_options};
use crate::bots::Bot;
use crate::chance::{BotRng, Seeded, bot_rng};
use crate::fitting;
use crate::games::{plots, shipped, toys};
use crate::rules::{Battle, Book, Decision, Record, Referee, Setup};
use crate::table::SideId;

const BATTLES_ON_A_TABLE: u64 = 25;
const TABLES_BETWEEN_REPORTS: usize = 40;
/// The general only chooses among the sergeant's decisions, and is far slower.
const PLAYERS: [Bot; 8] = {
    use Bot::*;
    [Random, Recruit, Sergeant, Sentry, Rusher, Bold, Careful, Sly]
};

#[derive(Default)]
struct Tally {
    battles: u64,
    decisions: usize,
    /// Each names its table. The panic has been printed.
    faults: Vec<String>,
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn random_battles_at_length() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let first = setting("FIRST_TABLE", 0);
    let tables: Vec<_> = (first..first + setting("TABLES", 400)).collect();
    let mut totals: Vec<_> = shipped().iter().map(|book| (book, Tally::default())).collect();
    for some in tables.chunks(TABLES_BETWEEN_REPORTS) {
        println!("\nUp to table {}:\n", some[some.len() - 1]);
        println!("| Game | Battles | Decisions | Faults |\n|---|---|---|---|");
        for (book, total) in &mut totals {
            for tally in some.par_iter().map(|&table| play_on(book, table)).collect::<Vec<_>>() {
                total.battles += tally.battles;
                total.decisions += tally.decisions;
                total.faults.extend(tally.faults);
            }
            let Tally { battles, decisions, faults } = total;
            println!("| {} | {battles} | {decisions} | {} |", book.id, faults.len());
        }
    }
    let faults: Vec<_> = totals.into_iter().flat_map(|(_, total)| total.faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn play_on(book: &'static Book, table: u64) -> Tally {
    let mut tally = Tally::default();
    let play = || {
        let setup = any_table(book, table);
        for battle in 0..BATTLES_ON_A_TABLE {
            let seed = table * BATTLES_ON_A_TABLE + battle;
            let fight = if battle == 0 { fight_watched } else { fight_unwatched };
            tally.decisions += fight(&setup, &mut Players::any(&setup, seed));
            tally.battles += 1;
        }
    };
    if catch_unwind(AssertUnwindSafe(play)).is_err() {
        let fault = format!("{}, table {table}, battle {}", book.id, tally.battles);
        eprintln!("That was {fault}.");
        tally.faults.push(fault);
    }
    tally
}

fn any_table(book: &'static Book, seed: u64) -> Setup {
    let rng = &mut bot_rng(seed, 21);
    let from_arena = |sort: &str| fitting::table(&format!("{}:{sort}:{seed}", book.id)).unwrap();
    let setup = match seed % 8 {
        0 => from_arena(["even", "toys", "uneven"].choose(rng).unwrap()),
        1 => from_arena(["goals", "goals", "3", "4"].choose(rng).unwrap()),
        2 | 3 => toys::any::random(book, seed),
        4 => plots::any::random(book, seed),
        _ => plots::any::with_invented_toys(book, seed),
    };
    if rng.random() { with_any_options(&setup, rng) } else { setup }
}

/// A player for each side, who now and then does anything at all.
struct Players {
    bots: Vec<Bot>,
    seed: u64,
    rng: BotRng,
    decisions: usize,
}

impl Players {
    fn any(setup: &Setup, seed: u64) -> Self {
        let mut rng = bot_rng(seed, usize::MAX);
        let bots = setup.field.side_ids().map(|_| *PLAYERS.choose(&mut rng).unwrap()).collect();
        Self { bots, seed, rng, decisions: 0 }
    }

    /// There is none once the battle is over.
    fn decide(&mut self, battle: &dyn Battle) -> Option<(SideId, Decision)> {
        let Some(side) = battle.waiting().iter().choose(&mut self.rng) else {
            assert!(battle.outcome().is_some(), "the battle waits for nobody, and is not over");
            return None;
        };
        self.decisions += 1;
        assert!(self.decisions < MOST_STEPS, "the battle does not end");
        let bot = if self.rng.random_ratio(1, 8) { Bot::Random } else { self.bots[side.index()] };
        Some((side, bot.decide(battle, side, self.seed, self.decisions)))
    }
}

/// As the lab plays it. It gives the number of decisions.
fn fight_unwatched(setup: &Setup, players: &mut Players) -> usize {
    let mut battle = setup.start_unwatched(players.seed);
    while let Some((side, decision)) = players.decide(&*battle) {
        let dice = &mut Seeded::new(players.seed, players.decisions);
        battle.play(side, &decision, dice, None).expect("the computer's action is legal");
    }
    players.decisions
}

/// As people play it, with every prompt and its story.
fn fight_watched(setup: &Setup, players: &mut Players) -> usize {
    let people = vec![Record::PERSON.into(); setup.field.sides.len()];
    let mut game = Watched(Referee::start(setup.clone(), players.seed, people));
    while let Some((side, decision)) = players.decide(game.0.battle()) {
        assert_no_dead_end(&game.0, side);
        game.0.play(side, &decision).expect("the computer's action is legal");
        setup.resume(game.0.record().latest.as_ref().unwrap()).expect("its state loads");
    }
    assert!(game.0.verdict().is_some());
    players.decisions
}
