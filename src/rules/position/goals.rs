//! Rewriting a scenario's goals and events for what has happened already.

use super::Position;
use crate::army::{Custody, Health, Man};
use crate::mission::{Condition, Count, Prize, Who};
use crate::rules::Rulebook;
use crate::scenario::{ConditionEntry, Number, Pen, ScenarioFile};
use crate::table::{AreaId, UnitId};

/// A condition that is still open, or whether one that is settled is true.
type Rest = Result<ConditionEntry, bool>;

impl<R: Rulebook> Position<'_, R> {
    pub(super) fn write_goals(&self, file: &mut ScenarioFile) {
        let (plot, progress) = (&self.rules.mission.plot, &self.roster.progress);
        let now =
            || ConditionEntry { turn: Some(Number(self.roster.turn.into())), ..Default::default() };
        let never = || ConditionEntry { not: Some(now().into()), ..Default::default() };
        let open = |condition| match self.rest(condition) {
            Ok(rest) => Some(rest),
            Err(is_true) => is_true.then(now),
        };
        let mut goals = plot.goals.iter().zip(&progress.scored);
        file.goal.retain_mut(|entry| {
            let goal = goals
                .next()
                .filter(|(it, times)| **times == 0 || !matches!(it.prize, Prize::Points(_)));
            goal.and_then(|(goal, _)| open(&goal.when)).map(|when| entry.when = when).is_some()
        });
        let mut events = plot.events.iter().zip(&progress.happened);
        file.event.retain_mut(|entry| {
            let event = events.next().filter(|(_, happened)| happened.is_none());
            event.map(|(event, _)| entry.when = open(&event.when).unwrap_or_else(never)).is_some()
        });
        let mut things = plot.things.iter().zip(&progress.things);
        file.thing.retain_mut(|entry| {
            let Some((thing, Custody::Loose | Custody::Carried(_))) = things.next() else {
                return false;
            };
            let at = self.placement.and_then(|it| it.prop_at(thing.prop));
            at.into_iter().for_each(|at| entry.at = Pen(self.rules.layout.measure).pair(at));
            true
        });
        for (unit, entry) in
            (0..).map(UnitId).zip(file.side.iter_mut().flat_map(|side| &mut side.unit))
        {
            let Some(brief) = plot.brief(unit) else { continue };
            entry.arrives = brief.arrives.as_ref().map(|it| open(it).unwrap_or_else(never));
            entry.waits = brief.waits.as_ref().map(|it| open(it).unwrap_or_else(never));
        }
    }

    pub(super) fn is_named(&self, unit: UnitId) -> bool {
        let plot = &self.rules.mission.plot;
        let briefs = plot.briefs.iter().flat_map(|it| it.arrives.iter().chain(&it.waits));
        let goals =
            plot.goals.iter().map(|it| &it.when).chain(plot.events.iter().map(|it| &it.when));
        let mut leaves = goals.chain(briefs).flat_map(Condition::leaves);
        leaves.any(|(leaf, _)| leaf.who() == Some(Who::Unit(unit)))
    }

    fn rest(&self, condition: &Condition) -> Rest {
        let (mission, progress) = (&self.rules.mission, &self.roster.progress);
        let Count { now, wanted } =
            mission.count(condition, self.roster).unwrap_or(Count { now: 0, wanted: 1 });
        let (who, mut entry) = (condition.who().unwrap_or(Who::Anyone), ConditionEntry::default());
        let (name, left) = (self.name_of(who), self.to_come(who));
        let area = |area: AreaId| Some(self.area_name(area));
        let thing = |thing| Some(mission.thing_name(thing).to_owned());
        let is_gone =
            |thing: usize| !matches!(progress.things[thing], Custody::Loose | Custody::Carried(_));
        entry.by.clone_from(&name);
        match *condition {
            Condition::All(ref parts) => return self.rest_of_all(parts, true),
            Condition::Any(ref parts) => return self.rest_of_all(parts, false),
            Condition::Not(ref part) => {
                entry.not = Some(self.rest(part).map_err(|is_so| !is_so)?.into())
            }
            Condition::Turn(turn) => entry.turn = Some(Number(turn.into())),
            Condition::Roll(need) => entry.roll = Some(Number(need.into())),
            Condition::Happened { event, turns } => match progress.happened[event] {
                Some(then) => entry.turn = Some(Number((then + turns).min(1_000).into())),
                None => {
                    entry.happened = Some(mission.plot.events[event].name.clone());
                    entry.turns = (turns > 0).then(|| Number(turns.into()));
                }
            },
            Condition::Reached { area: place, figures, .. }
            | Condition::Left { area: place, figures, .. } => {
                let away =
                    who.figures(self.roster).filter(|(_, man)| man.left_by == Some(place)).count();
                let more = figures.checked_sub(away).filter(|&it| it > 0).ok_or(true)?;
                entry.figures = Some(Some(more).filter(|&it| it <= left).ok_or(false)?.into());
                let is_exit = matches!(condition, Condition::Left { .. });
                *(if is_exit { &mut entry.left } else { &mut entry.reached }) = area(place);
            }
            Condition::Lost { .. } if now >= wanted || wanted - now > left => {
                return Err(now >= wanted);
            }
            Condition::Lost { figures, .. } => {
                // A side's losses are carried over whole, and a unit begins afresh.
                let more =
                    figures.map(|all| if matches!(who, Who::Unit(_)) { all - now } else { all });
                (entry.lost, entry.by, entry.figures) = (name, None, more.map(Into::into));
            }
            Condition::Alive { .. } if now < wanted || now - left >= wanted => {
                return Err(now >= wanted);
            }
            Condition::Alive { .. } => {
                (entry.alive, entry.by, entry.figures) =
                    (name, None, Some((wanted - (now - left)).into()));
            }
            Condition::Carried { thing, .. }
            | Condition::Delivered { thing, .. }
            | Condition::Destroyed { thing, .. }
                if is_gone(thing) =>
            {
                return Err(now >= wanted);
            }
            _ if left == 0 => return Err(false),
            Condition::Holds { area: place, turns, .. } => {
                (entry.holds, entry.turns) =
                    (area(place), (turns > 1).then(|| Number(turns.into())));
            }
            Condition::Carried { thing: it, .. } => entry.carried = thing(it),
            Condition::Delivered { thing: it, to, .. } => {
                (entry.delivered, entry.to) = (thing(it), area(to))
            }
            Condition::Destroyed { thing: it, .. } => entry.destroyed = thing(it),
            Condition::Points { points, .. } => entry.points = Some(Number(points.into())),
            Condition::BringsHome { .. } | Condition::TimeUp => return Err(false),
        }
        Ok(entry)
    }

    /// Or of any, if not `needs_all`.
    fn rest_of_all(&self, parts: &[Condition], needs_all: bool) -> Rest {
        let rests = parts.iter().map(|part| self.rest(part)).filter(|it| *it != Err(needs_all));
        let mut open: Vec<_> = rests.collect::<Result<_, _>>()?;
        match open.len() {
            0 | 1 => open.pop().ok_or(needs_all),
            _ if needs_all => Ok(ConditionEntry { all: Some(open), ..Default::default() }),
            _ => Ok(ConditionEntry { any: Some(open), ..Default::default() }),
        }
    }

    /// How many of their figures the new scenario has, in all its waves.
    fn to_come(&self, who: Who) -> usize {
        let roster = self.roster;
        let men = who.figures(roster).filter(|(_, man)| !roster.conceded.has(man.side));
        let count = |man: &Man<R::Marks>| {
            let is_there =
                matches!(man.health(), Health::Fit | Health::Away) && man.left_by.is_none();
            // A unit that a goal names keeps its name, and so comes back at its present strength.
            let comes_back =
                is_there || roster.unit(man.unit).strength() == 0 || !self.is_named(man.unit);
            let returns = if comes_back { roster.progress.duty(man.unit).returns } else { 0 };
            usize::from(is_there) + returns as usize
        };
        men.map(|(_, man)| count(man)).sum()
    }

    fn name_of(&self, who: Who) -> Option<String> {
        match who {
            Who::Anyone => None,
            Who::Side(side) => Some(self.rules.side_name(side).into()),
            Who::Unit(unit) => Some(self.rules.unit_name(unit)),
        }
    }

    /// The ground along an edge is named by the edge alone.
    fn area_name(&self, area: AreaId) -> String {
        let name = &self.rules.mission.area(area).name;
        let edge =
            name.strip_suffix(" edge").filter(|it| ["north", "south", "east", "west"].contains(it));
        edge.unwrap_or(name).into()
    }
}
