//! The computer as a commander of real toys.

use std::collections::{BTreeMap, BTreeSet};

use super::taps::set_up;
use super::{Taps, any_reply};
use crate::bots::Bot;
use crate::chance::bot_rng;
use crate::games::{BOOKS, built_in, built_in_ids, built_in_ids_of};
use crate::rules::{Answer, Referee, Setup};
use crate::scenario::Play;
use crate::table::SideId;

const CHARACTERS: [Bot; 3] = [Bot::Bold, Bot::Careful, Bot::Sly];

pub fn taking(setup: &Setup, sides: &[usize], character: &str) -> Setup {
    let setup = set_up(setup, Play::RealTable);
    setup
        .altered(|file| {
            sides.iter().for_each(|&it| file.side[it].computer = Some(character.into()))
        })
        .unwrap()
}

fn against(id: &str, character: &str, seed: u64) -> Taps {
    let setup = taking(&built_in(id).unwrap(), &[1], character);
    let mut game = Taps::of(&setup, Play::RealTable);
    game.referee = Referee::start(setup, seed, Vec::new());
    game
}

/// Gives the last of each question's answers, and has the dice rolled, until a question has these words.
fn go_to<'a>(game: &'a mut Taps, words: &str) -> &'a mut Taps {
    while !game.question().contains(words) {
        let last = game.buttons().len().checked_sub(1);
        game.answer(&Answer::to(&last.map_or("roll".into(), |it| it.to_string())));
    }
    game
}

#[test]
fn it_asks_at_most_two_questions_a_turn_for_each_unit() {
    let mut most = 0;
    for (id, character) in built_in_ids().zip(["bold", "careful", "sly"].into_iter().cycle()) {
        let (mut game, rng) = (against(id, character, 1), &mut bot_rng(1, id.len()));
        let field = game.referee.setup().field.clone();
        // An engine that it has taken keeps its old owner's name.
        let names: Vec<_> = (field.units.iter())
            .map(|unit| format!("{}'s {}", field.sides[unit.side.index()].name, unit.name))
            .collect();
        let is_its_own = |name: &str| name.starts_with(&field.sides[1].name);
        let mut asked = BTreeMap::new();
        while game.referee.verdict().is_none() && game.referee.scene().clock.turn < 7 {
            let answer = any_reply(&game.referee, game.side(), rng);
            if answer.offer == Answer::OVERRULE {
                continue;
            } else if game.query().rule == "ALL-10" {
                let question = game.question();
                let unit = names
                    .iter()
                    .filter(|it| question.contains(*it))
                    .max_by_key(|it| (is_its_own(it), it.len()));
                let count = asked
                    .entry((game.referee.scene().clock.turn, unit.expect(&question)))
                    .or_insert(0);
                *count += 1;
                assert!(*count <= 2, "{id}: {question}");
                most = most.max(*count);
            }
            game.answer(&answer);
        }
    }
    assert_eq!(most, 2);
}

#[test]
fn it_does_not_ask_again_while_nobody_has_moved() {
    // Each squad of the computer's is told that it can see you, and so stands to shoot.
    let mut game = against("first-skirmish", "careful", 1);
    game.tap("On the phone");
    go_to(&mut game, "Can Tan's").tap("Yes, Yes");
    game.set("Able", 1).set("Baker", 1).tap("Give orders");
    while game.referee.scene().clock.turn == 1 {
        let query = game.query();
        let idle =
            query.buttons.iter().position(|it| ["None of them", "Nobody"].contains(&&*it.label));
        let offer =
            if query.throw.is_some() { "roll".into() } else { idle.unwrap_or(0).to_string() };
        game.answer(&Answer::to(&offer));
    }
    assert_eq!(game.reload().question(), "Green: give each squad a secret order.");
}

#[test]
fn ts_3_its_secret_orders_are_given_before_yours_and_kept_from_you() {
    let mut game = against("first-skirmish", "sly", 3);
    game.tap("On the phone");
    go_to(&mut game, "Green: give each squad");
    assert!(game.story().contains("Tan gives secret orders"));
    assert_eq!(game.secrets(), [[""; 0]; 2]);
}

#[test]
fn it_rolls_its_own_dice_unless_people_want_to() {
    for lends in [0, 1] {
        let mut game = against("fireteams", "bold", 1);
        go_to(&mut game, "set out").set("We will roll", lends).tap("We are ready");
        go_to(&mut game, "Tan opens fire")
            .tap("Rifleman A, He stood still, Gunner E, No cover, Roll");
        let is_asked = game.question() == "Tan's Rifleman A fires at Green's Gunner E.";
        let has_fired = game.story().contains("Tan's Rifleman A fires at Green's Gunner E:");
        assert_eq!([is_asked, has_fired], [lends == 1, lends == 0]);
    }
}

#[test]
fn the_same_answers_do_not_always_bring_the_same_orders() {
    let story = |seed| {
        let mut game = against("first-skirmish", "sly", seed);
        game.tap("With tokens");
        while game.referee.scene().clock.turn < 5 {
            let answer = if game.query().throw.is_some() {
                Answer { numbers: vec![6, 1], ..Answer::to("faces") }
            } else {
                Answer::to(&(game.buttons().len() - 1).to_string())
            };
            game.answer(&answer);
        }
        game.story()
    };
    assert!((0..6).map(story).collect::<BTreeSet<_>>().len() >= 4);
}

#[test]
fn it_makes_for_the_scenarios_goals() {
    let mut game = against("two-bridges", "bold", 1);
    assert!(go_to(&mut game, "Move Tan's").question().contains("Bridge"), "{}", game.question());
}

#[test]
fn distances_are_told_in_the_players_own_measure() {
    // 30 cm is 11.8 in, and 6 in is 15.2 cm. Each is told as the nearest plain mark.
    for (id, ruler, question, told) in [
        ("first-skirmish", "in", "Put a token", "go up to 12 in"),
        ("two-battalions", "cm", "move your units", "Line: 15 cm"),
    ] {
        let setup = set_up(&built_in(id).unwrap(), Play::RealTable);
        let mut game =
            Taps::of(&setup.altered(|it| it.ruler = Some(ruler.into())).unwrap(), Play::RealTable);
        game.tap(if ruler == "in" { "With tokens" } else { "We are ready" });
        let query = serde_json::to_string(&go_to(&mut game, question).query()).unwrap();
        assert!(query.contains(told), "{query}");
    }
}

#[test]
fn a_question_agrees_with_the_name_of_its_unit() {
    for (name, words) in
        [("Riflemen", "'s Riflemen fire at"), ("Old Guard", "'s Old Guard fires at")]
    {
        let setup = built_in("two-battalions").unwrap();
        let named = setup.altered(|file| file.side[1].unit[0].name = name.into()).unwrap();
        let mut game = Taps::of(&taking(&named, &[1], "careful"), Play::RealTable);
        let mut asked = Vec::new();
        while asked.len() < 40 && !asked.iter().any(|it: &String| it.contains(words)) {
            asked.push(game.question().to_string());
            let last = game.buttons().len().checked_sub(1);
            let is_look = game.question().starts_with("Can ") || game.question().starts_with("Is ");
            let button = last.map(|last| if is_look { 0 } else { last });
            game.answer(&Answer::to(&button.map_or("roll".into(), |it| it.to_string())));
        }
        assert!(asked.iter().any(|it| it.contains(words)), "{asked:#?}");
    }
}

#[test]
fn rm_11_its_archers_are_given_their_order_in_short_sentences() {
    let mut game = against("fifty-points", "careful", 1);
    let mut reminders = Vec::new();
    for _ in 0..400 {
        if game.question().starts_with("Whom can ") {
            reminders = game.query().reminders;
            break;
        }
        let last = game.buttons().len().checked_sub(1);
        game.answer(&Answer::to(&last.map_or("roll".into(), |it| it.to_string())));
    }
    assert!(reminders[0].text.starts_with("Each shoots the nearest that he sees within"));
    assert!(reminders[1].text.starts_with("He tries "), "{}", reminders[1].text);
}

#[test]
fn goal_8_people_are_told_where_its_hidden_units_lie() {
    let reminders = against("ambush-at-the-pass", "sly", 1).query().reminders;
    assert!(
        reminders.iter().any(|it| it.text.starts_with("Blue's Light Company hides")),
        "{reminders:?}"
    );
}

/// `take_turn` fails at an order that the rules refuse.
fn winners(setup: &Setup, bots: [Bot; 2], seed: u64) -> Vec<SideId> {
    let mut referee = Referee::start(setup.clone(), seed, Vec::new());
    while let Some(side) = referee.battle().waiting().first() {
        let name = &setup.field.name;
        bots[side.index() % 2].take_turn(&mut referee, side).expect(name);
    }
    referee.verdict().unwrap().winners
}

#[test]
fn each_of_its_orders_can_be_obeyed_on_any_table() {
    let made_up = [crate::games::toys::any::battles(), crate::games::plots::any::battles()];
    let setups =
        built_in_ids().map(|id| built_in(id).unwrap()).chain(made_up.into_iter().flatten());
    for (seed, setup) in setups.enumerate() {
        winners(&setup, [0, 1].map(|it| CHARACTERS[(seed + it) % 3]), seed as u64);
    }
}

#[test]
fn it_beats_random_in_four_battles_of_five_at_least() {
    for book in BOOKS {
        let setup = built_in(built_in_ids_of(book.id).next().unwrap()).unwrap();
        let lost = (0..30).filter(|&seed| {
            let mut bots = [Bot::Random; 2];
            bots[seed % 2] = CHARACTERS[seed % 3];
            winners(&setup, bots, seed as u64) == [SideId::BOTH[1 - seed % 2]]
        });
        assert!(lost.count() <= 6, "{}", book.id);
    }
}

#[test]
fn rm_6_people_are_told_when_its_figures_stay_where_they_are() {
    // RM-19: horse can only wait for foot to force the gate.
    let top = "table = { unit = 'in', width = 72, depth = 72 }
        objective = { kind = 'siege', defender = 'Red' }
        terrain = [{ kind = 'castle-wall', width = 2, line = [[0, 30], [30, 30]] },
            { kind = 'gate', width = 2, line = [[30, 30], [36, 30]] },
            { kind = 'castle-wall', width = 2, line = [[36, 30], [72, 30]] }]";
    let guard = ("Guard", "36, 10", "figures.infantry = 4");
    let besiegers = [("Horse", "20, 60", "figures.cavalry = 3"), ("Foot", "50, 60", guard.2)];
    let against = |besiegers: &[_]| {
        let setup = Taps::scenario("ringmail", top, [&[guard], besiegers]);
        let mut game = Taps::of(&taking(&setup, &[1], "bold"), Play::RealTable);
        go_to(&mut game, "has chosen its moves").tap("We have moved");
        game
    };
    let order = against(&besiegers).question();
    assert!(
        order.contains("Blue's Foot") && order.ends_with("The rest of that army stays put."),
        "{order}"
    );
    assert!(against(&besiegers[..1]).story().contains("Blue stands still."));
}
