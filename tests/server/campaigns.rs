//! Campaigns, and the armies of a single battle.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::Server;

/// A campaign of a person against the sergeant, with ten infantry on order. Gives its route.
fn muster(server: &Server) -> String {
    let sides = json!([{"name": "Lion", "commander": "person"}, {"name": "Falcon", "commander": "sergeant"}]);
    let (status, campaign) = server.post("/campaigns", &json!({"name": "War", "sides": sides}));
    assert_eq!(status, 200, "{campaign}");
    let route = format!("/campaigns/{}", campaign["id"].as_str().unwrap());
    let order = json!({"battle": 1, "side": 0, "figures": {"infantry": 10}});
    assert_eq!(server.post(&format!("{route}/purchases"), &order).0, 200);
    route
}

/// Sends a request twice at once. Both must get the same answer.
fn doubled(server: &Server, route: &str, body: &Value) -> Value {
    let [first, second] = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| server.post(route, body))).map(|sent| sent.join().unwrap())
    });
    assert_eq!((first.0, &first), (200, &second));
    first.1
}

#[test]
fn a_campaign_survives_restarts_and_a_doubled_result_is_paid_once() {
    let folder = tempdir().unwrap();
    let route = muster(&Server::start(folder.path()));
    let (battles, results) = (format!("{route}/battles"), format!("{route}/results"));

    let server = Server::start(folder.path());
    let begun = doubled(&server, &battles, &json!({"battle": 1, "field": "fifty-points"}));
    let games = server.get("/games");
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!(
        (&games[0]["id"], &games[0]["campaign"]),
        (&begun["battles"][0]["game"], &begun["id"])
    );
    assert_eq!(server.post(&results, &json!({"battle": 1})).1["code"], "not-over");
    assert_eq!(server.seats(&games[0])[0].post("/concede", &json!({"side": 0})).0, 204);
    drop(server);

    let settled = doubled(&Server::start(folder.path()), &results, &json!({"battle": 1}));
    // RM-26: the Lion conceded before anyone fell. The Falcon has spent its winnings.
    assert_eq!(settled["sides"][0]["savings"], 50 - 20);
    assert_eq!(settled["battles"][0]["income"][1]["points"], 20);

    let server = Server::start(folder.path());
    assert_eq!(server.get(&route), settled);
    assert_eq!(server.post(&results, &json!({"battle": 1})), (200, settled));
    assert_eq!(server.get("/campaigns")[0]["standing"], "Lion 0, Falcon 1. Battle 2 of 5 is next.");
}

#[test]
fn a_battle_that_cannot_begin_changes_nothing_and_no_answer_holds_the_seed() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = muster(&server);
    let before = server.get(&route);
    let siege = json!({"battle": 1, "field": "castle-siege"});
    assert_eq!(server.post(&format!("{route}/battles"), &siege).1["code"], "no-field");
    assert_eq!(server.get(&route), before);

    let database = rusqlite::Connection::open(folder.path().join("tinwar.sqlite")).unwrap();
    let seed = "SELECT record -> 'seed' FROM campaigns";
    let seed: String = database.query_row(seed, [], |row| row.get(0)).unwrap();
    assert!(!before.to_string().contains(&seed));

    database.execute("UPDATE campaigns SET format = 2", []).unwrap();
    let (_, refusal) = server.post(&format!("{route}/battles"), &json!({"battle": 1}));
    assert!(refusal["text"].as_str().unwrap().contains("format 2"), "{refusal}");
}

#[test]
fn a_campaigns_battles_are_deleted_only_with_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = muster(&server);
    server.post(&format!("{route}/battles"), &json!({"battle": 1, "field": "first-joust"}));
    let game = format!("/games/{}", server.get("/games")[0]["id"].as_str().unwrap());
    let delete = |route: &str| server.send("DELETE", &format!("/api/v1{route}"), &[], "").0;
    assert_eq!([delete(&game), delete(&route), delete(&route)], [409, 204, 404]);
    assert_eq!([server.get("/games"), server.get("/campaigns")], [json!([]), json!([])]);
}

#[test]
fn a_single_battles_armies_are_priced_and_an_emptied_unit_is_dropped() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let scenario = json!({"type": "built-in", "id": "fifty-points"});
    let card = server.post("/scenarios/read", &scenario).1;
    let ranks = card["ranks"].as_array().unwrap();
    let horse = ranks.iter().find(|rank| rank["kind"] == "cavalry").unwrap();
    let counts = json!([{"unit": horse["unit"], "kind": "cavalry", "count": 0}]);
    let game = json!({"scenario": scenario, "commanders": ["person", "person"], "counts": counts});
    let appraisal = server.post("/games/appraise", &game).1;
    assert_eq!(appraisal["points"], json!([49 - 4 * horse["count"].as_u64().unwrap(), 49]));
    assert_eq!(appraisal["advice"][0]["rule"], "RM-3");
    assert_eq!(server.post("/games", &game).0, 200);
}
