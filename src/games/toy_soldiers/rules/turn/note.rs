//! What can happen in a battle, as data. `story` puts it into words.

use smallvec::SmallVec;

use super::{March, Men, Order, Phase};
use crate::chance::Need;
use crate::games::toy_soldiers::rules::combat::{Cover, Pool, Round, Shot};
use crate::rules::{News, Notes};
use crate::table::{FigureId, Point, SideId, Sides, UnitId};

pub enum Note {
    Shared(News),
    Began {
        turn: u32,
        phase: Phase,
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
        lost: Vec<usize>,
    },
    Fought {
        sides: [SideId; 2],
        round: Round,
        /// By side, unless someone in the fight has lives to spare.
        men_lost: Option<[usize; 2]>,
    },

    // Only a table that knows positions has these.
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
    Initiative(Sides),
    Volley { squad: UnitId, target: UnitId, pool: Pool },
    Landing { thrower: FigureId, need: Need, under: Vec<Cover> },
    Blast { thrower: FigureId, man: FigureId, need: Need },
    HandToHand { sides: [SideId; 2], dice: [usize; 2] },
}

impl Notes for Note {
    type Roll = Throw;
}

impl From<News> for Note {
    fn from(news: News) -> Self {
        Self::Shared(news)
    }
}
