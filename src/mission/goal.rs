//! The vocabulary of goals, events and arrivals.

use crate::army::{Man, Marks};
use crate::table::{AreaId, SideId, UnitId};

#[derive(Clone, Debug)]
pub struct Goal {
    pub side: SideId,
    pub when: Condition,
    pub prize: Prize,
    /// GOAL-9
    pub is_secret: bool,
}

/// GOAL-1
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// For the side's whole team.
    Victory,
    Points(u32),
    PointsEachTurn(u32),
}

/// Whose figures a condition is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Anyone,
    Side(SideId),
    Unit(UnitId),
}

/// Things and events are given by their places in the scenario.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// This turn or a later one.
    Turn(u32),
    /// A die shows this or more.
    Roll(u8),
    /// A side has had a figure in the area, and no enemy on guard, at so many turn ends running.
    Holds {
        who: Who,
        area: AreaId,
        turns: u32,
    },
    /// So many are in the area, or have left the table through it.
    Reached {
        who: Who,
        area: AreaId,
        figures: usize,
    },
    Left {
        who: Who,
        area: AreaId,
        figures: usize,
    },
    /// With no number, all of them.
    Lost {
        who: Who,
        figures: Option<usize>,
    },
    Alive {
        who: Who,
        figures: usize,
    },
    Carried {
        who: Who,
        thing: usize,
    },
    Delivered {
        who: Who,
        thing: usize,
        to: AreaId,
    },
    /// `who` may destroy it. It is true whoever did.
    Destroyed {
        who: Who,
        thing: usize,
    },
    /// It happened so many turns ago, or more.
    Happened {
        event: usize,
        turns: u32,
    },
    Points {
        who: Who,
        points: u32,
    },
    /// For a book's objective: one of the side's figures is in the area, with its cone, flag or treasure.
    BringsHome {
        side: SideId,
        to: AreaId,
    },
    /// For a book's objective: the turn limit has come.
    TimeUp,
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
}

pub(super) struct Exit<'a> {
    pub who: Who,
    pub area: AreaId,
    /// The rest of the goal, which has to be met first.
    pub after: Vec<&'a Condition>,
}

/// When goals are judged. Each game says where these fall in its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// Someone may have got home with what he carries.
    Arrival,
    TurnEnd,
}

impl Goal {
    pub fn to_win(side: SideId, when: Condition) -> Self {
        Self { side, when, prize: Prize::Victory, is_secret: false }
    }
}

impl Who {
    pub fn has<M: Marks>(self, man: &Man<M>) -> bool {
        match self {
            Self::Anyone => true,
            Self::Side(side) => man.side == side,
            Self::Unit(unit) => man.unit == unit,
        }
    }
}

impl Condition {
    /// The first of its parts, which says what it is chiefly about.
    pub fn gist(&self) -> &Self {
        match self {
            Self::All(parts) => parts.first().map_or(self, Self::gist),
            _ => self,
        }
    }

    /// Its plain conditions, each with whether it has to be true or false.
    pub fn leaves(&self) -> Vec<(&Self, bool)> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
            Self::Not(part) => part.leaves().into_iter().map(|(it, is_so)| (it, !is_so)).collect(),
            _ => vec![(self, true)],
        }
    }

    /// It cannot be true before this turn.
    pub fn earliest(&self) -> u32 {
        self.earliest_given(&|_| 1)
    }

    /// The same, where `soonest` knows more about the other plain conditions.
    pub(super) fn earliest_given(&self, soonest: &impl Fn(&Self) -> u32) -> u32 {
        let of = |part: &Self| part.earliest_given(soonest);
        match self {
            &Self::Turn(turn) => turn,
            Self::All(parts) => parts.iter().map(of).max().unwrap_or(1),
            Self::Any(parts) => parts.iter().map(of).min().unwrap_or(1),
            Self::Not(_) => 1,
            _ => soonest(self),
        }
    }

    /// GOAL-3: each way off the table that it calls for.
    pub(super) fn exits(&self) -> Vec<Exit<'_>> {
        match *self {
            Self::Left { who, area, .. } => vec![Exit { who, area, after: Vec::new() }],
            Self::Any(ref parts) => parts.iter().flat_map(Self::exits).collect(),
            Self::All(ref parts) => {
                let exits: Vec<_> = parts.iter().map(Self::exits).collect();
                let others = parts.iter().zip(&exits).filter(|(_, exits)| exits.is_empty());
                let first: Vec<_> = others.map(|(it, _)| it).filter(|it| !it.has_dice()).collect();
                let mut exits: Vec<_> = exits.into_iter().flatten().collect();
                exits.iter_mut().for_each(|exit| exit.after.extend(&first));
                exits
            }
            _ => Vec::new(),
        }
    }

    /// Whom a plain condition is about, if it is about anyone.
    pub fn who(&self) -> Option<Who> {
        match *self {
            Self::Holds { who, .. } | Self::Reached { who, .. } | Self::Left { who, .. } => {
                Some(who)
            }
            Self::Lost { who, .. } | Self::Alive { who, .. } | Self::Points { who, .. } => {
                Some(who)
            }
            Self::Carried { who, .. } | Self::Delivered { who, .. } => Some(who),
            Self::Destroyed { who, .. } => Some(who),
            _ => None,
        }
    }

    pub fn has_dice(&self) -> bool {
        self.leaves().iter().any(|(leaf, _)| matches!(leaf, Self::Roll(_)))
    }

    pub(super) fn moment(&self) -> Moment {
        match self.gist() {
            Self::BringsHome { .. } => Moment::Arrival,
            _ => Moment::TurnEnd,
        }
    }
}
