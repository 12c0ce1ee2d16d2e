//! Battles between real toys, answered tap by tap.

use crate::games::built_in;
use crate::games::ringmail::Aftermath;
use crate::games::umpiring::Taps;
use crate::rules::umpire::Input;
use crate::rules::{Answer, Luck, Setup};
use crate::scenario::Play;
use crate::table::{SideId, Sides};

const OPEN: &str = "table = { unit = 'in', width = 72, depth = 72 }
    rules = { engines_from_turn = 1, range_from_turn = 1, melee_from_turn = 1 }";

fn battle(red: &[(&str, &str, &str)], blue: &[(&str, &str, &str)]) -> Setup {
    Taps::scenario("ringmail", &format!("{OPEN}\nobjective.kind = 'rout'"), [red, blue])
}

fn begun(setup: &Setup) -> Taps {
    let mut game = Taps::of(setup, Play::RealTable);
    game.tap("By ourselves");
    game
}

#[test]
fn rm_12_and_rm_16_the_same_shots_and_dice_end_the_same_on_both_tables() {
    let setup = battle(
        &[("Bow", "36, 26", "figures.archer = 1")],
        &[("Bow", "36, 40", "figures.archer = 1")],
    );
    let mut screen = Taps::of(&setup, Play::RealDice);
    while screen.referee.battle().prompt(screen.side()).unwrap().query.is_none() {
        screen.answer(&Answer::to(Answer::HINT));
    }
    screen.throw("2345");

    let mut real = begun(&setup);
    real.count = 0;
    real.set("The target shoots back", 1).tap("Red's Bow at Bow");
    assert_eq!(real.count, 2);
    real.throw("2345");

    assert_eq!(real.rolls(), screen.rolls());
    assert_eq!(
        real.referee.verdict().unwrap().text,
        "Blue wins: Red has too few left to fight on."
    );
    assert_eq!(real.referee.verdict(), screen.referee.verdict());
}

#[test]
fn rm_10_and_rm_15_a_flank_gives_a_roll_and_morale_is_checked_when_it_is_due() {
    let mut game = begun(&battle(
        &[("Foot", "36, 10", "figures.infantry = 5")],
        &[("Horse", "36, 60", "figures.cavalry = 4")],
    ));
    game.set("How many", 3).tap("Red's Foot against Horse");
    assert_eq!(
        game.buttons(),
        ["Red's Foot (already beaten) against Horse", "Red's Foot against Horse", "No more fights"]
    );
    let throw = game.set("One is on", 1).tap("Red's Foot against Horse").query().throw.unwrap();
    assert_eq!(
        throw.chances.unwrap().summary,
        "Blue's figure falls: 44% (575/1296). Red's: 44% (575/1296)"
    );
    game.tally(&["Red"]);
    assert_eq!(game.tap("No more fights").left(), [2, 3]);
    assert_eq!(
        game.tap("We have moved").question(),
        "Red has lost so many that it must check morale."
    );
    assert_eq!(game.query().throw.unwrap().chances.unwrap().summary, "The chance: 58% (7/12)");
    assert_eq!(game.tally(&["6"]).referee.verdict().unwrap().winners, [SideId(1)]);
}

#[test]
fn rm_11_a_shot_that_needs_the_flank_is_told_as_coming_from_it() {
    let mut game = begun(&battle(
        &[("Bows", "36, 10", "figures.archer = 2")],
        &[("Foot", "30, 60", "figures.infantry = 4"), ("Horse", "50, 60", "figures.cavalry = 4")],
    ));
    game.set("From the flank", 1).tap("Red's Bows at Foot").throw("6611");
    let story = game.tap("Red's Bows at Horse").story();
    for told in ["at Blue's infantryman from the flank or rear. Blue", "at Blue's cavalryman. Blue"]
    {
        assert!(story.contains(told), "{story}");
    }
}

#[test]
fn rm_13_and_rm_21_a_misfire_is_taken_again_and_a_spell_is_spent_once() {
    let red =
        [("Onager", "30, 10", "figures.engine = 1"), ("Merlin", "40, 10", "figures.wizard = 1")];
    let mut game = begun(&battle(&red, &[("Foot", "36, 60", "figures.infantry = 9")]));
    game.tap("Red's Onager, A misfire, It hits").set("Blue's Foot", 2).tap("That is all");
    assert!(game.story().contains("misfires, and tries again"));
    game.tap("Red's Merlin, Fireball, We have no catapult")
        .set("Inches", 15)
        .tap("Roll")
        .throw("5634");
    // (11 − 7) × 15 ÷ 15
    assert!(game.query().reminders[0].text.starts_with("It flies 4 in long and dead straight"));
    assert_eq!(game.set("Blue's Foot", 1).tap("That is all").left(), [1, 6]);
    assert_eq!(game.reminders(), ["Merlin has spent his fireball"]);
    game.tap("Nobody shoots, No more fights, We have moved, Red's Merlin");
    assert_eq!(game.buttons(), ["Lightning bolt", "Light"]);
    assert_eq!(game.reload().tap("Lightning").buttons(), ["Use a toy catapult", "Roll"]);
    assert_eq!(game.tap("Use a toy, It misses").left(), [1, 6]);
}

#[test]
fn rm_6_moves_given_by_phone_are_secret_until_both_are_in_and_then_read_out() {
    let setup = battle(
        &[("Foot", "36, 10", "figures.infantry = 3")],
        &[("Horse", "36, 60", "figures.cavalry = 2")],
    );
    let red_orders = |way, words: &str| {
        let mut game = Taps::of(&setup, Play::RealTable);
        game.tap("On the phone, No more fights");
        assert_eq!(game.referee.battle().waiting(), Sides::from_iter(SideId::BOTH));
        let settings = [("words".into(), words.into())].into();
        game.answer(&Answer { numbers: vec![way], settings, ..Answer::to("0") });
        game
    };
    let seen_by_blue = |game: &Taps| {
        (game.referee.battle().prompt(SideId(1)), game.story(), game.referee.scene().clone())
    };
    let mut game = red_orders(7, "Two go round the <wood>");
    assert_eq!(seen_by_blue(&game), seen_by_blue(&red_orders(0, "")));

    let settings = [("words".into(), "a".repeat(201))].into();
    let essay = game.referee.battle().interpret(SideId(1), &Answer { settings, ..Answer::to("0") });
    assert_eq!(essay.err().map(|refusal| refusal.code), Some("bad-reply"));

    let story = game.reload().set("Horse", 4).tap("Give orders").story();
    assert!(story.contains("Foot: Chase Blue's Horse. “Two go round the <wood>”"), "{story}");
    assert!(story.contains("Blue shows its orders. Horse: Back."));
    assert_eq!(
        game.tap("We have moved, No more fights").referee.battle().waiting(),
        Sides::from_iter(SideId::BOTH)
    );
}

#[test]
fn rm_22_and_rm_23_light_frightens_and_a_knight_restores() {
    let red = [("Kay", "30, 10", "figures.knight = 2"), ("Foot", "40, 10", "figures.infantry = 2")];
    let mut game =
        begun(&battle(&red, &[("Bones", "36, 60", "figures.archer = 3\ntags = ['undead']")]));
    game.overrule("Foot, Foot 1", "State", "Removed").tap("Red's Kay 1, Restore").throw("44");
    game.tap("Red's Kay 2, Light").set("Blue's Bones", 2).tap("Cast it").throw("34 35");
    assert_eq!(game.left(), [4, 3]);
    assert!(game.reminders().contains(&"Bones 1 is frightened".into()));
    assert_eq!(game.query().rows[0].input, Input::Count { least: 1, most: 2 });
}

#[test]
fn rm_14_and_rm_19_an_engine_is_taken_and_a_gate_forced_once() {
    let mut game =
        begun(&built_in("castle-siege").unwrap().altered(|file| file.goal.clear()).unwrap());
    assert_eq!(
        game.query().reminders[0].text,
        "Engines 3 in. Archers 6 in. Infantry 12 in. Cavalry 24 in. Stop on touching an enemy."
    );
    assert_eq!(
        game.tap("We have moved").buttons()[4..],
        ["Take an engine", "Force the gate", "No more fights"]
    );
    game.tap("Force").tally(&["A tie"]);
    assert!(!game.buttons().iter().any(|label| label.starts_with("Force")));
    game.tap("Take an engine, Host's Catapult").throw("6611");
    assert!(game.story().contains("takes an engine!") && game.reminders()[0].ends_with("'s now"));
    game.tap("No more fights, We have moved, Nobody shoots, Force").throw("6611");
    assert!(game.story().contains("forces the gate!"));
}

#[test]
fn rm_18_infantry_shoot_and_shoot_back_from_a_wall_and_nowhere_else() {
    let red =
        [("Bows", "20, 10", "figures.archer = 3"), ("Horse", "40, 10", "figures.cavalry = 3")];
    let blue = [("Guard", "36, 60", "figures.infantry = 4")];
    assert_eq!(
        begun(&battle(&red, &blue)).buttons(),
        ["Nobody shoots", "Nor does anyone fight", "Red's Bows at Guard"]
    );

    let castle = "objective = { kind = 'siege', defender = 'Blue' }
        terrain = [{ kind = 'castle-wall', width = 2, line = [[0, 50], [72, 50]] }]";
    let mut game = begun(&Taps::scenario("ringmail", &format!("{OPEN}\n{castle}"), [&red, &blue]));
    assert_eq!(
        game.buttons()[2..],
        ["Red's Bows at Guard", "Blue's Guard at Bows", "Blue's Guard at Horse"]
    );
    game.tap("Blue's Guard at Horse: Only from a wall");
    let told = "Blue's infantryman shoots at Red's cavalryman from the wall. Red loses 1. [RM-18]";
    assert!(game.story().contains(told), "{}", game.story());

    game.set("The target shoots back", 1).tap("Red's Bows at Guard");
    assert_eq!(game.throw("1166").tap("Nobody else").left(), [4, 4]);
}

#[test]
fn rm_19_the_shot_that_breaks_a_wall_or_a_gate_is_told_as_hitting_it() {
    let red =
        [("Onager", "30, 10", "figures.engine = 1"), ("Foot", "50, 10", "figures.infantry = 3")];
    let blue = [("Guard", "36, 60", "figures.infantry = 4")];
    for (kind, men, told) in [
        ("weak-wall", 0, "It hits the wall!"),
        ("gate", 1, "It hits the gate, and 1 infantryman of Blue's!"),
    ] {
        let castle = format!(
            "{OPEN}\nobjective = {{ kind = 'siege', defender = 'Blue' }}
            terrain = [{{ kind = '{kind}', width = 2, line = [[30, 50], [40, 50]] }}]"
        );
        let mut game = begun(&Taps::scenario("ringmail", &castle, [&red, &blue]));
        game.tap("Red's Onager, It hits").set("It knocks down", 1).set("Blue's Guard", men);
        assert!(game.tap("That is all").story().contains(told), "{}", game.story());
    }
}

#[test]
fn rm_17_and_rm_26_treasure_and_baggage_reach_the_campaign() {
    let armies = [
        &[("Foot", "36, 10", "figures.infantry = 3")][..],
        &[("Foot", "36, 60", "figures.infantry = 3")],
    ];
    let mut game =
        begun(&Taps::scenario("ringmail", &format!("{OPEN}\nobjective.kind = 'capture'"), armies));
    game.tap("Red's Foot against Foot").throw("1166").tap("No more fights");
    game.set("Blue touches the treasure", 1).tap("We have moved, No more fights");
    game.set("The treasure reaches", 1).set("Red has a free figure", 1).tap("We have moved");
    let aftermath = Aftermath::of(&game.referee).unwrap();
    assert_eq!((aftermath.winner, aftermath.treasure), (Some(SideId(1)), Some(SideId(1))));
    assert_eq!(aftermath.plundered, Sides::only(SideId(0)));
    assert_eq!(aftermath.fates.iter().filter(|fate| fate.is_removed).count(), 1);
}

#[test]
fn rm_11_only_a_check_that_could_fell_a_figure_counts_as_a_hit() {
    let mut game = begun(&battle(
        &[("Bow", "36, 26", "figures.archer = 3")],
        &[("Bow", "36, 40", "figures.archer = 6")],
    ));
    game.set("How many pairs", 3).tap("Red's Bow at Bow");
    game.throw("1166 6611").overrule("", "Moves are given on the phone", "Yes");
    game.throw("1166");
    let luck = |game: &Taps| SideId::BOTH.map(|side| Luck::of(side, &game.referee.events_from(0)));
    // Of the 1,296 ways that two pairs of dice fall, 146 are ties and half of the rest are wins.
    let [red, blue] = luck(&game);
    assert!((red.expected - 3.0 * 575.0 / 1296.0).abs() < 1e-9);
    assert_eq!((red.rolled, blue), (1, Luck::default()));
    assert_eq!(luck(game.undo()), [Luck::default(); 2]);
    assert_eq!(luck(game.throw("6611"))[0], Luck { rolled: 2, ..red });
}

#[test]
fn rm_6_a_side_can_read_its_written_moves_until_they_are_read_out() {
    let foot = |at| [("Foot", at, "figures.infantry = 2")];
    let mut game = Taps::of(&battle(&foot("36, 26"), &foot("36, 40")), Play::RealTable);
    game.tap("On the phone, No more fights, Give orders");
    assert_eq!(game.secrets(), [vec!["Foot: Forward."], vec![]]);
    assert!(game.tap("Give orders").secrets().concat().is_empty());
}

#[test]
fn toy_11_the_log_shows_what_the_stronger_figure_adds_to_his_dice() {
    let ogre = "troop = [{ kind = 'ogre', like = 'infantry', melee = 3 }]";
    let armies: [&[_]; 2] =
        [&[("Foot", "36, 10", "figures.infantry = 3")], &[("Ogre", "36, 60", "figures.ogre = 1")]];
    let top = format!("{OPEN}\nobjective.kind = 'rout'\n{ogre}");
    let mut game = begun(&Taps::scenario("ringmail", &top, armies));
    let rolls = game.tap("Red's Foot against Ogre").throw("3433").rolls();
    let labels: Vec<_> = rolls.iter().flat_map(|it| &it.dice).map(|it| it.label.as_str()).collect();
    assert_eq!(labels, ["Red", "Blue, adding 2"]);
}
