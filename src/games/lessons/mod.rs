//! Each lesson is played through on the real rules, and read as a child would read it.

mod straying;

use std::collections::BTreeSet;

use super::{built_in, built_in_text, lesson_ids, read, shipped};
use crate::bots::Bot;
use crate::rules::{Answer, Referee, Setup};
use crate::table::{SideId, Sides};

const SEEDS: u64 = 30;
const LEARNER: SideId = SideId(0);

/// What the learner met in one battle.
#[derive(Default)]
struct Schooling {
    ideas: BTreeSet<usize>,
    lines: BTreeSet<String>,
    tips: usize,
    /// Decisions that he had to make with no tip.
    alone: usize,
}

fn start(setup: &Setup, seed: u64) -> Referee {
    Referee::start(setup.clone(), seed, Vec::new())
}

fn answer(referee: &mut Referee, answer: &Answer) {
    referee.commit(referee.propose_answer(LEARNER, None, answer).unwrap());
}

/// Plays the enemy, and any phase with nothing to decide. False once the battle is over.
fn play_to_a_decision(referee: &mut Referee) -> bool {
    loop {
        let waiting = referee.battle().waiting();
        if let Some(enemy) = waiting.iter().find(|&side| side != LEARNER) {
            match referee.scripted(enemy) {
                Some(decision) => referee.play(enemy, &decision).unwrap(),
                None => Bot::Recruit.take_turn(referee, enemy).unwrap(),
            }
            continue;
        }
        match referee.battle().prompt(LEARNER) {
            Some(prompt) if prompt.idle => answer(referee, &Answer::to(Answer::FINISH)),
            prompt => return prompt.is_some(),
        }
    }
}

fn follow(referee: &mut Referee) -> Schooling {
    let mut met = Schooling::default();
    while play_to_a_decision(referee) {
        let tip = referee.tip(LEARNER);
        answer(referee, tip.as_ref().map_or(&Answer::to(Answer::HINT), |tip| &tip.answer));
        if let Some(tip) = tip {
            met.ideas.insert(tip.idea);
            met.lines.extend(tip.lines);
            met.tips += 1;
        } else {
            met.alone += 1;
        }
        assert!(met.tips + met.alone < 200, "the lesson goes round in circles");
    }
    met
}

#[test]
fn every_game_has_a_lesson() {
    let taught: Vec<_> = lesson_ids().map(|id| built_in(id).unwrap().book.id).collect();
    assert_eq!(taught, shipped().iter().map(|book| book.id).collect::<Vec<_>>());
}

#[test]
fn a_learner_who_does_as_he_is_told_meets_every_idea_and_wins() {
    for id in lesson_ids() {
        let setup = built_in(id).unwrap();
        let (mut wins, mut tips) = (0, 0);
        for seed in 0..SEEDS {
            let mut referee = start(&setup, seed);
            let met = follow(&mut referee);
            let story = format!("{id}, seed {seed}:\n{}", referee.record().story());
            assert_eq!(met.ideas.len(), setup.lesson.ideas.len(), "an idea is missed in {story}");
            assert_eq!(met.alone, 0, "he is left alone in {story}");
            let outcome = referee.battle().outcome().unwrap();
            if outcome.winners.has(LEARNER) {
                assert_eq!(referee.stars(), met.ideas, "a star is missed in {story}");
            }
            wins += u64::from(outcome.winners.has(LEARNER) && !outcome.by_turn_limit);
            tips += met.tips as u64;
        }
        assert!(wins * 10 >= SEEDS * 9, "{id} is won {wins} times in {SEEDS}");
        // Five minutes, at 20 to 35 seconds to read a tip, do it and watch what comes of it.
        assert!((8..=15).contains(&(tips / SEEDS)), "{id} takes {} tips", tips / SEEDS);
    }
}

#[test]
fn a_learner_who_goes_his_own_way_is_given_only_legal_tips() {
    for id in lesson_ids() {
        let setup = built_in(id).unwrap();
        for seed in 0..4 {
            let mut referee = start(&setup, seed);
            for _ in 0..=seed * 3 {
                if play_to_a_decision(&mut referee) {
                    Bot::Random.take_turn(&mut referee, LEARNER).unwrap();
                }
            }
            follow(&mut referee);
            assert!(referee.verdict().is_some(), "{id}, seed {seed}");
        }
    }
}

#[test]
fn a_learner_who_dawdles_is_still_led_round_the_corner() {
    let mut referee = start(&built_in("learn-army-guy").unwrap(), 1);
    while play_to_a_decision(&mut referee) && referee.scene().clock.turn <= 3 {
        answer(&mut referee, &Answer::to(Answer::FINISH));
    }
    follow(&mut referee);
    let outcome = referee.battle().outcome().unwrap();
    assert!(outcome.winners.has(LEARNER) && !outcome.by_turn_limit);
}

#[test]
fn a_tip_comes_back_after_an_undo_and_after_a_reload() {
    let mut referee = start(&built_in("learn-ringmail").unwrap(), 1);
    play_to_a_decision(&mut referee);
    let first = referee.tip(LEARNER).unwrap();
    answer(&mut referee, &first.answer);
    let second = referee.tip(LEARNER).unwrap();
    assert_ne!(first.lines, second.lines);

    let record = referee.record().clone();
    let reloaded = Referee::resume(read("", &record.scenario).unwrap(), record).unwrap();
    assert_eq!(reloaded.tip(LEARNER), Some(second));

    let undo = referee.propose_undo(referee.undo_point(Sides::NONE.with(LEARNER)).unwrap());
    referee.commit(undo.unwrap());
    assert_eq!(referee.tip(LEARNER), Some(first));
}

#[test]
fn men_who_aim_one_by_one_are_each_shown_a_target_of_their_own() {
    let mut referee = start(&built_in("learn-ringmail").unwrap(), 1);
    let mut riders = Vec::new();
    while play_to_a_decision(&mut referee) && referee.scene().clock.turn <= 3 {
        let tip = referee.tip(LEARNER).unwrap();
        if referee.scene().clock.phase == "Range" {
            riders.extend(tip.answer.points.iter().copied());
        }
        answer(&mut referee, &tip.answer);
    }
    assert_eq!(riders.len(), 2);
    assert_ne!(riders[0], riders[1]);
}

/// Counts runs of vowels, less a silent last "e". A number is one beat.
fn syllables(word: &str) -> usize {
    let word = word.trim_matches(|letter: char| !letter.is_alphabetic()).to_lowercase();
    let runs = word.split(|letter: char| !"aeiouy".contains(letter)).filter(|run| !run.is_empty());
    let is_silent = word.ends_with('e') && !word.ends_with("le");
    (runs.count() - usize::from(is_silent)).max(1)
}

#[test]
fn a_child_of_eight_can_read_every_lesson() {
    for id in lesson_ids() {
        let lesson = built_in(id).unwrap().lesson;
        let lines = lesson.steps.iter().flat_map(|step| &step.lines);
        let sentences: Vec<Vec<_>> = (lines
            .flat_map(|line| line.split_terminator(['.', '!', '?'])))
        .map(|sentence| sentence.split_whitespace().collect())
        .collect();
        for sentence in &sentences {
            assert!(sentence.len() <= 14, "too long: {sentence:?}");
            assert!(sentence.iter().all(|word| syllables(word) <= 3), "too hard: {sentence:?}");
        }
        let words = sentences.concat();
        let beats: usize = words.iter().map(|word| syllables(word)).sum();
        let [sentences, words, beats] = [sentences.len(), words.len(), beats].map(|it| it as f64);
        // The Flesch-Kincaid grade. A child of eight has finished the second.
        let grade = 0.39 * words / sentences + 11.8 * beats / words - 15.59;
        assert!(grade <= 2.0, "{id} is at grade {grade:.1}");
    }
}

#[test]
fn a_fault_in_a_lesson_is_shown_on_its_line() {
    let sound = built_in_text("learn-toy-soldiers").unwrap();
    let opening = "[[lesson]]\nphase = \"Move\"\nsay = \"Go.\"\n";
    let long = format!("idea = \"{}\"", "a".repeat(41));
    for (line, complaint) in [
        ("unit = \"Abel squad\"", "Did you mean \"Able squad\"?"),
        ("unit = \"Fox squad\"", "The choices are: Able squad."),
        ("target = \"Able squad\"", "The choices are: Fox squad, Wolf squad."),
        ("turn = 0", "a turn is a whole number"),
        ("at = [1, 1]", "name the unit"),
        ("unit = \"Able squad\"\nat = [1, 900]", "off the table"),
        ("unit = \"Able squad\"\nfinish = true", "has no unit"),
        ("taget = \"Fox squad\"", "Did you mean \"target\"?"),
        ("if_fallen = [\"Fox sqad\"]", "Did you mean \"Fox squad\"?"),
        ("star = \"victry\"", "Did you mean \"victory\"?"),
        (long.as_str(), "1 to 40 letters"),
        ("[[lesson]]\nphase = \"Shot\"", "Did you mean \"Shoot\"?"),
        ("[[lesson]]\nphase = \"Move\"\nsay = \" \"", "1 to 120 letters"),
    ] {
        let text = format!("{sound}{opening}{line}");
        let error = read("mine.toml", &text).err().expect(line).to_string();
        let place = format!("mine.toml, line {}: ", text.lines().count());
        assert!(error.starts_with(&place) && error.contains(complaint), "{error}");
    }
}

#[test]
fn a_lesson_is_kept_under_house_rules_and_dropped_with_its_armies() {
    let setup = built_in("learn-toy-soldiers").unwrap();
    let altered = setup.altered(|file| file.turn_limit = None).unwrap();
    assert_eq!(altered.lesson.ideas, setup.lesson.ideas);
    let altered = setup.altered(|file| drop(file.side[1].unit.pop())).unwrap();
    assert!(altered.lesson.steps.is_empty());
}
