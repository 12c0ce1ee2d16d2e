//! What a scenario adds to its book's objective: its own goals, things, events and orders for units.

use super::{Condition, Goal, Prize, Who};
use crate::army::{Custody, Duty, Marks, Post, Progress, Roster};
use crate::table::{AreaId, Edge, FigureId, Point, PropId, SideId, UnitId};

/// The games' own props have lower ids.
const FIRST_PROP: u8 = 64;

#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub goals: Vec<Goal>,
    pub things: Vec<NamedThing>,
    pub events: Vec<Incident>,
    /// Only for the units that have any.
    pub briefs: Vec<UnitBrief>,
    /// GOAL-10: the turns that went before, and by side what was lost and scored in them.
    pub turns_gone: u32,
    pub head_starts: Vec<HeadStart>,
    /// What has to be found out as each turn ends.
    pub watches: Vec<Watch>,
    /// Each unit that a goal names, with that goal's place.
    named: Vec<(UnitId, usize)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct HeadStart {
    pub lost: usize,
    pub points: u32,
}

#[derive(Clone, Debug)]
pub struct NamedThing {
    pub prop: PropId,
    /// The ground round it, which has its name.
    pub area: AreaId,
}

/// GOAL-5: it happens once.
#[derive(Clone, Debug)]
pub struct Incident {
    pub name: String,
    pub when: Condition,
    pub say: String,
}

/// GOAL-6 to GOAL-8
#[derive(Clone, Debug)]
pub struct UnitBrief {
    pub unit: UnitId,
    pub arrives: Option<Condition>,
    pub enters: Entry,
    pub returns: u32,
    pub waits: Option<Condition>,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    OwnEdge,
    Edge(Edge),
    Area(AreaId),
    At(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Watch {
    pub who: Who,
    pub what: Watched,
    /// It can make no difference before this turn, so nobody is asked until then.
    pub from_turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watched {
    Holding(AreaId),
    Standing(AreaId),
    Leaving(AreaId),
    Taking(usize),
    Delivering(usize, AreaId),
    Destroying(usize),
}

/// What a condition is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Occasion {
    Goal(usize),
    Event(usize),
    Arrival(UnitId),
    Release(UnitId),
}

impl NamedThing {
    pub fn prop_at(place: usize) -> PropId {
        PropId(FIRST_PROP + place as u8)
    }
}

impl Plot {
    pub fn is_empty(&self) -> bool {
        self.goals.is_empty() && self.events.is_empty() && self.briefs.is_empty()
    }

    pub fn brief(&self, unit: UnitId) -> Option<&UnitBrief> {
        self.briefs.binary_search_by_key(&unit, |brief| brief.unit).ok().map(|at| &self.briefs[at])
    }

    pub fn is_reserve(&self, unit: UnitId) -> bool {
        self.brief(unit).is_some_and(|brief| brief.arrives.is_some())
    }

    pub fn is_hidden(&self, unit: UnitId) -> bool {
        self.brief(unit).is_some_and(|brief| brief.is_hidden)
    }

    pub fn has_points(&self) -> bool {
        self.goals.iter().any(|goal| goal.prize != Prize::Victory)
            || self.head_starts.iter().any(|start| start.points > 0)
    }

    /// GOAL-6: a reserve cannot enter before this turn. With none, it waits for what can never be.
    pub fn first_chance(&self, unit: UnitId, arrives: &Condition) -> Option<u32> {
        const NEVER: u32 = u32::MAX;
        let earliest = |condition: &Condition, events: &[u32]| {
            condition.earliest_given(&|leaf| match *leaf {
                Condition::Happened { event, turns } => events[event].saturating_add(turns),
                Condition::Alive { .. } | Condition::Destroyed { .. } => 1,
                _ if leaf.who() == Some(Who::Unit(unit)) => NEVER,
                _ => 1,
            })
        };
        // Each pass follows events that wait for others one link further.
        let events = self.events.iter().fold(vec![NEVER; self.events.len()], |known, _| {
            self.events.iter().map(|event| earliest(&event.when, &known)).collect()
        });
        Some(earliest(arrives, &events)).filter(|&turn| turn != NEVER)
    }

    /// Before the first turn, in a battle of so many units.
    pub fn outset(&self, units: usize) -> Progress {
        let duty = |unit| {
            self.brief(UnitId::at(unit)).map_or_else(Duty::default, |brief| Duty {
                post: if brief.arrives.is_some() { Post::InReserve } else { Post::Fielded },
                is_held: brief.waits.is_some(),
                returned: 0,
                returns: brief.returns,
            })
        };
        Progress {
            scored: vec![0; self.goals.len()],
            happened: vec![None; self.events.len()],
            things: vec![Custody::Loose; self.things.len()],
            duties: (0..if self.briefs.is_empty() { 0 } else { units }).map(duty).collect(),
            ..Progress::default()
        }
    }

    /// GOAL-9: the goals that a side knows of, each with its place.
    pub fn known_to<M: Marks>(
        &self,
        roster: &Roster<M>,
        side: SideId,
    ) -> impl Iterator<Item = (usize, &Goal)> {
        let known = self.in_force(roster);
        known.filter(move |(_, goal)| !goal.is_secret || !roster.are_enemies(side, goal.side))
    }

    /// The goals that can still be gained.
    pub fn in_force<M: Marks>(&self, roster: &Roster<M>) -> impl Iterator<Item = (usize, &Goal)> {
        self.goals.iter().enumerate().filter(|&(place, goal)| {
            let Progress { scored, imagined_by, .. } = &roster.progress;
            let is_spent = matches!(goal.prize, Prize::Points(_)) && scored[place] > 0;
            let is_unknown = imagined_by.is_some_and(|it| roster.are_enemies(it, goal.side));
            !(is_spent || goal.is_secret && is_unknown || roster.conceded.has(goal.side))
        })
    }

    /// Whether a goal that is no secret has the side hold this area.
    pub fn is_known_to_want(&self, side: SideId, area: AreaId) -> bool {
        let is_it = |(leaf, _): (&Condition, bool)| matches!(*leaf, Condition::Holds { who, area: it, .. } if (who, it) == (Who::Side(side), area));
        self.goals.iter().any(|goal| !goal.is_secret && goal.when.leaves().into_iter().any(is_it))
    }

    /// Whether a side knows that a goal turns on this figure.
    pub fn turns_on<M: Marks>(&self, roster: &Roster<M>, side: SideId, man: FigureId) -> bool {
        let is_his = |&(unit, goal): &(UnitId, usize)| {
            let Goal { side: owner, is_secret, .. } = self.goals[goal];
            unit == roster.man(man).unit && !(is_secret && roster.are_enemies(side, owner))
        };
        self.named.iter().any(is_his) || roster.progress.is_carrier(man)
    }

    /// What a side's team has scored, by those of its goals that `count`.
    pub fn points<M: Marks>(
        &self,
        roster: &Roster<M>,
        side: SideId,
        count: impl Fn(&Goal) -> bool,
    ) -> u32 {
        let worth = |(goal, &times): (&Goal, &u32)| match goal.prize {
            Prize::Points(points) | Prize::PointsEachTurn(points) => points.saturating_mul(times),
            Prize::Victory => 0,
        };
        let goals = self.goals.iter().zip(&roster.progress.scored);
        let own = goals.filter(|(goal, _)| !roster.are_enemies(side, goal.side) && count(goal));
        let allies =
            roster.sides().zip(&self.head_starts).filter(|(it, _)| !roster.are_enemies(side, *it));
        own.map(worth).chain(allies.map(|(_, start)| start.points)).fold(0, u32::saturating_add)
    }

    /// Works out what it has to keep an eye on, once all else is there. `enemies` are those of a side.
    pub fn set_watches(&mut self, enemies: impl Fn(SideId) -> Vec<SideId>) {
        let briefs = self.briefs.iter().flat_map(|it| it.arrives.iter().chain(&it.waits));
        // These are asked as a turn begins, and go by the end of the one before.
        let early = self.events.iter().map(|it| &it.when).chain(briefs).map(|it| (it, None, 1));
        let mut watches = Vec::new();
        let goals = self.goals.iter().map(|it| (&it.when, Some(Who::Side(it.side)), 0));
        for (condition, owner, ahead) in goals.chain(early) {
            let asked = condition.earliest().saturating_sub(ahead);
            for (leaf, is_so) in condition.leaves() {
                let mut watch = |who, what, from_turn| watches.push(Watch { who, what, from_turn });
                match *leaf {
                    Condition::Holds { who, area, turns } => {
                        watch(who, Watched::Holding(area), (asked + 1).saturating_sub(turns))
                    }
                    Condition::Reached { who, area, .. } => {
                        watch(who, Watched::Standing(area), asked)
                    }
                    // A side that has to stay is given no way out.
                    Condition::Left { who, .. } if !is_so && owner == Some(who) => {}
                    Condition::Left { who, area, .. } => watch(who, Watched::Leaving(area), 0),
                    Condition::Carried { who, thing } => watch(who, Watched::Taking(thing), 0),
                    Condition::Delivered { who, thing, to } => {
                        watch(who, Watched::Taking(thing), 0);
                        watch(who, Watched::Delivering(thing, to), 0);
                    }
                    // A side that has to keep a thing whole is not the one to destroy it.
                    Condition::Destroyed { who: Who::Side(side), thing } if !is_so => {
                        for enemy in enemies(side) {
                            watch(Who::Side(enemy), Watched::Destroying(thing), 0);
                        }
                    }
                    Condition::Destroyed { who, thing } => {
                        watch(who, Watched::Destroying(thing), 0)
                    }
                    _ => {}
                }
            }
        }
        // An event that tells of a deed by anyone does not let everyone do what is one side's task.
        let is_needless = |watch: &Watch| {
            let is_deed = !matches!(watch.what, Watched::Holding(_) | Watched::Standing(_));
            let is_a_task = |it: &Watch| it.what == watch.what && it.who != Who::Anyone;
            is_deed && watch.who == Who::Anyone && watches.iter().any(is_a_task)
        };
        self.watches = watches.iter().copied().filter(|watch| !is_needless(watch)).collect();
        for (place, goal) in self.goals.iter().enumerate() {
            for (leaf, _) in goal.when.leaves() {
                if let Some(Who::Unit(unit)) = leaf.who() {
                    self.named.push((unit, place));
                }
            }
        }
    }
}
