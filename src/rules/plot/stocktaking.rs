//! As a turn ends: finding out what the goals need to know, and scoring them.

use super::PlotNews;
use crate::army::{Custody, Health, Hold, Men, Role};
use crate::mission::{Ending, Occasion, Prize, Watch, Watched, Who};
use crate::rules::{Facts, MayWait, Rulebook, Turn};
use crate::table::{AreaId, Change, FigureId, Pose, Prop, SideId, Sides};

impl<R: Rulebook, G: Facts<R>> Turn<'_, '_, R, G> {
    /// GOAL-1: the scenario's own goals that win the battle now, each with its side.
    pub(in crate::rules) fn judge_plot(&mut self) -> MayWait<Vec<(SideId, Ending)>> {
        let plot = &self.mission.plot;
        if plot.is_empty() {
            return Ok(Vec::new());
        }
        self.take_stock()?;
        // Points come first, since another goal may be to have so many.
        let mut goals: Vec<_> = plot.in_force(self.roster).collect();
        goals.sort_by_key(|(_, goal)| goal.prize == Prize::Victory);
        let mut won = Vec::new();
        for (place, goal) in goals {
            if !self.comes_true(&goal.when, Occasion::Goal(place))? {
                continue;
            } else if goal.prize == Prize::Victory {
                won.push((goal.side, Ending::Goal(place)));
                continue;
            }
            self.roster.progress.scored[place] += 1;
            if !goal.is_secret {
                let total = plot.points(self.roster, goal.side, |it| !it.is_secret);
                self.tell(PlotNews::Scored { goal: place, total });
            }
        }
        Ok(won)
    }

    /// GOAL-4: a thing falls where its carrier did.
    pub(in crate::rules) fn drop_things(&mut self) {
        for (thing, named) in self.mission.plot.things.iter().enumerate() {
            if let Custody::Carried(man) = self.roster.progress.things[thing]
                && self.roster.man(man).is_removed()
            {
                self.roster.progress.things[thing] = Custody::Loose;
                self.tell(PlotNews::Dropped { man, thing });
                self.move_prop(named.prop, |prop, table| Prop {
                    at: table.at(man),
                    carrier: None,
                    ..prop
                });
            }
        }
    }

    pub(super) fn take_away(&mut self, figure: FigureId) {
        self.roster.set_health(figure, Health::Away);
        self.facts.rearrange(|_| Some(Change::Pose { figure, pose: Pose::Boxed }), self.context);
    }

    /// Each thing is asked about once, however many goals speak of it.
    fn take_stock(&mut self) -> MayWait {
        self.drop_things();
        let is_due = |watch: &&Watch| !G::IS_ASKED || self.roster.turn >= watch.from_turn;
        let mut watches: Vec<Watch> =
            self.mission.plot.watches.iter().filter(is_due).copied().collect();
        // Nobody leaves until all else has been seen to.
        watches.sort_by_key(|watch| matches!(watch.what, Watched::Leaving(_)));
        let held = std::mem::take(&mut self.roster.progress.holds);
        self.roster.progress.inside.clear();
        while let Some(&Watch { what, .. }) = watches.first() {
            let mut whos: Vec<_> =
                watches.extract_if(.., |it| it.what == what).map(|it| it.who).collect();
            if let Watched::Leaving(area) = what {
                whos.retain(|&who| self.mission.may_leave(self.roster, who, area));
            }
            let men = self.figures_of(&whos);
            match what {
                Watched::Holding(area) => self.count_holding(area, &men, &held)?,
                Watched::Standing(area) => {
                    let inside = self.facts.inside(self.roster, &men, self.mission.area(area))?;
                    self.roster.progress.inside.push((area, inside));
                }
                Watched::Leaving(area) => self.let_out(area, &men)?,
                Watched::Taking(thing) => self.take(thing, &men)?,
                Watched::Delivering(thing, to) => self.deliver(thing, to, &men)?,
                Watched::Destroying(thing) => self.destroy(thing, &men)?,
            }
        }
        Ok(())
    }

    /// Those of theirs that are on the table.
    fn figures_of(&self, whos: &[Who]) -> Men {
        let everyone = Who::Anyone.figures(self.roster);
        let theirs =
            everyone.filter(|(_, man)| !man.is_removed() && whos.iter().any(|who| who.has(man)));
        theirs.map(|(id, _)| id).collect()
    }

    /// The sides of these figures that hold an area.
    fn holding(&self, area: AreaId, men: &[FigureId]) -> MayWait<Sides> {
        let sides = men.iter().map(|&man| self.roster.man(man).side).collect();
        self.facts.holding(self.roster, sides, self.mission.area(area))
    }

    /// GOAL-2
    fn count_holding(&mut self, area: AreaId, men: &[FigureId], held: &[Hold]) -> MayWait {
        for side in self.holding(area, men)?.iter() {
            let turns = Hold::turns_among(held, side, area) + 1;
            self.roster.progress.holds.push(Hold { area, side, turns, men: Men::new() });
            if turns == 1 && self.mission.plot.is_known_to_want(side, area) {
                self.tell(PlotNews::Holds { side, area });
            }
        }
        Ok(())
    }

    /// GOAL-3
    fn let_out(&mut self, area: AreaId, men: &[FigureId]) -> MayWait {
        let mut leavers = self.facts.inside(self.roster, men, self.mission.area(area))?;
        while let Some(&first) = leavers.first() {
            let unit = self.roster.man(first).unit;
            let goes = |man: &FigureId| R::KEEPS_TOGETHER || leavers.contains(man);
            let men: Men = self.roster.men_of(unit).filter(goes).collect();
            let counted = men.iter().filter(|&&man| self.roster.man(man).role != Role::ForShow);
            self.tell(PlotNews::Left { unit, figures: counted.count(), area });
            for &man in &men {
                if let Some(thing) = self.let_go(man) {
                    self.move_prop(thing, |prop, table| Prop {
                        at: table.at(man),
                        carrier: None,
                        ..prop
                    });
                }
                self.roster.man_mut(man).left_by = Some(area);
                self.take_away(man);
            }
            leavers.retain(|man| !men.contains(man));
            self.drop_things();
            self.facts.close_ranks(self.roster);
        }
        Ok(())
    }

    /// One of these figures who is at a loose thing, with no enemy near it.
    fn finder(&self, thing: usize, men: &[FigureId]) -> MayWait<Option<FigureId>> {
        if self.roster.progress.things[thing] != Custody::Loose {
            return Ok(None);
        }
        let area = self.mission.plot.things[thing].area;
        let sides = self.holding(area, men)?;
        let men: Men =
            men.iter().copied().filter(|&man| sides.has(self.roster.man(man).side)).collect();
        self.facts.nearest_in(self.roster, &men, self.mission.area(area))
    }

    /// GOAL-4: a figure carries one thing at a time.
    fn take(&mut self, thing: usize, men: &[FigureId]) -> MayWait {
        let is_free = |man: &FigureId| !self.roster.progress.is_carrier(*man);
        if let Some(man) =
            self.finder(thing, &men.iter().copied().filter(is_free).collect::<Men>())?
        {
            self.roster.progress.things[thing] = Custody::Carried(man);
            self.tell(PlotNews::Took { man, thing });
            self.move_prop(self.mission.plot.things[thing].prop, |prop, _| Prop {
                carrier: Some(man),
                ..prop
            });
        }
        Ok(())
    }

    fn deliver(&mut self, thing: usize, to: AreaId, men: &[FigureId]) -> MayWait {
        let Custody::Carried(man) = self.roster.progress.things[thing] else { return Ok(()) };
        let by = self.roster.man(man).unit;
        let bearers: Men = if R::KEEPS_TOGETHER {
            self.roster.men_of(by).collect()
        } else {
            Men::from_elem(man, 1)
        };
        if men.contains(&man)
            && self.facts.is_any_in(self.roster, &bearers, self.mission.area(to))?
        {
            self.settle(
                thing,
                Custody::Delivered { by, to },
                PlotNews::Delivered { man, thing, to },
            );
        }
        Ok(())
    }

    fn destroy(&mut self, thing: usize, men: &[FigureId]) -> MayWait {
        if let Some(man) = self.finder(thing, men)? {
            self.settle(thing, Custody::Destroyed, PlotNews::Destroyed { man, thing });
        }
        Ok(())
    }

    /// It leaves the table for good.
    fn settle(&mut self, thing: usize, custody: Custody, news: PlotNews) {
        self.roster.progress.things[thing] = custody;
        self.tell(news);
        let prop = self.mission.plot.things[thing].prop;
        self.facts.rearrange(|_| Some(Change::Withdraw { prop }), self.context);
    }
}
