//! The game on a table whose positions are known: measuring the facts that the turn asks for,
//! judging what depends on them, and moving the toys.

pub mod aim;
pub mod deploy;
pub mod ground;
pub mod landscape;
pub mod ride;
pub mod set_up;
mod table_facts;
pub mod walk;
mod woods;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use self::landscape::{Landscape, Stance};
use super::objective::{flag_of, home_of};
use super::options::Options;
use super::troops::Moves;
pub use super::troops::RADIUS;
use super::turn::Phase;
use crate::games::army_guy::ArmyGuy;
use crate::scenario::Layout;
use crate::table::{FigureId, Length, Point, SideId};

/// The least distance between the centres of two of the book's men.
pub const BASE: Length = Length::micrometres(RADIUS.whole() * 2);
/// Between the centres of men who are stood tidily.
pub const SPACING: Length = Length::mm(30);

/// All that there is to know, since this game has no secrets.
pub type Survey<'a> = crate::rules::Survey<'a, ArmyGuy>;
pub type OnTable<'a> = crate::rules::OnTable<'a, ArmyGuy>;

/// How the players have built the table and shared it out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SetUp {
    /// AG-2: how many of each sort of piece are still in the box.
    pub boxed: Vec<u32>,
    /// AG-2: the dice that have been rolled to scatter pieces, as one number.
    pub shake: u32,
    /// AG-2: the sides that have yet to pick a place, next first.
    pub picking: Vec<SideId>,
    /// By side: which of the scenario's places is its own.
    pub places: Vec<Option<usize>>,
    /// The scenario's terrain with the pieces that have been laid, worked out when first wanted.
    #[serde(skip)]
    land: OnceLock<Arc<Landscape>>,
}

impl SetUp {
    pub fn new(layout: &Layout) -> Self {
        Self {
            boxed: layout.boxed.iter().map(|&(_, count)| count).collect(),
            shake: 0,
            picking: Vec::new(),
            places: vec![None; layout.sides.len()],
            land: OnceLock::new(),
        }
    }
}

impl<'a> Survey<'a> {
    pub fn options(self) -> &'a Options {
        &self.rules.terms.options
    }

    pub fn land(self) -> &'a Landscape {
        let laid = self.table.placement.terrain();
        if laid.is_empty() {
            return &self.rules.land;
        }
        let layout = &self.rules.layout;
        self.table.land.get_or_init(|| {
            Arc::new(
                Landscape::new(layout.terrain.iter().chain(laid), layout.size, self.options())
                    .for_troops(&self.rules.troops, self.options()),
            )
        })
    }

    /// The landscape as it is for one figure to move over.
    pub fn land_for(self, man: FigureId) -> &'a Landscape {
        self.land().for_kind(&self.roster.man(man).kind)
    }

    pub fn moves(self, man: FigureId) -> Moves {
        self.roster.man(man).kind.moves(self.options())
    }

    pub fn stance(self, man: FigureId) -> Stance {
        self.stance_at(man, self.at(man), self.roster.man(man).is_prone)
    }

    pub fn stance_at(self, man: FigureId, at: Point, is_prone: bool) -> Stance {
        self.land().stance_of(&self.roster.man(man).kind, at, is_prone)
    }

    pub fn home(self, side: SideId) -> Option<Point> {
        self.table.placement.prop_at(home_of(side))
    }

    /// The flags that a side's men could pick up, each with its owner.
    pub fn loose_flags(self, side: SideId) -> impl Iterator<Item = (SideId, Point)> {
        let enemies =
            self.roster.sides().filter(move |&owner| self.roster.can_win_flag(side, owner));
        enemies.filter_map(move |owner| Some((owner, self.loose(flag_of(owner))?)))
    }

    pub fn is_sound(self) -> bool {
        let (Self { rules, roster, table }, full_box) = (self, &self.rules.layout.boxed);
        let is_laying = table.boxed.iter().any(|&left| left > 0);
        table.boxed.len() == full_box.len()
            && table.boxed.iter().zip(full_box).all(|(left, (_, all))| left <= all)
            && (is_laying == (roster.phase == Phase::Terrain) || roster.outcome.is_some())
            && table.places.len() == rules.layout.sides.len()
            && table.places.iter().flatten().all(|&place| place < rules.places.len())
            && (!roster.sides_in_play().is_empty() || roster.outcome.is_some())
            && roster.sides_in_play().iter().all(|side| roster.rotation.contains(&side))
    }

    pub fn show(self, length: Length) -> String {
        self.rules.layout.measure.show(length)
    }
}
