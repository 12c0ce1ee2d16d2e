//! The sequence of play (RM-5 and RM-6). It reads the roster and asks a `TableFacts`, and knows no positions.

mod engines;
mod facts;
mod fighting;
mod roster;
mod victory;

pub use crate::army::Health;
pub use facts::{Arrivals, Contacts, Note, Stride, Struck, TableFacts, Throw};
pub use roster::{
    Feat, Marks, Missile, Order, Orders, Phase, Power, Roster, Terms, give, order_of,
};
pub use victory::{least_left, losses_to_beat};

use smallvec::SmallVec;

use super::combat::HEALS_WITHIN;
use super::options::Movement;
use crate::games::ringmail::Ringmail;
use crate::rules::MayWait;
use crate::table::{Change, FigureId, SideId, Sides};

pub type Turn<'a, 'chance, G> = crate::rules::Turn<'a, 'chance, Ringmail, G>;

impl<G: TableFacts> Turn<'_, '_, G> {
    pub fn roll_for_first(&mut self, rule: &'static str) -> MayWait<SideId> {
        self.facts.pause(self.roster);
        let dice = self.terms.options.check_dice.into();
        self.roll_for_order(rule, dice, |sides| Throw::RollOff(rule, sides))
    }

    pub fn begin_battle(&mut self) -> MayWait {
        self.begin_turn()?;
        self.play_on()
    }

    /// The side has given all its orders for this phase.
    pub fn seal(&mut self, side: SideId) -> MayWait {
        self.roster.waiting = self.roster.waiting.without(Sides::only(side));
        if self.roster.waiting.is_empty() && self.context.is_watched() {
            self.note_passes();
        }
        self.play_on()
    }

    /// ALL-8 and ALL-11: no order is left aimed at a side that has gone.
    pub fn drop_out(&mut self, side: SideId) {
        self.concede(side);
        let is_gone = |figure| self.roster.man(figure).is_removed();
        for (_, order) in self.sealed.iter_mut().flatten() {
            match order {
                &mut (Order::Shoot { target } | Order::Dispel { target }) if is_gone(target) => {
                    *order = Order::Hold
                }
                Order::March { quarry, .. } => *quarry = quarry.filter(|&it| !is_gone(it)),
                _ => {}
            }
        }
    }

    /// A pass is as secret as any order, until all sides have sealed theirs.
    fn note_passes(&mut self) {
        let phase = self.roster.phase;
        for side in self.roster.acting.iter() {
            let is_idle = self.sealed[side.index()].iter().all(|(_, order)| *order == Order::Hold);
            if is_idle && self.facts.has_choice(self.roster, side) {
                self.context.note(|| Note::Passed { side, phase });
            }
        }
    }

    /// Plays every phase in which nobody has anything more to decide.
    pub fn play_on(&mut self) -> MayWait {
        while self.roster.waiting.is_empty() && self.roster.outcome.is_none() {
            let orders: SmallVec<[_; 2]> = self.sealed.iter_mut().map(std::mem::take).collect();
            for side in self.roster.sides().filter(|side| !orders[side.index()].is_empty()) {
                self.context.reveal(side);
            }
            match self.roster.phase {
                Phase::Engine => self.engines(&orders)?,
                Phase::Range => self.archery(&orders)?,
                Phase::Melee => {
                    self.melee()?;
                    self.heal(HEALS_WITHIN, |_| true, |_| false, |_, _| false)?;
                }
                Phase::Move | Phase::SetUp => {
                    self.march(&orders)?;
                    continue;
                }
            }
            self.clear_the_fallen();
            if !self.is_decided_by_losses() {
                self.begin_phase_after(self.roster.phase)?;
            }
        }
        Ok(())
    }

    fn begin_turn(&mut self) -> MayWait {
        self.advance_clock();
        let turn = self.roster.turn;
        self.roster
            .men
            .iter_mut()
            .for_each(|man| (man.frightened, man.just_taken) = (false, false));
        self.context.note(|| Note::NewTurn { turn });
        self.open_turn()?;
        if !self.is_decided_by_morale()? {
            self.begin_phase_after(Phase::SetUp)?;
        }
        Ok(())
    }

    /// RM-5: the phases open up over the first turns.
    fn begin_phase_after(&mut self, last: Phase) -> MayWait {
        let (options, turn) = (&self.terms.options, self.roster.turn);
        let opening = [
            (Phase::Engine, options.engines_from_turn),
            (Phase::Range, options.range_from_turn),
            (Phase::Melee, options.melee_from_turn),
        ];
        let is_next =
            |&(phase, from): &(Phase, u8)| phase as u8 > last as u8 && turn >= from.into();
        let phase = opening.into_iter().find(is_next).map_or(Phase::Move, |(phase, _)| phase);
        self.roster.phase = phase;
        self.context.note(|| Note::Began { turn, phase });
        if phase == Phase::Move && options.movement == Movement::Initiative {
            let first = self.roll_for_first("RM-6")?;
            self.roster.moves_next = Some(self.roster.side_after(first));
            self.call_on(Sides::only(first));
        } else {
            self.call_on(self.roster.sides().collect());
        }
        Ok(())
    }

    fn call_on(&mut self, sides: Sides) {
        let is_biding = |side| self.roster.phase == Phase::Move && self.roster.is_biding(side);
        let has_choice =
            |&side: &SideId| self.facts.has_choice(self.roster, side) || is_biding(side);
        self.roster.waiting = sides.iter().filter(has_choice).collect();
        self.roster.acting = sides;
    }

    fn march(&mut self, orders: &[Orders]) -> MayWait {
        self.facts.march(self.roster, orders, self.context);
        self.open_gates(orders);
        if let Some(next) = self.roster.moves_next.take() {
            let first = self.roster.order.first().copied();
            self.roster.moves_next = first.and_then(|first| self.roster.next_in_round(first, next));
            self.call_on(Sides::only(next));
        } else if !self.is_decided_by_moves()? {
            self.begin_turn()?;
        }
        Ok(())
    }

    /// RM-19
    fn open_gates(&mut self, orders: &[Orders]) {
        for side in self.roster.sides() {
            let gates = orders[side.index()].iter().filter_map(|(_, order)| match *order {
                Order::OpenGate { gate } => Some(gate),
                _ => None,
            });
            for piece in gates.collect::<std::collections::BTreeSet<_>>() {
                self.context.note(|| Note::Breached { piece, by_hand: Some(side) });
                self.facts.show(self.roster, Change::Breach { piece }, self.context);
            }
        }
    }

    /// TOY-2
    fn fell(&mut self, figure: FigureId) {
        if self.wound(figure, 1) {
            self.roster.set_health(figure, Health::Down);
        }
    }

    /// RM-6: casualties leave when the phase ends.
    fn clear_the_fallen(&mut self) {
        let figures = self.roster.falling();
        if figures.is_empty() {
            return;
        }
        self.context.note(|| Note::Fell { figures: figures.clone() });
        self.remove(&figures);
        self.facts.disengage(&figures);
    }
}
