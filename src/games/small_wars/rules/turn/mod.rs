//! The sequence of play (SW-3). It reads the roster and typed facts, and knows no positions.

mod facts;
mod melee;
mod roster;
mod victory;

pub use facts::{Contact, Fate, Moved, Note, Retreat, Retreated, TableFacts, Throw};
pub use melee::hands;
pub use roster::{Marks, Nerve, NoFire, Phase, Roster, ThisTurn, Unit, UnitMarks};

use super::combat::{HEALS_WITHIN, Shot};
use super::objective::Objective;
use super::options::Options;
use crate::army::Men;
use crate::games::small_wars::SmallWars;
use crate::rules::MayWait;
use crate::table::{Length, SideId, Sides, UnitId};

/// What the players agreed before the battle.
#[derive(Clone, Debug)]
pub struct Terms {
    pub options: Options,
    pub objective: Objective,
}

pub type Turn<'a, 'chance, G> = crate::rules::Turn<'a, 'chance, SmallWars, G>;

/// SW-4, SW-5, SW-7 and SW-17: what in a move would keep the unit from firing.
pub fn spoils_fire(
    options: &Options,
    roster: &Roster,
    unit: UnitId,
    moved: &Moved,
) -> Option<NoFire> {
    let unit = roster.unit(unit);
    if unit.kind.has_gun() {
        (moved.has_turned || moved.form != unit.form || moved.distance > Length::ZERO)
            .then_some(NoFire::GunMoved)
    } else if moved.met.iter().any(|&enemy| roster.unit(enemy).can_be_attacked()) {
        Some(NoFire::Charged)
    } else if moved.form != unit.form {
        Some(NoFire::Reformed)
    } else {
        (moved.cost > unit.kind.firing_move(options)).then_some(NoFire::Marched)
    }
}

impl<G: TableFacts> Turn<'_, '_, G> {
    pub fn roll_for_lead(&mut self) -> MayWait {
        self.facts.pause(self.roster);
        self.roster.lead = self.roll_for_order("SW-3", 1, Throw::RollOff)?;
        Ok(())
    }

    pub fn begin_turn(&mut self) -> MayWait {
        self.advance_clock();
        self.context.note(|| Note::NewTurn { turn: self.roster.turn });
        self.enter(Phase::Move);
        self.open_turn()?;
        self.roll_for_lead()?;
        let locked = self.fights();
        self.roster.units.iter_mut().for_each(|unit| unit.now = ThisTurn::default());
        // SW-19: units that are still locked go nowhere.
        for Contact { units: [one, other], .. } in locked {
            self.engage(one, other);
        }
        for unit in self.roster.all_units() {
            if let Err(why @ (NoFire::Silenced | NoFire::FellBack)) =
                self.roster.is_fit_to_fire(unit)
                && self.roster.may_fire(&self.terms.options, unit) != Err(NoFire::Unarmed)
            {
                self.context.note(|| Note::CannotFire { unit, why });
            }
        }
        self.begin_moving(self.roster.lead)
    }

    fn enter(&mut self, phase: Phase) {
        self.roster.phase = phase;
        self.context.note(|| Note::Began { turn: self.roster.turn, phase });
    }

    fn engage(&mut self, one: UnitId, other: UnitId) {
        for (unit, enemy) in [(one, other), (other, one)] {
            let now = &mut self.roster.unit_mut(unit).now;
            now.has_moved = true;
            now.fighting.push(enemy);
        }
    }

    /// SW-3: forced moves come first.
    fn begin_moving(&mut self, side: SideId) -> MayWait {
        self.roster.waiting = Sides::only(side);
        let is_shaken = |unit: &Unit| !unit.now.has_moved && unit.nerve != Nerve::Steady;
        let shaken = self.roster.units_of(side).filter(|&unit| is_shaken(self.roster.unit(unit)));
        for unit in shaken.collect::<Vec<_>>() {
            self.head_for_home(unit)?;
        }
        if self.roster.is_biding(side) { Ok(()) } else { self.finish_if_all_have_moved() }
    }

    /// Notes that a unit sets off. `arrive` follows, once the toys have been moved.
    pub fn set_off(&mut self, id: UnitId, moved: &Moved) {
        let no_fire = spoils_fire(&self.terms.options, self.roster, id, moved);
        let unit = self.roster.unit_mut(id);
        let was = std::mem::replace(&mut unit.form, moved.form);
        (unit.now.has_moved, unit.now.has_marched, unit.now.no_fire) = (true, true, no_fire);
        self.context.note(|| Note::Moved { unit: id, was, moved: moved.clone() });
    }

    /// SW-9, SW-17, SW-21 and SW-23
    pub fn arrive(&mut self, unit: UnitId, moved: &Moved) -> MayWait {
        for &enemy in &moved.met {
            match &self.roster.unit(enemy).marks {
                _ if !self.roster.unit(enemy).kind.fights() => {
                    self.context.note(|| Note::Captured { unit, prize: enemy });
                    self.remove_unit(enemy);
                }
                UnitMarks { nerve: Nerve::Withdrawing, .. } => self.rout(enemy, Fate::Overrun),
                UnitMarks { nerve: Nerve::Steady, now, .. } => {
                    if !now.has_moved || !now.pinned_by.is_empty() {
                        self.roster.unit_mut(enemy).now.pinned_by.push(unit);
                    }
                    self.engage(unit, enemy);
                    self.context.note(|| Note::Charged { unit, enemy });
                }
                _ => {}
            }
        }
        let is_through = moved.is_at_far_edge && self.roster.unit(unit).kind.is_cargo;
        if let Some(exit) = self.mission.exit_of(self.roster.active()).filter(|_| is_through) {
            for wagon in self.roster.unit(unit).men() {
                self.roster.man_mut(wagon).left_by = Some(exit);
            }
            self.context.note(|| Note::GotThrough { unit });
            self.remove_unit(unit);
        }
        self.finish_if_all_have_moved()
    }

    fn finish_if_all_have_moved(&mut self) -> MayWait {
        let has_hiders = self.roster.hiders(self.roster.active()).next().is_some();
        if self.roster.unmoved().next().is_none() && !has_hiders {
            self.finish_moving()?;
        }
        Ok(())
    }

    pub fn finish_moving(&mut self) -> MayWait {
        let side = self.roster.active();
        if self.roster.unmoved().next().is_some() {
            let roster = &*self.roster;
            self.context.note(|| Note::Stayed {
                side,
                units: roster.unmoved().collect(),
                is_pass: !roster.units.iter().any(|unit| unit.side == side && unit.now.has_marched),
            });
        }
        self.roster
            .units
            .iter_mut()
            .filter(|unit| unit.side == side)
            .for_each(|unit| unit.now.has_moved = true);
        if let Some(next) = self.roster.next_in_round(self.roster.lead, side) {
            return self.begin_moving(next);
        }
        self.enter(Phase::Fire);
        self.roster.waiting = Sides::only(self.roster.lead);
        self.finish_if_all_have_declared()
    }

    pub fn declare(&mut self, unit: UnitId, target: UnitId, shot: Shot) {
        self.roster.unit_mut(unit).now.fire = Some((target, shot));
        self.context.note(|| Note::Declared { unit, target });
    }

    pub fn finish_if_all_have_declared(&mut self) -> MayWait {
        let roster = &*self.roster;
        let could_fire = |unit| {
            roster.unit(unit).now.fire.is_none()
                && roster.may_fire(&self.terms.options, unit).is_ok()
                && self.facts.has_shot(roster, unit)
        };
        if !roster.units_of(roster.active()).any(could_fire) {
            self.finish_declaring()?;
        }
        Ok(())
    }

    /// The units that have not declared do not fire.
    pub fn hold_fire(&mut self) -> MayWait {
        let (roster, side) = (&*self.roster, self.roster.active());
        self.context.note(|| Note::HeldFire {
            side,
            is_pass: roster.units_of(side).all(|unit| roster.unit(unit).now.fire.is_none()),
        });
        self.finish_declaring()
    }

    pub fn finish_declaring(&mut self) -> MayWait {
        if let Some(next) = self.roster.next_in_round(self.roster.lead, self.roster.active()) {
            self.roster.waiting = Sides::only(next);
            return self.finish_if_all_have_declared();
        }
        self.fire()?;
        self.enter(Phase::Melee);
        self.melee()?;
        let reach = self.terms.options.measure.length(HEALS_WITHIN);
        self.heal(reach, |_| true, |_| false, |_, _| false)?;
        self.facts.pause(self.roster);
        if !self.end_if_decided()? {
            self.begin_turn()?;
        }
        Ok(())
    }

    /// SW-3: every shot was measured before any is rolled, so the fallen fire too.
    fn fire(&mut self) -> MayWait {
        let options = &self.terms.options;
        for unit in (0..self.roster.units.len()).map(UnitId::at) {
            let Some((target, shot)) = self.roster.unit(unit).now.fire else { continue };
            self.facts.pause(self.roster);
            let foregone = shot.foregone(options, self.roster.lives_in(target));
            if let Some(killed) = foregone.filter(|_| self.context.skips_needless_rolls()) {
                self.context.note(|| Note::FiredWithoutDice { unit, target, shot, killed });
                self.hit(target, killed);
            } else {
                let (faces, hits) = shot
                    .roll(options, self.context.dice_for(|| Throw::Fire { unit, target, shot }))?;
                self.context.note(|| Note::Fired { unit, target, shot, faces, hits });
                self.hit(target, hits as usize);
            }
            self.remove_if_destroyed(target, Fate::ShotDown);
            // SW-15
            let (silence, victim) =
                (Some((self.roster.turn + 1, NoFire::Silenced)), self.roster.unit_mut(target));
            if victim.kind.has_gun()
                && victim.nerve != Nerve::Gone
                && victim.no_fire != silence
                && shot.can_hurt(options)
            {
                victim.no_fire = silence;
                self.context.note(|| Note::Silenced { unit: target });
            }
        }
        Ok(())
    }

    /// SW-12 and TOY-2: from the ends, officer last. A man loses every life before the next loses any.
    fn hit(&mut self, unit: UnitId, mut hits: usize) {
        let mut fallen = Men::new();
        for man in self.roster.unit(unit).men().rev() {
            let taken = hits.min(self.roster.man(man).lives_left());
            if !self.wound(man, taken) {
                break;
            }
            hits -= taken;
            fallen.insert(0, man);
        }
        self.remove(&fallen);
    }

    fn remove_if_destroyed(&mut self, id: UnitId, fate: Fate) {
        let unit = self.roster.unit(id);
        if unit.strength() == 0 && matches!(unit.nerve, Nerve::Steady | Nerve::Withdrawing) {
            self.context.note(|| Note::Fate { unit: id, fate });
            self.remove_unit(id);
        }
    }

    /// ALL-8 and ALL-11
    pub fn drop_out(&mut self, side: SideId) {
        self.concede(side);
        self.disband_the_departed();
    }

    /// The units of sides that have left neither fight nor are fought.
    fn disband_the_departed(&mut self) {
        let sides: Vec<_> = self.roster.units.iter().map(|unit| unit.side).collect();
        let departed = self.roster.conceded;
        let is_there = |unit: &mut UnitId| !departed.has(sides[unit.index()]);
        for unit in &mut self.roster.units {
            if departed.has(unit.side) {
                (unit.nerve, unit.now) = (Nerve::Gone, ThisTurn::default());
            }
            unit.now.fighting.retain(is_there);
            unit.now.pinned_by.retain(is_there);
            unit.now.fire.take_if(|(target, _)| !is_there(target));
        }
    }

    fn remove_unit(&mut self, unit: UnitId) {
        self.remove(&self.roster.unit(unit).toys().collect::<Men>());
        self.roster.unit_mut(unit).nerve = Nerve::Gone;
    }
}
