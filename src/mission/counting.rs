//! Whether a condition is true, and the counts that it goes by.

use super::{Area, Condition, Mission, Who};
use crate::army::{Custody, Health, Hold, Man, Marks, Role, Roster};
use crate::table::{AreaId, FigureId};

/// What the roster cannot say. Dice, geometry or a person answer it.
pub enum Unknown<'a> {
    /// Whether a die shows this or more.
    Die(u8),
    IsIn(FigureId, &'a Area),
}

/// How far a condition has got, and how far it has to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub now: usize,
    pub wanted: usize,
}

impl Mission {
    pub fn is_met<M: Marks, E>(
        &self,
        condition: &Condition,
        roster: &Roster<M>,
        ask: &mut impl FnMut(Unknown) -> Result<bool, E>,
    ) -> Result<bool, E> {
        match *condition {
            Condition::Roll(need) => ask(Unknown::Die(need)),
            Condition::BringsHome { side, to } => {
                let mut carriers = roster.men_on(side).filter(|&man| roster.is_carrying(man));
                carriers.try_fold(false, |is_home, man| {
                    Ok(is_home || ask(Unknown::IsIn(man, self.area(to)))?)
                })
            }
            Condition::All(ref parts) => parts
                .iter()
                .try_fold(true, |so_far, part| Ok(so_far && self.is_met(part, roster, ask)?)),
            Condition::Any(ref parts) => parts
                .iter()
                .try_fold(false, |so_far, part| Ok(so_far || self.is_met(part, roster, ask)?)),
            Condition::Not(ref part) => Ok(!self.is_met(part, roster, ask)?),
            _ => Ok(self.count(condition, roster).is_some_and(|it| it.now >= it.wanted)),
        }
    }

    /// Whether it is true now, with no die rolled and nobody asked.
    pub fn is_plainly_met<M: Marks>(&self, condition: &Condition, roster: &Roster<M>) -> bool {
        self.is_met(condition, roster, &mut |_| Err(())) == Ok(true)
    }

    /// GOAL-3: figures stay on the table until the rest of their goal is met.
    pub fn may_leave<M: Marks>(&self, roster: &Roster<M>, who: Who, area: AreaId) -> bool {
        let exits = self.plot.goals.iter().flat_map(|goal| goal.when.exits());
        let mut exits = exits.filter(|exit| (exit.who, exit.area) == (who, area)).peekable();
        exits.peek().is_none()
            || exits.any(|exit| exit.after.iter().all(|it| self.is_plainly_met(it, roster)))
    }

    /// For a plain condition that the roster alone settles.
    pub fn count<M: Marks>(&self, condition: &Condition, roster: &Roster<M>) -> Option<Count> {
        let progress = &roster.progress;
        let whether = |is_so: bool| (usize::from(is_so), 1);
        let has_left = |man: &Man<M>, area| man.left_by == Some(area);
        let (now, wanted) = match *condition {
            Condition::Turn(turn) => (roster.turn as usize, turn as usize),
            Condition::TimeUp => whether(roster.turn == self.turn_limit),
            Condition::Holds { who, area, turns } => {
                (self.turns_held(roster, who, area) as usize, turns as usize)
            }
            Condition::Reached { who, area, figures } => {
                let is_there = |&(id, man): &(FigureId, &Man<M>)| {
                    has_left(man, area) || !man.is_removed() && progress.is_inside(id, area)
                };
                (who.figures(roster).filter(is_there).count(), figures)
            }
            Condition::Left { who, area, figures } => {
                (who.figures(roster).filter(|(_, man)| has_left(man, area)).count(), figures)
            }
            Condition::Lost { who, figures } => {
                let (lost, all) = who.losses(roster);
                (lost, figures.unwrap_or(all))
            }
            Condition::Alive { who, figures } => {
                let (lost, all) = who.losses(roster);
                (all - lost, figures)
            }
            Condition::Carried { who, thing } => whether(
                matches!(progress.things[thing], Custody::Carried(man) if who.has(roster.man(man))),
            ),
            Condition::Delivered { who, thing, to: wanted } => {
                whether(matches!(progress.things[thing], Custody::Delivered { by, to }
                    if to == wanted && who.has(&roster.men[roster.unit(by).figures.start])))
            }
            Condition::Destroyed { thing, .. } => {
                whether(progress.things[thing] == Custody::Destroyed)
            }
            Condition::Happened { event, turns } => {
                let since = progress.happened[event].map(|then| roster.turn.saturating_sub(then));
                (since.map_or(0, |since| since as usize + 1), turns as usize + 1)
            }
            Condition::Points { who, points } => {
                let sides =
                    roster.sides().filter(|&it| [Who::Anyone, Who::Side(it)].contains(&who));
                let scores = sides.map(|side| self.plot.points(roster, side, |it| !it.is_secret));
                (scores.max().unwrap_or(0) as usize, points as usize)
            }
            _ => return None,
        };
        Some(Count { now, wanted })
    }

    fn turns_held<M: Marks>(&self, roster: &Roster<M>, who: Who, area: AreaId) -> u32 {
        let holds = roster.holds.iter().chain(&roster.progress.holds);
        let is_it =
            |it: &&Hold| it.area == area && [Who::Anyone, Who::Side(it.side)].contains(&who);
        holds.filter(is_it).map(|hold| hold.turns).max().unwrap_or(0)
    }
}

impl Who {
    /// Those that count, wherever they are.
    pub fn figures<M: Marks>(
        self,
        roster: &Roster<M>,
    ) -> impl Iterator<Item = (FigureId, &Man<M>)> {
        let men = (0..).map(FigureId).zip(&roster.men);
        men.filter(move |(_, man)| self.has(man) && man.role != Role::ForShow)
    }

    /// How many have been lost, and how many there are in all. Every wave counts.
    fn losses<M: Marks>(self, roster: &Roster<M>) -> (usize, usize) {
        let is_ours = |man: &Man<M>| match self {
            Self::Side(side) => roster.side_of(man.unit) == side,
            _ => self.has(man),
        };
        let men = roster.men.iter().filter(|man| is_ours(man) && man.role != Role::ForShow);
        let before =
            if let Self::Side(side) = self { roster.lost_before.get(side.index()) } else { None };
        let before = before.copied().unwrap_or(0);
        men.fold((before, before), |(lost, all), man| {
            let duty = roster.progress.duty(man.unit);
            let is_lost = man.health() == Health::Removed && man.left_by.is_none()
                || man.side != roster.side_of(man.unit);
            let (gone, to_come) = (duty.returned as usize, duty.returns as usize);
            (lost + gone + usize::from(is_lost), all + gone + 1 + to_come)
        })
    }
}
