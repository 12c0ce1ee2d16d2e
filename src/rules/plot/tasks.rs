//! How the computer pursues its goals and hinders its enemy's: a task for each unit, from the vocabulary alone.

use crate::army::{Custody, Health, Man, Role};
use crate::mission::{Condition, Goal, Prize, Who};
use crate::rules::{Rulebook, Survey};
use crate::table::{AreaId, FigureId, Length, Point, SideId, UnitId};

/// How near a unit comes to what it hunts or bars the way to, and how far it keeps from what it dreads.
const CLOSE_BY: Length = Length::cm(20);
const SAFE_DISTANCE: Length = Length::cm(60);
/// What it allows for detours, and for a fight on the way.
const SPARE_TURNS: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Get into an area, and keep the enemy out of it.
    Hold(AreaId),
    /// Get there, whoever else is.
    Reach(AreaId),
    /// Stand between the enemy and an area.
    Bar(AreaId),
    Hunt(UnitId),
    /// Keep out of harm's way.
    Survive,
    /// Let the enemy come.
    Wait,
}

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

/// Something that a goal calls for.
#[derive(Clone, Copy)]
struct Need {
    aim: Aim,
    /// Only these will do. With none, anyone will.
    by: Option<Doers>,
    weight: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Doers {
    Unit(UnitId),
    Carrier(FigureId),
}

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
        let deadline = if mission.turn_limit == 0 { 30 } else { mission.turn_limit };
        let mut staff = Staff { survey, side, needs: Vec::new(), deadline, stride };
        mission.plot.known_to(survey.roster, side).for_each(|(_, goal)| staff.consider(goal));
        Self(staff.share_out())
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
    fn consider(&mut self, goal: &Goal) {
        let is_ours = !self.survey.roster.are_enemies(self.side, goal.side);
        let weight = match goal.prize {
            Prize::Victory => 1.0,
            Prize::Points(points) => (0.4 + 0.1 * f64::from(points)).min(1.0),
            Prize::PointsEachTurn(points) => (0.6 + 0.2 * f64::from(points)).min(1.4),
        };
        if !is_ours && goal.prize == Prize::Victory && goal.when.earliest() > 1 {
            self.deadline = self.deadline.min(goal.when.earliest());
        }
        // With many enemies, each has others to hinder it.
        let enemies = self.survey.roster.enemy_sides(self.side).count() as f64;
        let weight = if is_ours { weight } else { weight * 0.6 / enemies };
        self.want(&goal.when, is_ours, weight, 0);
    }

    /// Adds what it would take to make a condition true, or to keep it false.
    fn want(&mut self, condition: &Condition, to_be: bool, weight: f64, depth: usize) {
        let (roster, mission) = (self.survey.roster, &self.survey.rules.mission);
        let count = mission.count(condition, roster);
        let is_met = count.is_some_and(|it| it.now >= it.wanted);
        match *condition {
            Condition::Not(ref part) => self.want(part, !to_be, weight, depth),
            Condition::All(ref parts) | Condition::Any(ref parts) => {
                // A raider does his work before he makes for home.
                let needs_all = to_be && matches!(condition, Condition::All(_));
                let is_busy = needs_all && parts.iter().any(|it| self.is_work_to_do(it));
                let is_a_journey = |it: &Condition| {
                    matches!(it, Condition::Left { .. } | Condition::Reached { .. })
                };
                for part in parts.iter().filter(|it| !(is_busy && is_a_journey(it))) {
                    self.want(part, to_be, weight, depth);
                }
            }
            Condition::Holds { who, area, .. } if self.is_friend(who) == to_be => {
                // An enemy who is there already must be put out at once.
                let is_losing = !to_be && count.is_some_and(|it| it.now > 0);
                self.add(Aim::Hold(area), None, if is_losing { weight * 3.0 } else { weight });
            }
            Condition::Reached { who, .. } | Condition::Left { who, .. }
                if count.is_some_and(|it| !self.has_enough(who, it.wanted)) => {}
            Condition::Reached { who, area, .. } => self.race(who, area, to_be, weight),
            Condition::Left { who, area, .. } if !is_met => self.race(who, area, to_be, weight),
            Condition::Lost { who, .. } if !is_met => self.fate(who, to_be, weight),
            Condition::Alive { who, .. } if is_met => self.fate(who, !to_be, weight),
            Condition::Carried { who, thing } => self.fetch(who, thing, None, to_be, weight),
            Condition::Delivered { who, thing, to } => {
                self.fetch(who, thing, Some(to), to_be, weight)
            }
            Condition::Destroyed { thing, .. }
                if roster.progress.things[thing] == Custody::Loose =>
            {
                self.add(Aim::Hold(mission.plot.things[thing].area), None, weight)
            }
            Condition::Happened { event, .. }
                if roster.progress.happened[event].is_none() && depth < 2 =>
            {
                self.want(&mission.plot.events[event].when, to_be, weight, depth + 1)
            }
            Condition::Turn(_) if to_be && !is_met => self.add(Aim::Wait, None, 0.0),
            _ => {}
        }
    }

    /// Something that figures have yet to do, and that stays done.
    fn is_work_to_do(&self, condition: &Condition) -> bool {
        let mission = &self.survey.rules.mission;
        let is_work = match *condition {
            Condition::Destroyed { .. } | Condition::Delivered { .. } => true,
            Condition::Lost { who, .. } => !self.is_friend(who),
            Condition::Happened { event, .. } => {
                mission.plot.events[event].when.leaves().iter().any(|(it, _)| it.who().is_some())
            }
            _ => false,
        };
        is_work && !mission.is_plainly_met(condition, self.survey.roster)
    }

    /// Whether so many of them are left, or may yet come back.
    fn has_enough(&self, who: Who, wanted: usize) -> bool {
        let roster = self.survey.roster;
        let is_one = |man: &Man<R::Marks>| {
            let may_come =
                man.health() != Health::Removed || roster.progress.duty(man.unit).returns > 0;
            may_come
                && match who {
                    Who::Anyone => true,
                    Who::Side(side) => man.side == side,
                    Who::Unit(unit) => man.unit == unit,
                }
        };
        wanted == 0 || roster.those(is_one).nth(wanted - 1).is_some()
    }

    fn is_friend(&self, who: Who) -> bool {
        let roster = self.survey.roster;
        match who {
            Who::Anyone => true,
            Who::Side(side) => !roster.are_enemies(self.side, side),
            Who::Unit(unit) => !roster.are_enemies(self.side, roster.side_of(unit)),
        }
    }

    fn race(&mut self, who: Who, area: AreaId, to_be: bool, weight: f64) {
        match (who, self.is_friend(who), to_be) {
            (Who::Unit(unit), true, true) => {
                self.add(Aim::Reach(area), Some(Doers::Unit(unit)), weight)
            }
            (Who::Side(side), true, true) if side != self.side => {}
            (_, true, true) => self.add(Aim::Reach(area), None, weight),
            (Who::Unit(unit), false, false) => self.add(Aim::Hunt(unit), None, weight),
            (_, false, false) => self.add(Aim::Bar(area), None, weight),
            _ => {}
        }
    }

    fn fate(&mut self, who: Who, to_fall: bool, weight: f64) {
        match (who, self.is_friend(who), to_fall) {
            (Who::Unit(unit), false, true) => self.add(Aim::Hunt(unit), None, weight),
            (Who::Unit(unit), true, false) => {
                self.add(Aim::Survive, Some(Doers::Unit(unit)), weight)
            }
            _ => {}
        }
    }

    fn fetch(&mut self, who: Who, thing: usize, to: Option<AreaId>, to_be: bool, weight: f64) {
        let (roster, plot) = (self.survey.roster, &self.survey.rules.mission.plot);
        if self.is_friend(who) != to_be {
            return;
        }
        match roster.progress.things[thing] {
            Custody::Loose => {
                let by = if let (Who::Unit(unit), true) = (who, to_be) {
                    Some(Doers::Unit(unit))
                } else {
                    None
                };
                self.add(Aim::Hold(plot.things[thing].area), by, weight)
            }
            Custody::Carried(man) if roster.are_enemies(self.side, roster.man(man).side) => {
                self.add(Aim::Hunt(roster.man(man).unit), None, weight * 3.0)
            }
            Custody::Carried(man) if to_be => self.add(
                to.map_or(Aim::Survive, Aim::Reach),
                Some(Doers::Carrier(man)),
                weight * 2.0,
            ),
            _ => {}
        }
    }

    fn add(&mut self, aim: Aim, by: Option<Doers>, weight: f64) {
        match self.needs.iter_mut().find(|need| (need.aim, need.by) == (aim, by)) {
            Some(need) => need.weight += weight,
            None => self.needs.push(Need { aim, by, weight }),
        }
    }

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
