//! Any legal action, with no thought. It is the baseline, and it shakes out the rules.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::set_up::any_point_in;
use crate::chance::BotRng;
use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::action::{self, Action};
use crate::games::army_guy::rules::tabletop::aim::{self, Aim};
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::tabletop::{Survey, set_up};
use crate::games::army_guy::rules::turn::Phase;
use crate::rules::{Deployment, deploy};
use crate::table::{Heading, Path, Posts};

pub fn decide(survey: Survey, rng: &mut BotRng) -> Action {
    let mut tries = (0..4).filter_map(|_| propose(survey, rng));
    tries.find(|action| action::check(survey, action).is_ok()).unwrap_or(Action::Finish)
}

fn propose(survey: Survey, rng: &mut BotRng) -> Option<Action> {
    let (roster, side) = (survey.roster, survey.roster.active());
    Some(match roster.phase {
        Phase::Terrain => Action::Lay {
            sort: (0..survey.table.boxed.len())
                .filter(|&sort| survey.table.boxed[sort] > 0)
                .choose(rng)?,
            at: any_point_in(
                [glam::DVec2::ZERO, survey.rules.layout.size.centre().vector() * 2.0],
                rng,
            ),
            turned: any_heading(rng),
        },
        Phase::Sides => Action::Pick { place: set_up::free_places(survey).choose(rng)? },
        Phase::Deploy => {
            let place = set_up::place_of(survey, side);
            let at = any_point_in(place.zone.bounds(), rng);
            match deploy::boxed(survey, side).choose(rng) {
                Some(unit) => {
                    Action::Deploy(ArmyGuy::arrange(survey, unit, at, Some(&place.zone))?)
                }
                None => Action::PlantFlag { at },
            }
        }
        Phase::Move if roster.unmoved().eq(roster.men_on(side)) => {
            Action::Move { walks: walks(survey, rng) }
        }
        Phase::Move => Action::Finish,
        Phase::Declare | Phase::Roll => {
            let aim = |firer| {
                let declared = aim::open_to(survey, firer).choose(rng)?;
                let shots = survey
                    .options()
                    .split_fire
                    .then(|| rng.random_range(1..=declared.shots.len() as u8));
                Some(Aim { firer, target: declared.target, shots })
            };
            let aims: Vec<_> = roster.men_on(side).filter_map(aim).collect();
            if aims.is_empty() { Action::Roll } else { Action::Declare { aims } }
        }
    })
}

fn any_heading(rng: &mut BotRng) -> Heading {
    Heading::degrees(rng.random_range(0.0..360.0))
}

/// Each man stays, crawls, or goes some way in some direction.
fn walks(survey: Survey, rng: &mut BotRng) -> Vec<Walk> {
    let mut ends = Posts::new();
    let walk = |man| {
        let crawl = [None, Some(true), Some(false), Some(false)].into_iter().choose(rng)??;
        let crawl = crawl && survey.roster.man(man).kind.can_lie_down();
        let (here, most) = (survey.at(man), walk::limit(survey, man, crawl).scaled(rng.random()));
        let way = Path::straight(here, here.shifted(any_heading(rng).ahead() * most.real()));
        let path = walk::as_far_as(survey, man, &way, most, &ends)?;
        ends.push((man, path.end()));
        Some(Walk::on_foot(man, path, crawl))
    };
    survey.roster.unmoved().filter_map(walk).collect()
}
