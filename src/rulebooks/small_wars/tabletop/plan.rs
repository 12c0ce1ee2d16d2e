//! Turns one drag into a unit's move. It only proposes: `march::judge` decides.

use glam::DVec2;

use super::Survey;
use super::drill::{self, Base, Post};
use super::march::{self, March};
use crate::rulebooks::small_wars::troops::Form;
use crate::table::{Heading, Length, Path, Point, UnitId, nearest_spot};

/// How many times a move that does not work is shortened, on the way down to nothing.
const BACK_OFFS: u32 = 24;
/// The gap that chargers are sent to.
const ARMS_LENGTH: Length = Length::mm(1);

/// As much of a move as is legal, costs at most `most`, and keeps clear of the enemy.
/// Distance is given up first, and then some of the turn.
pub fn as_far_as(survey: Survey, wanted: &March, most: Length) -> Option<March> {
    let (facing, most) = (survey.post(wanted.unit).facing, most.min(wanted.allowance(survey)));
    let longest = wanted.path.length().min(most);
    let suits = |march: &March| {
        let is_clear = || {
            march::touching(
                survey,
                march.unit,
                &survey.bases_at(march.unit, march.form, march.end(survey)),
            )
            .next()
            .is_none()
        };
        march.length(survey).1 <= most && march::judge(survey, march).is_ok() && is_clear()
    };
    let lengths = (0..=if longest == Length::ZERO { 0 } else { BACK_OFFS })
        .map(|step| longest.scaled(1.0 - f64::from(step) / f64::from(BACK_OFFS)));
    let turned = |share| {
        let facing = facing.part_way(wanted.facing, share);
        lengths.clone().map(move |length| March {
            path: wanted.path.cut_to(length),
            facing,
            ..wanted.clone()
        })
    };
    [1.0, 0.5, 0.0]
        .into_iter()
        .flat_map(turned)
        .find(suits)
        .or_else(|| shuffled(survey, wanted, suits))
}

/// A change of form that does not fit where the unit stands is made at the nearest place that it does.
fn shuffled(survey: Survey, wanted: &March, suits: impl Fn(&March) -> bool) -> Option<March> {
    let Post { at: here, facing, .. } = survey.post(wanted.unit);
    let to = |at| March { path: Path::straight(here, at), facing, ..wanted.clone() };
    nearest_spot(here, facing.ahead(), survey.options().measure.length(0.5), 8, |at| suits(&to(at)))
        .map(to)
}

/// SW-17 and SW-18: a move into contact with an enemy, squared up to him if there is room and reach.
pub fn charge(survey: Survey, unit: UnitId, form: Form, enemy: UnitId) -> Option<March> {
    let (ours, theirs, targets) = (survey.post(unit), survey.post(enemy), survey.bases(enemy));
    let nearest = targets.iter().map(|base| base.at).min_by_key(|at| at.distance(ours.at))?;
    let square = theirs.facing.turned(drill::edge_towards(theirs, &targets, ours.at) + 180.0);
    let lined_up = theirs.at.shifted(-square.ahead() * ours.at.distance(theirs.at).real() * 2.0);
    let direct = ours.at.to(nearest).normalize_or(DVec2::Y);
    let attempt = |(from, facing, way): (Point, Heading, DVec2)| {
        let start = March { unit, form, path: Path::straight(ours.at, from), facing }.end(survey);
        let distance = first_touch(&survey.bases_at(unit, form, start), way, &targets)?;
        Some(March {
            unit,
            form,
            path: Path::straight(ours.at, from.shifted(way * distance)),
            facing,
        })
    };
    let tries = [
        (lined_up, square, square.ahead()),
        (ours.at, square, square.ahead()),
        (ours.at, square, direct),
        (ours.at, Heading::between(ours.at, nearest), direct),
        (ours.at, ours.facing, direct),
    ];
    tries.into_iter().filter_map(attempt).find(|march| {
        march::judge(survey, march).is_ok() && march.measure(survey).met.contains(&enemy)
    })
}

/// How far some bases slide one way before the first of them reaches a target.
fn first_touch(bases: &[Base], way: DVec2, targets: &[Base]) -> Option<f64> {
    let touch = |base: &Base, target: &Base| {
        let (offset, reach) =
            (base.at.to(target.at), (base.radius + target.radius + ARMS_LENGTH).real());
        let spare = reach * reach - offset.perp_dot(way).powi(2);
        (spare >= 0.0).then(|| offset.dot(way) - spare.sqrt())
    };
    bases
        .iter()
        .flat_map(|base| targets.iter().filter_map(move |target| touch(base, target)))
        .min_by(f64::total_cmp)
}
