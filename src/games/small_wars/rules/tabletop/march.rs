//! Measuring, judging and making a unit's move.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::drill::{self, Base, Post};
use super::table_facts::contact;
use super::{OnTable, Survey};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{Moved, Nerve, Turn, Unit, hands};
use crate::rules::MayWait;
use crate::table::{Bounds, CONTACT, FigureId, Heading, Length, Path, Point, UnitId};

const MOST_BENDS: usize = 64;

/// The unit takes its new form on the spot, and goes as one body. It turns on the last leg.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct March {
    pub unit: UnitId,
    pub form: Form,
    /// The way that its centre goes.
    pub path: Path,
    pub facing: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    /// It cannot take that form, or the path does not start where it stands.
    Muddled,
    /// SW-4
    TooFar,
    /// SW-6: a base of this radius, on this leg.
    IntoBuilding(Length, Point, Point),
    /// SW-17
    CannotCharge(FigureId),
    /// ALL-4
    ThroughEnemy(FigureId),
    /// ALL-4
    OffTable(Point),
    /// ALL-4
    Overlapping(FigureId),
    /// ALL-9
    OutOfZone(Point),
}

impl March {
    /// The unit at the start and the end of each leg of its path. If it only turns, that is a leg.
    fn legs(&self, survey: Survey) -> impl Iterator<Item = (Post, Post)> {
        let (start, end) = (survey.post(self.unit).ready_to_face(self.facing), self.end(survey));
        let points = self.path.points();
        let last = points.len().saturating_sub(2);
        let post = move |bend: usize| Post { at: points[bend], ..start };
        (0..=last).map(move |leg| (post(leg), if leg == last { end } else { post(leg + 1) }))
    }

    pub fn end(&self, survey: Survey) -> Post {
        let start = survey.post(self.unit).ready_to_face(self.facing);
        Post { at: self.path.end(), facing: self.facing, ..start }
    }

    pub fn allowance(&self, survey: Survey) -> Length {
        let unit = survey.unit(self.unit);
        unit.kind.allowance(survey.options(), unit.form, self.form)
    }

    /// SW-5 and SW-6: how far the outer figure goes, and what that costs at half speed through obstacles.
    pub fn length(&self, survey: Survey) -> (Length, Length) {
        let Some(form) = travelling_form(survey.unit(self.unit), self.form) else {
            return (self.path.length(), self.path.length());
        };
        let (mut distance, mut cost) = (Length::ZERO, Length::ZERO);
        for (from, to) in self.legs(survey) {
            let mut before = survey.bases_at(self.unit, form, from);
            let mut after = survey.bases_at(self.unit, form, to);
            before.retain(|base| survey.counts(base));
            after.retain(|base| survey.counts(base));
            let steps = before.iter().zip(&after).map(|(from, to)| from.at.distance(to.at));
            let outer = steps.max().unwrap_or_default();
            distance += outer;
            let is_slowed = !survey.unit(self.unit).kind.is_never_slowed();
            let slowed = if is_slowed { survey.land().slowed_share(&before, &after) } else { 0.0 };
            cost += outer.scaled(1.0 + slowed);
        }
        (distance, cost)
    }

    /// Each figure at the end, with the path that he takes there.
    pub fn walks(&self, survey: Survey) -> Vec<(Base, Path)> {
        let mut walks: Vec<_> =
            survey.bases(self.unit).into_iter().map(|base| (base, Path::at(base.at))).collect();
        for (_, post) in self.legs(survey) {
            for ((base, path), next) in
                walks.iter_mut().zip(survey.bases_at(self.unit, self.form, post))
            {
                *base = next;
                path.walk_to(next.at);
            }
        }
        walks
    }

    /// SW-18: the cards that this unit and an enemy whom it charges would each draw.
    pub fn cards_against(&self, survey: Survey, enemy: UnitId) -> [usize; 2] {
        let end = self.end(survey);
        let bases = survey.bases_at(self.unit, self.form, end);
        let meeting = contact(survey, self.unit, (self.form, end), &bases, enemy);
        let hands = hands(survey.options(), survey.roster, &[meeting]);
        meeting.units.map(|unit| hands.iter().find(|hand| hand.0 == unit).map_or(0, |hand| hand.1))
    }

    pub fn measure(&self, survey: Survey) -> Moved {
        let ((distance, cost), bases) =
            (self.length(survey), survey.bases_at(self.unit, self.form, self.end(survey)));
        let far_edge = survey.home_edge(survey.unit(self.unit).side).opposite();
        let mut met: SmallVec<_> =
            touching(survey, self.unit, &bases).map(|enemy| enemy.unit).collect();
        met.dedup();
        Moved {
            form: self.form,
            distance,
            cost,
            has_turned: self.facing != survey.post(self.unit).facing,
            met,
            is_at_far_edge: survey.gap_to(far_edge, &bases) <= CONTACT,
        }
    }
}

/// The form that a move into some form is measured in. SW-7: a gun travels limbered, and pivots for nothing.
pub fn travelling_form(unit: &Unit, form: Form) -> Option<Form> {
    match (unit.form, form) {
        (Form::Unlimbered, Form::Unlimbered) => None,
        (_, Form::Unlimbered) => Some(Form::Limbered),
        _ => Some(form),
    }
}

/// The enemy's figures that these touch. Routers are not there to be fought (SW-21).
pub fn touching(survey: Survey, unit: UnitId, bases: &[Base]) -> impl Iterator<Item = Base> {
    let is_enemy = |other| {
        survey.roster.are_enemies(survey.unit(other).side, survey.unit(unit).side)
            && survey.unit(other).nerve != Nerve::Routing
    };
    let near = survey.figures_in(drill::bounds(bases).grown(CONTACT), is_enemy);
    near.into_iter().filter(|other| bases.iter().any(|base| base.touches(other)))
}

pub fn judge(survey: Survey, march: &March) -> Result<(), Misstep> {
    let unit = survey.unit(march.unit);
    if !unit.kind.forms().contains(&march.form)
        || march.path.start() != survey.post(march.unit).at
        || march.path.points().len() > MOST_BENDS
    {
        return Err(Misstep::Muddled);
    }
    if march.length(survey).1 > march.allowance(survey) {
        return Err(Misstep::TooFar);
    }
    judge_ground(survey, march)
}

/// Whether a unit can go this way and stand at the end of it, however far that is.
pub fn judge_ground(survey: Survey, march: &March) -> Result<(), Misstep> {
    judge_way(survey, march)?;
    let (unit, ends) =
        (survey.unit(march.unit), survey.bases_at(march.unit, march.form, march.end(survey)));
    judge_stand(survey, march.unit, march.form, &ends)?;
    let touched = touching(survey, march.unit, &ends).next().filter(|_| !unit.kind.charges());
    touched.map_or(Ok(()), |enemy| Err(Misstep::CannotCharge(enemy.figure)))
}

/// Whether it can go this way, whatever is at the end.
pub fn judge_way(survey: Survey, march: &March) -> Result<(), Misstep> {
    let unit = survey.unit(march.unit);
    let goes_anywhere = unit.kind.goes_anywhere(unit.form) || unit.kind.is_foot(march.form);
    judge_walks(survey, march.unit, goes_anywhere, &march.walks(survey))
}

/// Whether figures can go by these paths, wherever they end.
pub fn judge_walks(
    survey: Survey,
    unit: UnitId,
    goes_anywhere: bool,
    walks: &[(Base, Path)],
) -> Result<(), Misstep> {
    let legs = || {
        walks.iter().flat_map(|(base, path)| path.legs().map(|(from, to)| (base.radius, from, to)))
    };
    for (radius, from, to) in legs() {
        if !survey.rules.layout.size.holds(to, radius) {
            return Err(Misstep::OffTable(to));
        }
        if !goes_anywhere && survey.land().building(radius, from, to).is_some() {
            return Err(Misstep::IntoBuilding(radius, from, to));
        }
    }
    // TOY-10
    if survey.unit(unit).kind.flies() {
        return Ok(());
    }
    let widest = walks.iter().map(|(base, _)| base.radius).max().unwrap_or_default();
    let swept =
        Bounds::round(walks.iter().flat_map(|(_, path)| path.points()).copied()).grown(widest);
    let enemies = survey.figures_in(swept, |other| {
        survey.roster.are_enemies(survey.unit(other).side, survey.unit(unit).side)
    });
    let bumped = enemies.iter().find(|enemy| {
        legs().any(|(radius, from, to)| enemy.at.distance_to_line(from, to) < radius + enemy.radius)
    });
    bumped.map_or(Ok(()), |enemy| Err(Misstep::ThroughEnemy(enemy.figure)))
}

/// Whether a unit can stand so.
pub fn judge_stand(
    survey: Survey,
    unit: UnitId,
    form: Form,
    bases: &[Base],
) -> Result<(), Misstep> {
    for &Base { at, radius, .. } in bases {
        if !survey.rules.layout.size.holds(at, radius) {
            return Err(Misstep::OffTable(at));
        }
        if !survey.unit(unit).kind.goes_anywhere(form)
            && survey.land().building(radius, at, at).is_some()
        {
            return Err(Misstep::IntoBuilding(radius, at, at));
        }
    }
    let near = survey.figures_in(drill::bounds(bases), |other| other != unit);
    let overlapped = near.iter().find(|other| bases.iter().any(|base| base.overlaps(other)));
    overlapped.map_or(Ok(()), |other| Err(Misstep::Overlapping(other.figure)))
}

pub fn play(turn: &mut Turn<OnTable>, march: &March) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let (moved, walks, post) = (march.measure(survey), march.walks(survey), march.end(survey));
    turn.set_off(march.unit, &moved);
    turn.facts.walk(turn.roster, march.unit, post, walks, turn.context);
    turn.arrive(march.unit, &moved)
}
