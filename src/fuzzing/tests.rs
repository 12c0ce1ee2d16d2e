//! The fuzzer's checks on sound files, and each fault that it has found.

use serde_json::{Map, Value};

use super::*;

const SAVE: &str = include_str!("../../tests/data/format-2/toy-soldiers-move.json");

#[test]
fn sound_files_are_accepted_and_used_and_spoiled_ones_are_refused() {
    let toys = "format = 1\nrulebook = \"army-guy\"\n[[troop]]\nkind = \"rex\"\nlike = \"tank\"";
    let campaign = include_str!("../../tests/data/format-1/campaign.json");
    let skirmish = games::built_in_text("first-skirmish").unwrap();
    let readers = [scenario, toy_box, save, save];
    for (read, text) in readers.into_iter().zip([skirmish, toys, SAVE, campaign]) {
        assert!(read(text.as_bytes()) && !read(text.replacen("format", "form", 1).as_bytes()));
    }
}

#[test]
fn a_changed_save_is_read_only_once_it_is_resealed() {
    let mut file: Map<_, _> = serde_json::from_str(SAVE).unwrap();
    file["commanders"][0] = "rusher".into();
    assert!(!save(Value::from(file.clone()).to_string().as_bytes()));
    assert!(save(&resealed(file)));
}
