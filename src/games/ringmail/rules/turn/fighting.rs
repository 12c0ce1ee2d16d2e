//! The Range and Melee phases (RM-9 to RM-12, RM-14 and RM-19).

use super::{Health, Note, Order, Orders, TableFacts, Throw, Turn, order_of};
use crate::chance::{Chance, Typed, Wanted};
use crate::games::ringmail::rules::combat::{Bout, Check, Clash, Match, Shot};
use crate::games::ringmail::rules::troops::Kind;
use crate::rules::MayWait;
use crate::table::{Change, FigureId, PieceId, SideId};

type Bouts = Vec<([FigureId; 2], Bout)>;

/// One side's checks that could have felled a figure, and those that did.
#[derive(Clone, Copy, Default)]
struct Tries {
    checks: usize,
    hits: usize,
}

impl<G: TableFacts> Turn<'_, '_, G> {
    pub(super) fn archery(&mut self, orders: &[Orders]) -> MayWait {
        let mut shots = Vec::new();
        for side in self.roster.sides() {
            for &(shooter, ref order) in &orders[side.index()] {
                let Order::Shoot { target } = *order else { continue };
                let foe = self.roster.man(target).side;
                let reply = order_of(&orders[foe.index()], target);
                let back = (reply == Some(&Order::Shoot { target: shooter }))
                    .then(|| self.facts.shot(self.roster, target, shooter));
                // RM-12: a pair who shoot at each other are dealt with once.
                if back.is_none() || side < foe {
                    let shot = self.facts.shot(self.roster, shooter, target);
                    shots.push((([side, foe], shot, back), [shooter, target]));
                }
            }
        }
        // By the book's figures, so that a plain copy of one is dealt the same dice.
        let plain = |shot: Shot| (shot.shooter.original(), shot.target.original(), shot.flanking);
        shots.sort_unstable_by_key(|&((sides, shot, back), pair)| {
            (sides, plain(shot), back.map(plain), pair)
        });
        for alike in shots.chunk_by(|a, b| a.0 == b.0) {
            let (sides, shot, back) = alike[0].0;
            self.volley(sides, shot, back, alike.iter().map(|&(_, pair)| pair))?;
        }
        Ok(())
    }

    /// Some shots of one sort. Each pair is a shooter and his target.
    pub fn volley(
        &mut self,
        sides: [SideId; 2],
        shot: Shot,
        back: Option<Shot>,
        pairs: impl ExactSizeIterator<Item = [FigureId; 2]>,
    ) -> MayWait {
        let (options, count) = (&self.terms.options, pairs.len());
        let (bouts, tries) = self.bouts(
            pairs,
            shot.at_stake(back, options),
            || Throw::Volley { sides, shot, back, count },
            |dice| shot.loose(back, options, dice),
        )?;
        self.context.note(|| Note::Volley {
            side: sides[0],
            shot,
            back,
            bouts: bouts.clone(),
            fallen: self.roster.falling(),
        });
        self.count_the_cost(sides, &bouts, tries, 0);
        Ok(())
    }

    pub(super) fn melee(&mut self) -> MayWait {
        let mut contacts = self.facts.contacts(self.roster);
        // Sure wins are of one sort, unless a flank is what made them sure.
        for (clash, _) in &mut contacts.clashes {
            let plain = Clash { flanking: [false; 2], ..*clash };
            let [result, usual] = [*clash, plain].map(|clash| clash.result(&self.terms.options));
            if result == usual && result != Match::Check {
                *clash = plain;
            }
        }
        let muster = self.muster;
        let sides = |pair: [FigureId; 2]| pair.map(|figure| muster.man(figure).side);
        contacts.clashes.sort_unstable_by_key(|&(clash, pair)| {
            (sides(pair), clash.kinds.map(Kind::original), clash.flanking, pair)
        });
        for alike in contacts.clashes.chunk_by(|a, b| a.0 == b.0 && sides(a.1) == sides(b.1)) {
            self.fight(sides(alike[0].1), alike[0].0, alike.iter().map(|&(_, pair)| pair))?;
        }
        for (engine, side, takers) in contacts.engines {
            self.take_engine(engine, side, takers)?;
        }
        for (gate, side, foot) in contacts.gates {
            self.force_gate(gate, side, foot)?;
        }
        Ok(())
    }

    /// Some fights of one sort. Each pair has a figure of each of the sides.
    pub fn fight(
        &mut self,
        sides: [SideId; 2],
        clash: Clash,
        pairs: impl ExactSizeIterator<Item = [FigureId; 2]>,
    ) -> MayWait {
        let (options, count) = (&self.terms.options, pairs.len());
        let (bouts, tries) = self.bouts(
            pairs,
            clash.at_stake(options),
            || Throw::Melee { sides, clash, count },
            |dice| clash.fight(options, dice),
        )?;
        self.context.note(|| Note::Fought {
            clash,
            bouts: bouts.clone(),
            fallen: self.roster.falling(),
        });
        self.count_the_cost(sides, &bouts, tries, clash.edge());
        Ok(())
    }

    /// RM-14
    pub fn take_engine(&mut self, figure: FigureId, side: SideId, takers: usize) -> MayWait {
        if self.storm([side, self.roster.man(figure).side], takers, Some(figure))? {
            let engine = self.roster.man_mut(figure);
            (engine.side, engine.just_taken) = (side, true);
            let captor = Some(side).filter(|&side| side != self.terms.figure(figure).side);
            self.facts.show(self.roster, Change::Capture { figure, captor }, self.context);
        }
        Ok(())
    }

    /// RM-19
    pub fn force_gate(&mut self, piece: PieceId, side: SideId, foot: usize) -> MayWait {
        if self.storm([side, self.facts.owner_of(piece)], foot, None)? {
            self.facts.show(self.roster, Change::Breach { piece }, self.context);
        }
        Ok(())
    }

    /// Plays a bout for each pair. A check that could fell only those who are beaten already is not made.
    fn bouts(
        &mut self,
        pairs: impl Iterator<Item = [FigureId; 2]>,
        at_stake: [bool; 2],
        throw: impl FnOnce() -> Throw,
        play: impl Fn(&mut dyn Chance) -> Result<Bout, Wanted>,
    ) -> MayWait<(Bouts, [Tries; 2])> {
        let (skips, dice) = (self.context.skips_needless_rolls(), self.context.dice_for(throw));
        let (mut bouts, mut tries) = (Bouts::new(), [Tries::default(); 2]);
        for pair in pairs {
            let could_fall = [0, 1].map(|part| {
                let fell = |(men, bout): &([FigureId; 2], Bout)| {
                    men[part] == pair[part] && bout.removed[part]
                };
                let man = self.roster.man(pair[part]);
                at_stake[part]
                    && man.health() == Health::Fit
                    && bouts.iter().filter(|&it| fell(it)).count() < man.lives_left()
            });
            let bout = if skips && could_fall == [false; 2] {
                // With no faces, any check is a tie.
                Bout { check: None, ..play(&mut Typed::new(&[]))? }
            } else {
                play(dice)?
            };
            for part in [0, 1].into_iter().filter(|&part| could_fall[1 - part]) {
                tries[part].checks += 1;
                tries[part].hits += usize::from(bout.removed[1 - part]);
            }
            bouts.push((pair, bout));
        }
        Ok((bouts, tries))
    }

    fn count_the_cost(&mut self, sides: [SideId; 2], bouts: &Bouts, tries: [Tries; 2], edge: i8) {
        for (pair, bout) in bouts {
            pair.iter()
                .zip(bout.removed)
                .filter(|&(_, fell)| fell)
                .for_each(|(&man, _)| self.fell(man));
        }
        let sides = [(sides[0], edge), (sides[1], -edge)];
        for ((side, edge), Tries { checks, hits }) in sides.into_iter().zip(tries) {
            if checks > 0 {
                self.context.note(|| Note::Checked { side, checks, won: hits, edge });
            }
        }
    }

    /// RM-14 and RM-19: whether an engine is taken, or a gate forced. Failure costs nothing.
    fn storm(
        &mut self,
        sides: [SideId; 2],
        troops: usize,
        engine: Option<FigureId>,
    ) -> MayWait<bool> {
        if troops < self.terms.options.takers.into() {
            return Ok(false);
        }
        let dice = self.context.dice_for(|| Throw::Storm { sides, is_gate: engine.is_none() });
        let check = Check::roll(&self.terms.options, dice)?;
        let [won, _] = check.won();
        self.context.note(|| Note::Stormed { sides, engine, check });
        Ok(won)
    }
}
