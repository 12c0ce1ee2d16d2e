//! What comes of a scenario's own goals, events and reserves, and the words for it.

use crate::army::Marks;
use crate::mission::{Occasion, Prize};
use crate::rules::{DiceRow, Die, Event, Mark, Scenario, Tone};
use crate::scenario::{Wording, capitalised, counted};
use crate::table::{AreaId, FigureId, SideId, Sides, UnitId};

/// Goals, things and events are given by their places in the scenario.
#[derive(Clone, Copy)]
pub enum PlotNews {
    Briefed {
        goal: usize,
    },
    Rolled {
        occasion: Occasion,
        need: u8,
        face: u8,
    },
    Happened {
        event: usize,
    },
    Arrived {
        unit: UnitId,
        again: bool,
    },
    NoRoom {
        unit: UnitId,
    },
    /// A wave's fallen go back in the box, with nothing said.
    Regrouped,
    Released {
        unit: UnitId,
    },
    CameOut {
        unit: UnitId,
        is_seen: bool,
    },
    Holds {
        side: SideId,
        area: AreaId,
    },
    Left {
        unit: UnitId,
        figures: usize,
        area: AreaId,
    },
    Took {
        man: FigureId,
        thing: usize,
    },
    Dropped {
        man: FigureId,
        thing: usize,
    },
    Delivered {
        man: FigureId,
        thing: usize,
        to: AreaId,
    },
    Destroyed {
        man: FigureId,
        thing: usize,
    },
    Scored {
        goal: usize,
        total: u32,
    },
}

impl<M: Marks> Scenario<M> {
    pub fn wording(&self) -> Wording<'_> {
        Wording { layout: &self.layout, mission: &self.mission }
    }

    pub(in crate::rules) fn report_plot(&self, news: PlotNews) -> Event {
        let (words, plot) = (self.wording(), &self.mission.plot);
        let handles = |man, deed: String| self.unit_says("GOAL-4", self.muster.man(man).unit, deed);
        let appears = |unit: UnitId, event| {
            let ring = |figure| Mark::Ring { figure, tone: Tone::Good };
            Event { marks: self.muster.men_of(unit).map(ring).collect(), ..event }
        };
        match news {
            PlotNews::Briefed { goal } => {
                Event::says("GOAL-1", words.goal(&plot.goals[goal])).by(plot.goals[goal].side)
            }
            PlotNews::Rolled { occasion, need, face } => {
                let side = words.owner(occasion).unwrap_or_default();
                let dice = vec![Die { face, scored: face >= need }];
                let text =
                    format!("A die is rolled for {}: it shows {face}.", words.occasion(occasion));
                Event {
                    dice: vec![DiceRow {
                        side,
                        label: format!("Needing {need}"),
                        dice,
                        per_roll: 1,
                    }],
                    ..Event::says("GOAL-5", text)
                }
            }
            PlotNews::Happened { event } => {
                let event = &plot.events[event];
                let name = || format!("{}!", capitalised(&event.name));
                let text = if event.say.is_empty() { name() } else { event.say.clone() };
                Event { urgent: true, ..Event::says("GOAL-5", text) }
            }
            PlotNews::Arrived { unit, again } => {
                let place = plot.brief(unit).map(|brief| words.entry(brief)).unwrap_or_default();
                let deed = format!("{} {place}!", if again { "comes back" } else { "arrives" });
                appears(unit, self.unit_says("GOAL-6", unit, deed))
            }
            PlotNews::NoRoom { unit } => {
                self.unit_does("GOAL-6", unit, "finds its way in blocked, and waits.")
            }
            PlotNews::Regrouped => Event::default(),
            PlotNews::Released { unit } => self.unit_does("GOAL-7", unit, "may move now."),
            PlotNews::CameOut { unit, is_seen } => {
                let deed = if is_seen { "is found in hiding!" } else { "comes out of hiding!" };
                appears(unit, self.unit_says("GOAL-8", unit, deed))
            }
            PlotNews::Holds { side, area } => {
                self.side_says("GOAL-2", side, format!("holds {}.", words.area(area)))
            }
            PlotNews::Left { unit, figures, area } => {
                let figures = counted(figures, "figure", "figures");
                self.unit_says(
                    "GOAL-3",
                    unit,
                    format!("gets {figures} away by {}.", words.area(area)),
                )
            }
            PlotNews::Took { man, thing } => {
                handles(man, format!("picks up {}!", words.thing(thing)))
            }
            PlotNews::Dropped { man, thing } => {
                handles(man, format!("drops {}!", words.thing(thing)))
            }
            PlotNews::Delivered { man, thing, to } => {
                handles(man, format!("brings {} to {}!", words.thing(thing), words.area(to)))
            }
            PlotNews::Destroyed { man, thing } => {
                handles(man, format!("destroys {}!", words.thing(thing)))
            }
            PlotNews::Scored { goal, total } => {
                let goal = &plot.goals[goal];
                let (Prize::Points(points) | Prize::PointsEachTurn(points)) = goal.prize else {
                    return Event::default();
                };
                let (points, why) =
                    (counted(points as usize, "point", "points"), words.clause(&goal.when, true));
                self.side_says(
                    "GOAL-1",
                    goal.side,
                    format!("scores {points}, since {why}. That makes {total}."),
                )
            }
        }
    }

    pub(in crate::rules) fn won_by_goal(&self, winners: Sides, goal: usize) -> Event {
        let goal = &self.mission.plot.goals[goal];
        let text = if winners.is_empty() {
            "A draw: enemies have gained their goals together.".into()
        } else {
            let how = if goal.is_secret { " by a secret goal" } else { "" };
            format!("{}{how}: {}.", self.win(winners), self.wording().clause(&goal.when, true))
        };
        Event::says("GOAL-1", text)
    }
}
