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

use std::ops::Deref;

use self::rules::tabletop::landscape::Landscape;
use self::rules::tabletop::set_up::Place;
use self::rules::turn::{Marks, Terms};
use crate::rules::Scenario;

pub struct ArmyGuy {
    scenario: Scenario<Marks>,
    terms: Terms,
    /// The scenario's own terrain, without any from its box.
    land: Landscape,
    places: Vec<Place>,
    hit_chance: odds::HitChance,
    /// AG-2: no unit has a place of its own, and every army fits every zone.
    can_swap_places: bool,
}

pub type View<'a> = crate::rules::View<'a, ArmyGuy>;

impl Deref for ArmyGuy {
    type Target = Scenario<Marks>;
    fn deref(&self) -> &Scenario<Marks> {
        &self.scenario
    }
}
