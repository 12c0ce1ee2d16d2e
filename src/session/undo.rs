//! Who must agree to an undo, and asking them.

use serde::Serialize;
use ts_rs::TS;

use super::campaigns::reopen;
use super::game::stale;
use super::{Consent, Failure, GameSession, Store, Undo};
use crate::rules::{Refusal, UndoPoint};
use crate::table::{SideId, Sides};

/// What would come of asking for an undo.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum UndoOffer {
    No {
        why: Refusal,
    },
    /// It happens at once.
    Free,
    /// The other people must agree first.
    Ask {
        /// The step that it would take back. Of several seats at one screen, the latest asks.
        step: usize,
    },
}

impl GameSession {
    pub(super) fn ask_undo(
        &mut self,
        store: &impl Store,
        sides: Sides,
        undo: &Undo,
    ) -> Result<(), Failure> {
        self.check_seen(undo.seen)?;
        let (point, waiting) = self.undo_terms(sides)?;
        self.undo_when_agreed(store, point, waiting)
    }

    /// The side that asked may say no too, and so withdraw.
    pub(super) fn answer_undo(
        &mut self,
        store: &impl Store,
        sides: Sides,
        &Consent { agree, seen }: &Consent,
    ) -> Result<(), Failure> {
        self.check_seen(seen)?;
        let asked = self.undo_request.take_if(|(point, waiting)| {
            waiting.without(sides) != *waiting || !agree && sides.has(point.by)
        });
        let (point, waiting) = asked.ok_or_else(|| {
            Refusal::new("not-asked", "Nobody is asking you to agree to an undo.")
        })?;
        self.notices.seats = true;
        if agree { self.undo_when_agreed(store, point, waiting.without(sides)) } else { Ok(()) }
    }

    fn undo_when_agreed(
        &mut self,
        store: &impl Store,
        point: UndoPoint,
        waiting: Sides,
    ) -> Result<(), Failure> {
        if !waiting.is_empty() {
            (self.undo_request, self.notices.seats) = (Some((point, waiting)), true);
            return Ok(());
        }
        let pending = self.referee.propose_undo(point)?;
        if let Some(campaign) = self.campaign.as_ref().filter(|_| self.referee.verdict().is_some())
        {
            reopen(store, campaign, &self.id)?;
            self.notices.campaign = Some(campaign.clone());
        }
        if self.commit(store, pending)? { Ok(()) } else { Err(stale().into()) }
    }

    pub(super) fn undo_offer(&self, sides: Sides) -> UndoOffer {
        match self.undo_terms(sides) {
            Err(why) => UndoOffer::No { why },
            Ok((_, waiting)) if waiting.is_empty() => UndoOffer::Free,
            Ok((point, _)) => UndoOffer::Ask { step: point.step },
        }
    }

    /// An undo that is sent twice, or from two devices, must not go back twice.
    fn check_seen(&self, seen: Option<usize>) -> Result<(), Refusal> {
        if seen.is_some_and(|seen| seen != self.referee.told()) { Err(stale()) } else { Ok(()) }
    }

    /// What an undo would take back, and the people who must agree. The computer always agrees,
    /// unless dice have been rolled. A side that has left the table is not asked.
    fn undo_terms(&self, sides: Sides) -> Result<(UndoPoint, Sides), Refusal> {
        let point = self.referee.undo_point(sides)?;
        if !point.needs_consent {
            return Ok((point, Sides::NONE));
        }
        let everyone: Sides = self.referee.setup().field.side_ids().collect();
        let others = everyone.without(sides).without(self.referee.conceded());
        if point.rolled && others.iter().any(|side| self.bot(side).is_some()) {
            return Err(Refusal::new(
                "dice-rolled",
                "The dice have been rolled, and the computer will not let you roll again.",
            ));
        }
        // An undo can take nothing from a side with no men, unless it takes back the result.
        let (strengths, is_over) =
            (self.referee.battle().strengths(), self.referee.battle().outcome().is_some());
        let has_a_stake = |side: SideId| is_over || strengths[side.index()].left > 0;
        Ok((
            point,
            others.iter().filter(|&side| self.bot(side).is_none() && has_a_stake(side)).collect(),
        ))
    }
}
