//! As a turn begins: events happen, units are let go, reserves arrive and hidden units are seen.

use super::PlotNews;
use crate::army::{Health, Post};
use crate::mission::{Condition, Occasion, UnitBrief, Unknown};
use crate::rules::{Facts, MayWait, News, Purpose, Rulebook, Turn};
use crate::table::{Change, UnitId};

impl<R: Rulebook, G: Facts<R>> Turn<'_, '_, R, G> {
    /// GOAL-5 to GOAL-8. Each game calls it once it has announced the turn.
    pub fn open_turn(&mut self) -> MayWait {
        let plot = &self.mission.plot;
        if self.roster.turn == plot.turns_gone + 1 {
            let known = plot.goals.iter().enumerate().filter(|(_, goal)| !goal.is_secret);
            known.for_each(|(goal, _)| self.tell(PlotNews::Briefed { goal }));
        }
        for (event, incident) in plot.events.iter().enumerate() {
            if self.roster.progress.happened[event].is_none()
                && self.comes_true(&incident.when, Occasion::Event(event))?
            {
                self.roster.progress.happened[event] = Some(self.roster.turn);
                self.tell(PlotNews::Happened { event });
            }
        }
        for brief in plot.briefs.iter() {
            if !self.roster.conceded.has(self.roster.side_of(brief.unit)) {
                self.bring_on_if_due(brief)?;
                self.release_if_due(brief)?;
            }
        }
        for side in self.roster.sides().filter(|_| !plot.briefs.is_empty()) {
            for unit in self.facts.found(self.roster, side)? {
                self.come_out(unit, true);
            }
        }
        Ok(())
    }

    /// GOAL-8. It stays hidden if there is no room for it.
    pub fn come_out(&mut self, unit: UnitId, is_seen: bool) {
        self.roster.refit(unit, self.muster);
        if self.facts.uncover(self.roster, unit, PlotNews::CameOut { unit, is_seen }, self.context)
        {
            self.roster.progress.duties[unit.index()].post = Post::Fielded;
            self.context.reveal(self.roster.side_of(unit));
        } else {
            self.roster.hide(unit);
        }
    }

    pub(super) fn comes_true(
        &mut self,
        condition: &Condition,
        occasion: Occasion,
    ) -> MayWait<bool> {
        let is_secret =
            matches!(occasion, Occasion::Goal(goal) if self.mission.plot.goals[goal].is_secret);
        self.mission.is_met(condition, self.roster, &mut |unknown| match unknown {
            Unknown::IsIn(man, area) => self.facts.is_in(self.roster, man, area),
            Unknown::Die(need) => {
                let need_shown = (!is_secret).then_some(need);
                let face = self.context.dice_to(|| Purpose::Plot(occasion, need_shown)).pool(1)?[0];
                if !is_secret {
                    self.context.announce(News::Plot(PlotNews::Rolled { occasion, need, face }));
                }
                Ok(face >= need)
            }
        })
    }

    pub(super) fn tell(&mut self, news: PlotNews) {
        self.context.announce(News::Plot(news));
    }

    fn release_if_due(&mut self, &UnitBrief { unit, ref waits, .. }: &UnitBrief) -> MayWait {
        let is_waiting = self.roster.is_held(unit) && !self.is_wiped_out(unit);
        if let Some(waits) = waits.as_ref().filter(|_| is_waiting)
            && self.comes_true(waits, Occasion::Release(unit))?
        {
            self.roster.progress.duties[unit.index()].is_held = false;
            if self.roster.unit(unit).strength() > 0 {
                self.tell(PlotNews::Released { unit });
            }
        }
        Ok(())
    }

    fn bring_on_if_due(&mut self, &UnitBrief { unit, ref arrives, .. }: &UnitBrief) -> MayWait {
        let duty = self.roster.progress.duty(unit);
        if duty.returns > 0 && self.is_wiped_out(unit) {
            self.send_for_next_wave(unit);
        }
        if self.roster.progress.duty(unit).post == Post::InReserve {
            let is_due = arrives.as_ref().map(|it| self.comes_true(it, Occasion::Arrival(unit)));
            if is_due.transpose()?.unwrap_or(true) {
                self.roster.progress.duties[unit.index()].post = Post::Due;
            }
        }
        if self.roster.progress.duty(unit).post == Post::Due {
            self.roster.refit(unit, self.muster);
            let again = self.roster.progress.duty(unit).returned > 0;
            if self.facts.bring_on(
                self.roster,
                unit,
                PlotNews::Arrived { unit, again },
                self.context,
            )? {
                self.roster.progress.duties[unit.index()].post = Post::Fielded;
            } else {
                self.roster.send_away(unit);
                self.tell(PlotNews::NoRoom { unit });
            }
        }
        Ok(())
    }

    fn is_wiped_out(&self, unit: UnitId) -> bool {
        self.roster.unit(unit).members().all(|man| self.roster.man(man).health() == Health::Removed)
    }

    /// Its fallen go back in the box.
    fn send_for_next_wave(&mut self, unit: UnitId) {
        let duty = &mut self.roster.progress.duties[unit.index()];
        (duty.post, duty.returned, duty.returns) =
            (Post::InReserve, duty.returned + 1, duty.returns - 1);
        self.roster.refit(unit, self.muster);
        self.tell(PlotNews::Regrouped);
        for figure in self.roster.unit(unit).members() {
            self.facts.rearrange(|_| Some(Change::Wounds { figure, wounds: 0 }), self.context);
            self.take_away(figure);
        }
    }
}
