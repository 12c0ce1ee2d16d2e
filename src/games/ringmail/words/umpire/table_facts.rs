//! The turn's questions, put to people.

use super::{Asked, catapult, engines};
use crate::games::ringmail::rules::combat::Shot;
use crate::games::ringmail::rules::tabletop::castle::Section;
use crate::games::ringmail::rules::turn::{
    Arrivals, Contacts, Missile, Note, Orders, Roster, Struck, TableFacts,
};
use crate::rules::{MayWait, StepContext};
use crate::table::{Change, FigureId, PieceId, SideId};

impl Asked<'_> {
    /// The gates and weak walls that still stand, each once.
    pub fn weak_spots(&self) -> Vec<&Section> {
        let walls = self.rules.landscape.castle.iter();
        let mut walls: Vec<_> = walls
            .filter(|wall| wall.can_fall() && !self.seen.breached.contains(&wall.piece))
            .collect();
        walls.dedup_by_key(|wall| wall.piece);
        walls
    }
}

impl TableFacts for Asked<'_> {
    fn has_choice(&self, _: &Roster, _: SideId) -> bool {
        true
    }

    fn throw(
        &mut self,
        roster: &Roster,
        firer: FigureId,
        missile: Missile,
        _: &[Orders],
        context: &mut StepContext<Note>,
    ) -> MayWait<Struck> {
        catapult::throw(self, roster, firer, missile, context)
    }

    fn near_light(&self, roster: &Roster, caster: FigureId) -> MayWait<Vec<FigureId>> {
        engines::near_light(self, roster, caster)
    }

    /// No shot is ever sealed, since each is played as it is entered.
    fn shot(&self, _: &Roster, shooter: FigureId, target: FigureId) -> Shot {
        let [shooter, target] = [shooter, target].map(|figure| self.rules.terms.kind(figure));
        Shot { shooter, target, flanking: false }
    }

    /// Each fight has been played as it was entered.
    fn contacts(&self, _: &Roster) -> Contacts {
        Contacts::default()
    }

    fn owner_of(&self, gate: PieceId) -> SideId {
        self.rules.landscape.owner_of(gate)
    }

    fn arrivals(&self, _: &Roster) -> Arrivals {
        self.seen.arrivals.clone()
    }

    fn march(&mut self, _: &Roster, _: &[Orders], _: &mut StepContext<Note>) {}

    fn stand_beside(
        &mut self,
        _: &Roster,
        _: FigureId,
        _: FigureId,
        _: &mut StepContext<Note>,
    ) -> bool {
        true
    }

    fn show(&mut self, _: &Roster, change: Change, _: &mut StepContext<Note>) {
        if let Change::Breach { piece } = change {
            self.seen.breached.push(piece);
        }
    }
}
