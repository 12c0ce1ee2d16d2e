//! What the computer has been told about a real table, for as long as it must still be true.

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::rules::floor::{Destination, Look};
use crate::table::UnitId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// All its toss-ups come from this, so that a step which is played again gives the same orders.
    pub lots: u64,
    /// People would rather throw its dice for it.
    pub lends_its_dice: bool,
    /// Each holds until anyone moves.
    answers: Vec<Finding>,
    /// Each holds until that unit moves.
    halts: Vec<Halt>,
    /// The turn in which each unit was last given an order.
    ordered: Vec<(UnitId, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub unit: UnitId,
    pub look: Look,
    pub among: Vec<UnitId>,
    /// The figures then on the table. A loss may take away all that was found.
    pub figures: usize,
    pub found: Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Found {
    Nobody,
    Somebody,
    Nearest(UnitId),
}

/// How a unit's last move ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Halt {
    pub unit: UnitId,
    pub is_in_cover: bool,
    pub at: Option<Destination>,
}

impl Memory {
    pub fn drawn_from(chance: &mut dyn Chance) -> Self {
        const DICE: usize = 20;
        let faces = chance.pool(DICE).unwrap_or_default();
        let lots = faces.iter().fold(0, |lots, &face| lots * 7 + u64::from(face));
        Self { lots, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn recall(
        &self,
        unit: UnitId,
        look: Look,
        among: &[UnitId],
        figures: usize,
    ) -> Option<Found> {
        let still_holds = |it: &&Finding| match it.found {
            Found::Nobody => {
                let is_wider = matches!((it.look, look), (Look::Passing(then), Look::InSight(now)) if then == now);
                (it.look == look || is_wider) && among.iter().all(|enemy| it.among.contains(enemy))
            }
            _ => (it.look, it.among.as_slice(), it.figures) == (look, among, figures),
        };
        self.answers.iter().rev().filter(|it| it.unit == unit).find(still_holds).map(|it| it.found)
    }

    pub fn note(&mut self, finding: Finding) {
        self.answers.retain(|it| (it.unit, it.look) != (finding.unit, finding.look));
        self.answers.push(finding);
    }

    pub fn someone_has_moved(&mut self) {
        self.answers.clear();
    }

    pub fn halted(&mut self, halt: Halt) {
        self.someone_has_moved();
        self.halts.retain(|it| it.unit != halt.unit);
        self.halts.push(halt);
    }

    pub fn halt_of(&self, unit: UnitId) -> Option<Halt> {
        self.halts.iter().copied().find(|it| it.unit == unit)
    }

    pub fn has_ordered(&self, unit: UnitId, turn: u32) -> bool {
        self.ordered.contains(&(unit, turn))
    }

    pub fn note_order(&mut self, unit: UnitId, turn: u32) {
        self.ordered.retain(|it| it.0 != unit);
        self.ordered.push((unit, turn));
    }
}
