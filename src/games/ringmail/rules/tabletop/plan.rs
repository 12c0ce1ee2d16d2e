//! Turning a wish into paths that are legal.

use super::castle::Section;
use super::march::MOST_POINTS;
use super::{Base, Survey};
use crate::games::ringmail::rules::troops::Build;
use crate::games::ringmail::rules::turn::Order;
use crate::table::{FigureId, Length, Path, Point};

/// His way through some points and round whatever is between them, as far as `most` takes him.
pub fn path(survey: Survey, figure: FigureId, points: &[Point], most: Length) -> Path {
    let (land, build) = (survey.land(), survey.kind(figure).build());
    let mut whole = Path::at(survey.at(figure));
    for &point in points {
        if whole.length() < most {
            land.way(build, whole.end(), point).points().iter().for_each(|&at| whole.walk_to(at));
        }
    }
    let (cut, mut path) = (whole.cut_to(most), Path::at(whole.start()));
    for (from, to) in cut.legs().take(MOST_POINTS - 1) {
        // A leg that is cut short is rounded, and might now graze what it passed.
        let is_grazing = to == cut.end() && to != whole.end() && !land.is_clear(build, from, to);
        path.walk_to(if is_grazing { land.as_far_as(build, from, to) } else { to });
    }
    path
}

pub fn go(survey: Survey, figure: FigureId, goal: Point) -> Order {
    Order::March {
        path: path(survey, figure, &[goal], survey.allowance(figure)),
        quarry: None,
        facing: None,
    }
}

pub fn pursue(survey: Survey, figure: FigureId, by_way_of: &[Point], quarry: FigureId) -> Order {
    let path = path(survey, figure, by_way_of, survey.allowance(figure));
    Order::March { path, quarry: Some(quarry), facing: None }
}

/// RM-19: a place on their own walls for each of these men on foot, near a point.
pub fn parapet(survey: Survey, foot: &[FigureId], near: Point) -> Vec<(FigureId, Point)> {
    let Some(&first) = foot.first() else { return Vec::new() };
    let walls = survey
        .land()
        .walls()
        .filter(|wall| !survey.roster.are_enemies(wall.owner, survey.side(first)));
    // They do not choose to stand on what one hit will bring down.
    let shaky = walls.clone().filter(|wall| wall.can_fall() && !wall.body.contains(near));
    let is_firm = |&at: &Point| !shaky.clone().any(|wall| wall.body.contains(at));
    share_out(survey, foot, near, walls.flat_map(Section::parapet).filter(is_firm))
}

/// RM-19: a place against the outside of a gate, for as many of these men as there is room for.
pub fn at_the_gate(survey: Survey, foot: &[FigureId], gate: &Section) -> Vec<(FigureId, Point)> {
    share_out(survey, foot, gate.middle(), gate.foot_of_it())
}

/// The free places nearest to a point, each given to the nearest man who has none yet.
fn share_out(
    survey: Survey,
    foot: &[FigureId],
    near: Point,
    places: impl Iterator<Item = Point>,
) -> Vec<(FigureId, Point)> {
    let others: Vec<Base> =
        survey.all_bases().filter(|base| !foot.contains(&base.figure)).collect();
    let is_free = |&at: &Point| {
        let is_in_the_way = |other: &Base| other.reaches(Build::FOOT.radius, at);
        !others.iter().any(is_in_the_way) && survey.land().can_stand(Build::FOOT, at)
    };
    let mut places: Vec<_> = places.collect();
    places.sort_by_key(|at| at.distance(near));
    nearest_men(survey, foot, places.into_iter().filter(is_free).map(|at| (at, at)))
}

/// Gives each task in turn to the waiting man who is nearest to its point, until either run out.
pub fn nearest_men<T>(
    survey: Survey,
    men: &[FigureId],
    tasks: impl Iterator<Item = (Point, T)>,
) -> Vec<(FigureId, T)> {
    let mut waiting = men.to_vec();
    let give = |(at, task)| {
        let nearest = (0..waiting.len()).min_by_key(|&man| survey.at(waiting[man]).distance(at))?;
        Some((waiting.remove(nearest), task))
    };
    tasks.map_while(give).collect()
}
