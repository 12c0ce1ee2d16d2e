//! What the host and the seats of a campaign may send.

use std::collections::BTreeMap;

use serde::Deserialize;
use ts_rs::TS;

use crate::campaign::Report;
use crate::scenario::Play;
use crate::table::SideId;

/// One from the holder of a seat.
pub enum CampaignSeatRequest {
    /// A guest has opened the seat's link, so the host's screen stops buying for it.
    Join,
    Purchase(Purchase),
    /// Brings in the result of a game that has ended. Only the host may type one in, or correct it.
    Settle(Fought),
}

/// All that a side buys for a battle. It replaces any earlier order.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    pub battle: usize,
    pub side: SideId,
    pub figures: BTreeMap<String, usize>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewBattle {
    pub battle: usize,
    /// The id of a built-in or a saved scenario, or null for a battle whose result will only be entered.
    pub field: Option<String>,
    #[serde(default)]
    #[ts(as = "Option<Play>", optional)]
    pub play: Play,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct BattleResult {
    pub battle: usize,
    /// If it is null, it is read from the battle's finished game.
    pub report: Option<Report>,
    /// It is meant to replace the result that the battle has.
    #[serde(default)]
    pub corrects: bool,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    pub battle: usize,
}
