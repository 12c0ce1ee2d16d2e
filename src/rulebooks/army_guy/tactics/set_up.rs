//! Setting up sensibly: spreading the terrain, picking a sheltered side, and starting out of sight.

use glam::DVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chance::Whim;
use crate::rulebooks::army_guy::action::Action;
use crate::rulebooks::army_guy::tabletop::{SPACING, Survey, set_up};
use crate::rulebooks::army_guy::turn::Phase;
use crate::table::{Heading, Length, Point, Posts, UnitId, nearest_spot};

/// It may be an action that only the umpire can take, if the players have left no room.
pub fn decide(survey: Survey, whim: &mut Whim) -> Action {
    let side = survey.roster.active;
    match (survey.roster.phase, set_up::waiting_units(survey, side).next()) {
        (Phase::Terrain, _) => {
            let sort = (0..survey.table.boxed.len())
                .filter(|&sort| survey.table.boxed[sort] > 0)
                .choose(whim)
                .unwrap_or_default();
            let turned = Heading::degrees(f64::from(whim.random_range(-1..=1)) * 30.0);
            room_for(survey, sort, turned, whim)
                .map_or(Action::SetAside { sort }, |at| Action::Lay { sort, at, turned })
        }
        (Phase::Sides, _) => {
            let shelter = |&place: &usize| {
                let centre = survey.rules.places[place].zone.centre();
                set_up::laid(survey)
                    .filter(|piece| {
                        piece.height > Length::ZERO
                            && piece.shape.distance(centre) < survey.options().run * 2
                    })
                    .count()
            };
            Action::Pick {
                place: set_up::free_places(survey).max_by_key(shelter).unwrap_or_default(),
            }
        }
        (_, Some(unit)) if !set_up::needs_flag(survey, side) => {
            let posts = unit_spot(survey, unit).map(|(_, posts)| posts);
            Action::Deploy { unit, posts: posts.unwrap_or_else(|| anywhere(survey, unit)) }
        }
        _ => Action::PlantFlag {
            at: flag_spot(survey).unwrap_or(set_up::place_of(survey, side).zone.centre()),
        },
    }
}

pub fn any_point_in([least, most]: [DVec2; 2], whim: &mut Whim) -> Point {
    Point::nearest(least + (most - least) * DVec2::new(whim.random(), whim.random()))
}

/// The emptiest of some places where a piece fits, away from the table's rim.
pub fn room_for(survey: Survey, sort: usize, turned: Heading, whim: &mut Whim) -> Option<Point> {
    let whole = survey.rules.layout.size.centre().vector() * 2.0;
    let fits = |at: &Point| {
        set_up::piece(survey, sort, *at, turned)
            .is_some_and(|piece| set_up::judge_lay(survey, &piece).is_ok())
    };
    let places =
        (0..200).map(|_| any_point_in([whole * 0.15, whole * 0.85], whim)).filter(fits).take(6);
    places.max_by_key(|&at| set_up::laid(survey).map(|piece| piece.shape.distance(at)).min())
}

pub fn flag_spot(survey: Survey) -> Option<Point> {
    let place = set_up::place_of(survey, survey.roster.active);
    nearest_spot(place.zone.centre(), place.edge.facing().ahead(), SPACING, 20, |at| {
        set_up::judge_flag(survey, at).is_ok()
    })
}

/// Where in its zone the unit is least seen from the enemy's, and its men's places there.
pub fn unit_spot(survey: Survey, unit: UnitId) -> Option<(Point, Posts)> {
    let (side, land) = (survey.roster.active, survey.land());
    let place = set_up::place_of(survey, side);
    let enemies = survey.roster.sides().filter(|&other| survey.roster.are_enemies(side, other));
    // An enemy who has yet to pick could come from any place that is free.
    let places = enemies
        .flat_map(|enemy| survey.table.places[enemy.index()])
        .chain(set_up::free_places(survey));
    let lookouts: Vec<_> = places
        .flat_map(|place| across(&survey.rules.places[place], 3))
        .map(|at| land.stance(at, false))
        .collect();
    let exposure = |(centre, posts): &(Point, Posts)| {
        let seen = posts.iter().flat_map(|&(_, at)| {
            lookouts.iter().map(move |&lookout| land.glimpse(lookout, land.stance(at, false), 1))
        });
        let crowd = survey
            .table
            .placement
            .on_table()
            .filter(|&(_, at)| at.within(SPACING * 3, *centre))
            .count();
        (
            crowd,
            seen.filter(|glimpse| glimpse.percentage_seen() > 0.0).count(),
            centre.distance(place.zone.centre()),
        )
    };
    let arranged = |centre| {
        Some((
            centre,
            set_up::arrange(survey, unit, centre, place.edge.facing(), Some(&place.zone))?,
        ))
    };
    across(place, 9)
        .filter(|&centre| place.zone.contains(centre))
        .filter_map(arranged)
        .min_by_key(exposure)
}

/// Points spread along the front of a place.
fn across(place: &set_up::Place, count: usize) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| place.zone.spread(place.edge.facing().ahead(), index, count))
}

/// Where a unit goes when the players have left it no room in its zone.
fn anywhere(survey: Survey, unit: UnitId) -> Posts {
    let centre = survey.rules.layout.size.centre();
    set_up::arrange(survey, unit, centre, Heading::default(), None)
        .unwrap_or_else(|| survey.roster.men_of(unit).map(|man| (man, centre)).collect())
}
