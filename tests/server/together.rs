//! Several devices at one game: the host's key, links, who is connected, and handovers.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::device::Device;
use crate::harness::{Seat, Server};

/// The latest game's route, and its watchers' seat.
fn latest(server: &Server) -> (String, Seat<'_>) {
    let game = &server.get("/games")[0];
    let watchers = game["seats"].as_array().unwrap().last().unwrap();
    assert_eq!(watchers["sides"], json!([]));
    (format!("/games/{}", game["id"].as_str().unwrap()), server.seat(&watchers["token"]))
}

fn hand(server: &Server, venue: &str, side: u8, to: Value) {
    let (status, body) =
        server.post(&format!("{venue}/handovers"), &json!({"side": side, "to": to}));
    assert_eq!(status, 204, "{body}");
}

fn new_link() -> Value {
    json!({"type": "person", "place": "guest", "keep_link": false})
}

/// The token in the link of a seat, by its place in the list.
fn invited(server: &Server, venue: &str, seat: usize) -> Value {
    let link = server.get(&format!("{venue}/invitations"))["seats"][seat]["link"].take();
    link.as_str().unwrap().rsplit('/').next().unwrap().into()
}

#[test]
fn on_a_network_the_key_makes_the_host_and_the_address_does_not() {
    let folder = tempdir().unwrap();
    let key = Server::on_lan(folder.path()).key.clone();
    let mut server = Server::on_lan(folder.path());
    assert!(key.is_some() && server.key == key, "the key outlasts a restart");
    assert_eq!(server.get("/welcome"), json!({"host": true, "lan": true}));
    let green = server.skirmish(["person", "person"]).remove(0).route;
    let game = latest(&server).0;
    let invitations = server.get(&format!("{game}/invitations"));
    let link = invitations["seats"][0]["link"].as_str().unwrap();
    let (abroad, token) = link.strip_prefix("http://").unwrap().split_once("/#/seat/").unwrap();
    assert_eq!(green, format!("/seats/{token}"));
    assert!(invitations["seats"][2]["qr"].as_str().unwrap().contains("<svg"));

    for host in [server.host.clone(), abroad.into()] {
        server.host = host;
        for not_the_key in [None, Some(token.into()), Some(String::new())] {
            server.key = not_the_key;
            assert_eq!(server.get("/welcome")["host"], false);
            let deleting = server.send("DELETE", &format!("/api/v1{game}"), &[], "");
            assert_eq!((deleting.0, &deleting.1["code"]), (403, &json!("host-only")));
        }
        assert_eq!(Device::at(&server, &green).until(|_| true)["prompts"][0]["side"], 0);
        let (own, seat) = (format!("http://{}", server.host), format!("/api/v1{green}"));
        let status = |header| server.send("GET", &seat, &[header], "").0;
        assert_eq!(
            [("origin", &*own), ("origin", "null"), ("host", "10.9.8.7")].map(status),
            [200, 403, 403]
        );
    }
}

#[test]
fn everyone_sees_who_is_connected_and_a_side_may_have_several_devices() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let mut watcher = Device::at(&server, &latest(&server).1.route);
    let mut sees = |devices: u8, place: &str| {
        let tan = json!({"commander": "person", "place": place, "devices": devices});
        watcher.until(|update| update["attendance"]["sides"][1] == tan)["attendance"].take()
    };
    assert_eq!(sees(0, "host")["watchers"], 1);
    assert_eq!(seats[1].post("/join", &json!({})).0, 204);
    let [mut tablet, phone] = [(); 2].map(|()| Device::at(&server, &seats[1].route));
    sees(2, "guest");

    let [mut first, mut second] = [(); 2].map(|()| seats[1].action(json!({"offer": "orders"})));
    (first["id"], second["id"]) = (json!("the tablet's"), json!("the phone's"));
    let mut statuses = std::thread::scope(|scope| {
        let sent = [&first, &second].map(|act| scope.spawn(|| seats[1].post("/actions", act).0));
        sent.map(|sending| sending.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [204, 409]);
    tablet.until(|update| update["waiting"] == json!([0]));
    drop(phone);
    sees(1, "guest");

    hand(
        &server,
        &latest(&server).0,
        1,
        json!({"type": "person", "place": "both", "keep_link": true}),
    );
    assert_eq!(seats[1].post("/join", &json!({})).0, 204);
    drop(tablet);
    sees(0, "both");
}

#[test]
fn pitfall_5_and_7_a_watcher_is_sent_no_order_seed_or_token_and_can_do_nothing() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let watched_after = |order| {
        let seats = server.skirmish(["person", "person"]);
        let (game, watcher) = latest(&server);
        seats[0].order(order);
        let heard = Device::at(&server, &watcher.route).until(|_| true);
        for (route, body) in [
            ("/actions", seats[1].action(json!({"offer": "orders"}))),
            ("/preview", json!({"side": 1, "answer": {"offer": "hint"}})),
            ("/concede", json!({"side": 1})),
            ("/undo", json!({})),
            ("/undo/consent", json!({"agree": true})),
        ] {
            assert!([403, 409].contains(&watcher.post(route, &body).0), "{route}");
        }
        let database = rusqlite::Connection::open(folder.path().join("tinwar.sqlite")).unwrap();
        let seed = "SELECT seed FROM games WHERE '/games/' || id = ?";
        let seed: i64 = database.query_row(seed, [game], |row| row.get(0)).unwrap();
        let all = format!("{heard}{}{}", server.get(&watcher.route), server.get(&seats[1].route));
        let tokens = seats.iter().map(|seat| seat.route["/seats/".len()..].to_owned());
        for secret in tokens.chain([seed.to_string(), seed.cast_unsigned().to_string()]) {
            assert!(!all.contains(&secret));
        }
        // Who won the roll for the first turn is chance, and no secret.
        [&heard["scene"], &heard["secrets"], &heard["prompts"], &heard["waiting"]]
            .into_iter()
            .chain(heard["events"].as_array().unwrap().last())
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(watched_after("move"), watched_after("shoot"));
}

#[test]
fn a_seat_is_handed_to_another_device_to_the_computer_and_back() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let game = latest(&server).0;
    let mut lost = Device::at(&server, &seats[1].route);
    let late = seats[1].action(json!({"offer": "orders"}));
    hand(&server, &game, 1, new_link());
    assert_eq!(lost.closing_code(), 4404);
    assert_eq!(seats[1].post("/actions", &late).1["code"], "seat-gone");
    let found = server.seat(&invited(&server, &game, 1));
    assert!(found.is_asked());

    hand(&server, &game, 1, json!({"type": "computer", "bot": "recruit"}));
    assert_eq!(found.post("/actions", &late).1["code"], "seat-gone");
    Device::at(&server, &seats[0].route).until(|update| update["waiting"] == json!([0]));
    drop(server);

    let server = Server::start(folder.path());
    assert_eq!(server.get(&game)["sides"][1]["commander"], "recruit");
    hand(&server, &game, 1, new_link());
    let back = server.seat(&invited(&server, &game, 1)).update();
    assert_eq!(back["secrets"].as_array().unwrap().len(), 2, "he has the computer's orders");
    for (side, to) in [(2, new_link()), (0, json!({"type": "computer", "bot": "person"}))] {
        let refused = server.post(&format!("{game}/handovers"), &json!({"side": side, "to": to}));
        assert!([400, 404].contains(&refused.0), "{refused:?}");
    }
}

#[test]
fn the_computer_is_never_left_to_play_itself_for_ever() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let scenario = json!({"type": "built-in", "id": "first-skirmish"});
    let endless =
        json!({"scenario": scenario, "commanders": ["person", "random"], "turn_limit": 0});
    let seat = &server.seats(&server.post("/games", &endless).1)[0];
    let last = json!({"side": 0, "to": {"type": "computer", "bot": "random"}});
    let (_, refusal) = server.post(&format!("{}/handovers", latest(&server).0), &last);
    assert!(refusal["text"].as_str().unwrap().contains("people only") && seat.is_asked());
}

#[test]
fn pitfall_16_the_computers_level_never_touches_the_dice() {
    let folder = tempdir().unwrap();
    let levels = ["random", "recruit", "sergeant"];
    let server = Server::start(folder.path());
    levels.iter().for_each(|_| drop(server.skirmish(["person", "person"])));
    drop(server);
    let database = rusqlite::Connection::open(folder.path().join("tinwar.sqlite")).unwrap();
    database.execute("UPDATE games SET seed = 7", []).unwrap();

    let server = Server::start(folder.path());
    let games = server.get("/games");
    let first_roll = |(game, level): (&Value, &str)| {
        let seats = server.seats(game);
        seats.iter().for_each(|seat| seat.order("move"));
        while seats[0].update()["scene"]["clock"]["turn"] == 1 {
            seats.iter().find(|seat| seat.is_asked()).unwrap().act(json!({"offer": "finish"}));
        }
        seats[0].order("move");
        let before = seats[0].update()["events"].as_array().unwrap().len();
        let game = format!("/games/{}", game["id"].as_str().unwrap());
        hand(&server, &game, 1, json!({"type": "computer", "bot": level}));
        seats[0].wait();
        let events = seats[0].update()["events"].take();
        let mut dice = events.as_array().unwrap()[before..].iter().map(|event| &event["dice"]);
        dice.find(|dice| **dice != json!([])).unwrap().clone()
    };
    let rolls: Vec<_> = games.as_array().unwrap().iter().zip(levels).map(first_roll).collect();
    assert_eq!([&rolls[1], &rolls[2]], [&rolls[0]; 2]);
}

#[test]
fn an_undo_sent_twice_goes_back_once_and_a_request_can_be_withdrawn() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    let seen = || json!({"seen": seats[0].update()["events"].as_array().unwrap().len()});
    seats[0].order("move");
    let undo = seen();
    assert_eq!(seats[0].post("/undo", &undo).0, 204);
    seats[0].order("shoot");
    assert_eq!(seats[0].post("/undo", &undo).1["code"], "stale");

    seats[1].order("move");
    assert_eq!(seats[0].post("/undo", &seen()).0, 204);
    assert_eq!(seats[1].update()["undo_request"]["waiting"], json!([1]));
    assert_eq!(seats[0].post("/undo/consent", &json!({"agree": false})).0, 204);
    assert_eq!(seats[1].post("/undo/consent", &json!({"agree": true})).1["code"], "not-asked");
}

#[test]
fn each_seat_is_led_to_its_own_at_a_rematch() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut seats = server.skirmish(["person", "person"]);
    let (game, watcher) = latest(&server);
    seats[1].post("/join", &json!({}));
    seats.push(watcher);
    let rematch = server.post(&format!("{game}/rematch"), &json!({})).1["seats"].take();
    for (at, place) in ["host", "guest", "host"].into_iter().enumerate() {
        assert_eq!(seats[at].update()["rematch"], rematch[at]["token"]);
        assert_eq!(rematch[at]["place"], place);
    }
}

#[test]
fn deleting_a_game_sends_its_devices_away() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut device = Device::at(&server, &server.skirmish(["person", "person"])[0].route);
    server.send("DELETE", &format!("/api/v1{}", latest(&server).0), &[], "");
    assert_eq!(device.closing_code(), 4404);
}

#[test]
fn a_device_that_is_sent_away_while_it_talks_is_heard_out() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut device = Device::at(&server, &server.skirmish(["person", "person"])[1].route);
    hand(&server, &latest(&server).0, 1, new_link());
    (0..100).for_each(|_| device.0.send("ping".into()).unwrap());
    assert_eq!(device.closing_code(), 4404);
    assert!(matches!(device.0.read(), Err(tungstenite::Error::ConnectionClosed)));
}

#[test]
fn each_side_of_a_campaign_buys_and_fights_through_a_link_of_its_own() {
    let folder = tempdir().unwrap();
    let server = Server::on_lan(folder.path());
    let sides = ["Lion", "Falcon"].map(|name| json!({"name": name, "commander": "person"}));
    let id = server.post("/campaigns", &json!({"name": "War", "sides": sides})).1["id"].take();
    let campaign = format!("/campaigns/{}", id.as_str().unwrap());
    let route =
        |seat| format!("/campaign-seats/{}", invited(&server, &campaign, seat).as_str().unwrap());
    let [lion, falcon, watcher] = [0, 1, 2].map(route);
    let post = |seat: &str, route: &str, body: Value| server.post(&format!("{seat}{route}"), &body);
    let order = |side: u8| json!({"battle": 1, "side": side, "figures": {"infantry": 10}});
    let mut tablet = Device::at(&server, &falcon);

    assert_eq!(post(&falcon, "/join", json!({})).1["sides"], json!([1]));
    assert_eq!([&falcon, &watcher].map(|seat| post(seat, "/purchases", order(0)).0), [403, 403]);
    assert_eq!(
        [post(&lion, "/purchases", order(0)).0, post(&falcon, "/purchases", order(1)).0],
        [200, 200]
    );
    tablet.until(|news| news["campaign"]["sides"][0]["savings"] == 30);

    post(&campaign, "/battles", json!({"battle": 1, "field": "first-joust"}));
    let token = tablet.until(|news| news["tokens"][0].is_string())["tokens"][0].take();
    let commanded = |seat: &str| server.get(&server.seat(&server.get(seat)["tokens"][0]).route);
    assert_eq!(
        [&lion, &falcon, &watcher].map(|it| commanded(it)["sides"].take()),
        [json!([0]), json!([1]), json!([])]
    );
    assert_eq!(commanded(&lion)["update"]["attendance"]["sides"][1]["place"], "guest");

    hand(&server, &campaign, 1, new_link());
    assert_eq!(tablet.closing_code(), 4404);
    assert_eq!(server.seat(&token).post("/concede", &json!({"side": 1})).1["code"], "seat-gone");
    let falcon = route(1);
    assert_eq!(post(&falcon, "/results", json!({"battle": 1})).1["code"], "not-over");
    assert_eq!(
        server.seat(&server.get(&falcon)["tokens"][0]).post("/concede", &json!({"side": 1})).0,
        204
    );
    assert_eq!(post(&watcher, "/results", json!({"battle": 1})).0, 403);
    assert_eq!(post(&falcon, "/results", json!({"battle": 1, "corrects": true})).0, 422);
    assert_eq!(
        post(&falcon, "/results", json!({"battle": 1})).1["campaign"]["sides"][0]["wins"],
        1
    );

    hand(&server, &campaign, 1, json!({"type": "computer", "bot": "sergeant"}));
    let savings = server.get(&lion)["campaign"]["sides"][1]["savings"].take();
    assert!(savings.as_u64().unwrap() < 30 + 10, "the sergeant has bought");
}

#[test]
fn all_11_an_undo_does_not_wait_for_a_side_that_has_conceded() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let game = json!({"scenario": {"type": "built-in", "id": "four-corners"}, "commanders": vec!["person"; 4]});
    let seats = server.seats(&server.post("/games", &game).1);
    assert_eq!(seats[3].post("/concede", &json!({"side": 3})).0, 204);
    let act = || {
        let side = seats.iter().position(Seat::is_asked).unwrap();
        seats[side].act(json!({"offer": "hint"}));
        side
    };
    let first = act();
    while act() == first {}
    assert_eq!(seats[first].post("/undo", &json!({})).0, 204);
    let others: Vec<_> = (0..3).filter(|&side| side != first).collect();
    assert_eq!(seats[first].update()["undo_request"]["waiting"], json!(others));
    for side in others {
        assert_eq!(seats[side].post("/undo/consent", &json!({"agree": true})).0, 204);
    }
    assert!(seats[first].last_line().starts_with("Everyone agrees"));
}
