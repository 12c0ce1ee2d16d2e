//! The same commander on the screen's table.

use crate::chance::BotRng;
use crate::games::small_wars::View;
use crate::games::small_wars::rules::action::{self, Action};
use crate::games::small_wars::rules::tabletop::detour::Detour;
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::tabletop::{Survey, aim, plan};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Phase;
use crate::rules::at_once;
use crate::rules::floor::{Command, Destination, Look, Manner, Measuring};
use crate::scenario::Character;
use crate::table::{Heading, Length, Path, UnitId};

pub fn decide(View { survey, side, .. }: View, character: Character, rng: &mut BotRng) -> Action {
    let (roster, eyes) = (survey.roster, Measuring { survey, sees, is_in_cover: |_, _| false });
    let commander = eyes.commander(side, character, rng);
    if roster.phase == Phase::Move {
        // Any unit before the last that has marched was told to stand.
        let last = roster.units_of(side).filter(|&it| survey.unit(it).now.has_marched).last();
        let march = |unit| obey(survey, unit, at_once(super::march(&commander, unit))?);
        let next = roster.unmoved().filter(|&unit| Some(unit) > last).find_map(march);
        return next.map_or(Action::Finish, |march| Action::Move { march });
    }
    let fire =
        |unit| Some(Action::Fire { unit, target: at_once(super::target(&commander, unit))? });
    let mut firers =
        action::undeclared(survey).filter(|&it| roster.may_fire(survey.options(), it).is_ok());
    firers.find_map(fire).unwrap_or(Action::HoldFire)
}

fn sees(survey: Survey, unit: UnitId, look: Look, enemy: UnitId) -> bool {
    let (post, theirs) = (survey.post(unit), survey.bases(enemy));
    match look {
        Look::Ahead(_) => {
            aim::sight(survey, &survey.bases(unit), survey.unit(unit).form, post, enemy).is_some()
        }
        Look::InSight(range) => theirs.iter().any(|it| {
            range.is_none_or(|range| post.at.within(range, it.at))
                && survey.land().blocker(post.at, it.at).is_none()
        }),
        _ => false,
    }
}

fn obey(
    survey: Survey,
    unit: UnitId,
    (Command { to, far, manner }, form): (Command, Form),
) -> Option<March> {
    let here = survey.post(unit).at;
    let goal = to.point(survey, survey.unit(unit).side, here)?;
    if let (Manner::Charge, Destination::Enemy(enemy)) = (manner, to)
        && let Some(charge) = plan::charge(survey, unit, form, enemy)
    {
        return Some(charge);
    }
    let (stop, most) = match manner {
        Manner::Facing(_) if far == Length::ZERO => {
            (here, survey.unit(unit).kind.firing_move(survey.options()))
        }
        Manner::Facing(short) => {
            (here.towards(goal, (here.distance(goal) - short).max(Length::ZERO)), far)
        }
        _ => (goal, far),
    };
    let wanted = March {
        unit,
        form,
        path: Path::straight(here, stop),
        facing: Heading::between(here, goal),
    };
    match Detour::through(survey, unit, form, &[stop]) {
        Some(detour) => detour.march(survey, most),
        None => plan::as_far_as(survey, &wanted, most),
    }
}
