//! A record in parts, for a store that adds a step at a time and does not migrate all at once.
//!
//! The head says which format the parts are in. Those of any other format than the present one are
//! put together as a save file, so that whatever opens old files opens them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::save::{self, FORMAT, Save, SaveError};
use crate::rules::{Record, Snapshot, Step};

/// All of a record but its steps and its seed.
#[derive(Serialize, Deserialize)]
pub struct RecordHead {
    format: u32,
    scenario: String,
    pub commanders: Vec<String>,
    latest: Value,
}

pub fn step(step: &Step) -> String {
    serde_json::to_string(step).expect("JSON can write a step")
}

impl RecordHead {
    pub fn of(record: &Record) -> Self {
        let Record { scenario, commanders, latest, seed: _, steps: _ } = record;
        let (scenario, commanders, latest) = (scenario.clone(), commanders.clone(), json!(latest));
        Self { format: FORMAT, scenario, commanders, latest }
    }

    pub fn set_latest(&mut self, latest: &Snapshot) {
        self.latest = json!(latest);
    }

    /// Only then may a step be added to the others.
    pub fn is_current(&self) -> bool {
        self.format == FORMAT
    }

    /// The record has no seed.
    pub fn with_steps(self, steps: &[&str]) -> Result<Record, SaveError> {
        if !self.is_current() {
            return self.through_a_file(steps);
        }
        let Self { scenario, commanders, latest, .. } = self;
        let latest = serde_json::from_value(latest).map_err(SaveError::damaged)?;
        Ok(Record { scenario, seed: 0, commanders, steps: parsed(steps)?, latest })
    }

    fn through_a_file(self, steps: &[&str]) -> Result<Record, SaveError> {
        let mut file = Map::from_iter([
            ("scenario".into(), self.scenario.into()),
            ("commanders".into(), self.commanders.into()),
            ("steps".into(), parsed::<Value>(steps)?.into()),
            ("latest".into(), self.latest),
        ]);
        file.insert("checksum".into(), save::checksum(&file).into());
        file.extend([("tinwar".into(), "game".into()), ("format".into(), self.format.into())]);
        match save::read(Value::Object(file).to_string().as_bytes())? {
            Save::Game(record) => Ok(*record),
            Save::Campaign(_) => Err(SaveError::Foreign),
        }
    }
}

fn parsed<T: DeserializeOwned>(steps: &[&str]) -> Result<Vec<T>, SaveError> {
    steps.iter().map(|step| serde_json::from_str(step).map_err(SaveError::damaged)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_an_old_save_open_as_the_file_does_and_newer_ones_are_refused() {
        let text = include_str!("../../tests/data/format-1/ringmail-real-dice-melee.json");
        let Ok(Save::Game(record)) = save::read(text.as_bytes()) else { panic!() };
        let file: Value = serde_json::from_str(text).unwrap();
        let steps: Vec<_> =
            file["steps"].as_array().unwrap().iter().map(Value::to_string).collect();
        let steps: Vec<_> = steps.iter().map(String::as_str).collect();
        let head = || RecordHead::deserialize(&file).unwrap();

        assert_eq!(head().with_steps(&steps).unwrap(), *record);
        assert_eq!(head().through_a_file(&steps).unwrap(), *record);
        let newer = RecordHead { format: FORMAT + 1, ..head() }.with_steps(&steps);
        assert!(matches!(newer, Err(SaveError::Newer(_))));
    }
}
