//! Acting, undoing, and the computer's turns.

use serde_json::json;
use tempfile::tempdir;

use crate::harness::{Seat, Server};

#[test]
fn a_game_against_the_computer_reaches_its_result_and_has_a_rematch() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let new = json!({
        "scenario": {"type": "built-in", "id": "first-skirmish"},
        "commanders": ["person", "sergeant"],
        "counts": [{"unit": 0, "kind": "bazooka", "count": 2}],
    });
    let game = server.post("/games", &new).1;
    let seat = &server.seats(&game)[0];
    while let Some(asked) = seat.wait()["prompts"].get(0) {
        if asked["prompt"]["secret"] == true {
            seat.order("shoot")
        } else {
            seat.act(json!({"offer": "finish"}))
        }
    }
    assert_eq!(
        server.get("/games")[0]["result"],
        seat.update()["verdict"]["text"].as_str().unwrap()
    );

    let rematch =
        server.post(&format!("/games/{}/rematch", game["id"].as_str().unwrap()), &json!({})).1;
    let view = server.get(&server.seats(&rematch)[0].route);
    assert_eq!(
        (view["field"]["figures"].as_array().unwrap().len(), &view["commanders"]),
        (22, &new["commanders"])
    );
    assert!(view["update"]["verdict"].is_null());
}

#[test]
fn all_10_the_computer_plays_both_sides_for_a_watcher() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let ending = server.skirmish(["sergeant", "random"])[0].wait();
    assert!(ending["verdict"]["turns"].as_u64() > Some(0) && ending["secrets"] == json!([]));
}

#[test]
fn a_repeat_is_applied_once_and_a_stale_action_is_refused() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let [mut green, tan] = [0, 1].map(|seat| seats[seat].action(json!({"offer": "orders"})));
    assert_eq!(seats[0].post("/actions", &green).0, 204);
    assert_eq!(seats[1].post("/actions", &tan).0, 204, "Green's answer leaves Tan's prompt good");
    let before = seats[0].update();
    assert_eq!(seats[0].post("/actions", &green).0, 204);
    green["id"] = json!("another");
    assert_eq!(seats[0].post("/actions", &green).1["code"], "stale");
    assert_eq!(seats[0].update(), before);
}

/// Plays turn 1 with nobody moving, up to the last action before turn 2's initiative is rolled.
fn play_up_to_a_roll(seats: &[Seat]) {
    seats.iter().for_each(|seat| seat.order("move"));
    while seats[0].update()["scene"]["clock"]["turn"] == 1 {
        seats.iter().find(|seat| seat.is_asked()).unwrap().act(json!({"offer": "finish"}));
    }
    seats[1].order("move");
}

#[test]
fn pitfall_8_a_roll_is_taken_back_only_with_consent_and_the_log_says_so() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    play_up_to_a_roll(&seats);
    let before = seats[0].update()["scene"].take();
    seats[0].order("move");
    let after = seats[0].update()["scene"].take();
    for (agree, scene) in [(false, after), (true, before)] {
        assert_eq!(seats[0].post("/undo", &json!({})).0, 204);
        assert_eq!(
            seats[1].update()["undo_request"],
            json!({"by": 0, "rolled": true, "waiting": [1]})
        );
        assert_eq!(seats[0].post("/undo/consent", &json!({"agree": true})).1["code"], "not-asked");
        assert_eq!(seats[1].post("/undo/consent", &json!({"agree": agree})).0, 204);
        assert_eq!(seats[1].update()["scene"], scene);
    }
    assert!(seats[1].last_line().starts_with("Everyone agrees that Green may take back a roll"));
}

#[test]
fn pitfall_8_the_computer_allows_a_move_back_but_not_a_roll() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seat = &server.skirmish(["person", "random"])[0];
    seat.order("move");
    let before = seat.wait()["scene"].take();
    seat.act(json!({"offer": "unit-0", "points": [[410_000, 150_000]]}));
    assert_ne!(seat.wait()["scene"], before);
    assert_eq!(seat.post("/undo", &json!({})).0, 204);
    assert_eq!(seat.wait()["scene"], before);

    while seat.wait()["prompts"][0]["prompt"]["secret"] == false {
        seat.act(json!({"offer": "finish"}));
    }
    seat.order("move");
    seat.wait();
    assert_eq!(seat.post("/undo", &json!({})).1["code"], "dice-rolled");
}

#[test]
fn sides_can_be_left_out_and_allies_win_together() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let new = json!({
        "scenario": {"type": "built-in", "id": "four-corners"},
        "commanders": ["person", "random", "person", "person"],
        "teams": [7, 1, 7, 3],
        "left_out": [1],
    });
    let seats = server.seats(&server.post("/games", &new).1);
    let sides = json!([
        {"name": "Green", "usual_name": "Green", "edge": "south", "team": 0},
        {"name": "Blue", "usual_name": "Tan", "edge": "north", "team": 0},
        {"name": "Red", "usual_name": "Grey", "edge": "east", "team": 2},
    ]);
    let mut found = server.get(&seats[0].route)["field"]["sides"].take();
    found.as_array_mut().unwrap().iter_mut().for_each(|side| {
        side.as_object_mut()
            .unwrap()
            .retain(|key, _| !["beaten_at", "points", "zone"].contains(&key.as_str()))
    });
    assert_eq!(found, sides);
    assert_eq!(seats[0].post("/concede", &json!({"side": 0})).0, 204);
    assert!(seats[1].update()["verdict"].is_null(), "an ally fights on");
    let mover = seats.iter().find(|seat| seat.is_asked()).unwrap();
    mover.act(json!({"offer": "finish"}));
    assert_eq!(mover.post("/undo", &json!({})).0, 204, "a concession does not spoil a later undo");
    assert_eq!(seats[2].post("/concede", &json!({"side": 2})).0, 204);
    assert_eq!(seats[1].update()["verdict"]["winners"], json!([0, 1]));
}
