//! Coarse guards on each level's strength. The figures are measured by scripts/measure-bots.

use super::*;
use crate::chance::Seeded;
use crate::games;
use crate::rules::{Answer, Gesture};

/// Each game's symmetric sample.
fn samples() -> impl Iterator<Item = Setup> {
    games::shipped().iter().map(|book| {
        let path = format!("{}/tests/data/{}.toml", env!("CARGO_MANIFEST_DIR"), book.id);
        games::read("sample", &std::fs::read_to_string(path).unwrap()).unwrap()
    })
}

type Player<'a> = &'a dyn Fn(&Setup, &dyn Battle, SideId, u64, usize) -> Decision;

fn bot(bot: Bot) -> impl Fn(&Setup, &dyn Battle, SideId, u64, usize) -> Decision {
    move |_, battle, side, seed, step| bot.decide(battle, side, seed, step)
}

/// Each player's wins, with sides swapped at every battle.
fn wins(setup: &Setup, players: [Player; 2], battles: u64) -> [u64; 2] {
    let mut wins = [0; 2];
    for seed in 0..battles {
        let (mut battle, player) =
            (setup.start_unwatched(seed), |side: SideId| (side.index() + seed as usize) % 2);
        for step in 1.. {
            let Some(side) = battle.waiting().first() else { break };
            let decision = players[player(side)](setup, &*battle, side, seed, step);
            battle.play(side, &decision, &mut Seeded::new(seed, step), None).unwrap();
        }
        battle.outcome().unwrap().winners.iter().for_each(|side| wins[player(side)] += 1);
    }
    wins
}

/// Answers as a person would: with the first of these that is legal, or else by finishing.
fn first_legal(
    battle: &dyn Battle,
    side: SideId,
    answers: impl Iterator<Item = Answer>,
) -> Decision {
    let is_legal = |decision: &Decision| {
        battle.fork().play(side, decision, &mut Seeded::new(0, 0), None).is_ok()
    };
    let decisions =
        answers.chain([Answer::to(Answer::FINISH)]).map(|answer| battle.interpret(side, &answer));
    decisions.flatten().find(is_legal).unwrap()
}

/// The answer to a form in which every row has this choice.
fn all_set_to(battle: &dyn Battle, side: SideId, choice: &str) -> Option<Answer> {
    let prompt = battle.prompt(side).filter(|prompt| prompt.finish.is_none())?;
    let form = Answer::to(&prompt.offers[0].id);
    let settings =
        battle.preview(side, &form).settings.into_iter().map(|row| (row.id, choice.into()));
    Some(Answer { settings: settings.collect(), ..form })
}

/// He never moves, and takes every shot that he is offered.
fn stander(_: &Setup, battle: &dyn Battle, side: SideId, _: u64, _: usize) -> Decision {
    first_legal(battle, side, all_set_to(battle, side, "shoot").into_iter())
}

/// He sends every unit straight at the nearest enemy, and fires if he still may.
fn rusher(setup: &Setup, battle: &dyn Battle, side: SideId, _: u64, _: usize) -> Decision {
    let (field, prompt) = (&setup.field, battle.prompt(side).unwrap());
    let figures = || {
        battle.placement().on_table().map(|(figure, at)| (field.figures[figure.index()].unit, at))
    };
    let rushes =
        prompt.offers.iter().filter(|offer| offer.gesture == Gesture::Move).filter_map(|offer| {
            let (_, from) = figures().find(|&(unit, _)| Some(unit) == offer.unit)?;
            let enemies = figures().filter(|(unit, _)| field.units[unit.index()].side != side);
            let (_, to) = enemies.min_by_key(|(_, at)| at.distance(from))?;
            Some(Answer { points: vec![to], ..Answer::to(&offer.id) })
        });
    // Where orders can be given again, a unit is not given the same one twice.
    let is_new = |answer: &Answer| {
        let mut after = battle.fork();
        let played = battle
            .interpret(side, answer)
            .and_then(|rush| after.play(side, &rush, &mut Seeded::new(0, 0), None));
        played.is_ok() && after.snapshot() != battle.snapshot()
    };
    first_legal(
        battle,
        side,
        all_set_to(battle, side, "move").into_iter().chain(rushes.filter(is_new)),
    )
}

/// The samples, and the tables on which a side that keeps still is hardest to get at.
fn outplays_the_plodders(battles: u64, hard: &[&str]) {
    let samples = samples().map(|setup| (format!("{} sample", setup.book.id), setup));
    let hard = hard.iter().map(|id| (format!("`{id}`"), games::built_in(id).unwrap()));
    for (name, setup) in samples.chain(hard) {
        let results = [&rusher as Player, &stander].map(|plodder| {
            let [sergeant, plodder] = wins(&setup, [&bot(Bot::Sergeant), plodder], battles);
            sergeant as f64 / (sergeant + plodder) as f64 * 100.0
        });
        println!("| {name} | {:.1}% | {:.1}% |", results[0], results[1]);
        assert!(results.iter().all(|&share| share > 50.0), "{name}: {results:?}");
    }
}

#[test]
fn the_sergeant_wins_most_decided_battles_against_rushing_and_against_standing() {
    outplays_the_plodders(40, &["first-skirmish", "river-flags", "fireteams"]);
}

#[test]
#[ignore = "slow: it prints a table in docs/figures.md"]
fn rushing_and_standing_at_length() {
    let hard = ["first-skirmish", "river-flags", "all-arms", "fireteams", "flag-raid"];
    outplays_the_plodders(200, &hard);
}

#[test]
fn the_recruit_beats_random_and_loses_to_the_sergeant() {
    for setup in samples() {
        for players in [[Bot::Sergeant, Bot::Recruit], [Bot::Recruit, Bot::Random]] {
            let [better, worse] = wins(&setup, [&bot(players[0]), &bot(players[1])], 60);
            assert!(better > worse * 3 / 2, "{}, {players:?}: {better} to {worse}", setup.book.id);
        }
    }
}

#[test]
fn even_a_hurried_general_beats_the_sergeant() {
    let hurried = |_: &Setup, battle: &dyn Battle, side, seed, step| {
        general::decide(battle, side, GENERALS_BUDGET / 3, &mut bot_rng(seed, step))
    };
    for setup in samples() {
        let [general, sergeant] = wins(&setup, [&hurried, &bot(Bot::Sergeant)], 40);
        assert!(general > sergeant, "{}: {general} to {sergeant}", setup.book.id);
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
