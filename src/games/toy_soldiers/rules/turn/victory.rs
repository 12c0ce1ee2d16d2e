//! The objectives, and every other way that a battle ends.

use strum::{IntoStaticStr, VariantArray};

use super::{Ending, Men, Note, TableFacts, Turn};
use crate::mission::{Cause, Outcome, last_standing, lead_at_limit};
use crate::rules::MayWait;
use crate::table::{FigureId, SideId, Sides};

/// TS-27 to TS-29
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    LastMan,
    Flag,
    Cone,
}

impl<G: TableFacts> Turn<'_, '_, G> {
    /// ALL-8
    pub fn concede(&mut self, side: SideId) {
        self.end(Some(side.opponent()), Ending::Conceded);
    }

    /// TS-27, and by ALL-8 every other objective too.
    pub(super) fn end_if_wiped_out(&mut self) -> bool {
        let winners = last_standing(&self.roster.strengths());
        winners.is_some_and(|winners| self.end(winners.first(), Ending::LastMan))
    }

    /// TS-29
    pub(super) fn end_if_cone_is_home(&mut self) -> MayWait<bool> {
        let Some(man) = self.roster.carrier else { return Ok(false) };
        Ok(self.facts.is_home(self.roster, man)?
            && self.end(Some(self.roster.side_of_man(man)), Ending::Cone))
    }

    /// TS-28: at the end of each phase, a man who is not holding the flag must start again.
    pub(super) fn keep_watch_on_flags(&mut self) -> MayWait {
        if !self.roster.at_flag.is_empty() {
            let holders = self.at_flags()?;
            self.roster.at_flag.retain(|man| holders.contains(man));
        }
        Ok(())
    }

    /// TS-28, at Reset: whoever has held on since the last one wins.
    pub(super) fn end_if_flag_is_won(&mut self) -> MayWait<bool> {
        if self.terms.objective != Objective::Flag {
            return Ok(false);
        }
        let winners: Vec<_> = self.sides_of(&self.roster.at_flag).iter().collect();
        if let [first, others @ ..] = winners.as_slice() {
            return Ok(self.end(others.is_empty().then_some(*first), Ending::Flag));
        }
        self.roster.at_flag = self.at_flags()?;
        for side in self.sides_of(&self.roster.at_flag).iter() {
            self.context.note(|| Note::HoldsFlag { side });
        }
        Ok(false)
    }

    /// ALL-7
    pub(super) fn end_at_turn_limit(&mut self) -> bool {
        if self.roster.turn != self.terms.turn_limit {
            return false;
        }
        let holding = self.sides_of(self.roster.at_flag.iter().chain(&self.roster.carrier));
        let (winners, holding) = lead_at_limit(&self.roster.strengths(), holding);
        self.end(winners.first(), Ending::TurnLimit { holding })
    }

    fn at_flags(&self) -> MayWait<Men> {
        let mut men = Men::new();
        for side in SideId::BOTH {
            men.extend(self.facts.at_enemy_flag(self.roster, side)?);
        }
        Ok(men)
    }

    fn sides_of<'m>(&self, men: impl IntoIterator<Item = &'m FigureId>) -> Sides {
        men.into_iter().map(|&man| self.roster.side_of_man(man)).collect()
    }

    /// Always true, to end the check that called it.
    fn end(&mut self, winner: Option<SideId>, why: Ending) -> bool {
        self.roster.waiting = Sides::NONE;
        self.roster.outcome = Some(Outcome {
            winners: winner.into_iter().collect(),
            cause: match why {
                Ending::LastMan | Ending::TurnLimit { holding: false } => Cause::Losses,
                Ending::Flag | Ending::Cone | Ending::TurnLimit { holding: true } => {
                    Cause::Objective
                }
                Ending::Conceded => Cause::Concession,
            },
            by_turn_limit: matches!(why, Ending::TurnLimit { .. }),
            turns: self.roster.turn,
        });
        self.context.note(|| Note::Ended { winner, why });
        true
    }
}
