//! The scenarios of the games that are in use. Games with the same scenario share one set-up.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::format::Opened;
use crate::format::save::SaveError;
use crate::rules::{Record, Setup};

/// By the scenario's text.
#[derive(Default)]
pub struct Setups(Mutex<HashMap<String, Setup>>);

impl Setups {
    pub fn open(&self, record: Record) -> Result<Opened, SaveError> {
        let known = self.0.lock().get(&record.scenario).cloned();
        if let Some(setup) = known {
            return Opened::check_under(setup, record);
        }
        let opened = Opened::check(record)?;
        let mut setups = self.0.lock();
        setups.retain(|_, setup| Arc::strong_count(&setup.file) > 1);
        setups.insert(opened.record.scenario.clone(), opened.setup.clone());
        Ok(opened)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Referee;

    #[test]
    fn games_share_a_scenario_that_is_the_same_and_one_that_nobody_uses_is_dropped() {
        let setups = Setups::default();
        let open = |id| {
            let people = vec![Record::PERSON.into(); 2];
            let game = Referee::start(crate::games::built_in(id).unwrap(), 1, people);
            setups.open(game.record().clone()).unwrap().setup
        };
        let [first, again, other] = ["first-skirmish", "first-skirmish", "fireteams"].map(open);
        assert!(Arc::ptr_eq(&first.field, &again.field));
        assert_eq!([first.book.id, other.book.id], ["toy-soldiers", "army-guy"]);

        drop((first, other));
        open("first-joust");
        assert_eq!(setups.0.lock().len(), 2);
    }
}
