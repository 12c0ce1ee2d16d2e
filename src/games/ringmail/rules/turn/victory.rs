//! Morale, prizes and the end of the battle (RM-15 to RM-17, RM-26).

use super::{Ending, Note, TableFacts, Throw, Turn};
use crate::games::ringmail::rules::combat::Roll;
use crate::games::ringmail::rules::options::Options;
use crate::mission::{Cause, Outcome};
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
        self.roster.strength(self.terms, side)
            < least_left(self.terms.line_up[side.index()], one_in)
    }

    /// RM-15
    pub(super) fn is_decided_by_morale(&mut self) -> MayWait<bool> {
        let (options, mut broken) = (&self.terms.options, [false; 2]);
        for side in SideId::BOTH {
            self.facts.pause(self.roster);
            if self.is_below(side, options.morale_below_one_in) {
                let roll = Roll::needing(
                    options.morale_roll,
                    self.context.dice_for(|| Throw::Morale(side)),
                )?;
                self.context.note(|| Note::Morale {
                    side,
                    left: self.roster.strength(self.terms, side),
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
    pub(super) fn is_decided_by_arrivals(&mut self) -> bool {
        let arrivals = self.facts.arrivals(self.roster);
        for side in arrivals.raiders.without(self.roster.plundered).iter() {
            self.roster.plundered = self.roster.plundered.with(side);
            self.context.note(|| Note::Plundered { side });
            self.facts.show_props(self.roster, self.context);
        }
        if let [Some(finder), None] | [None, Some(finder)] = arrivals.at_treasure {
            self.roster.carrier = Some(finder);
            self.context.note(|| Note::Treasure { carrier: Some(finder) });
            self.facts.show_props(self.roster, self.context);
        }
        let home = self.roster.carrier.filter(|carrier| arrivals.at_home.contains(carrier));
        home.inspect(|&carrier| self.end(Some(self.roster.man(carrier).side), Ending::Treasure))
            .is_some()
    }

    /// RM-17
    pub(super) fn is_decided_by_time(&mut self) -> bool {
        let is_up = self.roster.turn == self.terms.turn_limit;
        if is_up {
            self.end(self.terms.defender, Ending::TurnLimit);
        }
        is_up
    }

    pub fn surrender(&mut self, side: SideId) {
        self.end(Some(side.opponent()), Ending::Surrender);
    }

    fn is_lost_by(&mut self, lost: [bool; 2], why: Ending) -> bool {
        let is_over = lost.contains(&true);
        if is_over {
            self.end(SideId::BOTH.into_iter().find(|side| !lost[side.index()]), why);
        }
        is_over
    }

    fn end(&mut self, winner: Option<SideId>, why: Ending) {
        self.roster.waiting = Sides::NONE;
        *self.sealed = Default::default();
        self.roster.outcome = Some(Outcome {
            winners: winner.into_iter().collect(),
            cause: match why {
                Ending::Losses => Cause::Losses,
                Ending::Morale => Cause::Morale,
                Ending::Treasure | Ending::TurnLimit => Cause::Objective,
                Ending::Surrender => Cause::Concession,
            },
            by_turn_limit: why == Ending::TurnLimit,
            turns: self.roster.turn,
        });
        self.context.note(|| Note::Ended { winner, why });
    }
}
