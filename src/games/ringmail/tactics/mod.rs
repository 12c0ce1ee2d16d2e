//! How the computer plays.

mod appraise;
pub mod fire;
pub mod floor;
pub mod hint;
mod manoeuvre;
pub mod random;
mod rusher;
mod siege;

use std::cmp::Reverse;

use rand::RngExt;

use super::rules::action::{self, Action};
use super::rules::combat::{Clash, Effect, Match, Shot};
use super::rules::tabletop::Survey;
use super::rules::troops::Kind;
use super::rules::turn::{Orders, Phase};
use super::{Ringmail, View};
use crate::chance::{BotRng, bot_rng};
use crate::rules::{Evaluation, Reason, Style, Tactics, Weights, deploy};
use crate::table::{FigureId, SideId};

impl Tactics for Ringmail {
    fn weights() -> &'static Weights {
        crate::rules::weights_in!("weights.toml")
    }

    fn decide(view: View, style: Style, rng: &mut BotRng) -> Action {
        match (view.survey.roster.phase, style) {
            (Phase::SetUp, Style::Random) => random::deploy(view, rng),
            (Phase::SetUp, _) => deploy::any_in_zone(view.survey, view.side, rng)
                .map_or(Action::DeployTheRest, Action::Deploy),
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

    fn might(survey: Survey, man: FigureId) -> f64 {
        survey.worth_of_a_life(survey.kind(man)) * survey.roster.man(man).lives_left() as f64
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
    let (View { survey, side, .. }, figures) = (view, action::undeclared(view).collect::<Vec<_>>());
    match (style, survey.roster.phase) {
        (Style::Random, _) => random::orders(view, rng),
        (Style::OnTheFloor(character), _) => {
            floor::measured::orders(view, &figures, character, rng)
        }
        (_, Phase::Engine) => fire::engines(survey, &in_turn(survey, figures)),
        (_, Phase::Range) => fire::archery(view, &in_turn(survey, figures), rng.random()),
        (Style::Sentry, _) | (_, Phase::SetUp | Phase::Melee) => Orders::new(),
        (Style::Rusher, Phase::Move) => rusher::orders(survey, &figures),
        (_, Phase::Move) => {
            manoeuvre::orders(view, &figures, &Evaluation::new(survey, side, style, rng), rng)
        }
    }
}

/// What is done for a person who asks to have the rest done.
pub fn sergeant(view: View) -> Orders {
    orders(view, Style::Sergeant, &mut bot_rng(0, 0))
}

/// The furthest from the middle have fewest targets, so they choose first.
fn in_turn(survey: Survey, mut figures: Vec<FigureId>) -> Vec<FigureId> {
    let middle = survey.land().size().centre();
    figures.sort_by_cached_key(|&figure| Reverse(survey.at(figure).distance(middle)));
    figures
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
