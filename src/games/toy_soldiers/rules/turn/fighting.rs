//! The Target, Shoot and Hand to hand phases.

use smallvec::SmallVec;

use super::{
    Bomb, Counter, Health, Men, Note, Order, Roster, TableEffect, TableFacts, Throw, Turn,
};
use crate::games::toy_soldiers::rules::combat::{self, Cover, Pool};
use crate::games::toy_soldiers::rules::options::{Melee, Options};
use crate::rules::MayWait;
use crate::table::{FigureId, SideId, UnitId};

/// TS-18: why one squad may not fire at another, wherever they stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoFire {
    TargetLocked,
    /// The firers are in contact with someone else.
    Busy,
}

impl Roster {
    /// TS-5 and TS-18
    pub fn may_fire(&self, options: &Options, squad: UnitId) -> bool {
        let now = self.now(squad);
        let stayed_put = options.unmoved_fire && now.order.is_some() && !now.moved;
        (now.order == Some(Order::Shoot) || stayed_put) && !now.locked
    }

    pub fn may_fire_at(&self, squad: UnitId, target: UnitId) -> Result<(), NoFire> {
        let met = &self.now(squad).met;
        if self.now(target).locked {
            Err(NoFire::TargetLocked)
        } else if met.is_empty() || met.contains(&target) {
            Ok(())
        } else {
            Err(NoFire::Busy)
        }
    }

    /// What a squad rolls at a counter, with the counters that are on it so far.
    pub fn pools(
        &self,
        options: &Options,
        squad: UnitId,
        counter: &Counter,
    ) -> impl Iterator<Item = Pool> {
        let kinds = counter.firers.iter().map(|&man| self.man(man).kind);
        combat::pools(options, kinds, self.now(squad).moved, counter.cover, self.counters_on(squad))
    }
}

/// TS-24: those under a disc who are rolled for.
pub fn attacked_by_blast(
    options: &Options,
    roster: &Roster,
    bomb: &Bomb,
) -> impl Iterator<Item = (FigureId, Cover)> {
    let spared = (!options.friendly_blast).then(|| roster.man(bomb.thrower).side);
    let is_attacked = move |&(man, _): &(FigureId, Cover)| {
        roster.man(man).health() == Health::Fit && Some(roster.man(man).side) != spared
    };
    bomb.under.iter().copied().filter(is_attacked)
}

impl<G: TableFacts> Turn<'_, '_, G> {
    pub(super) fn can_aim(&mut self, squad: UnitId) -> bool {
        if !self.roster.may_fire(&self.terms.options, squad) {
            return false;
        }
        let has_shot = self.facts.has_shot(self.roster, squad);
        if !has_shot {
            self.context.note(|| Note::NoShot { squad });
        }
        has_shot
    }

    /// TS-13: places a squad's counter, or holds its fire.
    pub fn aim(&mut self, squad: UnitId, counter: Option<Counter>) -> MayWait {
        self.context.note(|| match &counter {
            Some(counter) => Note::Aimed { squad, target: counter.target },
            None => Note::HeldFire { squad },
        });
        self.roster.now_mut(squad).counter = counter;
        self.end_turn_of(squad)
    }

    /// TS-14 to TS-16, and then any bombs.
    pub fn fire(&mut self, squad: UnitId) -> MayWait {
        if let Some(counter) = self.roster.now(squad).counter.clone() {
            if !counter.firers.is_empty() {
                self.volley(squad, &counter)?;
            }
            counter.bombs.iter().try_for_each(|bomb| self.bomb(squad, counter.target, bomb))?;
        }
        self.end_turn_of(squad)
    }

    fn volley(&mut self, squad: UnitId, counter: &Counter) -> MayWait {
        let options = &self.terms.options;
        let is_fit = |&man: &FigureId| self.roster.man(man).health() == Health::Fit;
        let standing: Men = counter.exposed.iter().copied().filter(is_fit).collect();
        let (mut rolls, mut hits) = (SmallVec::<[_; 2]>::new(), 0);
        for pool in self.roster.pools(options, squad, counter) {
            if hits >= standing.len() && self.context.skips_needless_rolls() {
                break;
            }
            let throw = || Throw::Volley { squad, target: counter.target, pool: pool.clone() };
            let shots =
                combat::roll(options, pool.dice, pool.need.total(), self.context.dice_for(throw))?;
            hits += combat::hits(&shots);
            rolls.push((pool, shots));
        }
        if rolls.is_empty() && standing.is_empty() {
            self.context.note(|| Note::Wasted { squad, thrower: None });
            return Ok(());
        }
        self.context.note(|| Note::Fired {
            squad,
            target: counter.target,
            firers: counter.firers.clone(),
            rolls: rolls.into_vec(),
            fallen: standing.len().min(hits),
        });
        let fallen = self.facts.nearest(self.roster, &standing, hits)?;
        self.lay_down(&fallen, squad, counter.target);
        Ok(())
    }

    /// TS-24 and TS-25
    fn bomb(&mut self, squad: UnitId, target: UnitId, bomb: &Bomb) -> MayWait {
        self.facts.pause(self.roster);
        let (options, thrower) = (&self.terms.options, bomb.thrower);
        let has_no_victim = attacked_by_blast(options, self.roster, bomb).next().is_none();
        if has_no_victim && self.context.skips_needless_rolls() {
            self.context.note(|| Note::Wasted { squad, thrower: Some(thrower) });
            return Ok(());
        }
        let (counters, under) =
            (self.roster.counters_on(squad), attacked_by_blast(options, self.roster, bomb));
        let need = combat::to_land(options, counters);
        let throw =
            || Throw::Landing { thrower, counters, under: under.map(|(_, it)| it).collect() };
        let landing = combat::roll(options, 1, need.total(), self.context.dice_for(throw))?[0];
        let attack = |(man, cover)| {
            let need = combat::in_blast(options, cover);
            let throw = || Throw::Blast { thrower, man, need: need.clone() };
            let shots = landing
                .hit
                .then(|| combat::roll(options, 1, need.total(), self.context.dice_for(throw)));
            let shot = shots.transpose()?.map(|shots| shots[0]);
            Ok((man, need, shot))
        };
        let under: Vec<_> =
            attacked_by_blast(options, self.roster, bomb).map(attack).collect::<MayWait<_>>()?;
        let fallen: Men = under
            .iter()
            .filter(|(.., shot)| shot.is_some_and(|shot| shot.hit))
            .map(|&(man, ..)| man)
            .collect();
        self.context.note(|| Note::Bombed { thrower, need, landing, under });
        self.lay_down(&fallen, squad, target);
        Ok(())
    }

    fn lay_down(&mut self, fallen: &[FigureId], firers: UnitId, target: UnitId) {
        for &man in fallen {
            self.roster.set_health(man, Health::Down);
            self.facts.carry_out(TableEffect::LayDown(man), self.context);
        }
        // TS-29
        for &carrier in fallen {
            let shot_by = (self.roster.man(carrier).unit == target).then_some(firers);
            if self.let_go(carrier).is_some() {
                self.facts.carry_out(TableEffect::DropCone { carrier, shot_by }, self.context);
            }
        }
    }

    /// TS-16: the laid-down leave only when all fire is over.
    pub(super) fn clear_the_fallen(&mut self) {
        let roster = &*self.roster;
        let fallen = SideId::BOTH.map(|side| {
            roster
                .men_on(side)
                .filter(|&man| roster.man(man).health() == Health::Down)
                .collect::<Men>()
        });
        if fallen.iter().any(|men| !men.is_empty()) {
            self.context.note(|| Note::Cleared { lost: fallen.each_ref().map(Men::len) });
            fallen.iter().for_each(|men| self.remove(men));
        }
    }

    /// TS-17: one round of each fight.
    pub(super) fn fight(&mut self) -> MayWait {
        for fight in self.facts.fights(self.roster)? {
            let dice = match self.terms.options.melee {
                Melee::Squads => fight.men.each_ref().map(Men::len),
                Melee::Touching => fight.touching,
            };
            self.facts.pause(self.roster);
            let round =
                combat::hand_to_hand(dice, self.context.dice_for(|| Throw::HandToHand { dice }))?;
            let losses = fight.men.iter().zip(round.lost);
            self.context.note(|| Note::Fought { round });
            let mut fallen = Men::new();
            for (men, lost) in losses {
                fallen.extend(self.facts.nearest(self.roster, men, lost)?);
            }
            self.remove(&fallen);
        }
        Ok(())
    }
}
