//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::tabletop::aim::{self, BadAim};
use super::tabletop::march::{self, March, Misstep};
use super::tabletop::{OnTable, Survey};
use super::turn::{Phase, Turn};
use crate::rules::{Deploy, MayWait, deploy};
use crate::table::UnitId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Deploy(Deploy),
    Move {
        march: March,
    },
    Fire {
        unit: UnitId,
        target: UnitId,
    },
    /// The units that have not declared do not fire.
    HoldFire,
    /// Has the rest of the side's part in this phase done for it.
    Finish,
}

/// Why an action is not allowed. `refusals` says it and draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    NotNow,
    Misstep(Misstep),
    BadAim(BadAim),
}

pub fn check(survey: Survey, action: &Action) -> Result<(), Objection> {
    let (roster, side) = (survey.roster, survey.roster.active());
    match (roster.phase, action) {
        (Phase::SetUp, Action::Deploy(unit)) if unit.is_due(survey, side) => {
            let zone = deploy::zone_of(survey, unit.unit);
            survey.judge_deployment(unit.unit, unit.at, Some(zone)).map_err(Objection::Misstep)
        }
        (Phase::Move, Action::Move { march })
            if roster.unmoved().any(|unit| unit == march.unit) =>
        {
            march::judge(survey, march).map_err(Objection::Misstep)
        }
        (Phase::Fire, &Action::Fire { unit, target })
            if undeclared(survey).any(|ours| ours == unit)
                && roster.enemies_of(unit).any(|enemy| enemy == target) =>
        {
            aim::measure(survey, unit, target).map(drop).map_err(Objection::BadAim)
        }
        (Phase::Fire, Action::HoldFire) | (_, Action::Finish) => Ok(()),
        _ => Err(Objection::NotNow),
    }
}

pub fn undeclared(survey: Survey<'_>) -> impl Iterator<Item = UnitId> {
    survey
        .roster
        .units_of(survey.roster.active())
        .filter(move |&unit| survey.unit(unit).now.fire.is_none())
}

pub fn play(turn: &mut Turn<OnTable>, action: &Action) -> MayWait {
    match (action, turn.roster.phase) {
        (Action::Deploy(unit), _) => {
            deploy::set_out(turn, unit);
            deploy::hand_on(turn)?;
        }
        (Action::Move { march }, _) => march::play(turn, march)?,
        (&Action::Fire { unit, target }, _) => {
            declare(turn, unit, target);
            turn.finish_if_all_have_declared()?;
        }
        (Action::HoldFire, _) => turn.hold_fire()?,
        (Action::Finish, Phase::Move) => turn.finish_moving()?,
        (Action::Finish, _) => {}
    }
    Ok(())
}

fn declare(turn: &mut Turn<OnTable>, unit: UnitId, target: UnitId) {
    if let Ok(sighted) = aim::measure(turn.facts.survey(turn.roster), unit, target) {
        turn.declare(unit, target, sighted.shot);
    }
}
