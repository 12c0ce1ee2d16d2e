//! Sentences about a side or a unit, whose verbs agree with its name.

use super::{Event, Scenario};
use crate::army::Marks;
use crate::scenario::{Subject, whose};
use crate::table::{SideId, UnitId};

impl<M: Marks> Scenario<M> {
    pub fn side_subject(&self, side: SideId) -> Subject {
        self.layout.side_subject(side)
    }

    /// "Green's"
    pub fn whose(&self, side: SideId) -> String {
        whose(self.side_name(side))
    }

    /// An event whose line is a side's name and then a deed.
    pub fn side_does(&self, rule: &str, side: SideId, deed: &'static str) -> Event {
        Event::says(rule, self.side_subject(side).does(deed)).by(side)
    }

    /// The same for a deed that may hold names.
    pub fn side_says(&self, rule: &str, side: SideId, deed: impl AsRef<str>) -> Event {
        Event::says(rule, self.side_subject(side).says(deed)).by(side)
    }

    /// Some words about a unit that begin with a verb, as in "holds its fire".
    pub fn agreeing(&self, unit: UnitId, words: &'static str) -> String {
        self.layout.unit_subject(unit).agreeing(words)
    }

    /// "Green's Scouts are in a fight"
    pub fn unit_that(&self, unit: UnitId, deed: &'static str) -> String {
        self.layout.unit_subject(unit).does(deed)
    }

    /// Advice to a unit's own side: "Scouts should go here, where they are hard to hit".
    pub fn should(&self, unit: UnitId, deed: &'static str) -> String {
        format!("{} should {}", self.layout.units[unit.index()].name, self.agreeing(unit, deed))
    }

    /// An event whose line is a unit's name and then a deed.
    pub fn unit_does(&self, rule: &str, unit: UnitId, deed: &'static str) -> Event {
        Event::says(rule, self.unit_that(unit, deed)).by(self.muster.side_of(unit))
    }

    /// The same for a deed that may hold names.
    pub fn unit_says(&self, rule: &str, unit: UnitId, deed: impl AsRef<str>) -> Event {
        Event::says(rule, self.layout.unit_subject(unit).says(deed)).by(self.muster.side_of(unit))
    }
}
