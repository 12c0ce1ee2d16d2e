//! The sequence of play. It knows no positions, so the screen and the umpire both use it.

use serde::{Deserialize, Serialize};

use super::Snowballs;
use super::prepare::Stats;
use crate::army;
use crate::chance::{Chance, Wanted};
use crate::rules::{Facts, MayWait, News, Notes, Turn};
use crate::table::{FigureId, SideId, Sides};

pub type Roster = army::Roster<Marks>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    pub first: SideId,
}

impl army::Marks for Marks {
    type Stats = Stats;
    type Phase = ();
    type Unit = ();
    type Man = ();
}

pub enum Note {
    Shared(News),
    Turn(u32),
    Ran(FigureId),
    Packed(SideId),
    Threw { child: FigureId, target: FigureId, face: u8, need: u8 },
}

pub enum Roll {
    ForFirst(Sides),
    Throw(SideId),
}

impl Notes for Note {
    type Roll = Roll;
}

impl From<News> for Note {
    fn from(news: News) -> Self {
        Self::Shared(news)
    }
}

/// SB-3. Play and the odds both call this.
pub fn throw(chance: &mut dyn Chance) -> Result<u8, Wanted> {
    Ok(chance.pool(1)?[0])
}

impl<G: Facts<Snowballs>> Turn<'_, '_, Snowballs, G> {
    /// SB-1
    pub fn roll_for_first(&mut self) -> MayWait {
        let gangs = self.roster.sides_in_play();
        self.roster.first = self.roll_off("SB-1", gangs, 1, Roll::ForFirst(gangs))?[0];
        Ok(())
    }

    pub fn begin_turn(&mut self) -> MayWait {
        self.advance_clock();
        self.context.note(|| Note::Turn(self.roster.turn));
        self.open_turn()?;
        let first = self.roster.round_from(self.roster.first).find(|&it| self.roster.is_in(it));
        self.roster.waiting = first.into_iter().collect();
        Ok(())
    }

    /// SB-3 and SB-5
    pub fn pelt(&mut self, child: FigureId, target: FigureId) -> MayWait {
        let side = self.roster.active();
        let is_packed = self.sealed[side.index()].take_if(|holder| *holder == child).is_some();
        let (face, need) =
            (throw(self.context.dice_for(|| Roll::Throw(side)))?, self.terms.needs(is_packed));
        self.context.note(|| Note::Threw { child, target, face, need });
        if face >= need {
            self.remove(&[target]);
        }
        Ok(())
    }

    /// SB-1, SB-4 and ALL-7
    pub fn end_go(&mut self) -> MayWait {
        let roster = &*self.roster;
        let later = roster.round_from(roster.first).skip_while(|&it| it != roster.active());
        let next = later.skip(1).find(|&side| roster.is_in(side));
        if self.end_if_one_team_is_left() {
            return Ok(());
        }
        if let Some(side) = next {
            self.roster.waiting = Sides::only(side);
        } else if !self.end_if_goal_is_gained()? && !self.end_if_time_is_up() {
            self.begin_turn()?;
        }
        Ok(())
    }
}
