//! The seats at a battle between real toys.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::Server;

fn real_table(commanders: [&str; 2]) -> Value {
    json!({
        "scenario": {"type": "built-in", "id": "first-skirmish"},
        "commanders": commanders,
        "play": "real-table",
        "toys": [{"rifleman": 60, "mortar": 1}, null],
    })
}

#[test]
fn each_side_orders_unseen_and_only_the_umpire_overrules() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let game = server.post("/games", &real_table(["person"; 2])).1;
    let seat = |sides: Value| {
        let seats = game["seats"].as_array().unwrap();
        server.seat(&seats.iter().find(|seat| seat["sides"] == sides).unwrap()["token"])
    };
    let [green, tan, umpire, watcher] =
        [json!([0]), json!([1]), json!([0, 1]), json!([])].map(seat);
    assert_eq!(server.get(&umpire.route)["field"]["units"].as_array().unwrap().len(), 12 + 2);

    umpire.act(json!({"offer": "1"}));
    green.act(json!({"offer": "faces", "numbers": [2, 5]}));
    let waited = green.action(json!({"offer": "0"}));
    tan.act(json!({"offer": "0", "numbers": [1, 0]}));
    assert!(
        !(watcher.update().to_string() + &green.update()["events"].to_string()).contains("Shoot")
    );
    assert_eq!(green.post("/actions", &waited).0, 204);

    let overrule = json!({"offer": "overrule", "numbers": [0, 2]});
    let (status, refusal) = tan.post("/actions", &tan.action(overrule.clone()));
    assert_eq!((status, &refusal["code"]), (403, &json!("not-umpire")));
    umpire.act(overrule);
    assert_eq!(watcher.last_line(), "The umpire overrules. Green's Squad 1, Rifleman 1: Gone.");
    assert_eq!(umpire.update()["undo"]["type"], "free");
}

#[test]
fn the_computer_cannot_play_real_toys() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let (status, refusal) = server.post("/games", &real_table(["person", "sergeant"]));
    assert!(status == 400 && refusal["text"].as_str().unwrap().contains("cannot see your toys"));

    let id = &server.post("/games", &real_table(["person"; 2])).1["id"];
    let handover = json!({"side": 1, "to": {"type": "computer", "bot": "sergeant"}});
    let route = format!("/games/{}/handovers", id.as_str().unwrap());
    assert_eq!(server.post(&route, &handover).1["code"], "real-table");
}
