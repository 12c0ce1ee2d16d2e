//! Starting up, and what is there after a restart.

use std::fs;
use std::net::TcpListener;

use serde_json::json;
use tempfile::tempdir;

use crate::harness::{Server, command, fixture};

#[test]
fn an_acknowledged_action_survives_a_kill_and_can_still_be_undone() {
    let folder = tempdir().unwrap();
    let folder = folder.path().join("made on first run");
    let before = {
        let server = Server::start(&folder);
        let seats = server.skirmish(["person", "person"]);
        seats[0].order("shoot");
        seats.iter().map(|seat| seat.update()).collect::<Vec<_>>()
    };
    let server = Server::start(&folder);
    let seats = server.seats(&server.get("/games")[0]);
    assert_eq!(seats.iter().map(|seat| seat.update()).collect::<Vec<_>>(), before);
    assert_eq!(seats[0].post("/undo", &json!({})).0, 204);
    assert!(seats[0].is_asked());
}

#[test]
fn a_deleted_game_is_gone_with_its_seats() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seat = &server.skirmish(["person", "person"])[0];
    let route = format!("/api/v1/games/{}", server.get("/games")[0]["id"].as_str().unwrap());
    assert_eq!(
        [server.send("DELETE", &route, &[], "").0, server.send("DELETE", &route, &[], "").0],
        [204, 404]
    );
    assert_eq!((server.get("/games"), seat.post("/undo", &json!({})).0), (json!([]), 404));
}

#[test]
fn two_servers_on_one_folder_never_overwrite_each_other() {
    let folder = tempdir().unwrap();
    let (first, second) = (Server::start(folder.path()), Server::start(folder.path()));
    let here = first.skirmish(["person", "person"]);
    let there = second.seats(&second.get("/games")[0]);
    let late = there[1].action(json!({"offer": "orders"}));
    let rival = here[1].action(json!({"offer": "hint"}));
    here[0].order("shoot");
    assert_eq!(there[1].post("/actions", &late).0, 204, "it catches up first");
    let rival =
        json!({"id": "rival", "side": 1, "prompt": rival["prompt"], "answer": rival["answer"]});
    assert_eq!(here[1].post("/actions", &rival).1["code"], "stale");
    assert_eq!(there[0].update()["secrets"][0]["mark"]["kind"], "order-shoot");
}

#[test]
fn a_busy_usual_port_gives_way_and_a_busy_chosen_port_is_an_error() {
    let folder = tempdir().unwrap();
    // If this fails, the port is busy already.
    let _usual = TcpListener::bind("127.0.0.1:7420");
    let server = Server::run(&mut command(folder.path()));
    let port = server.host.strip_prefix("127.0.0.1:").unwrap();
    assert!(port != "7420" && server.send("GET", "/healthz", &[], "").0 == 200);

    let refused = command(folder.path()).args(["--port", port]).output().unwrap();
    assert!(
        refused.status.code() == Some(1) && String::from_utf8_lossy(&refused.stderr).contains(port)
    );
}

#[test]
fn a_database_of_the_first_format_opens_and_plays_on() {
    let folder = tempdir().unwrap();
    fs::copy(fixture("tinwar.sqlite"), folder.path().join("tinwar.sqlite")).unwrap();
    let server = Server::start(folder.path());
    assert_eq!(server.get("/lab/house-rules")[0]["name"], "Hard shots");
    assert_eq!(server.get("/scenarios/mine")[0]["card"]["field"]["name"], "First Skirmish");
    let games = server.get("/games");
    assert_eq!(games.as_array().unwrap().len(), 2);
    for game in games.as_array().unwrap() {
        let seat = &server.seats(game)[0];
        seat.wait();
        seat.act(json!({"offer": "hint"}));
        assert_eq!(seat.post("/concede", &json!({"side": 0})).0, 204);
    }
    let route = format!("/campaigns/{}", server.get("/campaigns")[0]["id"].as_str().unwrap());
    let lion = server.get(&format!("{route}/seats"))[0]["token"].take();
    let results = format!("/campaign-seats/{}/results", lion.as_str().unwrap());
    assert_eq!(server.post(&results, &json!({"battle": 2})).0, 200);
    assert_eq!(server.get("/campaigns")[0]["standing"], "Lion 1, Falcon 1. Battle 3 of 5 is next.");
}
