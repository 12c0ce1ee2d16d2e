//! The Target, Shoot and Hand to hand phases.

use smallvec::SmallVec;

use super::{
    Bomb, Counter, Health, Men, Note, Order, Roster, TableEffect, TableFacts, Throw, Turn,
};
use crate::chance::Need;
use crate::games::toy_soldiers::rules::combat::{self, Cover, Pool, Volley};
use crate::games::toy_soldiers::rules::options::{Melee, Options};
use crate::games::toy_soldiers::rules::troops::{HEALING_REACH, Kind};
use crate::rules::MayWait;
use crate::table::{FigureId, UnitId};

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
        let targets = || counter.exposed.iter().map(|&man| &self.man(man).kind);
        let mut armoured = Vec::<Kind>::new();
        if targets().any(|kind| kind.armour() > 0) {
            armoured.extend(targets());
        }
        let Counter { cover, is_inspired, .. } = *counter;
        let (has_moved, counters) = (self.now(squad).moved, self.counters_on(squad));
        combat::pools(
            options,
            kinds,
            Volley { has_moved, is_inspired, cover, counters, armoured: &armoured },
        )
    }

    /// TS-24: what one man's bomb needs, with the counters that are on his squad so far.
    pub fn to_land(&self, options: &Options, thrower: FigureId, is_inspired: bool) -> Need {
        let man = self.man(thrower);
        combat::aimed_by(
            &man.kind,
            is_inspired,
            combat::to_land(options, self.counters_on(man.unit)),
        )
    }

    /// TS-17: the dice that these men roll hand to hand.
    pub fn melee_dice(&self, men: impl IntoIterator<Item = FigureId>) -> usize {
        men.into_iter().map(|man| self.man(man).kind.melee_dice()).sum()
    }
}

/// TS-24: those under a disc who are rolled for.
pub fn attacked_by_blast(
    options: &Options,
    roster: &Roster,
    bomb: &Bomb,
) -> impl Iterator<Item = (FigureId, Cover)> {
    let (side, spares_friends) = (roster.man(bomb.thrower).side, !options.friendly_blast);
    let is_attacked = move |&(man, _): &(FigureId, Cover)| {
        let man = roster.man(man);
        man.health() == Health::Fit
            && (!spares_friends || roster.are_enemies(side, man.side))
            && roster.man(bomb.thrower).kind.bomb_pierces(&man.kind)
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
            counter.bombs.iter().try_for_each(|bomb| self.bomb(squad, &counter, bomb))?;
        }
        self.end_turn_of(squad)
    }

    fn volley(&mut self, squad: UnitId, counter: &Counter) -> MayWait {
        let options = &self.terms.options;
        let is_fit = |&man: &FigureId| self.roster.man(man).health() == Health::Fit;
        let standing: Men = counter.exposed.iter().copied().filter(is_fit).collect();
        let (mut rolls, mut struck) =
            (SmallVec::<[_; 2]>::new(), SmallVec::<[(Men, usize); 1]>::new());
        for pool in self.roster.pools(options, squad, counter) {
            // TOY-3: hits are added up for each set of men that they could fall on.
            let can_harm = |&man: &FigureId| pool.firer.gun_pierces(&self.roster.man(man).kind);
            let men: Men = standing.iter().copied().filter(can_harm).collect();
            let place = struck.iter().position(|(others, _)| *others == men).unwrap_or_else(|| {
                struck.push((men, 0));
                struck.len() - 1
            });
            let (men, hits) = &mut struck[place];
            if *hits >= self.roster.lives_of(men.iter().copied())
                && self.context.skips_needless_rolls()
            {
                continue;
            }
            let throw = || Throw::Volley { squad, target: counter.target, pool: pool.clone() };
            let shots =
                combat::roll(options, pool.dice, pool.need.total(), self.context.dice_for(throw))?;
            *hits += combat::hits(&shots);
            rolls.push((pool, shots));
        }
        if rolls.is_empty() {
            self.context.note(|| Note::Wasted { squad, thrower: None });
            return Ok(());
        }
        self.context.note(|| Note::Fired {
            squad,
            target: counter.target,
            firers: counter.firers.clone(),
            rolls: rolls.into_vec(),
            fallen: (struck.iter())
                .map(|(men, hits)| self.roster.lives_of(men.iter().copied()).min(*hits))
                .sum::<usize>()
                .min(self.roster.lives_of(standing.iter().copied())),
        });
        // Those that could fall on fewest men are placed first, so that none is wasted.
        struck.sort_by_key(|(men, _)| men.len());
        for (mut men, hits) in struck {
            men.retain(|&mut man| self.roster.man(man).health() == Health::Fit);
            let fallen = self.strike(men, hits)?;
            self.lay_down(&fallen, squad, counter.target);
        }
        Ok(())
    }

    /// TS-16, TS-17 and TOY-2: the nearest man takes hits until he falls, and then the next. It gives those who fall.
    fn strike(&mut self, mut men: Men, mut hits: usize) -> MayWait<Men> {
        let mut fallen = Men::new();
        while hits > 0 && self.roster.lives_of(men.iter().copied()) > men.len() {
            let man = self.facts.nearest(self.roster, &men, 1)?[0];
            let taken = hits.min(self.roster.man(man).lives_left());
            fallen.extend(self.wound(man, taken).then_some(man));
            men.retain(|other| *other != man);
            hits -= taken;
        }
        fallen.extend(self.facts.nearest(self.roster, &men, hits)?);
        Ok(fallen)
    }

    /// TS-24 and TS-25
    fn bomb(&mut self, squad: UnitId, counter: &Counter, bomb: &Bomb) -> MayWait {
        self.facts.pause(self.roster);
        let (options, thrower) = (&self.terms.options, bomb.thrower);
        let has_no_victim = attacked_by_blast(options, self.roster, bomb).next().is_none();
        if has_no_victim && self.context.skips_needless_rolls() {
            self.context.note(|| Note::Wasted { squad, thrower: Some(thrower) });
            return Ok(());
        }
        let under = attacked_by_blast(options, self.roster, bomb);
        let need = self.roster.to_land(options, thrower, counter.is_inspired);
        let throw = || Throw::Landing {
            thrower,
            need: need.clone(),
            under: under.map(|(_, it)| it).collect(),
        };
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
        let mut fallen: Men = under
            .iter()
            .filter(|(.., shot)| shot.is_some_and(|shot| shot.hit))
            .map(|&(man, ..)| man)
            .collect();
        self.context.note(|| Note::Bombed { thrower, need, landing, under });
        fallen.retain(|&mut man| self.wound(man, 1));
        self.lay_down(&fallen, squad, counter.target);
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
    pub(super) fn clear_the_fallen(&mut self) -> MayWait {
        self.heal(HEALING_REACH, |_| true, |_| false, |_, _| false)?;
        let roster = &*self.roster;
        let fallen =
            |side| roster.those(move |man| man.side == side && man.health() == Health::Down);
        let fallen: SmallVec<[Men; 2]> =
            roster.sides().map(|side| fallen(side).collect()).collect();
        if fallen.iter().any(|men| !men.is_empty()) {
            self.context.note(|| Note::Cleared { lost: fallen.iter().map(Men::len).collect() });
            fallen.iter().for_each(|men| self.remove(men));
        }
        Ok(())
    }

    /// TS-17: one round of each fight.
    pub(super) fn fight(&mut self) -> MayWait {
        for mut fight in self.facts.fights(self.roster)? {
            // ALL-11: a squad that touches two teams has fought one of them already.
            fight
                .men
                .iter_mut()
                .for_each(|men| men.retain(|man| !self.roster.man(*man).is_removed()));
            let [Some(first), Some(second)] = fight.men.each_ref().map(|men| men.first()) else {
                continue;
            };
            let sides = [first, second].map(|&man| self.roster.man(man).side);
            let fighting = match self.terms.options.melee {
                Melee::Squads => fight.men.each_ref().map(Men::len),
                Melee::Touching => fight.touching,
            };
            let dice = [0, 1].map(|side| {
                self.roster.melee_dice(fight.men[side].iter().copied().take(fighting[side]))
            });
            self.facts.pause(self.roster);
            let round = combat::hand_to_hand(
                dice,
                self.context.dice_for(|| Throw::HandToHand { sides, dice }),
            )?;
            let (lost, roster) = (round.lost, &*self.roster);
            let is_plain = fight.men.iter().flatten().all(|&man| roster.man(man).lives_left() == 1);
            let men_lost =
                is_plain.then(|| [0, 1].map(|side| lost[side].min(fight.men[side].len())));
            self.context.note(|| Note::Fought { sides, round, men_lost });
            let mut fallen = Men::new();
            for (men, lost) in fight.men.into_iter().zip(lost) {
                fallen.extend(self.strike(men, lost)?);
            }
            self.remove(&fallen);
        }
        Ok(())
    }
}
