//! Why something may not be done.

use serde::Serialize;
use ts_rs::TS;

/// An action that was not allowed. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[error("{text}")]
pub struct Refusal {
    /// Stable, for programs: "too-far".
    pub code: &'static str,
    /// A sentence that a child can read.
    pub text: String,
    /// The number of the rule that forbids it, if a rule does.
    pub rule: Option<&'static str>,
}

impl Refusal {
    pub fn new(code: &'static str, text: impl Into<String>) -> Self {
        Self { code, text: text.into(), rule: None }
    }

    pub fn by(rule: &'static str, code: &'static str, text: impl Into<String>) -> Self {
        Self { rule: Some(rule), ..Self::new(code, text) }
    }

    pub fn game_over() -> Self {
        Self::new("game-over", "The battle is over.")
    }

    pub fn not_your_turn() -> Self {
        Self::new("not-your-turn", "It is not your turn.")
    }

    pub fn not_offered() -> Self {
        Self::new("not-offered", "That cannot be done just now.")
    }
}

/// The rulings that the games share.
impl Refusal {
    pub fn through_enemy() -> Self {
        Self::by("ALL-4", "through-enemy", "Your men cannot walk through the enemy.")
    }

    pub fn off_table() -> Self {
        Self::by("ALL-4", "off-table", "Somebody would fall off the table.")
    }

    pub fn overlap() -> Self {
        Self::by("ALL-4", "overlap", "Two men cannot stand on the same spot.")
    }

    pub fn out_of_zone() -> Self {
        Self::by("ALL-9", "out-of-zone", "That is outside your own zone.")
    }

    pub fn no_room() -> Self {
        Self::by("ALL-9", "no-room", "There is no room for them there.")
    }
}
