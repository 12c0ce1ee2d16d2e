//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::objective::own_half;
use super::tabletop::OnTable;
use super::tabletop::aim::{self, Aim, BadAim};
use super::tabletop::stand::{self, Misplaced};
use super::tabletop::walk::{self, Misstep, Walk};
use super::turn::{Orders, Phase, Turn};
use crate::games::toy_soldiers::View;
use crate::rules::{Deploy, MayWait, deploy};
use crate::table::{Point, SideId, UnitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Deploy(Deploy),
    PlantFlag {
        at: Point,
    },
    /// One for each squad, in order.
    Order {
        orders: Orders,
    },
    /// With no walks, the squad stays where it is.
    Move {
        squad: UnitId,
        walks: Vec<Walk>,
    },
    /// With no aim, the squad holds its fire.
    Target {
        squad: UnitId,
        aim: Option<Aim>,
    },
    Fire {
        squad: UnitId,
    },
    /// Has the side's remaining turns in this phase taken for it, each when it falls due.
    Finish,
}

/// Why an action is not allowed. `refusals` says it and draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    NotNow,
    /// TS-3
    OrdersMissing,
    /// TS-28
    FlagAstray(Point),
    Misplaced(Misplaced),
    Misstep(Misstep),
    BadAim(BadAim),
}

pub fn check(view: View, action: &Action) -> Result<(), Objection> {
    let View { survey, side, .. } = view;
    let roster = survey.roster;
    let is_due = |squad: &UnitId| roster.to_act(side).any(|due| due == *squad);
    match (roster.phase, action) {
        (Phase::SetUp, Action::Deploy(unit)) if unit.is_due(survey, side) => {
            let in_zone = unit.astray(survey).map_or(Ok(()), |at| Err(Misplaced::OutOfZone(at)));
            in_zone
                .and_then(|()| stand::judge(survey, unit.unit, &unit.posts))
                .map_err(Objection::Misplaced)
        }
        (Phase::SetUp, &Action::PlantFlag { at }) if deploy::needs_flag(survey, side) => {
            let half = own_half(survey.rules.layout.size, survey.back_edge(side));
            half.contains(at).then_some(()).ok_or(Objection::FlagAstray(at))
        }
        (Phase::Orders, Action::Order { orders }) => {
            let is_whole = orders.iter().map(|&(squad, _)| squad).eq(roster.units_of(side));
            is_whole.then_some(()).ok_or(Objection::OrdersMissing)
        }
        (Phase::Move, Action::Move { squad, walks }) if is_due(squad) => {
            walk::judge(survey, *squad, view.order(*squad), walks).map_err(Objection::Misstep)
        }
        (Phase::Target, Action::Target { squad, aim }) if is_due(squad) => aim
            .iter()
            .try_for_each(|aim| aim::measure(survey, *squad, aim).map(drop))
            .map_err(Objection::BadAim),
        (Phase::Shoot, Action::Fire { squad }) if is_due(squad) => Ok(()),
        (Phase::SetUp | Phase::Move | Phase::Target | Phase::Shoot, Action::Finish) => Ok(()),
        _ => Err(Objection::NotNow),
    }
}

pub fn play(turn: &mut Turn<OnTable>, side: SideId, action: &Action) -> MayWait {
    match action {
        Action::Deploy(unit) => {
            deploy::set_out(turn, unit);
            deploy::hand_on(turn)?;
        }
        &Action::PlantFlag { at } => {
            deploy::plant(turn, side, at);
            deploy::hand_on(turn)?;
        }
        Action::Order { orders } => turn.give_orders(side, orders)?,
        Action::Move { squad, walks } => walk::play(turn, *squad, walks)?,
        Action::Target { squad, aim } => aim::play(turn, *squad, aim.as_ref())?,
        Action::Fire { squad } => turn.fire(*squad)?,
        Action::Finish => {}
    }
    Ok(())
}
