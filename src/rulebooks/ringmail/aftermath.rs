//! What a campaign needs to know of a finished battle (RM-25 and RM-26).

use serde::Deserialize;
use serde_json::Value;

use super::turn::{Health, Man, Roster};
use crate::game::Cause;
use crate::table::{SideId, Sides};

pub struct Aftermath {
    pub winner: Option<SideId>,
    /// Listed by the figures' ids.
    pub fates: Vec<Fate>,
    /// The sides that took the enemy's baggage.
    pub plundered: Sides,
    /// Who brought the treasure home.
    pub treasure: Option<SideId>,
}

pub struct Fate {
    /// Who had it last.
    pub side: SideId,
    pub is_removed: bool,
}

impl Aftermath {
    /// From a record's latest state, on the screen or off it. A battle that is still going on has none.
    pub fn read(latest: &Value) -> serde_json::Result<Option<Self>> {
        let roster = Roster::deserialize(&latest["roster"])?;
        let fate = |man: &Man| Fate { side: man.side, is_removed: man.state != Health::Standing };
        Ok(roster.outcome.map(|outcome| Self {
            winner: outcome.winners.first(),
            fates: roster.men.iter().map(fate).collect(),
            plundered: roster.plundered,
            treasure: outcome
                .winners
                .first()
                .filter(|_| outcome.cause == Cause::Objective && !outcome.by_turn_limit),
        }))
    }
}
