//! Where a forced move takes a unit (SW-20, SW-21).

use glam::DVec2;

use super::Survey;
use super::detour::Formation;
use super::drill::{self, Base, Bases};
use super::march::{self, March, Misstep};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{Nerve, Retreat, Retreated};
use crate::table::{CONTACT, Heading, Length, Path, Point, UnitId};

/// A forced move is tried in steps of this share of itself.
const STEPS: u32 = 12;

/// The way that the unit's centre goes, and how that ends.
pub fn path(survey: Survey, unit: UnitId, retreat: Retreat) -> (Path, Retreated) {
    let straight = |(step, how)| (slide(survey, unit, step), how);
    match retreat {
        Retreat::FallBack(length) => straight(fall_back(survey, unit, length)),
        Retreat::Homeward(length) => match head_home(survey, unit, length) {
            home @ (_, Retreated::AtHomeEdge) => straight(home),
            nearer => round_buildings(survey, unit, length)
                .map_or_else(|| straight(nearer), |path| (path, Retreated::Moved)),
        },
    }
}

fn slide(survey: Survey, unit: UnitId, step: DVec2) -> Path {
    Path::straight(survey.post(unit).at, survey.post(unit).at.shifted(step))
}

/// Each figure at the end, with the path that he takes beside the centre's.
pub fn slid(bases: &[Base], centre: &Path) -> Vec<(Base, Path)> {
    let walk = |base: &Base| {
        let mut path = Path::at(base.at);
        centre.legs().for_each(|(_, to)| path.walk_to(base.at.shifted(centre.start().to(to))));
        (Base { at: path.end(), ..*base }, path)
    };
    bases.iter().map(walk).collect()
}

fn judge_slide(survey: Survey, id: UnitId, step: DVec2) -> Result<(), Misstep> {
    judge_path(survey, id, &slide(survey, id, step))
}

/// Whether a unit can go this way and stand clear of the enemy there.
fn judge_path(survey: Survey, id: UnitId, path: &Path) -> Result<(), Misstep> {
    let (unit, walks) = (survey.unit(id), slid(&survey.bases(id), path));
    march::judge_walks(survey, id, unit.kind.goes_anywhere(unit.form), &walks)?;
    let ends: Bases = walks.into_iter().map(|(base, _)| base).collect();
    march::judge_stand(survey, id, unit.form, &ends)?;
    march::touching(survey, id, &ends)
        .next()
        .map_or(Ok(()), |enemy| Err(Misstep::ThroughEnemy(enemy.figure)))
}

/// SW-6: what a forced move costs, at half speed through obstacles.
fn cost(survey: Survey, unit: UnitId, path: Path) -> Length {
    let form = Some(survey.unit(unit).form)
        .filter(|&form| form != Form::Unlimbered)
        .unwrap_or(Form::Limbered);
    March { unit, form, path, facing: survey.post(unit).facing }.length(survey).1
}

/// How far a move of this length takes a unit one way.
fn slowed(survey: Survey, unit: UnitId, way: DVec2, length: Length) -> f64 {
    let cost = |distance: f64| cost(survey, unit, slide(survey, unit, way * distance));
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

/// SW-21 and SW-6: the start of the way home, for a unit that has a building to go round.
fn round_buildings(survey: Survey, id: UnitId, length: Length) -> Option<Path> {
    let (unit, here) = (survey.unit(id), survey.post(id).at);
    let home = survey.home_edge(unit.side).nearest(survey.rules.layout.size, here);
    let formation = Formation::new(survey, here, &survey.bases(id));
    if unit.kind.goes_anywhere(unit.form) || !formation.is_barred(here, home) {
        return None;
    }
    let way = formation.way(here, home)?;
    let share = |steps: u32| way.cut_to(length.scaled(f64::from(steps) / f64::from(STEPS)));
    (1..=STEPS).rev().map(share).find(|path| {
        cost(survey, id, path.clone()) <= length + CONTACT && judge_path(survey, id, path).is_ok()
    })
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
