//! Melee, and the retreats that follow it (SW-18 to SW-21).

use super::{
    Contact, Fate, Nerve, NoFire, Note, Retreat, Retreated, Roster, TableFacts, Throw, Turn, Unit,
};
use crate::games::small_wars::rules::combat;
use crate::games::small_wars::rules::options::{Melee, Options};
use crate::games::small_wars::rules::troops::Form;
use crate::rules::{MayWait, fights_of};
use crate::table::UnitId;

/// SW-18, SW-19 and TOY-11: how many cards each unit in one fight draws. No man is paired off twice.
pub fn hands(options: &Options, roster: &Roster, fight: &[Contact]) -> Vec<(UnitId, usize)> {
    #[derive(Clone, Copy, Default)]
    struct Hand {
        men: usize,
        cards: usize,
    }

    let mut hands = std::collections::BTreeMap::<UnitId, Hand>::new();
    for &Contact { units, edges } in fight {
        let free = units
            .map(|unit| roster.unit(unit).strength() - hands.get(&unit).map_or(0, |it| it.men));
        let men =
            if options.melee == Melee::Paired { [combat::paired(edges, free); 2] } else { free };
        let cards = combat::cards(units.map(|unit| roster.unit(unit).kind), men);
        for (side, unit) in units.into_iter().enumerate() {
            let hand = hands.entry(unit).or_default();
            *hand = Hand { men: hand.men + men[side], cards: hand.cards + cards[side] };
        }
    }
    hands.into_iter().map(|(unit, hand)| (unit, hand.cards)).collect()
}

impl<G: TableFacts> Turn<'_, '_, G> {
    /// The contacts between units that can both fight.
    pub(super) fn fights(&self) -> Vec<Contact> {
        let is_fighter = |&unit: &UnitId| {
            self.roster.unit(unit).kind.fights() && self.roster.unit(unit).nerve == Nerve::Steady
        };
        let mut contacts = self.facts.contacts(self.roster);
        contacts.retain(|contact| contact.units.iter().all(is_fighter));
        contacts
    }

    pub(super) fn melee(&mut self) -> MayWait {
        let fell_back = Some((self.roster.turn + 1, NoFire::FellBack));
        for mut fight in fights_of(self.roster, self.fights(), |contact| contact.units) {
            // ALL-11: a unit that touches two teams may have lost to one of them already.
            let stands = |unit: &Unit| unit.nerve == Nerve::Steady && unit.no_fire != fell_back;
            fight.retain(|contact| contact.units.iter().all(|&it| stands(self.roster.unit(it))));
            if !fight.is_empty() {
                self.fight(&fight)?;
            }
        }
        Ok(())
    }

    fn fight(&mut self, fight: &[Contact]) -> MayWait {
        self.facts.pause(self.roster);
        let hands = hands(&self.terms.options, self.roster, fight);
        let (units, sizes): (Vec<_>, Vec<_>) = hands.iter().copied().unzip();
        let dealt = combat::deal(&sizes, self.context.dice_for(|| Throw::Melee { hands }))?;
        let hands: Vec<_> = units.iter().copied().zip(dealt).collect();
        let (mut lost, mut left) = ([0; 2], [0; 2]);
        let (muster, sides) = (self.muster, fight[0].units.map(|unit| self.roster.side_of(unit)));
        let part = |unit| usize::from(muster.are_enemies(sides[0], muster.side_of(unit)));
        for (unit, hand) in &hands {
            let (side, lives) = (part(*unit), self.roster.lives_in(*unit));
            lost[side] += combat::reds(hand).min(lives);
            left[side] += lives.saturating_sub(combat::reds(hand));
        }
        let loser = combat::loser(&self.terms.options, lost, left).map(|part| sides[part]);
        self.context.note(|| Note::Drew { hands: hands.clone(), sides, lost, loser });
        hands.iter().for_each(|(unit, hand)| self.hit(*unit, combat::reds(hand)));
        units.iter().for_each(|&unit| self.remove_if_destroyed(unit, Fate::CutDown));

        let Some(loser) = loser else { return Ok(()) };
        let survivors =
            units.iter().copied().filter(|&unit| self.roster.unit(unit).nerve != Nerve::Gone);
        let (losers, winners): (Vec<_>, Vec<_>) =
            survivors.partition(|&unit| !muster.are_enemies(muster.side_of(unit), loser));
        losers.into_iter().try_for_each(|unit| self.give_way(unit))?;
        winners.into_iter().try_for_each(|unit| self.test(unit))?;
        units.into_iter().for_each(|unit| self.roster.unit_mut(unit).now.fighting.clear());
        Ok(())
    }

    /// SW-20
    fn give_way(&mut self, id: UnitId) -> MayWait {
        let unit = self.roster.unit(id);
        if unit.form == Form::Unlimbered {
            self.context.note(|| Note::Fate { unit: id, fate: Fate::GunLost });
            self.remove_unit(id);
            return Ok(());
        }
        let (one_move, routs) =
            (unit.kind.allowance(&self.terms.options, unit.form, unit.form), unit.is_below_half());
        self.roster.unit_mut(id).no_fire = Some((self.roster.turn + 1, NoFire::FellBack));
        self.context.note(|| Note::Fate { unit: id, fate: Fate::FallsBack });
        self.facts.pause(self.roster);
        let retreated =
            self.facts.retreat(self.roster, id, Retreat::FallBack(one_move), self.context)?;
        if routs || retreated == Retreated::Surrounded {
            self.rout(id, if routs { Fate::Routs } else { Fate::Surrounded });
        }
        Ok(())
    }

    /// SW-21
    fn test(&mut self, unit: UnitId) -> MayWait {
        if self.roster.unit(unit).is_below_half() {
            self.facts.pause(self.roster);
            // Routing and withdrawing differ only from the next turn on.
            if self.is_last_turn() && self.context.skips_needless_rolls() {
                self.roster.unit_mut(unit).nerve = Nerve::Withdrawing;
                self.context.note(|| Note::Fate { unit, fate: Fate::Spent });
                return Ok(());
            }
            let face = self.context.dice_for(|| Throw::Test { unit }).pool(1)?[0];
            self.roster.unit_mut(unit).nerve =
                if face % 2 == 1 { Nerve::Routing } else { Nerve::Withdrawing };
            self.context.note(|| Note::Tested { unit, face });
        }
        Ok(())
    }

    pub(super) fn rout(&mut self, unit: UnitId, fate: Fate) {
        self.roster.unit_mut(unit).nerve = Nerve::Routing;
        self.context.note(|| Note::Fate { unit, fate });
    }

    /// SW-21: a router's move, or half of one for a unit that is withdrawing.
    pub(super) fn head_for_home(&mut self, id: UnitId) -> MayWait {
        let unit = self.roster.unit_mut(id);
        unit.now.has_moved = true;
        unit.now.no_fire = Some(NoFire::Retreating);
        // Riders go as they are. Foot go at the rate for line, and guns limbered.
        let form = if unit.kind.rides() { unit.form } else { unit.kind.forms[0] };
        let (rate, is_routing) =
            (unit.kind.allowance(&self.terms.options, form, form), unit.nerve == Nerve::Routing);
        self.context.note(|| Note::Fate {
            unit: id,
            fate: if is_routing { Fate::Flees } else { Fate::Withdraws },
        });
        self.facts.pause(self.roster);
        let retreat = Retreat::Homeward(if is_routing { rate } else { rate.scaled(0.5) });
        if self.facts.retreat(self.roster, id, retreat, self.context)? == Retreated::AtHomeEdge {
            self.context.note(|| Note::Fate {
                unit: id,
                fate: if is_routing { Fate::Fled } else { Fate::Rallies },
            });
            if is_routing {
                self.remove_unit(id)
            } else {
                self.roster.unit_mut(id).nerve = Nerve::Steady
            }
        }
        Ok(())
    }
}
