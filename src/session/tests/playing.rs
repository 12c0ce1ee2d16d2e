//! Actions, the computer's turns, and a store that fails.

use serde_json::json;

use super::{Skirmish, code, computer, guest, orders, typed};
use crate::rules::Disclosure;
use crate::session::game::Notices;
use crate::session::{Devices, GameSession, SeatRequest, Store};
use crate::table::SideId;

#[test]
fn a_repeat_is_played_once_and_an_answer_to_an_old_prompt_is_stale() {
    let mut it = Skirmish::new(["person", "person"]);
    let [mut green, tan] = [0, 1].map(|seat| it.action(seat, orders("move")));
    assert_eq!([it.send_action(0, &green), it.send_action(1, &tan)], ["ok", "ok"]);
    assert!(it.game.take_notices().seats);

    assert_eq!(it.send_action(0, &green), "ok");
    green["id"] = json!("another");
    assert_eq!(it.send_action(0, &green), "stale");
    assert_eq!((it.steps(), it.game.take_notices()), (3, Notices::default()));
}

#[test]
fn an_update_holds_only_new_events_and_the_seats_own_secrets() {
    let mut it = Skirmish::new(["person", "person"]);
    let from = it.game.update(&it.token(1), 0, &Devices::default()).unwrap().next_from();
    it.act(0, orders("shoot"));
    let later = json!(it.game.update(&it.token(1), from, &Devices::default()).unwrap());
    let whole = it.update(1)["events"].take();
    assert!(from > 0 && later["events"] == json!(whole.as_array().unwrap()[from..]));
    assert_eq!([0, 1, 2].map(|seat| it.update(seat)["secrets"] != json!([])), [true, false, false]);
}

#[test]
fn a_failing_store_changes_nothing_and_nobody_is_told() {
    let mut it = Skirmish::new(["person", "person"]);
    it.act(0, orders("move"));
    it.game.take_notices();
    let state = |it: &Skirmish| ([0, 1, 2].map(|seat| it.update(seat)), it.game.seats().clone());
    let (before, action) = (state(&it), it.action(1, orders("move")));

    it.host.is_full.set(true);
    let codes = [
        it.send_action(1, &action),
        it.undo(0),
        it.send(0, SeatRequest::Join),
        it.send(0, SeatRequest::Concede(typed(json!({"side": 0})))),
        it.hand_over(1, computer()),
        code(it.game.renew(&it.host, &it.host, &[SideId(0)])),
        code(it.game.rematch(&it.host, &it.host)),
    ];
    assert_eq!(codes, ["storage"; 7]);
    assert_eq!((state(&it), it.game.take_notices()), (before, Notices::default()));

    it.host.is_full.set(false);
    assert_eq!(it.send_action(1, &action), "ok");
}

#[test]
fn an_action_follows_a_step_that_another_program_has_stored() {
    let mut it = Skirmish::new(["person", "person"]);
    let mut other = GameSession::open(&it.host, &it.game.id).unwrap();
    other.disclose(&it.host, Disclosure::Export).unwrap();
    it.act(0, orders("move"));
    assert_eq!(it.steps(), 3);
    assert_eq!(it.host.record(&it.game.id).unwrap().as_ref(), Some(it.game.referee.record()));
}

#[test]
fn the_computer_has_one_turn_at_a_time_and_thinks_again_if_the_game_has_moved_on() {
    let mut it = Skirmish::new(["person", "random"]);
    let turn = it.game.begin_computer_turn().unwrap();
    assert!(it.game.begin_computer_turn().is_none());
    it.act(0, orders("move"));

    let again = it.game.end_computer_turn(&it.host, turn.think()).unwrap();
    assert_eq!(it.steps(), 2);
    it.game.end_computer_turn(&it.host, again.think());
    assert_eq!(it.steps(), 3);
}

#[test]
fn the_computer_does_not_play_a_side_that_was_taken_over_while_it_thought() {
    let mut it = Skirmish::new(["person", "random"]);
    let turn = it.game.begin_computer_turn().unwrap();
    assert_eq!(it.hand_over(1, guest(false)), "ok");
    assert!(it.game.end_computer_turn(&it.host, turn.think()).is_none());
    assert_eq!((it.steps(), &it.update(1)["prompts"][0]["side"]), (1, &json!(1)));
}

#[test]
fn a_computer_whose_step_cannot_be_stored_says_so_and_tries_again_when_asked() {
    let mut it = Skirmish::new(["person", "random"]);
    it.host.is_full.set(true);
    it.let_computer_play();
    assert!(it.update(0)["trouble"].as_str().unwrap().contains("the disk is full"));
    assert!(it.steps() == 1 && it.game.take_notices().seats);

    it.host.is_full.set(false);
    it.let_computer_play();
    assert!(it.steps() == 2 && it.update(0)["trouble"].is_null());
}
