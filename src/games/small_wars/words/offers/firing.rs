//! Declaring fire: the bands and arc, the arithmetic, and the exact chances.

use super::{name, tapped_enemy, unit_offer};
use crate::games::small_wars::rules::action::{self, Action};
use crate::games::small_wars::rules::combat::Weapon;
use crate::games::small_wars::rules::tabletop::drill::{Base, Post};
use crate::games::small_wars::rules::tabletop::{Survey, aim};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::NoFire;
use crate::games::small_wars::words::{refusals, story};
use crate::games::small_wars::{odds, tactics};
use crate::odds::hit_chances_up_to;
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Spot, Tone};
use crate::scenario::counted;
use crate::table::{Length, Point, Shape, UnitId};

pub const HOLD: &str = "hold";

/// Units with a shot come first. Other armed units are offered too, so that a tap can show why they have none.
pub fn prompt(survey: Survey) -> Prompt {
    let is_armed = |&unit: &UnitId| {
        survey.roster.may_fire(survey.options(), unit) != Err(NoFire::Unarmed)
            && survey.unit(unit).kind.fights()
    };
    let mut offers: Vec<_> =
        action::undeclared(survey).filter(is_armed).map(|unit| offer(survey, unit)).collect();
    offers.sort_by_key(|offer| {
        offer.unit.and_then(|unit| tactics::best_target(survey, unit)).is_none()
    });
    offers.push(Offer::new(
        HOLD,
        "Hold fire",
        Gesture::Choose,
        "The units that have not aimed will not fire.",
        "Hold fire",
    ));
    Prompt {
        text: "Choose a unit, then what it will fire at.".into(),
        offers,
        finish: Some("Aim the rest for me".into()),
        ..Prompt::default()
    }
}

fn offer(survey: Survey, unit: UnitId) -> Offer {
    let options = survey.options();
    let spot = |(target, sighted): (UnitId, aim::Sighted)| {
        let average = format!("about {:.1} hits", odds::average_hits(options, sighted.shot));
        let detail =
            if sighted.shot.can_hurt(options) { average } else { "cannot hurt them".into() };
        Some(Spot {
            label: survey.rules.unit_name(target),
            detail,
            at: survey.bases(target).first()?.at,
        })
    };
    let spots: Vec<_> =
        tactics::ranked_targets(survey, unit).into_iter().filter_map(spot).collect();
    let (text, marks) = match survey.roster.may_fire(options, unit) {
        Err(why) => (refusals::no_fire(options, survey.unit(unit).kind, why).text, Vec::new()),
        Ok(()) => {
            let name = name(survey, unit);
            let text = if spots.is_empty() {
                format!(
                    "{name} {} no target. Tap an enemy to see why.",
                    survey.rules.agreeing(unit, "has")
                )
            } else {
                format!("Tap an enemy for {name} to fire at.")
            };
            (text, field_of_fire(survey, unit, survey.unit(unit).form, survey.post(unit)))
        }
    };
    Offer { marks, spots, ..unit_offer(survey, unit, Gesture::Point, text, "Aim") }
}

/// The arc ahead of a unit, out to the end of each band of range.
pub fn field_of_fire(survey: Survey, unit: UnitId, form: Form, post: Post) -> Vec<Mark> {
    let firers = aim::firers(survey, &survey.bases_at(unit, form, post), form);
    let across = |a: &&Base, b: &&Base| post.local(a.at).x.total_cmp(&post.local(b.at).x);
    let Some((left, right)) = firers.iter().min_by(across).zip(firers.iter().max_by(across)) else {
        return Vec::new();
    };
    let arc = aim::arc(survey, form).to_radians();
    let band = |range: Length| {
        let reach = (range + left.radius).real();
        let rim = |from: Point, eighths: i32| {
            let (sin, cos) = libm::sincos(arc * f64::from(eighths) / 8.0);
            from.shifted(post.facing.ahead().rotate(glam::DVec2::new(cos, -sin)) * reach)
        };
        let rims = (-8..=0)
            .map(|eighths| rim(left.at, eighths))
            .chain((0..=8).map(|eighths| rim(right.at, eighths)));
        let corners = [left.at].into_iter().chain(rims).chain([right.at]).collect();
        let label =
            Mark::Label { at: rim(right.at, 6), text: survey.show(range), tone: Tone::Faint };
        [Mark::Area { shape: Shape::Polygon { corners }, tone: Tone::Faint }, label]
    };
    aim::weapon(form, 0).ranges(survey.options(), survey.unit(unit).kind).flat_map(band).collect()
}

pub fn interpret(survey: Survey, unit: UnitId, answer: &Answer) -> Result<Action, Refusal> {
    let (_, target) =
        tapped_enemy(survey, unit, answer.point()?).ok_or_else(Refusal::not_offered)?;
    Ok(Action::Fire { unit, target })
}

/// Whom the rest of the units would be aimed at.
pub fn plan_preview(survey: Survey) -> Preview {
    let marks = |unit| Some(preview(survey, unit, tactics::best_target(survey, unit)?).marks);
    let marks = action::undeclared(survey).filter_map(marks).flatten().collect();
    Preview { marks, ..Preview::default() }
}

pub fn preview(survey: Survey, unit: UnitId, target: UnitId) -> Preview {
    let (options, mut preview) = (survey.options(), Preview::default());
    let Ok(aim::Sighted { shot, range, lines }) = aim::measure(survey, unit, target) else {
        return preview;
    };
    if !shot.can_hurt(options) {
        preview.remark(Tone::Bad, "SW-12", "This shot cannot hurt them, whatever you roll.");
    }
    let ranges: Vec<_> = shot.weapon.ranges(options, survey.unit(unit).kind).collect();
    let (shown, _) = options
        .measure
        .show_against(range, shot.band.checked_sub(1).map_or(range, |nearer| ranges[nearer]));
    let rule = if shot.weapon == Weapon::Gun { "SW-11" } else { "SW-10" };
    preview.remark(
        Tone::Plain,
        rule,
        format!("The range is {shown}, in the band up to {}.", survey.show(ranges[shot.band])),
    );
    if let Weapon::Muskets(men) = shot.weapon
        && men < survey.unit(unit).strength()
    {
        preview.remark(
            Tone::Warning,
            "SW-13",
            format!(
                "Only {men} of its {} can fire at them.",
                counted(survey.unit(unit).strength(), "man", "men")
            ),
        );
    }
    if survey.unit(target).kind.has_gun() && shot.can_hurt(options) {
        preview.remark(Tone::Good, "SW-15", "Hit or miss, their gun will be silent next turn.");
    }
    if shot.in_cover {
        let shelter = lines.first().and_then(|&(from, _)| {
            survey.bases(target).iter().find_map(|man| survey.land().shelter(from, man))
        });
        preview.marks.extend(shelter.map(|piece| Mark::piece(piece, Tone::Warning)));
    }
    for (from, to) in lines {
        preview.marks.extend(refusals::corridor(survey, unit, from, to, Tone::Good));
        preview.marks.push(Mark::Line { from, to, tone: Tone::Good });
    }
    if shot.dice(options) > 0 {
        preview.sums.push(story::sum(options, shot));
        preview.chances = Some(hit_chances_up_to(
            &odds::hits(options, shot),
            survey.roster.lives_in(target) as u32,
        ));
    }
    preview
}
