//! How the computer plays a game. Bots are built from this.

use super::Rulebook;
use crate::chance::BotRng;

pub trait Tactics: Rulebook {
    /// A legal action.
    fn decide(view: Self::View<'_>, style: Style, rng: &mut BotRng) -> Self::Action;
    /// The next action of a side that has asked to have the rest of the phase played for it.
    fn finish(view: Self::View<'_>) -> Self::Action {
        Self::decide(view, Style::SERGEANT, &mut crate::chance::bot_rng(0, 0))
    }
    /// Why the sergeant has decided on this.
    fn reason(view: Self::View<'_>, action: &Self::Action) -> Reason;
    /// A state that agrees with all that the side knows. It guesses that the enemy plays in this style.
    fn imagine(view: Self::View<'_>, enemy: Style, rng: &mut BotRng) -> Self::State;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Random,
    /// The sergeant's way of weighing things up, with some weights.
    Reasoned(Weights),
}

impl Style {
    pub const SERGEANT: Self = Self::Reasoned(Weights::EVEN);
}

/// How much weight each thing is given, where the sergeant gives it 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// Keeping out of harm's way.
    pub caution: f64,
    /// Gaining ground.
    pub haste: f64,
    /// Coming to blows.
    pub fury: f64,
    /// The toss-ups that sway a choice.
    pub randomness: f64,
}

impl Weights {
    pub const EVEN: Self = Self { caution: 1.0, haste: 1.0, fury: 1.0, randomness: 1.0 };
}

/// Why the sergeant would do something.
pub struct Reason {
    /// One sentence that a child can read.
    pub text: String,
    pub rule: &'static str,
}

impl Reason {
    pub fn new(rule: &'static str, text: impl Into<String>) -> Self {
        Self { text: text.into(), rule }
    }
}
