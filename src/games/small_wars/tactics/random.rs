//! Any legal action, with no thought. It is the baseline, and it shakes out the rules.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::chance::BotRng;
use crate::games::small_wars::rules::action::{self, Action};
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::tabletop::{Survey, aim, plan};
use crate::games::small_wars::rules::troops::{Form, Kind};
use crate::games::small_wars::rules::turn::Phase;
use crate::rules::deploy;
use crate::table::{Heading, Length, Path};

pub fn decide(survey: Survey, rng: &mut BotRng) -> Action {
    let mut tries = (0..4).filter_map(|_| propose(survey, rng));
    tries.find(|action| action::check(survey, action).is_ok()).unwrap_or(Action::Finish)
}

fn propose(survey: Survey, rng: &mut BotRng) -> Option<Action> {
    match survey.roster.phase {
        Phase::SetUp => {
            let unit = deploy::boxed(survey, survey.roster.active()).choose(rng)?;
            let at = deploy::zone_of(survey, unit).in_bounds([rng.random(), rng.random()]);
            Some(Action::Deploy(survey.deployed_at(unit, at)))
        }
        Phase::Move if rng.random_ratio(1, 10) => Some(Action::Finish),
        Phase::Move => {
            let unit = survey.roster.unmoved().choose(rng)?;
            let (form, post) = (*survey.unit(unit).kind.forms().choose(rng)?, survey.post(unit));
            let enemy = survey.roster.enemies_of(unit).choose(rng).filter(|_| rng.random());
            let charge = enemy.and_then(|enemy| plan::charge(survey, unit, form, enemy));
            let step = Heading::degrees(rng.random_range(0.0..360.0)).ahead()
                * longest_step(survey).real()
                * rng.random::<f64>();
            let facing = post.facing.turned(rng.random_range(-60.0..60.0));
            let wanted =
                March { unit, form, path: Path::straight(post.at, post.at.shifted(step)), facing };
            Some(Action::Move {
                march: charge
                    .or_else(|| plan::as_far_as(survey, &wanted, wanted.allowance(survey)))?,
            })
        }
        Phase::Fire | Phase::Melee => {
            let shots = action::undeclared(survey).flat_map(|unit| {
                aim::open_to(survey, unit).map(move |(target, _)| Action::Fire { unit, target })
            });
            shots.choose(rng)
        }
    }
}

/// A rider's move, which is further than most units can go.
fn longest_step(survey: Survey) -> Length {
    let riders = Kind::all().filter(|kind| kind.rides());
    riders
        .map(|kind| kind.allowance(survey.options(), Form::Line, Form::Line))
        .max()
        .unwrap_or_default()
}
