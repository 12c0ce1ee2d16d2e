//! How each goal is going, in words.

use serde::Serialize;
use ts_rs::TS;

use super::Wording;
use crate::army::{Custody, Marks, Roster};
use crate::mission::{Condition, Count, Goal, Prize};
use crate::scenario::{capitalised, counted};
use crate::table::{AreaId, SideId, Sides};

/// A scenario's own goals, as some sides know them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Scoreboard {
    pub goals: Vec<GoalLine>,
    /// By side: its team's. It is empty if no goal that they know of scores.
    pub points: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GoalLine {
    pub side: SideId,
    pub text: String,
    /// A line for each part: "Bridge held 1 turn of 2".
    pub progress: Vec<String>,
    /// It has won the battle, or has scored.
    pub is_gained: bool,
    pub is_secret: bool,
    /// Those that it speaks of.
    pub areas: Vec<AreaId>,
}

impl Wording<'_> {
    /// GOAL-9: a secret goal is shown to its own team, and to everyone at the end.
    pub fn scoreboard<M: Marks>(self, roster: &Roster<M>, viewers: Sides) -> Scoreboard {
        let plot = &self.mission.plot;
        let is_known = |goal: &Goal| {
            let is_theirs = viewers.iter().any(|side| !roster.are_enemies(side, goal.side));
            !goal.is_secret || is_theirs || roster.outcome.is_some()
        };
        let line = |(place, goal): (usize, &Goal)| {
            let (leaves, scored) = (goal.when.leaves(), roster.progress.scored[place]);
            let area = |&(leaf, _): &(&Condition, bool)| match *leaf {
                Condition::Holds { area, .. } | Condition::Reached { area, .. } => Some(area),
                Condition::Left { area, .. } | Condition::Delivered { to: area, .. } => Some(area),
                _ => None,
            };
            let so_far = match goal.prize {
                Prize::PointsEachTurn(points) => Some(format!(
                    "{} so far",
                    counted(points.saturating_mul(scored) as usize, "point", "points")
                )),
                _ => None,
            };
            let parts = leaves.iter().filter_map(|(leaf, _)| self.progress(leaf, roster));
            GoalLine {
                side: goal.side,
                text: self.goal(goal),
                progress: parts.chain(so_far).collect(),
                is_gained: scored > 0 || roster.outcome.is_some_and(|it| it.goal == Some(place)),
                is_secret: goal.is_secret,
                areas: leaves.iter().filter_map(area).collect(),
            }
        };
        let known = || plot.goals.iter().enumerate().filter(|(_, goal)| is_known(goal));
        let has_points = known().any(|(_, it)| it.prize != Prize::Victory)
            || plot.head_starts.iter().any(|it| it.points > 0);
        let scorers = roster.sides().filter(|_| has_points);
        Scoreboard {
            goals: known().map(line).collect(),
            points: scorers.map(|side| plot.points(roster, side, is_known)).collect(),
        }
    }

    fn progress<M: Marks>(self, leaf: &Condition, roster: &Roster<M>) -> Option<String> {
        let Count { now, wanted } = self.mission.count(leaf, roster)?;
        let (turn, done) = (self.mission.turn_name, now.min(wanted));
        let name = |area| capitalised(&self.mission.area(area).name);
        Some(match *leaf {
            Condition::Turn(_) => format!("{} {done} of {wanted}", capitalised(turn)),
            Condition::Holds { area, turns: 1, .. } => {
                format!("{} {}", name(area), if now > 0 { "held" } else { "not held" })
            }
            Condition::Holds { area, .. } => {
                format!(
                    "{} held {} of {wanted}",
                    name(area),
                    counted(done, turn, &format!("{turn}s"))
                )
            }
            Condition::Reached { who, area, .. } => {
                format!("{}: {now} of {wanted} at {}", self.who(who), self.area(area))
            }
            Condition::Left { who, area, .. } => {
                format!("{}: {now} of {wanted} away by {}", self.who(who), self.area(area))
            }
            Condition::Lost { who, .. } => format!("{}: {now} of {wanted} lost", self.who(who)),
            Condition::Alive { who, .. } => format!("{}: {now} left", self.who(who)),
            Condition::Points { .. } => format!("{now} of {}", counted(wanted, "point", "points")),
            Condition::Carried { thing, .. }
            | Condition::Delivered { thing, .. }
            | Condition::Destroyed { thing, .. } => {
                let state = match roster.progress.things[thing] {
                    Custody::Loose => "on the ground".into(),
                    Custody::Carried(man) => {
                        format!("with {}", self.layout.unit_name(roster.man(man).unit))
                    }
                    Custody::Delivered { to, .. } => format!("delivered to {}", self.area(to)),
                    Custody::Destroyed => "destroyed".into(),
                };
                format!("{}: {state}", capitalised(self.mission.thing_name(thing)))
            }
            _ => capitalised(&self.clause(leaf, now >= wanted)),
        })
    }
}
