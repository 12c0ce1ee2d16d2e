//! What this game adds to the roster. None of it is secret.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::IntoStaticStr;

use super::Contact;
use crate::army::{self, Health};
use crate::games::small_wars::rules::combat::{self, Shot, Target};
use crate::games::small_wars::rules::options::Options;
use crate::games::small_wars::rules::troops::{Form, Stats};
use crate::table::{FigureId, SideId, UnitId};

pub type Roster = army::Roster<Marks>;
/// Its men are listed officer first and outermost last.
pub type Unit = army::Unit<Marks>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// SW-3: who won the roll-off.
    pub lead: SideId,
}

impl army::Marks for Marks {
    type Stats = Stats;
    type Phase = Phase;
    type Unit = UnitMarks;
    type Man = ();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    #[strum(serialize = "Set-up")]
    SetUp,
    Move,
    Fire,
    Melee,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnitMarks {
    pub form: Form,
    pub nerve: Nerve,
    /// SW-15 and SW-20: the last turn in which it may not fire, and why.
    pub no_fire: Option<(u32, NoFire)>,
    pub now: ThisTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Nerve {
    Steady,
    /// SW-21
    Withdrawing,
    Routing,
    /// Destroyed, captured or off the table.
    Gone,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ThisTurn {
    /// It has moved, or has lost the chance to.
    pub has_moved: bool,
    /// It moved by its own choice.
    pub has_marched: bool,
    /// What in its move keeps it from firing.
    pub no_fire: Option<NoFire>,
    /// SW-17: the enemies that it is fighting.
    pub fighting: SmallVec<[UnitId; 4]>,
    /// SW-17: those of them who reached it before it could move.
    pub pinned_by: SmallVec<[UnitId; 4]>,
    pub fire: Option<(UnitId, Shot)>,
}

/// Why a unit may not fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoFire {
    Unarmed,
    Limbered,
    Marched,
    Reformed,
    GunMoved,
    Charged,
    InMelee,
    TargetInMelee,
    NotATarget,
    Armoured,
    Silenced,
    FellBack,
    Retreating,
}

impl Unit {
    pub fn men(&self) -> impl DoubleEndedIterator<Item = FigureId> + Clone + use<> {
        (self.figures.start..self.figures.start + self.strength()).map(FigureId::at)
    }

    /// Its men, and then its figures for show.
    pub fn toys(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        self.men().chain((self.figures.start + self.full..self.figures.end).map(FigureId::at))
    }

    /// TOY-2: the lives that its men would have, if none were hurt.
    pub fn most_lives(&self) -> usize {
        self.strength() * usize::from(self.kind.lives())
    }

    pub fn is_below_half(&self) -> bool {
        combat::is_below_half(self.strength(), self.full)
    }

    /// SW-9 and SW-21: whether it can be shot at or fought.
    pub fn can_be_attacked(&self) -> bool {
        self.kind.fights() && matches!(self.nerve, Nerve::Steady | Nerve::Withdrawing)
    }

    /// SW-18: how many figures wide it is in this form, at its flank or else its front or rear.
    pub fn edge(&self, form: Form, is_flank: bool) -> usize {
        match (form, is_flank) {
            _ if self.kind.has_gun() => self.strength(),
            (Form::Column, true) => self.strength().div_ceil(2).max(2),
            (Form::Column, false) | (_, true) => 2,
            (_, false) => self.strength(),
        }
    }

    pub fn as_target(&self) -> Target {
        self.kind.as_target(self.form)
    }

    /// Whether it has anything to fire in this form.
    pub fn armed(&self, options: &Options, form: Form) -> Result<(), NoFire> {
        match (self.kind.has_muskets(), form) {
            (true, _) | (_, Form::Unlimbered) => Ok(()),
            (_, Form::Dismounted) if options.carbines => Ok(()),
            (_, Form::Limbered) => Err(NoFire::Limbered),
            _ => Err(NoFire::Unarmed),
        }
    }
}

impl Roster {
    pub fn enemies_of(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.units_against(self.unit(unit).side)
    }

    /// Each contact once, with the earlier team's unit first.
    pub fn contacts_from<I: Iterator<Item = Contact>>(
        &self,
        of: impl Fn(UnitId) -> I,
    ) -> Vec<Contact> {
        let team = |unit| self.leader_of(self.side_of(unit));
        let last = self.sides().map(|side| self.leader_of(side)).max();
        let contacts = self.all_units().filter(|&unit| Some(team(unit)) < last).flat_map(of);
        contacts.filter(|it| team(it.units[0]) < team(it.units[1])).collect()
    }

    /// TOY-2
    pub fn lives_in(&self, unit: UnitId) -> usize {
        self.lives_of(self.unit(unit).men())
    }

    /// The active side's units that may still move.
    pub fn unmoved(&self) -> impl Iterator<Item = UnitId> + Clone {
        self.units_of(self.active())
            .filter(|&unit| !self.unit(unit).now.has_moved && !self.is_held(unit))
    }

    /// Whatever its move, whether a unit is fit to fire this turn.
    pub fn is_fit_to_fire(&self, unit: UnitId) -> Result<(), NoFire> {
        match self.unit(unit).marks {
            UnitMarks { nerve, .. } if nerve != Nerve::Steady => Err(NoFire::Retreating),
            UnitMarks { no_fire: Some((until, why)), .. } if self.turn <= until => Err(why),
            _ => Ok(()),
        }
    }

    pub fn may_fire(&self, options: &Options, id: UnitId) -> Result<(), NoFire> {
        let unit = self.unit(id);
        unit.armed(options, unit.form)?;
        self.is_fit_to_fire(id)?;
        unit.now.no_fire.map_or(Ok(()), Err)?;
        if unit.now.fighting.is_empty() || !unit.now.pinned_by.is_empty() {
            Ok(())
        } else {
            Err(NoFire::InMelee)
        }
    }

    /// SW-17: nobody fires into or out of a melee, except a pinned unit at its chargers.
    pub fn may_fire_at(&self, unit: UnitId, target: UnitId) -> Result<(), NoFire> {
        let (ours, theirs) = (&self.unit(unit).now, self.unit(target));
        if !theirs.can_be_attacked() {
            Err(NoFire::NotATarget)
        } else if !self.unit(unit).kind.can_shoot_through(theirs.kind) {
            Err(NoFire::Armoured)
        } else if ours.pinned_by.contains(&target)
            || (ours.fighting.is_empty() && theirs.now.fighting.is_empty())
        {
            Ok(())
        } else {
            Err(if ours.fighting.is_empty() { NoFire::TargetInMelee } else { NoFire::InMelee })
        }
    }

    /// For an umpire's ruling. The men who are missing are the outermost (SW-12).
    pub fn set_strength(&mut self, unit: UnitId, men: usize) {
        let full = self.unit(unit).full;
        for (place, figure) in self.unit(unit).members().enumerate() {
            let is_there = if place < full { place < men } else { men > 0 };
            self.set_health(figure, if is_there { Health::Fit } else { Health::Removed });
            self.man_mut(figure).wounds = 0;
        }
    }
}
