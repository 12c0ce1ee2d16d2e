//! A shortcut comes to the same as the long way round.

use super::Taps;
use crate::games::built_in;
use crate::rules::Answer;
use crate::scenario::{Play, RuleValue};

fn game(id: &str) -> Taps {
    Taps::of(&built_in(id).unwrap(), Play::RealTable)
}

/// The same question, with the same sum and the same men left.
fn assert_alike(short: &Taps, long: &Taps) {
    let state =
        |it: &Taps| (it.question(), it.query().throw, it.left(), it.referee.scene().clock.clone());
    assert_eq!(state(short), state(long));
}

fn both(id: &str, opening: fn(&mut Taps)) -> [Taps; 2] {
    [game(id), game(id)].map(|mut game| {
        opening(&mut game);
        game
    })
}

#[test]
fn toy_soldiers_tokens_are_said_together_and_a_shot_is_repeated() {
    let [mut short, mut long] = both("first-skirmish", |game| {
        game.tap("With tokens").throw("61").tap("They are down, All the rest");
        game.set("Green's Able", 1).tap("We have moved, Fox").set("Wall", 1).tap("Aim");
        game.tally(&["0"]).throw("61");
    });
    short.reload().tap("We have moved, Able squad again");
    long.tap("One squad, Able, It stands, Fox, It moves, It moves, It moves, Fox")
        .set("Wall", 1)
        .tap("Aim");
    assert_alike(&short, &long);
    assert_eq!(short.question(), "Green's Able squad fires at Tan's Fox squad.");
}

#[test]
fn ts_5_tokens_are_said_one_at_a_time_where_a_squad_may_walk_and_shoot() {
    let rule = ("movement".to_owned(), RuleValue::Word("advance-and-fire".into()));
    let setup = built_in("first-skirmish").unwrap().with_rules(vec![rule]).unwrap();
    let mut game = Taps::of(&setup, Play::RealTable);
    game.tap("With tokens").throw("61").tap("They are down");
    assert!(game.question().ends_with("which squad goes next?"));
    assert!(!game.buttons().iter().any(|it| it.starts_with("All the rest")));
}

#[test]
fn army_guys_fire_together_and_again_and_a_volley_is_one_tap() {
    let [mut short, mut long] = both("fireteams", |game| {
        game.throw("6611").tap("We are ready, We have moved, We have moved");
    });
    short
        .tap("Then Rifleman A, He stood still, Gunner E")
        .set("Rifleman B too", 1)
        .tap("Half, Roll");
    long.tap("We have moved, Rifleman A, He stood still, Gunner E, Half");
    long.tap("Rifleman B, He stood still, Gunner E, Half, Roll");
    for _ in 0..2 {
        assert_alike(&short, &long);
        short.answer(&Answer { numbers: vec![1], ..Answer::to("whole") });
        long.throw("11 66 11");
    }
    assert_eq!(short.referee.scene().placement, long.referee.scene().placement);
    for game in [&mut short, &mut long] {
        game.tap("We have moved, Nobody, We have moved");
    }
    short.reload().tap("Rifleman A and Rifleman B again").tap("Roll");
    long.tap("Rifleman A, He stood still, Gunner E").set("Rifleman B too", 1).tap("Half, Roll");
    assert_alike(&short, &long);
}

#[test]
fn small_wars_sides_pass_together_and_a_volley_is_repeated() {
    let [mut short, mut long] = both("two-battalions", |game| {
        game.tap("We are ready").throw("61");
    });
    short.tap("Every side, No side");
    long.tap("We have moved, We have moved, Nobody, Nobody");
    assert_alike(&short, &long);
    for game in [&mut short, &mut long] {
        game.throw("61")
            .tap("Every side, 1st Foot")
            .set("Half of them", 1)
            .tap("2nd Foot: Up to 12, Nobody, Nobody");
        game.throw("11 61").tap("Every side");
    }
    for (shortcut, range) in [("1st Foot again", 12), ("All again", 6)] {
        short.reload().tap(shortcut).tap("Nobody, Nobody");
        long.tap("1st Foot")
            .set("Half of them", 1)
            .tap(&format!("2nd Foot: Up to {range}, Nobody, Nobody"));
        assert_alike(&short, &long);
        for game in [&mut short, &mut long].into_iter().filter(|_| range == 12) {
            game.throw("11 61").tap("Every side");
        }
    }
    assert_eq!(short.question(), "Red's 1st Foot fires at Blue's 2nd Foot.");
}

#[test]
fn ringmail_phases_are_ended_together() {
    let [mut short, mut long] = both("first-joust", |game| {
        game.tap("By ourselves, We have moved");
    });
    short.tap("And we have moved, Nor does anyone, We have moved, Red's Catapult misses");
    long.tap("No more, We have moved, Nobody, No more, We have moved, Red's Catapult, It misses");
    assert_alike(&short, &long);
    assert_eq!(short.referee.scene().clock.turn, 4);
}
