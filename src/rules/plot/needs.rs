//! What a side must do to gain its goals and hinder its enemy's, from the vocabulary alone. It knows no positions.

use crate::army::{Custody, Health, Man, Marks, Roster};
use crate::mission::{Condition, Goal, Mission, Prize, Who};
use crate::table::{AreaId, FigureId, SideId, UnitId};

pub struct Needs<'a, M: Marks> {
    mission: &'a Mission,
    roster: &'a Roster<M>,
    side: SideId,
    pub list: Vec<Need>,
    /// The turn by which it has to be done.
    pub deadline: u32,
}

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

/// Something that a goal calls for.
#[derive(Clone, Copy)]
pub struct Need {
    pub aim: Aim,
    /// Only these will do. With none, anyone will.
    pub by: Option<Doers>,
    pub weight: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Doers {
    Unit(UnitId),
    Carrier(FigureId),
}

impl<'a, M: Marks> Needs<'a, M> {
    /// For the scenario's own goals, as far as the side knows them.
    pub fn of(mission: &'a Mission, roster: &'a Roster<M>, side: SideId) -> Self {
        let deadline = if mission.turn_limit == 0 { 30 } else { mission.turn_limit };
        let mut needs = Self { mission, roster, side, list: Vec::new(), deadline };
        mission.plot.known_to(roster, side).for_each(|(_, goal)| needs.consider(goal));
        needs
    }

    pub fn consider(&mut self, goal: &Goal) {
        let is_ours = !self.roster.are_enemies(self.side, goal.side);
        let weight = match goal.prize {
            Prize::Victory => 1.0,
            Prize::Points(points) => (0.4 + 0.1 * f64::from(points)).min(1.0),
            Prize::PointsEachTurn(points) => (0.6 + 0.2 * f64::from(points)).min(1.4),
        };
        if !is_ours && goal.prize == Prize::Victory && goal.when.earliest() > 1 {
            self.deadline = self.deadline.min(goal.when.earliest());
        }
        // With many enemies, each has others to hinder it.
        let enemies = self.roster.enemy_sides(self.side).count() as f64;
        let weight = if is_ours { weight } else { weight * 0.6 / enemies };
        self.want(&goal.when, is_ours, weight, 0);
    }

    /// Adds what it would take to make a condition true, or to keep it false.
    fn want(&mut self, condition: &Condition, to_be: bool, weight: f64, depth: usize) {
        let (roster, mission) = (self.roster, self.mission);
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
        let mission = self.mission;
        let is_work = match *condition {
            Condition::Destroyed { .. } | Condition::Delivered { .. } => true,
            Condition::Lost { who, .. } => !self.is_friend(who),
            Condition::Happened { event, .. } => {
                mission.plot.events[event].when.leaves().iter().any(|(it, _)| it.who().is_some())
            }
            _ => false,
        };
        is_work && !mission.is_plainly_met(condition, self.roster)
    }

    /// Whether so many of them are left, or may yet come back.
    fn has_enough(&self, who: Who, wanted: usize) -> bool {
        let roster = self.roster;
        let is_one = |man: &Man<M>| {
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
        let roster = self.roster;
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
        let (roster, plot) = (self.roster, &self.mission.plot);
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
        match self.list.iter_mut().find(|need| (need.aim, need.by) == (aim, by)) {
            Some(need) => need.weight += weight,
            None => self.list.push(Need { aim, by, weight }),
        }
    }
}
