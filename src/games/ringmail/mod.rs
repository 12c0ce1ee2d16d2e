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
mod toys;
mod words;

#[cfg(test)]
mod tests;

use std::ops::Deref;

pub use self::rules::aftermath::Aftermath;
pub use self::rules::army::{Army, MOST_ENGINES, shares};
pub use self::rules::options::Options;
use self::rules::tabletop::landscape::Landscape;
pub use self::rules::troops::Kind;
use self::rules::turn::{Marks, Terms};
use crate::rules::Scenario;
use crate::table::{Point, Shape};

pub struct Ringmail {
    scenario: Scenario<Marks>,
    terms: Terms,
    landscape: Landscape,
    zones: Vec<Shape>,
    camps: Vec<Point>,
    check_chances: odds::CheckChances,
}

pub type View<'a> = crate::rules::View<'a, Ringmail>;

impl Deref for Ringmail {
    type Target = Scenario<Marks>;
    fn deref(&self) -> &Scenario<Marks> {
        &self.scenario
    }
}
