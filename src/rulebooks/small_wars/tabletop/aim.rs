//! Who can fire at whom: range, arcs, sight and cover (SW-13, SW-14, SW-16).

use smallvec::SmallVec;

use super::Survey;
use super::drill::{Base, Bases, Post};
use crate::rulebooks::small_wars::combat::{Shot, Weapon};
use crate::rulebooks::small_wars::troops::{Form, Toy};
use crate::rulebooks::small_wars::turn::NoFire;
use crate::table::{FigureId, Length, Point, UnitId};

/// Why a line of fire is no good. The later in this list, the nearer it came to working.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spoilt {
    OutOfRange,
    OutOfArc,
    OutOfSight,
    Screened(FigureId),
    FriendInTheWay(FigureId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadAim {
    NoFire(NoFire),
    /// The line that came nearest to working, and its range.
    Line {
        why: Spoilt,
        from: Point,
        to: Point,
        range: Length,
    },
}

/// A shot as it was measured.
pub struct Sighted {
    pub shot: Shot,
    pub range: Length,
    /// From each figure that fires.
    pub lines: SmallVec<[(Point, Point); 8]>,
}

pub fn measure(survey: Survey, unit: UnitId, target: UnitId) -> Result<Sighted, BadAim> {
    let roster = survey.roster;
    roster
        .may_fire(survey.options(), unit)
        .and_then(|()| roster.may_fire_at(unit, target))
        .map_err(BadAim::NoFire)?;
    sight(survey, &survey.bases(unit), survey.unit(unit).form, survey.post(unit), target)
}

/// Each enemy that a unit may fire at.
pub fn open_to(survey: Survey<'_>, unit: UnitId) -> impl Iterator<Item = (UnitId, Sighted)> {
    survey
        .roster
        .enemies_of(unit)
        .filter_map(move |target| Some((target, measure(survey, unit, target).ok()?)))
}

/// The figures that could fire: a gun, a whole line, or the front two of a column.
pub fn firers(survey: Survey, bases: &[Base], form: Form) -> Bases {
    let is_firer = |base: &&Base| {
        survey.counts(base) && (form != Form::Unlimbered || survey.toy(base.figure) == Toy::Gun)
    };
    bases
        .iter()
        .filter(is_firer)
        .take(if form == Form::Column { 2 } else { usize::MAX })
        .copied()
        .collect()
}

pub fn weapon(form: Form, men: usize) -> Weapon {
    if form == Form::Unlimbered { Weapon::Gun } else { Weapon::Muskets(men) }
}

/// Degrees to each side of ahead.
pub fn arc(survey: Survey, form: Form) -> f64 {
    if form == Form::Unlimbered { survey.options().gun_arc } else { survey.options().musket_arc }
}

/// The shot of a unit that stands so, whether or not the turn lets it fire.
pub fn sight(
    survey: Survey,
    bases: &[Base],
    form: Form,
    post: Post,
    target: UnitId,
) -> Result<Sighted, BadAim> {
    let (firers, mut targets) = (firers(survey, bases, form), survey.bases(target));
    targets.retain(|base| survey.counts(base));
    let mut nearest_miss =
        (Spoilt::OutOfRange, Length::ZERO - Length::cm(100_000), post.at, post.at);
    let mut lines = SmallVec::<[(Base, Base); 8]>::new();
    for firer in &firers {
        targets.sort_by_key(|man| firer.at.distance(man.at) - man.radius);
        for man in &targets {
            match judge_line(survey, form, post, firer, man) {
                Ok(()) => lines.push((*firer, *man)),
                Err(why) => {
                    let miss = (why, Length::ZERO - firer.gap(man), firer.at, man.at);
                    nearest_miss =
                        std::cmp::max_by_key(nearest_miss, miss, |miss| (miss.0, miss.1));
                    if why != Spoilt::OutOfRange {
                        continue;
                    }
                }
            }
            break;
        }
    }
    let (why, nearness, from, to) = nearest_miss;
    let closest = lines.iter().min_by_key(|(firer, man)| firer.gap(man));
    let (firer, man) =
        closest.ok_or(BadAim::Line { why, from, to, range: Length::ZERO - nearness })?;
    let (range, weapon) = (firer.gap(man), weapon(form, lines.len()));
    let men = || targets.iter().filter(|base| survey.toy(base.figure) != Toy::Gun);
    let sheltered = men().filter(|man| survey.land().shelter(firer.at, man).is_some()).count();
    let band = weapon.band(survey.options(), range).unwrap_or_default();
    let shot = Shot {
        weapon,
        band,
        target: survey.unit(target).as_target(),
        in_cover: sheltered * 2 >= men().count(),
    };
    Ok(Sighted {
        shot,
        range,
        lines: lines.iter().map(|(firer, man)| (firer.at, man.at)).collect(),
    })
}

fn judge_line(
    survey: Survey,
    form: Form,
    post: Post,
    firer: &Base,
    man: &Base,
) -> Result<(), Spoilt> {
    let options = survey.options();
    if weapon(form, 0).band(options, firer.gap(man)).is_none() {
        return Err(Spoilt::OutOfRange);
    }
    // SW-14: any part of his base will do.
    let offset = Post { at: firer.at, ..post }.local(man.at);
    let bearing = libm::atan2(offset.x.abs(), offset.y)
        - libm::asin((man.radius.real() / offset.length()).min(1.0));
    if bearing.to_degrees() > arc(survey, form) + 1e-9 {
        return Err(Spoilt::OutOfArc);
    }
    if survey.land().blocker(firer.at, man.at).is_some() {
        return Err(Spoilt::OutOfSight);
    }
    let (side, muzzle) = (survey.unit(firer.unit).side, firer.at.towards(man.at, firer.radius));
    let in_the_way = |other: Base| {
        let (is_friend, clearance) = (
            survey.unit(other.unit).side == side,
            other.at.distance_to_line(muzzle, man.at) - other.radius,
        );
        let is_hit = if is_friend && form == Form::Unlimbered {
            clearance <= options.corridor
        } else {
            // No shot threads the chink between men who stand shoulder to shoulder.
            clearance < other.radius.scaled(0.1)
        };
        is_hit.then_some(if is_friend {
            Spoilt::FriendInTheWay(other.figure)
        } else {
            Spoilt::Screened(other.figure)
        })
    };
    let mut others =
        survey.others(firer.unit).filter(|other| other.unit != man.unit && survey.counts(other));
    others.find_map(in_the_way).map_or(Ok(()), Err)
}
