//! Saves that are not as Tinwar wrote them.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Server, fixture, tinwar};

fn read(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

fn runner(cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(1);
    TestRunner::new(ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    })
}

/// With the checksum that docs/storage.md describes.
fn sealed(mut file: Value) -> String {
    fn bytes(value: &Value) -> Vec<u8> {
        let ended = |value| [bytes(value), b";".into()].concat();
        match value {
            Value::Object(map) => {
                map.iter().flat_map(|(key, it)| [key.clone().into(), ended(it)].concat()).collect()
            }
            Value::Array(list) => list.iter().flat_map(ended).collect(),
            Value::String(text) => text.clone().into(),
            Value::Number(number) if number.as_f64() == Some(0.0) => vec![0; 8],
            Value::Number(number) => number.as_f64().unwrap().to_be_bytes().into(),
            word => word.to_string().into(),
        }
    }
    let mut body = file.as_object().unwrap().clone();
    body.retain(|key, _| !["tinwar", "format", "checksum"].contains(&key.as_str()));
    file["checksum"] = format!("{:08x}", crc32fast::hash(&bytes(&body.into()))).into();
    file.to_string()
}

#[test]
fn a_truncated_foreign_or_newer_file_is_refused_by_name_at_every_door() {
    let folder = tempdir().unwrap();
    let (server, path) = (Server::start(folder.path()), folder.path().join("odd one.json"));
    let (game, campaign) = (read("finished.json"), read("campaign.json"));
    for (text, cause) in [
        (game[..game.floor_char_boundary(game.len() / 2)].into(), "it is cut short"),
        (campaign[..5].into(), "it is cut short"),
        (campaign.replacen("\"format\":1", "\"format\":7", 1), "it is in format 7"),
        (game.replacen("Turn 2", "Turn 9", 1), "changed since it was saved"),
        (game.replacen(",\"steps\"", ",,\"steps\"", 1), "it is damaged"),
        (String::new(), "it is empty"),
        ("{\"format\": 1, \"name\": \"Mine\"}".into(), "not a saved game"),
        ("[".repeat(10_000), "not a saved game"),
        (include_str!("../data/ringmail.toml").into(), "it is a scenario"),
        ("<!DOCTYPE html>".into(), "a battle report"),
        ("SQLite format 3\0".into(), "it is a database"),
    ] {
        let (status, refusal) = server.import(&text);
        assert!(status == 400 && refusal["text"].as_str().unwrap().contains(cause), "{refusal}");
        fs::write(&path, text).unwrap();
        for command in ["import", "replay", "report"] {
            let error = tinwar(folder.path(), &[command, path.to_str().unwrap()]).unwrap_err();
            assert!(error.contains("odd one.json") && error.contains(cause), "{error}");
        }
    }
    fs::File::create(&path).unwrap().set_len(65 << 20).unwrap();
    let error = tinwar(folder.path(), &["import", path.to_str().unwrap()]).unwrap_err();
    assert!(error.contains("limit of 64 MiB"), "{error}");
    assert_eq!((server.get("/games"), server.get("/campaigns")), (json!([]), json!([])));
}

#[test]
fn a_save_that_an_editor_has_laid_out_afresh_still_opens() {
    let folder = tempdir().unwrap();
    let name = "toy-soldiers-real-dice-hand-to-hand.json";
    let (path, game) = (folder.path().join("indented.json"), fixture(name));
    let indented =
        format!("\u{feff}{:#}", read(name).parse::<Value>().unwrap()).replace('\n', "\r\n");
    // JavaScript writes 2.0 as 2.
    assert!(indented.contains(".0,\r"));
    let indented = indented.replace(".0,\r", ",\r");
    for bytes in
        [indented.encode_utf16().flat_map(u16::to_le_bytes).collect(), indented.into_bytes()]
    {
        fs::write(&path, bytes).unwrap();
        let story = tinwar(folder.path(), &["replay", path.to_str().unwrap()]).unwrap();
        assert_eq!(Ok(story), tinwar(folder.path(), &["replay", &game]));
    }
}

#[test]
fn escape_codes_in_a_save_never_reach_the_terminal() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("loud.json");
    let loud = read("finished.json").replace("Turn 2", "\\u001b]0;title\\u0007\\u009b2J\\rTurn 2");
    fs::write(&path, sealed(loud.parse().unwrap())).unwrap();
    let story = tinwar(folder.path(), &["replay", path.to_str().unwrap()]).unwrap();
    assert!(
        story.contains("]0;title") && !story.contains(|it: char| it.is_control() && it != '\n')
    );
}

#[test]
fn no_change_of_a_few_letters_goes_unnoticed() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let files = select(["campaign.json", "replay.json", "army-guy-move.json"].map(read).to_vec());
    let slips = (files, any::<Index>(), 0..40_usize, "[0-9a-z\"{}\\[\\],:-]{0,3}");
    let outcome = runner(150).run(&slips, |(file, place, length, letters)| {
        let start = file.floor_char_boundary(place.index(file.len()));
        let mut changed = file.clone();
        changed.replace_range(start..file.floor_char_boundary(start + length), &letters);
        prop_assume!(changed.parse::<Value>().ok() != file.parse().ok());
        let (status, refusal) = server.import(&changed);
        prop_assert_eq!((status, &refusal["code"]), (400, &json!("bad-file")));
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(server.get("/games"), json!([]));
}

/// The way to every value, but for those in the rulebook's own state.
fn pointers(value: &Value, way: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => {
            list.iter().take(4).enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let within = |(key, child): (String, &Value)| {
        let way = format!("{way}/{key}");
        let deeper =
            if matches!(&*key, "latest" | "snapshot") { Vec::new() } else { pointers(child, &way) };
        deeper.into_iter().chain([way])
    };
    children.into_iter().flat_map(within).collect()
}

#[test]
fn a_log_that_makes_no_sense_is_refused_or_shown_and_never_a_fault() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let files = ["toy-soldiers-move.json", "army-guy-terrain.json", "ringmail-move.json"];
    let files = files.map(|name| read(name).parse::<Value>().unwrap());
    let odd =
        json!([null, 0, 2, 255, 60_000, -1, 4_000_000_000_u32, 1e300, "", "<b>", true, [], {}]);
    let slips = (0..files.len(), any::<Index>(), select(odd.as_array().unwrap().clone()));
    let outcome = runner(250).run(&slips, |(file, place, odd)| {
        let mut file = files[file].clone();
        let pointer = place.get(&pointers(&file, "")).clone();
        *file.pointer_mut(&pointer).unwrap() = odd;
        let (status, imported) = server.import(&sealed(file));
        prop_assert!(matches!(status, 200 | 400), "{pointer}: {imported}");
        if let Some(id) = imported["id"].as_str() {
            server.get(&format!("/games/{id}/report"));
            let (status, body) = server.post(&format!("/games/{id}/branch"), &json!({"turn": 1}));
            prop_assert!(matches!(status, 200 | 409), "{pointer}: {body}");
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(server.get("/games")[0].is_object(), "some must have got past the door");
}
