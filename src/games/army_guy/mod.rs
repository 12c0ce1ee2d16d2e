//! Army Guy, by R and I Sims: plastic army men, two dice, and true line of sight.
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
use self::rules::tabletop::set_up::Place;
use self::rules::tabletop::{OnTable, Survey, Tabletop};
use self::rules::turn::{Note, Roster, Terms, Turn};
use crate::rules::StepContext;
use crate::scenario::Layout;
use crate::table::{Posts, Sides, UnitId};

pub struct ArmyGuy {
    layout: Layout,
    terms: Terms,
    /// The scenario's own terrain, without any from its box.
    land: Landscape,
    places: Vec<Place>,
    hit_chance: odds::HitChance,
    /// The roster before the first round.
    muster: Roster,
    /// The units that the scenario places.
    line_up: Vec<(UnitId, Posts)>,
    /// AG-2: no unit has a place of its own, and every army fits every zone.
    can_swap_places: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    roster: Roster,
    table: Tabletop,
    /// The sides that have asked to have the rest of this phase played for them.
    finished: Sides,
}

impl ArmyGuy {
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

    fn survey<'a>(&'a self, state: &'a State) -> Survey<'a> {
        Survey { rules: self, roster: &state.roster, table: &state.table }
    }
}
