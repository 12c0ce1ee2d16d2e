//! The turn's questions, put to people.

use super::roster;
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::troops::Toy;
use crate::games::small_wars::rules::turn::{
    Contact, Nerve, Note, Retreat, Retreated, Roster, TableFacts,
};
use crate::rules::umpire::{Ask, Button, Interview};
use crate::rules::{MayWait, StepContext};
use crate::scenario::counted;
use crate::table::{FigureId, SideId, UnitId};

pub struct Asked<'a> {
    pub rules: &'a SmallWars,
    pub interview: &'a Interview<'a>,
    pub flanked: &'a mut Vec<[UnitId; 2]>,
}

impl Asked<'_> {
    pub fn button(&self, roster: &Roster, unit: UnitId) -> Button {
        let name = &self.rules.layout.units[unit.index()].name;
        let mut toys = roster.unit(unit).figures.clone();
        let gun = toys.clone().find(|&toy| self.rules.toys[toy].0 == Toy::Gun);
        let men = counted(roster.unit(unit).strength, "man", "men");
        Button::new(name).detail(men).figure(FigureId::at(gun.or(toys.next()).unwrap_or_default()))
    }
}

impl TableFacts for Asked<'_> {
    fn pause(&mut self, roster: &mut Roster) {
        self.interview.pause(|entries| roster::entries(roster, entries));
    }

    fn has_shot(&self, roster: &Roster, unit: UnitId) -> bool {
        roster.enemies_of(unit).any(|enemy| roster.may_fire_at(unit, enemy).is_ok())
    }

    /// SW-19: a fight lasts until it is lost, so nobody need be asked.
    fn contacts(&self, roster: &Roster) -> Vec<Contact> {
        let edge = |unit, enemy| {
            roster.unit(unit).edge(roster.unit(unit).form, self.flanked.contains(&[unit, enemy]))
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
        roster.units_of(SideId::BOTH[0]).flat_map(contacts_of).collect()
    }

    fn holds(&self, roster: &Roster, side: SideId) -> MayWait<bool> {
        let (rules, options) = (self.rules, &self.rules.terms.options);
        let [within, clear] =
            [options.hold_within, options.hold_clear].map(|length| rules.shown(length));
        let name = rules.side_name(side);
        let text = format!(
            "Has {name} a steady unit within {within} of the marker, with no enemy within {clear} of it?"
        );
        Ok(roster.units_of(side).any(|unit| roster.unit(unit).nerve == Nerve::Steady)
            && self.interview.yes_or_no(side, "SW-23", text)?)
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

    fn remove(&mut self, _: FigureId, _: &mut StepContext<Note>) {}
}
