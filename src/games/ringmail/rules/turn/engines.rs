//! The Engine phase: missiles, spells and knights' deeds (RM-13, RM-21 to RM-23).

use std::collections::BTreeSet;

use super::{Feat, Health, Note, Orders, Roster, Struck, TableFacts, Terms, Throw, Turn};
use crate::games::ringmail::rules::combat::Roll;
use crate::rules::MayWait;
use crate::table::{Change, FigureId};

impl Struck {
    /// RM-13 and RM-21: a missile spares whoever sent it, and his side's engines. TOY-3: armour may stop it.
    pub fn victims(
        &self,
        terms: &Terms,
        roster: &Roster,
        firer: FigureId,
    ) -> impl Iterator<Item = FigureId> {
        self.figures.iter().copied().filter(move |&figure| {
            let is_friend = !roster.are_enemies(roster.man(figure).side, roster.man(firer).side);
            figure != firer
                && (terms.kind(figure).is_troop() || !is_friend)
                && terms.kind(firer).can_smash(terms.kind(figure))
        })
    }
}

impl<G: TableFacts> Turn<'_, '_, G> {
    pub(super) fn engines(&mut self, orders: &[Orders]) -> MayWait {
        let feats =
            orders.iter().flatten().filter_map(|(figure, order)| Some((*figure, order.feat()?)));
        self.perform(&feats.collect::<Vec<_>>(), orders)
    }

    /// `sealed` is only for the ground, which may have taken down where each is aimed.
    pub fn perform(&mut self, feats: &[(FigureId, Feat)], sealed: &[Orders]) -> MayWait {
        let mut breaches = BTreeSet::new();
        for &(figure, feat) in feats {
            match feat {
                Feat::Throw(missile) => {
                    let struck =
                        self.facts.throw(self.roster, figure, missile, sealed, self.context)?;
                    self.suffer(figure, &struck);
                    breaches.extend(struck.breach);
                }
                Feat::Light => self.light(figure)?,
                Feat::Dispel(target) => {
                    self.context.note(|| Note::Dispelled { knight: figure, target });
                    self.fell(target);
                }
                Feat::Restore(_) => continue,
            }
            self.spend(figure, feat);
        }
        for piece in breaches {
            self.context.note(|| Note::Breached { piece, by_hand: None });
            self.facts.show(self.roster, Change::Breach { piece }, self.context);
        }
        // Last, so that nobody is hit by a shot that was aimed before he stood there.
        for &(knight, feat) in feats {
            if let Feat::Restore(fallen) = feat
                && self.roster.man(fallen).health() == Health::Removed
            {
                self.spend(knight, feat);
                self.restore(knight, fallen)?;
            }
        }
        Ok(())
    }

    fn spend(&mut self, figure: FigureId, feat: Feat) {
        if let Some(power) = feat.power(self.terms.kind(figure)) {
            self.roster.man_mut(figure).spent[power as usize] = true;
        }
    }

    fn suffer(&mut self, firer: FigureId, struck: &Struck) {
        let figures: Vec<_> = struck.victims(self.terms, self.roster, firer).collect();
        let side = self.roster.man(firer).side;
        self.context.note(|| Note::Hit { side, figures: figures.clone(), breach: struck.breach });
        figures.into_iter().for_each(|figure| self.fell(figure));
    }

    /// RM-22
    fn light(&mut self, caster: FigureId) -> MayWait {
        let (terms, options) = (self.terms, &self.terms.options);
        let side = self.roster.man(caster).side;
        let mut near = self.facts.near_light(self.roster, caster)?;
        near.retain(|&figure| terms.figure(figure).dreads(terms.alignments[side.index()]));
        if self.context.skips_needless_rolls() {
            near.retain(|&figure| self.roster.man(figure).health() == Health::Fit);
        }
        let dice = self.context.dice_for(|| Throw::Light(near.clone()));
        let roll = |&figure| Ok((figure, Roll::needing(options.light_roll, dice)?));
        let rolls: Vec<_> = near.iter().map(roll).collect::<MayWait<_>>()?;
        self.context.note(|| Note::Lit { caster, rolls: rolls.clone() });
        for &(figure, _) in rolls.iter().filter(|(_, roll)| !roll.passes()) {
            if options.spell_routs {
                self.fell(figure);
            } else {
                self.roster.man_mut(figure).frightened = true;
            }
        }
        Ok(())
    }

    /// RM-23
    fn restore(&mut self, knight: FigureId, fallen: FigureId) -> MayWait {
        let dice = self.context.dice_for(|| Throw::Restore(self.roster.man(knight).side, fallen));
        let roll = Roll::needing(self.terms.options.returns[self.terms.kind(fallen)], dice)?;
        self.context.note(|| Note::Prayed { knight, fallen, roll });
        if roll.passes() {
            self.roster.set_health(fallen, Health::Fit);
            if !self.facts.stand_beside(self.roster, fallen, knight, self.context) {
                self.roster.set_health(fallen, Health::Removed);
            }
        }
        Ok(())
    }
}
