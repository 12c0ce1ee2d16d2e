//! How the computer plays.

mod appraise;
pub mod fire;
pub mod hint;
mod manoeuvre;
pub mod random;
mod siege;

use super::View;
use super::action::{self, Action};
use super::combat::{Clash, Effect, Match, Shot};
use super::tabletop::Survey;
use super::troops::Kind;
use super::turn::{Orders, Phase};
use crate::chance::{Whim, whim};
use crate::game::{Tactics, Temper};

pub fn decide(view: View, tactics: Tactics, whim: &mut Whim) -> Action {
    match (view.survey.roster.phase, tactics) {
        (Phase::SetUp, Tactics::Random) => random::deploy(view, whim),
        (Phase::SetUp, _) => Action::DeployTheRest,
        _ => Action::Declare { orders: orders(view, tactics, whim), done: true },
    }
}

/// For the figures that have none yet.
pub fn orders(view: View, tactics: Tactics, whim: &mut Whim) -> Orders {
    match tactics {
        Tactics::Random => random::orders(view, whim),
        Tactics::Reasoned(temper) => reasoned(view, temper, whim),
    }
}

/// What is done for a person who asks to have the rest done.
pub fn sergeant(view: View) -> Orders {
    reasoned(view, Temper::EVEN, &mut whim(0, 0))
}

fn reasoned(view: View, temper: Temper, whim: &mut Whim) -> Orders {
    let figures: Vec<_> = action::undeclared(view).collect();
    match view.survey.roster.phase {
        Phase::Engine => fire::engines(view.survey, &figures, temper),
        Phase::Range => fire::archery(view, &figures),
        Phase::Move => manoeuvre::orders(view, &figures, temper, whim),
        Phase::SetUp | Phase::Melee => Orders::new(),
    }
}

impl Survey<'_> {
    /// Any troop counts as one towards victory, and a dear one fights better besides.
    fn worth(self, kind: Kind) -> f64 {
        f64::from(self.options().points[kind]) + if kind.is_troop() { 2.0 } else { -1.0 }
    }

    /// The chances that the first figure removes the second, and that he is removed.
    fn prospects(self, clash: Clash) -> [f64; 2] {
        match clash.result(self.options()) {
            Match::Wins => [1.0, 0.0],
            Match::Check => [self.rules.check_chance; 2],
            Match::Loses => [0.0, 1.0],
        }
    }

    fn chance_to_fell(self, shot: Shot) -> f64 {
        match shot.effect(self.options()) {
            Effect::Nothing => 0.0,
            Effect::Check => self.rules.check_chance,
            Effect::Removed => 1.0,
        }
    }
}
