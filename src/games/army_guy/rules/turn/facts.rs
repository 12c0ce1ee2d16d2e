//! What the turn needs to know about the table, and what it reports. Geometry can supply the
//! facts, and so can a person looking at real toys.

use std::ops::Range;

use super::{Declared, Phase, Roster};
use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::combat::{Roll, Shot};
use crate::rules::Notes;
use crate::rules::{Facts, News};
use crate::table::{FigureId, Length, Point, SideId, Sides, TerrainKind};

pub trait TableFacts: Facts<ArmyGuy> {
    /// AG-9 and AG-10: whether a man could hit anyone with the shots that he has left.
    fn has_shot(&self, roster: &Roster, man: FigureId) -> bool;
}

/// One man's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub man: FigureId,
    /// With any climbing (AG-7).
    pub distance: Length,
    pub crawled: bool,
    /// TOY-8: in what.
    pub rode: Option<FigureId>,
    /// The owner of an enemy flag that he ends touching.
    pub at_flag: Option<SideId>,
    /// He ends touching the place where his own flag began.
    pub is_home: bool,
}

/// What can happen in a battle, as data. `story` puts it into words.
pub enum Note {
    Shared(News),
    NewRound { round: u32 },
    Began { round: u32, phase: Phase, side: SideId },
    Moved { side: SideId, moves: Vec<Moved> },
    WithdrewFlag { owner: SideId },
    Stayed { side: SideId, men: usize, is_everyone: bool },
    NoShots { side: SideId, too_early: bool },
    HeldFire { side: SideId },
    Declared { side: SideId, declared: Vec<Declared> },
    Fired { declared: Declared, shot: Shot, rolls: Vec<Roll> },
    Wasted { declared: Declared },
    Splashed { man: FigureId, hits: usize },
    Killed { man: FigureId },

    // Only a table that knows positions has these.
    Shook { side: SideId },
    Laid { side: SideId, kind: TerrainKind, fitted: bool },
    Picked { side: SideId, place: usize },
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

impl From<News> for Note {
    fn from(news: News) -> Self {
        Self::Shared(news)
    }
}
