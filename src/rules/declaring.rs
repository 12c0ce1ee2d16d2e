//! Giving a battle a result that was settled away from its table, such as in its campaign.

use super::{Deed, Event, Pending, Referee, Snapshot, Step, Unplayable};
use crate::table::Sides;

impl Referee {
    /// `ended` is the battle, with that result. The table stays as it is.
    pub fn propose_declaration(
        &self,
        ended: &Snapshot,
        text: String,
    ) -> Result<Pending, Unplayable> {
        let battle = self.setup().resume(ended)?;
        // A second heading after the end would be taken for a new turn.
        let heading = self.battle().outcome().is_none();
        let step = Step {
            deed: Deed::Declare { was: self.as_fought().into() },
            dice: Vec::new(),
            revealed: Sides::NONE,
            events: vec![Event { text, heading, ..Event::default() }].into(),
            snapshot: Some(battle.snapshot().into()),
        };
        Ok(Pending::new(step, battle, self.scene().clone()))
    }

    /// The state that play itself came to, whatever has been declared since.
    pub fn as_fought(&self) -> Snapshot {
        match self.record().steps.last().map(|step| &step.deed) {
            Some(Deed::Declare { was }) => Snapshot::clone(was),
            _ => self.battle().snapshot(),
        }
    }
}
