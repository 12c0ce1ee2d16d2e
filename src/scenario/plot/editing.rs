//! Keeping a file's goals in step when its sides and units change.

use std::collections::BTreeMap;

use super::ConditionEntry;
use crate::scenario::{ScenarioFile, SideEntry, UnitEntry, folded, whose};

impl ConditionEntry {
    /// Every place in it that names a side or a unit, apart from those inside its parts.
    fn whos(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.lost, &mut self.alive, &mut self.by].into_iter().flatten()
    }

    /// Whether it names any of these, which are folded, as a side, a unit or an event.
    pub fn mentions(&self, names: &[String]) -> bool {
        let mut is_there = false;
        self.clone().change_all(&mut |it| {
            let event = it.happened.as_ref().map(|name| event_name(name));
            is_there |= event.is_some_and(|it| names.contains(&it))
                || it.whos().any(|name| names.contains(&plain(name)));
        });
        is_there
    }
}

impl SideEntry {
    /// Both ways in which a condition may name one of its units.
    pub fn names_for(&self, unit: &UnitEntry) -> [String; 2] {
        [plain(&unit.name), plain(&format!("{} {}", whose(self.name.trim()), unit.name.trim()))]
    }
}

impl ScenarioFile {
    pub fn conditions_mut(&mut self) -> impl Iterator<Item = &mut ConditionEntry> {
        let units = self.side.iter_mut().flat_map(|side| &mut side.unit);
        let of_units = units.flat_map(|unit| unit.arrives.iter_mut().chain(&mut unit.waits));
        let of_events = self.event.iter_mut().map(|event| &mut event.when);
        self.goal.iter_mut().map(|goal| &mut goal.when).chain(of_events).chain(of_units)
    }

    /// Makes a change that may take sides or units away, and drops the goals and events that spoke of them.
    pub fn without_loose_ends(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.names();
        change(self);
        let after = self.names();
        let mut gone: Vec<_> = before.into_iter().filter(|name| !after.contains(name)).collect();
        while let Some(place) = self.event.iter().position(|event| event.when.mentions(&gone)) {
            gone.extend(self.event.remove(place).name.map(|name| event_name(&name)));
        }
        self.goal.retain(|goal| !gone.contains(&plain(&goal.side)) && !goal.when.mentions(&gone));
        for unit in self.side.iter_mut().flat_map(|side| &mut side.unit) {
            unit.waits.take_if(|it| it.mentions(&gone));
            if unit.arrives.take_if(|it| it.mentions(&gone)).is_some() && unit.returns.is_none() {
                unit.enters = None;
            }
        }
    }

    /// Gives the sides new names, in order, wherever the file speaks of them.
    pub fn rename_sides(&mut self, names: &[String]) {
        let mut renamed = BTreeMap::new();
        for (side, new) in self.side.iter().zip(names) {
            let in_full =
                |side: &str, unit: &UnitEntry| format!("{} {}", whose(side.trim()), unit.name);
            let units =
                side.unit.iter().map(|it| (plain(&in_full(&side.name, it)), in_full(new, it)));
            renamed.extend(units.chain([(plain(&side.name), new.clone())]));
        }
        let rename = |name: &mut String| {
            if let Some(new) = renamed.get(&plain(name)) {
                name.clone_from(new);
            }
        };
        self.conditions_mut().for_each(|it| it.change_all(&mut |it| it.whos().for_each(rename)));
        self.goal
            .iter_mut()
            .map(|goal| &mut goal.side)
            .chain(&mut self.objective.defender)
            .for_each(rename);
        self.side.iter_mut().zip(names).for_each(|(side, name)| side.name.clone_from(name));
    }

    /// Of every side and unit, folded.
    pub fn names(&self) -> Vec<String> {
        let of_side = |side: &SideEntry| {
            let units = side.unit.iter().flat_map(|unit| side.names_for(unit));
            units.chain([plain(&side.name)]).collect::<Vec<_>>()
        };
        self.side.iter().flat_map(of_side).collect()
    }
}

/// However its apostrophe was typed, as in "James's" and "James’".
pub(super) fn plain(name: &str) -> String {
    folded(&name.replace('’', "'")).replace("s's ", "s' ")
}

/// No name has a line break, so this is never a side's or a unit's.
fn event_name(name: &str) -> String {
    format!("\n{}", folded(name))
}
