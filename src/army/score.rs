//! How the sides are doing. The mission fills this in.

use super::Men;
use crate::table::{AreaId, SideId, Sides};

/// One side's count of fighting men.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// The first side of its team.
    pub team: SideId,
    /// Reserves and waves that are still to come count in both, and so do those who have `escaped`.
    pub left: usize,
    pub began: usize,
    /// GOAL-3
    pub escaped: usize,
}

impl Strength {
    /// It has figures that are fighting, or may yet.
    pub fn is_in_play(&self) -> bool {
        self.left > self.escaped
    }
}

/// An area that a side held when the last turn ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Hold {
    pub area: AreaId,
    pub side: SideId,
    /// At how many turn ends running.
    pub turns: u32,
    /// Who was there. On a real table, one man stands for whoever it was.
    pub men: Men,
}

impl Hold {
    pub fn turns_among(holds: &[Self], side: SideId, area: AreaId) -> u32 {
        let hold = holds.iter().find(|hold| (hold.side, hold.area) == (side, area));
        hold.map_or(0, |hold| hold.turns)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// A whole team, or nobody in a draw.
    pub winners: Sides,
    pub cause: Cause,
    pub by_turn_limit: bool,
    pub turns: u32,
    /// The place of the scenario's own goal that won it, if one did.
    pub goal: Option<usize>,
    pub is_on_points: bool,
}

impl Outcome {
    /// One that people have settled for themselves.
    pub fn declared(winners: Sides, turns: u32) -> Self {
        let cause = Cause::Concession;
        Self { winners, cause, by_turn_limit: false, turns, goal: None, is_on_points: false }
    }
}

/// What decided a battle, at the turn limit or before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Losses,
    Morale,
    Objective,
    Concession,
}
