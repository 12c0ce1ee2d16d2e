//! Wargames with Toy Soldiers: modern squads, secret orders and a d6 a man.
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

use self::rules::tabletop::landscape::Landscape;
use self::rules::tabletop::{OnTable, Survey, Tabletop};
use self::rules::turn::{Note, Order, Orders, Roster, Terms, Turn};
use crate::rules::StepContext;
use crate::scenario::Layout;
use crate::table::{Posts, SideId, Sides, UnitId};

pub struct ToySoldiers {
    layout: Layout,
    terms: Terms,
    land: Landscape,
    hit_chance: odds::HitChance,
    /// The roster before the first turn.
    muster: Roster,
    /// The squads that the scenario places.
    line_up: Vec<(UnitId, Posts)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The only secret.
    sealed: [Orders; 2],
    /// The sides that have asked to have the rest of this phase played for them.
    finished: Sides,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    survey: Survey<'a>,
    side: SideId,
    orders: &'a Orders,
}

impl View<'_> {
    /// The order of one of this side's own squads.
    fn order(self, squad: UnitId) -> Order {
        rules::turn::order_of(self.orders, squad)
    }
}

impl ToySoldiers {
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

    fn empty_table(&self) -> Tabletop {
        Tabletop::new(self.muster.men.len(), self.muster.squads.len())
    }
}
