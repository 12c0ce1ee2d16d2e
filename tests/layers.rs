//! The order of imports that ARCHITECTURE.md promises.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each Rust file at or under a path, without the tests.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    let is_tests = path.file_stem().is_some_and(|name| name == "tests");
    match path.read_dir() {
        _ if is_tests => Vec::new(),
        Ok(entries) => {
            let parent = read_to_string(path.join("mod.rs")).unwrap_or_default();
            let is_built = |path: &PathBuf| {
                let name = path.file_stem().unwrap().to_str().unwrap();
                let is_for_tests = |how| parent.contains(&format!("#[cfg(test)]\n{how} {name};"));
                !is_for_tests("mod") && !is_for_tests("pub mod")
            };
            let paths = entries.map(|entry| entry.unwrap().path());
            paths.filter(is_built).flat_map(|path| files(&path)).collect()
        }
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            let text = read_to_string(path).unwrap();
            vec![(path.into(), text.split("#[cfg(test)]\nmod tests {").next().unwrap().into())]
        }
        Err(_) => Vec::new(),
    }
}

fn source(path: &Path) -> String {
    files(path).into_iter().map(|(_, text)| text).collect()
}

/// The paths in some source that start with `start`, with `a::{b, c}` given as `a/b` and `a/c`.
fn paths_from(start: &str, text: &str) -> Vec<PathBuf> {
    let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
    let mut paths = Vec::new();
    for (at, _) in text.match_indices(&format!("{start}::")) {
        if text[..at].ends_with(|it| is_in_name(it) || it == ':') {
            continue;
        }
        let (mut path, mut groups) = (String::new(), Vec::new());
        for letter in text[at..].chars() {
            match letter {
                _ if is_in_name(letter) || letter == ':' => path.push(letter),
                '{' if path.ends_with(':') => groups.push(path.clone()),
                _ if letter.is_whitespace() && !groups.is_empty() => {}
                _ => {
                    paths.extend((!path.ends_with(':')).then(|| path.replace("::", "/").into()));
                    let _ = groups.pop_if(|_| letter == '}');
                    let Some(group) = groups.last() else { break };
                    path.clone_from(group);
                }
            }
        }
    }
    paths
}

/// Each module of the program, with the path of everything that it names in another.
fn imports() -> Vec<(PathBuf, PathBuf)> {
    let (src, mut imports, mut re_exports) = (in_project("src"), Vec::new(), BTreeMap::new());
    for (file, text) in files(&src) {
        let module = file.with_extension("");
        let module = if file.ends_with("mod.rs") { module.parent().unwrap() } else { &module };
        for path in [paths_from("crate", &text), paths_from("super", &text)].concat() {
            let mut whole = module.to_owned();
            for name in &path {
                match name.to_str().unwrap() {
                    "crate" => whole.clone_from(&src),
                    "super" => _ = whole.pop(),
                    name => whole.push(name),
                }
            }
            imports.push((module.to_owned(), whole));
        }
        for line in text.split(';').filter(|it| it.contains("pub use ") || it.contains(") use ")) {
            let line =
                format!("self::{};", line.rsplit("use ").next().unwrap().replace("self::", ""));
            for path in paths_from("self", &line) {
                let path = path.strip_prefix("self").unwrap();
                re_exports.insert(module.join(path.file_name().unwrap()), module.join(path));
            }
        }
    }
    for (_, path) in &mut imports {
        *path = re_exports.get(path).unwrap_or(path).clone();
    }
    imports
}

#[test]
fn no_folders_side_by_side_import_each_other_in_a_circle() {
    let mut links = BTreeSet::new();
    for (module, path) in imports() {
        let shared = module.iter().zip(&path).take_while(|(ours, theirs)| ours == theirs).count();
        let pair = [module, path].map(|it| it.iter().take(shared + 1).collect::<PathBuf>());
        if pair.iter().all(|it| it.is_dir() && it.iter().count() > shared) {
            links.insert(pair);
        }
    }
    assert!(links.contains(&["src/rules/umpire", "src/rules/floor"].map(in_project)));
    // Only a circle outlasts the cutting of every loose end.
    loop {
        let before = links.clone();
        links.retain(|[from, to]| {
            before.iter().any(|it| it[1] == *from) && before.iter().any(|it| it[0] == *to)
        });
        if links == before {
            break;
        }
    }
    assert!(links.is_empty(), "{links:#?}");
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
    let modules: Vec<_> =
        layers.iter().map(|it| in_project("src").join(it).with_extension("")).collect();
    let place = |path: &Path| modules.iter().position(|it| path.starts_with(it));
    for (module, path) in imports() {
        if let (Some(ours), Some(theirs)) = (place(&module), place(&path)) {
            assert!(theirs <= ours, "{} imports {}", module.display(), path.display());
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
