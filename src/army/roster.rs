//! Everything that all the players know about a battle, except where anything stands.

use std::fmt::Debug;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use smallvec::SmallVec;

use super::member::KindOf;
use super::{Health, Hold, Kind, Man, Outcome, Post, Progress, Role, Stats, Strength, Unit};
use crate::table::{FigureId, PropId, SideId, Sides, UnitId};

/// It gives the game's own marks as its fields.
#[derive(Clone, Debug)]
pub struct Roster<M: Marks> {
    /// 0 during set-up.
    pub turn: u32,
    pub phase: M::Phase,
    /// The sides that hold a prompt. There is one at least, until there is an outcome.
    pub waiting: Sides,
    /// ALL-11: they have left a battle that goes on.
    pub conceded: Sides,
    pub units: Vec<Unit<M>>,
    pub men: Vec<Man<M>>,
    /// Of the book's own objective.
    pub holds: Vec<Hold>,
    pub progress: Progress,
    /// ALL-11: every side, in the order of the last roll. With none, they go round in the scenario's order.
    pub order: Vec<SideId>,
    /// GOAL-10: by side, its losses before the battle began. It is empty if there were none.
    pub lost_before: Vec<usize>,
    pub outcome: Option<Outcome>,
    pub marks: M,
    /// Each kind that any figure on it is.
    kinds: Arc<Vec<KindOf<M>>>,
    /// By side: the first side of its team.
    teams: SmallVec<[SideId; 8]>,
}

/// What one game writes on the roster for the battle as a whole, such as who has the initiative.
pub trait Marks: Stored + Default {
    /// What its rules read of a troop.
    type Stats: Stats;
    /// The default is the first phase of set-up.
    type Phase: Stored + Default + Copy + PartialEq;
    /// What it writes against each unit, and against each figure.
    type Unit: Stored;
    type Man: Stored + Default;
}

/// A game's own data. Saves hold it under the names that `serde` gives it.
pub trait Stored: Clone + Debug + Send + Sync + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Debug + Send + Sync + Serialize + DeserializeOwned + 'static> Stored for T {}

impl<M: Marks> Roster<M> {
    /// `teams` has each side's first team-mate.
    pub fn new(teams: impl IntoIterator<Item = SideId>) -> Self {
        Self {
            turn: 0,
            phase: M::Phase::default(),
            waiting: Sides::NONE,
            conceded: Sides::NONE,
            units: Vec::new(),
            men: Vec::new(),
            holds: Vec::new(),
            progress: Progress::default(),
            order: Vec::new(),
            lost_before: Vec::new(),
            outcome: None,
            kinds: Arc::default(),
            marks: M::default(),
            teams: teams.into_iter().collect(),
        }
    }

    /// Adds a unit of one figure or more.
    pub fn enlist(&mut self, side: SideId, marks: M::Unit, figures: &[(Kind<M::Stats>, Role)]) {
        let (unit, first) = (UnitId::at(self.units.len()), self.men.len());
        self.men.extend(figures.iter().map(|&(kind, role)| Man {
            kind,
            unit,
            role,
            side,
            carries: None,
            left_by: None,
            wounds: 0,
            marks: M::Man::default(),
            health: Health::Fit,
        }));
        let (kind, full) =
            (figures[0].0, figures.iter().filter(|it| it.1 != Role::ForShow).count());
        for &(kind, _) in figures {
            if !self.has_kind(|known| known.place() == kind.place()) {
                Arc::make_mut(&mut self.kinds).push(kind);
            }
        }
        let figures = first..self.men.len();
        self.units.push(Unit { side, kind, figures, full, marks, strength: full });
    }

    /// Whether it has ever had such a figure. That is much quicker than looking for one.
    pub fn has_kind(&self, test: impl Fn(&Kind<M::Stats>) -> bool) -> bool {
        self.kinds.iter().any(test)
    }

    pub fn sides(&self) -> impl Iterator<Item = SideId> + Clone + use<M> {
        (0..self.teams.len()).map(SideId::at)
    }

    /// The side whose turn it is, in a phase where sides take turns.
    pub fn active(&self) -> SideId {
        self.waiting.first().unwrap_or_default()
    }

    pub fn are_enemies(&self, one: SideId, other: SideId) -> bool {
        self.teams[one.index()] != self.teams[other.index()]
    }

    /// The side and its allies.
    pub fn team(&self, side: SideId) -> Sides {
        self.sides().filter(|&other| !self.are_enemies(side, other)).collect()
    }

    pub fn enemy_sides(&self, side: SideId) -> impl Iterator<Item = SideId> + Clone {
        self.sides().filter(move |&other| self.are_enemies(side, other))
    }

    /// The first side of its team.
    pub fn leader_of(&self, side: SideId) -> SideId {
        self.teams[side.index()]
    }

    /// It has figures on the table.
    pub fn is_in(&self, side: SideId) -> bool {
        self.units_of(side).next().is_some()
    }

    /// ALL-8: those that have figures on the table, or still to come.
    pub fn sides_in_play(&self) -> Sides {
        self.sides()
            .zip(self.strengths())
            .filter(|(_, it)| it.is_in_play())
            .map(|(side, _)| side)
            .collect()
    }

    /// GOAL-8
    pub fn hiders(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        let duties = (0..).map(UnitId).zip(&self.progress.duties);
        let hiding =
            duties.filter(move |(_, duty)| duty.post == Post::Hiding && !self.conceded.has(side));
        hiding.map(|(unit, _)| unit).filter(move |&unit| self.side_of(unit) == side)
    }

    /// It has figures on the table, or hiding there.
    pub fn is_present(&self, side: SideId) -> bool {
        self.is_in(side) || self.hiders(side).next().is_some()
    }

    /// GOAL-7
    pub fn is_held(&self, unit: UnitId) -> bool {
        self.progress.duty(unit).is_held
    }

    /// It has a unit that hides or waits, so it is asked to move even if nobody else can. Then play never runs on unasked.
    pub fn is_biding(&self, side: SideId) -> bool {
        !self.progress.duties.is_empty()
            && (self.hiders(side).next().is_some()
                || self.units_of(side).any(|unit| self.is_held(unit)))
    }

    /// ALL-11: every side in turn, from this one round to the one before it.
    pub fn round_from(&self, first: SideId) -> impl Iterator<Item = SideId> + Clone {
        let count = self.teams.len();
        let start = self.order.iter().position(|&side| side == first).unwrap_or(first.index());
        let at = |place| self.order.get(place).copied().unwrap_or(SideId::at(place));
        (start..start + count).map(move |place| at(place % count))
    }

    pub fn side_after(&self, side: SideId) -> SideId {
        self.round_from(side).nth(1).unwrap_or(side)
    }

    /// The next side in a round that began with `first`, unless this one was the last.
    pub fn next_in_round(&self, first: SideId, side: SideId) -> Option<SideId> {
        Some(self.side_after(side)).filter(|&next| next != first)
    }

    pub fn unit(&self, unit: UnitId) -> &Unit<M> {
        &self.units[unit.index()]
    }

    pub fn unit_mut(&mut self, unit: UnitId) -> &mut Unit<M> {
        &mut self.units[unit.index()]
    }

    pub fn side_of(&self, unit: UnitId) -> SideId {
        self.unit(unit).side
    }

    /// The units that have anyone left.
    pub fn all_units(&self) -> impl Iterator<Item = UnitId> + Clone {
        let units = self.units.iter().enumerate();
        units.filter(|(_, unit)| unit.strength > 0).map(|(index, _)| UnitId::at(index))
    }

    pub fn units_of(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        self.all_units().filter(move |&unit| self.side_of(unit) == side)
    }

    pub fn units_against(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        self.all_units().filter(move |&unit| self.are_enemies(side, self.side_of(unit)))
    }

    pub fn man(&self, man: FigureId) -> &Man<M> {
        &self.men[man.index()]
    }

    pub fn man_mut(&mut self, man: FigureId) -> &mut Man<M> {
        &mut self.men[man.index()]
    }

    pub fn set_health(&mut self, man: FigureId, health: Health) {
        let man = &mut self.men[man.index()];
        let was_removed = man.is_removed();
        man.health = health;
        if man.role != Role::ForShow {
            let strength = &mut self.units[man.unit.index()].strength;
            *strength = *strength + usize::from(was_removed) - usize::from(man.is_removed());
        }
    }

    /// Makes a unit as it was in the muster, with nobody lost.
    pub fn refit(&mut self, unit: UnitId, muster: &Self) {
        let figures = self.unit(unit).figures.clone();
        self.units[unit.index()] = muster.unit(unit).clone();
        self.men[figures.clone()].clone_from_slice(&muster.men[figures]);
    }

    pub fn send_away(&mut self, unit: UnitId) {
        self.unit(unit).members().for_each(|man| self.set_health(man, Health::Away));
    }

    pub fn hide(&mut self, unit: UnitId) {
        self.send_away(unit);
        self.progress.duties[unit.index()].post = Post::Hiding;
    }

    pub fn those(
        &self,
        test: impl Fn(&Man<M>) -> bool + Clone,
    ) -> impl Iterator<Item = FigureId> + Clone {
        let men = self.men.iter().enumerate();
        men.filter(move |(_, man)| test(man)).map(|(index, _)| FigureId::at(index))
    }

    /// A unit's figures that have not been removed.
    pub fn men_of(&self, unit: UnitId) -> impl Iterator<Item = FigureId> + Clone {
        self.unit(unit).members().filter(|&man| !self.man(man).is_removed())
    }

    pub fn men_on(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.those(move |man| man.side == side && !man.is_removed())
    }

    pub fn men_against(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.those(move |man| !man.is_removed() && self.are_enemies(side, man.side))
    }

    /// Whether an id, which may have come from anywhere, is of a figure that the side has in play.
    pub fn has(&self, side: SideId, man: FigureId) -> bool {
        self.men.get(man.index()).is_some_and(|man| man.side == side && !man.is_removed())
    }

    /// The same, for a figure of any of its enemies.
    pub fn has_enemy(&self, side: SideId, man: FigureId) -> bool {
        let man = self.men.get(man.index());
        man.is_some_and(|man| self.are_enemies(side, man.side) && !man.is_removed())
    }

    /// TOY-2: how many hits it would take to remove them all.
    pub fn lives_of(&self, men: impl IntoIterator<Item = FigureId>) -> usize {
        men.into_iter().map(|man| self.man(man).lives_left()).sum()
    }

    /// TOY-7: the friends of a side who are on their feet, and inspire others.
    pub fn inspirers(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.those(move |man| {
            man.kind.inspires() && man.health == Health::Fit && !self.are_enemies(side, man.side)
        })
    }

    pub fn carrier(&self, thing: PropId) -> Option<FigureId> {
        self.those(move |man| man.carries == Some(thing)).next()
    }

    pub fn is_carrying(&self, man: FigureId) -> bool {
        self.man(man).carries.is_some()
    }

    /// He was in an area that his side holds, when the last turn ended.
    pub fn is_holding(&self, man: FigureId) -> bool {
        self.holds.iter().any(|hold| hold.men.contains(&man))
    }

    /// By side.
    pub fn strengths(&self) -> Vec<Strength> {
        let none = |&team: &SideId| Strength { team, left: 0, began: 0, escaped: 0 };
        let mut strengths: Vec<_> = self.teams.iter().map(none).collect();
        strengths.iter_mut().zip(&self.lost_before).for_each(|(side, &lost)| side.began = lost);
        for man in self.men.iter().filter(|man| man.role == Role::Fighter) {
            let (strength, duty) = (&mut strengths[man.side.index()], self.progress.duty(man.unit));
            strength.began += (1 + duty.returned + duty.returns) as usize;
            if !self.conceded.has(man.side) {
                strength.left += usize::from(man.health != Health::Removed) + duty.returns as usize;
                strength.escaped += usize::from(man.left_by.is_some());
            }
        }
        strengths
    }
}

impl<M: Marks> Deref for Roster<M> {
    type Target = M;
    fn deref(&self) -> &M {
        &self.marks
    }
}

impl<M: Marks> DerefMut for Roster<M> {
    fn deref_mut(&mut self) -> &mut M {
        &mut self.marks
    }
}
