//! Coarse guards on the sergeant and on the built-in scenarios.

use super::written_scenarios;
use crate::army::Cause;
use crate::bots::Bot;
use crate::chance::{Seeded, bot_rng};
use crate::games;
use crate::rules::Style;

#[test]
fn the_sergeant_usually_beats_random_from_either_side() {
    // The figures are measured by scripts/measure-bots.
    let toys = games::shipped().iter().map(games::toys::any::ready_made);
    let setups: Vec<_> = written_scenarios().chain(toys).collect();
    for setup in setups.iter().filter(|setup| setup.field.sides.len() == 2) {
        let wins = |bots: [Bot; 2], side: usize| {
            crate::lab::simulate(setup, &bots, 30, 1).unwrap().sides[side].wins
        };
        let wins = wins([Bot::Sergeant, Bot::Random], 0) + wins([Bot::Random, Bot::Sergeant], 1);
        assert!(wins >= 50, "{}: {wins} of 60", setup.field.name);
    }
}

#[test]
fn an_army_that_never_moves_is_usually_beaten() {
    use Bot::{Sentry, Sergeant};
    for (id, bots) in [
        ("first-skirmish", &[Sentry, Sergeant][..]),
        ("fireteams", &[Sentry, Sergeant]),
        ("four-corners", &[Sentry, Sergeant, Sergeant, Sergeant]),
    ] {
        let report = crate::lab::simulate(&games::built_in(id).unwrap(), bots, 20, 1).unwrap();
        assert!(report.sides[0].wins <= 6, "{id}: {} of 20", report.sides[0].wins);
    }
}

#[test]
fn a_built_in_scenario_for_two_is_even_or_says_whom_it_favours() {
    let setups = games::built_in_ids().map(|id| games::built_in(id).unwrap());
    for setup in setups.filter(|setup| setup.field.sides.len() == 2) {
        let report = crate::lab::simulate(&setup, &[Bot::Sergeant; 2], 100, 1).unwrap();
        let (_, lean) = setup.field.description.split_once("It favours ").unwrap_or_default();
        for side in &report.sides {
            let share = side.wins * 100 / (report.battles - report.draws);
            let expected = if lean.starts_with(&side.name) {
                51..=100
            } else if lean.is_empty() {
                35..=65
            } else {
                0..=49
            };
            assert!(expected.contains(&share), "{}: {} wins {share}%", setup.field.name, side.name);
        }
    }
}

#[test]
fn a_goal_decides_most_battles_of_each_built_in_that_has_one() {
    let ids = games::shipped().iter().flat_map(|book| games::built_in_ids_of(book.id));
    for setup in ids.map(|id| games::built_in(id).unwrap()) {
        let is_a_fight = setup.file.objective.kind == (setup.book.builder_menu)().objectives[0].id;
        if is_a_fight && setup.file.goal.is_empty() {
            continue;
        }
        let outcome = |seed| {
            let mut battle = setup.start_unwatched(seed);
            let (dice, rng) = (&mut Seeded::new(seed, 1), &mut bot_rng(seed, 1));
            while let Some(side) = battle.waiting().first() {
                let decision = battle.decide(side, Style::Sergeant, rng);
                battle.play(side, &decision, dice, None).unwrap();
            }
            battle.outcome().unwrap()
        };
        // The aim is half. Three in eight leaves room for luck in so few battles.
        let decided = (0..48)
            .map(outcome)
            .filter(|it| it.cause == Cause::Objective && !it.winners.is_empty());
        assert!(decided.count() >= 18, "{}", setup.field.name);
    }
}
