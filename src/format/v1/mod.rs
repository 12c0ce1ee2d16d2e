//! Format 1, and the migration from it. Each game then stored a roster of its own, and people's
//! replies by their places in a list. Campaigns, scenarios and house rules were as they are now.

mod actions;
mod states;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::save::{self, SaveError};
use crate::campaign::Campaign;
use crate::chance::Typed;
use crate::games;
use crate::rules::{self, Battle, Event, Record, Setup, Snapshot};
use crate::scenario::Play;
use crate::table::{SideId, Sides};

#[derive(Deserialize)]
pub struct Game {
    pub scenario: String,
    pub commanders: Vec<String>,
    pub steps: Vec<Step>,
    /// Null in a replay.
    pub latest: Value,
}

#[derive(Deserialize)]
pub struct SavedCampaign {
    campaign: Campaign,
    games: BTreeMap<String, Game>,
}

#[derive(Deserialize)]
pub struct Step {
    deed: Deed,
    dice: Vec<u8>,
    revealed: Sides,
    events: Vec<Event>,
    snapshot: Option<Value>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Deed {
    Open,
    Act { side: SideId, id: Option<String>, action: Value, star: Option<usize> },
    Concede { side: SideId },
    Undo { to: usize },
    Branch,
    Announce,
}

/// For a store that may have lost its format number. A replay has no state, and is alike in both.
pub fn is_state(latest: &Value) -> bool {
    latest.get("roster").is_some()
}

impl Game {
    pub fn upgrade(self) -> Result<Record, SaveError> {
        let Self { scenario, commanders, steps, latest } = self;
        let setup = games::read_stored("its scenario", &scenario).map_err(SaveError::damaged)?;
        let latest = (!latest.is_null()).then(|| snapshot(&setup, &latest)).transpose();
        let latest = latest.map_err(SaveError::damaged)?;
        let mut battle = None;
        let steps = steps.into_iter().map(|step| step.upgrade(&setup, &mut battle)).collect();
        Ok(Record { scenario, seed: 0, commanders, steps, latest })
    }
}

impl SavedCampaign {
    pub fn upgrade(self) -> Result<save::SavedCampaign, SaveError> {
        let games = self.games.into_iter().map(|(id, game)| Ok((id, game.upgrade()?)));
        Ok(save::SavedCampaign {
            campaign: self.campaign,
            games: games.collect::<Result<_, SaveError>>()?,
        })
    }
}

impl Step {
    /// `battle` is the game before this step, where its actions cannot be read without it.
    fn upgrade(self, setup: &Setup, battle: &mut Option<Box<dyn Battle>>) -> rules::Step {
        let Self { deed, dice, revealed, events, snapshot: state } = self;
        let deed = match deed {
            Deed::Act { side, id, action, star } => {
                let action = actions::upgrade(&action, side, battle.as_deref());
                let played = battle.as_deref_mut().and_then(|it| play(it, side, &action, &dice));
                battle.take_if(|_| played.is_none());
                rules::Deed::Act { side, id, action: action.into(), then: Vec::new(), star }
            }
            Deed::Open => rules::Deed::Open,
            Deed::Concede { side } => rules::Deed::Concede { side },
            Deed::Undo { to } => rules::Deed::Undo { to },
            Deed::Branch => rules::Deed::Branch,
            Deed::Announce => rules::Deed::Announce,
        };
        let snapshot = state.and_then(|state| snapshot(setup, &state).ok());
        if let Some(snapshot) = &snapshot {
            let is_needed = setup.field.play != Play::Screen || snapshot.turn == 0;
            *battle = is_needed.then(|| setup.resume(snapshot).ok()).flatten();
        }
        rules::Step {
            deed,
            dice,
            revealed,
            events: events.into(),
            snapshot: snapshot.map(Into::into),
        }
    }
}

/// In mid-question, the step is begun again and given the same replies, which names them.
fn snapshot(setup: &Setup, state: &Value) -> serde_json::Result<Snapshot> {
    let (due, dialogue) = (&state["due"], &state["dialogue"]);
    let at_start = |overrules| states::upgrade(setup, state, overrules);
    let blank = at_start(Vec::new())?;
    let Some(mut battle) = setup.resume(&blank).ok() else { return Ok(blank) };

    let name = |ruled: &Value| Some((ruled[0].clone(), actions::overrule(&ruled[1], &*battle)?));
    let overrules: Vec<_> = items(&dialogue["overrules"]).filter_map(name).collect();
    if !overrules.is_empty() {
        battle = setup.resume(&at_start(overrules)?).unwrap_or(battle);
    }
    let action = due.get("action").map(|action| (&due["side"], action.clone()));
    let replies =
        items(&dialogue["replies"]).map(|it| (&it["side"], serde_json::json!({"reply": it})));
    action.into_iter().chain(replies).try_for_each(|(side, action)| {
        let side = SideId::deserialize(side).ok().or(battle.waiting().first())?;
        let action = actions::upgrade(&action, side, Some(&*battle));
        play(&mut *battle, side, &action, &[])
    });
    Ok(battle.snapshot())
}

fn play(battle: &mut dyn Battle, side: SideId, action: &Value, dice: &[u8]) -> Option<()> {
    let decision = battle.read(action).ok()?;
    battle.play(side, &decision, &mut Typed::new(dice), None).ok().map(drop)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
