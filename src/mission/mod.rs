//! What the sides are fighting for, and who has won.
//!
//! Every game's objectives are goals in one vocabulary. They are judged here, from the roster and
//! from facts that geometry or a person supplies.

mod area;
mod counting;
mod goal;
mod judge;
mod objectives;
mod plot;
mod standing;

use serde::Serialize;
use ts_rs::TS;

pub use self::area::{Area, Landmark};
pub use self::counting::{Count, Unknown};
pub use self::goal::{Condition, Goal, Moment, Prize, Who};
pub use self::judge::Ending;
pub use self::plot::{
    Entry, HeadStart, Incident, NamedThing, Occasion, Plot, UnitBrief, Watch, Watched,
};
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
    /// What the book calls a turn.
    pub turn_name: &'static str,
    /// The goals of the book's objective.
    objective: Vec<Goal>,
    pub plot: Plot,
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
    pub fn new(turn_limit: u32) -> Self {
        let (objective, plot, things, areas) = Default::default();
        let (rule, turn_name) = ("GOAL-1", "turn");
        Self { rule, turn_limit, is_won_on_losses: true, turn_name, objective, plot, things, areas }
    }

    /// A copy, for the objective that a book's rule describes.
    pub fn under(&self, rule: &'static str) -> Self {
        Self { rule, ..self.clone() }
    }

    pub fn in_rounds(self) -> Self {
        Self { turn_name: "round", ..self }
    }

    /// Being ahead on losses wins nothing.
    pub fn drawn_at_limit(self) -> Self {
        Self { is_won_on_losses: false, ..self }
    }

    /// The goals of the book's objective.
    pub fn objective(&self) -> &[Goal] {
        &self.objective
    }

    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    pub fn area(&self, id: AreaId) -> &Area {
        &self.areas[id.index()]
    }

    /// The name of one of the scenario's own things.
    pub fn thing_name(&self, thing: usize) -> &str {
        &self.area(self.plot.things[thing].area).name
    }

    pub fn thing(&self, id: PropId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == id)
    }

    pub fn flag_of(&self, side: SideId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.owner == Some(side))
    }

    pub fn add_area(&mut self, area: Area) -> AreaId {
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
