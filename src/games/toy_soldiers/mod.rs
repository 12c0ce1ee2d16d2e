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
mod toys;
mod words;

#[cfg(test)]
mod tests;

use std::ops::Deref;

use self::rules::tabletop::landscape::Landscape;
use self::rules::turn::{Marks, Order, Terms};
use crate::rules::Scenario;
use crate::table::UnitId;

pub struct ToySoldiers {
    scenario: Scenario<Marks>,
    terms: Terms,
    land: Landscape,
    hit_chance: odds::HitChance,
    sight_maps: tactics::SightMaps,
}

pub type View<'a> = crate::rules::View<'a, ToySoldiers>;

impl View<'_> {
    /// The order of one of this side's own squads.
    fn order(self, squad: UnitId) -> Order {
        rules::turn::order_of(self.orders, squad)
    }
}

impl Deref for ToySoldiers {
    type Target = Scenario<Marks>;
    fn deref(&self) -> &Scenario<Marks> {
        &self.scenario
    }
}
