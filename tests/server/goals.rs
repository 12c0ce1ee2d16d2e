//! Hidden units, added sides and saved positions, as the page meets them.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Server, tinwar};

fn begin(server: &Server, id: &str) -> Value {
    let new =
        json!({"scenario": {"type": "built-in", "id": id}, "commanders": ["person", "person"]});
    let (status, game) = server.post("/games", &new);
    assert_eq!(status, 200, "{game}");
    game
}

#[test]
fn no_route_of_a_seat_tells_of_an_enemys_hidden_unit() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let game = begin(&server, "ambush-at-the-pass");
    let sent = |seat: usize| {
        let token = game["seats"][seat]["token"].as_str().unwrap();
        let get = |route| server.send("GET", &format!("/api/v1/seats/{token}{route}"), &[], "").1;
        let pack = server.post(&format!("/seats/{token}/print"), &json!({})).1;
        [get(""), get("/replay"), get("/report"), get("/export"), pack].map(|sent| sent.to_string())
    };
    let [red, blue] = [0, 1].map(sent);
    assert!(blue[0].contains("Light Company") && blue[4].contains("Light Company"));
    assert!(
        red.iter().all(|text| !text.contains("Light Company") && !text.contains("Light Horse"))
    );
    assert!(red[3].contains("has-secrets") && red[4].contains("Pay Wagon"));
}

#[test]
fn a_battle_is_saved_as_a_scenario_by_the_page_and_by_the_command() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let game = begin(&server, "two-bridges");
    let id = game["id"].as_str().unwrap();
    let (status, saved) = server.post(&format!("/games/{id}/scenario"), &json!({}));
    assert_eq!((status, &saved["name"]), (200, &json!("Two Bridges, from turn 1")));
    assert_eq!(server.get("/scenarios/mine")[0]["id"], saved["id"]);
    assert!(saved["text"].as_str().unwrap().contains("\nwhen = { holds = "));
    drop(server);

    let file = folder.path().join("later.toml");
    tinwar(folder.path(), &["export", id, "--as-scenario", "--out", file.to_str().unwrap()])
        .unwrap();
    assert_eq!(std::fs::read_to_string(file).unwrap(), saved["text"].as_str().unwrap());
}

#[test]
fn sides_are_added_until_there_is_no_room() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let add = |count| {
        let joiners = vec![json!({"like": 0, "is_ally": false}); count];
        let scenario = json!({"type": "built-in", "id": "first-skirmish"});
        server.post("/scenarios/add-sides", &json!({"scenario": scenario, "joiners": joiners}))
    };
    assert_eq!(add(2).1["card"]["field"]["sides"].as_array().unwrap().len(), 4);
    assert_eq!(add(7).0, 400);
}

#[test]
fn a_saved_scenario_is_a_campaigns_field_with_its_goals_under_the_campaigns_names() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let keep = |id| {
        let file = server.post("/builder/open", &json!({"type": "built-in", "id": id})).1;
        server.post("/scenarios/mine", &file).1["id"].clone()
    };
    let sides = json!([{"name": "Stag", "commander": "person"}, {"name": "Falcon", "commander": "sergeant"}]);
    let campaign = server.post("/campaigns", &json!({"name": "War", "sides": sides})).1;
    let post = |route, body| {
        server.post(&format!("/campaigns/{}/{route}", campaign["id"].as_str().unwrap()), &body)
    };
    post("purchases", json!({"battle": 1, "side": 0, "figures": {"infantry": 10}}));
    assert_eq!(
        post("battles", json!({"battle": 1, "field": keep("two-bridges")})).1["code"],
        "no-field"
    );
    assert_eq!(post("battles", json!({"battle": 1, "field": keep("king-of-the-hill")})).0, 200);

    let goals = server.seats(&server.get("/games")[0])[0].update()["scoreboard"]["goals"].clone();
    let text = |side| format!("{side} scores 1 point each turn that it holds the Hilltop.");
    assert_eq!(
        (goals.as_array().unwrap().len(), &goals[0]["text"], &goals[1]["text"]),
        (2, &json!(text("Stag")), &json!(text("Falcon")))
    );
}
