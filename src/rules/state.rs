//! A battle on the screen, in any game: its state, and the ways in which the rules see it.

use std::ops::{Deref, DerefMut};

use smallvec::{SmallVec, smallvec};

use super::{Deploy, Deployment, MayWait, OnTable, Rulebook, StepContext, Turn, deploy};
use crate::army::{Kind, Roster};
use crate::table::{FigureId, Length, Placement, Point, PropId, SideId, Sides};

/// Everything about a battle, secrets included.
pub struct State<R: Rulebook> {
    pub roster: Roster<R::Marks>,
    pub table: Tabletop<R::Table>,
    /// By side. These and the hideouts are its only secrets.
    pub sealed: Sealed<R>,
    /// GOAL-8: where each hidden unit is.
    pub hideouts: Vec<Deploy>,
    /// The sides that have asked to have the rest of this phase played for them.
    pub finished: Sides,
}

pub type Sealed<R> = SmallVec<[<R as Rulebook>::Orders; 2]>;

/// Where everything is. It gives the game's own marks as its fields.
#[derive(Clone, Debug)]
pub struct Tabletop<T> {
    pub placement: Placement,
    pub marks: T,
}

/// All that every player can see.
pub struct Survey<'a, R: Rulebook> {
    pub rules: &'a R,
    pub roster: &'a Roster<R::Marks>,
    pub table: &'a Tabletop<R::Table>,
}

/// What one side knows. All that is shown to a side or decided for it comes from this.
pub struct View<'a, R: Rulebook> {
    pub survey: Survey<'a, R>,
    pub side: SideId,
    pub orders: &'a R::Orders,
}

impl<R: Deployment> State<R> {
    /// With every figure still in the box.
    pub fn boxed(rules: &R) -> Self {
        let placement = Placement::boxed(rules.muster.men.len());
        Self {
            roster: rules.muster.clone(),
            table: Tabletop { placement, marks: rules.empty_table() },
            sealed: smallvec![R::Orders::default(); rules.layout.sides.len()],
            hideouts: Vec::new(),
            finished: Sides::NONE,
        }
    }

    /// Sets the table, and plays on to the first prompt.
    pub fn start(rules: &R, context: &mut StepContext<R::Note>) -> MayWait<Self> {
        let mut state = Self::boxed(rules);
        deploy::open(&mut state.turn(rules, context))?;
        Ok(state)
    }

    /// The action must have passed the rules' `check`.
    pub fn play(
        &mut self,
        rules: &R,
        side: SideId,
        action: &R::Action,
        context: &mut StepContext<R::Note>,
    ) -> MayWait {
        if R::hands_over(&self.roster, action) {
            self.finished = self.finished.with(side);
        }
        self.within_phase(|state| R::play(&mut state.turn(rules, context), side, action))
    }

    pub fn concede(
        &mut self,
        rules: &R,
        side: SideId,
        context: &mut StepContext<R::Note>,
    ) -> MayWait {
        self.within_phase(|state| R::concede(&mut state.turn(rules, context), side))
    }

    pub fn survey<'a>(&'a self, rules: &'a R) -> Survey<'a, R> {
        Survey { rules, roster: &self.roster, table: &self.table }
    }

    pub fn view<'a>(&'a self, rules: &'a R, side: SideId) -> View<'a, R> {
        View { survey: self.survey(rules), side, orders: &self.sealed[side.index()] }
    }

    pub fn turn<'a, 'chance>(
        &'a mut self,
        rules: &'a R,
        context: &'a mut StepContext<'chance, R::Note>,
    ) -> Turn<'a, 'chance, R, OnTable<'a, R>> {
        let facts = OnTable { rules, table: &mut self.table, hideouts: &mut self.hideouts };
        Turn::new(rules, &mut self.roster, &mut self.sealed, facts, context)
    }

    /// A side that has finished has done so only until the phase ends.
    fn within_phase(&mut self, deed: impl FnOnce(&mut Self) -> MayWait) -> MayWait {
        let began = (self.roster.turn, self.roster.phase);
        deed(self)?;
        if (self.roster.turn, self.roster.phase) != began {
            self.finished = Sides::NONE;
        }
        Ok(())
    }
}

impl<R: Rulebook> Survey<'_, R> {
    pub fn at(self, man: FigureId) -> Point {
        self.table.placement.at(man)
    }

    /// Of a figure's base.
    pub fn radius(self, man: FigureId) -> Length {
        self.rules.radius(man)
    }

    /// The least distance between the centres of two figures.
    pub fn apart(self, one: FigureId, other: FigureId) -> Length {
        self.radius(one) + self.radius(other)
    }

    /// ALL-1: from the edge of one base to the edge of another.
    pub fn gap(self, one: FigureId, other: FigureId) -> Length {
        self.at(one).distance(self.at(other)) - self.apart(one, other)
    }

    /// The nearest so many of a side's enemies. In a small battle it is all of them.
    pub fn enemies_around(
        self,
        side: SideId,
        at: Point,
        count: usize,
    ) -> impl Iterator<Item = FigureId> {
        let is_enemy = move |man| self.roster.has_enemy(side, man);
        self.table.placement.around(at, count, is_enemy)
    }

    /// TOY-7: whether any of some friends is within reach of another who inspires.
    pub fn is_inspired(
        self,
        side: SideId,
        men: impl Iterator<Item = FigureId> + Clone,
        reach: Length,
    ) -> bool {
        let reaches =
            |leader| men.clone().any(|man| man != leader && self.gap(leader, man) <= reach);
        self.roster.has_kind(Kind::inspires) && self.roster.inspirers(side).any(reaches)
    }

    /// Whether a side knows that one of the scenario's own goals turns on this figure.
    pub fn matters_to(self, side: SideId, man: FigureId) -> bool {
        self.rules.mission.plot.turns_on(self.roster, side, man)
    }

    /// Where a thing lies, if it is on the table and nobody is carrying it.
    pub fn loose(self, thing: PropId) -> Option<Point> {
        self.table.placement.prop(thing).filter(|it| it.carrier.is_none()).map(|it| it.at)
    }
}

impl<T> Deref for Tabletop<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.marks
    }
}

impl<T> DerefMut for Tabletop<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.marks
    }
}

// Deriving these would ask the same of the rules.
impl<R: Rulebook> Clone for State<R> {
    fn clone(&self) -> Self {
        let Self { roster, table, sealed, hideouts, finished } = self;
        Self {
            roster: roster.clone(),
            table: table.clone(),
            sealed: sealed.clone(),
            hideouts: hideouts.clone(),
            finished: *finished,
        }
    }
}

impl<R: Rulebook> Copy for Survey<'_, R> {}

impl<R: Rulebook> Clone for Survey<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rulebook> Copy for View<'_, R> {}

impl<R: Rulebook> Clone for View<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}
