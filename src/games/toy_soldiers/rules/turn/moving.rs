//! The Move phase: who may move, how far, and what follows.

use super::{Arrival, Going, March, Note, Order, Roster, TableEffect, TableFacts, Turn, order_of};
use crate::army::Stat;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::options::{Movement, Options};
use crate::games::toy_soldiers::rules::troops::Kind;
use crate::rules::MayWait;
use crate::table::{Length, UnitId};

/// TS-5 to TS-7: how far the book's men may go with this order.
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

impl Kind {
    /// TOY-1, TOY-9 and TOY-10
    pub fn allowance(&self, options: &Options, order: Order, going: Going) -> Length {
        let is_unhindered = going == Going::Water && (self.crushes() || self.flies());
        let going = if is_unhindered { Going::Open } else { going };
        self.rate(allowance(options, order, going), options.one_move)
    }
}

impl Roster {
    /// How far a squad may go: as far as the slowest of those who do not ride.
    pub fn allowance(
        &self,
        options: &Options,
        squad: UnitId,
        order: Order,
        going: Going,
    ) -> Length {
        if self.is_held(squad) {
            return Length::ZERO;
        } else if self.men_of(squad).all(|man| self.man(man).kind.is_plain()) {
            return allowance(options, order, going);
        }
        let paces = self.walkers(squad, |kind| kind.allowance(options, order, going));
        paces.min().unwrap_or_default()
    }

    /// TOY-10: all who do not ride can fly.
    pub fn flies(&self, squad: UnitId) -> bool {
        self.men_of(squad).any(|man| self.man(man).kind.flies())
            && self.walkers(squad, Kind::flies).all(|flies| flies)
    }

    /// TOY-8: how well each man who has no seat gets on. The worst are given the seats.
    fn walkers<T: Ord>(
        &self,
        squad: UnitId,
        how_well: impl Fn(&Kind) -> T,
    ) -> impl Iterator<Item = T> {
        let mut kinds: Vec<_> = self.men_of(squad).map(|man| &self.man(man).kind).collect();
        let mut seats: Vec<_> =
            kinds.iter().flat_map(|kind| vec![kind.radius(); kind.seats()]).collect();
        kinds.sort_by_key(|kind| how_well(kind));
        seats.sort_unstable();
        kinds.into_iter().filter_map(move |kind| {
            let seat =
                seats.iter().position(|&carrier| kind.seats() == 0 && kind.radius() <= carrier);
            seat.map(|seat| seats.remove(seat)).is_none().then(|| how_well(kind))
        })
    }

    /// TS-18: contact this turn costs a squad its move, and only a Move order leaves a fight.
    pub fn is_pinned(&self, squad: UnitId, order: Order) -> bool {
        let now = self.now(squad);
        !now.met.is_empty() || (now.locked && order == Order::Shoot)
    }

    /// TS-26: the extra distance that a commander can still give a squad with this order.
    pub fn spare_command(&self, options: &Options, squad: UnitId, order: Order) -> Length {
        if !self.has_kind(|kind| kind.commands) {
            return Length::ZERO;
        }
        let side = self.side_of(squad);
        let commanders = self.men_on(side).filter(|&man| self.man(man).kind.commands);
        let given = self.commands.get(side.index()).copied().unwrap_or(0);
        let spare = order == Order::Move && commanders.count() > given && !self.is_held(squad);
        let is_fixed = |man| self.man(man).kind.profile.length(Stat::Move) == Some(Length::ZERO);
        let can_go = || {
            !self.men_of(squad).any(is_fixed)
                || self.allowance(options, squad, order, Going::Open) > Length::ZERO
        };
        if spare && can_go() { options.commander_bonus } else { Length::ZERO }
    }
}

impl<G: TableFacts> Turn<'_, '_, G> {
    /// TS-3: reveals a squad's order as it sets off. `arrive` ends its turn.
    pub fn activate(&mut self, squad: UnitId, march: March) {
        let side = self.roster.side_of(squad);
        let order = order_of(&self.sealed[side.index()], squad);
        let commanded =
            march.distance > self.roster.allowance(&self.terms.options, squad, order, march.going);
        let pinned = self.roster.is_pinned(squad, order);
        let sides = self.roster.sides().count();
        self.roster.commands.resize(sides, 0);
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
