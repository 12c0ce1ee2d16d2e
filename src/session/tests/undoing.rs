//! The terms of an undo.

use serde_json::json;

use super::{Skirmish, computer, orders, typed};
use crate::scenario::Play;
use crate::session::{SeatRequest, Undo};

/// Green's orders have been turned up, since Tan's followed them.
fn with_orders_seen() -> Skirmish {
    let mut it = Skirmish::new(["person", "person"]);
    (0..2).for_each(|seat| it.act(seat, orders("move")));
    it
}

#[test]
fn what_nobody_has_seen_is_taken_back_at_once_and_only_once() {
    let mut it = Skirmish::new(["person", "person"]);
    assert_eq!(it.undo(0), "nothing-to-undo");
    it.act(0, orders("move"));
    assert_eq!((it.undo(2), &it.update(0)["undo"]["type"]), ("nothing-to-undo", &json!("free")));

    let seen = Some(it.game.referee.told());
    let twice = [(); 2].map(|()| it.send(0, SeatRequest::Undo(Undo { seen })));
    assert_eq!((twice, &it.update(0)["waiting"]), (["ok", "stale"], &json!([0, 1])));
}

#[test]
fn what_another_person_has_seen_needs_his_consent() {
    let mut it = with_orders_seen();
    assert_eq!(it.update(0)["undo"], json!({"type": "ask", "step": 1}));
    for (agree, steps) in [(false, 3), (true, 4)] {
        assert_eq!((it.undo(0), &it.update(1)["undo_request"]["waiting"]), ("ok", &json!([1])));
        assert_eq!([it.consent(0, true), it.consent(2, true)], ["not-asked"; 2]);
        assert_eq!((it.consent(1, agree), it.steps()), ("ok", steps));
        assert!(it.update(1)["undo_request"].is_null());
    }
}

#[test]
fn a_request_ends_when_it_is_withdrawn_or_play_goes_on_or_a_side_changes_hands() {
    let endings: [fn(&mut Skirmish); 3] = [
        |it| assert_eq!(it.consent(0, false), "ok"),
        |it| {
            let seat = it.game.referee.battle().waiting().first().unwrap().index();
            it.act(seat, json!({"offer": "finish"}));
        },
        |it| assert_eq!(it.hand_over(1, computer()), "ok"),
    ];
    for end in endings {
        let mut it = with_orders_seen();
        assert!(it.undo(0) == "ok" && it.update(0)["undo_request"].is_object());
        end(&mut it);
        assert!(it.update(0)["undo_request"].is_null());
    }
}

#[test]
fn the_computer_agrees_to_anything_but_a_roll() {
    // The first turn has no roll for who goes first.
    let mut it = Skirmish::new(["person", "random"]);
    it.act(0, orders("move"));
    it.let_computer_play();
    assert_eq!((it.undo(0), &it.update(0)["waiting"]), ("ok", &json!([0, 1])));

    it.act(0, orders("move"));
    it.let_computer_play();
    while it.update(0)["prompts"][0]["prompt"]["secret"] == false {
        it.act(0, json!({"offer": "finish"}));
        it.let_computer_play();
    }
    it.act(0, orders("move"));
    assert_eq!(it.undo(0), "dice-rolled");
}

#[test]
fn a_finished_game_is_not_done_with_while_an_undo_or_a_rematch_waits() {
    let mut it = Skirmish::played(Play::RealTable, ["person", "person"]);
    assert!(!it.game.is_done_with());
    assert_eq!(it.send(0, SeatRequest::Concede(typed(json!({"side": 0})))), "ok");
    assert!(it.game.is_done_with());
    assert_eq!((it.undo(0), it.game.is_done_with()), ("ok", false));
    assert_eq!((it.consent(1, false), it.game.is_done_with()), ("ok", true));
    it.game.rematch(&it.host, &it.host).unwrap();
    assert!(!it.game.is_done_with());
}
