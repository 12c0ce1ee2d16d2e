//! Saved games on the command line.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::harness::{Server, fixture, tinwar};

#[test]
fn a_game_and_a_campaign_go_in_and_come_out_the_same() {
    let (folder, files) = (tempdir().unwrap(), tempdir().unwrap());
    let run = |arguments: &[&str]| tinwar(folder.path(), arguments).unwrap();
    let out = files.path().join("copy.json");
    let out = out.to_str().unwrap();
    assert_eq!(run(&["games"]), "");
    for name in ["finished.json", "replay.json", "campaign.json"] {
        let line = run(&["import", &fixture(name)]);
        let id = line.split(' ').next().unwrap();
        assert!(run(&["games"]).contains(line.trim_end()));
        run(&["export", id, "--out", out, "--force"]);
        assert_eq!(run(&["replay", out]), run(&["replay", &fixture(name)]));
        if name != "campaign.json" {
            let (copy, again) = (fs::read(out).unwrap(), run(&["import", out]));
            run(&["export", again.split(' ').next().unwrap(), "--out", out, "--force"]);
            assert_eq!(fs::read(out).unwrap(), copy);
            assert_eq!(run(&["report", id]), run(&["report", out]));
        }
    }
    assert!(tinwar(folder.path(), &["replay", "0123456789"]).unwrap_err().contains("tinwar games"));
    assert!(tinwar(folder.path(), &["report", out]).unwrap_err().contains("is a campaign"));
}

#[test]
fn a_turn_is_told_alone_and_a_branch_is_played_out_or_kept() {
    let folder = tempdir().unwrap();
    let (run, game) =
        (|arguments: &[&str]| tinwar(folder.path(), arguments), fixture("finished.json"));
    let (whole, turn) =
        (run(&["replay", &game]).unwrap(), run(&["replay", &game, "--turn", "2"]).unwrap());
    assert!(turn.starts_with("Turn 2\n") && whole.contains(&format!("\n{turn}\nTurn 3\n")));
    assert!(run(&["replay", &game, "--turn", "99"]).unwrap_err().contains("no turn 99"));

    let branch = |seed| run(&["branch", &game, "--turn", "2", "--seed", seed]).unwrap();
    let story = branch("7");
    assert!(story.starts_with("  A new battle branches off here") && story.contains("\nTurn 3\n"));
    assert!(story == branch("7") && story != branch("8"));
    assert_eq!(run(&["games"]).unwrap(), "");
    run(&["branch", &game, "--turn", "2", "--commanders", "person,recruit"]).unwrap();
    assert!(run(&["games"]).unwrap().ends_with("are at turn 2.\n"));
}

#[test]
fn the_players_are_told_of_an_export_from_the_command_line_unless_it_is_only_a_replay() {
    let folder = tempdir().unwrap();
    let id = {
        let server = Server::start(folder.path());
        server.skirmish(["person", "person"])[0].order("shoot");
        server.get("/games")[0]["id"].as_str().unwrap().to_owned()
    };
    let out = folder.path().join("copy.json");
    let export = |flags: &[&str]| {
        tinwar(
            folder.path(),
            &[&["export", &id, "--out", out.to_str().unwrap(), "--force"], flags].concat(),
        )
        .unwrap();
        let file: Value = serde_json::from_slice(&fs::read(&out).unwrap()).unwrap();
        let story = tinwar(folder.path(), &["replay", &id]).unwrap();
        (file["latest"].is_object(), story.contains("The host has saved a copy"))
    };
    assert_eq!([export(&["--replay-only"]), export(&[])], [(false, false), (true, true)]);
}

#[test]
fn everything_goes_from_the_command_to_the_page_and_back() {
    let [home, away, scratch] = [(); 3].map(|()| tempdir().unwrap());
    let [there, back] = ["there.zip", "back.zip"].map(|name| scratch.path().join(name));
    let export = |folder: &std::path::Path, file: &std::path::Path| {
        tinwar(folder, &["export", "--all", "--out", file.to_str().unwrap()])
    };
    assert!(export(home.path(), &there).unwrap_err().contains("no saved games"));
    let [game, campaign] =
        ["toy-soldiers-orders.json", "campaign.json"].map(crate::harness::fixture);
    tinwar(home.path(), &["import", &game, &campaign, "tests/data/ringmail.toml"]).unwrap();
    export(home.path(), &there).unwrap();
    assert!(export(home.path(), &there).unwrap_err().contains("is there already"));

    let server = Server::start(away.path());
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let post = |route: &str, body: &[u8]| {
        agent.post(format!("http://{}/api/v1{route}", server.host)).send(body).unwrap().into_body()
    };
    let unpacked: serde_json::Value =
        post("/import", &std::fs::read(&there).unwrap()).read_json().unwrap();
    assert_eq!(
        unpacked,
        serde_json::json!({"type": "everything", "added": 3, "present": 0, "problems": []})
    );
    let seat = &server.skirmish(["person", "person"])[0];
    let last_line = seat.last_line();
    post("/export", &[]);
    assert_eq!(seat.last_line(), last_line);
    seat.post("/join", &serde_json::json!({}));
    std::fs::write(&back, post("/export", &[]).read_to_vec().unwrap()).unwrap();
    assert!(seat.last_line().contains("The host has saved a copy"));

    let said = tinwar(home.path(), &["import", back.to_str().unwrap()]).unwrap();
    assert_eq!(said, "1 added, and 3 here already\n");
}
