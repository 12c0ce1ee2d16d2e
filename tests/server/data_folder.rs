//! The data folder: one whole file after a stop, restored backups, and who may read it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Server, fixture, tinwar};

const DATABASE: &str = "tinwar.sqlite";
const LOG: &str = "tinwar.sqlite-wal";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn listed(folder: &Path) -> Vec<Value> {
    serde_json::from_str(&tinwar(folder, &["games", "--json"]).unwrap()).unwrap()
}

#[cfg(unix)]
#[test]
fn a_clean_stop_leaves_one_whole_file_and_so_does_every_command() {
    let folder = tempdir().unwrap();
    for (games, signal) in [(1, "INT"), (2, "TERM")] {
        let server = Server::start(folder.path());
        let seats = server.skirmish(["person", "person"]);
        let _device = crate::device::Device::at(&server, &seats[0].route);
        seats[0].order("shoot");
        assert_eq!(server.stop(signal), Some(0));
        assert_eq!(names(folder.path()), [DATABASE]);
        assert_eq!(listed(folder.path()).len(), games);
    }
    let id = listed(folder.path())[0]["id"].as_str().unwrap().to_owned();
    let (file, out) = (fixture("finished.json"), tempdir().unwrap());
    let out = out.path().join("copy.json");
    for command in [
        &["games"][..],
        &["replay", &id],
        &["export", &id, "--out", out.to_str().unwrap()],
        &["import", &file],
    ] {
        tinwar(folder.path(), command).unwrap();
        assert_eq!(names(folder.path()), [DATABASE], "{command:?}");
    }
}

/// Adds a game, and leaves it in the log as a crash would.
fn crash(folder: &Path) {
    let database = rusqlite::Connection::open(folder.join(DATABASE)).unwrap();
    database
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    // While this is open, the command cannot move its log into the file.
    database.query_row("SELECT count(*) FROM games", [], |_| Ok(())).unwrap();
    tinwar(folder, &["import", &fixture("replay.json")]).unwrap();
    drop(database);
    assert!(fs::metadata(folder.join(LOG)).unwrap().len() > 0);
}

#[test]
fn a_crashs_own_log_is_used_and_one_beside_a_restored_backup_is_set_aside() {
    let folder = tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join(DATABASE));
    let mut backups = Vec::new();
    for _ in 0..4 {
        tinwar(folder, &["import", &fixture("finished.json")]).unwrap();
        backups.push(fs::read(&file).unwrap());
    }
    fs::write(&file, &backups[1]).unwrap();
    crash(folder);
    let log = fs::read(folder.join(LOG)).unwrap();
    assert_eq!((listed(folder).len(), names(folder)), (3, vec![DATABASE.to_owned()]));

    // An older copy, and then a newer.
    for (stale, games) in [(1, 1), (2, 4)] {
        fs::write(&file, &backups[games - 1]).unwrap();
        fs::write(folder.join(LOG), &log).unwrap();
        assert_eq!(Server::start(folder).get("/games").as_array().unwrap().len(), games);
        assert!(fs::read(folder.join(format!("{LOG}.stale-{stale}"))).unwrap() == log);
    }
}

#[cfg(unix)]
#[test]
fn no_other_user_can_read_the_secrets_in_a_new_folder_or_an_old_one() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let allow =
        |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    let outer = tempdir().unwrap();
    let folder = outer.path().join("games");
    let files = [DATABASE, LOG, "tinwar.sqlite-shm", "host.key"].map(|name| folder.join(name));
    for (has_other_files, folders_mode) in [(false, 0o700), (false, 0o700), (true, 0o755)] {
        if has_other_files {
            fs::write(folder.join("notes.txt"), "").unwrap();
        }
        let server = Server::start(&folder);
        server.skirmish(["person", "person"]);
        assert_eq!(mode(&folder), folders_mode);
        assert!(files.iter().filter(|it| it.exists()).all(|file| mode(file) == 0o600));
        drop(server);
        fs::write(&files[3], "").unwrap();
        files.iter().for_each(|file| allow(file, 0o644));
        allow(&folder, 0o755);
    }
}

#[test]
fn a_folder_is_imported_with_its_scenarios_and_house_rules_and_replaces_nothing() {
    let (folder, files) = (tempdir().unwrap(), tempdir().unwrap());
    fs::copy(fixture(DATABASE), folder.path().join(DATABASE)).unwrap();
    let rules = "name = \"Hard shots\"\nrulebook = \"toy-soldiers\"\n[rules]\nto_hit = 5\n";
    for (name, text) in [
        ("a stray.json", "{}"),
        ("game.JSON", &fs::read_to_string(fixture("finished.json")).unwrap()),
        ("notes.txt", "not ours"),
        ("rules.toml", rules),
        ("table.toml", include_str!("../../scenarios/all-arms.toml")),
    ] {
        fs::write(files.path().join(name), text).unwrap();
    }
    let said = tinwar(folder.path(), &["import", files.path().to_str().unwrap()]).unwrap_err();
    assert!(said.contains("a stray.json") && said.contains("1 file could not"), "{said}");
    let server = Server::start(folder.path());
    let count = |route| server.get(route).as_array().unwrap().len();
    assert_eq!(["/games", "/scenarios/mine", "/lab/house-rules"].map(count), [3, 2, 2]);
}

#[test]
fn games_are_listed_as_json_without_their_tokens() {
    let folder = tempdir().unwrap();
    assert_eq!(listed(folder.path()), [Value::Null; 0]);
    let server = Server::start(folder.path());
    server.adopt("campaign.json");
    server.skirmish(["person", "person"]);
    let (entries, card) = (listed(folder.path()), server.get("/games")[0].take());
    assert_eq!([&entries[0]["type"], &entries[0]["name"]], ["campaign", "The Long War"]);
    let sides = ["Green", "Tan"].map(|name| json!({"name": name, "commander": "person"}));
    let expected = json!({
        "id": card["id"], "type": "game", "name": "First Skirmish", "game": "Wargames with Toy Soldiers",
        "standing": "Green and Tan are at turn 1.", "is_over": false, "updated": card["updated"],
        "sides": sides, "turn": 1, "result": null, "campaign": null,
    });
    assert_eq!(entries[1], expected);
}
