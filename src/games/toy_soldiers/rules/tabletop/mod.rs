//! The game on a table whose positions are known: measuring the facts that the turn asks for,
//! judging what depends on them, and moving the toys.

pub mod aim;
pub mod deploy;
pub mod landscape;
pub mod plan;
pub mod stand;
mod survey;
mod table_facts;
pub mod walk;

pub use survey::Survey;
pub use table_facts::OnTable;

use serde::{Deserialize, Serialize};

use crate::table::{Along, CONTACT, FigureId, Length, Path, Placement, Point, PropId, SideId};

/// ALL-3: bases are 2.5 cm across.
pub const RADIUS: Length = Length::micrometres(12_500);
/// The least distance between the centres of two figures.
pub const BASE: Length = Length::micrometres(RADIUS.whole() * 2);
/// ALL-3: centres this near are in contact. A cone or flag stands on a base like a figure's.
pub const TOUCHING: Length = Length::micrometres(BASE.whole() + CONTACT.whole());
/// Between the centres of men who are stood tidily.
pub const SPACING: Length = Length::mm(32);

pub const CONE: PropId = PropId(0);

pub fn flag_of(side: SideId) -> PropId {
    PropId(side.0 + 1)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tabletop {
    pub placement: Placement,
    /// By figure: the path that he walked this turn.
    pub trails: Vec<Option<Path>>,
    /// By squad: how far along its target's path its counter lies.
    pub counters: Vec<Along>,
    /// The cone was picked up this turn, so it was not carried along the carrier's path.
    pub cone_just_taken: bool,
}

impl Tabletop {
    pub fn new(figures: usize, squads: usize) -> Self {
        Self {
            placement: Placement::boxed(figures),
            trails: vec![None; figures],
            counters: vec![Along::END; squads],
            cone_just_taken: false,
        }
    }

    /// TS-13: where a man stood at some point of his squad's move.
    pub fn stood(&self, man: FigureId, along: Along) -> Point {
        self.trails[man.index()]
            .as_ref()
            .map_or_else(|| self.placement.at(man), |path| path.point(along))
    }
}
