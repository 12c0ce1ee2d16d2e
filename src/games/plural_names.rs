//! Sides and units may have plural names, such as "Sofa Pirates", and all that is said must agree with them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::umpiring::any_reply;
use super::{built_in, built_in_ids};
use crate::bots::Bot;
use crate::chance::bot_rng;
use crate::rules::{Answer, Referee, Setup};
use crate::scenario::{Play, SideEntry};

const SIDES: [&str; 8] =
    ["Pirates", "Vikings", "Ninjas", "Robots", "Spacemen", "Dragons", "Romans", "Teddies"];
const UNIT: &str = "Bandits";

#[test]
fn no_verb_or_apostrophe_treats_a_plural_name_as_one() {
    let mut said = BTreeSet::new();
    for id in built_in_ids() {
        for play in [Play::default(), Play::RealTable] {
            said.extend(all_that_is_said(renamed(id, play)));
        }
    }
    assert!(said.iter().any(|it| it.starts_with("Pirates win")));
    assert!(said.iter().any(|it| it.contains("Pirates' Bandits")));
    let slips: BTreeSet<_> = said.iter().filter_map(|text| slip(text)).collect();
    assert!(slips.is_empty(), "{slips:#?}");
}

/// Each side's first unit is renamed too, unless it is one figure or a goal speaks of it.
fn renamed(id: &str, play: Play) -> Setup {
    let of_sides = built_in(id).unwrap().altered(|file| {
        file.play = play;
        // Random answers to the umpire may never end a battle.
        file.turn_limit.get_or_insert(12.into());
        file.rename_sides(&SIDES.map(Into::into));
    });
    let of_sides = of_sides.expect(id);
    let rename = |side: &mut SideEntry| {
        let unit = &mut side.unit[0];
        if unit.figures.values().map(|count| count.0).sum::<f64>() > 1.0 {
            unit.name = UNIT.into();
        }
    };
    of_sides.altered(|file| file.side.iter_mut().for_each(rename)).unwrap_or(of_sides)
}

fn all_that_is_said(setup: Setup) -> Vec<String> {
    let (is_real, rng) = (setup.field.play == Play::RealTable, &mut bot_rng(1, 0));
    let mut said = Vec::new();
    gather(json!(*setup.field), &mut said);
    let mut game = Referee::start(setup, 1, Vec::new());
    while let Some(side) = game.battle().waiting().first() {
        gather(json!(game.battle().prompt(side)), &mut said);
        if !is_real {
            Bot::Sergeant.take_turn(&mut game, side).unwrap();
        } else if let answer = any_reply(&game, side, rng)
            && answer.offer != Answer::OVERRULE
        {
            game.play(side, &game.battle().interpret(side, &answer).unwrap()).unwrap();
        }
    }
    said.extend(game.record().events().map(|event| event.text.clone()));
    said
}

fn gather(value: Value, texts: &mut Vec<String>) {
    match value {
        Value::String(text) => texts.push(text),
        Value::Array(items) => items.into_iter().for_each(|it| gather(it, texts)),
        Value::Object(fields) => fields.into_iter().for_each(|it| gather(it.1, texts)),
        _ => {}
    }
}

/// The name with the word beside it that is wrong, and where that was said.
fn slip(text: &str) -> Option<String> {
    let is_name = |word: &str| word == UNIT || SIDES.contains(&word);
    let words: Vec<_> = text.split(' ').collect();
    let pair = words.windows(2).find(|pair| {
        let next = pair[1].trim_end_matches(['.', ',', ':', '!', '?']);
        let is_singular = next.starts_with(char::is_lowercase)
            && next.ends_with('s')
            && !["as", "its", "pass", "towards"].contains(&next);
        is_name(pair[0]) && is_singular
            || ["Has", "Is", "Does"].contains(&pair[0]) && is_name(pair[1])
            || pair[0].ends_with("s's")
    })?;
    Some(format!("{}: {text}", pair.join(" ")))
}
