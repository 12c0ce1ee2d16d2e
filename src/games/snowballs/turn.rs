//! The sequence of play. It knows no positions, so the screen and the umpire both use it.

use serde::{Deserialize, Serialize};

use super::Snowballs;
use crate::army::Strength;
use crate::chance::{Chance, Wanted};
use crate::mission::{Cause, Outcome, last_standing, lead_at_limit};
use crate::rules::{MayWait, Notes, StepContext};
use crate::table::{FigureId, SideId, Sides};

#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    pub turn: u32,
    pub first: SideId,
    pub active: SideId,
    /// By figure.
    pub is_home: Vec<bool>,
    pub outcome: Option<Outcome>,
}

pub enum Note {
    Opened,
    RolledOff { faces: Vec<u8>, winner: SideId },
    Turn(u32),
    Ran(FigureId),
    Threw { child: FigureId, target: FigureId, face: u8 },
    Ended(Outcome),
}

pub enum Roll {
    ForFirst,
    Throw(SideId),
}

impl Notes for Note {
    type Roll = Roll;
}

/// SB-3. Play and the odds both call this.
pub fn throw(chance: &mut dyn Chance) -> Result<u8, Wanted> {
    Ok(chance.pool(1)?[0])
}

impl Snowballs {
    pub fn muster(&self) -> Roster {
        let (side, is_home) = (SideId::default(), vec![false; self.children.len()]);
        Roster { turn: 0, first: side, active: side, is_home, outcome: None }
    }

    pub fn gang(&self, roster: &Roster, side: SideId) -> Vec<FigureId> {
        let all = (0..self.children.len()).map(FigureId::at);
        all.filter(|&child| self.side_of(child) == side && !roster.is_home[child.index()]).collect()
    }

    pub fn count(&self, roster: &Roster) -> [Strength; 2] {
        SideId::BOTH.map(|team| Strength {
            team,
            left: self.gang(roster, team).len(),
            began: self.gang(&self.muster(), team).len(),
        })
    }

    /// SB-1
    pub fn begin(&self, roster: &mut Roster, context: &mut StepContext<Note>) -> MayWait {
        let faces = context.dice_for(|| Roll::ForFirst).roll_off(2, 1)?.into_vec();
        let winner = SideId::at(usize::from(faces[1] > faces[0]));
        context.note(|| Note::RolledOff { faces, winner });
        (roster.turn, roster.first, roster.active) = (1, winner, winner);
        context.note(|| Note::Turn(1));
        Ok(())
    }

    /// SB-3. True if it hits.
    pub fn pelt(
        &self,
        roster: &mut Roster,
        [child, target]: [FigureId; 2],
        context: &mut StepContext<Note>,
    ) -> MayWait<bool> {
        let face = throw(context.dice_for(|| Roll::Throw(roster.active)))?;
        context.note(|| Note::Threw { child, target, face });
        roster.is_home[target.index()] = self.options.hits(face);
        Ok(roster.is_home[target.index()])
    }

    /// SB-1, SB-4 and ALL-7
    pub fn end_go(&self, roster: &mut Roster, context: &mut StepContext<Note>) {
        let is_last = roster.active != roster.first;
        roster.active = roster.active.opponent();
        if let Some(winners) = last_standing(&self.count(roster)) {
            roster.end(winners, Cause::Losses, false, context);
        } else if is_last && roster.turn == self.layout.turn_limit {
            let (winners, _) = lead_at_limit(&self.count(roster), Sides::NONE);
            roster.end(winners, Cause::Losses, true, context);
        } else if is_last {
            roster.turn += 1;
            context.note(|| Note::Turn(roster.turn));
        }
    }
}

impl Roster {
    /// ALL-8
    pub fn concede(&mut self, side: SideId, context: &mut StepContext<Note>) {
        self.end(Sides::only(side.opponent()), Cause::Concession, false, context);
    }

    fn end(
        &mut self,
        winners: Sides,
        cause: Cause,
        by_turn_limit: bool,
        context: &mut StepContext<Note>,
    ) {
        let outcome = Outcome { winners, cause, by_turn_limit, turns: self.turn };
        self.outcome = Some(outcome);
        context.note(|| Note::Ended(outcome));
    }
}
