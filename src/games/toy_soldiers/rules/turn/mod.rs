//! The sequence of play (TS-2). It reads the roster and typed facts, and knows no positions.

mod facts;
mod fighting;
mod moving;
mod note;
mod roster;

pub use crate::army::{Health, Men};
pub use facts::{Arrival, Bomb, Counter, Fight, Going, March, TableEffect, TableFacts};
pub use fighting::{NoFire, attacked_by_blast};
pub use moving::allowance;
pub use note::{Note, Throw};
pub use roster::{Marks, Order, Orders, Phase, Roster, order_of};

use super::objective::Objective;
use super::options::Options;
use crate::games::toy_soldiers::ToySoldiers;
use crate::rules::MayWait;
use crate::table::{Change, SideId, Sides, UnitId};

/// What the players agreed before the battle.
#[derive(Clone, Debug)]
pub struct Terms {
    pub options: Options,
    pub objective: Objective,
}

pub type Turn<'a, 'chance, G> = crate::rules::Turn<'a, 'chance, ToySoldiers, G>;

impl<G: TableFacts> Turn<'_, '_, G> {
    /// TS-4: the set-up roll is also turn 1's initiative.
    pub fn roll_initiative(&mut self) -> MayWait {
        self.facts.pause(self.roster);
        self.roster.lead = self.roll_for_order("TS-4", 1, Throw::Initiative)?;
        Ok(())
    }

    pub fn begin_turn(&mut self) -> MayWait {
        self.advance_clock();
        self.facts.pause(self.roster);
        for fight in self.facts.fights(self.roster)? {
            for man in fight.men.into_iter().flatten() {
                self.roster.now_mut(self.roster.man(man).unit).locked = true;
            }
        }
        self.enter(Phase::Orders)
    }

    /// TS-3
    pub fn give_orders(&mut self, side: SideId, orders: &Orders) -> MayWait {
        self.sealed[side.index()].clone_from(orders);
        self.context.note(|| Note::Ordered { side, squads: self.roster.units_of(side).collect() });
        self.stop_waiting_for(side)
    }

    pub fn stop_waiting_for(&mut self, side: SideId) -> MayWait {
        self.roster.waiting = self.roster.waiting.without(Sides::only(side));
        if self.roster.waiting.is_empty() {
            self.enter(Phase::Initiative)?;
        }
        Ok(())
    }

    fn enter(&mut self, phase: Phase) -> MayWait {
        self.facts.pause(self.roster);
        // TS-28: a man who is not holding the flag as a phase ends must start again.
        self.keep_watch()?;
        self.roster.phase = phase;
        self.context.note(|| Note::Began { turn: self.roster.turn, phase });
        self.facts.pause(self.roster);
        match phase {
            Phase::SetUp | Phase::Orders => {
                self.open_turn()?;
                let roster = &*self.roster;
                self.roster.waiting = roster.sides().filter(|&it| roster.is_present(it)).collect();
                // The umpire may have taken everyone away.
                if self.roster.waiting.is_empty() {
                    self.enter(Phase::Initiative)?;
                }
            }
            Phase::Initiative => {
                if self.roster.turn > self.mission.plot.turns_gone + 1 {
                    self.roll_initiative()?;
                }
                self.enter(Phase::Move)?;
            }
            Phase::Move => self.take_turns(|_, _| true)?,
            Phase::Target => self.take_turns(Self::can_aim)?,
            Phase::Shoot => {
                self.take_turns(|turn, squad| turn.roster.now(squad).counter.is_some())?
            }
            Phase::HandToHand => {
                self.fight()?;
                self.facts.pause(self.roster);
                if !self.end_if_one_team_is_left() && !self.end_if_delivered()? {
                    self.enter(Phase::Reset)?;
                }
            }
            Phase::Reset => self.reset()?,
        }
        Ok(())
    }

    /// Starts a phase in which each squad that `acts` has one turn.
    fn take_turns(&mut self, acts: impl Fn(&mut Self, UnitId) -> bool) -> MayWait {
        for squad in self.roster.all_units().collect::<Vec<_>>() {
            self.roster.now_mut(squad).to_act = acts(self, squad);
        }
        self.hand_to(self.roster.lead)
    }

    /// TS-4: sides take turns, and the one with most squads finishes in a run.
    pub fn hand_to(&mut self, side: SideId) -> MayWait {
        let next = self.roster.round_from(side).find(|&it| self.roster.to_act(it).next().is_some());
        match (next, self.roster.phase) {
            (Some(side), _) => self.roster.waiting = Sides::only(side),
            (None, Phase::Move) => self.enter(Phase::Target)?,
            (None, Phase::Target) => self.enter(Phase::Shoot)?,
            (None, _) => {
                self.clear_the_fallen()?;
                if !self.end_if_one_team_is_left() {
                    self.enter(Phase::HandToHand)?;
                }
            }
        }
        Ok(())
    }

    fn end_turn_of(&mut self, squad: UnitId) -> MayWait {
        self.roster.now_mut(squad).to_act = false;
        self.hand_to(self.roster.side_after(self.roster.side_of(squad)))
    }

    /// ALL-11: if others fight on, its counters and its flag go with it.
    pub fn drop_out(&mut self, side: SideId) {
        self.concede(side);
        if self.roster.outcome.is_none() {
            let squads = self.roster.units.iter_mut().filter(|squad| squad.side == side);
            squads.for_each(|squad| squad.marks = roster::ThisTurn::default());
            if let Some(flag) = self.mission.flag_of(side) {
                self.facts.rearrange(|_| Some(Change::Withdraw { prop: flag.id }), self.context);
            }
        }
    }

    /// TS-19
    fn reset(&mut self) -> MayWait {
        if self.end_if_goal_is_gained()? || self.end_if_time_is_up() {
            return Ok(());
        }
        self.roster.units.iter_mut().for_each(|squad| squad.marks = roster::ThisTurn::default());
        self.roster.commands.fill(0);
        self.sealed.iter_mut().for_each(Vec::clear);
        self.facts.carry_out(TableEffect::Tidy, self.context);
        self.begin_turn()
    }
}
