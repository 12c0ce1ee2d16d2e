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
mod toys;
mod words;

#[cfg(test)]
mod tests;

use std::ops::Deref;

use self::rules::tabletop::landscape::Landscape;
use self::rules::tabletop::set_up::Place;
use self::rules::turn::{Marks, Terms};
use crate::rules::Scenario;
use crate::table::Length;

pub struct ArmyGuy {
    scenario: Scenario<Marks>,
    terms: Terms,
    /// The scenario's own terrain, without any from its box.
    land: Landscape,
    places: Vec<Place>,
    /// The radius of the widest base.
    widest: Length,
    hit_chance: odds::HitChance,
    /// By the place of each kind: what the computer reckons it at, in riflemen.
    worths: Vec<f64>,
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
