//! Everything that both players know about a battle, except where anything stands.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Counter;
use crate::army::Strength;
use crate::games::toy_soldiers::rules::troops::Kind;
use crate::mission::Outcome;
use crate::table::{FigureId, SideId, Sides, UnitId};

pub type Men = SmallVec<[FigureId; 8]>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// 0 during set-up.
    pub turn: u32,
    pub phase: Phase,
    /// TS-4: who won the initiative.
    pub lead: SideId,
    pub waiting: Sides,
    /// TS-26: the extra moves that each side's commanders have ordered this turn.
    pub commands: [usize; 2],
    pub squads: Vec<Squad>,
    pub men: Vec<Man>,
    /// TS-29
    pub carrier: Option<FigureId>,
    /// TS-28: the men who have held an enemy flag since the last Reset.
    pub at_flag: Men,
    pub outcome: Option<Outcome>,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    pub side: SideId,
    men: Range<usize>,
    pub now: ThisTurn,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Man {
    pub kind: Kind,
    pub squad: UnitId,
    pub health: Health,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Health {
    Fit,
    /// TS-16: hit, but firing still.
    LaidDown,
    Gone,
}

impl Roster {
    pub fn enlist(&mut self, side: SideId, kinds: impl IntoIterator<Item = Kind>) {
        let (squad, first) = (UnitId::at(self.squads.len()), self.men.len());
        self.men.extend(kinds.into_iter().map(|kind| Man { kind, squad, health: Health::Fit }));
        self.squads.push(Squad { side, men: first..self.men.len(), now: ThisTurn::default() });
    }

    pub fn man(&self, man: FigureId) -> Man {
        self.men[man.index()]
    }

    pub fn side_of(&self, squad: UnitId) -> SideId {
        self.squads[squad.index()].side
    }

    pub fn side_of_man(&self, man: FigureId) -> SideId {
        self.side_of(self.man(man).squad)
    }

    pub fn now(&self, squad: UnitId) -> &ThisTurn {
        &self.squads[squad.index()].now
    }

    pub fn now_mut(&mut self, squad: UnitId) -> &mut ThisTurn {
        &mut self.squads[squad.index()].now
    }

    /// A squad's men who have not been removed.
    pub fn men_of(&self, squad: UnitId) -> impl Iterator<Item = FigureId> + Clone {
        let men = self.squads[squad.index()].men.clone();
        men.filter(|&man| self.men[man].health != Health::Gone).map(FigureId::at)
    }

    /// The squads that still have men.
    pub fn all_squads(&self) -> impl Iterator<Item = UnitId> + Clone {
        (0..self.squads.len()).map(UnitId::at).filter(|&squad| self.men_of(squad).next().is_some())
    }

    pub fn squads_of(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        self.all_squads().filter(move |&squad| self.side_of(squad) == side)
    }

    pub fn men_on(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.squads_of(side).flat_map(|squad| self.men_of(squad))
    }

    /// A side's squads that have yet to take their turn in this phase.
    pub fn to_act(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        self.squads_of(side).filter(|&squad| self.now(squad).to_act)
    }

    /// TS-14: how many enemy counters are on a squad, used yet or not.
    pub fn counters_on(&self, squad: UnitId) -> usize {
        let counters = self.squads.iter().filter_map(|other| other.now.counter.as_ref());
        counters.filter(|counter| counter.target == squad).count()
    }

    pub fn strengths(&self) -> [Strength; 2] {
        SideId::BOTH.map(|side| Strength {
            team: side,
            left: self.men_on(side).count(),
            began: self.men.iter().filter(|man| self.side_of(man.squad) == side).count(),
        })
    }
}
