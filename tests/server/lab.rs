//! The lab's jobs, replays and house rules.

use serde_json::{Value, json};

use crate::harness::Server;

const JSON: &[(&str, &str)] = &[("content-type", "application/json")];

fn game() -> Value {
    json!({"scenario": {"type": "built-in", "id": "first-skirmish"}, "commanders": ["sergeant", "sergeant"]})
}

fn job(inquiry: Value, battles: u32) -> Value {
    json!({"game": game(), "inquiry": inquiry, "battles": battles, "seed": 5})
}

/// Starts a job, and gives its route.
fn start(server: &Server, job: &Value) -> String {
    let (status, started) = server.post("/lab/jobs", job);
    assert_eq!(status, 200, "{started}");
    format!("/lab/jobs/{}", started["id"].as_str().unwrap())
}

fn wait(server: &Server, route: &str, until: impl Fn(&Value) -> bool) -> Value {
    loop {
        let job = server.get(route);
        assert_eq!(job["failure"], Value::Null);
        if until(&job) {
            return job;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

fn findings(server: &Server, route: &str) -> Value {
    wait(server, route, |job| !job["findings"].is_null())["findings"].take()
}

#[test]
fn a_job_finds_what_the_command_line_does() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let span = json!({"from": 3, "to": 5});
    for (inquiry, field, line) in [
        (json!({"type": "sim"}), "study", "sim"),
        (
            json!({"type": "compare", "side": 1, "changes": {"to_hit": 3}}),
            "comparison",
            "compare --side Tan --with to_hit=3",
        ),
        (
            json!({"type": "sweep", "side": 0, "dial": "to_hit", "span": span}),
            "swept",
            "sweep --vary to_hit --from 3 --to 5",
        ),
        (
            json!({"type": "balance", "side": 0, "dial": "to_hit", "span": span}),
            "balanced",
            "balance --vary to_hit --from 3 --to 5",
        ),
    ] {
        let found = findings(&server, &start(&server, &job(inquiry, 8)));
        let printed = std::process::Command::new(env!("CARGO_BIN_EXE_tinwar"))
            .args(line.split(' '))
            .args(["first-skirmish", "--battles", "8", "--seed", "5", "--json"])
            .output();
        assert_eq!(
            found[field],
            serde_json::from_slice::<Value>(&printed.unwrap().stdout).unwrap()
        );
    }
}

#[test]
fn any_row_of_the_csv_opens_as_a_finished_game() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let route = start(&server, &job(json!({"type": "sim"}), 4));
    findings(&server, &route);
    let sheet = server.get(&format!("{route}/battles.csv"));
    let rows: Vec<_> = sheet.as_str().unwrap().lines().skip(1).collect();
    assert_eq!(rows.len(), 4);
    for row in rows {
        let cells: Vec<_> = row.split(',').collect();
        let seed: u64 = cells[1].parse().unwrap();
        let (_, card) =
            server.post("/lab/replays", &json!({"game": game(), "changes": {}, "seed": seed}));
        assert!(card["result"].as_str().unwrap().contains(&format!("{} wins", cells[2])), "{card}");
        assert_eq!(server.seats(&card)[0].update()["verdict"]["turns"].to_string(), cells[4]);
        let number: u64 = cells[0].parse().unwrap();
        let by_number = json!({"game": game(), "changes": {}, "seed": 5, "number": number});
        let (_, again) = server.post("/lab/replays", &by_number);
        assert_eq!(server.seats(&again)[0].update(), server.seats(&card)[0].update());
    }
}

#[test]
fn a_long_job_stalls_no_game_and_is_stopped_by_request_or_by_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let long = job(json!({"type": "sim"}), 100_000);
    let first = start(&server, &long);
    wait(&server, &first, |job| job["played"].as_u64() > Some(0));
    let seats = server.skirmish(["person", "sergeant"]);
    seats[0].order("move");
    seats[0].wait();
    assert_eq!(server.get(&first)["findings"], Value::Null);

    let second = start(&server, &long);
    assert_eq!(findings(&server, &first)["study"]["stopped"], true);
    assert_eq!(server.post(&format!("{second}/stop"), &json!({})).0, 200);
    assert_eq!(findings(&server, &second)["study"]["stopped"], true);
}

#[test]
fn a_bad_question_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut with_a_person = job(json!({"type": "sim"}), 1);
    with_a_person["game"]["commanders"][0] = "person".into();
    for (job, cause) in [
        (job(json!({"type": "sim"}), 100_001), "100,000"),
        (job(json!({"type": "compare", "side": 2, "changes": {}}), 1), "no side 2"),
        (job(json!({"type": "sweep", "side": 0, "dial": "nope", "span": {}}), 1), "unknown option"),
        (with_a_person, "unknown bot"),
    ] {
        let (status, refusal) = server.post("/lab/jobs", &job);
        assert!(status == 400 && refusal["text"].as_str().unwrap().contains(cause), "{refusal}");
    }
    assert_eq!(server.send("GET", "/api/v1/lab/jobs/none", &[], "").0, 404);
}

#[test]
fn house_rules_are_checked_and_kept_by_name_across_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let set = |to_hit| json!({"name": "Dad's & mine", "rulebook": "toy-soldiers", "rules": {"to_hit": to_hit}});
    let server = Server::start(folder.path());
    for (to_hit, status) in [(3, 200), (5, 200), (99, 400)] {
        let body = set(to_hit).to_string();
        assert_eq!(server.send("PUT", "/api/v1/lab/house-rules", JSON, &body).0, status);
    }
    drop(server);

    let server = Server::start(folder.path());
    assert_eq!(server.get("/lab/house-rules"), json!([set(5)]));
    let which = "?rulebook=toy-soldiers&name=Dad%27s%20%26%20mine";
    let file = server.get(&format!("/lab/house-rules/file{which}"));
    let delete = || server.send("DELETE", &format!("/api/v1/lab/house-rules{which}"), &[], "").0;
    assert_eq!([delete(), delete()], [204, 404]);
    let opened = server.post("/lab/house-rules/file", &json!({"name": "ours.toml", "text": file}));
    assert_eq!(opened, (200, set(5)));
}

#[test]
fn house_rules_added_or_opened_under_a_name_in_use_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let set = |name: &str, to_hit| json!({"name": name, "rulebook": "toy-soldiers", "rules": {"to_hit": to_hit}});
    let open = |to_hit: u8| {
        let text = format!("name = 'Club'\nrulebook = 'toy-soldiers'\nrules.to_hit = {to_hit}");
        server.post("/lab/house-rules/file", &json!({"name": "club.toml", "text": text})).1
    };
    assert_eq!(server.post("/lab/house-rules", &set("Club", 3)).1, set("Club", 3));
    assert_eq!(server.post("/lab/house-rules", &set(" Club ", 5)).1, set("Club 2", 5));
    // The same rules again make no third copy.
    assert_eq!([open(6), open(5), open(3)], [set("Club 3", 6), set("Club 2", 5), set("Club", 3)]);
    let all = json!([set("Club", 3), set("Club 2", 5), set("Club 3", 6)]);
    assert_eq!(server.get("/lab/house-rules"), all);

    let longest = "é".repeat(80);
    server.post("/lab/house-rules", &set(&longest, 3));
    let second = server.post("/lab/house-rules", &set(&longest, 5)).1;
    assert_eq!(second["name"], "é".repeat(78) + " 2");
}
