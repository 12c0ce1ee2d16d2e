//! Giving a battle a result that was settled away from its table, such as in its campaign.

use serde_json::Value;

use super::{Deed, Event, Pending, Record, Referee, Step};
use crate::table::Sides;

impl Referee {
    /// `ended` is the rulebook's state, with that result. The table stays as it is.
    pub fn propose_declaration(&self, ended: &Value, text: String) -> serde_json::Result<Pending> {
        let battle = self.setup().resume(ended)?;
        // A second heading after the end would be taken for a new turn.
        let heading = self.battle().outcome().is_none();
        let step = Step {
            deed: Deed::Declare { was: self.record().as_fought().into() },
            dice: Vec::new(),
            revealed: Sides::NONE,
            events: vec![Event { text, heading, ..Event::default() }],
            snapshot: Some(battle.snapshot().into()),
        };
        Ok(Pending::new(step, battle, self.scene().clone()))
    }
}

impl Record {
    /// The state that play itself came to, whatever has been declared since.
    pub fn as_fought(&self) -> Value {
        match self.steps.last().map(|step| &step.deed) {
            Some(Deed::Declare { was }) => was.unpack(),
            _ => self.latest.clone(),
        }
    }
}
