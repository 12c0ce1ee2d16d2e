//! Turns one drag into a unit's move. It only proposes: `march::judge` decides.

use glam::DVec2;
use smallvec::SmallVec;

use super::Survey;
use super::drill::{self, Base, Post};
use super::march::{self, March};
use crate::games::small_wars::rules::troops::Form;
use crate::table::{CONTACT, Heading, Length, Path, Point, UnitId, nearest_spot};

/// How many times a move that does not work is shortened, on the way down to nothing.
const BACK_OFFS: u32 = 24;
/// SW-5: the shares of a turn that are tried, when there is not move enough or room for it all.
const TURNS: [f64; 3] = [1.0, 0.5, 0.0];
/// The gap that chargers are sent to.
const ARMS_LENGTH: Length = Length::mm(1);
/// Figures stand on whole micrometres, so a step can measure a little more than was meant.
const ROUNDING: Length = Length::micrometres(6);

/// As much of a move as is legal, costs at most `most`, and keeps clear of the enemy.
/// Distance is given up first, and then some of the turn.
pub fn as_far_as(survey: Survey, wanted: &March, most: Length) -> Option<March> {
    let (facing, most) = (survey.post(wanted.unit).facing, most.min(wanted.allowance(survey)));
    let longest = wanted.path.length().min(most);
    let has_room = |march: &March| {
        let ends = survey.bases_at(march.unit, march.form, march.end(survey));
        march::judge_stand(survey, march.unit, march.form, &ends).is_ok()
            && march::touching(survey, march.unit, &ends).next().is_none()
    };
    let turned = |share| {
        let (facing, stride) =
            (facing.part_way(wanted.facing, share), longest.real() / f64::from(BACK_OFFS));
        let mut steps = 0;
        while steps <= if longest == Length::ZERO { 0 } else { BACK_OFFS } {
            let length = longest.scaled(1.0 - f64::from(steps) / f64::from(BACK_OFFS));
            let march = March { path: wanted.path.cut_to(length), facing, ..*wanted };
            let excess = has_room(&march).then(|| march.length(survey).1 - most);
            if excess.is_some_and(|excess| excess <= Length::ZERO)
                && march::judge_way(survey, &march).is_ok()
            {
                return Some(march);
            }
            // SW-6: no ground costs more than double, so at least half of any excess has to go.
            let needed = excess.unwrap_or_default().real() / 2.0 / stride;
            steps += (needed as u32).clamp(1, BACK_OFFS);
        }
        None
    };
    let suits = |march: &March| {
        has_room(march) && march.length(survey).1 <= most && march::judge_way(survey, march).is_ok()
    };
    let is_possible = survey.unit(wanted.unit).kind.forms().contains(&wanted.form);
    is_possible
        .then(|| TURNS.into_iter().find_map(turned).or_else(|| shuffled(survey, wanted, suits)))?
}

/// A unit's moves into one form on an empty table, which are far quicker to work out than `as_far_as`.
pub struct Parade {
    post: Post,
    /// The places in the ranks of the figures whose steps are measured.
    slots: SmallVec<[DVec2; 12]>,
}

impl Parade {
    pub fn new(survey: Survey, id: UnitId, form: Form) -> Self {
        let (unit, mut slots) = (survey.unit(id), SmallVec::new());
        if let Some(form) = march::travelling_form(unit, form) {
            drill::call_roll(unit, &survey.rules.toys, survey.options(), form, |_, slot| {
                slots.push(slot)
            });
            slots.truncate(unit.strength());
        }
        Self { post: survey.post(id), slots }
    }

    /// Where the unit ends if it goes up to `distance` one way and turns, with no figure going further than `most`.
    pub fn march(&self, way: Heading, distance: Length, facing: Heading, most: Length) -> Post {
        let (way, most) = (way.ahead(), (most - ROUNDING).real().max(0.0));
        let turned = |share| {
            let facing = self.post.facing.part_way(facing, share);
            let start = self.post.ready_to_face(facing);
            let end = Post { facing, ..start };
            let wheeling = end.axes() - start.axes();
            let (mut least, mut furthest) = (0.0_f64, distance.real());
            for &slot in &self.slots {
                let wheel = wheeling * slot;
                let spare = most * most - wheel.perp_dot(way).powi(2);
                let leeway = (spare >= 0.0).then(|| spare.sqrt())?;
                least = least.max(-wheel.dot(way) - leeway);
                furthest = furthest.min(-wheel.dot(way) + leeway);
            }
            (least <= furthest).then(|| Post { at: end.at.shifted(way * furthest), ..end })
        };
        TURNS.into_iter().find_map(turned).unwrap_or(self.post)
    }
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
    let (ours, theirs) = (survey.post(unit), survey.post(enemy));
    let allowance =
        survey.unit(unit).kind.allowance(survey.options(), survey.unit(unit).form, form);
    if survey.least_gap(unit, form, ours, enemy) > allowance + CONTACT {
        return None;
    }
    let targets = survey.bases(enemy);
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
        // Along a lane, there may be room only to slide.
        (ours.at, ours.facing, ours.at.to(theirs.at).normalize_or(DVec2::Y)),
        (ours.at, ours.facing, ours.facing.ahead().perp()),
        (ours.at, ours.facing, -ours.facing.ahead().perp()),
    ];
    let meets = |march: &March| {
        let ends = survey.bases_at(unit, form, march.end(survey));
        march::touching(survey, unit, &ends).any(|touched| touched.unit == enemy)
    };
    let mut in_reach =
        tries.into_iter().filter_map(attempt).filter(|march| march.path.length() <= allowance);
    in_reach.find(|march| march::judge(survey, march).is_ok() && meets(march))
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
