//! Riding in a toy that carries passengers (TOY-8).

use glam::DVec2;

use super::Survey;
use super::walk::{self, Walk};
use crate::games::army_guy::rules::troops::BOARDING_REACH;
use crate::table::{FigureId, Length, Path, Point, Posts, nearest_spot};

/// Whether a man is a friend of a carrier, no bigger than it, and beside it as it sets off.
pub fn can_board(survey: Survey, man: FigureId, carrier: FigureId) -> bool {
    let [ours, theirs] = [man, carrier].map(|it| survey.roster.man(it));
    theirs.kind.seats() > 0
        && ours.kind.seats() == 0
        && ours.side == theirs.side
        && survey.radius(man) <= survey.radius(carrier)
        && survey.gap(man, carrier) <= BOARDING_REACH
}

/// Whether a passenger who ends here is beside his carrier, which ends there.
pub fn is_beside(
    survey: Survey,
    (man, here): (FigureId, Point),
    (carrier, there): (FigureId, Point),
) -> bool {
    here.within(BOARDING_REACH + survey.apart(man, carrier), there)
}

/// Whether one of some walks is a ride that the others allow.
pub fn is_fair(survey: Survey, ride: &Walk, carrier: FigureId, walks: &[Walk]) -> bool {
    let passengers = walks.iter().filter(|walk| walk.rides == Some(carrier)).count();
    walks.iter().find(|walk| walk.man == carrier).is_some_and(|drive| {
        can_board(survey, ride.man, carrier)
            && !ride.crawl
            && passengers <= survey.roster.man(carrier).kind.seats()
            && ride.path.points().iter().all(|&at| survey.rules.layout.size.holds(at, Length::ZERO))
            && is_beside(survey, (ride.man, ride.path.end()), (carrier, drive.path.end()))
    })
}

/// A man's ride along a carrier's path, if there is room for him to get down beside it.
pub fn along(
    survey: Survey,
    man: FigureId,
    carrier: FigureId,
    drive: &Path,
    moved: &[(FigureId, Point)],
) -> Option<Walk> {
    let end = drive.end();
    let is_free = |spot| {
        is_beside(survey, (man, spot), (carrier, end))
            && walk::judge_post(survey, man, spot, moved).is_ok()
            && survey.land_for(man).barrier(spot, spot).is_none()
    };
    let wanted = end.shifted(survey.at(carrier).to(survey.at(man)));
    let spot = nearest_spot(
        wanted,
        end.to(drive.start()).normalize_or(DVec2::Y),
        Length::mm(6),
        24,
        is_free,
    )?;
    let mut path = Path::at(survey.at(man));
    drive
        .points()
        .iter()
        .skip(1)
        .rev()
        .skip(1)
        .rev()
        .chain([&spot])
        .for_each(|&point| path.walk_to(point));
    Some(Walk { man, path, crawl: false, rides: Some(carrier) })
}

/// Rides for those nearest to a carrier who have not moved. `ends` has its own, and gains theirs.
pub fn passengers(survey: Survey, drive: &Walk, ends: &mut Posts) -> Vec<Walk> {
    let is_free = |&man: &FigureId| ends.iter().all(|&(moved, _)| moved != man);
    let mut men: Vec<_> = survey
        .roster
        .unmoved()
        .filter(|man| is_free(man) && can_board(survey, *man, drive.man))
        .collect();
    men.sort_by_key(|&man| survey.gap(man, drive.man));
    let ride = |man| {
        let ride = along(survey, man, drive.man, &drive.path, ends)?;
        ends.push((man, ride.path.end()));
        Some(ride)
    };
    men.into_iter().filter_map(ride).take(survey.roster.man(drive.man).kind.seats()).collect()
}
