//! Coarse guards on each level's strength. The figures are measured by scripts/measure-bots.

use super::*;
use crate::chance::Seeded;
use crate::fitting::{self, Player, Score};
use crate::games;
use crate::lab::simulate;
use crate::table::{Change, Length};

/// Each game's symmetric sample.
fn samples() -> impl Iterator<Item = Setup> {
    games::shipped().iter().map(|book| {
        let path = format!("{}/tests/data/{}.toml", env!("CARGO_MANIFEST_DIR"), book.id);
        games::read("sample", &std::fs::read_to_string(path).unwrap()).unwrap()
    })
}

/// The first bot takes each side in turn.
fn score(setup: &Setup, bots: [Bot; 2], battles: u64) -> Score {
    let [first, second] = bots.map(Player::Bot);
    (0..battles).map(|seed| fitting::fight(setup, [&first, &second], seed).unwrap()).sum()
}

fn share(score: &Score) -> f64 {
    score.wins as f64 / (score.battles - score.draws) as f64
}

#[test]
fn each_character_of_the_real_table_is_a_bot_of_the_same_name() {
    for character in Character::all() {
        let bot = Bot::read(character.word(), "bot").unwrap();
        assert_eq!(bot.get_message(), character.get_message());
    }
}

#[test]
fn the_sergeant_wins_most_decided_battles_against_the_sentry_and_the_rusher() {
    let hard =
        ["first-skirmish", "river-flags", "fireteams"].map(|id| games::built_in(id).unwrap());
    for setup in samples().chain(hard) {
        for style in [Bot::Sentry, Bot::Rusher] {
            let share = share(&score(&setup, [Bot::Sergeant, style], 40));
            assert!(share > 0.5, "{}, {style:?}: {share}", setup.field.name);
        }
    }
}

#[test]
fn something_happens_in_nearly_every_turn_of_the_first_skirmish() {
    let Score { idle_turns, turns, .. } =
        score(&games::built_in("first-skirmish").unwrap(), [Bot::Sergeant; 2], 200);
    assert!(idle_turns * 100 < turns, "{idle_turns} of {turns}");
}

#[test]
fn a_sentry_never_moves_and_a_rusher_ends_his_first_turn_nearer() {
    for setup in samples() {
        let game = play_out(setup.clone(), &[Bot::Sentry, Bot::Rusher], 1).unwrap();
        let (field, mut scene) = (&setup.field, setup.empty_scene());
        let side = |figure: crate::table::FigureId| {
            field.units[field.figures[figure.index()].unit.index()].side
        };
        let (mut fired, mut gained) = (false, Length::ZERO);
        for event in game.record().events() {
            for change in &event.changes {
                let Change::Walk { figure, path, .. } = change else { continue };
                // Those who lose a fight are moved by the rules.
                let is_chosen =
                    event.rule.as_deref().is_none_or(|it| !["SW-20", "SW-21"].contains(&it));
                assert!(side(*figure).index() == 1 || !is_chosen, "{}: {}", field.name, event.text);
                let sentries = || scene.placement.on_table().filter(|it| side(it.0).index() == 0);
                let gap = |from| sentries().map(|(_, at)| at.distance(from)).min().unwrap();
                if scene.clock.turn == 1 {
                    gained += gap(path.start()) - gap(path.end());
                }
            }
            fired |= scene.clock.turn > 1 && !event.dice.is_empty();
            scene.apply(event);
        }
        assert!(fired && gained > Length::cm(50), "{}", field.name);
    }
}

#[test]
fn the_recruit_beats_random_and_loses_to_the_sergeant() {
    for setup in samples() {
        for players in [[Bot::Sergeant, Bot::Recruit], [Bot::Recruit, Bot::Random]] {
            let share = share(&score(&setup, players, 60));
            assert!(share > 0.6, "{}, {players:?}: {share}", setup.book.id);
        }
    }
}

#[test]
fn even_a_hurried_general_beats_the_sergeant() {
    for setup in samples() {
        let wins = |&seed: &u64| {
            let (mut battle, ours) = (setup.start_unwatched(seed), SideId::at(seed as usize % 2));
            for step in 1.. {
                let Some(side) = battle.waiting().first() else { break };
                let decision = if side == ours {
                    let hurried = Effort { budget: Effort::GENERAL.budget / 3, ..Effort::GENERAL };
                    general::decide(&*battle, side, hurried, &mut bot_rng(seed, step))
                } else {
                    Bot::Sergeant.decide(&*battle, side, seed, step)
                };
                battle.play(side, &decision, &mut Seeded::new(seed, step), None).unwrap();
            }
            battle.outcome().unwrap().winners.has(ours)
        };
        let wins = (0..40).filter(wins).count();
        assert!(wins > 20, "{}: {wins} of 40", setup.book.id);
    }
}

#[test]
fn the_order_of_a_sides_units_does_not_sway_the_first_skirmish() {
    let usual = games::built_in("first-skirmish").unwrap();
    let swapped = |side: usize| usual.altered(|file| file.side[side].unit.reverse()).unwrap();
    let [one, other] = [0, 1].map(|side| {
        let report = simulate(&swapped(side), &[Bot::Sergeant; 2], 800, 1).unwrap();
        report.sides[0].wins as f64 / (report.battles - report.draws) as f64
    });
    // By symmetry both are a half. Luck moves their difference by 0.025.
    assert!((one - other).abs() < 0.075, "{one} and {other}");
}

#[test]
fn four_sides_alike_win_alike_and_a_sergeant_beats_three_who_play_at_random() {
    let corners = games::built_in("four-corners").unwrap();
    let report = simulate(&corners, &[Bot::Sergeant; 4], 160, 1).unwrap();
    // Each should win 40, give or take 5.5.
    assert!(report.sides.iter().all(|side| (23..=57).contains(&side.wins)), "{:?}", report.sides);
    assert!(score(&corners, [Bot::Sergeant, Bot::Random], 24).wins >= 12);
}

#[test]
fn archers_with_two_marks_alike_do_not_pick_on_the_sides_that_are_listed_last() {
    let hill = games::built_in("king-of-the-hill").unwrap();
    let report = simulate(&hill, &[Bot::Sergeant; 4], 500, 1).unwrap();
    let first_two = (report.sides[0].wins + report.sides[1].wins) as f64;
    // By symmetry it is a half, give or take 0.023.
    let share = first_two / (report.battles - report.draws) as f64;
    assert!((share - 0.5).abs() < 0.06, "{share}");
}

#[test]
fn every_sort_of_random_table_can_be_made_and_fought_in_every_game() {
    for (seed, book) in games::shipped().iter().enumerate() {
        for sort in ["even", "toys", "uneven", "goals", "3", "8"] {
            let setup = fitting::table(&format!("{}:{sort}:{seed}", book.id)).unwrap();
            assert_eq!(setup.field.sides.len(), sort.parse().unwrap_or(2));
            assert!(score(&setup, [Bot::Sentry, Bot::Rusher], 1).turns > 0);
        }
    }
}

#[test]
fn the_enemys_secrets_change_nothing_that_the_general_does() {
    for setup in samples() {
        let mut battle = setup.start_unwatched(1);
        for step in 1..12 {
            let side = battle.waiting().first().unwrap();
            let decision = Bot::General.decide(&*battle, side, 1, step);
            let other_world = battle.imagine(side, Style::Random, &mut bot_rng(2, step));
            assert!(
                battle.are_alike(&decision, &Bot::General.decide(&*other_world, side, 1, step))
            );
            battle.play(side, &decision, &mut Seeded::new(1, step), None).unwrap();
        }
    }
}
