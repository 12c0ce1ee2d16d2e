//! What the holder of a seat at a game may send.

use serde::Deserialize;
use ts_rs::TS;

use crate::rules::Answer;
use crate::table::SideId;

/// One that may change the game.
pub enum SeatRequest {
    /// A guest has opened the seat's link, so the host's screen stops playing it.
    Join,
    Act(Act),
    Concede(Concede),
    Undo(Undo),
    Consent(Consent),
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Act {
    /// Made up by the sender, so that a repeat is applied once.
    pub id: String,
    pub side: SideId,
    pub prompt: usize,
    pub answer: Answer,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    pub side: SideId,
    pub answer: Answer,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Concede {
    pub side: SideId,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    /// How many events the sender has seen. If there have been more, it is refused as stale.
    pub seen: Option<usize>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Consent {
    pub agree: bool,
    /// As for `Undo`.
    pub seen: Option<usize>,
}
