//! The Move phase: who may move, how far, and what follows.

use super::{Arrival, Going, March, Note, Order, Roster, TableEffect, TableFacts, Turn, order_of};
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::options::{Movement, Options};
use crate::rules::MayWait;
use crate::table::{Length, SideId, UnitId};

/// TS-5 to TS-7: how far a squad with this order may go.
pub fn allowance(options: &Options, order: Order, going: Going) -> Length {
    match (order, options.movement, going) {
        (Order::Shoot, Movement::AdvanceAndFire, Going::Open | Going::Road) => options.one_move,
        (Order::Shoot, ..) => Length::ZERO,
        (Order::Move, Movement::Single, Going::Open) => options.one_move,
        (Order::Move, Movement::Single, Going::Water) => options.single_water_move,
        (Order::Move, Movement::Single, Going::Road) => {
            options.one_move + options.single_road_bonus
        }
        (Order::Move, _, Going::Open) => options.double_move,
        (Order::Move, _, Going::Water) => options.water_move,
        (Order::Move, _, Going::Road) => options.double_move + options.road_bonus,
    }
}

impl Roster {
    /// TS-18: contact this turn costs a squad its move, and only a Move order leaves a fight.
    pub fn is_pinned(&self, squad: UnitId, order: Order) -> bool {
        let now = self.now(squad);
        !now.met.is_empty() || (now.locked && order == Order::Shoot)
    }

    /// TS-26: the extra distance that a commander can still give a squad with this order.
    pub fn spare_command(&self, options: &Options, side: SideId, order: Order) -> Length {
        let commanders = self.men_on(side).filter(|&man| self.man(man).kind.commands);
        let spare = order == Order::Move && commanders.count() > self.commands[side.index()];
        if spare { options.commander_bonus } else { Length::ZERO }
    }
}

impl<G: TableFacts> Turn<'_, '_, G> {
    /// TS-3: reveals a squad's order as it sets off. `arrive` ends its turn.
    pub fn activate(&mut self, squad: UnitId, march: March) {
        let side = self.roster.side_of(squad);
        let order = order_of(&self.sealed[side.index()], squad);
        let commanded = march.distance > allowance(&self.terms.options, order, march.going);
        let pinned = self.roster.is_pinned(squad, order);
        self.roster.commands[side.index()] += usize::from(commanded);
        let now = self.roster.now_mut(squad);
        (now.order, now.moved) = (Some(order), march.distance > Length::ZERO);
        self.context.reveal(side);
        self.context.note(|| Note::Activated { squad, order, march, commanded, pinned });
    }

    pub fn arrive(&mut self, squad: UnitId, arrival: &Arrival) -> MayWait {
        for &enemy in &arrival.met {
            self.roster.now_mut(squad).met.push(enemy);
            self.roster.now_mut(enemy).met.push(squad);
            self.context.note(|| Note::Met { squad, enemy });
        }
        // TS-29: there are no hand-offs.
        if let (Some(man), None) = (arrival.at_cone, self.roster.carrier(CONE)) {
            self.pick_up(man, CONE);
            self.facts.carry_out(TableEffect::TakeCone, self.context);
        }
        self.end_turn_of(squad)
    }
}
