//! Rules for Medieval Toy Soldiers: single figures, rock-paper-scissors, and everything at once.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it, and
//! `umpire` asks people.
//! `offers` and `story` speak to people, and `tactics` plays for the computer.

mod builder_menu;
mod odds;
mod prepare;
mod rules;
mod tactics;
mod words;

#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use self::rules::aftermath::Aftermath;
pub use self::rules::army::Army;
pub use self::rules::army::MOST_ENGINES;
pub use self::rules::army::shares;
pub use self::rules::options::Options;
use self::rules::tabletop::landscape::Landscape;
use self::rules::tabletop::{OnTable, Survey, Tabletop};
pub use self::rules::troops::Kind;
use self::rules::turn::{Note, Orders, Roster, Terms, Turn};
use crate::rules::StepContext;
use crate::scenario::Layout;
use crate::table::{Point, Posts, Shape, SideId, Sides, UnitId};

pub struct Ringmail {
    layout: Layout,
    terms: Terms,
    landscape: Landscape,
    /// By unit: the ids of its figures.
    units: Vec<Range<usize>>,
    zones: [Shape; 2],
    camps: [Point; 2],
    /// The chance of winning an opposing check.
    check_chance: f64,
    /// The units that the scenario places.
    line_up: Vec<(UnitId, Posts)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The only secret.
    sealed: [Orders; 2],
    /// The sides that have asked to have the rest of their units set out for them.
    finished: Sides,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    survey: Survey<'a>,
    side: SideId,
    orders: &'a Orders,
}

impl Ringmail {
    fn turn<'a, 'chance>(
        &'a self,
        state: &'a mut State,
        context: &'a mut StepContext<'chance, Note>,
    ) -> Turn<'a, 'chance, OnTable<'a>> {
        let facts = OnTable { rules: self, table: &mut state.table };
        Turn {
            terms: &self.terms,
            roster: &mut state.roster,
            sealed: &mut state.sealed,
            facts,
            context,
        }
    }

    fn survey<'a>(&'a self, state: &'a State) -> Survey<'a> {
        Survey { rules: self, roster: &state.roster, table: &state.table }
    }

    /// RM-17: where the treasure lies at the start.
    fn treasure_at(&self) -> Point {
        self.layout.objective_at.unwrap_or(self.layout.size.centre())
    }
}
