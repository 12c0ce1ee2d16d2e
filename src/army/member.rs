//! The roster's lines for one figure and for one unit. Each gives the game's own marks as its fields.

use std::ops::{Deref, DerefMut, Range};

use smallvec::SmallVec;

use super::{Kind, Marks};
use crate::table::{AreaId, FigureId, PropId, SideId, UnitId};

pub type Men = SmallVec<[FigureId; 8]>;
pub(super) type KindOf<M> = Kind<<M as Marks>::Stats>;

/// One figure, whether or not it is a man.
#[derive(Clone, Debug)]
pub struct Man<M: Marks> {
    pub kind: KindOf<M>,
    pub unit: UnitId,
    pub role: Role,
    /// The side that he fights for now. A captured engine's is not its unit's.
    pub side: SideId,
    pub carries: Option<PropId>,
    /// The area through which he has left the table.
    pub left_by: Option<AreaId>,
    /// TOY-2: the lives that he has lost. His last is not counted here, but in his health.
    pub wounds: u8,
    pub marks: M::Man,
    pub(super) health: Health,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// He is part of his side's strength.
    Fighter,
    /// It is one of its unit's number, but adds nothing to the side's strength: an engine or a wagon.
    Support,
    /// It comes and goes with its unit, and counts for nothing: a drummer or a limber.
    ForShow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Health {
    Fit,
    /// Hit, and leaving when the phase ends.
    Down,
    Removed,
    /// Off the table but not lost: in reserve, hiding, or gone through an exit.
    Away,
}

#[derive(Clone, Debug)]
pub struct Unit<M: Marks> {
    pub side: SideId,
    /// Of its first figure.
    pub kind: KindOf<M>,
    /// Their ids. Any that are for show come last.
    pub figures: Range<usize>,
    /// How many it began with, not counting those for show.
    pub full: usize,
    pub marks: M::Unit,
    pub(super) strength: usize,
}

impl<M: Marks> Man<M> {
    pub fn health(&self) -> Health {
        self.health
    }

    /// He is not on the table, for whatever reason.
    pub fn is_removed(&self) -> bool {
        matches!(self.health, Health::Removed | Health::Away)
    }

    pub fn lives_left(&self) -> usize {
        (self.kind.lives() - self.wounds).into()
    }
}

impl<M: Marks> Unit<M> {
    /// How many of `full` have not been removed.
    pub fn strength(&self) -> usize {
        self.strength
    }

    /// Removed or not.
    pub fn members(&self) -> impl Iterator<Item = FigureId> + Clone + use<M> {
        self.figures.clone().map(FigureId::at)
    }
}

impl<M: Marks> Deref for Man<M> {
    type Target = M::Man;
    fn deref(&self) -> &M::Man {
        &self.marks
    }
}

impl<M: Marks> DerefMut for Man<M> {
    fn deref_mut(&mut self) -> &mut M::Man {
        &mut self.marks
    }
}

impl<M: Marks> Deref for Unit<M> {
    type Target = M::Unit;
    fn deref(&self) -> &M::Unit {
        &self.marks
    }
}

impl<M: Marks> DerefMut for Unit<M> {
    fn deref_mut(&mut self) -> &mut M::Unit {
        &mut self.marks
    }
}
