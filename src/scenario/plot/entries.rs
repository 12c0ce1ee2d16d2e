//! Goals and all that goes with them, as a file spells them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::scenario::Number;
use crate::scenario::file::Pair;

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "an [[area]] section")]
#[ts(optional_fields = nullable)]
pub struct AreaEntry {
    pub name: String,
    pub polygon: Option<Vec<Pair>>,
    pub line: Option<Vec<Pair>>,
    pub width: Option<Number>,
    pub at: Option<Pair>,
    pub radius: Option<Number>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a [[thing]] section")]
#[ts(optional_fields = nullable)]
pub struct ThingEntry {
    pub name: String,
    pub at: Pair,
    pub look: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a [[goal]] section")]
#[ts(optional_fields = nullable)]
pub struct GoalEntry {
    pub side: String,
    pub points: Option<Number>,
    pub each_turn: Option<bool>,
    pub secret: Option<bool>,
    pub when: ConditionEntry,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "an [[event]] section")]
#[ts(optional_fields = nullable)]
pub struct EventEntry {
    pub name: Option<String>,
    pub say: Option<String>,
    pub when: ConditionEntry,
}

/// It has one of the keys from `turn` to `not`. Those after them say more about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a condition in braces, such as { turn = 3 }")]
#[ts(optional_fields = nullable)]
pub struct ConditionEntry {
    pub turn: Option<Number>,
    pub roll: Option<Number>,
    pub holds: Option<String>,
    pub reached: Option<String>,
    pub left: Option<String>,
    pub lost: Option<String>,
    pub alive: Option<String>,
    pub carried: Option<String>,
    pub delivered: Option<String>,
    pub destroyed: Option<String>,
    pub happened: Option<String>,
    pub points: Option<Number>,
    pub all: Option<Vec<ConditionEntry>>,
    pub any: Option<Vec<ConditionEntry>>,
    pub not: Option<Box<ConditionEntry>>,
    pub turns: Option<Number>,
    pub figures: Option<Number>,
    pub by: Option<String>,
    pub to: Option<String>,
}

impl ConditionEntry {
    /// The keys that it has: those that say what it is, and those that say more.
    pub(super) fn keys(&self) -> [Vec<&'static str>; 2] {
        macro_rules! given {
            ($($key:ident),*) => {
                [$(self.$key.is_some().then_some(stringify!($key))),*].into_iter().flatten().collect()
            };
        }
        [
            given!(
                turn, roll, holds, reached, left, lost, alive, carried, delivered, destroyed,
                happened, points, all, any, not
            ),
            given!(turns, figures, by, to),
        ]
    }

    /// Calls `change` on it, and on every condition inside it.
    pub fn change_all(&mut self, change: &mut impl FnMut(&mut Self)) {
        let parts = self.all.iter_mut().chain(&mut self.any).flatten();
        parts.chain(self.not.as_deref_mut()).for_each(|part| part.change_all(change));
        change(self);
    }
}
