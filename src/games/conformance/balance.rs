//! Coarse guards on the sergeant and on the built-in scenarios.

use super::written_scenarios;
use crate::bots::Bot;
use crate::games;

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
