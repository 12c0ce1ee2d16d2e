//! What this game adds to the roster. None of it is secret.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::army::{self, Men};
use crate::games::army_guy::rules::combat::{Cover, Pace, Shot};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::troops::{Kind, Stats};
use crate::table::{FigureId, SideId};

pub type Roster = army::Roster<Marks>;
pub type Man = army::Man<Marks>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// AG-5: the order in which sides take their turns.
    pub rotation: Vec<SideId>,
    pub declared: Vec<Declared>,
}

impl army::Marks for Marks {
    type Stats = Stats;
    type Phase = Phase;
    type Unit = ();
    type Man = ManMarks;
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

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ManMarks {
    pub is_prone: bool,
    /// AG-14: his markers, and the harm that they stand for.
    pub hits: u8,
    pub damage: u8,
    /// In his side's present turn.
    pub pace: Pace,
}

/// AG-15: some of one man's shots, and the cover that was measured for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared {
    pub firer: FigureId,
    pub target: FigureId,
    /// Which of his turn's shots they are, counting from 0.
    pub shots: Range<u8>,
    pub cover: Cover,
    /// TOY-7
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_inspired: bool,
    /// TOY-4: the others who are under the blast.
    #[serde(default, skip_serializing_if = "Men::is_empty")]
    pub splashed: Men,
}

impl Declared {
    pub fn plain(firer: FigureId, target: FigureId, shots: Range<u8>, cover: Cover) -> Self {
        Self { firer, target, shots, cover, is_inspired: false, splashed: Men::new() }
    }
}

impl Roster {
    /// The place in the rotation after the active side's.
    pub fn next_in_rotation(&self) -> usize {
        self.rotation.iter().take_while(|&&side| side != self.active()).count() + 1
    }

    /// AG-4 and ALL-11
    pub fn can_win_flag(&self, side: SideId, owner: SideId) -> bool {
        self.are_enemies(side, owner) && !self.conceded.has(owner)
    }

    /// The active side's men who may still move.
    pub fn unmoved(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.men_on(self.active()).filter(|&man| self.may_move(man))
    }

    pub fn may_move(&self, man: FigureId) -> bool {
        self.has(self.active(), man)
            && self.man(man).pace == Pace::Still
            && !self.is_held(self.man(man).unit)
    }

    /// AG-15: the shots that a man has yet to declare.
    pub fn shots_left(&self, options: &Options, man: FigureId) -> Range<u8> {
        let spent = self
            .declared
            .iter()
            .filter(|declared| declared.firer == man)
            .map(|declared| declared.shots.end)
            .max();
        spent.unwrap_or(0)..self.man(man).kind.shots(options)
    }

    pub fn shot(&self, &Declared { firer, target, cover, is_inspired, .. }: &Declared) -> Shot {
        let firer = self.man(firer);
        Shot {
            firer: firer.kind,
            pace: firer.pace,
            cover,
            at_prone: self.man(target).is_prone,
            is_inspired,
        }
    }

    /// AG-14: how many of one man's hits would kill another, as he now is.
    pub fn hits_to_kill(&self, options: &Options, firer: &Kind, target: FigureId) -> usize {
        let target = self.man(target);
        firer.hits_to_kill(options, target.damage, target.lives_left())
    }

    pub fn is_sound(&self, options: &Options) -> bool {
        let is_alive = |man: &Man| man.damage < options.fatal_damage;
        let has_shots = |it: &Declared| {
            !it.shots.is_empty() && it.shots.end <= self.man(it.firer).kind.shots(options)
        };
        self.men.iter().all(|man| man.is_removed() || is_alive(man))
            && self.declared.iter().all(has_shots)
    }
}
