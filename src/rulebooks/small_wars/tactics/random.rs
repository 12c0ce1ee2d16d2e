//! Any legal action, with no thought. It is the baseline, and it shakes out the rules.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::chance::Whim;
use crate::rulebooks::small_wars::rules::action::{self, Action};
use crate::rulebooks::small_wars::rules::tabletop::march::March;
use crate::rulebooks::small_wars::rules::tabletop::{Survey, aim, deploy, plan};
use crate::rulebooks::small_wars::rules::troops::{Form, Kind};
use crate::rulebooks::small_wars::rules::turn::Phase;
use crate::table::{Heading, Length, Path};

pub fn decide(survey: Survey, whim: &mut Whim) -> Action {
    let mut tries = (0..4).filter_map(|_| propose(survey, whim));
    tries.find(|action| action::check(survey, action).is_ok()).unwrap_or(Action::Finish)
}

fn propose(survey: Survey, whim: &mut Whim) -> Option<Action> {
    match survey.roster.phase {
        Phase::SetUp => {
            let unit = deploy::boxed(survey, survey.roster.active).choose(whim)?;
            Some(Action::Deploy {
                unit,
                at: deploy::zone(survey, unit).in_bounds([whim.random(), whim.random()]),
            })
        }
        Phase::Move if whim.random_ratio(1, 10) => Some(Action::Finish),
        Phase::Move => {
            let unit = survey.roster.unmoved().choose(whim)?;
            let (form, post) = (*survey.unit(unit).arm.forms().choose(whim)?, survey.post(unit));
            let enemy = survey.roster.enemies_of(unit).choose(whim).filter(|_| whim.random());
            let charge = enemy.and_then(|enemy| plan::charge(survey, unit, form, enemy));
            let step = Heading::degrees(whim.random_range(0.0..360.0)).ahead()
                * longest_step(survey).real()
                * whim.random::<f64>();
            let facing = post.facing.turned(whim.random_range(-60.0..60.0));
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
            shots.choose(whim)
        }
    }
}

/// A rider's move, which is further than most units can go.
fn longest_step(survey: Survey) -> Length {
    Kind::named("cavalry").allowance(survey.options(), Form::Line, Form::Line)
}
