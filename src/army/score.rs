//! How the sides are doing. The mission fills this in.

use super::Men;
use crate::table::{AreaId, SideId, Sides};

/// One side's count of fighting men.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// The first side of its team.
    pub team: SideId,
    pub left: usize,
    pub began: usize,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// A whole team, or nobody in a draw.
    pub winners: Sides,
    pub cause: Cause,
    pub by_turn_limit: bool,
    pub turns: u32,
}

/// What decided a battle, at the turn limit or before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Losses,
    Morale,
    Objective,
    Concession,
}
