//! When a battle ends (SW-22 and SW-23).

use super::{TableFacts, Turn};
use crate::army::Strength;
use crate::games::small_wars::rules::objective::breaking_point;
use crate::mission::{Ending, ahead};
use crate::rules::MayWait;
use crate::table::Sides;

impl<G: TableFacts> Turn<'_, '_, G> {
    /// SW-22: one army or both. Routers are lost only once they are off the table.
    fn is_broken(&self) -> bool {
        let is_broken = |side: &Strength| {
            side.began - side.left >= breaking_point(&self.terms.options, side.began)
        };
        self.roster.strengths().iter().any(is_broken)
    }

    /// The battle will end with this turn, whatever else happens in it.
    pub(super) fn is_last_turn(&self) -> bool {
        let is_through = self.roster.men.iter().any(|man| man.left_by.is_some());
        self.is_broken() || is_through || self.roster.turn == self.mission.turn_limit
    }

    /// At a turn's end. An objective outranks losses, and losses the turn limit.
    pub(super) fn end_if_decided(&mut self) -> MayWait<bool> {
        if self.end_if_goal_is_gained()? {
            return Ok(true);
        }
        let is_broken = self.is_broken();
        if is_broken {
            self.end(ahead(&self.roster.strengths(), Sides::NONE).0, Ending::Losses);
        }
        Ok(is_broken || self.end_if_time_is_up())
    }
}
