//! Setting up sensibly: spreading the terrain, and picking a sheltered side.

use glam::DVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chance::BotRng;
use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::tabletop::{Survey, set_up};
use crate::games::army_guy::rules::turn::Phase;
use crate::rules::deploy;
use crate::table::{Heading, Length, Point};

/// It may be an action that only the umpire can take, if the players have left no room.
pub fn decide(survey: Survey, rng: &mut BotRng) -> Action {
    let side = survey.roster.active();
    match survey.roster.phase {
        Phase::Terrain => {
            let sort = (0..survey.table.boxed.len())
                .filter(|&sort| survey.table.boxed[sort] > 0)
                .choose(rng)
                .unwrap_or_default();
            let turned = Heading::degrees(f64::from(rng.random_range(-1..=1)) * 30.0);
            room_for(survey, sort, turned, rng)
                .map_or(Action::SetAside { sort }, |at| Action::Lay { sort, at, turned })
        }
        Phase::Sides => {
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
        _ => {
            match (!deploy::needs_flag(survey, side)).then(|| deploy::any_for(survey, side, rng)) {
                Some(Some(unit)) => Action::Deploy(unit),
                _ => Action::PlantFlag {
                    at: survey
                        .sensible_flag()
                        .unwrap_or(set_up::place_of(survey, side).zone.centre()),
                },
            }
        }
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
