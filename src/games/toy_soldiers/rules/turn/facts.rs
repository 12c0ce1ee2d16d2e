//! What the turn needs to know about the table. Geometry can supply these facts, and so can a
//! person looking at real toys.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Men, Note, Roster};
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::combat::Cover;
use crate::rules::Facts;
use crate::rules::{MayWait, StepContext};
use crate::table::{FigureId, Length, UnitId};

pub trait TableFacts: Facts<ToySoldiers> {
    /// TS-13: whether a squad that may fire has a legal shot.
    fn has_shot(&self, roster: &Roster, squad: UnitId) -> bool;
    /// TS-17
    fn fights(&mut self, roster: &Roster) -> MayWait<Vec<Fight>>;
    /// TS-16 and TS-17: so many of these men, nearest the enemy first. Geometry lists them so.
    fn nearest(&self, _: &Roster, men: &[FigureId], count: usize) -> MayWait<Men> {
        Ok(men.iter().copied().take(count).collect())
    }
    /// Does to the toys what has just been noted.
    fn carry_out(&mut self, effect: TableEffect, context: &mut StepContext<Note>);
}

/// Something that the turn does to the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableEffect {
    LayDown(FigureId),
    TakeCone,
    /// `shot_by` is the squad whose counter marks where he was hit, if one does.
    DropCone {
        carrier: FigureId,
        shot_by: Option<UnitId>,
    },
    /// TS-19
    Tidy,
}

/// What a squad moved over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Going {
    #[default]
    Open,
    /// TS-6: some man's path touched it.
    Water,
    /// TS-7: every man's whole path was on it.
    Road,
}

/// A squad's move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct March {
    /// The furthest that any man walked.
    pub distance: Length,
    pub going: Going,
}

/// What a squad found at the end of its move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrival {
    /// Enemy squads that it touches, and did not before.
    pub met: SmallVec<[UnitId; 4]>,
    /// A man who touches the cone.
    pub at_cone: Option<FigureId>,
}

/// TS-13: a target counter, and the shot as it was measured there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counter {
    pub target: UnitId,
    /// Those who see the target and fire straight at it.
    pub firers: Men,
    /// The target's men whom they see, nearest first.
    pub exposed: Men,
    pub cover: Cover,
    pub bombs: Vec<Bomb>,
    /// TOY-7
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_inspired: bool,
}

/// A mortar round or a grenade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bomb {
    pub thrower: FigureId,
    /// Everyone under the disc, friend or foe, with his cover.
    pub under: Vec<(FigureId, Cover)>,
}

/// TS-17: squads of two teams, joined by contact.
#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    /// Each team's men in those squads, nearest the enemy first.
    pub men: [Men; 2],
    /// How many of them touch an enemy.
    pub touching: [usize; 2],
}
