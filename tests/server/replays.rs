//! Replays, reports and branches.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::Server;

const EXPORTED: &str = "The host has saved a copy of this battle, with any secret orders.";

fn latest_route(server: &Server) -> String {
    format!("/games/{}", server.get("/games")[0]["id"].as_str().unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The number of the event that heads a turn.
fn heading_of(replay: &Value, turn: u64) -> usize {
    list(&replay["events"]).iter().rposition(|it| it["text"] == format!("Turn {turn}")).unwrap()
}

#[test]
fn a_replay_has_a_chapter_and_a_report_has_a_map_for_each_turn() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = server.adopt("finished.json");
    let (replay, report) =
        (server.get(&format!("{route}/replay")), server.get(&format!("{route}/report")));
    let turns = replay["verdict"]["turns"].as_u64().unwrap();
    let chapter =
        |turn| json!({"turn": turn, "from": if turn == 0 { 0 } else { heading_of(&replay, turn) }});
    assert_eq!(replay["chapters"], (0..=turns).map(chapter).collect::<Value>());

    let report = report.as_str().unwrap();
    assert_eq!(report.matches("<svg class=\"map\"").count() as u64, turns + 1);
    assert!(report.contains(replay["verdict"]["text"].as_str().unwrap()));
    assert!(!report.contains("<script") && !report.contains("src="));
    let rows: Vec<_> = report.split("<tr>").skip(2).collect();
    for (side, row) in rows[..2].iter().enumerate() {
        let own = || list(&replay["events"]).iter().filter(|event| event["side"] == side);
        let sum = |key| own().filter_map(|event| event["luck"][key].as_f64()).sum::<f64>();
        assert!(sum("expected") > 0.0);
        let cells: Vec<_> = row.split("<td>").map(|it| it.split('<').next().unwrap()).collect();
        assert_eq!(
            cells[2..4],
            [format!("{:.1}", sum("expected")), format!("{:.0}", sum("rolled"))]
        );
    }
}

#[test]
fn names_stay_text_in_a_report() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let text = include_str!("../data/toy-soldiers.toml")
        .replace("name = \"", "name = \"</title></text><img a='\\\"'>&");
    let scenario = json!({"type": "file", "name": "mine.toml", "text": text});
    assert_eq!(
        server.post("/games", &json!({"scenario": scenario, "commanders": ["person", "person"]})).0,
        200
    );
    let report = server.get(&format!("{}/report", latest_route(&server)));
    let report = report.as_str().unwrap();
    assert!(!report.contains("<img") && !report.contains("'\"'"));
    assert!(report.contains(">&lt;/title&gt;&lt;/text&gt;&lt;img a='&quot;'&gt;&amp;Green<"));
}

#[test]
fn a_branch_keeps_the_past_has_fresh_dice_and_leaves_its_game_alone() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = server.adopt("finished.json");
    let replay = server.get(&format!("{route}/replay"));
    let branch = |body: Value| server.post(&format!("{route}/branch"), &body);
    let future = |_| {
        let seat = &server.seats(&branch(json!({"turn": 2})).1)[0];
        seat.wait();
        let events = seat.update()["events"].take();
        let fork =
            list(&events).iter().position(|it| it["text"].as_str().unwrap().contains("fresh dice"));
        let (past, future) = list(&events).split_at(fork.unwrap());
        assert_eq!(past, &list(&replay["events"])[..past.len()]);
        assert!((heading_of(&replay, 2)..heading_of(&replay, 3)).contains(&(past.len() - 1)));
        future.iter().map(|event| event["dice"].to_string()).collect::<Vec<_>>()
    };
    let [first, second] = [1, 2].map(future);
    assert_ne!(first, second);
    assert_eq!(server.get(&format!("{route}/replay")), replay);

    let seats = server.seats(&branch(json!({"turn": 2, "commanders": ["person", "person"]})).1);
    for seat in &seats {
        assert_eq!(seat.update()["undo"]["why"]["code"], "nothing-to-undo");
    }
    assert_eq!(branch(json!({"turn": 99})).1["code"], "no-such-turn");
    assert_eq!(branch(json!({"turn": 2, "commanders": ["person"]})).0, 400);
}

#[test]
fn each_branch_has_a_name_of_its_own_in_the_list() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = server.adopt("finished.json");
    let name = server.get(&route)["name"].as_str().unwrap().to_owned();
    let branch = |route: &str, turn| {
        let body = json!({"turn": turn, "commanders": ["person", "person"]});
        server.post(&format!("{route}/branch"), &body).1
    };
    let first = branch(&route, 2);
    assert_eq!(first["name"], format!("{name} (branch from turn 2)"));
    let of_first = format!("/games/{}", first["id"].as_str().unwrap());
    assert_eq!(branch(&of_first, 2)["name"], format!("{name} (branch 2 from turn 2)"));
    assert_eq!(branch(&of_first, 1)["name"], format!("{name} (branch from turn 1)"));
    assert_eq!(server.get(&route)["name"], name);
}

#[test]
fn the_list_says_who_is_allied() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let scenario = json!({"type": "built-in", "id": "four-corners"});
    let game =
        json!({"scenario": scenario, "commanders": vec!["person"; 4], "teams": [7, 3, 7, 5]});
    assert_eq!(server.post("/games", &game).0, 200);
    let games = server.get("/games");
    let teams: Vec<_> = list(&games[0]["sides"]).iter().map(|side| &side["team"]).collect();
    assert_eq!(teams, [0, 1, 0, 3]);
}

#[test]
fn a_turn_that_was_taken_back_is_no_chapter_and_no_place_to_branch() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let route = format!("{}/replay", latest_route(&server));
    seats.iter().for_each(|seat| seat.order("move"));
    let mut last = &seats[0];
    while last.update()["scene"]["clock"]["turn"] == 1 {
        last = seats.iter().find(|seat| seat.is_asked()).unwrap();
        last.act(json!({"offer": "finish"}));
    }
    assert_eq!(server.get(&route)["branches"], json!([1, 2]));
    assert_eq!(last.post("/undo", &json!({})).0, 204);
    seats.iter().for_each(|seat| drop(seat.post("/undo/consent", &json!({"agree": true}))));
    let replay = server.get(&route);
    assert_eq!((&replay["branches"], list(&replay["chapters"]).len()), (&json!([1]), 2));

    last.act(json!({"offer": "finish"}));
    let replay = server.get(&route);
    assert_eq!(replay["chapters"][2], json!({"turn": 2, "from": heading_of(&replay, 2)}));
}

#[test]
fn what_a_seat_takes_away_is_the_same_whatever_the_enemy_ordered() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let opening = server.post(&format!("{}/export", latest_route(&server)), &json!({})).1;
    let [moving, shooting] = ["move", "shoot"].map(|order| {
        let id = server.import(&opening.to_string()).1["id"].take();
        let seats = server.seats(&server.get(&format!("/games/{}", id.as_str().unwrap())));
        seats[0].order(order);
        ["replay", "report", "export"].map(|it| server.get(&format!("{}/{it}", seats[1].route)))
    });
    assert_eq!(moving, shooting);
    let [.., file] = moving;
    assert_eq!(
        (&file["tinwar"], &file["latest"], file.get("seed")),
        (&json!("replay"), &Value::Null, None)
    );

    let imported = server.import(&file.to_string()).1;
    let route = format!("/games/{}", imported["id"].as_str().unwrap());
    assert_eq!((&imported["type"], &server.get(&route)["seats"]), (&json!("replay"), &json!([])));
    assert_eq!(server.get(&format!("{route}/replay"))["events"], shooting[0]["events"]);
    assert_eq!(
        server.post(&format!("{route}/branch"), &json!({"turn": 1})).1["code"],
        "only-replay"
    );
    assert_eq!(seats[0].post("/branch", &json!({"turn": 1})).0, 404);
}

#[test]
fn every_seat_is_told_of_a_whole_export_or_a_branch_and_plays_on_undisturbed() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let route = latest_route(&server);
    seats[0].order("shoot");
    let (late, told) = (seats[1].action(json!({"offer": "orders"})), seats[1].last_line());
    assert_eq!(server.post(&format!("{route}/branch"), &json!({"turn": 7})).0, 409);
    assert_eq!(seats[1].last_line(), told);

    let file = server.post(&format!("{route}/export"), &json!({})).1;
    assert_eq!([seats[0].last_line(), seats[1].last_line()], [EXPORTED; 2]);
    assert!(!file.to_string().contains("\"seed\""));
    let copy = server.import(&file.to_string()).1;
    let copy = server.seats(&server.get(&format!("/games/{}", copy["id"].as_str().unwrap())));
    assert_eq!(copy[0].update()["secrets"], seats[0].update()["secrets"]);
    assert_ne!(copy[0].route, seats[0].route);

    assert_eq!(server.post(&format!("{route}/branch"), &json!({"turn": 1})).0, 200);
    assert_eq!(seats[1].last_line(), "The host has branched a new battle off this one.");
    assert_eq!(seats[0].update()["undo"]["type"], "free");
    assert_eq!(seats[1].post("/actions", &late).0, 204);
}

#[test]
fn a_campaign_is_copied_with_its_results_and_its_battle_and_goes_on() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = server.adopt("campaign.json");
    let (before, battle) = (server.get(&route), server.get("/games")[0].take());
    let file = server.post(&format!("{route}/export"), &json!({})).1;
    assert!(!file.to_string().contains("\"seed\""));
    let told = server.seats(&battle)[0].update()["events"].take();
    assert!(list(&told).iter().any(|event| event["text"] == EXPORTED));

    let copy = format!("/campaigns/{}", server.import(&file.to_string()).1["id"].as_str().unwrap());
    let game = server.get(&copy)["battles"][1]["game"].take();
    let game = server.get(&format!("/games/{}", game.as_str().unwrap()));
    assert_eq!(server.seats(&game)[0].post("/concede", &json!({"side": 0})).0, 204);
    let after = server.post(&format!("{copy}/results"), &json!({"battle": 2})).1;
    assert_eq!([&after["sides"][0]["wins"], &after["sides"][1]["wins"]], [1, 1]);

    let first: Value =
        serde_json::from_str(include_str!("../data/format-1/campaign.json")).unwrap();
    assert_eq!(after["battles"][0]["result"], first["campaign"]["battles"][0]["result"]);
    assert_eq!(server.get(&route), before);
}

#[test]
fn the_labs_battles_stay_out_of_the_list_unless_kept_and_do_not_pile_up() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let scenario = json!({"type": "built-in", "id": "first-joust"});
    let game = json!({"scenario": scenario, "commanders": ["random", "random"], "turn_limit": 1});
    let watch = || {
        let card = server.post("/lab/replays", &json!({"game": game, "changes": {}, "seed": 1})).1;
        format!("/games/{}", card["id"].as_str().unwrap())
    };
    let kept = watch();
    assert_eq!(server.get("/games"), json!([]));
    assert_eq!(server.post(&format!("{kept}/keep"), &json!({})).1["shelf"], "game");
    let watched: Vec<_> = (0..21).map(|_| watch()).collect();
    let status = |route| server.send("GET", &format!("/api/v1{route}/replay"), &[], "").0;
    assert_eq!([&kept, &watched[0], &watched[1]].map(status), [200, 404, 200]);
    assert_eq!(list(&server.get("/games")).len(), 1);
}
