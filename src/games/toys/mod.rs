//! People's own toys, in every game.

pub mod any;
mod chances;
mod files;

use crate::bots::Bot;
use crate::builder::TableRequest;
use crate::games;
use crate::lab::{simulate, vary};
use crate::rules::{Referee, Setup};
use crate::scenario::{Number, RuleValue, Rules, TroopEntry};

/// Two armies on a table laid out at random. Each is a list such as "rifleman=4 tank=1".
fn battle(game: &str, armies: [&str; 2]) -> Setup {
    let count = |toys: &str| {
        toys.split_once('=').map(|(kind, count)| (kind.to_owned(), count.parse().unwrap())).unwrap()
    };
    let toys = armies.map(|army| army.split(' ').map(count).collect()).into();
    let file = TableRequest { toys, seed: Some(2), ..TableRequest::default() }
        .build(games::book(game).unwrap());
    games::read("toys", &file.unwrap().to_toml()).unwrap()
}

/// The story of a battle between sergeants.
fn told(setup: &Setup, seed: u64) -> String {
    let mut referee = Referee::start(setup.clone(), seed, Vec::new());
    while let Some(side) = referee.battle().waiting().first() {
        Bot::Sergeant.take_turn(&mut referee, side).unwrap();
    }
    referee.record().story()
}

#[test]
fn a_plain_copy_plays_exactly_as_its_original_does() {
    for id in games::built_in_ids().filter(|id| !id.starts_with("learn") && !id.starts_with("snow"))
    {
        let original = games::built_in(id).unwrap();
        let copied = original.altered(|file| {
            let copy = |kind: String| TroopEntry {
                kind: format!("my-{kind}"),
                like: kind,
                ..TroopEntry::default()
            };
            let toys = (original.book.builder_menu)().toys.into_iter().rev().map(|toy| toy.kind);
            let own: Vec<_> = file.troop.iter().map(|troop| troop.kind.clone()).collect();
            file.troop.extend(toys.chain(own).map(copy));
            // Only every other unit, so that copies meet originals too.
            for unit in file.side.iter_mut().flat_map(|side| &mut side.unit).step_by(2) {
                unit.figures = unit
                    .figures
                    .iter()
                    .map(|(kind, &count)| (format!("my-{kind}"), count))
                    .collect();
            }
        });
        let report = |setup: &Setup| {
            let bots = vec![Bot::Sergeant; setup.field.sides.len()];
            serde_json::to_value(simulate(setup, &bots, 4, 1).unwrap()).unwrap()
        };
        assert_eq!(report(&copied.unwrap()), report(&original), "{id}");
    }
}

#[test]
fn every_ready_made_toy_has_something_that_beats_it() {
    let answers = [
        ("toy-soldiers", "tank=1", "bazooka=4"),
        ("toy-soldiers", "jeep=1", "machine-gunner=2"),
        ("toy-soldiers", "sniper=2", "machine-gunner=3"),
        ("toy-soldiers", "medic=2", "rifleman=2"),
        ("toy-soldiers", "radio-man=2", "machine-gunner=2"),
        ("toy-soldiers", "flamethrower=2", "sniper=2"),
        ("toy-soldiers", "dinosaur=1", "machine-gunner=5"),
        ("army-guy", "bazooka=2", "heavy-gunner=2"),
        ("army-guy", "mortar=2", "dinosaur=1"),
        ("army-guy", "grenadier=2", "heavy-gunner=2"),
        ("army-guy", "tank=1", "bazooka=5"),
        ("army-guy", "jeep=1", "heavy-gunner=2"),
        ("army-guy", "sniper=2", "heavy-gunner=3"),
        ("army-guy", "medic=2", "rifleman=2"),
        ("army-guy", "radio-man=2", "rifleman=3"),
        ("army-guy", "flamethrower=2", "dinosaur=1"),
        ("army-guy", "dinosaur=1", "heavy-gunner=4"),
        ("small-wars", "riflemen=8", "cavalry=8"),
        ("small-wars", "lancers=4", "infantry=16"),
        ("small-wars", "howitzer=4", "cavalry=12"),
        ("ringmail", "pikemen=6", "infantry=6"),
        ("ringmail", "crossbowmen=4", "infantry=10"),
        ("ringmail", "giant=1", "hero=3"),
        ("ringmail", "dragon=1", "knight=2"),
    ];
    let wins = |(game, toy, answer)| {
        (
            game,
            toy,
            simulate(&battle(game, [toy, answer]), &[Bot::Sergeant; 2], 30, 1).unwrap().sides[1]
                .wins,
        )
    };
    let unbeaten: Vec<_> = answers.map(wins).into_iter().filter(|&(.., wins)| wins < 18).collect();
    assert_eq!(unbeaten, []);
}

#[test]
fn the_computer_heals_with_the_medic_and_wastes_no_rifle_on_the_tank() {
    for game in ["toy-soldiers", "army-guy"] {
        let setup = battle(game, ["rifleman=8 medic=2", "rifleman=8"]);
        let heals: usize = (0..5).map(|seed| told(&setup, seed).matches(" heals ").count()).sum();
        assert!(heals >= 5, "{game}: {heals}");
        let story = told(&battle(game, ["rifleman=6", "tank=1"]), 1);
        let green_fires =
            |line: &&str| line.trim_start().starts_with("Green") && line.contains(" fires ");
        assert!(story.contains(" fires ") && story.lines().find(green_fires).is_none(), "{story}");
    }
}

#[test]
fn the_lab_changes_a_toys_stat_and_a_units_or_a_sides() {
    let setup = battle("army-guy", ["rifleman=2 tank=1", "rifleman=1"]);
    let lives = |name: &str| {
        let varied =
            vary(&setup, &Rules::from([(name.into(), RuleValue::Number(Number(5.0)))])).unwrap();
        varied.field.figures.iter().map(|figure| figure.lives).collect::<Vec<_>>()
    };
    let unit = format!("Green/{}/rules/lives", setup.field.units[0].name);
    assert_eq!(
        ["Tank/lives", "tan/rules/lives", &unit].map(lives),
        [[1, 1, 5, 1], [1, 1, 3, 5], [5, 5, 3, 1]]
    );
}
