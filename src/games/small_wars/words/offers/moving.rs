//! One gesture that moves, wheels or re-forms a unit.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{ghosts, name, outlook, tapped_enemy, unit_offer};
use crate::games::small_wars::rules::action::Action;
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::tabletop::detour::Detour;
use crate::games::small_wars::rules::tabletop::drill::Base;
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::tabletop::{Survey, plan};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Nerve;
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Setting, Spot, Tone};
use crate::table::{Heading, Length, Path, Point, UnitId};

const FORM: &str = "form";
const PACE: &str = "pace";
const FACING: &str = "facing";

/// SW-4
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Pace {
    #[strum(message = "As far as it can")]
    Full,
    #[strum(message = "Slow enough to fire")]
    Firing,
}

pub fn prompt(survey: Survey) -> Prompt {
    Prompt {
        text: "Choose a unit to move.".into(),
        offers: survey.roster.unmoved().map(|unit| offer(survey, unit)).collect(),
        finish: Some("Finish moving".into()),
        ..Prompt::default()
    }
}

fn offer(survey: Survey, id: UnitId) -> Offer {
    let (unit, here) = (survey.unit(id), survey.post(id).at);
    let allowance = unit.kind.allowance(survey.options(), unit.form, unit.form);
    let text = match unit.form {
        Form::Unlimbered => {
            format!(
                "Tap where {} should point. To move it, tap a spot and choose Limbered.",
                name(survey, id)
            )
        }
        _ => format!("Tap where {} should go.", name(survey, id)),
    };
    let firing = can_move_and_fire(survey, id, unit.form)
        .then(|| Mark::disc(here, unit.kind.firing_move(survey.options()), Tone::Faint));
    let stay = Spot { label: "Stay here".into(), detail: "to turn or re-form".into(), at: here };
    Offer {
        marks: (allowance > Length::ZERO)
            .then(|| Mark::disc(here, allowance, Tone::Good))
            .into_iter()
            .chain(firing)
            .collect(),
        spots: [stay].into_iter().chain(errand(survey, id)).chain(charges(survey, id)).collect(),
        ..unit_offer(survey, id, Gesture::Move, text, "Move")
    }
}

fn can_move_and_fire(survey: Survey, id: UnitId, form: Form) -> bool {
    let unit = survey.unit(id);
    form == unit.form && !unit.kind.has_gun() && unit.armed(survey.options(), form).is_ok()
}

fn errand(survey: Survey, id: UnitId) -> Option<Spot> {
    let unit = survey.unit(id);
    let (label, at) = match survey.rules.terms.objective {
        Objective::Hold if unit.kind.charges() => {
            ("To the objective", survey.rules.layout.objective_point())
        }
        Objective::Escort if unit.kind.is_cargo => ("To the far edge", survey.at_far_edge(id)),
        _ => return None,
    };
    Some(Spot { label: label.into(), detail: String::new(), at })
}

fn charges(survey: Survey<'_>, unit: UnitId) -> impl Iterator<Item = Spot> {
    survey.roster.enemies_of(unit).filter_map(move |enemy| {
        charge(survey, unit, survey.unit(unit).form, enemy)?;
        let label = format!(
            "{} {}",
            if survey.unit(enemy).kind.fights() { "Charge" } else { "Capture" },
            survey.rules.unit_name(enemy)
        );
        Some(Spot { label, detail: String::new(), at: survey.bases(enemy).first()?.at })
    })
}

fn charge(survey: Survey, unit: UnitId, form: Form, enemy: UnitId) -> Option<March> {
    let can = survey.unit(unit).kind.charges() && survey.unit(enemy).nerve != Nerve::Routing;
    can.then(|| plan::charge(survey, unit, form, enemy)).flatten()
}

pub fn interpret(survey: Survey, id: UnitId, answer: &Answer) -> Result<Action, Refusal> {
    let (unit, post, goal) = (survey.unit(id), survey.post(id), answer.point()?);
    let form = answer.chosen(FORM)?.unwrap_or(unit.form);
    let tapped = tapped_enemy(survey, id, goal).filter(|&(gap, _)| {
        gap <= survey.options().measure.length(0.5) && answer.points.len() == 1
    });
    if let Some(march) = tapped.and_then(|(_, enemy)| charge(survey, id, form, enemy)) {
        return Ok(Action::Move { march });
    }
    let mut path = Path::at(post.at);
    let pivots = (unit.form, form) == (Form::Unlimbered, Form::Unlimbered);
    answer.points.iter().filter(|_| !pivots).for_each(|&point| path.walk_to(point));
    // A line keeps its facing unless it is sent at someone. Anything else faces the way that it goes.
    let keeps_facing =
        goal == post.at || (unit.kind.is_foot(form) && form != Form::Column && tapped.is_none());
    let from = path.legs().next_back().map_or(post.at, |(from, _)| from);
    let firing = answer.chosen(PACE)? == Some(Pace::Firing) && can_move_and_fire(survey, id, form);
    let most = if firing {
        unit.kind.firing_move(survey.options())
    } else {
        unit.kind.allowance(survey.options(), unit.form, form)
    };
    let unasked = March {
        unit: id,
        form,
        path,
        facing: if keeps_facing { post.facing } else { Heading::between(from, goal) },
    };
    let unasked = round_buildings(survey, &unasked, &answer.points, most).unwrap_or(unasked);
    let fit = |wanted: March| plan::as_far_as(survey, &wanted, most).unwrap_or(wanted);
    let march = fit(unasked.clone());
    // The knob is read from where the unit would have stood, so that turning it does not move its own pivot.
    let turned = answer.handles.get(FACING).map(|&knob| Heading::between(march.path.end(), knob));
    Ok(Action::Move { march: turned.map_or(march, |facing| fit(March { facing, ..unasked })) })
}

/// SW-6: the start of a way round, if the wanted move would run into a building.
fn round_buildings(survey: Survey, wanted: &March, stops: &[Point], most: Length) -> Option<March> {
    let walks = wanted.walks(survey);
    let is_barred = |(base, path): &(Base, Path)| {
        path.legs().any(|(from, to)| survey.land().building(base.radius, from, to).is_some())
    };
    if wanted.path.length() == Length::ZERO || !walks.iter().any(is_barred) {
        return None;
    }
    Detour::through(survey, wanted.unit, wanted.form, stops)?.march(survey, most)
}

pub fn preview(survey: Survey, march: &March, answer: &Answer, is_legal: bool) -> Preview {
    let (unit, end, one) =
        (survey.unit(march.unit), march.end(survey), survey.options().measure.one());
    let mut preview =
        Preview { marks: ghosts(survey, march.unit, march.form, end), ..Preview::default() };
    preview.marks.insert(0, Mark::path(&march.path, Tone::Plain));
    let moved = march.measure(survey);
    if moved.met.is_empty() {
        let front = survey
            .bases_at(march.unit, march.form, end)
            .iter()
            .map(|base| end.local(base.at).y + base.radius.real())
            .fold(0.0, f64::max);
        let knob = end.at.shifted(end.facing.ahead() * (front + one.real() * 2.0));
        preview.knob(FACING, "Turn it", end.at, knob, one.scaled(0.6));
    }
    if unit.kind.forms().len() > 1 {
        let forms = unit.kind.forms().iter().copied();
        preview.settings.push(Setting::among(FORM, "Formation", forms, march.form));
    }
    if can_move_and_fire(survey, march.unit, march.form) && moved.met.is_empty() {
        let pace = answer.chosen(PACE).ok().flatten().unwrap_or(Pace::Full);
        preview.settings.push(Setting::of(PACE, "Pace", pace));
    }
    if is_legal {
        outlook::describe(&mut preview, survey, march, &moved);
        if moved.met.is_empty() && march.path.length() > Length::ZERO {
            show_way_round(&mut preview, survey, march, &answer.points);
        }
    }
    preview
}

/// SW-6: the whole of a way round, since this turn's part of it may lead away from the goal.
fn show_way_round(preview: &mut Preview, survey: Survey, march: &March, stops: &[Point]) {
    if let Some(detour) = Detour::through(survey, march.unit, march.form, stops) {
        preview.marks.insert(0, Mark::path(&detour.path, Tone::Faint));
        preview.remark(Tone::Plain, "SW-6", "It cannot go indoors, so it takes the way round.");
    }
}
