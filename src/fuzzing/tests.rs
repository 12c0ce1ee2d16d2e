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

fn edited(text: &str, edit: impl FnOnce(&mut Map<String, Value>)) -> Vec<u8> {
    let mut file = serde_json::from_str(text).unwrap();
    edit(&mut file);
    resealed(file)
}

#[test]
fn a_table_that_nobody_is_left_to_set_up_is_refused() {
    let text = include_str!("../../tests/data/format-2/army-guy-terrain.json");
    assert!(save(&edited(text, |file| file["latest"]["conceded"] = 0.into())));
    assert!(!save(&edited(text, |file| file["latest"]["conceded"] = 0b11.into())));
}

#[test]
fn a_stored_die_that_cannot_be_rolled_does_not_stop_the_battle_going_on() {
    let text = include_str!("../../tests/data/format-1/army-guy-real-table-set-up.json");
    assert!(save(&edited(text, |file| file["steps"][1]["dice"][1] = 255.into())));
}
