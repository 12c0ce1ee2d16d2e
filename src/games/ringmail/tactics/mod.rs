//! How the computer plays.

mod appraise;
pub mod fire;
pub mod hint;
mod manoeuvre;
pub mod random;
mod siege;

use super::rules::action::{self, Action};
use super::rules::combat::{Clash, Effect, Match, Shot};
use super::rules::tabletop::Survey;
use super::rules::troops::Kind;
use super::rules::turn::{Orders, Phase};
use super::{Ringmail, View};
use crate::chance::{BotRng, bot_rng};
use crate::rules::{Reason, Style, Tactics, Weights, deploy};
use crate::table::SideId;

impl Tactics for Ringmail {
    fn decide(view: View, style: Style, rng: &mut BotRng) -> Action {
        match (view.survey.roster.phase, style) {
            (Phase::SetUp, Style::Random) => random::deploy(view, rng),
            (Phase::SetUp, _) => Action::DeployTheRest,
            _ => Action::Declare { orders: orders(view, style, rng), done: true },
        }
    }

    fn finish(view: View) -> Action {
        let pass = Action::Declare { orders: Orders::new(), done: true };
        deploy::next_for(view.survey, view.side).map_or(pass, Action::Deploy)
    }

    fn reason(view: View, action: &Action) -> Reason {
        hint::reason(view.survey, action)
    }

    fn guess(survey: Survey, side: SideId, style: Style, rng: &mut BotRng) -> Orders {
        let acts = survey.roster.acting.has(side);
        if acts {
            orders(View { survey, side, orders: &Orders::new() }, style, rng)
        } else {
            Orders::new()
        }
    }
}

/// For the figures that have none yet.
pub fn orders(view: View, style: Style, rng: &mut BotRng) -> Orders {
    match style {
        Style::Random => random::orders(view, rng),
        Style::Reasoned(weights) => reasoned(view, weights, rng),
    }
}

/// What is done for a person who asks to have the rest done.
pub fn sergeant(view: View) -> Orders {
    reasoned(view, Weights::EVEN, &mut bot_rng(0, 0))
}

fn reasoned(view: View, weights: Weights, rng: &mut BotRng) -> Orders {
    let figures: Vec<_> = action::undeclared(view).collect();
    match view.survey.roster.phase {
        Phase::Engine => fire::engines(view.survey, &figures, weights),
        Phase::Range => fire::archery(view, &figures),
        Phase::Move => manoeuvre::orders(view, &figures, weights, rng),
        Phase::SetUp | Phase::Melee => Orders::new(),
    }
}

impl Survey<'_> {
    /// Any troop counts as one towards victory, and a dear one fights better besides.
    fn worth(self, kind: Kind) -> f64 {
        f64::from(kind.cost(self.options())) + if kind.is_troop() { 2.0 } else { -1.0 }
    }

    /// TOY-2: what it is worth to take one of his lives.
    fn worth_of_a_life(self, kind: Kind) -> f64 {
        self.worth(kind) / f64::from(kind.lives())
    }

    /// The chances that the first figure removes the second, and that he is removed.
    fn prospects(self, clash: Clash) -> [f64; 2] {
        match clash.result(self.options()) {
            Match::Wins => [1.0, 0.0],
            Match::Check => [clash.edge(), -clash.edge()].map(|edge| self.rules.check_chance(edge)),
            Match::Loses => [0.0, 1.0],
        }
    }

    fn chance_to_fell(self, shot: Shot) -> f64 {
        match shot.effect(self.options()) {
            Effect::Nothing => 0.0,
            Effect::Check => self.rules.check_chance(0),
            Effect::Removed => 1.0,
        }
    }
}
