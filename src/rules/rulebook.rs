//! The rules of a game: what may be done, and what comes of it. They call neither its words nor its tactics.

use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Deploy, MayWait, Notes, OnTable, Survey, Turn, View};
use crate::army::{Marks, Roster, Stored, Troops};
use crate::mission::Mission;
use crate::scenario::{Armies, Fault, Formerly, Layout, OptionReader, Sight, ToyRules};
use crate::table::{FigureId, Heading, Length, Point, SideId, UnitId};

/// A game's rules, prepared for one scenario. The value never changes; a battle's `State` does.
pub trait Rulebook: Deref<Target = Scenario<Self::Marks>> + Sized + Send + Sync + 'static {
    const ID: &str;
    /// A unit's figures move as one, and so leave the table together.
    const KEEPS_TOGETHER: bool = false;
    /// So that a stored game keeps the rules that it began with.
    const FORMERLY: Formerly = &[];

    /// What it adds to the roster.
    type Marks: Marks<Stats: ToyRules<Options = Self::Options>>;
    /// What it keeps about positions besides where each figure stands, such as the paths they took.
    type Table: Stored;
    /// One side's secrets.
    type Orders: Stored + Default;
    type Options;
    /// The options, and whatever else its turn reads that never changes.
    type Terms;
    /// Names pieces by id and carries whole paths. It is stored.
    type Action: PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// Why an action is not allowed, as data.
    type Objection;
    /// Something that happened, as data.
    type Note: Notes;

    fn options(reader: &mut OptionReader) -> Self::Options;
    fn prepare(
        layout: Layout,
        armies: Armies<StatsOf<Self>>,
        options: Self::Options,
    ) -> Result<Self, Fault>;
    fn terms(&self) -> &Self::Terms;
    fn empty_table(&self) -> Self::Table;
    /// What the scenario's own terrain leaves to be seen.
    fn sight(&self, from: Point, to: Point) -> Sight;
    /// Of a figure's base.
    fn radius(&self, man: FigureId) -> Length;
    /// What a figure that is near an objective does for its side.
    fn presence(_: Survey<Self>, _: FigureId) -> Presence {
        Presence::Holds
    }

    /// A unit's formation as a scenario spells it, in a game that has them.
    fn formation(_: &Roster<Self::Marks>, _: UnitId) -> Option<&'static str> {
        None
    }
    /// Where that formation stands, and its facing.
    fn post(_: Survey<Self>, _: UnitId) -> Option<(Point, Heading)> {
        None
    }

    /// The only authority on what is legal.
    fn check(view: View<Self>, action: &Self::Action) -> Result<(), Self::Objection>;
    /// Whether the action asks to have the side's part in the rest of this phase played for it.
    fn hands_over(roster: &Roster<Self::Marks>, action: &Self::Action) -> bool;
    /// Plays an action that has passed `check`, and on to the next prompt.
    fn play(turn: &mut Turn<Self, OnTable<Self>>, side: SideId, action: &Self::Action) -> MayWait;
    /// ALL-8. If others fight on, it must also pass the turn on, if it was this side's.
    fn concede(turn: &mut Turn<Self, OnTable<Self>>, side: SideId) -> MayWait;
    /// GOAL-8: whether a side that holds a prompt now may bring a unit out of hiding.
    fn may_come_out(_: &Roster<Self::Marks>) -> bool {
        true
    }

    /// The side that moves first this turn, once that is settled. None if all move together.
    fn first_mover(roster: &Roster<Self::Marks>) -> Option<SideId>;
    /// Whether a loaded roster can be played on. Every id in it is already known to exist.
    fn is_sound_roster(&self, _: &Roster<Self::Marks>) -> bool {
        true
    }
    /// The same for a battle on the screen, whose roster is sound.
    fn is_sound(_: Survey<Self>) -> bool {
        true
    }
}

pub type StatsOf<R> = <<R as Rulebook>::Marks as Marks>::Stats;

/// What every game makes of a scenario. A `Rulebook` gives these as its own fields.
pub struct Scenario<M: Marks> {
    pub layout: Layout,
    pub troops: Troops<M::Stats>,
    /// The roster before set-up, with reserves and hidden units on it like the rest.
    pub muster: Roster<M>,
    pub mission: Mission,
    /// The units that the scenario places.
    pub placed: Vec<Deploy>,
}

impl<M: Marks> Scenario<M> {
    pub fn new(
        layout: Layout,
        armies: Armies<M::Stats>,
        mut muster: Roster<M>,
        mission: Mission,
    ) -> Self {
        muster.progress = mission.plot.outset(muster.units.len());
        muster.lost_before = mission.plot.head_starts.iter().map(|start| start.lost).collect();
        Self { layout, troops: armies.troops, muster, mission, placed: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Holds,
    /// It only keeps the enemy from holding it.
    Guards,
    Nothing,
}
