//! Each limit in docs/hosting.md that is the server's own.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::json;
use tempfile::tempdir;

use crate::device::Device;
use crate::harness::Server;

#[test]
fn what_is_too_large_is_refused_by_name_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seat = &server.skirmish(["person", "person"])[0];
    let before = seat.update();
    let padded = |route: &str, bytes: usize| {
        let body = " ".repeat(bytes - 2) + "{}";
        let json = [("content-type", "application/json")];
        server.send("POST", &format!("/api/v1{route}"), &json, &body).1["code"].take()
    };
    for (route, most) in [("/games", 2 << 20), (&format!("{}/actions", seat.route), 256 << 10)] {
        assert_eq!([padded(route, most), padded(route, most + 1)], ["bad-request", "too-large"]);
    }
    let winding = seat.action(json!({"offer": "orders", "points": vec![[0, 0]; 17]}));
    assert_eq!(seat.post("/actions", &winding).1["code"], "too-many-points");
    let mut long_winded = seat.action(json!({"offer": "orders"}));
    long_winded["id"] = json!("x".repeat(65));
    assert!(seat.post("/actions", &long_winded).1["text"].as_str().unwrap().contains("64 bytes"));

    let mut device = Device::at(&server, &seat.route);
    for message in ["x".repeat(1_024), "ping".into()] {
        device.0.send(message.into()).unwrap();
    }
    device.until(|heard| heard == "pong");
    device.0.send("x".repeat(1_025).into()).unwrap();
    assert_eq!(device.closing_code(), 1009);
    assert_eq!(seat.update(), before);
}

#[test]
fn a_link_serves_64_devices_at_once() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats = server.skirmish(["person", "person"]);
    seats[0].order("move");
    // From past the end of the log, so that there is little to send.
    let connect = || Device::try_at(&server, &format!("{}/live?from=999", seats[0].route));
    let _crowd: Vec<_> = (0..64).map(|_| connect().unwrap()).collect();
    assert_eq!(connect().err(), Some(429));
    Device::at(&server, &seats[1].route);
}

/// How many requests are answered, as fast as they can be, before one is refused as too fast.
fn answered_of_a_flood(server: &Server, path: &str) -> usize {
    let mut stream = TcpStream::connect(&server.host).unwrap();
    let lines = BufReader::new(stream.try_clone().unwrap()).lines().map(Result::unwrap);
    let mut statuses = lines.filter(|line| line.starts_with("HTTP/"));
    let volley = format!("HEAD {path} HTTP/1.1\r\nhost: {}\r\n\r\n", server.host).repeat(50);
    for sent in (0..100_000).step_by(50) {
        stream.write_all(volley.as_bytes()).unwrap();
        if let Some(refused) = statuses.by_ref().take(50).position(|it| it.contains("429")) {
            return sent + refused;
        }
    }
    panic!("{path} has no limit");
}

#[test]
fn a_flood_is_refused_and_holds_up_nobody_else() {
    let folder = tempdir().unwrap();
    let server = Server::on_lan(folder.path());
    let seats = server.skirmish(["person", "person"]);
    assert!(answered_of_a_flood(&server, "/healthz") >= 200);
    assert!(answered_of_a_flood(&server, "/api/v1/seats/guess") < 100_000);
    seats[0].update();
    assert!(answered_of_a_flood(&server, &format!("/api/v1{}/undo", seats[0].route)) >= 2_000);
    seats[1].order("move");
    assert_eq!(server.get("/games").as_array().unwrap().len(), 1);
}
