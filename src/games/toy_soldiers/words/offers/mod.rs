//! What a person is offered in each phase, what their answers mean, and what they would do.

mod firing;
mod moving;
mod orders;
mod outlook;
mod reach;
mod set_up;
mod shot;

use super::refusals;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::{self, Action};
use crate::games::toy_soldiers::rules::tabletop::Survey;
use crate::games::toy_soldiers::rules::turn::Phase;
use crate::rules::{Answer, Gesture, Offer, Preview, Prompt, Refusal, unit_id};
use crate::table::{FigureId, Point, UnitId};

pub fn prompt(view: View) -> Prompt {
    match view.survey.roster.phase {
        Phase::SetUp => set_up::prompt(view),
        Phase::Move => moving::prompt(view),
        Phase::Target => firing::target_prompt(view),
        Phase::Shoot => firing::shoot_prompt(view),
        _ => orders::prompt(),
    }
}

pub fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
    let roster = view.survey.roster;
    let squad = roster.units_of(view.side).find(|&squad| answer.offer == unit_id(squad));
    let due = squad.filter(|&squad| roster.now(squad).to_act);
    match (roster.phase, answer.offer.as_str(), due) {
        (_, Answer::FINISH, _) => Ok(Action::Finish),
        (Phase::SetUp, ..) => set_up::interpret(view, answer),
        (Phase::Orders, orders::OFFER, _) => orders::interpret(view, answer),
        (Phase::Move, _, Some(squad)) => moving::interpret(view, squad, answer),
        (Phase::Target, firing::HOLD, _) => firing::hold(view),
        (Phase::Target, _, Some(squad)) => firing::interpret(view.survey, squad, answer),
        (Phase::Shoot, _, Some(squad)) => Ok(Action::Fire { squad }),
        _ => Err(Refusal::not_offered()),
    }
}

pub fn preview(view: View, answer: &Answer, action: &Action) -> Preview {
    let survey = view.survey;
    let objection = action::check(view, action).err();
    let mut preview = match action {
        Action::Deploy(squad) => ghosts(survey, &squad.posts),
        Action::PlantFlag { at } => set_up::flag_preview(survey, *at),
        Action::Order { orders } => orders::preview(view, orders),
        Action::Move { squad, walks } => {
            moving::preview(view, *squad, walks, answer, objection.is_none())
        }
        Action::Target { squad, aim: Some(aim) } => firing::aim_preview(survey, *squad, aim),
        Action::Fire { squad } => firing::fire_preview(survey, *squad),
        Action::Target { aim: None, .. } | Action::Finish => Preview::default(),
    };
    preview.marks.extend(
        objection.into_iter().flat_map(|objection| refusals::draw(survey, action, objection)),
    );
    preview
}

fn squad_offer(
    survey: Survey,
    squad: UnitId,
    gesture: Gesture,
    text: String,
    confirm: &str,
) -> Offer {
    Offer {
        unit: Some(squad),
        ..Offer::new(unit_id(squad), name(survey, squad), gesture, text, confirm)
    }
}

fn name(survey: Survey<'_>, squad: UnitId) -> &str {
    &survey.rules.layout.units[squad.index()].name
}

fn man_label(survey: Survey, man: FigureId) -> String {
    survey.rules.troops[survey.roster.man(man).kind].label.clone()
}

fn ghosts(survey: Survey, posts: &[(FigureId, Point)]) -> Preview {
    Preview::of_ghosts(posts, |man| survey.radius(man), |man| man_label(survey, man))
}
