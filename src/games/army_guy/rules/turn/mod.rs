//! The sequence of play (AG-5). It reads the roster and typed facts, and knows no positions.

mod facts;
mod roster;

pub use facts::{Moved, Note, TableFacts, Throw};
pub use roster::{Declared, Man, Marks, Phase, Roster};

use super::combat::{self, Pace};
use super::objective::{Objective, flag_of, home_of};
use super::options::Options;
use super::troops::HEALING_REACH;
use crate::games::army_guy::ArmyGuy;
use crate::rules::{MayWait, News};
use crate::table::{Change, FigureId, SideId, Sides};

/// What the players agreed before the battle.
#[derive(Clone, Debug)]
pub struct Terms {
    pub options: Options,
    pub objective: Objective,
}

/// The roster's turns are the book's rounds.
pub type Turn<'a, 'chance, G> = crate::rules::Turn<'a, 'chance, ArmyGuy, G>;

impl<G: TableFacts> Turn<'_, '_, G> {
    /// AG-2: the sides that are still in, from the highest roll to the lowest.
    pub fn roll_for_sides(&mut self) -> MayWait<Vec<SideId>> {
        let sides = self.roster.sides_in_play();
        self.roll_off("AG-2", sides, 2, Throw::RollOff(sides))
    }

    pub fn enter(&mut self, phase: Phase, side: SideId) {
        (self.roster.phase, self.roster.waiting) = (phase, Sides::only(side));
        self.context.note(|| Note::Began { round: self.roster.turn, phase, side });
    }

    pub fn begin_round(&mut self) -> MayWait {
        self.advance_clock();
        self.context.note(|| Note::NewRound { round: self.roster.turn });
        self.open_turn()?;
        self.pass_turn(0)
    }

    /// AG-7 and AG-8: notes that men set off. `arrive` follows, once the toys have been moved.
    pub fn set_off(&mut self, moves: &[Moved]) {
        for moved in moves {
            let man = self.roster.man_mut(moved.man);
            (man.pace, man.is_prone) =
                (man.kind.moves(&self.terms.options).pace_after(moved.distance), moved.crawled);
        }
        self.context.note(|| Note::Moved { side: self.roster.active(), moves: moves.into() });
    }

    /// AG-4: flags are taken, and brought home.
    pub fn arrive(&mut self, moves: &[Moved]) -> MayWait {
        for &Moved { man, at_flag, is_home, .. } in moves {
            let is_free =
                |&flag: &_| !self.roster.is_carrying(man) && self.roster.carrier(flag).is_none();
            if let Some(flag) = at_flag.map(flag_of).filter(is_free) {
                self.pick_up(man, flag);
            }
            if is_home && self.roster.is_carrying(man) && self.end_if_delivered()? {
                return Ok(());
            }
        }
        if self.roster.unmoved().next().is_none() {
            self.finish_moving()?;
        }
        Ok(())
    }

    /// AG-5 and AG-6
    pub fn finish_moving(&mut self) -> MayWait {
        let side = self.roster.active();
        let men = self.roster.unmoved().count();
        if men > 0 {
            self.context.note(|| Note::Stayed {
                side,
                men,
                is_everyone: men == self.roster.men_on(side).count(),
            });
        }
        self.heal(HEALING_REACH, |man| man.side == side, |man| man.damage > 0, Self::mend)?;
        let too_early = self.roster.turn <= self.terms.options.quiet_rounds.into();
        if !too_early && self.roster.men_on(side).any(|man| self.facts.has_shot(self.roster, man)) {
            self.enter(Phase::Declare, side);
            return Ok(());
        }
        self.context.note(|| Note::NoShots { side, too_early });
        self.end_turn()
    }

    pub fn declare(&mut self, declared: &[Declared]) {
        self.roster.declared.extend_from_slice(declared);
        self.context
            .note(|| Note::Declared { side: self.roster.active(), declared: declared.into() });
    }

    /// AG-5 and AG-15: rolls every declared shot in order, and ends the turn.
    pub fn roll(&mut self) -> MayWait {
        if self.roster.declared.is_empty() {
            self.context.note(|| Note::HeldFire { side: self.roster.active() });
        }
        self.enter(Phase::Roll, self.roster.active());
        while let Some(declared) = self.roster.declared.first().cloned() {
            self.facts.pause(self.roster);
            if self.roster.man(declared.target).is_removed() {
                self.context.note(|| Note::Wasted { declared });
            } else {
                self.fire(declared)?;
            }
            self.roster.declared.remove(0);
        }
        if !self.end_if_one_team_is_left() {
            self.end_turn()?;
        }
        Ok(())
    }

    fn fire(&mut self, declared: Declared) -> MayWait {
        let (options, man) = (&self.terms.options, declared.target);
        let shot = self.roster.shot(&declared);
        let to_kill = self.roster.hits_to_kill(options, &shot.firer, man);
        let (firer, shots) = (declared.firer, declared.shots.clone());
        let needs = shot.needs(options, shots.clone());
        let dice =
            self.context.dice_for(|| Throw::Fire { firer, target: man, shot, shots, to_kill });
        let rolls = combat::fire(needs, to_kill, dice)?;
        let hits = combat::hits(&rolls);
        let (splashed, damage) = (declared.splashed.clone(), shot.firer.damage(options));
        self.context.note(|| Note::Fired { declared, shot, rolls });
        self.strike(man, hits, damage);
        // TOY-4
        for man in splashed.into_iter().filter(|_| hits > 0) {
            if !self.roster.man(man).is_removed() {
                self.context.note(|| Note::Splashed { man, hits });
                self.strike(man, hits, damage);
            }
        }
        Ok(())
    }

    /// AG-14, AG-16 and TOY-2: each new life begins with no damage.
    fn strike(&mut self, man: FigureId, hits: usize, damage: u8) {
        let (target, mut lost) = (self.roster.man_mut(man), 0);
        for _ in 0..hits {
            (target.hits, target.damage) = (target.hits.saturating_add(1), target.damage + damage);
            if target.damage >= self.terms.options.fatal_damage {
                lost += 1;
                if lost == target.lives_left() {
                    break;
                }
                (target.hits, target.damage) = (0, 0);
            }
        }
        let side = target.side;
        if hits > 0 {
            self.show_markers(man);
        }
        if self.wound(man, lost) {
            self.context.note(|| Note::Killed { man });
            self.remove(&[man]);
            if !self.roster.is_in(side) && !self.roster.sides_in_play().has(side) {
                self.context.announce(News::Out { side, conceded: false });
            }
        }
    }

    /// TOY-6: takes a man's damage away, and says whether he had any.
    fn mend(&mut self, figure: FigureId) -> bool {
        let man = self.roster.man_mut(figure);
        let was_hurt = man.damage > 0;
        (man.hits, man.damage) = (0, 0);
        self.show_markers(figure);
        was_hurt
    }

    fn show_markers(&mut self, figure: FigureId) {
        let marked = Change::Markers { figure, markers: self.roster.man(figure).hits };
        self.facts.rearrange(|_| Some(marked), self.context);
    }

    /// ALL-8: its men leave, and the others fight on. True if play has to pass on from it.
    pub fn drop_out(&mut self, side: SideId) -> bool {
        self.leave(side);
        if self.end_if_one_team_is_left() {
            return false;
        }
        if self.terms.objective == Objective::Flag {
            self.withdraw_flag(side);
        }
        side == self.roster.active()
    }

    /// ALL-11: a side that concedes takes its flag, even out of an enemy's hands.
    fn withdraw_flag(&mut self, owner: SideId) {
        for man in &mut self.roster.men {
            man.carries.take_if(|carried| *carried == flag_of(owner));
        }
        if self.roster.turn > 0 {
            self.context.note(|| Note::WithdrewFlag { owner });
        }
        for prop in [flag_of(owner), home_of(owner)] {
            self.facts.rearrange(|_| Some(Change::Withdraw { prop }), self.context);
        }
    }

    pub fn end_turn(&mut self) -> MayWait {
        self.roster.declared.clear();
        self.roster.men.iter_mut().for_each(|man| man.pace = Pace::Still);
        self.pass_turn(self.roster.next_in_rotation())
    }

    /// To the first side with men left, from this place in the rotation on.
    fn pass_turn(&mut self, from: usize) -> MayWait {
        let roster = &*self.roster;
        if let Some(&side) =
            roster.rotation.iter().skip(from).find(|&&side| roster.is_present(side))
        {
            self.enter(Phase::Move, side);
        } else if !self.end_if_goal_is_gained()?
            && !self.end_if_time_is_up()
            && !self.end_if_one_team_is_left()
        {
            self.begin_round()?;
        }
        Ok(())
    }
}
