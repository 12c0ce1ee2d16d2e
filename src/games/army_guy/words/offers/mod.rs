//! What a person is offered in each phase, what their answers mean, and what they would do.

mod firing;
mod moving;
mod outlook;
mod set_up;

use super::refusals;
use crate::games::army_guy::rules::action::{self, Action};
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::turn::Phase;
use crate::rules::{Answer, Gesture, Offer, Preview, Prompt, Refusal, man_id};
use crate::table::{FigureId, Point};

pub fn prompt(survey: Survey) -> Prompt {
    match survey.roster.phase {
        Phase::Terrain => set_up::terrain_prompt(survey),
        Phase::Sides => set_up::sides_prompt(survey),
        Phase::Deploy => set_up::deploy_prompt(survey),
        Phase::Move => moving::prompt(survey),
        Phase::Declare | Phase::Roll => firing::prompt(survey),
    }
}

pub fn interpret(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    match survey.roster.phase {
        _ if answer.offer == Answer::FINISH => Ok(Action::Finish),
        Phase::Terrain => set_up::lay(survey, answer),
        Phase::Sides => set_up::pick(survey, answer),
        Phase::Deploy => set_up::deploy(survey, answer),
        Phase::Move => moving::interpret(survey, answer),
        Phase::Declare | Phase::Roll => firing::interpret(survey, answer),
    }
}

pub fn preview(survey: Survey, answer: &Answer, action: &Action) -> Preview {
    let objection = action::check(survey, action).err();
    let mut preview = match *action {
        Action::Lay { sort, at, turned } => {
            set_up::lay_preview(survey, sort, at, turned, objection.is_none())
        }
        Action::Deploy(ref unit) => ghosts(survey, &unit.posts),
        Action::PlantFlag { at } => set_up::flag_preview(at),
        Action::Move { ref walks } => moving::preview(survey, walks, answer, objection.is_none()),
        Action::Declare { ref aims } => {
            aims.first().map(|&aim| firing::preview(survey, aim)).unwrap_or_default()
        }
        Action::Roll => firing::roll_preview(survey),
        Action::Finish if survey.roster.phase == Phase::Declare => firing::plan_preview(survey),
        Action::Pick { .. } | Action::SetAside { .. } | Action::Fire { .. } | Action::Finish => {
            Preview::default()
        }
    };
    preview.marks.extend(
        objection.into_iter().flat_map(|objection| refusals::draw(survey, action, objection)),
    );
    preview
}

fn man_offer(
    survey: Survey,
    man: FigureId,
    gesture: Gesture,
    text: String,
    confirm: &str,
) -> Offer {
    Offer {
        figure: Some(man),
        ..Offer::new(man_id(man), survey.rules.name(man), gesture, text, confirm)
    }
}

fn ghosts(survey: Survey, posts: &[(FigureId, Point)]) -> Preview {
    Preview::of_ghosts(posts, |man| survey.radius(man), |man| survey.rules.name(man))
}
