//! An order to move a unit of real toys, and its words.

use serde::{Deserialize, Serialize};

use crate::army::Marks;
use crate::mission::Landmark;
use crate::rules::Scenario;
use crate::scenario::Word;
use crate::table::{AreaId, Length, PieceId, PropId, SideId, UnitId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command {
    pub to: Destination,
    /// It stops sooner if it gets there, or is barred.
    pub far: Length,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    NearestEnemy,
    Enemy(UnitId),
    AwayFromEnemy,
    Area(AreaId),
    /// One of the book's, such as a flag.
    Thing(PropId),
    Piece(PieceId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Plain,
    IntoCover,
    OutOfSight,
    /// Each man moves only if that gets him a shot, and otherwise lies down.
    ForAShot,
    /// Turning to face it, and stopping this far short.
    Facing(Length),
    /// Into contact.
    Charge,
}

impl Command {
    pub fn sentence<M: Marks>(
        self,
        rules: &Scenario<M>,
        unit: UnitId,
        shown: impl Fn(Length) -> String,
    ) -> String {
        let far = shown(self.far);
        let (name, to) = (rules.unit_name(unit), self.to.name(rules, rules.muster.side_of(unit)));
        let way = if self.to == Destination::AwayFromEnemy { "away from" } else { "towards" };
        match self.manner {
            Manner::Plain => format!("Move {name} {way} {to}, as far as {far}."),
            Manner::IntoCover => {
                format!(
                    "Move {name} into the nearest cover from the enemy. If there is none within {far}, move it that far {way} {to}."
                )
            }
            Manner::OutOfSight => {
                format!(
                    "Move each man of {name} up to {far} {way} {to}, ending out of sight if he can."
                )
            }
            Manner::ForAShot => format!(
                "Move any man of {name} up to {far}, if he needs that to get a shot. Lay the rest down, unless that spoils a shot."
            ),
            Manner::Facing(_) if self.far == Length::ZERO => format!("Turn {name} to face {to}."),
            Manner::Facing(short) => {
                format!(
                    "Move {name} up to {far} {way} {to}, facing it, and stop {} short.",
                    shown(short)
                )
            }
            Manner::Charge => format!("Charge! Move {name} up to {far}, to touch {to} if it can."),
        }
    }
}

impl Destination {
    pub fn is_a_place(self) -> bool {
        matches!(self, Self::Area(_) | Self::Thing(_))
    }

    /// As it is spoken of to one side.
    pub fn name<M: Marks>(self, rules: &Scenario<M>, side: SideId) -> String {
        let thing = |id| match rules.mission.thing(id) {
            Some(thing) if let Some(owner) = thing.owner => {
                format!("{} {}", rules.whose(owner), thing.kind)
            }
            Some(thing) => format!("the {}", thing.kind),
            None => "the place where its own flag began".into(),
        };
        match self {
            Self::NearestEnemy | Self::AwayFromEnemy => "the nearest enemy".into(),
            Self::Enemy(unit) => rules.unit_name(unit),
            Self::Thing(id) => thing(id),
            Self::Piece(piece) => {
                format!("the {}", rules.layout.terrain[piece.index()].kind.name())
            }
            Self::Area(id) => match rules.mission.area(id).landmark {
                Landmark::Edge(edge) if edge == rules.layout.sides[side.index()].edge => {
                    "its own back edge".into()
                }
                _ if !rules.mission.area(id).name.is_empty() => rules.wording().area(id),
                Landmark::Edge(edge) => format!("the {} edge", edge.word()),
                Landmark::Prop(id) => thing(id),
                Landmark::Point(_) | Landmark::Shape { .. } => "its camp".into(),
            },
        }
    }
}
