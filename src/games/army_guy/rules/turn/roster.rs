//! Everything about a battle except where anything stands. None of it is secret.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::army::Strength;
use crate::games::army_guy::rules::combat::{Cover, Pace, Shot};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::troops::Kind;
use crate::mission::Outcome;
use crate::table::{FigureId, SideId, Sides, UnitId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// 0 during set-up.
    pub round: u32,
    pub phase: Phase,
    /// AG-5: the order in which sides take their turns.
    pub rotation: Vec<SideId>,
    pub active: SideId,
    /// AG-4: by side, the first side of its team.
    pub teams: Vec<SideId>,
    pub men: Vec<Man>,
    pub declared: Vec<Declared>,
    #[serde(default)]
    pub conceded: Sides,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Terrain,
    Sides,
    Deploy,
    Move,
    Declare,
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Man {
    pub kind: Kind,
    pub side: SideId,
    pub unit: UnitId,
    pub is_gone: bool,
    pub is_prone: bool,
    /// AG-14: his markers, and the harm that they stand for.
    pub hits: u8,
    pub damage: u8,
    /// In his side's present turn.
    pub pace: Pace,
    /// AG-4: whose flag he carries.
    pub flag: Option<SideId>,
}

/// AG-15: some of one man's shots, and the cover that was measured for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared {
    pub firer: FigureId,
    pub target: FigureId,
    /// Which of his turn's shots they are, counting from 0.
    pub shots: Range<u8>,
    pub cover: Cover,
}

impl Roster {
    pub fn enlist(&mut self, side: SideId, unit: UnitId, kinds: impl IntoIterator<Item = Kind>) {
        let man = |kind| Man {
            kind,
            side,
            unit,
            is_gone: false,
            is_prone: false,
            hits: 0,
            damage: 0,
            pace: Pace::Still,
            flag: None,
        };
        self.men.extend(kinds.into_iter().map(man));
    }

    pub fn man(&self, man: FigureId) -> &Man {
        &self.men[man.index()]
    }

    pub fn man_mut(&mut self, man: FigureId) -> &mut Man {
        &mut self.men[man.index()]
    }

    pub fn sides(&self) -> impl Iterator<Item = SideId> + Clone + use<> {
        (0..self.teams.len()).map(SideId::at)
    }

    pub fn are_enemies(&self, one: SideId, other: SideId) -> bool {
        self.teams[one.index()] != self.teams[other.index()]
    }

    /// AG-4 and ALL-11
    pub fn can_win_flag(&self, side: SideId, owner: SideId) -> bool {
        self.are_enemies(side, owner) && !self.conceded.has(owner)
    }

    pub fn living(&self) -> impl Iterator<Item = FigureId> + Clone {
        (0..self.men.len()).filter(|&man| !self.men[man].is_gone).map(FigureId::at)
    }

    pub fn men_on(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.living().filter(move |&man| self.man(man).side == side)
    }

    /// ALL-8: it has men left.
    pub fn is_in(&self, side: SideId) -> bool {
        self.men_on(side).next().is_some()
    }

    pub fn men_of(&self, unit: UnitId) -> impl Iterator<Item = FigureId> + Clone {
        self.living().filter(move |&man| self.man(man).unit == unit)
    }

    pub fn enemies_of(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.living().filter(move |&man| self.are_enemies(side, self.man(man).side))
    }

    /// The active side's men who may still move.
    pub fn unmoved(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.men_on(self.active).filter(|&man| self.man(man).pace == Pace::Still)
    }

    /// AG-15: the shots that a man has yet to declare.
    pub fn shots_left(&self, options: &Options, man: FigureId) -> Range<u8> {
        let spent = self
            .declared
            .iter()
            .filter(|declared| declared.firer == man)
            .map(|declared| declared.shots.end)
            .max();
        spent.unwrap_or(0)..self.man(man).kind.weapon.shots(options)
    }

    pub fn shot(&self, firer: FigureId, target: FigureId, cover: Cover) -> Shot {
        let firer = self.man(firer);
        Shot {
            weapon: firer.kind.weapon,
            pace: firer.pace,
            cover,
            at_prone: self.man(target).is_prone,
        }
    }

    pub fn strengths(&self) -> Vec<Strength> {
        let strength = |side: SideId| Strength {
            team: self.teams[side.index()],
            left: self.men_on(side).count(),
            began: self.men.iter().filter(|man| man.side == side).count(),
        };
        self.sides().map(strength).collect()
    }
}
