//! What a token may do, and seats changing hands.

use serde_json::json;

use super::memory::Memory;
use super::{Skirmish, code, computer, guest, orders, typed};
use crate::games;
use crate::rules::Answer;
use crate::scenario::Play;
use crate::session::seats::Place;
use crate::session::{Devices, GameSession, SeatRequest, start_game};
use crate::table::SideId;

#[test]
fn a_token_acts_only_for_its_own_sides() {
    let mut it = Skirmish::new(["person", "person"]);
    let mut action = it.action(0, orders("move"));
    for seat in [1, 2] {
        let ask = typed(json!({"side": 0, "answer": orders("move")}));
        let codes = [
            it.send_action(seat, &action),
            it.send(seat, SeatRequest::Concede(typed(json!({"side": 0})))),
            code(it.game.preview(&it.token(seat), ask)),
        ];
        assert_eq!(codes, ["not-your-side"; 3]);
    }
    for (bytes, wanted) in [(65, "bad-request"), (64, "ok")] {
        action["id"] = json!("x".repeat(bytes));
        assert_eq!(it.send_action(0, &action), wanted);
    }
}

#[test]
fn only_the_umpire_overrules_and_the_computer_takes_no_side_at_his_table() {
    let mut it = Skirmish::played(Play::RealTable, ["person", "person"]);
    let overrule = it.action(2, json!({"offer": Answer::OVERRULE, "numbers": [0, 2]}));
    let codes = [0, 1, 2].map(|seat| it.send_action(seat, &overrule));
    assert_eq!(codes, ["not-umpire", "not-umpire", "ok"]);
    assert_eq!(it.hand_over(1, computer()), "real-table");
}

#[test]
fn a_link_stops_working_when_its_seat_is_handed_over_or_renewed_or_the_game_is_closed() {
    let endings: [fn(&mut Skirmish); 4] = [
        |it| assert_eq!(it.hand_over(1, guest(false)), "ok"),
        |it| assert_eq!(it.hand_over(1, computer()), "ok"),
        |it| it.game.renew(&it.host, &it.host, &[SideId(1)]).unwrap(),
        |it| it.game.close(),
    ];
    for end in endings {
        let mut it = Skirmish::new(["person", "person"]);
        let (token, action) = (it.token(1), it.action(1, orders("move")));
        assert_eq!((it.hand_over(1, guest(true)), it.token(1)), ("ok", token.clone()));
        it.game.take_notices();
        end(&mut it);
        assert!(it.game.take_notices().seats);
        let acted = it.game.handle(&it.host, &token, SeatRequest::Act(typed(action)));
        assert_eq!(
            [code(acted), code(it.game.view(&token, &Devices::default()))],
            ["seat-gone"; 2]
        );
    }
}

#[test]
fn a_handover_is_stored() {
    let mut it = Skirmish::new(["person", "person"]);
    assert_eq!(it.hand_over(0, computer()), "ok");
    let reopened = GameSession::open(&it.host, &it.game.id).unwrap();
    assert_eq!(reopened.referee.record().commanders, ["random", "person"]);
    assert_eq!((reopened.seats(), reopened.seats().len()), (it.game.seats(), 2));
}

#[test]
fn each_seat_is_led_to_its_own_place_at_a_rematch() {
    let mut it = Skirmish::new(["person", "person"]);
    assert_eq!(it.send(1, SeatRequest::Join), "ok");
    let id = it.game.rematch(&it.host, &it.host).unwrap();
    let rematch = GameSession::open(&it.host, &id).unwrap();
    for (seat, place) in [Place::Host, Place::Guest, Place::Host].into_iter().enumerate() {
        let there = &rematch.seats()[seat];
        assert_eq!((there.place, &it.update(seat)["rematch"]), (place, &json!(there.token)));
        assert_ne!(there.token, it.token(seat));
    }
}

#[test]
fn a_game_begun_under_looser_checks_can_have_a_rematch() {
    let text =
        games::built_in("first-skirmish").unwrap().file.to_toml().replace("\"Tan\"", "\"GREEN\"");
    assert!(games::read("new", &text).is_err());
    let (host, setup) = (Memory::default(), games::read_stored("old", &text).unwrap());
    let id = start_game(&host, &host, setup, &["person", "person"].map(String::from)).unwrap();
    let id = GameSession::open(&host, &id).unwrap().rematch(&host, &host).unwrap();
    assert_eq!(GameSession::open(&host, &id).unwrap().referee.setup().field.sides[1].name, "GREEN");
}
