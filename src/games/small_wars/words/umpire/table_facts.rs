//! The turn's questions, put to people.

use super::Asked;
use crate::games::small_wars::rules::troops::Toy;
use crate::games::small_wars::rules::turn::{
    Contact, Note, Retreat, Retreated, Roster, TableFacts,
};
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::rules::{MayWait, StepContext};
use crate::scenario::counted;
use crate::table::{FigureId, UnitId};

impl Asked<'_> {
    pub fn button(&self, roster: &Roster, unit: UnitId) -> Button {
        let name = &self.rules.layout.units[unit.index()].name;
        let mut toys = roster.unit(unit).figures.clone();
        let gun = toys.clone().find(|&toy| self.rules.toys[toy].0 == Toy::Gun);
        let men = counted(roster.unit(unit).strength(), "man", "men");
        Button::new(name).detail(men).figure(FigureId::at(gun.or(toys.next()).unwrap_or_default()))
    }
}

impl TableFacts for Asked<'_> {
    fn has_shot(&self, roster: &Roster, unit: UnitId) -> bool {
        roster.enemies_of(unit).any(|enemy| roster.may_fire_at(unit, enemy).is_ok())
    }

    /// SW-19: a fight lasts until it is lost, so nobody need be asked.
    fn contacts(&self, roster: &Roster) -> Vec<Contact> {
        let edge = |unit, enemy| {
            roster
                .unit(unit)
                .edge(roster.unit(unit).form, self.seen.flanked.contains(&[unit, enemy]))
        };
        let contacts_of = |unit| {
            let enemies = roster
                .enemies_of(unit)
                .filter(move |it| roster.unit(unit).now.fighting.contains(it));
            enemies.map(move |enemy| Contact {
                units: [unit, enemy],
                edges: [edge(unit, enemy), edge(enemy, unit)],
            })
        };
        roster.contacts_from(contacts_of)
    }

    fn retreat(
        &mut self,
        roster: &Roster,
        unit: UnitId,
        retreat: Retreat,
        _: &mut StepContext<Note>,
    ) -> MayWait<Retreated> {
        let (rule, length, way, other) = match retreat {
            Retreat::FallBack(length) => {
                let surrounded = Button::new("It is surrounded")
                    .detail("Enemies on opposite edges, or in its way");
                (
                    "SW-20",
                    length,
                    "straight away from the enemy",
                    (surrounded, Retreated::Surrounded),
                )
            }
            Retreat::Homeward(length) => (
                "SW-21",
                length,
                "towards its own edge",
                (Button::new("It reaches the edge"), Retreated::AtHomeEdge),
            ),
        };
        let text =
            format!("Move {} {} {way}.", self.rules.unit_name(unit), self.rules.shown(length));
        let ask = Ask::new(roster.unit(unit).side, rule, text).or(other.0, other.1);
        self.interview.choose(ask.or(Button::done("It has moved"), Retreated::Moved))
    }
}
