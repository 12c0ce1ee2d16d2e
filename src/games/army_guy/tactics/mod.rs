//! How the computer plays, and what is done for a person who asks to have the rest done.

pub mod fire;
pub mod hint;
pub mod random;
mod scout;
pub mod sergeant;
pub mod set_up;

use super::rules::action::Action;
use super::rules::tabletop::set_up::bot_rng as scatter_rng;
use super::rules::turn::Phase;
use super::{ArmyGuy, View};
use crate::chance::BotRng;
use crate::rules::{Reason, Style, Tactics};

impl Tactics for ArmyGuy {
    fn decide(View { survey, .. }: View, style: Style, rng: &mut BotRng) -> Action {
        match style {
            Style::Random => random::decide(survey, rng),
            Style::Reasoned(weights) => sergeant::decide(survey, weights, rng),
        }
    }

    fn finish(View { survey, .. }: View) -> Action {
        match survey.roster.phase {
            Phase::Declare => Action::Fire { aims: fire::plan(survey) },
            _ => set_up::decide(survey, &mut scatter_rng(survey)),
        }
    }

    fn reason(View { survey, .. }: View, action: &Action) -> Reason {
        hint::reason(survey, action)
    }
}
