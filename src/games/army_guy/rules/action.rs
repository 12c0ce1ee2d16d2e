//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::tabletop::aim::{self, Aim, BadAim};
use super::tabletop::set_up::{self, BadLay};
use super::tabletop::walk::{self, Misstep, Walk};
use super::tabletop::{OnTable, Survey};
use super::turn::{Note, Phase, Turn};
use crate::rules::{Deploy, MayWait, deploy};
use crate::table::{Heading, Point, SideId, Terrain};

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
    Deploy(Deploy),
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
    let (roster, side) = (survey.roster, survey.roster.active());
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
        (Phase::Deploy, Action::Deploy(unit)) if unit.is_due(survey, side) => {
            let in_zone = unit.astray(survey).map_or(Ok(()), |at| Err(Misstep::OutOfZone(at)));
            in_zone
                .and_then(|()| walk::judge_posts(survey, &unit.posts))
                .map_err(Objection::Misstep)
        }
        (Phase::Deploy, &Action::PlantFlag { at }) if deploy::needs_flag(survey, side) => {
            survey.judge_flag(at).map_err(Objection::Misstep)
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

/// ALL-8
pub fn concede(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
    match (turn.drop_out(side), turn.roster.turn) {
        (false, _) => Ok(()),
        (true, 0) => pass_on(turn),
        (true, _) => turn.end_turn(),
    }
}

pub fn play(turn: &mut Turn<OnTable>, action: &Action) -> MayWait {
    let (survey, side) = (turn.facts.survey(turn.roster), turn.roster.active());
    match *action {
        Action::Lay { sort, at, turned } => {
            take_from_box(turn, sort, set_up::piece(survey, sort, at, turned))?
        }
        Action::SetAside { sort } => take_from_box(turn, sort, None)?,
        Action::Pick { place } => {
            set_up::pick(turn, side, place);
            pass_on(turn)?;
        }
        Action::Deploy(ref unit) => {
            deploy::set_out(turn, unit);
            pass_on(turn)?;
        }
        Action::PlantFlag { at } => {
            deploy::plant(turn, side, at);
            pass_on(turn)?;
        }
        Action::Move { ref walks } => walk::play(turn, walks)?,
        Action::Declare { ref aims } => aim::play(turn, aims),
        Action::Roll => turn.roll()?,
        Action::Finish if turn.roster.phase == Phase::Move => turn.finish_moving()?,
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
    turn.context.note(|| Note::Laid { side: turn.roster.active(), kind, fitted: piece.is_some() });
    piece.into_iter().for_each(|piece| turn.facts.lay(piece, turn.context));
    pass_on(turn)
}

/// Set-up goes round the table.
fn pass_on(turn: &mut Turn<OnTable>) -> MayWait {
    set_up::pass_on(turn, turn.roster.next_in_rotation())
}
