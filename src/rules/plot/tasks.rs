//! How the computer shares its needs out on the screen's table: a task for each unit.

use super::needs::{Aim, Doers, Need, Needs};
use crate::army::Role;
use crate::rules::{Rulebook, Survey};
use crate::table::{FigureId, Length, Point, SideId, UnitId};

/// How near a unit comes to what it hunts or bars the way to, and how far it keeps from what it dreads.
const CLOSE_BY: Length = Length::cm(20);
const SAFE_DISTANCE: Length = Length::cm(60);
/// What it allows for detours, and for a fight on the way.
const SPARE_TURNS: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub aim: Aim,
    pub to: Point,
    /// It is content anywhere this near.
    pub near_enough: Length,
    /// 1 is an ordinary goal, with time to spare.
    pub urgency: f64,
}

/// By the first figure of each unit, or by figure in a game where they move singly.
pub struct Tasks(Vec<(FigureId, Task)>);

struct Staff<'a, R: Rulebook> {
    survey: Survey<'a, R>,
    side: SideId,
    needs: Vec<Need>,
    /// The turn by which it has to be done.
    deadline: u32,
    /// How far a figure usually goes in a turn.
    stride: Length,
}

impl Tasks {
    pub fn of<R: Rulebook>(survey: Survey<R>, side: SideId, stride: Length) -> Self {
        let mission = &survey.rules.mission;
        if mission.plot.goals.is_empty() {
            return Self(Vec::new());
        }
        let Needs { list: needs, deadline, .. } = Needs::of(mission, survey.roster, side);
        Self(Staff { survey, side, needs, deadline, stride }.share_out())
    }

    pub fn for_figure(&self, man: FigureId) -> Option<Task> {
        self.0.iter().find(|&&(it, _)| it == man).map(|&(_, task)| task)
    }

    pub fn for_unit<R: Rulebook>(survey: Survey<R>, unit: UnitId, stride: Length) -> Option<Task> {
        survey.rules.mission.plot.goals.first()?;
        Self::of(survey, survey.roster.side_of(unit), stride)
            .for_figure(survey.roster.men_of(unit).next()?)
    }
}

impl<R: Rulebook> Staff<'_, R> {
    /// Those who are named go first. The rest are shared out by weight, the nearest to each need first.
    fn share_out(mut self) -> Vec<(FigureId, Task)> {
        let (survey, roster) = (self.survey, self.survey.roster);
        let is_leader = |&man: &FigureId| {
            !R::KEEPS_TOGETHER || roster.men_of(roster.man(man).unit).next() == Some(man)
        };
        let mut free: Vec<_> = roster.men_on(self.side).filter(is_leader).collect();
        free.retain(|&man| !roster.is_held(roster.man(man).unit));
        self.needs.sort_by_key(|need| need.aim == Aim::Survive);
        // A unit that must be kept safe has to fight all the same, if nobody else is left to do the hunting.
        let is_kept_safe = |unit| {
            self.needs.iter().any(|it| (it.aim, it.by) == (Aim::Survive, Some(Doers::Unit(unit))))
        };
        if self.needs.iter().any(|need| matches!(need.aim, Aim::Hunt(_)))
            && self.needs.iter().all(|need| need.aim != Aim::Wait)
            && free.iter().all(|&man| is_kept_safe(roster.man(man).unit))
        {
            self.needs.retain(|need| need.aim != Aim::Survive);
        }
        let mut tasks = Vec::new();
        for need in &self.needs {
            let is_named = |man: &mut FigureId| match need.by {
                Some(Doers::Unit(unit)) => roster.man(*man).unit == unit,
                Some(Doers::Carrier(it)) if R::KEEPS_TOGETHER => {
                    roster.man(*man).unit == roster.man(it).unit
                }
                Some(Doers::Carrier(it)) => *man == it,
                None => false,
            };
            let named = free.extract_if(.., is_named);
            tasks.extend(named.filter_map(|man| Some((man, self.task(need, man)?))));
        }
        free.retain(|&man| roster.man(man).role == Role::Fighter);
        let is_open = |need: &&Need| {
            need.by.is_none() && free.iter().any(|&it| self.task(need, it).is_some())
        };
        let mut open: Vec<(&Need, f64)> =
            self.needs.iter().filter(is_open).map(|it| (it, 0.5)).collect();
        while let Some((need, sent)) =
            open.iter_mut().max_by(|a, b| (a.0.weight / a.1).total_cmp(&(b.0.weight / b.1)))
            && let Some(nearest) = (free.iter().enumerate())
                .filter_map(|(place, &man)| Some((place, self.task(need, man)?)))
                .min_by_key(|&(place, task)| task.to.distance(survey.at(free[place])))
        {
            tasks.push((free.swap_remove(nearest.0), nearest.1));
            *sent += 1.0;
        }
        tasks
    }

    /// None if there is nothing to go to.
    fn task(&self, need: &Need, man: FigureId) -> Option<Task> {
        let (survey, roster) = (self.survey, self.survey.roster);
        let (size, here) = (survey.rules.layout.size, survey.at(man));
        let way_in = |area, from| {
            survey.rules.mission.area(area).way_in(from, size, &survey.table.placement)
        };
        let enemies = || roster.men_against(self.side).map(|enemy| survey.at(enemy));
        // GOAL-2: nobody holds a place while an enemy is in it, so he has to be put out.
        let is_in =
            |area, at: Point| way_in(area, at).is_some_and(|(to, near)| at.within(near, to));
        if let Aim::Hold(area) = need.aim
            && is_in(area, here)
            && let Some(rival) = roster.men_against(self.side).min_by_key(|&it| survey.gap(man, it))
            && is_in(area, survey.at(rival))
        {
            return self.task(&Need { aim: Aim::Hunt(roster.man(rival).unit), ..*need }, man);
        }
        let ((to, near_enough), urgency) = match need.aim {
            Aim::Hold(area) => (way_in(area, here)?, 1.0),
            Aim::Reach(area) => (way_in(area, here)?, 1.5),
            Aim::Bar(area) => {
                let (gate, _) = way_in(area, enemies().min_by_key(|at| at.distance(here))?)?;
                let runner = enemies().min_by_key(|at| at.distance(gate))?;
                ((gate.part_way(runner, 0.3), CLOSE_BY), 0.6)
            }
            Aim::Hunt(unit) => {
                let quarry = roster.men_of(unit).map(|it| survey.at(it));
                ((quarry.min_by_key(|at| at.distance(here))?, CLOSE_BY.scaled(0.5)), 0.6)
            }
            Aim::Survive => {
                let threat = enemies().min_by_key(|at| at.distance(here));
                let away = threat.filter(|at| at.is_nearer_than(SAFE_DISTANCE, here));
                let to = away.map_or(here, |at| {
                    here.shifted(at.to(here).normalize_or_zero() * CLOSE_BY.real())
                });
                ((size.clamp(to, survey.radius(man) * 2), Length::cm(2)), 0.4)
            }
            Aim::Wait => ((here, CLOSE_BY), 0.3),
        };
        // With time in hand it is better to win the fight first, unless the way is open or others may take the prize.
        let turns_left = f64::from(self.deadline.saturating_sub(roster.turn) + 1);
        let turns_needed = here.distance(to).real() / self.stride.real().max(1.0) + SPARE_TURNS;
        let pressure = (turns_needed / turns_left).min(1.0);
        let is_a_race =
            !matches!((need.aim, need.by), (Aim::Reach(_), None | Some(Doers::Unit(_))));
        let is_at_hand =
            here.within(self.stride, to) || enemies().all(|at| at.distance(to) > here.distance(to));
        let least = if is_a_race || is_at_hand { 1.0 } else { 0.2 };
        let urgency =
            urgency * need.weight.clamp(0.7, 2.0) * (least + 3.0 * pressure * pressure * pressure);
        Some(Task { aim: need.aim, to, near_enough, urgency })
    }
}
