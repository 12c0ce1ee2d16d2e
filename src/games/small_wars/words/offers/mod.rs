//! What a person is offered in each phase, what their answers mean, and what they would do.

mod firing;
mod moving;
mod outlook;

use super::refusals;
use crate::games::small_wars::rules::action::{self, Action};
use crate::games::small_wars::rules::tabletop::drill::{Base, Post};
use crate::games::small_wars::rules::tabletop::{Survey, deploy};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Phase;
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Spot, Tone, unit_id};
use crate::table::{Length, Point, UnitId};

/// How far from a tap a unit may be nudged to fit its zone, in half-units of the book's measure.
const NUDGE: u32 = 16;

pub fn prompt(survey: Survey) -> Prompt {
    match survey.roster.phase {
        Phase::SetUp => deploy_prompt(survey),
        Phase::Move => moving::prompt(survey),
        Phase::Fire | Phase::Melee => firing::prompt(survey),
    }
}

pub fn interpret(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    let unit =
        survey.roster.units_of(survey.roster.active).find(|&unit| answer.offer == unit_id(unit));
    match (survey.roster.phase, answer.offer.as_str(), unit) {
        (_, Answer::FINISH, _) => Ok(Action::Finish),
        (Phase::SetUp, _, Some(unit)) => {
            let (at, zone) = (answer.point()?, deploy::zone(survey, unit));
            let nudged = deploy::room_near(survey, unit, at, Some(zone), NUDGE)
                .filter(|_| zone.contains(at));
            Ok(Action::Deploy { unit, at: nudged.unwrap_or(at) })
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
        Action::Deploy { unit, at } => Preview {
            marks: ghosts(survey, unit, survey.unit(unit).form, deploy::post_at(survey, unit, at)),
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

fn deploy_prompt(survey: Survey) -> Prompt {
    let offer = |unit| Offer {
        marks: vec![Mark::Area { shape: deploy::zone(survey, unit).clone(), tone: Tone::Good }],
        spots: deploy::sensible(survey, unit).map(Spot::suggested).into_iter().collect(),
        ..unit_offer(
            survey,
            unit,
            Gesture::Point,
            format!("Tap a spot in your zone for {}.", name(survey, unit)),
            "Stand here",
        )
    };
    Prompt {
        text: "Choose a unit to put on the table.".into(),
        offers: deploy::boxed(survey, survey.roster.active).map(offer).collect(),
        finish: Some("Set up the rest for me".into()),
        ..Prompt::default()
    }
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
    let enemies =
        survey.others(unit).filter(|base| survey.unit(base.unit).side != survey.unit(unit).side);
    enemies.map(|base| (base.at.distance(tap) - base.radius, base.unit)).min()
}
