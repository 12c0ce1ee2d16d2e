//! What this game adds to the roster, and its orders.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Counter;
use crate::army;
use crate::games::toy_soldiers::rules::troops::Stats;
use crate::table::{SideId, UnitId};

pub type Roster = army::Roster<Marks>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marks {
    /// TS-4: who won the initiative.
    pub lead: SideId,
    /// TS-26: the extra moves that each side's commanders have ordered this turn. Any that are missing are 0.
    pub commands: SmallVec<[usize; 2]>,
}

impl Default for Marks {
    fn default() -> Self {
        Self { lead: SideId::default(), commands: SmallVec::from_buf([0; 2]) }
    }
}

impl army::Marks for Marks {
    type Stats = Stats;
    type Phase = Phase;
    type Unit = ThisTurn;
    type Man = ();
}

/// TS-2, after a set-up.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    #[strum(serialize = "Set-up")]
    SetUp,
    Orders,
    Initiative,
    Move,
    Target,
    Shoot,
    #[strum(serialize = "Hand to hand")]
    HandToHand,
    Reset,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[strum(message = "Move")]
    Move,
    #[strum(message = "Shoot")]
    Shoot,
}

/// One side's face-down orders. They are kept apart from the roster, which is no secret.
pub type Orders = Vec<(UnitId, Order)>;

pub fn order_of(orders: &Orders, squad: UnitId) -> Order {
    orders.iter().find(|&&(ordered, _)| ordered == squad).map_or(Order::Move, |&(_, order)| order)
}

/// What Reset clears (TS-19).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ThisTurn {
    /// Its order, once revealed.
    pub order: Option<Order>,
    /// It has yet to take its turn in this phase.
    pub to_act: bool,
    pub moved: bool,
    /// TS-18: it began the turn in contact.
    pub locked: bool,
    /// TS-18: the enemies that it has come into contact with this turn.
    pub met: SmallVec<[UnitId; 4]>,
    pub counter: Option<Counter>,
}

impl Roster {
    pub fn now(&self, squad: UnitId) -> &ThisTurn {
        self.unit(squad)
    }

    pub fn now_mut(&mut self, squad: UnitId) -> &mut ThisTurn {
        self.unit_mut(squad)
    }

    /// A side's squads that have yet to take their turn in this phase.
    pub fn to_act(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        self.units_of(side).filter(|&squad| self.now(squad).to_act)
    }

    /// TS-14: how many enemy counters are on a squad, used yet or not.
    pub fn counters_on(&self, squad: UnitId) -> usize {
        let counters = self.units.iter().filter_map(|other| other.counter.as_ref());
        counters.filter(|counter| counter.target == squad).count()
    }
}
