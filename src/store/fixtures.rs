//! The saves in `tests/data/format-N`, which every later Tinwar must open and play on.
//!
//! `cargo test --lib write_fixtures -- --ignored` writes those of the present format.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::save::{self, Save};
use super::{Database, Opened, RuleSet, StoreError, seats_for};
use crate::bots::{self, Bot};
use crate::campaign::Campaign;
use crate::game::{Book, Record, Referee, Setup};
use crate::rulebooks::{self, BOOKS};
use crate::table::SideId;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");
/// The phases in which nobody is asked anything, so that no game can be saved in them.
const UNASKED: &[(&str, &str)] = &[
    ("toy-soldiers", "Initiative"),
    ("toy-soldiers", "Hand to hand"),
    ("toy-soldiers", "Reset"),
    ("army-guy", "Roll"),
    ("small-wars", "Melee"),
    ("ringmail", "Melee"),
];

fn folder() -> PathBuf {
    Path::new(DATA).join(format!("format-{}", save::FORMAT))
}

/// Of a turn. Each game also has phases of its own for setting up.
fn phases(setup: &Setup) -> impl Iterator<Item = &'static str> {
    let all = setup.field.phases.iter().copied();
    all.filter(|&phase| !UNASKED.contains(&(setup.book.id, phase)))
}

#[test]
fn a_save_from_every_phase_of_every_game_opens_and_plays_to_its_end() {
    let folders =
        fs::read_dir(DATA).unwrap().filter_map(|it| fs::read_dir(it.unwrap().path()).ok());
    let files = folders.flatten().map(|it| it.unwrap().path());
    let (mut found, mut set_ups) = (BTreeSet::new(), BTreeSet::new());
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "json")) {
        let Save::Game(record) = save::read(&fs::read(&path).unwrap()).unwrap() else { continue };
        let (story, game) = (record.story(), Opened::check(record).unwrap());
        if !game.record.is_playable() {
            continue;
        }
        let mut game = game.resume().unwrap();
        if path.starts_with(folder()) {
            found.insert((game.setup().book.id, game.scene().clock.phase.clone()));
            set_ups.extend((game.scene().clock.turn == 0).then_some(game.setup().book.id));
        }
        game.appoint(vec!["sergeant".into(); game.record().commanders.len()]);
        assert_eq!(bots::play_on_alone(&mut game), Ok(true), "{path:?}");
        assert!(game.verdict().is_some() && game.record().story().starts_with(&story), "{path:?}");
    }
    assert_eq!(set_ups.len(), BOOKS.len());
    for book in BOOKS {
        let setup = scenarios(book).next().unwrap();
        let missing: Vec<_> =
            phases(&setup).filter(|&it| !found.contains(&(book.id, it.into()))).collect();
        assert!(missing.is_empty(), "{} has no save from {missing:?}", book.id);
    }
}

#[test]
#[ignore = "it replaces the fixtures"]
fn write_fixtures() {
    let folder = folder();
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    for book in BOOKS {
        for (phase, file) in smallest_saves(book) {
            let name = format!("{}-{}.json", book.id, phase.to_lowercase().replace(' ', "-"));
            fs::write(folder.join(name), file).unwrap();
        }
    }
    let joust = rulebooks::built_in("first-joust").unwrap();
    let is_short = |game: &Referee| game.verdict().is_some_and(|it| (4..=6).contains(&it.turns));
    let mut games =
        (1..).map(|seed| bots::play_out(joust.clone(), &[Bot::Sergeant; 2], seed).unwrap());
    fs::write(folder.join("finished.json"), save::write(games.find(is_short).unwrap().record()))
        .unwrap();

    let skirmish = begun(rulebooks::built_in("first-skirmish").unwrap());
    fs::write(folder.join("replay.json"), save::write(&skirmish.record().as_watched())).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let database = Database::open(scratch.path()).unwrap();
    database.adopt(&skirmish).unwrap();
    let rules = "name = 'Hard shots'\nrulebook = 'toy-soldiers'\nrules = { hard_shots = true }";
    database.keep_rule_set(&RuleSet::read("", rules).unwrap()).unwrap();
    fs::write(folder.join("campaign.json"), campaign(&database)).unwrap();
    let copy = folder.join("tinwar.sqlite");
    database.0.lock().execute("VACUUM INTO ?", [copy.to_str()]).unwrap();
}

fn scenarios(book: &Book) -> impl Iterator<Item = Setup> {
    rulebooks::built_in_ids_of(book.id).map(|id| rulebooks::built_in(id).unwrap())
}

fn against_the_sergeant(setup: Setup, seed: u64) -> Referee {
    let mut commanders = vec!["sergeant".to_owned(); setup.field.sides.len()];
    commanders[0] = Record::PERSON.into();
    Referee::start(setup, seed, commanders)
}

fn play_a_step(game: &mut Referee, bot: Bot) -> Option<()> {
    let side = game.battle().waiting().first()?;
    bot.take_turn(game, side).ok()
}

/// A few steps in.
fn begun(setup: Setup) -> Referee {
    let mut game = against_the_sergeant(setup, 1);
    (0..3).try_for_each(|_| play_a_step(&mut game, Bot::Sergeant)).unwrap();
    game
}

/// By phase. One from the middle of a phase is preferred, since it has the most to forget.
fn smallest_saves(book: &Book) -> BTreeMap<String, String> {
    let mut best = BTreeMap::<String, (bool, usize, String)>::new();
    let starter = scenarios(book).next().unwrap();
    let unplaced = starter.altered(|file| {
        file.side.iter_mut().flat_map(|side| &mut side.unit).for_each(|unit| unit.at = None);
    });
    for setup in scenarios(book).chain(unplaced) {
        for (seed, bot) in [(1, Bot::Sergeant), (2, Bot::Sergeant), (3, Bot::Recruit)] {
            let (mut game, mut seen) = (against_the_sergeant(setup.clone(), seed), BTreeSet::new());
            let mut before = game.scene().clock.clone();
            while play_a_step(&mut game, bot).is_some()
                && game.verdict().is_none()
                && before.turn < 9
            {
                let clock = game.scene().clock.clone();
                let is_fresh = clock != std::mem::replace(&mut before, clock.clone());
                if seen.insert((clock.phase.clone(), is_fresh)) {
                    let file = save::write(game.record());
                    let save = (is_fresh, file.len(), file);
                    let rival = best.remove(&clock.phase);
                    best.insert(clock.phase, rival.into_iter().fold(save, Ord::min));
                }
            }
        }
    }
    best.into_iter().map(|(phase, (.., file))| (phase, file)).collect()
}

/// Stores one whose first battle was won with real figures, and whose second is under way.
fn campaign(database: &Database) -> String {
    fn typed<T: serde::de::DeserializeOwned>(value: Value) -> T {
        serde_json::from_value(value).unwrap()
    }
    let sides = json!([{"name": "Lion", "commander": "person"}, {"name": "Falcon", "commander": "sergeant"}]);
    let mut campaign =
        Campaign::new(typed(json!({"name": "The Long War", "sides": sides})), 1).unwrap();
    campaign.order(1, SideId(0), &typed(json!({"infantry": 8, "archer": 2}))).unwrap();
    campaign.begin(1).unwrap();
    let fielded = &json!(campaign)["battles"][0]["fielded"];
    let removed = [0, 1].map(|side| json!({"figure": fielded[side][0]["id"]}));
    campaign.settle(1, typed(json!({"winner": 0, "removed": removed})), false).unwrap();
    campaign.begin(2).unwrap();

    let (id, battle) = ("c".repeat(32), "b".repeat(32));
    let game = begun(campaign.set_table("first-joust", Default::default()).unwrap().unwrap());
    campaign.fight_as(&battle);
    database.create_campaign(&id, &campaign).unwrap();
    let kept = database.campaign(&id).unwrap().unwrap();
    database.create_battle(&kept, &battle, &game, &seats_for(&campaign.commanders())).unwrap();
    let copy = database.campaign_copy::<StoreError>(&id, |game| database.record(game));
    save::write_campaign(&copy.unwrap().unwrap())
}
