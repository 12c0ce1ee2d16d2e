//! What the sides are fighting for, and who has won.
//!
//! Every game's objectives are goals in one vocabulary. They are judged here, from the roster and
//! from facts that geometry or a person supplies.

mod area;
mod goal;
mod judge;
mod objectives;
mod standing;

use serde::Serialize;
use ts_rs::TS;

pub use self::area::{Area, Landmark};
pub use self::goal::{Condition, Goal, Moment};
pub use self::judge::Ending;
pub use self::standing::{ahead, last_standing};
use crate::table::{AreaId, Point, PropId, SideId};

#[derive(Clone, Debug)]
pub struct Mission {
    /// The rule that describes it.
    pub rule: &'static str,
    /// 0 is none.
    pub turn_limit: u32,
    /// If not, a battle that reaches the turn limit with no goal gained is drawn.
    is_won_on_losses: bool,
    pub goals: Vec<Goal>,
    pub things: Vec<Thing>,
    areas: Vec<Area>,
}

/// Something on the table that is fought over.
#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub id: PropId,
    /// Names it, and its picture.
    pub kind: &'static str,
    pub owner: Option<SideId>,
    /// With none, its owner puts it down during set-up.
    pub at: Option<Point>,
    /// The prop that marks where it began, if that matters.
    pub home: Option<PropId>,
}

/// An outcome as it is announced.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Verdict {
    pub winners: Vec<SideId>,
    pub text: String,
    pub rule: String,
    pub by_turn_limit: bool,
    pub turns: u32,
}

impl Mission {
    /// With no goals, only ALL-7, ALL-8 and a book's own endings decide the battle.
    pub fn new(rule: &'static str, turn_limit: u32) -> Self {
        let (goals, things, areas) = Default::default();
        Self { rule, turn_limit, is_won_on_losses: true, goals, things, areas }
    }

    /// Being ahead on losses wins nothing.
    pub fn drawn_at_limit(self) -> Self {
        Self { is_won_on_losses: false, ..self }
    }

    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    pub fn thing(&self, id: PropId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == id)
    }

    pub fn flag_of(&self, side: SideId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.owner == Some(side))
    }

    fn add_area(&mut self, area: Area) -> AreaId {
        self.areas.push(area);
        AreaId::at(self.areas.len() - 1)
    }
}

impl Thing {
    /// It belongs to nobody.
    pub fn lying_at(id: PropId, kind: &'static str, at: Point) -> Self {
        Self { id, kind, owner: None, at: Some(at), home: None }
    }

    pub fn flag(id: PropId, owner: SideId, at: Option<Point>) -> Self {
        Self { id, kind: "flag", owner: Some(owner), at, home: None }
    }
}
