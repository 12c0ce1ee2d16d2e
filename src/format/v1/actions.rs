//! Format 1's actions, of which only deployments and replies to the umpire have changed.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::rules::{Answer, Battle, unit_id};
use crate::table::{Point, SideId, UnitId};

/// `battle` is the game as the side saw it. Null if it cannot be read, so that it cannot be undone.
pub fn upgrade(action: &Value, side: SideId, battle: Option<&dyn Battle>) -> Value {
    let as_answered = |answer: Option<Answer>| {
        let battle = battle?;
        Some(battle.write(&battle.interpret(side, &answer?).ok()?))
    };
    let upgraded = match (action.get("posts"), action.get("overrule")) {
        (Some(posts), _) => {
            let unit = action.get("squad").or(action.get("unit"));
            Some(json!({"type": "deploy", "unit": unit, "at": posts[0][1], "posts": posts}))
        }
        (_, Some(ruled)) => {
            battle.and_then(|it| overrule(ruled, it)).map(|it| json!({"overrule": it}))
        }
        _ if action["type"] == "deploy" => as_answered(deployment(action)),
        _ if action["reply"]["type"] == "said" => as_answered(reply(&action["reply"])),
        _ => Some(action.clone()),
    };
    upgraded.unwrap_or_default()
}

/// It had the place of an entry in the umpire's list, and the place of a choice in that.
pub fn overrule(ruled: &Value, battle: &dyn Battle) -> Option<Value> {
    let [entry, choice] = ["entry", "choice"].map(|key| usize::deserialize(&ruled[key]).ok());
    let listed = battle.preview(SideId::default(), &Answer::to(Answer::OVERRULE)).settings;
    let entry = listed.get(entry?)?;
    let choice = &entry.choices.get(choice?)?.label;
    Some(json!({"unit": entry.unit, "man": entry.detail, "entry": entry.label, "choice": choice}))
}

fn deployment(action: &Value) -> Option<Answer> {
    let (unit, at) =
        (UnitId::deserialize(&action["unit"]).ok()?, Point::deserialize(&action["at"]).ok()?);
    Some(Answer { points: vec![at], ..Answer::to(&unit_id(unit)) })
}

fn reply(said: &Value) -> Option<Answer> {
    Some(Answer {
        numbers: Deserialize::deserialize(&said["values"]).ok()?,
        settings: [("words".into(), said["words"].as_str().unwrap_or_default().into())].into(),
        ..Answer::to(&said["button"].to_string())
    })
}
