//! What must hold of every route, whoever adds one, and of the open games.

use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::session::{Concede, GameSession, Host, SeatRequest};

const KEY: &str = "0123456789abcdef0123456789abcdef";

/// A router lists its paths only in its `Debug` form.
fn every_route(server: Server) -> Vec<String> {
    let described = format!("{:?}", router(Arc::new(server)));
    let paths = described.split('"').filter(|it| it.starts_with('/') && !it.contains("__private"));
    let mut paths: Vec<_> = paths.filter(|it| !["/", API].contains(it)).map(String::from).collect();
    paths.sort();
    paths.dedup();
    paths
}

#[test]
fn every_route_turns_away_other_pages_and_all_but_a_few_turn_away_strangers() {
    let folder = tempdir().unwrap();
    let database = || Database::open(folder.path()).unwrap();
    let (endpoint, listener) = Endpoint::open(Some(0), Some(KEY.into())).unwrap();
    let port = listener.local_addr().unwrap().port();
    let routes = every_route(Server::new(endpoint.clone(), database()));
    for known in ["/games/{id}", "/lab/jobs", "/builder/check", "/seats/{token}/report"] {
        assert!(routes.contains(&format!("{API}{known}")), "{known} is missing from {routes:?}");
    }
    let (address, served) =
        (endpoint.addresses().pop().unwrap_or([127, 0, 0, 1].into()), database());
    std::thread::spawn(move || serve(endpoint, listener, served, || false));

    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
    let agent = agent.new_agent();
    let code_of = |method: &str, route: &str, header: (&str, &str)| loop {
        let path = route.replace(['{', '}', '*'], "");
        let request = ureq::http::Request::builder().method(method).header(header.0, header.1);
        let request = request.uri(format!("http://{address}:{port}{path}")).body("").unwrap();
        let mut response = agent.run(request).unwrap();
        let body: Value = response.body_mut().read_json().unwrap_or_default();
        if response.status() != 429 {
            return body["code"].as_str().unwrap_or_default().to_owned();
        }
        std::thread::sleep(Duration::from_millis(50));
    };
    let (key, near_miss) = (format!("Bearer {KEY}"), format!("Bearer {}", &KEY[..31]));
    for route in &routes {
        let first = route.trim_start_matches(API).split('/').nth(1).unwrap();
        let refusal = match first {
            "healthz" | "welcome" | "catalogue" | "rules" | "odds" | "odds-forms" | "print" => None,
            "seats" | "campaign-seats" => Some("seat-gone"),
            _ => Some("host-only"),
        };
        for (method, header) in [
            ("GET", ("accept", "*/*")),
            ("POST", ("accept", "*/*")),
            ("DELETE", ("authorization", &near_miss)),
        ] {
            let code = code_of(method, route, header);
            let turned_away = ["seat-gone", "host-only"].into_iter().find(|&it| it == code);
            assert_eq!(turned_away, refusal, "{method} {route}");
        }
        assert_ne!(code_of("GET", route, ("authorization", &key)), "host-only", "{route}");
        assert_eq!(code_of("POST", route, ("origin", "http://elsewhere.example")), "wrong-origin");
        assert_eq!(code_of("GET", route, ("host", "elsewhere.example")), "wrong-host");
    }
}

#[test]
fn the_reference_names_every_route() {
    let folder = tempdir().unwrap();
    let (endpoint, _) = Endpoint::open(Some(0), None).unwrap();
    let reference = std::fs::read_to_string("docs/api.md").unwrap();
    for route in every_route(Server::new(endpoint, Database::open(folder.path()).unwrap())) {
        let route = route.trim_start_matches(API);
        let is_named = ['`', '?'].iter().any(|end| reference.contains(&format!(" {route}{end}")));
        assert!(is_named, "docs/api.md does not name {route}");
    }
}

fn server_with_a_game() -> (TempDir, Server, String) {
    let folder = tempdir().unwrap();
    let (endpoint, _) = Endpoint::open(Some(0), None).unwrap();
    let server = Server::new(endpoint, Database::open(folder.path()).unwrap());
    let setup = crate::games::built_in("first-skirmish").unwrap();
    let people = ["person", "person"].map(String::from);
    let id = crate::session::start_game(&*server.database, &SystemEntropy, setup, &people).unwrap();
    (folder, server, id)
}

#[test]
fn a_game_is_put_away_once_nobody_is_using_it_and_opens_again() {
    let (_folder, server, game) = server_with_a_game();
    let token = server.game(&game).unwrap().connections.seats()[0].token.clone();
    let an_hour_on = Instant::now() + Duration::from_secs(3_600);

    let seat = server.seat(&token).unwrap();
    assert_eq!(server.tidy(an_hour_on), 1);
    drop(seat);
    // The time runs from when he left, and not from his last request.
    let staying = [15, 25].map(|seconds| server.tidy(an_hour_on + Duration::from_secs(seconds)));
    assert_eq!(staying, [1, 0]);
    assert!(server.open_seat(&token).is_none() && server.seat(&token).is_ok());
}

#[test]
fn a_game_that_is_over_is_put_away_sooner() {
    let (_folder, server, id) = server_with_a_game();
    let in_ten_seconds = Instant::now() + Duration::from_secs(10);
    let seat = server.game(&id).unwrap().connections.seats()[0].clone();
    assert_eq!(server.tidy(in_ten_seconds), 1);

    let concede = SeatRequest::Concede(Concede { side: seat.sides[0] });
    server.with_game(&id, |game| game.handle(&*server.database, &seat.token, concede)).unwrap();
    assert_eq!(server.tidy(Instant::now() + Duration::from_secs(10)), 0);
    assert!(server.game(&id).unwrap().read(GameSession::is_done_with));
}

#[tokio::test]
async fn a_panic_in_a_game_fails_only_its_own_request() {
    let (_folder, server, id) = server_with_a_game();
    let [game, again] = [(); 2].map(|()| server.game(&id).unwrap());

    assert!(
        off_thread::<()>(move || game.change(|_| panic!("a fault in the rules"))).await.is_err()
    );
    let seats = off_thread(move || Ok(again.change(|session| session.seats().len()))).await;
    assert!(seats.is_ok_and(|seats| seats > 0));
}
