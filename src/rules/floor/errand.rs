//! Which goal each of the computer's units is sent after, on a table that it cannot see.

use super::{Commander, Destination};
use crate::mission::{Condition, Landmark};
use crate::rules::Rulebook;
use crate::rules::plot::{Aim, Doers, Need, Needs};
use crate::table::{Length, Placement, UnitId};

/// With no more turns left than this, there is no time to stop and fight.
const LAST_TURNS: u32 = 5;
/// Nor is there for a need that weighs more than this.
const PRESSING: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Fight,
    Hunt(UnitId),
    /// An urgent one comes before any shot.
    Go {
        to: Destination,
        is_urgent: bool,
    },
    /// It is where it should be, or it should let the enemy come.
    Stay,
    Survive,
}

impl<R: Rulebook> Commander<'_, R> {
    pub fn errand(&self, unit: UnitId) -> Errand {
        let mission = &self.rules.mission;
        let mut needs = Needs::of(mission, self.roster, self.side);
        let holds =
            mission.objective().iter().filter(|it| matches!(it.when, Condition::Holds { .. }));
        holds.for_each(|goal| needs.consider(goal));
        let is_late = needs.deadline.saturating_sub(self.roster.turn) < LAST_TURNS;
        let Some(need) = self.need_of(unit, &needs.list) else {
            return self.fetching(unit).unwrap_or(Errand::Fight);
        };
        match need.aim {
            Aim::Bar(area) if mission.area(area).shape().is_none() => Errand::Fight,
            Aim::Hold(area) | Aim::Bar(area) if self.eyes.is_at(unit, Destination::Area(area)) => {
                Errand::Stay
            }
            Aim::Hold(area) | Aim::Bar(area) | Aim::Reach(area) => Errand::Go {
                to: Destination::Area(area),
                is_urgent: is_late
                    || need.weight > PRESSING
                    || matches!(need.by, Some(Doers::Carrier(_))),
            },
            Aim::Hunt(enemy) if self.roster.unit(enemy).strength() > 0 => Errand::Hunt(enemy),
            Aim::Hunt(_) => Errand::Fight,
            Aim::Survive => Errand::Survive,
            Aim::Wait => Errand::Stay,
        }
    }

    /// Those who are named go first. The rest are shared out by weight, and by where the scenario began them.
    fn need_of(&self, unit: UnitId, needs: &[Need]) -> Option<Need> {
        let is_for = |need: &Need, unit| match need.by {
            Some(Doers::Unit(named)) => named == unit,
            Some(Doers::Carrier(man)) => self.roster.man(man).unit == unit,
            None => false,
        };
        let own = needs.iter().filter(|need| is_for(need, unit));
        if let Some(&own) = own.min_by_key(|need| need.aim == Aim::Survive) {
            return Some(own);
        }
        let is_free =
            |&it: &UnitId| !self.roster.is_held(it) && !needs.iter().any(|need| is_for(need, it));
        let mut free: Vec<_> = self.roster.units_of(self.side).filter(is_free).collect();
        let mut open: Vec<_> =
            needs.iter().filter(|it| it.by.is_none()).map(|&it| (it, 0.5)).collect();
        loop {
            let (need, sent) =
                open.iter_mut().max_by(|a, b| (a.0.weight / a.1).total_cmp(&(b.0.weight / b.1)))?;
            let nearest =
                (0..free.len()).min_by_key(|&it| self.way_from_start(free[it], need.aim))?;
            if free.remove(nearest) == unit {
                return Some(*need);
            }
            *sent += 1.0;
        }
    }

    fn way_from_start(&self, unit: UnitId, aim: Aim) -> Option<Length> {
        let (Aim::Hold(area) | Aim::Reach(area) | Aim::Bar(area)) = aim else { return None };
        let (layout, area) = (&self.rules.layout, self.rules.mission.area(area));
        let start = layout.units[unit.index()].at?;
        let (there, _) = match area.landmark {
            Landmark::Prop(prop) => (self.rules.mission.thing(prop)?.at?, Length::ZERO),
            _ => area.way_in(start, layout.size, &Placement::default())?,
        };
        Some(start.distance(there))
    }

    /// For a book's cone, flag or treasure. The strongest unit fetches it, and the rest fight.
    fn fetching(&self, unit: UnitId) -> Option<Errand> {
        let (mission, roster) = (&self.rules.mission, self.roster);
        let home = mission.objective().iter().find_map(|goal| match goal.when {
            Condition::BringsHome { side, to } if side == self.side => Some(to),
            _ => None,
        })?;
        if roster.men_of(unit).any(|man| roster.is_carrying(man)) {
            return Some(Errand::Go { to: Destination::Area(home), is_urgent: true });
        }
        if let Some(thief) = roster.men_against(self.side).find(|&man| roster.is_carrying(man)) {
            return Some(Errand::Hunt(roster.man(thief).unit));
        }
        let is_ours_to_take =
            |owner| roster.are_enemies(self.side, owner) && !roster.conceded.has(owner);
        let prize = (mission.things.iter())
            .find(|it| it.owner.is_none_or(is_ours_to_take) && roster.carrier(it.id).is_none())?;
        let fetcher = roster.units_of(self.side).max_by_key(|&it| roster.unit(it).strength())?;
        (fetcher == unit)
            .then_some(Errand::Go { to: Destination::Thing(prize.id), is_urgent: false })
    }
}
