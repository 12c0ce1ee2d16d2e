//! How far a scenario's own goals, events and reserves have got. It is empty in a battle that has none.

use super::{Hold, Men};
use crate::table::{AreaId, FigureId, SideId, UnitId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// By goal: how many times it has scored.
    pub scored: Vec<u32>,
    /// By event: the turn on which it happened.
    pub happened: Vec<Option<u32>>,
    pub things: Vec<Custody>,
    /// When the last turn ended: the named areas that were held, and who was in each.
    pub holds: Vec<Hold>,
    pub inside: Vec<(AreaId, Men)>,
    /// By unit.
    pub duties: Vec<Duty>,
    /// This is a battle that a side is only imagining, so it has no goal that is a secret from that side.
    pub imagined_by: Option<SideId>,
}

/// What has become of one of the scenario's things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Custody {
    Loose,
    Carried(FigureId),
    Delivered { by: UnitId, to: AreaId },
    Destroyed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duty {
    pub post: Post,
    /// GOAL-7: it may not move yet.
    pub is_held: bool,
    /// GOAL-6: how many times it has come back, and how many more it will.
    pub returned: u32,
    pub returns: u32,
}

/// Where a unit is, as far as everyone knows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Post {
    /// It is on the table, or has been.
    #[default]
    Fielded,
    InReserve,
    /// Its time has come, and it enters as soon as there is room.
    Due,
    Hiding,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn duty(&self, unit: UnitId) -> Duty {
        self.duties.get(unit.index()).copied().unwrap_or_default()
    }

    pub fn turns_held(&self, side: SideId, area: AreaId) -> u32 {
        Hold::turns_among(&self.holds, side, area)
    }

    pub fn is_inside(&self, man: FigureId, area: AreaId) -> bool {
        self.inside.iter().any(|(it, men)| *it == area && men.contains(&man))
    }

    pub fn is_carrier(&self, man: FigureId) -> bool {
        self.things.contains(&Custody::Carried(man))
    }
}
