//! Who can fire at whom: range, arcs, sight and cover (SW-13, SW-14, SW-16).

use std::cell::OnceCell;
use std::cmp::Reverse;

use glam::DVec2;
use smallvec::SmallVec;

use super::Survey;
use super::drill::{self, Base, Bases, Post};
use super::landscape::View;
use crate::games::small_wars::rules::combat::{INSPIRES_WITHIN, Shot, Weapon};
use crate::games::small_wars::rules::troops::{Form, Kind, Toy};
use crate::games::small_wars::rules::turn::NoFire;
use crate::table::{Bounds, FigureId, Length, Point, UnitId};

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
    let (form, post) = (survey.unit(unit).form, survey.post(unit));
    let volley = Volley::new(survey, &survey.bases(unit), form, post, target);
    volley.sight(1).ok_or_else(|| volley.nearest_miss())
}

/// Each enemy that a unit may fire at.
pub fn open_to(survey: Survey<'_>, unit: UnitId) -> impl Iterator<Item = (UnitId, Sighted)> {
    let (roster, form, post) = (survey.roster, survey.unit(unit).form, survey.post(unit));
    let bases = roster.may_fire(survey.options(), unit).is_ok().then(|| survey.bases(unit));
    let targets =
        roster.enemies_of(unit).filter(move |&target| roster.may_fire_at(unit, target).is_ok());
    targets.filter_map(move |target| {
        Some((target, sight(survey, bases.as_ref()?, form, post, target)?))
    })
}

/// The figures that could fire: a gun, a whole line, or the front two of a column.
pub fn firers(survey: Survey, bases: &[Base], form: Form) -> Bases {
    let is_firer = |base: &&Base| {
        survey.counts(base) && (form != Form::Unlimbered || survey.toy(base.figure) == Toy::Gun)
    };
    let (mut firers, most) = (Bases::new(), form.most_firers());
    bases.iter().filter(is_firer).take(most).for_each(|&base| firers.push(base));
    firers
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
) -> Option<Sighted> {
    let unit = bases.first()?.unit;
    let range = weapon(form, 0).longest_range(survey.options(), survey.unit(unit).kind);
    let reach = range + survey.spread(unit) + survey.spread(target);
    if !post.at.within(reach, survey.post(target).at)
        || survey.least_gap(unit, form, post, target) > range
    {
        return None;
    }
    Volley::new(survey, bases, form, post, target).sight(1)
}

/// The lines of fire from one unit to another.
pub struct Volley<'a> {
    survey: Survey<'a>,
    kind: Kind,
    form: Form,
    post: Post,
    target: UnitId,
    firers: Bases,
    men: Bases,
    longest_range: Length,
    /// A step along the arc's right-hand edge, to the unit's right and ahead of it.
    arc_edge: DVec2,
    /// Round both units.
    bounds: Bounds,
    view: View<'a>,
    /// Everyone else who could be in the way, found when first wanted.
    bystanders: OnceCell<Bases>,
}

impl<'a> Volley<'a> {
    pub fn new(survey: Survey<'a>, bases: &[Base], form: Form, post: Post, target: UnitId) -> Self {
        let mut men = survey.bases(target);
        men.retain(|base| survey.counts(base));
        let bounds = drill::bounds(bases).and(drill::bounds(&men));
        let kind = survey.unit(bases.first().map_or(target, |base| base.unit)).kind;
        Self {
            survey,
            kind,
            bounds,
            view: survey.land().view(bounds),
            form,
            post,
            target,
            firers: firers(survey, bases, form),
            men,
            longest_range: weapon(form, 0).longest_range(survey.options(), kind),
            arc_edge: libm::sincos((arc(survey, form) + 1e-9).min(180.0).to_radians()).into(),
            bystanders: OnceCell::new(),
        }
    }

    /// The shot, if at least so many figures can fire.
    pub fn sight(&self, fewest: usize) -> Option<Sighted> {
        let (survey, mut spare) = (self.survey, self.firers.len().checked_sub(fewest)?);
        if !self.kind.lobs() && self.view.surely_parts(&self.firers, &self.men) {
            return None;
        }
        let mut lines = SmallVec::<[(&Base, &Base); 8]>::new();
        // The wings are the likeliest to have no shot, so they are asked first.
        for firer in self.firers.iter().rev() {
            match self.mark(firer) {
                Some(man) => lines.push((firer, man)),
                None => spare = spare.checked_sub(1)?,
            }
        }
        lines.reverse();
        let (firer, man) = lines.iter().min_by_key(|(firer, man)| firer.gap(man))?;
        let (range, weapon) = (firer.gap(man), weapon(self.form, lines.len()));
        let men = || self.men.iter().filter(|base| survey.toy(base.figure) != Toy::Gun);
        let sheltered = men().filter(|man| survey.land().shelter(firer.at, man).is_some()).count();
        let (options, unit) = (survey.options(), survey.unit(firer.unit));
        let band = weapon.band(options, self.kind, range).unwrap_or_default();
        let shot = Shot {
            in_cover: sheltered * 2 >= men().count()
                || self.kind.lobs() && self.view.blocker(firer.at, man.at).is_some(),
            is_inspired: survey.is_inspired(
                unit.side,
                unit.men(),
                options.measure.length(INSPIRES_WITHIN),
            ),
            ..Shot::of(self.kind, weapon, band, survey.unit(self.target).as_target())
        };
        let lines = lines.iter().map(|(firer, man)| (firer.at, man.at)).collect();
        Some(Sighted { shot, range, lines })
    }

    /// The nearest man whom a firer can hit.
    fn mark<'b>(&'b self, firer: &Base) -> Option<&'b Base> {
        let can_hit =
            |man| self.judge_bearing(firer, man).and_then(|()| self.judge_line(firer, man)).is_ok();
        let nearer = |best: (Length, &'b Base), man: &'b Base| {
            let may_be = firer.at.within(best.0 + firer.radius + man.radius, man.at);
            if may_be && firer.gap(man) < best.0 { (firer.gap(man), man) } else { best }
        };
        let first = self.men.first()?;
        let (gap, nearest) = self.men[1..].iter().fold((firer.gap(first), first), nearer);
        if gap > self.longest_range {
            return None;
        }
        if can_hit(nearest) {
            return Some(nearest);
        }
        let mut mark = None;
        for man in self.men.iter().filter(|man| man.figure != nearest.figure) {
            if mark.is_none_or(|mark| firer.gap(man) < firer.gap(mark)) && can_hit(man) {
                mark = Some(man);
            }
        }
        mark
    }

    /// When nobody can fire, the line that came nearest to working.
    fn nearest_miss(&self) -> BadAim {
        let lines =
            self.firers.iter().flat_map(|firer| self.men.iter().map(move |man| (firer, man)));
        let miss = |(firer, man): (&Base, &Base)| {
            let why =
                self.judge_bearing(firer, man).and_then(|()| self.judge_line(firer, man)).err()?;
            Some((why, firer.gap(man), firer.at, man.at))
        };
        let nearest = lines.filter_map(miss).max_by_key(|&(why, range, ..)| (why, Reverse(range)));
        nearest.map_or(BadAim::NoFire(NoFire::NotATarget), |(why, range, from, to)| BadAim::Line {
            why,
            from,
            to,
            range,
        })
    }

    /// Whether a man is in range, and in the arc. SW-14: any part of his base will do.
    fn judge_bearing(&self, firer: &Base, man: &Base) -> Result<(), Spoilt> {
        if !firer.at.within(self.longest_range + firer.radius + man.radius, man.at) {
            return Err(Spoilt::OutOfRange);
        }
        let offset = Post { at: firer.at, ..self.post }.local(man.at);
        let offset = DVec2::new(offset.x.abs(), offset.y);
        let beyond_edge = offset.perp_dot(self.arc_edge);
        let overlaps_edge = beyond_edge <= man.radius.real() && offset.dot(self.arc_edge) >= 0.0;
        if beyond_edge <= 0.0 || overlaps_edge { Ok(()) } else { Err(Spoilt::OutOfArc) }
    }

    /// Whether anything is in the way.
    fn judge_line(&self, firer: &Base, man: &Base) -> Result<(), Spoilt> {
        let (survey, corridor) = (self.survey, self.survey.options().corridor);
        // TOY-5
        if self.kind.lobs() {
            return Ok(());
        }
        if self.view.blocker(firer.at, man.at).is_some() {
            return Err(Spoilt::OutOfSight);
        }
        let bystanders = self.bystanders.get_or_init(|| self.find_bystanders(firer.unit));
        if bystanders.is_empty() {
            return Ok(());
        }
        let (side, muzzle) = (survey.unit(firer.unit).side, firer.at.towards(man.at, firer.radius));
        let in_the_way = |other: &Base| {
            let is_friend = !survey.roster.are_enemies(survey.unit(other.unit).side, side);
            let clearance = other.at.distance_to_line(muzzle, man.at) - other.radius;
            let is_hit = if is_friend && self.form == Form::Unlimbered {
                clearance <= corridor
            } else {
                // No shot threads the chink between men who stand shoulder to shoulder.
                clearance < other.radius.scaled(0.1)
            };
            let why = if is_friend { Spoilt::FriendInTheWay } else { Spoilt::Screened };
            is_hit.then(|| why(other.figure))
        };
        bystanders.iter().find_map(in_the_way).map_or(Ok(()), Err)
    }

    fn find_bystanders(&self, unit: UnitId) -> Bases {
        let survey = self.survey;
        let corridor =
            if self.form == Form::Unlimbered { survey.options().corridor } else { Length::ZERO };
        let between = self.bounds.grown(corridor);
        let mut bystanders =
            survey.figures_in(between, |other| other != unit && other != self.target);
        bystanders.retain(|other| survey.counts(other));
        bystanders
    }
}
