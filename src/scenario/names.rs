//! Making a scenario's names mean what people mean by them.

use std::collections::{BTreeMap, BTreeSet};

use toml::Value;

use super::file::SideEntry;
use super::layout::MOST_LETTERS;
use super::{ScenarioFile, folded};

impl ScenarioFile {
    /// Spells each team one way, and numbers a side's units that share a name.
    pub fn settle_names(&mut self) {
        let mut teams: Vec<(String, Value)> = Vec::new();
        for side in &mut self.side {
            side.team = side.team.take().and_then(|team| {
                let name = team_name(&team)?;
                let known = teams.iter().find(|(known, _)| *known == name);
                let spelling = known.map_or(team, |(_, spelling)| spelling.clone());
                teams.push((name, spelling.clone()));
                Some(spelling)
            });
            side.number_twins();
        }
    }
}

/// None if it means no team.
fn team_name(team: &Value) -> Option<String> {
    let name = match team {
        Value::String(name) => folded(name),
        Value::Float(number) => number.to_string(),
        Value::Boolean(false) => String::new(),
        other => other.to_string(),
    };
    (!name.is_empty()).then_some(name)
}

impl SideEntry {
    /// The second "Squad" becomes "Squad #2".
    fn number_twins(&mut self) {
        let typed: BTreeSet<_> = self.unit.iter().map(|unit| folded(&unit.name)).collect();
        let (mut given, mut last_number) = (BTreeSet::new(), BTreeMap::new());
        for unit in &mut self.unit {
            let name = folded(&unit.name);
            if given.insert(name.clone()) || name.is_empty() {
                continue;
            }
            let (stem, number) =
                (unit.name.trim().to_owned(), last_number.entry(name).or_insert(1));
            loop {
                *number += 1;
                let suffix = format!(" #{number}");
                let room = stem.chars().count().max(MOST_LETTERS) - suffix.len();
                unit.name = stem.chars().take(room).chain(suffix.chars()).collect();
                if !typed.contains(&folded(&unit.name)) && given.insert(folded(&unit.name)) {
                    break;
                }
            }
        }
    }
}
