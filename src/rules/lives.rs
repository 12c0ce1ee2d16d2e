//! Losing lives, and getting them back, in any game (TOY-2 and TOY-6).

use super::{Facts, MayWait, News, Purpose, Rulebook, Turn};
use crate::army::{Health, Man, Men};
use crate::table::{Change, FigureId, Length, Pose};

/// TOY-6: the least roll of a die that heals.
pub const TO_HEAL: u8 = 4;

impl<R: Rulebook, G: Facts<R>> Turn<'_, '_, R, G> {
    /// TOY-2: takes some lives, and says whether one of them was his last. The game does the rest.
    pub fn wound(&mut self, figure: FigureId, lives: usize) -> bool {
        let man = self.roster.man(figure);
        let (left, spare) = (man.lives_left(), lives.min(man.lives_left() - 1));
        if lives > 0 && lives < left {
            self.context.announce(News::Wounded { man: figure, lost: lives, left: left - lives });
        }
        if spare > 0 {
            self.set_wounds(figure, man.wounds + spare as u8);
        }
        lives >= left
    }

    /// TOY-6: each healer who is `at_work` treats a friend within reach who is down, has lost a life or `is_hurt`
    /// in a way that only the game knows. `mend` cures that, and says whether there was any.
    pub fn heal(
        &mut self,
        reach: Length,
        at_work: impl Fn(&Man<R::Marks>) -> bool,
        is_hurt: impl Fn(&Man<R::Marks>) -> bool,
        mend: impl Fn(&mut Self, FigureId) -> bool,
    ) -> MayWait {
        let healers = self
            .roster
            .those(|man| man.kind.heals() && man.health() == Health::Fit && at_work(man));
        for healer in healers.collect::<Men>() {
            self.facts.pause(self.roster);
            let (roster, side) = (&*self.roster, self.roster.man(healer).side);
            let needs_care = |man: &Man<R::Marks>| {
                (man.health() == Health::Down || man.wounds > 0 || is_hurt(man))
                    && !man.is_removed()
                    && man.kind.armour() == 0
                    && !roster.are_enemies(side, man.side)
            };
            let hurt: Men = roster.those(needs_care).filter(|&man| man != healer).collect();
            let Some(patient) = self.facts.patient(roster, healer, &hurt, reach)? else { continue };
            let face = self.context.dice_to(|| Purpose::Heal { healer, patient }).pool(1)?[0];
            self.context.announce(News::Treated { healer, patient, face });
            if face < TO_HEAL {
                continue;
            }
            if self.roster.man(patient).health() == Health::Down {
                self.roster.set_health(patient, Health::Fit);
                let stands = Change::Pose { figure: patient, pose: Pose::Standing };
                self.facts.rearrange(|_| Some(stands), self.context);
            } else if !mend(self, patient) {
                self.set_wounds(patient, self.roster.man(patient).wounds.saturating_sub(1));
            }
        }
        Ok(())
    }

    fn set_wounds(&mut self, figure: FigureId, wounds: u8) {
        self.roster.man_mut(figure).wounds = wounds;
        self.facts.rearrange(|_| Some(Change::Wounds { figure, wounds }), self.context);
    }
}
