//! The facts that every turn needs, found by measuring.

use super::{Facts, MayWait, Presence, Rulebook, StepContext, Survey, Tabletop};
use crate::army::{Health, Men, Roster};
use crate::mission::Area;
use crate::table::{Change, FigureId, Length, Placement, SideId};

/// Each game has it answer that game's own questions too.
pub struct OnTable<'a, R: Rulebook> {
    pub rules: &'a R,
    pub table: &'a mut Tabletop<R::Table>,
}

impl<R: Rulebook> OnTable<'_, R> {
    pub fn survey<'a>(&'a self, roster: &'a Roster<R::Marks>) -> Survey<'a, R> {
        Survey { rules: self.rules, roster, table: self.table }
    }

    pub fn change(&mut self, change: Change, context: &mut StepContext<R::Note>) {
        context.change(&mut self.table.placement, change);
    }

    fn is_near(&self, man: FigureId, gap: Length, area: &Area) -> bool {
        let (placement, size) = (&self.table.placement, self.rules.layout.size);
        area.landmark.is_within(gap + self.rules.radius(man), placement.at(man), size, placement)
    }
}

impl<R: Rulebook> Facts<R> for OnTable<'_, R> {
    fn holders(&self, roster: &Roster<R::Marks>, side: SideId, area: &Area) -> MayWait<Men> {
        let presence = |man| R::presence(self.survey(roster), man);
        let holds =
            |&man: &_| self.is_near(man, area.reach, area) && presence(man) == Presence::Holds;
        let guards =
            |man| self.is_near(man, area.guard, area) && presence(man) != Presence::Nothing;
        let men: Men = roster.men_on(side).filter(holds).collect();
        Ok(if men.is_empty() || roster.men_against(side).any(guards) { Men::new() } else { men })
    }

    fn is_in(&self, _: &Roster<R::Marks>, man: FigureId, area: &Area) -> MayWait<bool> {
        Ok(self.is_near(man, area.reach, area))
    }

    /// The nearest, but a man who is down comes first.
    fn patient(
        &self,
        roster: &Roster<R::Marks>,
        healer: FigureId,
        hurt: &[FigureId],
        reach: Length,
    ) -> MayWait<Option<FigureId>> {
        let gap = |man| self.survey(roster).gap(healer, man);
        let near = hurt.iter().copied().filter(|&man| gap(man) <= reach);
        Ok(near.min_by_key(|&man| (roster.man(man).health() != Health::Down, gap(man))))
    }

    fn rearrange(
        &mut self,
        change: impl FnOnce(&Placement) -> Option<Change>,
        context: &mut StepContext<R::Note>,
    ) {
        if let Some(change) = change(&self.table.placement) {
            self.change(change, context);
        }
    }
}
