//! The facts that every turn needs, found by measuring.

use super::plot::{PlotNews, find_entry, is_seen, leave_hideout};
use super::{
    Deploy, Deployment, Facts, MayWait, News, Presence, Rulebook, StepContext, Survey, Tabletop,
};
use crate::army::{Health, Men, Roster};
use crate::mission::Area;
use crate::table::{Change, FigureId, Length, Placement, SideId, Sides, UnitId};

/// Each game has it answer that game's own questions too.
pub struct OnTable<'a, R: Rulebook> {
    pub rules: &'a R,
    pub table: &'a mut Tabletop<R::Table>,
    /// GOAL-8. No `Survey` of it has them.
    pub hideouts: &'a mut Vec<Deploy>,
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

impl<R: Deployment> OnTable<'_, R> {
    /// False if there is no place for it.
    fn put_down(
        &mut self,
        roster: &Roster<R::Marks>,
        place: Option<Deploy>,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> bool {
        let Some(deploy) = place else { return false };
        context.announce(News::Plot(news));
        R::put(self, roster, &deploy, context);
        self.hideouts.retain(|hideout| hideout.unit != deploy.unit);
        R::close_ranks(self, roster);
        true
    }
}

impl<R: Deployment> Facts<R> for OnTable<'_, R> {
    const IS_ASKED: bool = false;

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

    fn holding(&self, roster: &Roster<R::Marks>, sides: Sides, area: &Area) -> MayWait<Sides> {
        let holds =
            |&side: &SideId| self.holders(roster, side, area).is_ok_and(|it| !it.is_empty());
        Ok(sides.iter().filter(holds).collect())
    }

    fn inside(&self, _: &Roster<R::Marks>, men: &[FigureId], area: &Area) -> MayWait<Men> {
        Ok(men.iter().copied().filter(|&man| self.is_near(man, area.reach, area)).collect())
    }

    fn is_any_in(&self, _: &Roster<R::Marks>, men: &[FigureId], area: &Area) -> MayWait<bool> {
        Ok(men.iter().any(|&man| self.is_near(man, area.reach, area)))
    }

    fn nearest_in(
        &self,
        roster: &Roster<R::Marks>,
        men: &[FigureId],
        area: &Area,
    ) -> MayWait<Option<FigureId>> {
        let (placement, size) = (&self.table.placement, self.rules.layout.size);
        let distance = |&man: &FigureId| {
            let at = placement.at(man);
            area.way_in(at, size, placement).map(|(to, _)| at.distance(to))
        };
        Ok(self.inside(roster, men, area)?.into_iter().min_by_key(distance))
    }

    fn bring_on(
        &mut self,
        roster: &Roster<R::Marks>,
        unit: UnitId,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> MayWait<bool> {
        Ok(self.put_down(roster, find_entry(self.survey(roster), unit), news, context))
    }

    fn found(&self, roster: &Roster<R::Marks>, side: SideId) -> MayWait<Vec<UnitId>> {
        let is_found = |&unit: &UnitId| {
            self.hideouts.iter().any(|it| it.unit == unit && is_seen(self.survey(roster), it))
        };
        Ok(roster.hiders(side).filter(is_found).collect())
    }

    fn uncover(
        &mut self,
        roster: &Roster<R::Marks>,
        unit: UnitId,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> bool {
        let hideout = self.hideouts.iter().find(|hideout| hideout.unit == unit);
        let place = hideout.and_then(|it| leave_hideout(self.survey(roster), it));
        self.put_down(roster, place, news, context)
    }

    fn close_ranks(&mut self, roster: &Roster<R::Marks>) {
        R::close_ranks(self, roster);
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
