//! Saved games and campaigns: watching them, playing on, going back and copying.

use serde_json::{Map, Value};

use super::accepted;
use super::playing::play_on;
use crate::campaign::Campaign;
use crate::format::Opened;
use crate::format::save::{self, Save};
use crate::games::ringmail::Aftermath;
use crate::paper::{self, PrintOrder};
use crate::rules::{Record, Referee};
use crate::table::SideId;

const MORE_STEPS: usize = 4;

/// With a checksum that fits, as anyone who edits a save could give it. Otherwise every change
/// would be refused for that alone.
pub fn resealed(mut file: Map<String, Value>) -> Vec<u8> {
    let mut body = file.clone();
    body.retain(|key, _| !["tinwar", "format", "checksum"].contains(&key.as_str()));
    file.insert("checksum".into(), save::checksum(&body).into());
    Value::Object(file).to_string().into()
}

pub fn save(bytes: &[u8]) -> bool {
    match accepted(save::read(bytes)) {
        Some(Save::Game(record)) => game(*record),
        Some(Save::Campaign(saved)) => {
            campaign(saved.campaign.clone(), |id| {
                Opened::check(saved.games.get(id)?.clone()).and_then(Opened::resume).ok()
            });
            saved.games.into_values().all(game)
        }
        None => false,
    }
}

fn game(record: Record) -> bool {
    let Some(opened) = accepted(Opened::check(record)) else { return false };
    let replay = opened.replay();
    paper::report(&replay);
    opened.record.story();
    opened.record.branched_at();
    opened.as_watched().ok();
    let is_playable = opened.record.is_playable();
    let Some(mut game) = accepted(opened.resume()) else { return !is_playable };

    if let Some(&turn) = replay.branches.last() {
        game.branch(turn, 1, replay.commanders).ok();
    }
    game.position().ok();
    game.conceded();
    game.propose_concession(SideId(0)).ok();
    let everyone = game.setup().field.side_ids().collect();
    game.undo_point(everyone).and_then(|point| game.propose_undo(point)).ok();
    // An odd position may leave the computer no legal move, which is a refusal and no fault.
    play_on(&mut game, MORE_STEPS).ok();
    true
}

fn campaign(mut campaign: Campaign, game: impl Fn(&str) -> Option<Referee>) {
    campaign.view("id");
    let order = PrintOrder { paper: Default::default(), parts: Vec::new() };
    accepted(paper::campaign_pack(&campaign, &order));
    let battle = campaign.games().count();
    let aftermath = campaign.game(battle).and_then(game).and_then(|it| Aftermath::of(&it).ok());
    let report = aftermath.and_then(|aftermath| campaign.report(battle, &aftermath).ok());
    campaign.settle(battle, report.unwrap_or_default(), true).ok();
    campaign.begin(battle + 1).ok();
    campaign.view("id");
}
