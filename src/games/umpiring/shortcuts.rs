//! A shortcut comes to the same as the long way round.

use super::Taps;
use crate::games::built_in;
use crate::rules::{Answer, Setup};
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

/// Red's four men and their leader, against four of Blue's.
fn with_leader(rulebook: &str, top: &str, [man, leader]: [&str; 2]) -> Setup {
    let top = format!("table = {{ unit = 'in', width = 48, depth = 48 }}\n{top}");
    let (men, leader) = (format!("figures.{man} = 4"), format!("figures.{leader} = 1"));
    let red = [("Men", "24, 8", &*men), ("Leader", "8, 8", &*leader)];
    Taps::scenario(rulebook, &top, [&red, &[("Foe", "24, 40", &men)]])
}

/// `aim` goes as far as the question about the leader, and `miss` goes on to Red's next chance to fire.
fn assert_repeated_unless_inspired(setup: &Setup, aim: fn(&mut Taps), miss: fn(&mut Taps)) {
    for is_inspired in [false, true] {
        let mut game = Taps::of(setup, Play::RealTable);
        aim(&mut game);
        miss(game.set("Within", is_inspired.into()));
        let buttons = game.buttons();
        assert_eq!(buttons.iter().any(|it| it.contains("again")), !is_inspired, "{buttons:?}");
    }
}

#[test]
fn toy_soldiers_do_not_repeat_an_inspired_shot() {
    assert_repeated_unless_inspired(
        &with_leader("toy-soldiers", "objective.kind = 'last-man'", ["rifleman", "radio-man"]),
        |game| {
            game.tap("With tokens").throw("61").tap("They are down, All the rest");
            game.set("Red's Men", 1).tap("We have moved, Foe");
        },
        |game| {
            game.tap("Aim").throw("1111 61").tap("We have moved");
        },
    );
}

#[test]
fn army_guys_do_not_repeat_an_inspired_shot() {
    assert_repeated_unless_inspired(
        &with_leader("army-guy", "objective.kind = 'last-man'", ["rifleman", "radio-man"]),
        |game| {
            game.throw("6611").tap("We are ready, We have moved, We have moved");
            game.tap("Then Rifleman A, He stood still, Rifleman");
        },
        |game| {
            game.tap("Half, Roll").throw("11 11 11").tap("We have moved, Nobody, We have moved");
        },
    );
}

#[test]
fn small_wars_does_not_repeat_an_inspired_volley() {
    let top = "objective.kind = 'half-losses'\n[[troop]]\nkind = 'general'\nlike = 'staff'\ninspires = true";
    assert_repeated_unless_inspired(
        &with_leader("small-wars", top, ["infantry", "general"]),
        |game| {
            game.tap("We are ready").throw("61").tap("Every side, Men");
        },
        |game| {
            game.tap("Up to 12, Nobody").throw("1 61").tap("Every side");
        },
    );
}
