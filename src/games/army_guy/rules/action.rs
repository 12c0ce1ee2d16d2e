//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::tabletop::aim::{self, Aim, BadAim};
use super::tabletop::set_up::{self, BadLay};
use super::tabletop::walk::{self, Misstep, Walk};
use super::tabletop::{OnTable, Survey};
use super::turn::{Note, Phase, Turn};
use crate::games::army_guy::{ArmyGuy, State};
use crate::rules::{MayWait, StepContext};
use crate::table::{Heading, Point, Posts, SideId, Sides, Terrain, UnitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// A piece of this sort from the box.
    Lay {
        sort: usize,
        at: Point,
        turned: Heading,
    },
    /// A piece for which there is no room. Only the umpire does this.
    SetAside {
        sort: usize,
    },
    Pick {
        place: usize,
    },
    Deploy {
        unit: UnitId,
        posts: Posts,
    },
    PlantFlag {
        at: Point,
    },
    Move {
        walks: Vec<Walk>,
    },
    /// In the order that they will be rolled.
    Declare {
        aims: Vec<Aim>,
    },
    /// Rolls what has been declared. Everyone else holds his fire.
    Roll,
    /// Declares these, if there are any, and rolls.
    Fire {
        aims: Vec<Aim>,
    },
    /// Has the rest of the side's part in this phase done for it.
    Finish,
}

/// Why an action is not allowed. `refusals` says it and draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    NotNow,
    BadLay(BadLay),
    Misstep(Misstep),
    BadAim(Aim, BadAim),
}

pub fn check(survey: Survey, action: &Action) -> Result<(), Objection> {
    let (roster, side) = (survey.roster, survey.roster.active);
    match (roster.phase, action) {
        (Phase::Terrain, &Action::Lay { sort, at, turned }) => {
            let piece = set_up::piece(survey, sort, at, turned).ok_or(Objection::NotNow)?;
            set_up::judge_lay(survey, &piece).map_err(Objection::BadLay)
        }
        (Phase::Sides, Action::Pick { place })
            if set_up::free_places(survey).any(|free| free == *place) =>
        {
            Ok(())
        }
        (Phase::Deploy, Action::Deploy { unit, posts })
            if set_up::waiting_units(survey, side).any(|waiting| waiting == *unit)
                && posts.iter().map(|&(man, _)| man).eq(roster.men_of(*unit)) =>
        {
            set_up::judge_deployment(survey, posts).map_err(Objection::Misstep)
        }
        (Phase::Deploy, &Action::PlantFlag { at }) if set_up::needs_flag(survey, side) => {
            set_up::judge_flag(survey, at).map_err(Objection::Misstep)
        }
        (Phase::Move, Action::Move { walks }) => {
            walk::judge(survey, walks).map_err(Objection::Misstep)
        }
        (Phase::Declare, Action::Declare { aims }) if aims.is_empty() => Err(Objection::NotNow),
        (Phase::Declare, Action::Declare { aims } | Action::Fire { aims }) => {
            aims.iter().enumerate().try_for_each(|(index, &aim)| {
                let is_repeat = aims[..index].iter().any(|earlier| earlier.firer == aim.firer);
                let measured =
                    if is_repeat { Err(BadAim::Muddled) } else { aim::measure(survey, aim) };
                measured.map(drop).map_err(|bad| Objection::BadAim(aim, bad))
            })
        }
        (Phase::Declare, Action::Roll) | (_, Action::Finish) => Ok(()),
        _ => Err(Objection::NotNow),
    }
}

pub fn play(
    rules: &ArmyGuy,
    state: &mut State,
    action: &Action,
    context: &mut StepContext<Note>,
) -> MayWait {
    if *action == Action::Finish && state.roster.phase != Phase::Move {
        state.finished = state.finished.with(state.roster.active);
    }
    within_phase(rules, state, context, |turn| carry_out(turn, action))
}

/// ALL-8
pub fn concede(
    rules: &ArmyGuy,
    state: &mut State,
    side: SideId,
    context: &mut StepContext<Note>,
) -> MayWait {
    within_phase(rules, state, context, |turn| {
        match (turn.concede(side), turn.roster.round) {
            (false, _) => {}
            (true, 0) => pass_on(turn)?,
            (true, _) => turn.end_turn(),
        }
        Ok(())
    })
}

/// A side that has finished has done so only until the phase ends.
fn within_phase(
    rules: &ArmyGuy,
    state: &mut State,
    context: &mut StepContext<Note>,
    deed: impl FnOnce(&mut Turn<OnTable>) -> MayWait,
) -> MayWait {
    let phase = state.roster.phase;
    deed(&mut rules.turn(state, context))?;
    if state.roster.phase != phase {
        state.finished = Sides::NONE;
    }
    Ok(())
}

fn carry_out(turn: &mut Turn<OnTable>, action: &Action) -> MayWait {
    let (survey, side) = (turn.facts.survey(turn.roster), turn.roster.active);
    match *action {
        Action::Lay { sort, at, turned } => {
            take_from_box(turn, sort, set_up::piece(survey, sort, at, turned))?
        }
        Action::SetAside { sort } => take_from_box(turn, sort, None)?,
        Action::Pick { place } => {
            set_up::pick(turn, side, place);
            pass_on(turn)?;
        }
        Action::Deploy { unit, ref posts } => {
            let facing = set_up::place_of(survey, side).edge.facing();
            turn.context.note(|| Note::Deployed { unit });
            set_up::deploy(turn, posts, facing);
            pass_on(turn)?;
        }
        Action::PlantFlag { at } => {
            turn.context.note(|| Note::Planted { side });
            set_up::plant(turn, side, at);
            pass_on(turn)?;
        }
        Action::Move { ref walks } => walk::play(turn, walks),
        Action::Declare { ref aims } => aim::play(turn, aims),
        Action::Roll => turn.roll()?,
        Action::Finish if turn.roster.phase == Phase::Move => turn.finish_moving(),
        Action::Fire { ref aims } => {
            if !aims.is_empty() {
                aim::play(turn, aims);
            }
            turn.roll()?;
        }
        Action::Finish if turn.roster.phase == Phase::Terrain => set_up::shake(turn)?,
        Action::Finish => {}
    }
    Ok(())
}

fn take_from_box(turn: &mut Turn<OnTable>, sort: usize, piece: Option<Terrain>) -> MayWait {
    let kind = turn.facts.rules.layout.boxed[sort].0.kind;
    turn.facts.table.boxed[sort] -= 1;
    turn.context.note(|| Note::Laid { side: turn.roster.active, kind, fitted: piece.is_some() });
    piece.into_iter().for_each(|piece| turn.facts.lay(piece, turn.context));
    pass_on(turn)
}

/// Set-up goes round the table.
fn pass_on(turn: &mut Turn<OnTable>) -> MayWait {
    let roster = &*turn.roster;
    let place = roster.rotation.iter().take_while(|&&side| side != roster.active).count();
    set_up::pass_on(turn, place + 1)
}
