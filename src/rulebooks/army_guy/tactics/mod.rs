//! How the computer plays, and what is done for a person who asks to have the rest done.

pub mod fire;
pub mod hint;
pub mod random;
mod scout;
pub mod sergeant;
pub mod set_up;

use super::rules::action::Action;
use super::rules::tabletop::Survey;
use super::rules::tabletop::set_up::whim as scatter_whim;
use super::rules::turn::Phase;
use super::{ArmyGuy, State};
use crate::chance::Whim;
use crate::game::{Reason, Style, Tactics};
use crate::table::Sides;

impl Tactics for ArmyGuy {
    fn decide(survey: Survey, style: Style, whim: &mut Whim) -> Action {
        match style {
            Style::Random => random::decide(survey, whim),
            Style::Reasoned(temper) => sergeant::decide(survey, temper, whim),
        }
    }

    fn finish(survey: Survey) -> Action {
        match survey.roster.phase {
            Phase::Declare => Action::Fire { aims: fire::plan(survey) },
            _ => set_up::decide(survey, &mut scatter_whim(survey)),
        }
    }

    fn reason(survey: Survey, action: &Action) -> Reason {
        hint::reason(survey, action)
    }

    fn imagine(survey: Survey, _: Style, _: &mut Whim) -> State {
        State { roster: survey.roster.clone(), table: survey.table.clone(), finished: Sides::NONE }
    }
}
