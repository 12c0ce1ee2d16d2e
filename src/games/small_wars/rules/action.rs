//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::tabletop::aim::{self, BadAim};
use super::tabletop::march::{self, March, Misstep};
use super::tabletop::{OnTable, Survey, deploy};
use super::turn::{Note, Phase, Turn};
use crate::games::small_wars::{SmallWars, State};
use crate::rules::{MayWait, StepContext};
use crate::table::{Point, Sides, UnitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Deploy {
        unit: UnitId,
        at: Point,
    },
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
    let (roster, side) = (survey.roster, survey.roster.active);
    match (roster.phase, action) {
        (Phase::SetUp, &Action::Deploy { unit, at })
            if deploy::boxed(survey, side).any(|boxed| boxed == unit) =>
        {
            deploy::judge(survey, unit, at, Some(deploy::zone(survey, unit)))
                .map_err(Objection::Misstep)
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
        .units_of(survey.roster.active)
        .filter(move |&unit| survey.unit(unit).now.fire.is_none())
}

pub fn play(
    rules: &SmallWars,
    state: &mut State,
    action: &Action,
    context: &mut StepContext<Note>,
) -> MayWait {
    let phase = |state: &State| (state.roster.turn, state.roster.phase);
    let began = phase(state);
    if *action == Action::Finish && state.roster.phase != Phase::Move {
        state.finished = state.finished.with(state.roster.active);
    }
    carry_out(&mut rules.turn(state, context), action)?;
    if phase(state) != began {
        state.finished = Sides::NONE;
    }
    Ok(())
}

fn carry_out(turn: &mut Turn<OnTable>, action: &Action) -> MayWait {
    match (action, turn.roster.phase) {
        (&Action::Deploy { unit, at }, _) => {
            turn.context.note(|| Note::Deployed { unit });
            deploy::place(turn, unit, at);
            deploy::hand_to(turn, turn.roster.active.opponent())?;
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
