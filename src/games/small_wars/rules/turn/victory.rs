//! The objectives, and every other way that a battle ends (SW-22 and SW-23).

use strum::{IntoStaticStr, VariantArray};

use super::{Ending, Note, TableFacts, Turn};
use crate::army::Strength;
use crate::games::small_wars::rules::options::Options;
use crate::mission::{Cause, Outcome, lead_at_limit};
use crate::rules::MayWait;
use crate::table::{SideId, Sides};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    HalfLosses,
    Hold,
    Escort,
}

/// SW-22: the losses that beat a side which began with so many men. Exactly half is enough.
pub fn breaking_point(options: &Options, began: usize) -> usize {
    ((began as f64 * options.breaking_loss / 100.0).ceil() as usize).max(1)
}

impl<G: TableFacts> Turn<'_, '_, G> {
    /// ALL-8
    pub fn concede(&mut self, side: SideId) {
        self.end(Some(side.opponent()), Ending::Conceded);
    }

    /// SW-22: one army or both.
    fn is_broken(&self) -> bool {
        let is_broken = |side: &Strength| {
            side.began - side.left >= breaking_point(&self.terms.options, side.began)
        };
        self.roster.strengths().iter().any(is_broken)
    }

    /// The battle will end with this turn, whatever else happens in it.
    pub(super) fn is_last_turn(&self) -> bool {
        let is_through =
            self.terms.objective == Objective::Escort && !self.roster.holding.is_empty();
        self.is_broken() || is_through || self.roster.turn == self.terms.turn_limit
    }

    /// At a turn's end. An objective outranks losses, and losses the turn limit.
    pub(super) fn end_if_decided(&mut self) -> MayWait<bool> {
        let (strengths, is_broken) = (self.roster.strengths(), self.is_broken());
        // ALL-8: no objective saves a side that has no men left.
        let both_stand = strengths.iter().all(|side| side.left > 0);
        let ending = self.objective_gained()?.filter(|_| both_stand).or_else(|| {
            let is_time = self.roster.turn == self.terms.turn_limit;
            let (winners, holding) = lead_at_limit(
                &strengths,
                if is_broken { Sides::NONE } else { self.roster.holding },
            );
            (is_broken || is_time).then_some((
                winners.first(),
                if is_broken { Ending::Losses } else { Ending::TurnLimit { holding } },
            ))
        });
        Ok(ending.inspect(|&(winner, why)| self.end(winner, why)).is_some())
    }

    fn objective_gained(&mut self) -> MayWait<Option<(Option<SideId>, Ending)>> {
        let roster = &*self.roster;
        let (gained, why): (Sides, _) = match self.terms.objective {
            Objective::HalfLosses => return Ok(None),
            Objective::Hold => {
                let mut holding = Sides::NONE;
                for side in SideId::BOTH {
                    if self.facts.holds(roster, side)? {
                        holding = holding.with(side);
                    }
                }
                let newcomers =
                    holding.without(std::mem::replace(&mut self.roster.holding, holding));
                newcomers.iter().for_each(|side| self.context.note(|| Note::Holds { side }));
                (holding.without(newcomers), Ending::Held)
            }
            Objective::Escort if !roster.holding.is_empty() => {
                (roster.holding, Ending::WagonThrough)
            }
            Objective::Escort => {
                let has_lost_wagons = |&side: &SideId| {
                    let mut wagons = roster
                        .units
                        .iter()
                        .filter(|unit| unit.side == side && unit.arm.is_cargo)
                        .peekable();
                    wagons.peek().is_some() && wagons.all(|wagon| wagon.strength == 0)
                };
                (
                    SideId::BOTH
                        .into_iter()
                        .filter(has_lost_wagons)
                        .map(SideId::opponent)
                        .collect(),
                    Ending::WagonTaken,
                )
            }
        };
        Ok(gained.first().map(|first| ((gained == Sides::only(first)).then_some(first), why)))
    }

    fn end(&mut self, winner: Option<SideId>, why: Ending) {
        let by_turn_limit = matches!(why, Ending::TurnLimit { .. });
        self.roster.outcome = Some(Outcome {
            winners: winner.into_iter().collect(),
            cause: match why {
                Ending::Losses | Ending::TurnLimit { holding: false } => Cause::Losses,
                Ending::Held | Ending::TurnLimit { holding: true } => Cause::Objective,
                Ending::WagonThrough | Ending::WagonTaken => Cause::Objective,
                Ending::Conceded => Cause::Concession,
            },
            by_turn_limit,
            turns: self.roster.turn,
        });
        self.context.note(|| Note::Ended { winner, why });
    }
}
