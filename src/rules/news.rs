//! What can happen in any game, and the usual words for it. A game may have its own.

use super::plot::PlotNews;
use super::{DiceRow, Die, Event, Mark, Scenario, TO_HEAL, Tone};
use crate::army::Marks;
use crate::chance::Faces;
use crate::mission::{Condition, Ending};
use crate::scenario::{counted, listed};
use crate::table::{FigureId, PropId, SideId, Sides, UnitId};

pub enum News {
    Opened,
    RolledOff {
        rule: &'static str,
        sides: Sides,
        faces: Faces,
        winner: SideId,
    },
    Deployed {
        unit: UnitId,
    },
    Planted {
        side: SideId,
    },
    Took {
        man: FigureId,
        thing: PropId,
    },
    Dropped {
        man: FigureId,
        thing: PropId,
    },
    /// TOY-2: he has lost some lives, but not all.
    Wounded {
        man: FigureId,
        lost: usize,
        left: usize,
    },
    /// TOY-6
    Treated {
        healer: FigureId,
        patient: FigureId,
        face: u8,
    },
    /// It has begun to hold an area.
    Holds {
        side: SideId,
    },
    /// It has left a battle that others may fight on.
    Out {
        side: SideId,
        conceded: bool,
    },
    /// The same, by one of the book's own rules.
    Beaten {
        side: SideId,
    },
    Plot(PlotNews),
    Ended {
        winners: Sides,
        why: Ending,
    },
}

impl<M: Marks> Scenario<M> {
    pub fn side_name(&self, side: SideId) -> &str {
        &self.layout.sides[side.index()].name
    }

    /// "Green's First squad"
    pub fn unit_name(&self, unit: UnitId) -> String {
        self.layout.unit_name(unit)
    }

    /// "Green's medic"
    pub fn kind_name(&self, man: FigureId) -> String {
        let man = self.muster.man(man);
        format!("{} {}", self.whose(man.side), self.troops[man.kind].nouns[0])
    }

    /// "Green wins", or "Green and Tan win".
    pub fn win(&self, winners: Sides) -> String {
        match winners.first().filter(|_| !winners.is_several()) {
            Some(winner) => self.side_subject(winner).does("wins"),
            None => format!("{} win", listed(winners.iter().map(|side| self.side_name(side)))),
        }
    }

    /// The loser of a battle of two sides that is not drawn.
    pub fn sole_loser(&self, winners: Sides) -> Option<SideId> {
        winners.first().filter(|_| self.layout.sides.len() == 2).map(SideId::opponent)
    }

    /// `ending` has the game's own words for the end, where it has any.
    pub fn report(&self, news: &News, ending: impl Fn(Sides, Ending) -> Option<Event>) -> Event {
        let rule = self.mission.rule;
        let handles = |man, verb, thing| {
            let thing = self.mission.thing(thing).map_or("", |it| it.kind);
            self.unit_says(rule, self.muster.man(man).unit, format!("{verb} the {thing}!"))
        };
        match *news {
            News::Opened => Event::opening(&self.layout),
            News::RolledOff { rule, sides, ref faces, winner } => {
                Event::roll_off(rule, &self.layout, sides, faces, winner)
            }
            News::Deployed { unit } => self.unit_does("ALL-9", unit, "takes its place."),
            News::Planted { side } => self.side_says(rule, side, "plants a flag."),
            News::Took { man, thing } => handles(man, "picks up", thing),
            News::Dropped { man, thing } => handles(man, "drops", thing),
            News::Wounded { man, lost, left } => {
                self.wounded(man, &self.kind_name(man), lost, left)
            }
            News::Treated { healer, patient, face } => self.treated(
                [healer, patient],
                [healer, patient].map(|man| self.kind_name(man)),
                face,
            ),
            News::Holds { side } => {
                let deed = "holds the objective, and wins by staying for one more turn.";
                self.side_does(rule, side, deed)
            }
            News::Out { side, conceded } => self.side_says(
                "ALL-8",
                side,
                if conceded { "concedes." } else { "has no men left." },
            ),
            News::Beaten { side } => {
                self.side_does("ALL-11", side, "is beaten, and its army leaves the table.")
            }
            News::Plot(news) => self.report_plot(news),
            News::Ended { winners, why } => {
                let event = ending(winners, why).unwrap_or_else(|| self.ending(winners, why));
                Event { heading: true, side: winners.first(), sweep: true, ..event }
            }
        }
    }

    pub fn wounded(&self, figure: FigureId, name: &str, lost: usize, left: usize) -> Event {
        let lost = if lost == 1 { "a life".into() } else { counted(lost, "life", "lives") };
        Event {
            marks: vec![Mark::Ring { figure, tone: Tone::Warning }],
            ..Event::says("TOY-2", format!("{name} loses {lost}, and has {left} left."))
        }
    }

    /// The healer comes first, and then his patient.
    pub fn treated(&self, men: [FigureId; 2], [healer, patient]: [String; 2], face: u8) -> Event {
        let (side, scored) = (self.muster.man(men[0]).side, face >= TO_HEAL);
        let (deed, tone) = if scored { ("heals", Tone::Good) } else { ("cannot heal", Tone::Bad) };
        let label = format!("Healing needs {TO_HEAL}");
        Event {
            dice: vec![DiceRow { side, label, dice: vec![Die { face, scored }], per_roll: 1 }],
            marks: men.map(|figure| Mark::Ring { figure, tone }).into(),
            ..Event::says("TOY-6", format!("{healer} {deed} {patient}.")).by(side)
        }
    }

    fn ending(&self, winners: Sides, why: Ending) -> Event {
        let (rule, win) = (self.mission.rule, (!winners.is_empty()).then(|| self.win(winners)));
        match (why, win) {
            (Ending::TurnLimit { by_objective }, win) => Event::time_up(
                &self.layout,
                self.mission.turn_name,
                win.map(|win| (win, by_objective)),
            ),
            (Ending::Goal(goal), _) => self.won_by_goal(winners, goal),
            (Ending::Points(points), Some(win)) => {
                let points = counted(points as usize, "point", "points");
                Event::says("GOAL-1", format!("{win} with the best score: {points}."))
            }
            (Ending::Deserted, win) => {
                let result = win.map_or("It is a draw".into(), |win| {
                    format!("{win} by losing the smallest share")
                });
                Event::says("GOAL-6", format!("Nobody is left on the table. {result}."))
            }
            (Ending::Losses | Ending::Morale, Some(win)) => {
                Event::says("ALL-11", format!("{win}: every enemy army is beaten."))
            }
            (Ending::Objective(_), None) => {
                let who = if self.layout.sides.len() == 2 { "both sides" } else { "rival sides" };
                Event::says(rule, format!("A draw: {who} have gained the objective."))
            }
            (Ending::Objective(_), Some(win)) => {
                let deed = match (self.mission.gist_of(why), self.mission.things.last()) {
                    (Some(Condition::BringsHome { .. }), Some(it)) => {
                        format!("bringing the {} home", it.kind)
                    }
                    (Some(Condition::Holds { .. }), _) => "holding the objective".into(),
                    _ => "gaining the objective".into(),
                };
                Event::says(rule, format!("{win} by {deed}."))
            }
            (Ending::Conceded { side }, Some(win)) => Event::says(
                "ALL-8",
                format!("{win}: {}.", self.side_subject(side).does("concedes")),
            ),
            (_, None) => Event::says("ALL-8", "A draw: nobody is left on either side."),
            (_, Some(win)) => Event::says(rule, format!("{win}: no enemy is left standing.")),
        }
    }
}
