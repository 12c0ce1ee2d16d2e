//! The vocabulary of goals.

use crate::table::{AreaId, SideId, UnitId};

/// It wins the battle for the side's team.
#[derive(Clone, Debug)]
pub struct Goal {
    pub side: SideId,
    pub when: Condition,
}

/// "It" is the side whose goal this is.
#[derive(Clone, Debug)]
pub enum Condition {
    /// It has had a figure in the area, and no enemy on guard, at so many turn ends running.
    Holds {
        area: AreaId,
        turns: u32,
    },
    /// One of its figures is in the area, with something in his hands.
    Delivers {
        to: AreaId,
    },
    /// A figure has left the table through the area.
    Left {
        by: AreaId,
    },
    /// The unit has nobody left.
    Lost(UnitId),
    /// The turn limit has come.
    TimeUp,
    All(Vec<Condition>),
    Not(Box<Condition>),
}

/// When goals are judged. Each game says where these fall in its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// Someone may have got home with what he carries.
    Arrival,
    TurnEnd,
}

impl Condition {
    /// The first of its parts, which says what it is chiefly about.
    pub fn gist(&self) -> &Self {
        match self {
            Self::All(parts) => parts.first().map_or(self, Self::gist),
            _ => self,
        }
    }

    pub(super) fn moment(&self) -> Moment {
        if matches!(self.gist(), Self::Delivers { .. }) { Moment::Arrival } else { Moment::TurnEnd }
    }
}
