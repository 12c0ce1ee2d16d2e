//! The seats at a battle between real toys.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Server, fixture, tinwar};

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
    assert_eq!([&green, &umpire].map(|it| it.update()["undo"]["type"].take()), ["ask", "free"]);
    assert_eq!(game["seats"][3]["sides"], json!([]), "the watchers come last");
    let waited = green.action(json!({"offer": "0"}));
    tan.act(json!({"offer": "0", "numbers": [1, 0]}));
    assert!(
        !(watcher.update().to_string() + &green.update()["events"].to_string()).contains("Shoot")
    );
    let secrets = [&tan, &green, &umpire, &watcher].map(|it| it.update()["secrets"].to_string());
    assert_eq!(secrets.map(|it| it.contains("Shoot")), [true, false, false, false]);
    assert_eq!(green.post("/actions", &waited).0, 204);

    let overrule = json!({"offer": "overrule", "numbers": [0, 2]});
    let (status, refusal) = tan.post("/actions", &tan.action(overrule.clone()));
    assert_eq!((status, &refusal["code"]), (403, &json!("not-umpire")));
    umpire.act(overrule);
    assert_eq!(
        watcher.last_line(),
        "The umpire overrules. Green's Squad 1, Rifleman 1, State: Gone."
    );
    assert_eq!(umpire.update()["undo"]["type"], "free");
}

#[test]
fn the_host_can_renew_the_umpires_link_and_the_watchers() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let game = server.post("/games", &real_table(["person"; 2])).1;
    let route = format!("/games/{}", game["id"].as_str().unwrap());
    let renew =
        |sides: Value| server.post(&format!("{route}/renewals"), &json!({"sides": sides})).0;
    assert_eq!([json!([0, 1]), json!([]), json!([5])].map(renew), [204, 204, 404]);

    let now = server.get(&route);
    for (old, new) in game["seats"].as_array().unwrap().iter().zip(now["seats"].as_array().unwrap())
    {
        let is_a_sides = old["sides"].as_array().unwrap().len() == 1;
        assert_eq!((old == new, &old["sides"]), (is_a_sides, &new["sides"]));
        let joined = |seat: &Value| server.seat(&seat["token"]).post("/join", &json!({})).0 == 204;
        assert_eq!((joined(old), joined(new)), (is_a_sides, true));
    }
}

#[test]
fn real_dice_that_both_sides_throw_are_left_to_the_person() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let game = json!({
        "scenario": {"type": "built-in", "id": "first-skirmish"},
        "commanders": ["sergeant", "person"],
        "play": "real-dice",
    });
    let tan = server.seat(&server.post("/games", &game).1["seats"][0]["token"]);
    assert_eq!(tan.update()["waiting"], json!([0, 1]));
    tan.act(json!({"offer": "faces", "numbers": [2, 5]}));
    assert!(tan.update()["events"].to_string().contains("Tan wins the roll"));
}

#[test]
fn the_computer_takes_real_toys_only_in_character_and_from_the_start() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let (status, refusal) = server.post("/games", &real_table(["person", "sergeant"]));
    assert!(status == 400 && refusal["text"].as_str().unwrap().contains("bold, careful or sly"));

    let (_, game) = server.post("/games", &real_table(["person", "sly"]));
    let seat = server.get(&format!("/seats/{}", game["seats"][0]["token"].as_str().unwrap()));
    assert_eq!(seat["field"]["sides"][1]["computer"], "sly");

    let id = &server.post("/games", &real_table(["person"; 2])).1["id"];
    let handover = json!({"side": 1, "to": {"type": "computer", "bot": "sergeant"}});
    let route = format!("/games/{}/handovers", id.as_str().unwrap());
    assert_eq!(server.post(&route, &handover).1["code"], "real-table");
}

#[test]
fn a_battle_with_real_toys_or_dice_is_replayed_reported_copied_and_branched() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    for (name, has_map) in [("real-table-shoot", false), ("real-dice-shoot", true)] {
        let route = server.adopt(&format!("toy-soldiers-{name}.json"));
        let prompts = |route: &str| -> Vec<_> {
            server
                .seats(&server.get(route))
                .iter()
                .map(|it| it.update()["prompts"].take())
                .collect()
        };
        let replay = server.get(&format!("{route}/replay"));
        let report = server.get(&format!("{route}/report"));
        assert_eq!(replay["has_map"], has_map);
        assert_eq!(report.as_str().unwrap().contains("<svg class=\"map\""), has_map);

        let file = server.post(&format!("{route}/export"), &json!({})).1;
        let copy = server.import(&file.to_string()).1["id"].take();
        assert_eq!(prompts(&format!("/games/{}", copy.as_str().unwrap())), prompts(&route));

        let branch = server.post(&format!("{route}/branch"), &json!({"turn": 1})).1;
        let seats = server.seats(&branch);
        assert_eq!((&branch["turn"], seats.len()), (&json!(1), if has_map { 2 } else { 3 }));
        assert!(seats.iter().any(|seat| seat.is_asked()));
    }
    let real = fixture("toy-soldiers-real-table-shoot.json");
    let refusal =
        tinwar(folder.path(), &["branch", &real, "--turn=1", "--commanders=person,recruit"]);
    assert!(refusal.unwrap_err().contains("bold, careful or sly"));
}
