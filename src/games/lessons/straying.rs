//! What the coach says, and the stars that he gives, when the learner does not do as he is told.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{LEARNER, answer, play_to_a_decision, start};
use crate::bots::Bot;
use crate::chance::bot_rng;
use crate::coach::Tip;
use crate::games::{built_in, built_in_text, lesson_ids, read};
use crate::rules::{Answer, Referee};
use crate::table::{FigureId, Length, Measure, Point, Sides};

/// A moment at which the coach speaks.
struct Moment<'a> {
    referee: &'a Referee,
    tip: &'a Tip,
    line: &'a str,
}

impl Moment<'_> {
    /// Where the men of these units stand, or of the whole enemy army if none is named.
    fn men(&self, units: &[&str]) -> Vec<Point> {
        let (field, scene) = (&self.referee.setup().field, self.referee.scene());
        let is_meant = |figure: FigureId| {
            let unit = &field.units[field.figures[figure.index()].unit.index()];
            units.contains(&&*unit.name) || units.is_empty() && unit.side != LEARNER
        };
        scene
            .placement
            .on_table()
            .filter(|&(it, _)| is_meant(it) && !scene.is_lost(it))
            .map(|(_, at)| at)
            .collect()
    }

    fn numbers(&self) -> Vec<usize> {
        self.line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    }

    /// The log of doing as he says, and then ending every phase until the turn is over.
    fn sequel(&self) -> String {
        let mut game =
            Referee::resume(self.referee.setup().clone(), self.referee.record().clone()).unwrap();
        answer(&mut game, &self.tip.answer);
        while play_to_a_decision(&mut game) && game.scene().clock == self.referee.scene().clock {
            let prompt = game.battle().prompt(LEARNER).unwrap();
            let offer = prompt
                .offers
                .last()
                .filter(|it| it.spots.is_empty() && it.unit.is_none() && it.figure.is_none());
            answer(&mut game, &Answer::to(offer.map_or(Answer::FINISH, |it| &it.id)));
        }
        crate::rules::story(game.events_from(self.referee.told()).iter())
    }

    /// The dice of the first roll that follows show what the line says that they need.
    fn needs_as_said(&self) -> bool {
        let said = self.numbers().into_iter().max().unwrap().min(6);
        let sequel = self.sequel();
        let (_, volley) = sequel.split_once("Able squad fires").unwrap();
        volley.lines().nth(1).unwrap().contains(&format!("needs {said}"))
    }
}

type Claim = (&'static str, fn(&Moment) -> bool);

/// Each thing that a coach says about the table, with how to see whether it is so.
const CLAIMS: &[Claim] = &[
    ("Run behind the wall", |now| now.sequel().contains("Able squad moves")),
    ("To hit, you need", |now| now.needs_as_said()),
    ("Their fire spoils your aim", |now| {
        now.needs_as_said() && now.sequel().contains("being shot at")
    }),
    ("Only Wolf squad is left", |now| now.men(&["Fox squad"]).is_empty()),
    ("Get them! When men touch", |now| {
        let wolves = now.men(&["Wolf squad"]);
        let touches = |man: &Point| wolves.iter().any(|wolf| wolf.within(Length::cm(3), *man));
        now.men(&["Able squad"]).iter().any(touches)
            || now.sequel().contains("charges into Tan's Wolf squad")
    }),
    ("can't reach Wolf squad", |now| !now.sequel().contains("charges into Tan's Wolf squad")),
    ("Out in the open, 6 or more", |now| {
        now.sequel().contains("Needing 6:") || now.sequel().contains("wastes")
    }),
    ("6 + 2 = 8", |now| {
        now.sequel().contains("Needing 6 + 2 half cover = 8") || now.sequel().contains("wastes")
    }),
    ("Your gunner ran", |now| {
        now.sequel().contains("+ 5 running") || now.sequel().contains("wastes")
    }),
    ("Roll those dice", |now| now.sequel().contains("fires at Tan's")),
    ("of their 12", |now| now.numbers() == [12 - now.men(&[]).len(), 12]),
    ("They are beaten when", |now| now.numbers() == [12 - now.men(&[]).len(), 9]),
    ("Only their Guards are left", |now| now.men(&[]) == now.men(&["Guards"])),
    ("knocks him down. Charge!", |now| now.sequel().contains("Horse charges into")),
    ("can't reach their Patrol", |now| !now.sequel().contains("Horse charges into Blue's Patrol")),
    ("Your Foot are in a column", |now| now.sequel().contains("Foot forms line")),
    ("not at the hedge", |now| {
        let hedge = Point::new(Measure::In.length(16.5), Measure::In.length(15.0));
        !Point::middle(now.men(&["Foot"])).unwrap().within(Length::cm(2), hedge)
    }),
    ("Give them a volley", |now| {
        let is_in_range = |man: &Point| {
            now.men(&["Guard"]).iter().any(|it| it.within(Measure::In.length(13.0), *man))
        };
        now.men(&["Foot"]).iter().any(is_in_range) && !now.sequel().contains("no roll could hurt")
    }),
    ("Blue has lost", |now| now.numbers() == [24 - now.men(&[]).len(), 12]),
];

#[test]
fn all_that_the_coach_says_of_the_table_is_true_for_a_learner_who_answers_at_random() {
    let mut met = BTreeSet::new();
    for (id, seed) in lesson_ids().flat_map(|id| (0..40).map(move |seed| (id, seed))) {
        let (mut referee, rng) =
            (start(&built_in(id).unwrap(), seed), &mut bot_rng(seed, id.len()));
        while play_to_a_decision(&mut referee) {
            let tip = referee.tip(LEARNER);
            for (tip, line) in tip.iter().flat_map(|tip| tip.lines.iter().map(move |it| (tip, it)))
            {
                assert!(!line.contains('{'), "{line}");
                for (words, is_true) in CLAIMS.iter().filter(|(words, _)| line.contains(words)) {
                    let now = Moment { referee: &referee, tip, line };
                    assert!(
                        is_true(&now),
                        "{id}, {seed}: {line}\n{}\n{}",
                        referee.record().story(),
                        now.sequel()
                    );
                    met.insert(words);
                }
            }
            let can_finish = referee.battle().prompt(LEARNER).unwrap().finish.is_some();
            // From one slip in ten to nothing but slips.
            match tip.filter(|_| !rng.random_ratio(1 + seed as u32 % 10, 10)) {
                Some(tip) => answer(&mut referee, &tip.answer),
                None if can_finish && rng.random() => {
                    answer(&mut referee, &Answer::to(Answer::FINISH))
                }
                None => Bot::Random.take_turn(&mut referee, LEARNER).unwrap(),
            }
        }
    }
    let unmet: Vec<_> =
        CLAIMS.iter().map(|(words, _)| words).filter(|it| !met.contains(it)).collect();
    assert!(unmet.is_empty(), "never said: {unmet:?}");
}

#[test]
fn conceding_or_passing_earns_no_star_that_calls_for_a_deed() {
    for id in lesson_ids() {
        let mut referee = start(&built_in(id).unwrap(), 1);
        referee.commit(referee.propose_concession(LEARNER).unwrap());
        assert_eq!(referee.stars(), BTreeSet::new(), "{id}");
    }
    let mut referee = start(&built_in("learn-army-guy").unwrap(), 1);
    while play_to_a_decision(&mut referee) {
        let is_move = referee.scene().clock.phase == "Move";
        answer(&mut referee, &Answer::to(if is_move { Answer::FINISH } else { "roll" }));
    }
    let ideas = &referee.setup().lesson.ideas;
    assert_eq!(
        referee.stars().into_iter().map(|it| &ideas[it]).collect::<Vec<_>>(),
        ["Standing still"]
    );
}

#[test]
fn a_star_is_for_a_spot_near_the_coachs_and_lasts_until_it_is_taken_back() {
    let mut referee = start(&built_in("learn-toy-soldiers").unwrap(), 1);
    for _ in 0..2 {
        play_to_a_decision(&mut referee);
        if referee.scene().clock.phase == "Orders" {
            let tip = referee.tip(LEARNER).unwrap();
            answer(&mut referee, &tip.answer);
        }
    }
    let (offer, at) = (referee.tip(LEARNER).unwrap().answer.offer, |x, y| {
        Point::new(Length::cm(x), Length::cm(y))
    });
    let stars_after = |spot| {
        let mut game = Referee::resume(referee.setup().clone(), referee.record().clone()).unwrap();
        answer(&mut game, &Answer { points: vec![spot], ..Answer::to(&offer) });
        let earned = game.stars();
        game.commit(game.propose_undo(game.undo_point(Sides::only(LEARNER)).unwrap()).unwrap());
        [earned, game.stars()].map(Vec::from_iter)
    };
    assert_eq!(stars_after(at(21, 20)), [vec![0, 1], vec![0]]);
    assert_eq!(stars_after(at(40, 10)), [vec![0], vec![0]]);
}

#[test]
fn braces_that_name_no_fact_are_said_as_they_are_written() {
    let text = built_in_text("learn-toy-soldiers")
        .unwrap()
        .replace("Hello, Captain!", "{you} face {army}.");
    let mut referee = start(&read("mine.toml", &text).unwrap(), 1);
    play_to_a_decision(&mut referee);
    assert!(referee.tip(LEARNER).unwrap().lines[0].starts_with("{you} face 6. The green"));
}
