//! What the turn needs to know about the table, and what it reports. Geometry can supply the
//! facts, and so can a person looking at real toys.

use std::ops::Range;

use super::{Declared, Phase, Roster};
use crate::chance::Faces;
use crate::games::army_guy::rules::combat::{Roll, Shot};
use crate::rules::{Notes, StepContext};
use crate::table::{FigureId, Length, Point, SideId, Sides, TerrainKind, UnitId};

pub trait TableFacts {
    /// A moment at which an umpire may overrule the roster.
    fn pause(&mut self, _: &mut Roster) {}
    /// AG-9 and AG-10: whether a man could hit anyone with the shots that he has left.
    fn has_shot(&self, roster: &Roster, man: FigureId) -> bool;
    /// Does to the toys what has just been noted.
    fn carry_out(&mut self, effect: TableEffect, context: &mut StepContext<Note>);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableEffect {
    Mark { man: FigureId, hits: u8 },
    Remove(FigureId),
    TakeFlag { man: FigureId, owner: SideId },
    DropFlag { man: FigureId, owner: SideId },
    WithdrawFlag(SideId),
}

/// One man's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub man: FigureId,
    /// With any climbing (AG-7).
    pub distance: Length,
    pub crawled: bool,
    /// The owner of an enemy flag that he ends touching.
    pub at_flag: Option<SideId>,
    /// He ends touching the place where his own flag began.
    pub is_home: bool,
}

/// What can happen in a battle, as data. `story` puts it into words.
pub enum Note {
    Opened,
    RolledOff { sides: Sides, faces: Faces, winner: SideId },
    NewRound { round: u32 },
    Began { round: u32, phase: Phase, side: SideId },
    Moved { side: SideId, moves: Vec<Moved> },
    TookFlag { man: FigureId, owner: SideId },
    DroppedFlag { man: FigureId, owner: SideId },
    WithdrewFlag { owner: SideId },
    Stayed { side: SideId, men: usize, is_everyone: bool },
    NoShots { side: SideId, too_early: bool },
    HeldFire { side: SideId },
    Declared { side: SideId, declared: Vec<Declared> },
    Fired { declared: Declared, shot: Shot, rolls: Vec<Roll> },
    Wasted { declared: Declared },
    Killed { man: FigureId },
    Out { side: SideId, conceded: bool },
    Ended { winners: Sides, why: Ending },

    // Only a table that knows positions has these.
    Shook { side: SideId },
    Laid { side: SideId, kind: TerrainKind, fitted: bool },
    Picked { side: SideId, place: usize },
    Deployed { unit: UnitId },
    Planted { side: SideId },
    Trails { paths: Vec<(FigureId, Vec<Point>)> },
}

/// What dice are about to be rolled for.
pub enum Throw {
    /// AG-2: for where the rest of its pieces go.
    Shake(SideId),
    RollOff(Sides),
    Fire {
        firer: FigureId,
        target: FigureId,
        shot: Shot,
        shots: Range<u8>,
        to_kill: usize,
    },
}

impl Notes for Note {
    type Roll = Throw;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    LastStanding,
    Flag,
    /// `holding` if a flag decided it, and not losses.
    TurnLimit {
        holding: bool,
    },
}
