//! Format 1's states, each in its own game's shape, as snapshots.

use serde_json::{Map, Value, json};

use super::items;
use crate::rules::{Setup, Snapshot};
use crate::scenario::{Play, folded};

/// What a game's roster becomes, besides what all four had.
#[derive(Default)]
struct Roster {
    figures: Vec<Value>,
    holds: Vec<Value>,
    battle_marks: Value,
    unit_marks: Vec<Value>,
    man_marks: Vec<Value>,
}

/// The battle as it was before any step that is waiting for people, with none of their replies.
pub fn upgrade(
    setup: &Setup,
    state: &Value,
    overrules: Vec<(Value, Value)>,
) -> serde_json::Result<Snapshot> {
    let asking = asking(setup.field.play, state, overrules);
    let state = state["due"].get("before").unwrap_or(state);
    let (old, field) = (&state["roster"], &setup.field);
    let (mut roster, no_orders) = match setup.book.id {
        "toy-soldiers" => (toy_soldiers(old), json!([])),
        "army-guy" => (army_guy(old), Value::Null),
        "small-wars" => {
            (small_wars(old, folded(&setup.file.objective.kind) == "escort"), Value::Null)
        }
        _ => (ringmail(old), json!([])),
    };
    roster.unit_marks.resize(field.units.len(), Value::Null);
    roster.man_marks.resize(field.figures.len(), Value::Null);

    let waiting = match (old["active"].as_u64(), old["outcome"].is_null()) {
        (_, false) => json!(0),
        (Some(side), _) => json!(1 << (side % 16)),
        (None, _) => old["waiting"].clone(),
    };
    let or = |value: &Value, otherwise| {
        Some(value.clone()).filter(|it| !it.is_null()).unwrap_or(otherwise)
    };
    serde_json::from_value(json!({
        "turn": old.get("round").or(old.get("turn")),
        "waiting": waiting,
        "conceded": or(&old["conceded"], json!(0)),
        "finished": or(&state["finished"], json!(0)),
        "figures": roster.figures,
        "holds": roster.holds,
        "outcome": old["outcome"],
        "placement": state["table"]["placement"],
        "marks": {
            "phase": old["phase"],
            "battle": roster.battle_marks,
            "units": roster.unit_marks,
            "men": roster.man_marks,
            "orders": or(&state["sealed"], json!(vec![no_orders; field.sides.len()])),
            "table": table_marks(setup, state),
        },
        "asking": asking,
    }))
}

fn asking(play: Play, state: &Value, overrules: Vec<(Value, Value)>) -> Value {
    let dialogue = json!({
        "replies": [], "overrules": overrules, "told": 0, "is_made_up": false, "has_every_roll": true,
    });
    let opening = Some(&state["due"]).filter(|due| due["type"] == "open");
    match play {
        Play::Screen => Value::Null,
        Play::RealDice => json!({"due": opening, "dialogue": dialogue}),
        Play::RealTable => dialogue,
    }
}

fn table_marks(setup: &Setup, state: &Value) -> Value {
    let table = &state["table"];
    match (setup.book.id, setup.field.play == Play::RealTable) {
        ("toy-soldiers", false) => only(table, &["trails", "counters", "cone_just_taken"]),
        ("toy-soldiers", true) => only(state, &["has_tokens", "contacts"]),
        ("army-guy", false) => only(table, &["boxed", "shake", "picking", "places"]),
        ("army-guy", true) => Value::Null,
        ("small-wars", false) => only(table, &["posts"]),
        ("small-wars", true) => only(state, &["flanked"]),
        (_, false) => only(table, &["touching"]),
        (_, true) => state["seen"].clone(),
    }
}

fn toy_soldiers(old: &Value) -> Roster {
    let side_of = |man: &Value| &old["squads"][index(&man["squad"])]["side"];
    let figure = |(id, man): (usize, &Value)| {
        let cone = (old["carrier"] == id).then_some(0);
        json!({"side": side_of(man), "health": health(&man["health"]), "carries": cone})
    };
    // Each flag's area has the number of its owner.
    let hold = |side: usize| {
        let men: Vec<_> =
            items(&old["at_flag"]).filter(|id| *side_of(&old["men"][index(id)]) == side).collect();
        (!men.is_empty())
            .then(|| json!({"area": 1 - side, "side": side, "turns": 1, "figures": men}))
    };
    Roster {
        figures: items(&old["men"]).enumerate().map(figure).collect(),
        holds: (0..2).filter_map(hold).collect(),
        battle_marks: only(old, &["lead", "commands"]),
        unit_marks: items(&old["squads"]).map(|squad| squad["now"].clone()).collect(),
        ..Roster::default()
    }
}

fn army_guy(old: &Value) -> Roster {
    let figure = |man: &Value| {
        let flag = man["flag"].as_u64().map(|owner| owner.saturating_mul(2));
        json!({"side": man["side"], "health": presence(man["is_gone"] != true), "carries": flag})
    };
    Roster {
        figures: items(&old["men"]).map(figure).collect(),
        battle_marks: only(old, &["rotation", "declared"]),
        man_marks: items(&old["men"])
            .map(|man| only(man, &["is_prone", "hits", "damage", "pace"]))
            .collect(),
        ..Roster::default()
    }
}

/// It kept only each unit's strength. `holding` had the sides at the marker, or with a wagon through.
fn small_wars(old: &Value, is_escort: bool) -> Roster {
    let is_holding = |side: usize| side < 2 && index(&old["holding"]) >> side & 1 == 1;
    let figures = |unit: &Value| {
        let [side, full, strength] = ["side", "full", "strength"].map(|key| index(&unit[key]));
        let is_gone = unit["nerve"] == "gone";
        // Each side's way off the table has its number.
        let exit =
            (is_escort && is_gone && unit["arm"] == "wagon" && is_holding(side)).then_some(side);
        let ids =
            index(&unit["figures"]["start"])..index(&unit["figures"]["end"]).min(u16::MAX.into());
        (0..ids.len()).map(move |place| {
            let is_there = if place < full { place < strength } else { !is_gone };
            json!({"side": side, "health": presence(is_there), "left_by": exit})
        })
    };
    let hold = |side| json!({"area": 0, "side": side, "turns": 1, "figures": []});
    Roster {
        figures: items(&old["units"]).flat_map(figures).take(u16::MAX.into()).collect(),
        holds: (0..2).filter(|&side| !is_escort && is_holding(side)).map(hold).collect(),
        battle_marks: only(old, &["lead"]),
        unit_marks: items(&old["units"])
            .map(|unit| only(unit, &["form", "nerve", "no_fire", "now"]))
            .collect(),
        ..Roster::default()
    }
}

fn ringmail(old: &Value) -> Roster {
    let figure = |(id, man): (usize, &Value)| {
        let treasure = (old["carrier"] == id).then_some(2);
        json!({"side": man["side"], "health": health(&man["state"]), "carries": treasure})
    };
    Roster {
        figures: items(&old["men"]).enumerate().map(figure).collect(),
        battle_marks: only(old, &["acting", "moves_next", "plundered"]),
        man_marks: items(&old["men"])
            .map(|man| only(man, &["frightened", "just_taken", "spent"]))
            .collect(),
        ..Roster::default()
    }
}

fn health(old: &Value) -> Option<&str> {
    match old.as_str()? {
        "standing" => Some("fit"),
        "laid-down" | "falling" => Some("down"),
        "gone" => Some("removed"),
        same => Some(same),
    }
}

fn presence(is_there: bool) -> &'static str {
    if is_there { "fit" } else { "removed" }
}

/// Anything but a number finds nothing in a list, and the load then refuses what is missing.
fn index(number: &Value) -> usize {
    number.as_u64().map_or(usize::MAX, |number| number as usize)
}

fn only(object: &Value, keys: &[&str]) -> Value {
    Value::Object(keys.iter().map(|&key| (key.into(), object[key].clone())).collect::<Map<_, _>>())
}
