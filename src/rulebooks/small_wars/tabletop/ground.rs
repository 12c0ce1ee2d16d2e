//! The turn's questions, answered by measuring, and its forced moves made on the table.

use glam::DVec2;

use super::drill::{self, Base, Bases, Post};
use super::march::{self, March, Misstep};
use super::{Survey, Tabletop, aim};
use crate::game::Stage;
use crate::rulebooks::small_wars::SmallWars;
use crate::rulebooks::small_wars::troops::Form;
use crate::rulebooks::small_wars::turn::{
    Contact, Ground, Nerve, Note, Retreat, Retreated, Roster,
};
use crate::table::{CONTACT, Change, FigureId, Heading, Length, Path, Point, Pose, SideId, UnitId};

/// A forced move is tried in steps of this share of itself.
const STEPS: u32 = 12;

pub struct OnTable<'a> {
    pub rules: &'a SmallWars,
    pub table: &'a mut Tabletop,
}

impl OnTable<'_> {
    pub fn survey<'a>(&'a self, roster: &'a Roster) -> Survey<'a> {
        Survey { rules: self.rules, roster, table: self.table }
    }

    /// Takes a unit's figures along their paths, or from the box, to a new post.
    pub fn walk(
        &mut self,
        roster: &Roster,
        unit: UnitId,
        post: Post,
        walks: Vec<(Base, Path)>,
        stage: &mut Stage<Note>,
    ) {
        let (form, was_boxed) =
            (roster.unit(unit).form, self.table.posts[unit.index()].replace(post).is_none());
        for (Base { figure, at, .. }, path) in walks {
            let facing = self.rules.toys[figure.index()].0.facing(form, post.facing);
            let change = if was_boxed {
                Change::Place { figure, at, facing }
            } else {
                Change::Walk { figure, path, facing }
            };
            stage.change(&mut self.table.placement, change);
            let pose = form.pose();
            if self.table.placement.stand(figure).pose != pose {
                stage.change(&mut self.table.placement, Change::Pose { figure, pose });
            }
        }
    }
}

impl Ground for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, unit: UnitId) -> bool {
        let survey = self.survey(roster);
        aim::open_to(survey, unit).any(|(_, sighted)| sighted.shot.can_hurt(survey.options()))
    }

    fn contacts(&self, roster: &Roster) -> Vec<Contact> {
        let survey = self.survey(roster);
        let contacts_of = |unit: UnitId| {
            let (ours, stand) = (survey.bases(unit), (survey.unit(unit).form, survey.post(unit)));
            let mut enemies: Vec<_> =
                march::touching(survey, unit, &ours).map(|enemy| enemy.unit).collect();
            // SW-19: a fight lasts until it is lost, even if the men who touched have fallen.
            let fighting = roster.unit(unit).now.fighting.iter();
            enemies.extend(fighting.filter(|&&enemy| roster.unit(enemy).nerve != Nerve::Gone));
            enemies.sort_unstable();
            enemies.dedup();
            enemies.into_iter().map(move |enemy| contact(survey, unit, stand, &ours, enemy))
        };
        roster.units_of(SideId::BOTH[0]).flat_map(contacts_of).collect()
    }

    fn holds(&self, roster: &Roster, side: SideId) -> bool {
        let (survey, point) = (self.survey(roster), self.rules.objective_at());
        let is_near = |unit, reach| {
            survey
                .bases(unit)
                .iter()
                .any(|base| survey.counts(base) && base.at.within(reach + base.radius, point))
        };
        let is_steady =
            |unit| roster.unit(unit).arm.fights() && roster.unit(unit).nerve == Nerve::Steady;
        roster
            .units_of(side)
            .any(|unit| is_steady(unit) && is_near(unit, survey.options().hold_within))
            && !roster.units_of(side.opponent()).any(|enemy| {
                roster.unit(enemy).can_be_attacked() && is_near(enemy, survey.options().hold_clear)
            })
    }

    fn retreat(
        &mut self,
        roster: &Roster,
        unit: UnitId,
        retreat: Retreat,
        stage: &mut Stage<Note>,
    ) -> Retreated {
        let survey = self.survey(roster);
        let (step, retreated) = match retreat {
            Retreat::FallBack(length) => fall_back(survey, unit, length),
            Retreat::Homeward(length) => head_home(survey, unit, length),
        };
        let (post, walks) = (survey.post(unit), slid(&survey.bases(unit), step));
        self.walk(roster, unit, Post { at: post.at.shifted(step), ..post }, walks, stage);
        retreated
    }

    fn remove(&mut self, figure: FigureId, stage: &mut Stage<Note>) {
        stage.change(&mut self.table.placement, Change::Pose { figure, pose: Pose::Removed });
    }
}

/// How a unit that stands so would meet an enemy, with its own edge first.
pub fn contact(
    survey: Survey,
    unit: UnitId,
    stand: (Form, Post),
    ours: &[Base],
    enemy: UnitId,
) -> Contact {
    let theirs = survey.bases(enemy);
    let their_edge = drill::frontage(
        survey,
        enemy,
        (survey.unit(enemy).form, survey.post(enemy)),
        &theirs,
        ours,
    );
    Contact {
        units: [unit, enemy],
        edges: [drill::frontage(survey, unit, stand, ours, &theirs), their_edge],
    }
}

fn slid(bases: &[Base], step: DVec2) -> Vec<(Base, Path)> {
    bases
        .iter()
        .map(|base| {
            (
                Base { at: base.at.shifted(step), ..*base },
                Path::straight(base.at, base.at.shifted(step)),
            )
        })
        .collect()
}

/// Whether a unit can slide this far and stand clear of the enemy there.
fn judge_slide(survey: Survey, id: UnitId, step: DVec2) -> Result<(), Misstep> {
    let (unit, walks) = (survey.unit(id), slid(&survey.bases(id), step));
    march::judge_walks(survey, id, unit.arm.is_foot(unit.form), &walks)?;
    let ends: Bases = walks.into_iter().map(|(base, _)| base).collect();
    march::judge_stand(survey, id, unit.form, &ends)?;
    march::touching(survey, id, &ends)
        .next()
        .map_or(Ok(()), |enemy| Err(Misstep::ThroughEnemy(enemy.figure)))
}

/// SW-6: how far a move of this length takes a unit one way, at half speed through obstacles.
fn slowed(survey: Survey, unit: UnitId, way: DVec2, length: Length) -> f64 {
    let Post { at, facing, .. } = survey.post(unit);
    let form = Some(survey.unit(unit).form)
        .filter(|&form| form != Form::Unlimbered)
        .unwrap_or(Form::Limbered);
    let cost = |distance: f64| {
        March { unit, form, path: Path::straight(at, at.shifted(way * distance)), facing }
            .length(survey)
            .1
    };
    let mut distances =
        (0..=STEPS).map(|step| length.real() * (1.0 - f64::from(step) / f64::from(STEPS * 2)));
    distances.find(|&distance| cost(distance) <= length + CONTACT).unwrap_or(length.real() / 2.0)
}

/// The slide of `distance` one way. Failing that, on to the first clear ground, and failing that, short.
fn clear_ground(survey: Survey, unit: UnitId, way: DVec2, distance: f64) -> Option<DVec2> {
    let step = |steps: u32| way * distance * f64::from(steps) / f64::from(STEPS);
    let is_only_crowded = |step: &DVec2| {
        matches!(judge_slide(survey, unit, *step), Ok(()) | Err(Misstep::Overlapping(_)))
    };
    let onward = (STEPS..STEPS * 6).map(step).take_while(is_only_crowded);
    onward.chain((1..STEPS).rev().map(step)).find(|&step| judge_slide(survey, unit, step).is_ok())
}

/// SW-20. A unit is surrounded if it has enemies on opposite edges, or one in the way of its first step.
fn fall_back(survey: Survey, unit: UnitId, length: Length) -> (DVec2, Retreated) {
    let (post, ours) = (survey.post(unit), survey.bases(unit));
    // The winners may have no men left to touch, so it goes by where they stood.
    let away = |&enemy: &UnitId| {
        let from: Point = survey
            .bases(enemy)
            .iter()
            .map(|base| base.at)
            .min_by_key(|at| ours.iter().map(|base| base.at.distance(*at)).min())?;
        Some(post.facing.turned(drill::edge_towards(post, &ours, from) + 180.0).ahead())
    };
    let ways: Vec<_> = survey
        .unit(unit)
        .now
        .fighting
        .iter()
        .filter(|&&enemy| survey.unit(enemy).nerve != Nerve::Gone)
        .filter_map(away)
        .collect();
    if ways.iter().any(|one| ways.iter().any(|other| one.dot(*other) < -0.5)) {
        return (DVec2::ZERO, Retreated::Surrounded);
    }
    let way = ways.into_iter().sum::<DVec2>().normalize_or(-post.facing.ahead());
    match clear_ground(survey, unit, way, slowed(survey, unit, way, length)) {
        Some(step) => (step, Retreated::Moved),
        None if matches!(
            judge_slide(survey, unit, way * CONTACT.real() * 2.0),
            Err(Misstep::ThroughEnemy(_))
        ) =>
        {
            (DVec2::ZERO, Retreated::Surrounded)
        }
        None => (DVec2::ZERO, Retreated::Moved),
    }
}

/// SW-21: straight for its own edge, or as nearly as it can.
fn head_home(survey: Survey, unit: UnitId, length: Length) -> (DVec2, Retreated) {
    let edge = survey.home_edge(survey.unit(unit).side);
    let (home, gap): (Heading, _) =
        (edge.opposite().facing(), survey.gap_to(edge, &survey.bases(unit)));
    let distance = slowed(survey, unit, home.ahead(), length);
    let to_edge = home.ahead() * (gap - Length::micrometres(2)).max(Length::ZERO).real();
    // Friends who stand at the edge do not keep it from getting there.
    match judge_slide(survey, unit, to_edge) {
        Ok(()) if gap.real() <= distance => return (to_edge, Retreated::AtHomeEdge),
        Err(Misstep::Overlapping(_)) if gap.real() <= distance => {
            return (DVec2::ZERO, Retreated::AtHomeEdge);
        }
        _ => {}
    }
    let ways =
        [0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0].map(|degrees| home.turned(degrees).ahead());
    let steps = ways
        .into_iter()
        .filter_map(|way| clear_ground(survey, unit, way, slowed(survey, unit, way, length)));
    let worth =
        |step: &DVec2| step.dot(home.ahead()).min(distance) + step.length().min(distance) / 2.0;
    (
        steps
            .reduce(|best, step| if worth(&step) > worth(&best) { step } else { best })
            .unwrap_or_default(),
        Retreated::Moved,
    )
}
