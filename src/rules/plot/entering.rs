//! Finding room on the table for a unit that arrives, or that comes out of hiding.

use crate::mission::Entry;
use crate::rules::{Deploy, Deployment, Rulebook, Survey};
use crate::scenario::Sight;
use crate::table::{CONTACT, Edge, FigureId, Length, Point, Shape, UnitId};

/// GOAL-6: how far from its edge or its point a unit may be put, and how near to an enemy.
const LEEWAY: Length = Length::cm(20);
const CLEARANCE: Length = Length::mm(25);
/// GOAL-8: a hidden figure is seen from this near if he is in cover, and from this near whatever hides him.
const SEEN_IN_COVER: Length = Length::cm(15);
const STUMBLED_ON: Length = Length::cm(5);

/// As near to the middle of its way in as there is room. The unit is on the roster, but not on the table.
pub fn find_entry<R: Deployment>(survey: Survey<R>, unit: UnitId) -> Option<Deploy> {
    let (size, mission) = (survey.rules.layout.size, &survey.rules.mission);
    let along = |edge: Edge, towards| {
        let across = edge.distance(size, size.centre()) * 2;
        (edge.strip(size, (LEEWAY.real() / across.real()).min(0.25)), edge.nearest(size, towards))
    };
    let (shape, first) = match mission.plot.brief(unit)?.enters {
        Entry::OwnEdge => {
            let (zone, edge) = R::zone(survey, survey.roster.side_of(unit));
            along(edge, zone.centre())
        }
        Entry::Edge(edge) => along(edge, size.centre()),
        Entry::Area(area) => {
            let shape = mission.area(area).shape()?;
            (shape.clone(), shape.centre())
        }
        Entry::At(at) => (Shape::Disc { at, radius: LEEWAY }, at),
    };
    room_in(survey, unit, &shape, first)
}

/// Where it was hidden, unless others have since stood there.
pub fn leave_hideout<R: Deployment>(survey: Survey<R>, hideout: &Deploy) -> Option<Deploy> {
    let is_free = |&(man, at): &(FigureId, Point)| {
        let mut others = survey.table.placement.on_table();
        !others.any(|(other, there)| at.within(survey.apart(man, other) + CONTACT, there))
    };
    if hideout.posts.iter().all(is_free) {
        return Some(hideout.clone());
    }
    let round_about = Shape::Disc { at: hideout.at, radius: LEEWAY * 2 };
    room_in(survey, hideout.unit, &round_about, hideout.at)
}

/// GOAL-8
pub fn is_seen<R: Rulebook>(survey: Survey<R>, hideout: &Deploy) -> bool {
    let sees = |enemy: FigureId, &(man, at): &(FigureId, Point)| {
        let gap = survey.at(enemy).distance(at) - survey.apart(man, enemy);
        gap <= STUMBLED_ON
            || match survey.rules.sight(survey.at(enemy), at) {
                Sight::Clear => true,
                Sight::Cover => gap <= SEEN_IN_COVER,
                Sight::Hidden => false,
            }
    };
    let mut enemies = survey.roster.men_against(survey.roster.side_of(hideout.unit));
    enemies.any(|enemy| hideout.posts.iter().any(|post| sees(enemy, post)))
}

fn room_in<R: Deployment>(
    survey: Survey<R>,
    unit: UnitId,
    shape: &Shape,
    first: Point,
) -> Option<Deploy> {
    let (roster, size) = (survey.roster, survey.rules.layout.size);
    let is_enemy = |&(man, _): &(FigureId, Point)| {
        roster.are_enemies(roster.side_of(unit), roster.man(man).side)
    };
    let enemies: Vec<_> = survey.table.placement.on_table().filter(is_enemy).collect();
    let is_clear = |&(man, at): &(FigureId, Point)| {
        !enemies
            .iter()
            .any(|&(enemy, there)| at.within(survey.apart(man, enemy) + CLEARANCE, there))
    };
    let is_there = |&(man, at): &(FigureId, Point)| shape.distance(at) <= survey.radius(man);
    let suits = |it: &Deploy| it.posts.iter().all(is_clear) && it.posts.iter().any(is_there);
    let centres = [first].into_iter().filter(|&at| shape.contains(at)).chain(shape.all_over(first));
    centres
        .filter(|&at| size.holds(at, Length::ZERO) && R::obstacle_at(survey, unit, at).is_none())
        .find_map(|at| R::arrange(survey, unit, at, None).filter(suits))
}
