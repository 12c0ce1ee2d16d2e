//! Who may see and do what.

use serde_json::json;
use tempfile::tempdir;
use tungstenite::client::IntoClientRequest;

use crate::harness::Server;

#[test]
fn the_plain_address_works_with_no_key() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    assert!(server.host.starts_with("127.0.0.1:"));
    assert_eq!(server.send("GET", "/healthz", &[], "").0, 200);
    assert_eq!(server.get("/catalogue")["scenarios"][0]["id"], "first-skirmish");
    let rules = server.get("/rules/toy-soldiers");
    assert!(
        ["<strong id=\"TS-14\">", "<strong class=\"ruling\">"]
            .iter()
            .all(|tag| rules["html"].as_str().unwrap().contains(tag))
    );
    if cfg!(feature = "page") {
        assert!(server.send("GET", "/", &[], "").1.as_str().unwrap().contains("<title>Tinwar"));
    }
}

#[test]
fn another_page_cannot_drive_the_server() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seat = &server.skirmish(["person", "person"])[0];
    let (own, concede) =
        (format!("http://{}", server.host), format!("/api/v1{}/concede", seat.route));
    let attempt = |header: (&str, &str)| {
        server.send(
            "POST",
            &concede,
            &[("content-type", "application/json"), header],
            "{\"side\": 0}",
        )
    };
    for origin in [
        "http://elsewhere.example",
        "null",
        "http://127.0.0.1:1",
        &format!("{own}.elsewhere.example"),
    ] {
        assert_eq!(attempt(("origin", origin)).1["code"], "wrong-origin");
    }
    for host in ["elsewhere.example", "localhost.elsewhere.example:80"] {
        assert_eq!(
            server.send("GET", "/api/v1/games", &[("host", host)], "").1["code"],
            "wrong-host"
        );
    }
    let mut socket =
        format!("ws://{}/api/v1{}/live", server.host, seat.route).into_client_request().unwrap();
    socket.headers_mut().insert("origin", "http://elsewhere.example".parse().unwrap());
    assert!(
        matches!(tungstenite::connect(socket), Err(tungstenite::Error::Http(response)) if response.status() == 403)
    );
    assert!(seat.update()["verdict"].is_null());
    assert_eq!(attempt(("origin", &own)).0, 204);
}

#[test]
fn a_token_commands_only_its_own_side() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let tans_orders = seats[1].action(json!({"offer": "orders"}));
    for (route, body) in [
        ("/actions", tans_orders),
        ("/preview", json!({"side": 1, "answer": {"offer": "orders"}})),
        ("/concede", json!({"side": 200})),
    ] {
        assert_eq!(seats[0].post(route, &body).1["code"], "not-your-side");
    }
    assert_eq!(
        server.send("GET", "/api/v1/seats/0123456789abcdef0123456789abcdef", &[], "").0,
        404
    );
}

#[test]
fn pitfall_5_and_7_the_opponent_is_sent_no_order_and_no_seed() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let tan_sees_after = |order| {
        seats[0].order(order);
        assert_eq!(seats[0].update()["secrets"][0]["mark"]["kind"], format!("order-{order}"));
        let mut seen = seats[1].update();
        assert!(!server.get(&seats[1].route).to_string().contains("seed"));
        // The two logs differ only by the undo between them, which also renumbers the prompt.
        seen["events"] = seen["events"].as_array().unwrap().last().unwrap().clone();
        seen["prompts"][0]["id"].take();
        assert_eq!(seats[0].post("/undo", &json!({})).0, 204);
        seen
    };
    assert_eq!(tan_sees_after("move"), tan_sees_after("shoot"));
}

#[test]
fn malformed_requests_are_refused_by_name() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let new_game = |extra: serde_json::Value| {
        let mut game = json!({"scenario": {"type": "built-in", "id": "first-skirmish"}, "commanders": ["person", "random"]});
        game.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        server.post("/games", &game)
    };
    for (extra, cause) in [
        (json!({"commanders": ["person"]}), "each of the 2 sides"),
        (json!({"commanders": ["person", "wizard"]}), "unknown commander"),
        (json!({"commanders": ["random", "random"], "turn_limit": 0}), "people only"),
        (json!({"counts": [{"unit": 9, "kind": "rifleman", "count": 1}]}), "no unit 9"),
        (
            json!({"counts": [{"unit": 0, "kind": "rifleman", "count": 0}, {"unit": 1, "kind": "rifleman", "count": 0}]}),
            "no figures",
        ),
        (json!({"rules": {"move": -1}}), "move is a number"),
        (json!({"colour": "red"}), "unknown field"),
    ] {
        let (status, refusal) = new_game(extra);
        assert!(
            (400..500).contains(&status) && refusal["text"].as_str().unwrap().contains(cause),
            "{refusal}"
        );
    }
    assert_eq!(server.get("/games"), json!([]));
    let seat = &server.skirmish(["person", "person"])[0];
    let far = seat.action(json!({"offer": "orders", "points": [[2_000_000_000, 0]]}));
    assert!(seat.post("/actions", &far).1["text"].as_str().unwrap().contains("100 m"));
    let live = format!("{}/live", seat.route);
    for (method, route, cause) in
        [("PUT", "/games", "method"), ("GET", "/games/%ff", "UTF-8"), ("GET", &live, "upgrade")]
    {
        let refusal = server.send(method, &format!("/api/v1{route}"), &[], "").1;
        assert!(refusal["text"].as_str().unwrap().contains(cause), "{refusal}");
    }
}
