//! What a side owns between battles.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::ringmail::{Army, Kind, MOST_ENGINES};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Force {
    /// In the order in which they joined.
    pub figures: Vec<Soldier>,
    pub savings: u32,
    /// To be paid for when the next battle begins. Until then it can be changed.
    pub order: Order,
}

/// How many of each kind are wanted. None of the counts is 0.
pub type Order = BTreeMap<Kind, usize>;

/// A figure, who keeps his id and his name for the whole campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Soldier {
    pub id: u32,
    #[ts(type = "string")]
    pub kind: Kind,
    pub name: String,
}

impl Force {
    pub fn owned(&self) -> Army {
        self.figures.iter().map(|figure| figure.kind).collect()
    }

    pub fn ordered_kinds(&self) -> impl Iterator<Item = Kind> {
        self.order.iter().flat_map(|(&kind, &count)| repeat_n(kind, count))
    }

    pub fn ordered(&self) -> Army {
        self.ordered_kinds().collect()
    }

    /// What it will own once the order is paid for.
    pub fn army(&self) -> Army {
        self.figures.iter().map(|figure| figure.kind).chain(self.ordered_kinds()).collect()
    }

    /// RM-26: all but a third engine, kind by kind.
    pub fn fielded(&self) -> Vec<Soldier> {
        let (troops, engines): (Vec<_>, Vec<_>) =
            self.figures.iter().cloned().partition(|figure| figure.kind.is_troop());
        let mut fielded = troops;
        fielded.extend(engines.into_iter().take(MOST_ENGINES));
        fielded.sort_by_key(|figure| figure.kind);
        fielded
    }

    pub fn take(&mut self, id: u32) -> Option<Soldier> {
        self.figures.extract_if(.., |figure| figure.id == id).next()
    }
}
