//! The game on a table whose positions are known: measuring the facts that the turn asks for,
//! judging what depends on them, and moving the toys.

pub mod aim;
mod deploy;
pub mod landscape;
pub mod plan;
pub mod stand;
mod survey;
mod table_facts;
pub mod walk;

use serde::{Deserialize, Serialize};

pub use super::troops::RADIUS;
use crate::games::toy_soldiers::ToySoldiers;
use crate::rules::Tabletop;
use crate::table::{Along, FigureId, Length, Path, Point};

/// The least distance between the centres of two of the book's men.
pub const BASE: Length = Length::micrometres(RADIUS.whole() * 2);
/// Between the centres of men who are stood tidily.
pub const SPACING: Length = Length::mm(32);

pub type Survey<'a> = crate::rules::Survey<'a, ToySoldiers>;
pub type OnTable<'a> = crate::rules::OnTable<'a, ToySoldiers>;

/// What this turn has left on the table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Traces {
    /// By figure: the path that he walked this turn.
    pub trails: Vec<Option<Path>>,
    /// By squad: how far along its target's path its counter lies.
    pub counters: Vec<Along>,
    /// The cone was picked up this turn, so it was not carried along the carrier's path.
    pub cone_just_taken: bool,
}

impl Tabletop<Traces> {
    /// TS-13: where a man stood at some point of his squad's move.
    pub fn stood(&self, man: FigureId, along: Along) -> Point {
        self.trails[man.index()]
            .as_ref()
            .map_or_else(|| self.placement.at(man), |path| path.point(along))
    }
}
