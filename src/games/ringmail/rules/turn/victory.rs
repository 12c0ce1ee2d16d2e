//! Morale, prizes and the end of the battle (RM-15 to RM-17, RM-26).

use super::{Note, TableFacts, Throw, Turn};
use crate::army::Strength;
use crate::games::ringmail::rules::combat::{INSPIRATION, Roll};
use crate::games::ringmail::rules::objective::{Objective, TREASURE};
use crate::games::ringmail::rules::options::Options;
use crate::mission::Ending;
use crate::rules::MayWait;
use crate::table::{SideId, Sides};

/// The least number left that is not below one in so many of a line-up.
pub fn least_left(line_up: usize, one_in: u8) -> usize {
    line_up.div_ceil(one_in.into())
}

/// RM-16
pub fn losses_to_beat(options: &Options, line_up: usize) -> usize {
    line_up + 1 - least_left(line_up, options.beaten_below_one_in)
}

impl<G: TableFacts> Turn<'_, '_, G> {
    fn is_below(&self, side: SideId, one_in: u8) -> bool {
        let Strength { left, began, .. } = self.roster.strengths()[side.index()];
        let can_break = self.terms.objective != Objective::Goals && !self.roster.conceded.has(side);
        can_break && left < least_left(began, one_in)
    }

    /// RM-15 and TOY-7
    pub(super) fn is_decided_by_morale(&mut self) -> MayWait<bool> {
        let (options, mut broken) = (&self.terms.options, Sides::NONE);
        for side in self.roster.sides() {
            self.facts.pause(self.roster);
            if self.is_below(side, options.morale_below_one_in) {
                let is_inspired = self.roster.inspirers(side).next().is_some();
                let need = options.morale_roll - if is_inspired { INSPIRATION } else { 0 };
                let roll =
                    Roll::needing(need, self.context.dice_for(|| Throw::Morale(side, need)))?;
                self.context.note(|| Note::Morale {
                    side,
                    left: self.roster.strengths()[side.index()].left,
                    roll,
                });
                broken = if roll.passes() { broken } else { broken.with(side) };
            }
        }
        Ok(self.knock_out(broken, Ending::Morale))
    }

    /// RM-16
    pub(super) fn is_decided_by_losses(&mut self) -> bool {
        let is_beaten =
            |&side: &SideId| self.is_below(side, self.terms.options.beaten_below_one_in);
        let beaten = self.roster.sides().filter(is_beaten).collect();
        self.knock_out(beaten, Ending::Losses)
            || self.terms.objective == Objective::Goals && self.end_if_one_team_is_left()
    }

    /// RM-17 and RM-26
    pub(super) fn is_decided_by_moves(&mut self) -> MayWait<bool> {
        let arrivals = self.facts.arrivals(self.roster);
        for side in arrivals.raiders.without(self.roster.plundered).iter() {
            self.roster.plundered = self.roster.plundered.with(side);
            self.context.note(|| Note::Plundered { side });
            self.facts.show_camps(self.roster, self.context);
        }
        let side = |figure| self.roster.man(figure).side;
        if let [finder, ref others @ ..] = arrivals.at_treasure[..]
            && !others.iter().any(|&other| self.roster.are_enemies(side(finder), side(other)))
        {
            self.pick_up(finder, TREASURE);
        }
        Ok(self.end_if_delivered()? || self.end_if_goal_is_gained()? || self.end_if_time_is_up())
    }
}
