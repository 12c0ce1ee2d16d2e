//! How the computer plays a game. Bots are built from this.

mod evaluation;
mod feature;
mod prospects;
mod shortlist;
mod weights;

pub use self::evaluation::{Evaluation, is_besieging, knows_of_goals, lot, spared};
pub use self::feature::Feature;
pub use self::prospects::prospects;
pub use self::shortlist::best_of;
pub(crate) use self::weights::weights_in;
pub use self::weights::{Leaning, Weights};
use super::{Deployment, State, Survey, View};
use crate::chance::BotRng;
use crate::scenario::Character;
use crate::table::{FigureId, SideId, Sides};

pub trait Tactics: Deployment {
    /// The sergeant's, from `scripts/fit-weights`. A game that weighs nothing needs none.
    fn weights() -> &'static Weights {
        &Weights::NONE
    }
    /// A legal action.
    fn decide(view: View<Self>, style: Style, rng: &mut BotRng) -> Self::Action;
    /// The next action of a side that has asked to have the rest of the phase played for it.
    fn finish(view: View<Self>) -> Self::Action {
        Self::decide(view, Style::Sergeant, &mut crate::chance::bot_rng(0, 0))
    }
    /// Why the sergeant has decided on this.
    fn reason(view: View<Self>, action: &Self::Action) -> Reason;
    /// What a figure adds to his army, in any unit. The general judges a position by it.
    fn might(survey: Survey<Self>, man: FigureId) -> f64 {
        survey.roster.man(man).lives_left() as f64
    }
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
pub enum Style<'a> {
    Random,
    /// Never moves, and takes every shot.
    Sentry,
    /// Goes straight for the nearest enemy.
    Rusher,
    /// Takes the candidate that the game's own weights make best.
    Sergeant,
    /// The same, with other weights.
    Weighing(&'a Weights),
    /// Commands as it would real toys, with its questions answered and its orders carried out by geometry.
    OnTheFloor(Character),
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
