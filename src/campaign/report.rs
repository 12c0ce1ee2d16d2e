//! What happened in a battle, as its game or the host tells it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Battle;
use crate::games::ringmail::Options;
use crate::rules::Refusal;
use crate::table::SideId;

/// What happened in a battle. Figures are named by their ids in the campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// Null in a draw.
    #[serde(deserialize_with = "Option::deserialize")]
    pub winner: Option<SideId>,
    #[serde(default)]
    pub removed: Vec<Casualty>,
    /// The engines that ended the battle in their enemy's hands.
    #[serde(default)]
    pub captured: Vec<u32>,
    /// The sides that took the enemy's baggage.
    #[serde(default)]
    pub baggage: BTreeSet<SideId>,
    /// The sides that won the treasure, or another agreed prize.
    #[serde(default)]
    pub prize: BTreeSet<SideId>,
    /// The loser conceded before any figure had been removed, and so gains no points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub conceded_early: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Casualty {
    pub figure: u32,
    /// The total of his return roll, if it was made with real dice.
    pub roll: Option<u8>,
}

impl Report {
    /// Adds all that had happened on the screen, before the battle was finished away from it.
    pub fn carry_on_from(&mut self, so_far: Self) {
        for casualty in so_far.removed {
            if self.removed.iter().all(|listed| listed.figure != casualty.figure) {
                self.removed.push(casualty);
            }
        }
        for engine in so_far.captured {
            if !self.captured.contains(&engine) {
                self.captured.push(engine);
            }
        }
        self.baggage.extend(so_far.baggage);
    }

    pub(super) fn check(&self, battle: &Battle, options: &Options) -> Result<(), Refusal> {
        let wrong = |text: String| Err(Refusal::new("bad-report", text));
        let mut sides = self.winner.iter().chain(&self.baggage).chain(&self.prize);
        if let Some(stray) = sides.find(|side| !SideId::BOTH.contains(side)) {
            return wrong(format!("There is no side {}.", stray.0));
        }
        if self.conceded_early && (self.winner.is_none() || !self.removed.is_empty()) {
            return wrong("An early concession has a winner, and nobody removed.".into());
        }
        let removed: Vec<_> = self.removed.iter().map(|casualty| casualty.figure).collect();
        for (ids, must_be_engines) in [(&removed, false), (&self.captured, true)] {
            let mut seen = BTreeSet::new();
            for &id in ids {
                let Some((_, figure)) = battle.figures().find(|(_, figure)| figure.id == id) else {
                    return wrong(format!("Figure {id} was not in this battle."));
                };
                if !seen.insert(id) {
                    return wrong(format!("{} is listed twice.", figure.name));
                }
                if must_be_engines && options.kind(&figure.kind).is_troop() {
                    return wrong(format!("{} is no engine, and cannot be captured.", figure.name));
                }
            }
        }
        match self.removed.iter().filter_map(|it| it.roll).find(|roll| !(2..=12).contains(roll)) {
            Some(roll) => wrong(format!("Two dice make 2 to 12, not {roll}.")),
            None => Ok(()),
        }
    }
}
