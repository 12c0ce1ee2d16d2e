//! SW-6: ways round buildings, for units that cannot go through them.

use glam::DVec2;
use smallvec::SmallVec;

use super::drill::{Base, Post};
use super::march::March;
use super::{Survey, plan};
use crate::games::small_wars::rules::troops::Form;
use crate::table::{Heading, Length, Path, Point, UnitId, nearest_spot, route};

/// How far from a place a unit looks for room, in half-units of the book's measure.
const SEARCH: u32 = 24;

/// Bases that slide as one, each at its place from the unit's centre.
pub struct Formation<'a> {
    survey: Survey<'a>,
    bases: SmallVec<[(DVec2, Length); 12]>,
}

impl<'a> Formation<'a> {
    pub fn new(survey: Survey<'a>, centre: Point, bases: &[Base]) -> Self {
        Self { survey, bases: bases.iter().map(|base| (centre.to(base.at), base.radius)).collect() }
    }

    fn at(survey: Survey<'a>, unit: UnitId, form: Form, post: Post) -> Self {
        Self::new(survey, post.at, &survey.bases_at(unit, form, post))
    }

    /// Whether a building stands between it and a place.
    pub fn is_barred(&self, from: Point, to: Point) -> bool {
        self.bases.iter().any(|&(offset, radius)| {
            self.survey.land().building(radius, from.shifted(offset), to.shifted(offset)).is_some()
        })
    }

    fn can_slide(&self, from: Point, to: Point) -> bool {
        let size = self.survey.rules.layout.size;
        self.bases.iter().all(|&(offset, radius)| size.holds(to.shifted(offset), radius))
            && !self.is_barred(from, to)
    }

    /// The nearest place at which it is on the table and clear of buildings.
    fn room_near(&self, wanted: Point, towards: Point) -> Option<Point> {
        let size = self.survey.rules.layout.size;
        let on_table = self.bases.iter().fold(wanted, |centre, &(offset, radius)| {
            let at = centre.shifted(offset);
            centre.shifted(at.to(size.clamp(at, radius)))
        });
        let (first, step) =
            (wanted.to(towards).normalize_or(DVec2::Y), self.survey.options().measure.length(0.5));
        nearest_spot(on_table, first, step, SEARCH, |at| self.can_slide(at, at))
    }

    /// The shortest way to a place, or to the nearest that has room.
    pub fn way(&self, from: Point, goal: Point) -> Option<Path> {
        let goal = self.room_near(goal, from)?;
        if self.can_slide(from, goal) {
            return Some(Path::straight(from, goal));
        }
        // Only a base on the outside of the formation can be the one that rounds a corner.
        let outermost = (0..8).filter_map(|eighth| {
            let way = Heading::degrees(f64::from(eighth) * 45.0).ahead();
            let reach = |&(offset, radius): &(DVec2, Length)| offset.dot(way) + radius.real();
            self.bases.iter().max_by(|a, b| reach(a).total_cmp(&reach(b)))
        });
        let (mut seen, mut turnings) = (Vec::new(), Vec::new());
        for base @ &(offset, radius) in outermost {
            if !seen.contains(&base) {
                seen.push(base);
                let corners = self.survey.land().roadmap(radius).turnings().iter();
                turnings.extend(corners.map(|corner| corner.shifted(-offset)));
            }
        }
        let by = |turnings: &mut dyn Iterator<Item = &Point>| {
            let turnings: Vec<_> = turnings.copied().filter(|&at| self.can_slide(at, at)).collect();
            route(from, goal, &turnings, |from, to| self.can_slide(from, to))
        };
        // Most ways keep close to that of one base, which is quick to find. A search among few turnings is too.
        let guide = self.guide(from, goal)?;
        let span = self.bases.iter().map(|(offset, radius)| offset.length() + radius.real());
        let span = Length::nearest(span.fold(0.0, f64::max));
        let is_close =
            |at: &Point, reach| guide.legs().any(|(a, b)| at.distance_to_line(a, b) <= reach);
        [span * 2, span * 4]
            .into_iter()
            .find_map(|reach| by(&mut turnings.iter().filter(|at| is_close(at, reach))))
            .or_else(|| by(&mut turnings.iter()))
    }

    /// The way that its widest base would take alone.
    fn guide(&self, from: Point, goal: Point) -> Option<Path> {
        let &(offset, radius) = self.bases.iter().max_by_key(|(_, radius)| *radius)?;
        let land = self.survey.land();
        let cost =
            |from: Point, to| land.building(radius, from, to).is_none().then(|| from.distance(to));
        land.roadmap(radius).route(from.shifted(offset), goal.shifted(offset), cost)
    }
}

/// A whole way round, however long, and the facing with which the unit fits through it.
pub struct Detour {
    pub unit: UnitId,
    pub form: Form,
    pub facing: Heading,
    pub path: Path,
}

impl Detour {
    /// None if no building is in the way, or there is no way round.
    pub fn through(survey: Survey, unit: UnitId, form: Form, stops: &[Point]) -> Option<Self> {
        let (ours, post) = (survey.unit(unit), survey.post(unit));
        if ours.kind.goes_anywhere(ours.form) || ours.kind.is_foot(form) {
            return None;
        }
        let (present, starts) = (
            Formation::at(survey, unit, form, post),
            [post.at].into_iter().chain(stops.iter().copied()),
        );
        if !starts.zip(stops).any(|(from, &to)| present.is_barred(from, to)) {
            return None;
        }
        let way = |facing: Heading| {
            let formation = Formation::at(survey, unit, form, Post { facing, ..post });
            let mut path = Path::straight(post.at, formation.room_near(post.at, stops[0])?);
            for &stop in stops {
                formation.way(path.end(), stop)?.points().iter().for_each(|&at| path.walk_to(at));
            }
            Some(Self { unit, form, facing, path })
        };
        way(post.facing)
            .or_else(|| narrow_facings(survey, unit, stops[0]).into_iter().find_map(way))
    }

    /// As much of it as costs at most `most`. A unit that has to turn does that first.
    pub fn march(&self, survey: Survey, most: Length) -> Option<March> {
        let Self { unit, form, facing, .. } = *self;
        let path = match self.path.legs().next() {
            Some((from, to)) if facing != survey.post(unit).facing => Path::straight(from, to),
            _ => self.path.clone(),
        };
        let mut march = plan::as_far_as(survey, &March { unit, form, path, facing }, most)?;
        // A lone base fits however it faces, so it faces the way that it goes.
        let last_leg = march.path.legs().next_back().filter(|_| survey.bases(unit).len() == 1);
        march.facing = last_leg.map_or(march.facing, |(from, to)| Heading::between(from, to));
        Some(march)
    }
}

/// Facing along and across the first legs of the way that one of the unit's bases would take.
fn narrow_facings(survey: Survey, unit: UnitId, goal: Point) -> Vec<Heading> {
    let (post, bases) = (survey.post(unit), survey.bases(unit));
    let Some(&widest) = bases.iter().max_by_key(|base| base.radius).filter(|_| bases.len() > 1)
    else {
        return Vec::new();
    };
    let way = Formation::new(survey, widest.at, &[widest]).way(widest.at, goal);
    let legs = way.iter().flat_map(Path::legs).map(|(from, to)| Heading::between(from, to));
    let mut facings = Vec::new();
    for facing in legs.take(4).flat_map(|along| [along, along.turned(90.0)]) {
        // SW-5: any further, and it would face about.
        let facing = if post.facing.angle_to(facing) > 90 { facing.turned(180.0) } else { facing };
        if facings.iter().chain([&post.facing]).all(|&known| facing.angle_to(known) > 0) {
            facings.push(facing);
        }
    }
    facings
}
