//! Who can shoot at what, and where a missile goes.

use glam::DVec2;

use super::{Base, Survey};
use crate::games::ringmail::rules::combat::{Scatter, Shot};
use crate::games::ringmail::rules::troops::{BALL_RADIUS, Kind};
use crate::games::ringmail::rules::turn::{Missile, Struck};
use crate::table::{Bounds, FigureId, Length, Point, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadAim {
    Unarmed,
    Frightened,
    Engaged,
    TargetEngaged,
    TooFar { range: Length, limit: Length },
    TooNear { range: Length, limit: Length },
    OffTable,
    Hidden,
    BehindEnemy(FigureId),
}

/// RM-11, RM-12, RM-18 and RM-22
pub fn may_shoot(survey: Survey, shooter: FigureId) -> Result<(), BadAim> {
    if !survey.kind(shooter).shoots() && !survey.is_on_wall(shooter) {
        Err(BadAim::Unarmed)
    } else if survey.roster.man(shooter).frightened {
        Err(BadAim::Frightened)
    } else {
        is_free(survey, shooter)
    }
}

pub fn is_free(survey: Survey, figure: FigureId) -> Result<(), BadAim> {
    if survey.is_engaged(figure) { Err(BadAim::Engaged) } else { Ok(()) }
}

/// RM-12, for a figure who may shoot.
pub fn line_of_fire(survey: Survey, shooter: Base, target: Base) -> Result<(), BadAim> {
    in_sight(
        survey,
        shooter,
        target.at,
        shooter.gap(target),
        shooter.kind.bow_range(survey.options()),
    )?;
    if survey.is_engaged(target.figure) {
        return Err(BadAim::TargetEngaged);
    }
    // Men on a wall shoot, and are shot at, over the heads of those below.
    if shooter.kind.lobs() || survey.is_on_wall(shooter.figure) || survey.is_on_wall(target.figure)
    {
        return Ok(());
    }
    let is_between = |&(other, at): &(FigureId, Point)| {
        other != target.figure
            && survey.roster.are_enemies(survey.side(shooter.figure), survey.side(other))
            && Shape::Disc { at, radius: survey.radius(other) }.is_crossed(shooter.at, target.at)
    };
    let near = Bounds::of_line(shooter.at, target.at).grown(survey.widest());
    let screen = survey.table.placement.within(near).find(is_between);
    screen.map_or(Ok(()), |(other, _)| Err(BadAim::BehindEnemy(other)))
}

pub fn in_sight(
    survey: Survey,
    from: Base,
    to: Point,
    range: Length,
    limit: Length,
) -> Result<(), BadAim> {
    if range > limit {
        Err(BadAim::TooFar { range, limit })
    } else if from.kind.lobs() {
        Ok(())
    } else {
        survey.land().screen(from.at, to).map_or(Ok(()), |_| Err(BadAim::Hidden))
    }
}

pub fn shot(survey: Survey, shooter: FigureId, target: FigureId) -> Shot {
    Shot {
        shooter: survey.kind(shooter),
        target: survey.kind(target),
        flanking: !survey.has_in_front(target, survey.at(shooter)) || survey.is_on_wall(shooter),
    }
}

/// ALL-1: from the edge of his base.
pub fn range_to(firer: Base, at: Point) -> Length {
    (firer.at.distance(at) - firer.kind.radius()).max(Length::ZERO)
}

/// RM-13 and RM-21
pub fn may_throw(survey: Survey, firer: Base, missile: Missile, at: Point) -> Result<(), BadAim> {
    let ((least, most), range) =
        (firer.kind.throws(survey.options(), missile), range_to(firer, at));
    is_free(survey, firer.figure)?;
    if !survey.land().size().holds(at, Length::ZERO) {
        Err(BadAim::OffTable)
    } else if missile != Missile::Stone {
        in_sight(survey, firer, at, range, most)
    } else if range > most {
        Err(BadAim::TooFar { range, limit: most })
    } else if range < least {
        Err(BadAim::TooNear { range, limit: least })
    } else {
        Ok(())
    }
}

/// RM-13: the ends of the track of a shot that is off by so many pips, if nothing stops the ball.
pub fn track(survey: Survey, firer: Base, aim: Point, pips: [i8; 2]) -> (Point, Point) {
    let ahead = firer.at.to(aim).normalize_or(DVec2::Y);
    let [long, right] = Scatter::error(survey.options(), range_to(firer, aim), pips);
    let centre = ahead * long.real() - ahead.perp() * right.real();
    let half = ahead * survey.options().ball_track.real() / 2.0;
    (aim.shifted(centre - half), aim.shifted(centre + half))
}

/// Where the ball stops, and what it has touched.
pub fn roll(survey: Survey, firer: Kind, (lands, end): (Point, Point)) -> (Point, Struck) {
    let (stops, section) = survey.land().roll(BALL_RADIUS, lands, end);
    let breach = section.filter(|section| section.can_fall()).map(|section| section.piece);
    let is_struck = |base: &Base| {
        let mut toppled = survey.land().walls().filter(|wall| Some(wall.piece) == breach);
        base.at.distance_to_line(lands, stops) <= base.kind.radius() + firer.ball_radius()
            || toppled.any(|wall| wall.body.contains(base.at))
    };
    let figures = survey.all_bases().filter(is_struck).map(|base| base.figure).collect();
    (stops, Struck { figures, breach })
}

/// RM-22: the enemies near enough to feel light or darkness.
pub fn near_light(survey: Survey<'_>, caster: FigureId) -> impl Iterator<Item = FigureId> {
    let (base, range) = (survey.base(caster), survey.options().light_range);
    survey
        .enemies(caster)
        .filter(move |&enemy| base.is_within(range, enemy))
        .map(|enemy| enemy.figure)
}

/// Those of them who would have to check.
pub fn dreading(survey: Survey<'_>, caster: FigureId) -> impl Iterator<Item = FigureId> {
    let alignment = survey.terms().alignments[survey.side(caster).index()];
    near_light(survey, caster).filter(move |&enemy| survey.terms().figure(enemy).dreads(alignment))
}

/// RM-23
pub fn may_dispel(survey: Survey, knight: Base, target: Base) -> Result<(), BadAim> {
    in_sight(survey, knight, target.at, knight.gap(target), survey.options().dispel_range)
}

pub fn dispellable(survey: Survey<'_>, knight: FigureId) -> impl Iterator<Item = Base> {
    survey.enemies(knight).filter(move |&enemy| {
        survey.terms().figure(enemy.figure).is_undead()
            && may_dispel(survey, survey.base(knight), enemy).is_ok()
    })
}
