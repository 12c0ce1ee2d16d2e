//! Deploying squads and planting flags (ALL-9, TS-28).

use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::objective::own_half;
use crate::games::toy_soldiers::rules::tabletop::{RADIUS, Survey};
use crate::rules::{Answer, Mark, Preview, Prompt, Refusal, Tone, deploy};
use crate::table::Point;

pub fn prompt(View { survey, side, .. }: View) -> Prompt {
    let flag = deploy::needs_flag(survey, side).then(|| {
        let half = own_half(survey.rules.layout.size, survey.back_edge(side));
        deploy::flag_offer("in your half", half, Some(survey.sensible_flag(side)))
    });
    deploy::prompt(survey, side, ["something", "in your zone"], flag)
}

pub fn interpret(View { survey, side, .. }: View, answer: &Answer) -> Result<Action, Refusal> {
    match answer.offer.as_str() {
        deploy::FLAG => Ok(Action::PlantFlag { at: answer.point()? }),
        _ => deploy::interpret(survey, side, answer).map(Action::Deploy),
    }
}

pub fn flag_preview(survey: Survey, at: Point) -> Preview {
    let guard = survey.options().flag_guard;
    let marks =
        vec![Mark::disc(at, guard + RADIUS, Tone::Faint), Mark::disc(at, RADIUS, Tone::Good)];
    let mut preview = Preview { marks, ..Preview::default() };
    let guard = survey.rules.layout.measure.show(guard);
    preview.remark(
        Tone::Plain,
        "TS-28",
        format!("Your flag is safe while one of your men is within {guard} of it."),
    );
    preview
}
