//! Seeded nonsense, thrown at a seat's routes and socket in the middle of each game.

use std::io::Write;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::device::Device;
use crate::harness::{Seat, Server};

fn draw<S: Strategy>(runner: &mut TestRunner, strategy: S) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

fn junk() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        select(vec![-1, 0, 16, 255, 65_535, i32::MIN.into(), i64::MAX]).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        ".{0,12}".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::from),
            btree_map("[a-z]{1,6}", inner, 0..3).prop_map(|fields| json!(fields)),
        ]
    })
}

/// Of the right shape, so that it reaches the rules, and mostly in the words of this prompt.
fn odd_answer(words: Vec<String>, offers: Vec<String>) -> impl Strategy<Value = Value> {
    let far = select(&[-100_000_000, -1, 0, 100_000_000]);
    let point = || prop_oneof![4 => [0..1_200_000, 0..1_200_000], 1 => [far.clone(), far.clone()]];
    let strays = ["man-65535", "man--1", "man-0", "unit-999", "unit-0", "", "<b>", "-1", "1e9"];
    let word = || prop_oneof![3 => select(words.clone()), 1 => select(strays.to_vec()).prop_map(String::from)];
    let figures = prop_oneof![Just(vec![]), vec(prop_oneof![0..60_u16, any::<u16>()], 0..5)];
    let offer = prop_oneof![6 => select(offers), 1 => word()];
    let parts = (
        figures,
        vec(point(), 0..4),
        btree_map(word(), point(), 0..3),
        btree_map(word(), word(), 0..3),
    );
    (offer, parts).prop_map(|(offer, (figures, points, handles, settings))| {
        json!({"offer": offer, "figures": figures, "points": points, "handles": handles, "settings": settings})
    })
}

/// Every `id` in it.
fn ids(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(ids).collect(),
        Value::Object(fields) => {
            let own = value["id"].as_str().map(String::from);
            own.into_iter().chain(fields.values().flat_map(ids)).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether it was taken. If not, it was refused in words, and is not the server's fault.
fn is_taken((status, body): (u16, Value), sent: &impl std::fmt::Debug) -> bool {
    let is_refusal = (400..500).contains(&status) && body["code"].is_string();
    assert!(status < 300 || is_refusal && body["text"] != "", "{status} {body} for {sent:?}");
    status < 300
}

fn asked<'a>(seats: &'a [Seat<'a>]) -> Option<(&'a Seat<'a>, Value)> {
    let updates = seats.iter().map(|seat| (seat, seat.update()));
    updates.into_iter().find(|(_, update)| update["prompts"][0].is_object())
}

#[test]
fn odd_answers_are_played_or_refused_and_a_refusal_changes_nothing() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let runner = &mut TestRunner::deterministic();
    for game in ["toy-soldiers", "army-guy", "small-wars", "ringmail"] {
        let text = std::fs::read_to_string(format!("tests/data/{game}.toml")).unwrap();
        let scenario = json!({"type": "file", "name": game, "text": text});
        let new = json!({"scenario": scenario, "commanders": ["person", "person"]});
        let seats = server.seats(&server.post("/games", &new).1);
        for round in 0..12 {
            let Some((seat, before)) = asked(&seats) else { break };
            let Value::Object(asked) = &before["prompts"][0] else { unreachable!() };
            let (side, mut offers) = (&asked["side"], ids(&asked["prompt"]));
            offers.push("hint".into());
            let plain = json!({"offer": offers[0], "points": [[300_000, 300_000]]});
            let mut words = ids(&seat.post("/preview", &json!({"side": side, "answer": plain})).1);
            words.extend(offers.clone());
            let act = |answer: &Value| {
                let action = json!({"id": round.to_string(), "side": side, "prompt": asked["id"], "answer": answer});
                is_taken(seat.post("/actions", &action), &action)
            };
            let mut legal = None;
            for answer in draw(runner, vec(odd_answer(words, offers), 10)) {
                let (status, preview) =
                    seat.post("/preview", &json!({"side": side, "answer": answer}));
                if is_taken((status, preview.clone()), &answer) && preview["refusal"].is_null() {
                    legal = Some(answer);
                } else {
                    assert!(!act(&answer), "the preview refused {answer}");
                }
            }
            assert_eq!(seat.update(), before);
            assert!(act(&legal.filter(|_| round % 2 == 0).unwrap_or(json!({"offer": "hint"}))));
        }
    }
}

#[test]
fn broken_requests_are_refused_in_words() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seat = &server.skirmish(["person", "person"])[0];
    let (runner, before) = (&mut TestRunner::deterministic(), seat.update());
    // Each is harmless as it stands.
    let answer =
        json!({"offer": "none", "figures": [0], "points": [[1, 1]], "handles": {}, "settings": {}});
    let bodies = [
        ("/actions", json!({"id": "a", "side": 0, "prompt": 0, "answer": answer})),
        ("/preview", json!({"side": 0, "answer": answer})),
        ("/undo", json!({"seen": 0})),
        ("/undo/consent", json!({"agree": true, "seen": 0})),
    ];
    let parts = [
        "",
        "/id",
        "/side",
        "/prompt",
        "/seen",
        "/agree",
        "/answer",
        "/answer/figures/0",
        "/answer/points/0",
        "/answer/points/0/1",
        "/answer/handles",
        "/answer/settings",
    ];
    for (route, sound) in bodies.iter().cycle().take(240) {
        let parts: Vec<_> = parts.into_iter().filter(|it| sound.pointer(it).is_some()).collect();
        let (part, junk, cut) = draw(runner, (select(parts), junk(), any::<Option<Index>>()));
        let mut body = sound.clone();
        *body.pointer_mut(part).unwrap() = junk;
        let whole: Vec<_> = body.to_string().chars().collect();
        let text: String =
            whole[..cut.map_or(whole.len(), |it| it.index(whole.len()))].iter().collect();
        let path = format!("/api/v1{}{route}", seat.route);
        let answered = server.send("POST", &path, &[("content-type", "application/json")], &text);
        assert!(!is_taken(answered, &text) || *route == "/preview");
    }
    assert_eq!(seat.update(), before);
}

#[test]
fn nonsense_down_a_socket_changes_nothing_and_troubles_no_other() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seat = &server.skirmish(["person", "person"])[0];
    let (runner, before) = (&mut TestRunner::deterministic(), seat.update());
    let mut bystander = Device::at(&server, &seat.route);
    for from in ["-1", "x", "1.5", "99999999999999999999"] {
        assert_eq!(
            Device::try_at(&server, &format!("{}/live?from={from}", seat.route)).err(),
            Some(400)
        );
    }
    let far = format!("{}/live?from={}", seat.route, u64::MAX);
    let update = Device::try_at(&server, &far).unwrap().until(|_| true);
    assert_eq!(update["from"], before["events"].as_array().unwrap().len());

    let action = seat.action(json!({"offer": "orders"})).to_string();
    for _ in 0..20 {
        let (text, bytes) = draw(runner, (junk(), vec(any::<u8>(), 1..200)));
        let mut device = Device::at(&server, &seat.route);
        for message in
            [action.clone().into(), text.to_string().into(), bytes.clone().into(), "ping".into()]
        {
            device.0.send(message).unwrap();
        }
        device.until(|heard| heard == "pong");
        device.0.get_mut().write_all(&bytes).unwrap();
    }
    assert_eq!(seat.update(), before);
    seat.order("move");
    bystander.until(|update| update["waiting"] == json!([1]));
}
