use super::{Draft, GREEN, Game, TAN, goal};
use crate::bots::Bot;
use crate::games::shipped;
use crate::paper::{PrintOrder, pack_for};
use crate::rules::{Answer, Replay};
use crate::table::{Measure, Sides};

const RELIEF: &str = "[[side.unit]]\nname = \"Relief\"\nfigures = { MAN = 3 }\n";
const AMBUSH: &str =
    "[[side.unit]]\nname = \"Ambush\"\nat = [44, 33]\nhidden = true\nfigures = { MAN = 3 }\n";

#[test]
fn goal_6_a_reserve_enters_as_its_turn_begins_from_its_edge_or_where_it_is_told() {
    // The least and greatest inches from the west edge, and from the south.
    let ways = [
        ("", [20.0, 52.0], [0.0, 8.0]),
        ("enters = \"east\"", [64.0, 72.0], [16.0, 32.0]),
        ("enters = \"Yard\"", [17.0, 27.0], [7.0, 17.0]),
        ("at = [60, 12]", [55.0, 65.0], [7.0, 17.0]),
    ];
    for (enters, across, along) in ways {
        let green = format!("{RELIEF}arrives = {{ turn = 3 }}\n{enters}");
        Draft { green: &green, ..Draft::default() }.each(|game| {
            assert!(game.stand_until(2).places(1).is_empty());
            let places = game.stand_until(3).places(1);
            let is_within = |length, [least, most]: [f64; 2]| {
                (least..=most).contains(&Measure::In.count(length))
            };
            assert!(
                places.len() == 3
                    && places
                        .iter()
                        .all(|at| is_within(at.x(), across) && is_within(at.y(), along)),
                "{places:?}"
            );
        });
    }
}

#[test]
fn goal_6_a_side_with_only_reserves_is_not_beaten() {
    for book in shipped() {
        let text = Draft { tan: "arrives = { turn = 4 }", ..Draft::default() }.text(book.id);
        let mut game = Game::of(crate::games::read("", &text).unwrap(), 1);
        assert!(game.play_until(3, &[GREEN]).places(1).is_empty());
        assert_eq!((game.stand_until(4).turn(), game.places(1).len()), (4, 4));
    }
}

#[test]
fn goal_6_a_wave_comes_back_whole_and_every_wave_counts_as_lost() {
    let more = goal("Green", r#"{ lost = "Scout", figures = 2 }"#);
    let green = "[[side.unit]]\nname = \"More\"\nat = [44, 8]\nfigures = { MAN = 8 }";
    let tan = "[[side.unit]]\nname = \"Scout\"\nat = [40, 15]\nfigures = { MAN = 1 }\nreturns = 2\nenters = \"Yard\"\nwaits = { turn = 99 }";
    for book in shipped() {
        let setup = Draft { more: &more, green, tan }.setup(book.id);
        let mut game =
            Game::of(setup.altered(|file| file.turn_limit = Some(30.into())).unwrap(), 1);
        assert_eq!(game.0.battle().strengths()[1].began, 4 + 3);
        assert_eq!(game.result(&[GREEN]).0, [GREEN]);
        assert_eq!(game.story().matches("Tan's Scout comes back at the Yard!").count(), 1);
        assert_eq!(game.board(GREEN).goals[0].progress, ["Tan's Scout: 2 of 2 lost"]);
    }
}

#[test]
fn goal_7_a_unit_that_waits_does_not_move_until_it_is_let_go() {
    let more = goal("Green", r#"{ reached = "Yard" }"#);
    Draft { more: &more, green: "waits = { turn = 4 }", tan: "" }.each(|game| {
        let began = game.stand_until(1).places(0);
        while let Some(side) = game.0.battle().waiting().first().filter(|_| game.turn() < 4) {
            assert_eq!(game.places(0), began);
            if side == GREEN {
                Bot::Random.take_turn(&mut game.0, side).unwrap();
            } else {
                let prompt = game.0.battle().prompt(side).unwrap();
                game.answer(side, prompt.finish.map_or(&prompt.offers[0].id, |_| Answer::FINISH));
            }
        }
        assert_eq!(game.result(&[GREEN]).0, [GREEN]);
    });
}

#[test]
fn goal_8_a_hidden_unit_comes_out_when_its_side_chooses_or_when_it_is_seen() {
    Draft { tan: AMBUSH, ..Draft::default() }.each(|game| {
        assert!(game.stand_until(3).places(2).is_empty());
        let offer = |game: &Game| {
            let mut offers = game.0.battle().prompt(TAN)?.offers.into_iter();
            offers.find(|offer| offer.label == "Reveal Ambush")
        };
        while offer(game).is_none() {
            let side = game.0.battle().waiting().first().unwrap();
            game.answer(side, Answer::FINISH);
        }
        game.answer(TAN, &offer(game).unwrap().id);
        assert_eq!(game.places(2).len(), 3);
        assert!(game.story().contains("Tan's Ambush comes out of hiding!"));
    });
    let in_the_open = AMBUSH.replace("[44, 33]", "[50, 16]");
    Draft { tan: &in_the_open, ..Draft::default() }.each(|game| {
        assert!(game.stand_until(1).story().contains("Tan's Ambush is found in hiding!"));
    });
}

#[test]
fn goal_8_nothing_that_the_enemy_is_sent_or_does_depends_on_a_hidden_unit() {
    let elsewhere = AMBUSH.replace("[44, 33]", "[28, 36]").replace("Ambush", "Snare");
    for book in shipped() {
        let known = |tan: &str| {
            let mut game = Game::of(Draft { tan, ..Draft::default() }.setup(book.id), 1);
            let mut known = Vec::new();
            while let Some(side) = game.0.battle().waiting().first().filter(|_| game.turn() < 3) {
                let (battle, setup) = (game.0.battle(), game.0.setup());
                let prompt = battle.prompt(side).unwrap();
                if side == GREEN {
                    let choices = [Bot::Sergeant, Bot::General]
                        .map(|bot| battle.write(&bot.decide(battle, side, 1, 1)));
                    let hint = battle.preview(side, &Answer::to(Answer::HINT));
                    let field =
                        setup.field.as_known_to(Sides::only(side), &game.0.scene().placement);
                    let replay = Replay::of(setup, game.0.record());
                    known.push(
                        serde_json::json!((
                            &prompt,
                            battle.secrets(side),
                            choices,
                            hint,
                            field,
                            replay
                        ))
                        .to_string(),
                    );
                }
                game.answer(side, prompt.finish.map_or(&prompt.offers[0].id, |_| Answer::FINISH));
            }
            let order = PrintOrder { paper: Default::default(), parts: Vec::new() };
            known.push(pack_for(game.0.setup(), &order, Some(Sides::only(GREEN))).unwrap());
            let opened = crate::format::Opened::check(game.0.record().clone()).unwrap();
            assert_eq!(opened.as_watched().unwrap_err().code, "has-secrets");
            known
        };
        let (one, other) = (known(AMBUSH), known(&elsewhere));
        assert!(one.len() > 2 && one == other && !one.concat().contains("Ambush"), "{}", book.id);
    }
}

#[test]
fn the_print_pack_has_a_briefing_for_each_side_with_only_its_own_secrets() {
    let more =
        goal("Green", r#"{ holds = "Yard" }"#) + &goal("Tan", "{ turn = 6 }") + "secret = true\n";
    let setup = Draft { more: &more, green: "", tan: AMBUSH }.setup("small-wars");
    let order = PrintOrder { paper: Default::default(), parts: Vec::new() };
    let pack = pack_for(&setup, &order, None).unwrap();
    let sheets_with =
        |words| pack.split("<section").filter(|it| it.contains(words)).collect::<Vec<_>>();
    assert_eq!(sheets_with("Green wins when it holds the Yard.").len(), 2);
    for secret in ["Ambush", "turn 6 has come", "44 in from the west edge"] {
        assert!(
            matches!(sheets_with(secret)[..], [sheet] if sheet.contains("Tan's briefing")),
            "{secret}"
        );
    }
}
