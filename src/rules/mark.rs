//! Marks: everything that a rulebook can have drawn on the table besides figures and terrain.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::table::{FigureId, Heading, Length, Path, Point, Pose, Shape, SideId, Terrain, UnitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Mark {
    /// A way that is walked.
    Path {
        points: Vec<Point>,
        tone: Tone,
    },
    /// A line of sight or of fire.
    Line {
        from: Point,
        to: Point,
        tone: Tone,
    },
    Area {
        shape: Shape,
        tone: Tone,
    },
    Label {
        at: Point,
        text: String,
        tone: Tone,
    },
    /// Picks out a figure where it stands.
    Ring {
        figure: FigureId,
        tone: Tone,
    },
    /// How the player would fare against a figure. It has the icon of the remarks of its tone.
    Sign {
        figure: FigureId,
        tone: Tone,
    },
    /// A figure where it would stand, or once stood. It keeps its facing and pose unless given others.
    Ghost {
        figure: FigureId,
        at: Point,
        facing: Option<Heading>,
        pose: Option<Pose>,
        tone: Tone,
    },
    /// A piece of terrain where it would be laid.
    Terrain {
        piece: Terrain,
    },
    /// A token that follows a unit. `kind` names its picture, and `text` says what it means.
    Badge {
        unit: UnitId,
        kind: String,
        text: String,
    },
    /// A side's token on the table, put there for the unit at `from`.
    Counter {
        side: SideId,
        from: Point,
        at: Point,
    },
    /// A round of fire in flight.
    Shot {
        from: Point,
        to: Point,
    },
    /// A missile that flies over everything, and then rolls. `kind` names its picture.
    Ball {
        kind: String,
        from: Point,
        lands: Point,
        stops: Point,
    },
    /// A spell that spreads. `kind` names its picture.
    Glow {
        kind: String,
        at: Point,
        radius: Length,
    },
    Burst {
        at: Point,
        radius: Length,
    },
}

impl Mark {
    pub fn disc(at: Point, radius: Length, tone: Tone) -> Self {
        Self::Area { shape: Shape::Disc { at, radius }, tone }
    }

    pub fn path(path: &Path, tone: Tone) -> Self {
        Self::Path { points: path.points().into(), tone }
    }

    /// Picks out a piece of terrain.
    pub fn piece(piece: &Terrain, tone: Tone) -> Self {
        Self::Area { shape: piece.shape.clone(), tone }
    }
}

/// What a mark or remark means to the player who sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Plain,
    /// In the background.
    Faint,
    Good,
    /// Allowed, but a risk or a hindrance.
    Warning,
    /// The reason for a refusal.
    Bad,
}

/// A mark that stays on the table until it is swept away, or replaced by one with its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Token {
    pub id: String,
    pub mark: Mark,
}
