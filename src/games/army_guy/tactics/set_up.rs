//! Setting up sensibly: spreading the terrain, picking a sheltered side, and starting out of sight.

use glam::DVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chance::BotRng;
use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::tabletop::{RADIUS, SPACING, Survey, set_up};
use crate::games::army_guy::rules::turn::Phase;
use crate::table::{Heading, Length, Point, Posts, UnitId, nearest_spot, with_a_way_out};

/// It may be an action that only the umpire can take, if the players have left no room.
pub fn decide(survey: Survey, rng: &mut BotRng) -> Action {
    let side = survey.roster.active;
    match (survey.roster.phase, set_up::waiting_units(survey, side).next()) {
        (Phase::Terrain, _) => {
            let sort = (0..survey.table.boxed.len())
                .filter(|&sort| survey.table.boxed[sort] > 0)
                .choose(rng)
                .unwrap_or_default();
            let turned = Heading::degrees(f64::from(rng.random_range(-1..=1)) * 30.0);
            room_for(survey, sort, turned, rng)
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

pub fn any_point_in([least, most]: [DVec2; 2], rng: &mut BotRng) -> Point {
    Point::nearest(least + (most - least) * DVec2::new(rng.random(), rng.random()))
}

/// The emptiest of some places where a piece fits, away from the table's rim.
pub fn room_for(survey: Survey, sort: usize, turned: Heading, rng: &mut BotRng) -> Option<Point> {
    let whole = survey.rules.layout.size.centre().vector() * 2.0;
    let fits = |at: &Point| {
        set_up::piece(survey, sort, *at, turned)
            .is_some_and(|piece| set_up::judge_lay(survey, &piece).is_ok())
    };
    let places =
        (0..200).map(|_| any_point_in([whole * 0.15, whole * 0.85], rng)).filter(fits).take(6);
    places.max_by_key(|&at| set_up::laid(survey).map(|piece| piece.shape.distance(at)).min())
}

/// Near the middle of its zone, where an enemy could get at it.
pub fn flag_spot(survey: Survey) -> Option<Point> {
    let (place, enemy) = (
        set_up::place_of(survey, survey.roster.active),
        set_up::enemy_ground(survey, survey.roster.active),
    );
    let (centre, ahead) = (place.zone.centre(), place.edge.facing().ahead());
    let near =
        |at| nearest_spot(at, ahead, SPACING, 20, |at| set_up::judge_flag(survey, at).is_ok());
    let centres = [centre].into_iter().chain(place.zone.all_over(centre));
    let is_open = |at| survey.land().leads_to(at, &enemy);
    with_a_way_out(centres, near, is_open, |&at| is_open(at)).map(|(_, at)| at)
}

/// Where in its zone the unit is least seen from the enemy's and yet can get at him, and its men's places there.
pub fn unit_spot(survey: Survey, unit: UnitId) -> Option<(Point, Posts)> {
    let (side, land) = (survey.rules.layout.units[unit.index()].side, survey.land());
    let (place, enemy) = (set_up::place_of(survey, side), set_up::enemy_ground(survey, side));
    let lookouts: Vec<_> = set_up::enemy_places(survey, side)
        .flat_map(|place| across(place, 3))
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
    let arrange =
        |centre| set_up::arrange(survey, unit, centre, place.edge.facing(), Some(&place.zone));
    let mut front: Vec<_> = across(place, 9)
        .filter(|&centre| place.zone.contains(centre))
        .filter_map(|centre| Some((centre, arrange(centre)?)))
        .collect();
    front.sort_by_cached_key(exposure);
    let centres = front.into_iter().map(|(centre, _)| centre);
    let is_open = |at| land.leads_to(at, &enemy);
    let leads_out = |posts: &Posts| posts.iter().all(|&(_, at)| is_open(at));
    with_a_way_out(
        centres.chain(place.zone.all_over(place.zone.centre())),
        arrange,
        is_open,
        leads_out,
    )
}

/// Points spread along the front of a place.
fn across(place: &set_up::Place, count: usize) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| place.zone.spread(place.edge.facing().ahead(), index, count))
}

/// Where a unit goes when the players have left it no room in its zone.
fn anywhere(survey: Survey, unit: UnitId) -> Posts {
    let (size, place) = (survey.rules.layout.size, set_up::place_of(survey, survey.roster.active));
    let centre = size.clamp(place.zone.centre(), RADIUS);
    let arrange = |near| set_up::arrange(survey, unit, near, place.edge.facing(), None);
    (size.outline().all_over(centre).find_map(arrange))
        .unwrap_or_else(|| survey.roster.men_of(unit).map(|man| (man, centre)).collect())
}
