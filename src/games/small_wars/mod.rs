//! Small Wars: horse, foot and guns in formation, with cards for melee.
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

use serde::{Deserialize, Serialize};

use self::rules::tabletop::drill::Footprint;
use self::rules::tabletop::landscape::Landscape;
use self::rules::tabletop::{OnTable, Survey, Tabletop};
use self::rules::troops::Toy;
use self::rules::turn::{Note, Roster, Terms, Turn};
use crate::rules::StepContext;
use crate::scenario::Layout;
use crate::table::{Length, Point, Sides, UnitId};

pub struct SmallWars {
    layout: Layout,
    terms: Terms,
    land: Landscape,
    /// The roster before the first turn.
    muster: Roster,
    /// By figure: what it is, and the radius of its base.
    toys: Vec<(Toy, Length)>,
    /// By unit.
    footprints: Vec<Footprint>,
    average_hits: odds::AverageHits,
    /// The units that the scenario places.
    line_up: Vec<(UnitId, Point)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The sides that have asked to have the rest of this phase played for them.
    finished: Sides,
}

impl SmallWars {
    fn turn<'a, 'chance>(
        &'a self,
        state: &'a mut State,
        context: &'a mut StepContext<'chance, Note>,
    ) -> Turn<'a, 'chance, OnTable<'a>> {
        Turn {
            terms: &self.terms,
            roster: &mut state.roster,
            facts: OnTable { rules: self, table: &mut state.table },
            context,
        }
    }

    /// SW-23: the point to be held.
    fn objective_at(&self) -> Point {
        self.layout.objective_at.unwrap_or(self.layout.size.centre())
    }

    fn survey<'a>(&'a self, state: &'a State) -> Survey<'a> {
        Survey { rules: self, roster: &state.roster, table: &state.table }
    }
}
