//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::tabletop::aim::{self, Aim, BadAim};
use super::tabletop::stand::Misplaced;
use super::tabletop::walk::{self, Misstep, Walk};
use super::tabletop::{OnTable, deploy};
use super::turn::{Note, Orders, Phase, Turn};
use crate::games::toy_soldiers::{State, ToySoldiers, View};
use crate::rules::{MayWait, StepContext};
use crate::table::{Point, Posts, SideId, Sides, UnitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Deploy {
        squad: UnitId,
        posts: Posts,
    },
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
        (Phase::SetUp, Action::Deploy { squad, posts })
            if deploy::boxed(survey, side).any(|boxed| boxed == *squad)
                && posts.iter().map(|&(man, _)| man).eq(roster.men_of(*squad)) =>
        {
            deploy::judge(survey, *squad, posts).map_err(Objection::Misplaced)
        }
        (Phase::SetUp, &Action::PlantFlag { at }) if deploy::needs_flag(survey, side) => {
            let half = deploy::own_half(survey.rules.layout.size, survey.back_edge(side));
            half.contains(at).then_some(()).ok_or(Objection::FlagAstray(at))
        }
        (Phase::Orders, Action::Order { orders }) => {
            let is_whole = orders.iter().map(|&(squad, _)| squad).eq(roster.squads_of(side));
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

pub fn play(
    rules: &ToySoldiers,
    state: &mut State,
    side: SideId,
    action: &Action,
    context: &mut StepContext<Note>,
) -> MayWait {
    let phase = |state: &State| (state.roster.turn, state.roster.phase);
    let began = phase(state);
    if *action == Action::Finish {
        state.finished = state.finished.with(side);
    }
    carry_out(&mut rules.turn(state, context), side, action)?;
    if phase(state) != began {
        state.finished = Sides::NONE;
    }
    Ok(())
}

fn carry_out(turn: &mut Turn<OnTable>, side: SideId, action: &Action) -> MayWait {
    match action {
        &Action::Deploy { squad, ref posts } => {
            turn.context.note(|| Note::Deployed { squad });
            deploy::place(turn, squad, posts);
            deploy::hand_to(turn, side.opponent())?;
        }
        &Action::PlantFlag { at } => {
            turn.context.note(|| Note::Planted { side });
            deploy::plant(turn, side, at);
            deploy::hand_to(turn, side.opponent())?;
        }
        Action::Order { orders } => turn.give_orders(side, orders)?,
        Action::Move { squad, walks } => walk::play(turn, *squad, walks)?,
        Action::Target { squad, aim } => aim::play(turn, *squad, aim.as_ref())?,
        Action::Fire { squad } => turn.fire(*squad)?,
        Action::Finish => {}
    }
    Ok(())
}
