//! The game's own rules. The suites that every rulebook passes find it in `BOOKS`.

use std::io::{self, Read};

use crate::games::built_in;
use crate::games::umpiring::Taps;
use crate::host::store::Database;
use crate::host::{self, Endpoint};
use crate::rules::{Answer, Referee};
use crate::scenario::Play;
use crate::table::{FigureId, Length, Point, SideId};

fn red_to_go() -> Taps {
    let mut game = Taps::of(&built_in("snowball-fight").unwrap(), Play::RealDice);
    game.throw("52");
    game
}

fn answer(game: &mut Referee, side: u8, offer: &str, y: i64) -> Result<(), &'static str> {
    let (side, points) = (SideId(side), vec![Point::new(Length::cm(32), Length::cm(y))]);
    let decision = game.battle().interpret(side, &Answer { points, ..Answer::to(offer) });
    decision.and_then(|decision| game.play(side, &decision)).map_err(|refusal| refusal.code)
}

#[test]
fn sb_1_the_higher_die_starts_and_the_gangs_take_turns() {
    let game = &mut red_to_go().referee;
    assert_eq!(answer(game, 1, "finish", 0), Err("not-your-turn"));
    answer(game, 0, "finish", 0).unwrap();
    answer(game, 1, "finish", 0).unwrap();
    assert_eq!((game.scene().clock.turn, game.battle().waiting().first()), (2, Some(SideId(0))));
}

#[test]
fn sb_2_a_child_runs_20_cm_at_most() {
    let game = &mut red_to_go().referee;
    let start = game.scene().placement.at(FigureId(0));
    answer(game, 0, "man-0", 60).unwrap();
    let run = game.scene().placement.at(FigureId(0)).distance(start);
    assert!((Length::mm(199)..=Length::mm(200)).contains(&run));
}

#[test]
fn sb_3_a_throw_within_30_cm_hits_on_a_4() {
    for (face, left) in [("3", 4), ("4", 3)] {
        let mut game = red_to_go();
        assert_eq!(answer(&mut game.referee, 0, "throw", 60), Err("out-of-range"));
        answer(&mut game.referee, 0, "man-0", 60).unwrap();
        answer(&mut game.referee, 1, "throw", 60).unwrap();
        assert_eq!(game.throw(face).referee.battle().strengths()[0].left, left);
    }
    let odds = crate::odds("snowballs", "throw", &[("snowballs", "3")], &[]).unwrap();
    assert!(odds.outcomes.iter().map(|it| &it.exact).eq(["1/8", "3/8", "3/8", "1/8"]));
}

#[test]
fn sb_4_the_last_gang_wins_on_a_real_table() {
    let mut game = Taps::of(&built_in("snowball-fight").unwrap(), Play::RealTable);
    game.throw("52");
    for child in ["Blue 5", "Blue 6", "Blue 7"] {
        game.tap(child).throw("6").tap("We have run");
    }
    assert_eq!(
        game.tap("Blue 8").throw("6").referee.verdict().unwrap().text,
        "Red wins: no enemy is left standing."
    );
}

/// Blue rolls highest, and each gang is set out for it.
fn round_the_snowman(play: Play) -> Taps {
    let mut game = Taps::of(&built_in("snowman").unwrap(), play);
    game.throw("253");
    game
}

#[test]
fn all_9_three_gangs_take_turns_to_set_out_in_their_own_zones() {
    let game = &mut round_the_snowman(Play::RealDice).referee;
    for side in [1, 2, 0] {
        assert_eq!(
            (game.scene().clock.turn, game.battle().waiting().first()),
            (0, Some(SideId(side)))
        );
        answer(game, side, "finish", 0).unwrap();
    }
    let field = &game.setup().field;
    let is_in_zone =
        |&(child, at): &(FigureId, Point)| field.sides[child.index() / 3].zone.contains(at);
    assert_eq!(game.scene().placement.on_table().filter(is_in_zone).count(), 9);
    assert_eq!((game.scene().clock.turn, game.battle().waiting().first()), (1, Some(SideId(1))));
}

#[test]
fn sb_4_one_of_three_gangs_wins_by_holding_the_snowman_at_two_turn_ends_running() {
    let mut game = round_the_snowman(Play::RealTable);
    // For Red, Blue and Green in turn.
    for holders in ["No, Yes, No", "No, No, Yes", "No, No, Yes"] {
        assert_eq!(game.referee.verdict(), None);
        game.tap("We have run, We have run, We have run").tap(holders).reload();
    }
    assert_eq!(game.referee.verdict().unwrap().text, "Green wins by holding the objective.");
}

#[test]
fn all_8_two_gangs_play_on_when_the_third_concedes() {
    let game = &mut round_the_snowman(Play::RealDice).referee;
    game.commit(game.propose_concession(SideId(1)).unwrap());
    assert_eq!((game.verdict(), game.battle().waiting().first()), (None, Some(SideId(2))));
    game.commit(game.propose_concession(SideId(2)).unwrap());
    assert_eq!(game.verdict().unwrap().text, "Red wins: Green concedes.");
}

#[test]
fn sb_5_a_packed_snowball_hits_on_a_2_and_only_its_gang_knows_who_has_it() {
    let mut game = red_to_go();
    for (side, offer, y) in [(0, "man-0", 60), (1, "finish", 0), (0, "pack", 30), (1, "finish", 0)]
    {
        answer(&mut game.referee, side, offer, y).unwrap();
    }
    assert_eq!([0, 1].map(|side| game.referee.battle().secrets(SideId(side)).len()), [1, 0]);
    answer(&mut game.referee, 0, "throw", 50).unwrap();
    assert_eq!(game.throw("2").referee.battle().strengths()[1].left, 3);
}

/// The program itself lacks this game, so web/tests/fifth-game.spec.ts plays it here.
#[test]
#[ignore = "it serves until its input is closed"]
fn serve_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let (endpoint, listener) = Endpoint::open(Some(0), None).unwrap();
    let database = Database::open(folder.path()).unwrap();
    println!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(|| host::serve(endpoint, listener, database, || false));
    io::stdin().read_to_end(&mut Vec::new()).unwrap();
}
