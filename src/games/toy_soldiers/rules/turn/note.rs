//! What can happen in a battle, as data. `story` puts it into words.

use smallvec::SmallVec;

use super::{March, Men, Order, Phase};
use crate::chance::Need;
use crate::games::toy_soldiers::rules::combat::{Cover, Pool, Round, Shot};
use crate::rules::Notes;
use crate::table::{FigureId, Point, SideId, UnitId};

pub enum Note {
    Opened,
    Began {
        turn: u32,
        phase: Phase,
    },
    Initiative {
        faces: [u8; 2],
        lead: SideId,
    },
    Ordered {
        side: SideId,
        squads: Vec<UnitId>,
    },
    Activated {
        squad: UnitId,
        order: Order,
        march: March,
        commanded: bool,
        pinned: bool,
    },
    Met {
        squad: UnitId,
        enemy: UnitId,
    },
    TookCone {
        man: FigureId,
    },
    DroppedCone {
        man: FigureId,
    },
    NoShot {
        squad: UnitId,
    },
    HeldFire {
        squad: UnitId,
    },
    Aimed {
        squad: UnitId,
        target: UnitId,
    },
    Fired {
        squad: UnitId,
        target: UnitId,
        firers: Men,
        rolls: Vec<(Pool, SmallVec<[Shot; 8]>)>,
        fallen: usize,
    },
    /// Its guns, or one man's bomb, have nobody left to hit.
    Wasted {
        squad: UnitId,
        thrower: Option<FigureId>,
    },
    /// `under` has each man's need, and his die if the round landed.
    Bombed {
        thrower: FigureId,
        need: Need,
        landing: Shot,
        under: Vec<(FigureId, Need, Option<Shot>)>,
    },
    Cleared {
        lost: [usize; 2],
    },
    Fought {
        round: Round,
    },
    HoldsFlag {
        side: SideId,
    },
    Ended {
        winner: Option<SideId>,
        why: Ending,
    },

    // Only a table that knows positions has these.
    Deployed {
        squad: UnitId,
    },
    Planted {
        side: SideId,
    },
    Trail {
        squad: UnitId,
        points: Vec<Point>,
    },
    Marked {
        squad: UnitId,
        from: Point,
        at: Point,
        bombs: Vec<(FigureId, Point)>,
    },
}

/// What dice are about to be rolled for.
pub enum Throw {
    Initiative,
    Volley { squad: UnitId, target: UnitId, pool: Pool },
    Landing { thrower: FigureId, counters: usize, under: Vec<Cover> },
    Blast { thrower: FigureId, man: FigureId, need: Need },
    HandToHand { dice: [usize; 2] },
}

impl Notes for Note {
    type Roll = Throw;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    LastMan,
    Flag,
    Cone,
    Conceded,
    /// `holding` if the objective decided it, and not losses.
    TurnLimit {
        holding: bool,
    },
}
