//! Battles between real toys, answered tap by tap.

use crate::games::umpiring::Taps;
use crate::rules::{Answer, Referee, Setup};
use crate::scenario::Play;
use crate::table::{Measure, Point};

fn battle() -> Setup {
    let top = "table = { unit = 'in', width = 72, depth = 48 }\nobjective.kind = 'half-losses'";
    let (foot, gun) = ("figures.infantry = 8", "figures.artillery = 4\nformation = 'unlimbered'");
    let red = [("Guards", "10, 20", foot), ("Lancers", "50, 18", "figures.cavalry = 4")];
    let blue = [("Rifles", "10, 26", foot), ("Pikes", "50, 26", foot), ("Gun", "32, 44", gun)];
    Taps::scenario("small-wars", top, [&red, &blue])
}

/// It is Red's move.
fn begun() -> Taps {
    let mut game = Taps::of(&battle(), Play::RealTable);
    game.tap("We are ready").throw("52");
    game
}

#[test]
fn sw_10_and_sw_18_the_same_dice_and_cards_end_the_same_on_both_tables() {
    let mut screen = Taps::of(&battle(), Play::RealDice);
    let pikes = Point::new(Measure::In.length(50.0), Measure::In.length(26.0));
    screen.throw("52").answer(&Answer { points: vec![pikes], ..Answer::to("unit-1") });
    screen.finish_with("34 22 11 rbbbrrbb");

    let mut real = begun();
    real.tap("Lancers, Charges…, Pikes, Front, We have moved, We have moved").count = 0;
    real.tap("Guards, Rifles: Up to 6 in");
    assert_eq!(real.count, 2);
    real.tap("Rifles, Up to 6 in, Pikes, Up to 6 in, Nobody else").throw("34 22 11 rbbbrrbb");
    assert_eq!(real.question(), "Move Blue's Pikes 6 in straight away from the enemy.");

    // 7 ÷ 2, 4 ÷ 2 and 2 ÷ 4 hits; and one red card against two.
    assert_eq!((real.left(), screen.left()), (vec![9, 15], vec![9, 15]));
    assert_eq!(real.rolls(), screen.rolls());
    assert!(real.reminders().contains(&"Shaken: no fire next turn".into()));
}

#[test]
fn sw_15_a_gun_that_is_shot_at_is_not_offered_next_turn_unless_the_umpire_says_so() {
    let mut game = begun();
    game.tap("We have moved, We have moved, Guards, Gun: Up to 12 in, Nobody fires").tally(&["3"]);
    game.tally(&["Blue"]).tap("We have moved, We have moved");
    assert_eq!(game.buttons(), ["Rifles", "Pikes", "Nobody fires", "No side fires"]);
    assert!(game.query().reminders[0].text.starts_with("Gun: This gun was shot at last turn"));
    assert!(game.overrule("Gun", "Kept from firing", "No").buttons().contains(&"Gun".into()));
}

#[test]
fn sw_18_and_sw_21_a_flank_narrows_the_fight_and_a_router_runs_until_it_is_off() {
    let mut game = begun();
    game.overrule("Pikes", "Men left", "5");
    game.tap(
        "Lancers, Charges…, Pikes, Flank, We have moved, We have moved, Nobody fires, Nobody fires",
    );
    assert_eq!(game.query().throw.unwrap().sums[0].label, "2 cards against 2");
    game.tally(&["0", "2"]).tap("It has moved").tally(&["Blue"]);
    assert_eq!(game.question(), "Move Blue's Pikes 6 in towards its own edge.");
    assert_eq!(game.tap("It reaches the edge").left(), [12, 12]);
}

#[test]
fn sw_18_and_sw_20_a_melee_is_told_by_its_own_rule_and_horse_have_no_fire_to_lose() {
    let after = |cards| {
        let mut game = begun();
        game.tap("Lancers, Charges…, Pikes, Front, We have moved, We have moved");
        game.tap("Nobody fires, Nobody fires").throw(cards);
        game
    };
    let story = after("rrrrbbbb").story();
    for told in ["Red loses 4 men and Blue loses nobody.", "Lancers have no men left. [SW-18]"] {
        assert!(story.contains(told), "{story}");
    }
    let next_turn = |cards| after(cards).tap("It has moved").throw("52").story();
    assert!(next_turn("bbbbrbbb").contains("Pikes are shaken, and cannot fire this turn."));
    let story = next_turn("rbbbbbbb");
    assert!(story.contains("Lancers fall back.") && !story.contains("cannot fire"), "{story}");
}

#[test]
fn sw_12_no_die_is_asked_for_a_shot_that_every_roll_ends_alike() {
    let mut game = begun();
    game.overrule("Rifles", "Men left", "1").overrule("Pikes", "Men left", "4");
    // Two dice make 2 at least, and half of that kills. One die ÷ 4 ÷ 2 for cover never does.
    game.tap("We have moved, We have moved, Guards, Rifles: Up to 6 in");
    game.tap("Pikes").set("Half of them", 1).tap("Guards: Up to 12 in, Nobody else");
    let story = game.story();
    assert!(story.contains("Rifles, with no dice: any roll would kill 1 man."), "{story}");
    assert!(story.contains("Guards, with no dice: no roll could hurt it."), "{story}");
    assert_eq!(game.left(), [12, 8]);
}

#[test]
fn a_game_saved_when_every_die_was_asked_for_goes_on_asking_for_them() {
    let mut game = begun();
    let mut record = game.referee.record().clone();
    let mut latest = serde_json::json!(record.latest);
    latest["asking"]["has_every_roll"] = true.into();
    record.latest = serde_json::from_value(latest).unwrap();
    game.referee = Referee::resume(game.referee.setup().clone(), record).unwrap();
    game.tap("We have moved, We have moved, Guards, Rifles")
        .set("Half of them", 1)
        .set("Men who", 4);
    game.tap("Up to 12 in, Rifles, Guards, Up to 6 in, Nobody else").throw("6").reload();
    assert_eq!(game.question(), "Blue's Rifles fire at Red's Guards.");
    assert_eq!(game.throw("22").left(), [10, 20]);
}

#[test]
fn sw_21_a_weak_winner_rolls_only_if_there_will_be_another_turn() {
    let after_melee = |rifles| {
        let mut game = begun();
        game.overrule("Lancers", "Men left", "1").overrule("Rifles", "Men left", rifles);
        game.tap("Lancers, Charges…, Pikes, Front, We have moved, We have moved");
        game.overrule("Pikes", "Men left", "1").tap("Nobody fires, Nobody fires").throw("br");
        game
    };
    assert_eq!(after_melee("8").question(), "Red's Lancers have won, but are below half strength.");
    // Blue has then lost 10 of its 20.
    assert_eq!(
        after_melee("6").referee.verdict().unwrap().text,
        "Red wins: Blue's army is broken."
    );
}
