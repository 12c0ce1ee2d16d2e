//! Disks, folders and databases that fail.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Seat, Server, command, fixture, tinwar};

const DATABASE: &str = "tinwar.sqlite";

/// But for the index that SQLite rebuilds at will, and any empty log.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| !path.ends_with("tinwar.sqlite-shm"));
    files
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .filter(|it| !it.1.is_empty())
        .collect()
}

#[track_caller]
fn assert_refused(command: &mut Command, folder: &Path, cause: &str) {
    let before = contents(folder);
    let refused = command.output().unwrap();
    let said = String::from_utf8_lossy(&refused.stderr);
    assert!(refused.status.code() == Some(1) && said.contains(cause), "{refused:?}");
    assert!(contents(folder) == before, "the folder has changed");
}

#[test]
fn a_foreign_or_newer_database_is_refused_and_left_alone() {
    let folder = tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join(DATABASE));
    let refused_with = |cause| assert_refused(command(folder).args(["--port", "0"]), folder, cause);
    let run = |statement| Connection::open(&file).unwrap().execute_batch(statement).unwrap();
    run("CREATE TABLE recipes (name TEXT)");
    refused_with("not a database of Tinwar's");
    fs::write(&file, "a shopping list").unwrap();
    refused_with("not a database of Tinwar's");
    fs::copy(fixture(DATABASE), &file).unwrap();
    run("PRAGMA user_version = 99");
    refused_with("format 99");
}

#[test]
fn a_damaged_database_is_left_alone_and_what_can_be_read_is_rescued() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let (folder, file) = (folder.path(), folder.path().join(DATABASE));
    let rescue = |name| tinwar(folder, &["rescue", elsewhere.path().join(name).to_str().unwrap()]);
    fs::copy(fixture(DATABASE), &file).unwrap();
    tinwar(folder, &["import", &fixture("finished.json")]).unwrap();
    assert!(rescue("early").unwrap_err().contains("is sound"));

    // The last pages are those of the game that was added last.
    let whole = fs::read(&file).unwrap();
    let kept = &whole[..whole.len() - 4_096];
    for (name, bytes) in [("cut", kept.to_vec()), ("blotted", [kept, &[0xff; 4_096]].concat())] {
        fs::write(&file, bytes).unwrap();
        assert_refused(command(folder).args(["--port", "0"]), folder, "damaged; `tinwar rescue");
        let before = contents(folder);
        assert!(rescue(name).unwrap_err().contains("not everything could be rescued"));
        assert!(contents(folder) == before);
    }
    let text = |name| fs::read_to_string(elsewhere.path().join("cut").join(name)).unwrap();
    assert!(text("scenarios-3.toml").contains("First Skirmish"));
    assert!(text("house-rules-4.toml").contains("hard_shots = true"));
    assert!(rescue("cut").unwrap_err().contains("has files in it"));

    fs::write(&file, [&[0; 100], &whole[100..]].concat()).unwrap();
    assert_refused(command(folder).args(["--port", "0"]), folder, "`tinwar rescue");
    let told = rescue("headless").unwrap();
    assert!(told.contains("Wrote 5 files") && told.contains("Nothing is lost"), "{told}");

    let fresh = elsewhere.path().join("fresh");
    tinwar(&fresh, &["import", elsewhere.path().join("blotted").to_str().unwrap()]).unwrap();
    let listed = tinwar(&fresh, &["games"]).unwrap();
    assert!(listed.lines().count() == 3 && listed.contains("The Long War: A campaign"), "{listed}");
}

#[test]
fn one_damaged_game_hides_no_other_and_can_be_deleted() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let database = Connection::open(folder.path().join(DATABASE)).unwrap();
    let (sound, campaign) = (server.adopt("finished.json"), server.adopt("campaign.json"));
    for damage in [
        "UPDATE games SET commanders = '{' WHERE id = ?",
        "UPDATE games SET scenario = 'format' WHERE id = ?",
        "UPDATE games SET latest = '[1]' WHERE id = ?",
        "UPDATE steps SET step = CAST(x'ff' AS TEXT) WHERE game = ? AND number = 1",
        "DELETE FROM steps WHERE game = ? AND number = 1",
    ] {
        let route = server.adopt("finished.json");
        database.execute(damage, [route.rsplit('/').next()]).unwrap();
        assert_eq!(server.get("/games").as_array().unwrap().len(), 3, "{damage}");
        let refusal = server.post(&format!("{route}/branch"), &json!({"turn": 1})).1;
        assert_eq!(refusal["code"], "damaged", "{damage}: {refusal}");
        assert_eq!(server.send("DELETE", &format!("/api/v1{route}"), &[], "").0, 204);
    }
    assert!(server.get(&format!("{sound}/replay"))["verdict"].is_object());

    let said = |damage| {
        database.execute(damage, []).unwrap();
        assert!(server.get("/campaigns")[0].is_object());
        server.send("GET", &format!("/api/v1{campaign}"), &[], "").1["text"].to_string()
    };
    assert!(
        said("UPDATE campaigns SET record = '{}', name = CAST(x'ff' AS TEXT)").contains("damaged")
    );
    assert!(said("UPDATE campaigns SET format = 5").contains("format 5"));
}

/// Tinwar, on a disk where no file can grow past so many blocks of 512 bytes.
#[cfg(unix)]
fn cramped(blocks: u32) -> Command {
    let mut command = Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_tinwar")]);
    command
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_an_action_and_keeps_all_that_went_before() {
    let folder = tempdir().unwrap();
    let arguments = ["serve", "--no-open", "--port", "0", "--data-dir"];
    let server = Server::run(cramped(600).args(arguments).arg(folder.path()));
    let seats = server.skirmish(["person", "person"]);
    let updates = |seats: &[Seat]| seats.iter().map(|it| it.update()).collect::<Value>();
    let (before, refused, action) = loop {
        let (before, seat) = (updates(&seats), seats.iter().find(|seat| seat.is_asked()).unwrap());
        let action = seat.action(json!({"offer": "hint"}));
        match seat.post("/actions", &action) {
            (204, _) => {}
            refused => break (before, refused, action),
        }
    };
    assert!(
        refused.0 == 503 && refused.1["text"].as_str().unwrap().contains("full"),
        "{refused:?}"
    );
    assert_eq!(updates(&seats), before);
    drop(server);

    let server = Server::start(folder.path());
    let seats = server.seats(&server.get("/games")[0]);
    assert_eq!(updates(&seats), before);
    assert_eq!(seats[action["side"].as_u64().unwrap() as usize].post("/actions", &action).0, 204);
}

#[cfg(unix)]
#[test]
fn a_full_disk_spoils_no_file_and_leaves_no_half_of_one() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.json"), "an earlier battle").unwrap();
    for name in ["old.json", "new.json"] {
        let mut save = cramped(8);
        save.args(["battle", "first-joust", "--seed", "1", "--force", "--save"])
            .arg(folder.path().join(name));
        assert_refused(&mut save, folder.path(), "cannot save to");
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_or_database_is_named() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let allow =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let outer = tempdir().unwrap();
    let (folder, mut program) =
        (outer.path().join("games"), PathBuf::from(env!("CARGO_BIN_EXE_tinwar")));
    fs::create_dir(&folder).unwrap();
    fs::copy(fixture(DATABASE), folder.join(DATABASE)).unwrap();
    // Root may write anywhere, so it runs a copy of the program as somebody else.
    let is_root = folder.metadata().unwrap().uid() == 0;
    if is_root {
        assert!(Command::new("cp").arg(&program).arg(outer.path()).status().unwrap().success());
        program = outer.path().join("tinwar");
        [outer.path(), &program].into_iter().for_each(|path| allow(path, 0o755));
    }
    for (of_folder, of_file) in [(0o555, 0o666), (0o777, 0o444)] {
        allow(&folder, of_folder);
        allow(&folder.join(DATABASE), of_file);
        let mut serve = Command::new(&program);
        serve.args(["serve", "--no-open", "--port", "0", "--data-dir"]).arg(&folder);
        if is_root {
            serve.uid(NOBODY);
        }
        assert_refused(&mut serve, &folder, "read-only");
    }
}
