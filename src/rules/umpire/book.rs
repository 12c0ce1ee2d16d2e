//! What a rulebook supplies, so that it can be umpired on a real table.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Entries, Interview};
use crate::mission::Outcome;
use crate::rules::{Event, MayWait, StepContext, Words};
use crate::table::{SideId, Stand, UnitId};

/// A rulebook that can umpire. It plays its own `turn`, on facts that it asks of people.
pub trait Umpire: Words {
    /// The roster, and what people have said that must be remembered. It is stored.
    type Ledger: Clone + Send + Sync + Serialize + DeserializeOwned;

    fn open(&self) -> Self::Ledger;
    /// Asks about the next thing to happen, and plays it.
    fn step(
        &self,
        ledger: &mut Self::Ledger,
        interview: &Interview,
        context: &mut StepContext<Self::Note>,
    ) -> MayWait;
    /// ALL-8. The ledger may be in the middle of a step.
    fn give_up(
        &self,
        ledger: &mut Self::Ledger,
        side: SideId,
        context: &mut StepContext<Self::Note>,
    );
    fn entries(&self, ledger: &mut Self::Ledger, entries: &mut Entries);
    fn outcome_mut(ledger: &mut Self::Ledger) -> &mut Option<Outcome>;
    fn turn_of(ledger: &Self::Ledger) -> u32;

    /// By figure. Their places are left at nothing.
    fn stands(&self, ledger: &Self::Ledger) -> Vec<Stand>;
    /// What people would forget about each unit. None of it is secret.
    fn reminders(&self, ledger: &Self::Ledger) -> Vec<(UnitId, String)>;
    /// The orders that a side has given on the phone and not yet shown, a line each.
    fn secret_orders(&self, _: &Self::Ledger, _: SideId) -> Vec<String> {
        Vec::new()
    }
    /// Other words for a note whose usual ones speak of distances.
    fn retell(&self, note: &Self::Note) -> Option<Event>;
}
