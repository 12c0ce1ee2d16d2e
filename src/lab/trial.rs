//! How one side fared with a number at one value.

use serde::Serialize;
use ts_rs::TS;

use super::statistics::{Share, mean};
use super::study::{Example, examples};
use super::tally::Tally;
use super::{Warning, verdict};
use crate::scenario::Battlefield;
use crate::table::SideId;

#[derive(Clone, Serialize, TS)]
pub struct Trial {
    pub value: f64,
    pub battles: usize,
    /// The side's wins, among the battles that somebody won.
    pub share: Share,
    pub by_turn_limit: usize,
    pub mean_turns: f64,
    pub warnings: Vec<Warning>,
    pub examples: Vec<Example>,
}

impl Trial {
    pub(super) fn of(value: f64, field: &Battlefield, tally: &Tally, side: SideId) -> Self {
        let about = |warning: Warning| warning.about(&format!("At {value}"));
        Self {
            value,
            battles: tally.battles,
            share: tally.share(field, side),
            by_turn_limit: tally.by_turn_limit(),
            mean_turns: mean(tally.turns(), tally.battles),
            warnings: verdict::warnings(tally).into_iter().map(about).collect(),
            examples: examples(field, tally),
        }
    }

    /// How far the side's share is above a target, if any battle was decided.
    pub(super) fn excess(&self, target: f64) -> Option<f64> {
        (self.share.of > 0).then_some(self.share.rate - target)
    }

    /// The first of those that come closest.
    pub(super) fn nearest(trials: &[Self], target: f64) -> Option<&Self> {
        let misses = trials.iter().filter_map(|trial| Some((trial.excess(target)?.abs(), trial)));
        misses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, trial)| trial)
    }
}
