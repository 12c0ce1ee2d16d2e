//! How the computer plays a game. Bots are built from this.

use super::{Deployment, State, Survey, View};
use crate::chance::BotRng;
use crate::table::{SideId, Sides};

pub trait Tactics: Deployment {
    /// A legal action.
    fn decide(view: View<Self>, style: Style, rng: &mut BotRng) -> Self::Action;
    /// The next action of a side that has asked to have the rest of the phase played for it.
    fn finish(view: View<Self>) -> Self::Action {
        Self::decide(view, Style::SERGEANT, &mut crate::chance::bot_rng(0, 0))
    }
    /// Why the sergeant has decided on this.
    fn reason(view: View<Self>, action: &Self::Action) -> Reason;
    /// A guess at another side's secrets, supposing that it plays in this style.
    fn guess(_: Survey<Self>, _: SideId, _: Style, _: &mut BotRng) -> Self::Orders {
        Self::Orders::default()
    }
}

impl<R: Tactics> State<R> {
    /// One that agrees with all that a side knows, and has guesses for the rest.
    pub fn imagined(
        View { survey, side, orders }: View<R>,
        others: Style,
        rng: &mut BotRng,
    ) -> Self {
        let secrets =
            |of| if of == side { orders.clone() } else { R::guess(survey, of, others, rng) };
        let mut roster = survey.roster.clone();
        roster.progress.imagined_by = Some(side);
        Self {
            roster,
            hideouts: Vec::new(),
            table: survey.table.clone(),
            sealed: survey.roster.sides().map(secrets).collect(),
            finished: Sides::NONE,
        }
    }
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
