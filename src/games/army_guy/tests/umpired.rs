//! Battles between real toys, answered tap by tap.

use crate::games::umpiring::Taps;
use crate::rules::Setup;
use crate::scenario::Play;
use crate::table::FigureId;

fn battle(objective: &str, red: &str) -> Setup {
    let top = format!(
        "table = {{ unit = 'in', width = 40, depth = 40 }}\nrules.quiet_rounds = 0\nobjective.kind = '{objective}'"
    );
    let red = format!("figures = {{ {red} }}");
    Taps::scenario(
        "army-guy",
        &top,
        [&[("Reds", "20, 5", &red)], &[("Blues", "20, 30", "figures.rifleman = 1")]],
    )
}

/// It is Red's turn.
fn begun(setup: &Setup) -> Taps {
    let mut game = Taps::of(setup, Play::RealTable);
    game.throw("6611").tap("We are ready");
    game
}

fn hits_on(game: &Taps, man: u16) -> u8 {
    game.referee.scene().placement.stand(FigureId(man)).markers
}

#[test]
fn ag_10_the_same_shots_and_dice_end_the_same_on_both_tables() {
    let setup = battle("last-man", "heavy-gunner = 1");
    let mut screen = Taps::of(&setup, Play::RealDice);
    // Four shots need 6, and the fifth 7.
    screen.finish_with("6611 23 33 11 14 33 34");

    let mut real = begun(&setup);
    real.tap("We have moved").count = 0;
    real.tap("Gunner A, He stood still, No cover");
    assert_eq!(real.count, 3);
    real.throw("23 33 11 14 33 34");
    assert!(real.story().contains(": 2+3 3+3 1+1 1+4\n"), "{}", real.story());

    assert_eq!(real.rolls(), screen.rolls());
    assert_eq!(real.left(), [1, 0]);
    assert_eq!(real.referee.verdict(), screen.referee.verdict());
}

#[test]
fn ag_11_and_ag_12_the_move_and_the_picture_make_the_sum() {
    let mut game = begun(&battle("last-man", "rifleman = 1"));
    game.tap("We have moved, Rifleman A, Ran");
    assert_eq!(game.buttons(), ["No cover", "Quarter cover", "He has no shot"]);
    game.undo().tap("Walked, Lying down");
    assert_eq!(game.query().throw.unwrap().sums[0].text, "6 + 3 walking + 3 prone = 12");
    assert_eq!(game.query().throw.unwrap().chances.unwrap().summary, "This shot hits: 3% (1/36)");
    assert_eq!(hits_on(game.tally(&["12"]), 1), 1);
}

#[test]
fn ag_12_a_move_is_forgotten_if_the_man_then_has_no_shot() {
    let mut game = begun(&battle("last-man", "rifleman = 1"));
    game.tap(
        "We have moved, Rifleman A, Ran, He has no shot, Rifleman A, He stood still, No cover",
    );
    assert_eq!(game.query().throw.unwrap().sums[0].text, "6 or more");
    assert_eq!(
        game.query().throw.unwrap().chances.unwrap().summary,
        "This shot hits: 72% (13/18). 3 hits will kill him: 18% (455/2592)"
    );
}

#[test]
fn ag_13_a_child_is_asked_each_of_a_gunners_sums_once() {
    let mut game = begun(&battle("last-man", "heavy-gunner = 1"));
    game.tap("We have moved, Gunner A, Walked, No cover");
    let answers = [(); 5].map(|()| {
        let riddle = game.query().throw.unwrap().riddle;
        game.throw("11");
        riddle.map(|riddle| riddle.answer)
    });
    assert_eq!(answers, [Some(9), None, None, None, Some(10)]);
}

#[test]
fn ag_14_a_corrected_wound_count_survives_the_next_shot_a_reload_and_the_replay() {
    let mut game = begun(&battle("last-man", "rifleman = 2"));
    game.tap(
        "We have moved, Rifleman A, He stood still, No cover, Rifleman B, He stood still, No cover",
    );
    assert_eq!(hits_on(game.throw("66 66 11"), 2), 2);
    game.overrule("Blues, Rifleman A", "Hits", "1");
    assert!(game.story().contains("The umpire overrules. Blue's Blues, Rifleman A, Hits: 1."));
    assert_eq!(hits_on(game.reload(), 2), 1);
    assert_eq!(hits_on(game.throw("66 11 11").reload(), 2), 2);
    assert_eq!(game.left(), [2, 1]);
}

#[test]
fn ag_4_a_flag_is_taken_and_brought_home() {
    let mut game = begun(&battle("flag", "rifleman = 2"));
    game.tap("A man reaches Blue's flag, Rifleman B");
    assert_eq!(game.reminders(), ["Rifleman B has Blue's flag"]);
    game.tap("We have moved, Nobody shoots, We have moved, Nobody shoots, Rifleman B brings the flag home");
    assert_eq!(game.referee.verdict().unwrap().text, "Red wins by bringing the enemy's flag home.");
}

#[test]
fn ag_14_overruled_damage_is_shown_as_markers() {
    let mut game = begun(&battle("last-man", "rifleman = 1"));
    // A rifle's hit does 2, and a machine gun's 3.
    for (damage, markers) in [("1", 1), ("3", 1), ("4", 2), ("5", 2), ("2", 1), ("0", 0)] {
        game.overrule("Blues, Rifleman A", "Damage (6 kills)", damage);
        assert_eq!(hits_on(&game, 1), markers, "{damage}");
    }
}

#[test]
fn an_overrule_in_mid_volley_keeps_the_dice_and_judges_them_afresh() {
    let mut game = begun(&battle("last-man", "rifleman = 1"));
    game.tap("We have moved, Rifleman A, He stood still, No cover").throw("45 66");
    // Walking adds 3, so the shots need 9, 10 and 11.
    game.overrule("Reds, Rifleman A", "Move", "Walked").reload();
    assert_eq!(game.query().throw.unwrap().sums[0].label, "Shot 3 of 3 needs");
    game.throw("55");
    assert_eq!(hits_on(&game, 1), 2);
    assert!(game.story().contains("Needing 6 + 3 walking = 9: 4+5\n"), "{}", game.story());
    assert_eq!(game.undo().undo().query().throw.unwrap().sums[0].text, "6 + 2 later shot = 8");
}

#[test]
fn dice_thrown_at_a_man_who_is_then_ruled_fallen_go_to_nobody_else() {
    let two = [("Blues", "20, 30", "figures.rifleman = 2")];
    let top = "table = { unit = 'in', width = 40, depth = 40 }\nrules.quiet_rounds = 0\nobjective.kind = 'last-man'";
    let mut game = begun(&Taps::scenario(
        "army-guy",
        top,
        [&[("Reds", "20, 5", "figures.rifleman = 2")], &two],
    ));
    game.tap("We have moved, Rifleman A, He stood still, Rifleman A, No cover");
    game.tap("Rifleman B, He stood still, Rifleman B, No cover").throw("66");
    game.overrule("Blues, Rifleman A", "State", "Fallen");
    assert_eq!(game.question(), "Red's Rifleman B fires at Blue's Rifleman B.");
    assert_eq!(game.query().throw.unwrap().sums[0].label, "Shot 1 of 3 needs");
}

#[test]
fn an_overrule_of_the_answer_just_given_asks_for_it_again() {
    let mut game = begun(&battle("last-man", "rifleman = 1"));
    game.tap("We have moved, Rifleman A, Ran").overrule("Reds, Rifleman A", "Move", "Walked");
    assert_eq!(game.question(), "How far did Rifleman A move?");
}

#[test]
fn an_overrule_that_was_stored_with_no_replies_still_drops_them() {
    let mut game = begun(&battle("last-man", "rifleman = 1"));
    game.tap("We have moved, Rifleman A, He stood still, No cover").throw("45");
    let stored = serde_json::json!({ "overrule": { "unit": 0, "man": "Rifleman A", "entry": "Lying down", "choice": "Yes" } });
    game.referee.play(game.side(), &game.referee.battle().read(&stored).unwrap()).unwrap();
    assert_eq!(game.query().throw.unwrap().sums[0].label, "Shot 1 of 3 needs");
}
