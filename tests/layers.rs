//! The order of imports that ARCHITECTURE.md promises.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The source in a file or under a folder, without its tests.
fn source(path: &Path) -> String {
    let is_tests = path.file_stem().is_some_and(|name| name == "tests");
    match path.read_dir() {
        _ if is_tests => String::new(),
        Ok(entries) => {
            let parent = read_to_string(path.join("mod.rs")).unwrap_or_default();
            let is_built = |path: &PathBuf| {
                let name = path.file_stem().unwrap().to_str().unwrap();
                let is_for_tests = |how| parent.contains(&format!("#[cfg(test)]\n{how} {name};"));
                !is_for_tests("mod") && !is_for_tests("pub mod")
            };
            let paths = entries.map(|entry| entry.unwrap().path());
            paths.filter(is_built).map(|path| source(&path)).collect()
        }
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            let text = read_to_string(path).unwrap();
            text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn imports_point_up_the_code_map() {
    let map = read_to_string(in_project("ARCHITECTURE.md")).unwrap();
    let (map, _) = map.split_once("## The life of a move").unwrap();
    let layers: Vec<_> = map
        .lines()
        .filter_map(|row| Some(row.strip_prefix("| `src/")?.split_once('`')?.0))
        .collect();
    for entry in in_project("src").read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            [&layers[..], &["lib.rs", "main.rs"]].concat().contains(&&*name),
            "{name} is not on the map"
        );
    }
    for (place, layer) in layers.iter().enumerate() {
        let source = source(&in_project("src").join(layer));
        for below in &layers[place + 1..] {
            let import = format!("crate::{}::", below.trim_end_matches(".rs"));
            assert!(!source.contains(&import), "{layer} imports {below}");
        }
    }
}

#[test]
fn a_games_rules_call_neither_its_words_nor_its_tactics_nor_another_game() {
    let games = ["toy_soldiers", "army_guy", "small_wars", "ringmail"];
    for game in games {
        let folder = in_project("src/games").join(game);
        let (rules, all) = (source(&folder.join("rules")), source(&folder));
        assert!(rules.contains("impl Rulebook for"), "{game}");
        for seam in ["words::", "tactics::", "Words", "Tactics"] {
            assert!(!rules.contains(seam), "{game}'s rules use {seam}");
        }
        for other in games.iter().filter(|&&other| other != game) {
            assert!(!all.contains(&format!("{other}::")), "{game} imports {other}");
        }
    }
}

#[test]
fn the_database_knows_no_rules_and_the_session_does_no_io() {
    let store = source(&in_project("src/host/store"));
    for folder in ["campaign", "games", "bots"] {
        assert!(!store.contains(&format!("crate::{folder}")), "the store imports {folder}");
    }
    let session = source(&in_project("src/session")) + &source(&in_project("src/format"));
    for name in ["std::fs", "std::io", "std::net", "std::thread", "std::time", "Mutex", "rand::"] {
        assert!(!session.contains(name), "the session or the format uses {name}");
    }
}
