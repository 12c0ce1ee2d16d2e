//! How the computer plays, and what is done for a person who asks to have the rest done.

mod errand;
pub mod fire;
pub mod floor;
pub mod hint;
mod lookout;
pub mod random;
mod rusher;
mod scout;
pub mod sergeant;
pub mod set_up;
mod shadows;

use super::rules::action::{self, Action};
use super::rules::combat::Pace;
use super::rules::tabletop::Survey;
use super::rules::tabletop::set_up::bot_rng as scatter_rng;
use super::rules::turn::Phase;
use super::{ArmyGuy, View};
use crate::chance::BotRng;
use crate::rules::{Evaluation, Reason, Style, Tactics, Weights, spared};
use crate::table::{FigureId, Sides};

impl Tactics for ArmyGuy {
    fn weights() -> &'static Weights {
        crate::rules::weights_in!("weights.toml")
    }

    fn decide(view: View, style: Style, rng: &mut BotRng) -> Action {
        let View { survey, side, .. } = view;
        let has_moved = |man| survey.roster.man(man).pace != Pace::Still;
        let action = match (style, survey.roster.phase) {
            (Style::Random, _) => return random::decide(survey, rng),
            (_, Phase::Terrain | Phase::Sides | Phase::Deploy) => set_up::decide(survey, rng),
            (Style::Sergeant | Style::Weighing(_), Phase::Declare) => {
                return Action::Fire { aims: fire::plan(survey, spared(survey, side)) };
            }
            (Style::OnTheFloor(character), Phase::Declare) => {
                return floor::measured::decide(view, character, rng);
            }
            (Style::Sentry, _) | (_, Phase::Declare | Phase::Roll) => return Action::Finish,
            _ if survey.roster.men_on(side).any(has_moved) => return Action::Finish,
            (Style::OnTheFloor(character), _) => {
                return floor::measured::decide(view, character, rng);
            }
            (Style::Rusher, _) => Action::Move { walks: rusher::walks(survey, rng) },
            _ => {
                let evaluation = Evaluation::new(survey, side, style, rng);
                Action::Move { walks: sergeant::walks(survey, &evaluation, rng) }
            }
        };
        if action::check(survey, &action).is_ok() { action } else { Action::Finish }
    }

    fn finish(View { survey, .. }: View) -> Action {
        match survey.roster.phase {
            Phase::Declare => Action::Fire { aims: fire::plan(survey, Sides::NONE) },
            _ => set_up::decide(survey, &mut scatter_rng(survey)),
        }
    }

    fn reason(View { survey, .. }: View, action: &Action) -> Reason {
        hint::reason(survey, action)
    }

    /// AG-14: a wounded man fights as well as ever, but not for as long.
    fn might(survey: Survey, man: FigureId) -> f64 {
        let man = survey.roster.man(man);
        let hurt = f64::from(man.damage) / f64::from(survey.options().fatal_damage);
        let lives = (man.lives_left() as f64 - 0.5 * hurt) / f64::from(man.kind.lives());
        survey.rules.worths[man.kind.place()] * lives
    }
}
