//! What the turn needs to know about the table, and what it reports. Geometry can supply the
//! facts, and so can a person looking at real toys.

use smallvec::SmallVec;

use super::{NoFire, Phase, Roster};
use crate::chance::{Card, Faces};
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::combat::Shot;
use crate::games::small_wars::rules::troops::Form;
use crate::rules::{Facts, News};
use crate::rules::{MayWait, Notes, StepContext};
use crate::table::{Length, SideId, Sides, UnitId};

pub trait TableFacts: Facts<SmallWars> {
    /// Whether a unit that may fire has a shot that could hurt.
    fn has_shot(&self, roster: &Roster, unit: UnitId) -> bool;
    /// Each pair of enemy units that touch or are still fighting, the first side's unit first.
    fn contacts(&self, roster: &Roster) -> Vec<Contact>;
    /// Makes the forced move that has just been noted, and says how it ended.
    fn retreat(
        &mut self,
        roster: &Roster,
        unit: UnitId,
        retreat: Retreat,
        context: &mut StepContext<Note>,
    ) -> MayWait<Retreated>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub units: [UnitId; 2],
    /// SW-18: how many figures wide each is on the edge that faces the other.
    pub edges: [usize; 2],
}

/// A forced move of up to this length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retreat {
    /// SW-20: straight away from the enemies that it is fighting.
    FallBack(Length),
    /// SW-21: towards its home edge.
    Homeward(Length),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retreated {
    Moved,
    Surrounded,
    AtHomeEdge,
}

/// A unit's own move.
#[derive(Clone, Debug, PartialEq)]
pub struct Moved {
    pub form: Form,
    /// How far its outer figure went, and how much of its move that used (SW-6).
    pub distance: Length,
    pub cost: Length,
    pub has_turned: bool,
    /// The enemy units that it ends touching.
    pub met: SmallVec<[UnitId; 4]>,
    pub is_at_far_edge: bool,
}

/// What can happen in a battle, as data. `story` puts it into words.
pub enum Note {
    Shared(News),
    NewTurn {
        turn: u32,
    },
    Began {
        turn: u32,
        phase: Phase,
    },
    Moved {
        unit: UnitId,
        was: Form,
        moved: Moved,
    },
    Charged {
        unit: UnitId,
        enemy: UnitId,
    },
    Captured {
        unit: UnitId,
        prize: UnitId,
    },
    GotThrough {
        unit: UnitId,
    },
    /// It ends its move with these units unmoved. `is_pass` if it has moved none.
    Stayed {
        side: SideId,
        units: Vec<UnitId>,
        is_pass: bool,
    },
    /// It could have declared more fire. `is_pass` if it has declared none.
    HeldFire {
        side: SideId,
        is_pass: bool,
    },
    /// It carries the penalty of an earlier turn into this one.
    CannotFire {
        unit: UnitId,
        why: NoFire,
    },
    Declared {
        unit: UnitId,
        target: UnitId,
    },
    Fired {
        unit: UnitId,
        target: UnitId,
        shot: Shot,
        faces: Faces,
        hits: u32,
    },
    /// Every roll would take the same number of the target's lives, so none is made.
    FiredWithoutDice {
        unit: UnitId,
        target: UnitId,
        shot: Shot,
        killed: usize,
    },
    Silenced {
        unit: UnitId,
    },
    Drew {
        hands: Vec<(UnitId, Vec<Card>)>,
        /// One of each team, and the lives that each team has lost.
        sides: [SideId; 2],
        lost: [usize; 2],
        loser: Option<SideId>,
    },
    Tested {
        unit: UnitId,
        face: u8,
    },
    Fate {
        unit: UnitId,
        fate: Fate,
    },
}

/// What dice are about to be rolled for, or cards drawn.
pub enum Throw {
    RollOff(Sides),
    Fire {
        unit: UnitId,
        target: UnitId,
        shot: Shot,
    },
    /// Each unit, with how many cards it draws.
    Melee {
        hands: Vec<(UnitId, usize)>,
    },
    Test {
        unit: UnitId,
    },
}

impl Notes for Note {
    type Roll = Throw;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    ShotDown,
    CutDown,
    GunLost,
    FallsBack,
    Routs,
    Surrounded,
    Overrun,
    Flees,
    Fled,
    Withdraws,
    /// It has won below half strength, in the battle's last turn.
    Spent,
    Rallies,
}

impl From<News> for Note {
    fn from(news: News) -> Self {
        Self::Shared(news)
    }
}
