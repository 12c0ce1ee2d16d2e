//! Battles between real toys, answered tap by tap.

use crate::games::umpiring::Taps;
use crate::rules::{Answer, Setup};
use crate::scenario::Play;
use crate::table::SideId;

/// Blue stands in a forest.
fn battle(more: &str, red: &str, blue: &str) -> Setup {
    let top = format!(
        "table = {{ unit = 'cm', width = 100, depth = 100 }}
        terrain = [{{ kind = 'forest', at = [50, 75], radius = 15 }}]\n{more}"
    );
    let [red, blue] = [red, blue].map(|figures| format!("figures = {{ {figures} }}"));
    Taps::scenario(
        "toy-soldiers",
        &top,
        [&[("Reds", "50, 20", &red)], &[("Blues", "50, 75", &blue)]],
    )
}

const LAST_MAN: &str = "objective.kind = 'last-man'";

/// Red has the initiative, and the tokens are down.
fn begun(setup: &Setup) -> Taps {
    let mut game = Taps::of(setup, Play::RealTable);
    game.tap("With tokens").throw("52").tap("They are down");
    game
}

#[test]
fn ts_14_the_same_firefight_and_dice_end_the_same_on_both_tables() {
    let setup = battle(LAST_MAN, "rifleman = 3, machine-gunner = 1", "rifleman = 4");
    let mut screen = Taps::of(&setup, Play::RealDice);
    screen.finish_with("52 65561 5432");

    let mut real = begun(&setup);
    real.tap("It stands to shoot, It stands to shoot").count = 0;
    real.tap("Blues").set("Forest", 1).tap("Aim");
    assert_eq!(real.count, 3);
    real.tap("Reds, Aim");
    let throw = real.query().throw.unwrap();
    assert_eq!(throw.sums[0].text, "4 + 1 forest + 1 being shot at = 6");
    assert_eq!(
        throw.riddle.map(|it| (it.question, it.answer)).unwrap(),
        ("4 + 1 forest + 1 being shot at = ?".into(), 6)
    );
    // 1 − (5/6)^5
    assert_eq!(throw.chances.unwrap().summary, "At least one hit: 60% (4651/7776)");
    real.throw("65561 5432");
    assert!(
        real.story().contains("fire at Red's Reds: 1 hit."),
        "it is told before anyone is asked who falls"
    );
    real.tap("Rifleman");

    assert_eq!((real.left(), screen.left()), (vec![3, 2], vec![3, 2]));
    assert_eq!(real.rolls(), screen.rolls());
}

#[test]
fn ts_3_orders_by_phone_come_in_either_order_and_tell_the_enemy_nothing() {
    let seen_by_blue = |order| {
        let mut game = Taps::of(&battle(LAST_MAN, "rifleman = 2", "rifleman = 2"), Play::RealTable);
        game.tap("On the phone").throw("25");
        assert_eq!(game.referee.battle().waiting().iter().count(), 2);
        game.set("Reds", order).tap("Give orders").tap("Give orders");
        assert_eq!(game.question(), "Blue's Blues have the order to move.");
        (game.referee.battle().prompt(SideId(1)), game.story(), game.referee.scene().clone())
    };
    assert_eq!(seen_by_blue(0), seen_by_blue(1));
}

#[test]
fn ts_17_a_charge_pins_and_is_fought_and_the_umpire_says_who_falls() {
    let mut game = begun(&battle(LAST_MAN, "rifleman = 2, bazooka = 1", "rifleman = 3"));
    game.tap("It charges");
    assert_eq!(game.buttons(), ["It stays put", "It stands to shoot"]);
    // 6 beats 5, 4 ties with 4, and 1 loses to 2.
    game.tap("It stays put, That is right").throw("146245").tap("Bazooka");
    assert_eq!(game.left(), [2, 2]);
    assert!(game.tap("That is right").reminders().contains(&"In a fight".into()));
    assert!(game.query().reminders.iter().any(|it| it.text.contains("cannot shoot")));
}

#[test]
fn ts_17_any_losses_that_the_dice_could_give_can_be_given_in_their_place() {
    for men in [[3, 3], [2, 4], [4, 2]] {
        let [red, blue] = men.map(|men| format!("rifleman = {men}"));
        let mut game = begun(&battle(LAST_MAN, &red, &blue));
        game.tap("It charges, It stays put, That is right");
        let pairs = men[0].min(men[1]);
        for lost in (0..=pairs).flat_map(|red| (0..=pairs).map(move |blue| [red, blue])) {
            let answer = Answer { numbers: lost.into(), ..Answer::to("tally") };
            if lost[0] + lost[1] > pairs {
                assert!(game.referee.battle().interpret(game.side(), &answer).is_err());
            } else {
                assert_eq!(game.answer(&answer).left(), [men[0] - lost[0], men[1] - lost[1]]);
                game.undo();
            }
        }
    }
}

#[test]
fn ts_20_and_ts_24_hits_can_be_given_in_place_of_faces_which_are_then_not_shown() {
    let more = format!("{LAST_MAN}\nrules.hard_shots = true");
    let mut game = begun(&battle(&more, "rifleman = 2, mortar = 1", "rifleman = 4"));
    game.tap("It stands to shoot, It moves, Blues").set("Forest", 1).set("Wall", 1).tap("Aim");
    game.set("Blue's Blues", 2).tap("That is everyone");
    assert_eq!(game.tally(&["2"]).question(), "Roll the sixes again. Each needs 4.");
    game.tally(&["1"]);
    assert!(
        game.story().contains("fire at Blue's Blues: 1 hit. [TS-14]\n") && game.rolls().len() == 1
    );
    // It lands. One man under it is down already, and the other needs 4 + 3 − 1.
    assert_eq!(game.throw("4 6").left(), [3, 2]);
}

#[test]
fn ts_24_the_dice_of_a_blast_are_told_in_one_row_for_each_cover() {
    let mut game = begun(&battle(LAST_MAN, "mortar = 1", "rifleman = 4"));
    game.tap("It stands to shoot, It moves, Blues, Aim, And more");
    game.set("Forest", 1).set("Blue's Blues", 1).tap("And more");
    game.set("Blue's Blues", 1).tap("That is everyone").throw("4 3 1 2");
    let rows = ["(4 − 1 blast = 3): 3 2\n", "(4 + 1 forest − 1 blast = 4): 1\n"];
    assert!(rows.iter().all(|row| game.story().contains(row)), "{}", game.story());
}

#[test]
fn ts_28_and_ts_29_the_flag_and_the_cone_win() {
    let mut game = begun(&battle("objective.kind = 'flag'", "rifleman = 2", "rifleman = 2"));
    game.tap("It moves, It moves, Yes, No, They are down")
        .throw("52")
        .tap("It stays put, It moves, Yes");
    assert_eq!(game.referee.verdict().unwrap().text, "Red wins by holding Blue's flag.");

    let mut game = begun(&battle("objective.kind = 'cone'", "rifleman = 2", "rifleman = 2"));
    game.tap("It moves").set("They end touching the cone", 1).tap("It moves, Yes");
    assert_eq!(game.referee.verdict().unwrap().text, "Blue wins by bringing the cone home.");
}

#[test]
fn ts_16_no_dice_are_asked_for_once_every_man_in_sight_is_down() {
    let mut game =
        begun(&battle(LAST_MAN, "rifleman = 1, bazooka = 1, mortar = 1", "rifleman = 1"));
    game.tap("It stands to shoot, It stays put, Blues, Aim, That is everyone").throw("6");
    let story = game.story();
    assert!(story.contains("need not roll for their mortar round"), "{story}");
    assert_eq!(game.referee.verdict().unwrap().winners, [SideId(0)]);
}

#[test]
fn ts_3_a_side_can_read_the_orders_that_it_gave_on_the_phone() {
    let mut game = Taps::of(&battle(LAST_MAN, "rifleman = 2", "rifleman = 2"), Play::RealTable);
    game.tap("On the phone").throw("52").set("Reds", 1).tap("Give orders");
    assert_eq!(game.secrets(), [vec!["Reds: Shoot."], vec![]]);
    assert_eq!(game.tap("Give orders").secrets(), [vec![], vec!["Blues: Move."]]);
}

#[test]
fn toy_1_people_are_told_how_far_a_toy_goes_when_they_put_the_tokens_down() {
    // TS-5: a Move order is two moves, and advancing to fire is one.
    for (rules, told) in [
        ("", "Red's Reds goes up to 40 cm."),
        (
            "rules.movement = 'advance-and-fire'",
            "Red's Reds goes up to 40 cm, or 20 cm before firing.",
        ),
    ] {
        let top = format!(
            "{LAST_MAN}\n{rules}\ntroop = [{{ kind = 'rex', like = 'rifleman', move = 20 }}]"
        );
        let mut game = Taps::of(&battle(&top, "rex = 1", "rifleman = 4"), Play::RealTable);
        let reminders = game.tap("With tokens").throw("52").query().reminders;
        let paces: Vec<_> = reminders.iter().skip(1).map(|it| it.text.as_str()).collect();
        assert_eq!(paces, [told]);
    }
}
