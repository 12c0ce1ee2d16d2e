//! The turn's questions, put to people.

use std::cell::Cell;

use super::{Seen, catapult, engines, roster};
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::combat::Shot;
use crate::games::ringmail::rules::tabletop::castle::Section;
use crate::games::ringmail::rules::turn::{
    Arrivals, Contacts, Missile, Note, Orders, Roster, Struck, TableFacts,
};
use crate::rules::umpire::Interview;
use crate::rules::{MayWait, StepContext};
use crate::table::{Change, FigureId, SideId};

pub struct Asked<'a> {
    pub rules: &'a Ringmail,
    pub interview: &'a Interview<'a>,
    pub seen: &'a mut Seen,
    pub arrivals: Arrivals,
    /// As in `seen`. The turn lends its ground only to read, and a throw may change this.
    pub has_no_catapult: Cell<bool>,
}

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
    fn pause(&mut self, roster: &mut Roster) {
        self.interview.pause(|entries| roster::entries(self.rules, roster, self.seen, entries));
    }

    fn has_choice(&self, _: &Roster, _: SideId) -> bool {
        true
    }

    fn throw(
        &self,
        roster: &Roster,
        firer: FigureId,
        missile: Missile,
        _: &[Orders; 2],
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

    fn arrivals(&self, _: &Roster) -> Arrivals {
        self.arrivals.clone()
    }

    fn march(&mut self, _: &Roster, _: &[Orders; 2], _: &mut StepContext<Note>) {}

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

    fn show_props(&mut self, _: &Roster, _: &mut StepContext<Note>) {}
}
