//! Morale, prizes and the end of the battle (RM-15 to RM-17, RM-26).

use super::{Note, TableFacts, Throw, Turn};
use crate::army::Strength;
use crate::games::ringmail::rules::combat::{INSPIRATION, Roll};
use crate::games::ringmail::rules::options::Options;
use crate::games::ringmail::rules::tabletop::TREASURE;
use crate::mission::Ending;
use crate::rules::MayWait;
use crate::table::SideId;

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
        left < least_left(began, one_in)
    }

    /// RM-15 and TOY-7
    pub(super) fn is_decided_by_morale(&mut self) -> MayWait<bool> {
        let (options, mut broken) = (&self.terms.options, [false; 2]);
        for side in SideId::BOTH {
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
                broken[side.index()] = !roll.passes();
            }
        }
        Ok(self.is_lost_by(broken, Ending::Morale))
    }

    /// RM-16
    pub(super) fn is_decided_by_losses(&mut self) -> bool {
        let beaten =
            SideId::BOTH.map(|side| self.is_below(side, self.terms.options.beaten_below_one_in));
        self.is_lost_by(beaten, Ending::Losses)
    }

    /// RM-17 and RM-26
    pub(super) fn is_decided_by_moves(&mut self) -> MayWait<bool> {
        let arrivals = self.facts.arrivals(self.roster);
        for side in arrivals.raiders.without(self.roster.plundered).iter() {
            self.roster.plundered = self.roster.plundered.with(side);
            self.context.note(|| Note::Plundered { side });
            self.facts.show_camps(self.roster, self.context);
        }
        if let [Some(finder), None] | [None, Some(finder)] = arrivals.at_treasure {
            self.pick_up(finder, TREASURE);
        }
        Ok(self.end_if_delivered()? || self.end_if_goal_is_gained()? || self.end_if_time_is_up())
    }

    fn is_lost_by(&mut self, lost: [bool; 2], why: Ending) -> bool {
        let is_over = lost.contains(&true);
        if is_over {
            self.end(SideId::BOTH.into_iter().filter(|side| !lost[side.index()]).collect(), why);
        }
        is_over
    }
}
