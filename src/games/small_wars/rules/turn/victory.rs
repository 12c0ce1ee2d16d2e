//! When a battle ends (SW-22 and SW-23).

use super::{TableFacts, Turn};
use crate::games::small_wars::rules::objective::{Objective, breaking_point};
use crate::mission::{Ending, ahead};
use crate::rules::MayWait;
use crate::table::Sides;

impl<G: TableFacts> Turn<'_, '_, G> {
    /// SW-22. Routers are lost only once they are off the table.
    fn broken(&self) -> Sides {
        let breaks = self.terms.objective != Objective::Goals;
        let sides = self.roster.sides().zip(self.roster.strengths());
        let broken = sides.filter(|(_, side)| {
            breaks && side.began - side.left >= breaking_point(&self.terms.options, side.began)
        });
        broken.map(|(side, _)| side).collect::<Sides>().without(self.roster.conceded)
    }

    /// The battle will end with this turn, whatever else happens in it.
    pub(super) fn is_last_turn(&self) -> bool {
        let is_exit = |side| self.mission.exit_of(side);
        let is_through = self
            .roster
            .men
            .iter()
            .any(|man| man.left_by.is_some() && man.left_by == is_exit(man.side));
        let is_broken = self.roster.sides().count() == 2 && !self.broken().is_empty();
        is_broken || is_through || self.roster.turn == self.mission.turn_limit
    }

    /// At a turn's end. An objective outranks losses, and losses the turn limit.
    pub(super) fn end_if_decided(&mut self) -> MayWait<bool> {
        if self.end_if_goal_is_gained()? {
            return Ok(true);
        }
        let broken = self.broken();
        if !broken.is_empty() && self.roster.sides_in_play().without(broken).is_empty() {
            self.end(ahead(&self.roster.strengths(), Sides::NONE).0, Ending::Losses);
            return Ok(true);
        }
        let is_over = self.knock_out(broken, Ending::Losses);
        if !broken.is_empty() {
            self.disband_the_departed();
        }
        Ok(is_over || self.end_if_one_team_is_left() || self.end_if_time_is_up())
    }
}
