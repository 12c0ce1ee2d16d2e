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
mod toys;
mod words;

#[cfg(test)]
mod tests;

use std::ops::Deref;

use self::rules::tabletop::drill::Footprint;
use self::rules::tabletop::landscape::Landscape;
use self::rules::troops::Toy;
use self::rules::turn::{Marks, Terms};
use crate::rules::Scenario;
use crate::table::{Length, Measure};

pub struct SmallWars {
    scenario: Scenario<Marks>,
    terms: Terms,
    land: Landscape,
    /// By figure: what it is, and the radius of its base.
    toys: Vec<(Toy, Length)>,
    /// The radius of the widest base.
    widest: Length,
    /// By unit.
    footprints: Vec<Footprint>,
    average_hits: odds::AverageHits,
}

pub type View<'a> = crate::rules::View<'a, SmallWars>;

impl SmallWars {
    /// What people are told distances in.
    fn ruler(&self) -> Measure {
        self.layout.ruler.unwrap_or(self.terms.options.measure)
    }
}

impl Deref for SmallWars {
    type Target = Scenario<Marks>;
    fn deref(&self) -> &Scenario<Marks> {
        &self.scenario
    }
}
