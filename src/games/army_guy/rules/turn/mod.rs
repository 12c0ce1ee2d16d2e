//! The sequence of play (AG-5). It reads the roster and typed facts, and knows no positions.

mod facts;
mod roster;

pub use facts::{Ending, Moved, Note, TableEffect, TableFacts, Throw};
pub use roster::{Declared, Man, Phase, Roster};

use strum::{IntoStaticStr, VariantArray};

use super::combat::{self, Pace};
use super::options::Options;
use crate::mission::{Cause, Outcome, last_standing, lead_at_limit};
use crate::rules::{MayWait, StepContext};
use crate::table::{FigureId, SideId, Sides};

/// What the players agreed before the battle.
#[derive(Clone, Debug)]
pub struct Terms {
    pub options: Options,
    pub objective: Objective,
    /// In rounds. 0 is none.
    pub turn_limit: u32,
}

/// AG-4
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    LastMan,
    Flag,
}

/// Plays deeds that are known to be legal, and then on to the next decision.
pub struct Turn<'a, 'chance, G> {
    pub terms: &'a Terms,
    pub roster: &'a mut Roster,
    pub facts: G,
    pub context: &'a mut StepContext<'chance, Note>,
}

impl<G: TableFacts> Turn<'_, '_, G> {
    /// AG-2: the sides that are still in, from the lowest roll to the highest.
    pub fn roll_off(&mut self) -> MayWait<Vec<SideId>> {
        let sides: Sides = self.roster.sides().filter(|&side| self.roster.is_in(side)).collect();
        let faces =
            self.context.dice_for(|| Throw::RollOff(sides)).roll_off(sides.iter().count(), 2)?;
        let mut rolls: Vec<_> = sides.iter().zip(faces.chunks(2)).collect();
        rolls.sort_by_key(|(_, pair)| pair[0] + pair[1]);
        let order: Vec<_> = rolls.into_iter().map(|(side, _)| side).collect();
        self.context.note(|| Note::RolledOff { sides, faces, winner: order[order.len() - 1] });
        Ok(order)
    }

    pub fn enter(&mut self, phase: Phase, side: SideId) {
        (self.roster.phase, self.roster.active) = (phase, side);
        self.context.note(|| Note::Began { round: self.roster.round, phase, side });
    }

    pub fn begin_round(&mut self) {
        self.roster.round += 1;
        self.context.note(|| Note::NewRound { round: self.roster.round });
        self.pass_turn(0);
    }

    /// AG-7 and AG-8: notes that men set off. `arrive` follows, once the toys have been moved.
    pub fn set_off(&mut self, moves: &[Moved]) {
        for moved in moves {
            let man = self.roster.man_mut(moved.man);
            (man.pace, man.is_prone) =
                (Pace::after(&self.terms.options, moved.distance), moved.crawled);
        }
        self.context.note(|| Note::Moved { side: self.roster.active, moves: moves.into() });
    }

    /// AG-4: flags are taken, and brought home.
    pub fn arrive(&mut self, moves: &[Moved]) {
        for &Moved { man, at_flag, is_home, .. } in moves {
            let is_free = |&owner: &SideId| {
                self.roster.man(man).flag.is_none()
                    && self.roster.men.iter().all(|other| other.flag != Some(owner))
            };
            if let Some(owner) = at_flag.filter(is_free) {
                self.roster.man_mut(man).flag = Some(owner);
                self.context.note(|| Note::TookFlag { man, owner });
                self.facts.carry_out(TableEffect::TakeFlag { man, owner }, self.context);
            }
            if is_home && self.roster.man(man).flag.is_some() {
                let friends = self
                    .roster
                    .sides()
                    .filter(|&side| !self.roster.are_enemies(side, self.roster.active));
                return self.end(friends.collect(), Ending::Flag);
            }
        }
        if self.roster.unmoved().next().is_none() {
            self.finish_moving();
        }
    }

    /// AG-5 and AG-6
    pub fn finish_moving(&mut self) {
        let side = self.roster.active;
        let men = self.roster.unmoved().count();
        if men > 0 {
            self.context.note(|| Note::Stayed {
                side,
                men,
                is_everyone: men == self.roster.men_on(side).count(),
            });
        }
        let too_early = self.roster.round <= self.terms.options.quiet_rounds.into();
        if !too_early && self.roster.men_on(side).any(|man| self.facts.has_shot(self.roster, man)) {
            return self.enter(Phase::Declare, side);
        }
        self.context.note(|| Note::NoShots { side, too_early });
        self.end_turn();
    }

    pub fn declare(&mut self, declared: &[Declared]) {
        self.roster.declared.extend_from_slice(declared);
        self.context
            .note(|| Note::Declared { side: self.roster.active, declared: declared.into() });
    }

    /// AG-5 and AG-15: rolls every declared shot in order, and ends the turn.
    pub fn roll(&mut self) -> MayWait {
        if self.roster.declared.is_empty() {
            self.context.note(|| Note::HeldFire { side: self.roster.active });
        }
        self.enter(Phase::Roll, self.roster.active);
        while let Some(declared) = self.roster.declared.first().cloned() {
            self.facts.pause(self.roster);
            if self.roster.man(declared.target).is_gone {
                self.context.note(|| Note::Wasted { declared });
            } else {
                self.fire(declared)?;
            }
            self.roster.declared.remove(0);
        }
        if !self.end_if_one_team_is_left() {
            self.end_turn();
        }
        Ok(())
    }

    fn fire(&mut self, declared: Declared) -> MayWait {
        let (options, man) = (&self.terms.options, declared.target);
        let shot = self.roster.shot(declared.firer, man, declared.cover);
        let to_kill = shot.weapon.hits_to_kill(options, self.roster.man(man).damage);
        let (firer, shots) = (declared.firer, declared.shots.clone());
        let needs = shot.needs(options, shots.clone());
        let dice =
            self.context.dice_for(|| Throw::Fire { firer, target: man, shot, shots, to_kill });
        let rolls = combat::fire(needs, to_kill, dice)?;
        let hits = combat::hits(&rolls);
        self.context.note(|| Note::Fired { declared, shot, rolls });
        let target = self.roster.man_mut(man);
        target.hits += hits as u8;
        target.damage += hits as u8 * shot.weapon.damage(options);
        let side = target.side;
        if hits > 0 {
            self.facts.carry_out(TableEffect::Mark { man, hits: target.hits }, self.context);
        }
        if hits == to_kill {
            self.context.note(|| Note::Killed { man });
            self.remove(&[man]);
            if !self.roster.is_in(side) {
                self.context.note(|| Note::Out { side, conceded: false });
            }
        }
        Ok(())
    }

    /// AG-16, and AG-4 for any flag that they carried.
    fn remove(&mut self, men: &[FigureId]) {
        for &man in men {
            self.roster.man_mut(man).is_gone = true;
            self.facts.carry_out(TableEffect::Remove(man), self.context);
        }
        for &man in men {
            if let Some(owner) = self.roster.man_mut(man).flag.take() {
                self.context.note(|| Note::DroppedFlag { man, owner });
                self.facts.carry_out(TableEffect::DropFlag { man, owner }, self.context);
            }
        }
    }

    /// ALL-8: its men leave, and the others fight on. True if play has to pass on from it.
    pub fn concede(&mut self, side: SideId) -> bool {
        self.context.note(|| Note::Out { side, conceded: true });
        self.remove(&self.roster.men_on(side).collect::<Vec<_>>());
        self.roster.conceded = self.roster.conceded.with(side);
        if self.end_if_one_team_is_left() {
            return false;
        }
        if self.terms.objective == Objective::Flag {
            self.withdraw_flag(side);
        }
        side == self.roster.active
    }

    /// ALL-11: a side that concedes takes its flag, even out of an enemy's hands.
    fn withdraw_flag(&mut self, owner: SideId) {
        for man in &mut self.roster.men {
            man.flag.take_if(|carried| *carried == owner);
        }
        if self.roster.round > 0 {
            self.context.note(|| Note::WithdrewFlag { owner });
        }
        self.facts.carry_out(TableEffect::WithdrawFlag(owner), self.context);
    }

    pub fn end_turn(&mut self) {
        self.roster.declared.clear();
        self.roster.men.iter_mut().for_each(|man| man.pace = Pace::Still);
        self.pass_turn(
            self.roster.rotation.iter().take_while(|&&side| side != self.roster.active).count() + 1,
        );
    }

    /// To the first side with men left, from this place in the rotation on.
    fn pass_turn(&mut self, from: usize) {
        let roster = &*self.roster;
        match roster.rotation.iter().skip(from).find(|&&side| roster.is_in(side)) {
            Some(&side) => self.enter(Phase::Move, side),
            None if roster.round == self.terms.turn_limit => {
                let carriers: Sides = roster
                    .men
                    .iter()
                    .filter(|man| man.flag.is_some())
                    .map(|man| man.side)
                    .collect();
                let (winners, holding) = lead_at_limit(&roster.strengths(), carriers);
                self.end(winners, Ending::TurnLimit { holding });
            }
            None => self.begin_round(),
        }
    }

    /// AG-4 and ALL-8
    pub fn end_if_one_team_is_left(&mut self) -> bool {
        last_standing(&self.roster.strengths())
            .inspect(|&winners| self.end(winners, Ending::LastStanding))
            .is_some()
    }

    fn end(&mut self, winners: Sides, why: Ending) {
        let by_turn_limit = matches!(why, Ending::TurnLimit { .. });
        let cause = match why {
            Ending::LastStanding | Ending::TurnLimit { holding: false } => Cause::Losses,
            Ending::Flag | Ending::TurnLimit { holding: true } => Cause::Objective,
        };
        self.roster.outcome =
            Some(Outcome { winners, cause, by_turn_limit, turns: self.roster.round });
        self.context.note(|| Note::Ended { winners, why });
    }
}
