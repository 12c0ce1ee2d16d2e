//! What a person is offered in each phase, what their answers mean, and what they would do.

mod firing;
mod moving;
mod outlook;

use super::refusals;
use crate::games::small_wars::rules::action::{self, Action};
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::drill::{Base, Post};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Phase;
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Tone, unit_id};
use crate::rules::{Deploy, deploy};
use crate::table::{Length, Point, UnitId};

pub fn prompt(survey: Survey) -> Prompt {
    match survey.roster.phase {
        Phase::SetUp => {
            deploy::prompt(survey, survey.roster.active(), ["a unit", "in your zone"], None)
        }
        Phase::Move => moving::prompt(survey),
        Phase::Fire | Phase::Melee => firing::prompt(survey),
    }
}

pub fn interpret(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    let unit =
        survey.roster.units_of(survey.roster.active()).find(|&unit| answer.offer == unit_id(unit));
    match (survey.roster.phase, answer.offer.as_str(), unit) {
        (_, Answer::FINISH, _) => Ok(Action::Finish),
        (Phase::SetUp, ..) => {
            deploy::interpret(survey, survey.roster.active(), answer).map(Action::Deploy)
        }
        (Phase::Move, _, Some(unit)) => moving::interpret(survey, unit, answer),
        (Phase::Fire, firing::HOLD, _) => Ok(Action::HoldFire),
        (Phase::Fire, _, Some(unit)) => firing::interpret(survey, unit, answer),
        _ => Err(Refusal::not_offered()),
    }
}

pub fn preview(survey: Survey, answer: &Answer, action: &Action) -> Preview {
    let objection = action::check(survey, action).err();
    let mut preview = match *action {
        Action::Deploy(Deploy { unit, at, .. }) => Preview {
            marks: ghosts(survey, unit, survey.unit(unit).form, survey.post_at(unit, at)),
            ..Preview::default()
        },
        Action::Move { ref march } => moving::preview(survey, march, answer, objection.is_none()),
        Action::Fire { unit, target } => firing::preview(survey, unit, target),
        Action::Finish if survey.roster.phase == Phase::Fire => firing::plan_preview(survey),
        Action::HoldFire | Action::Finish => Preview::default(),
    };
    preview.marks.extend(
        objection.into_iter().flat_map(|objection| refusals::draw(survey, action, objection)),
    );
    preview
}

fn unit_offer(
    survey: Survey,
    unit: UnitId,
    gesture: Gesture,
    text: String,
    confirm: &str,
) -> Offer {
    Offer {
        unit: Some(unit),
        ..Offer::new(unit_id(unit), name(survey, unit), gesture, text, confirm)
    }
}

fn name(survey: Survey<'_>, unit: UnitId) -> &str {
    &survey.rules.layout.units[unit.index()].name
}

fn ghosts(survey: Survey, unit: UnitId, form: Form, post: Post) -> Vec<Mark> {
    let ghost = |base: Base| Mark::Ghost {
        figure: base.figure,
        at: base.at,
        facing: Some(survey.toy(base.figure).facing(form, post.facing)),
        pose: Some(form.pose()),
        tone: Tone::Plain,
    };
    survey.bases_at(unit, form, post).into_iter().map(ghost).collect()
}

/// The enemy unit with the figure nearest to a tap, and the gap between them.
fn tapped_enemy(survey: Survey, unit: UnitId, tap: Point) -> Option<(Length, UnitId)> {
    let enemies = survey.others(unit).filter(|base| {
        survey.roster.are_enemies(survey.unit(base.unit).side, survey.unit(unit).side)
    });
    enemies.map(|base| (base.at.distance(tap) - base.radius, base.unit)).min()
}
