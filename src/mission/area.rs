//! A part of the table that a goal speaks of.

use crate::table::{CONTACT, Edge, Length, Placement, Point, PropId, Size};

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub landmark: Landmark,
    /// A base that comes this near the landmark is in the area.
    pub reach: Length,
    /// An enemy's base this near the landmark keeps the area from being held.
    pub guard: Length,
}

#[derive(Clone, Copy, Debug)]
pub enum Landmark {
    Point(Point),
    /// Wherever it is now. Nobody is near one that is off the table.
    Prop(PropId),
    Edge(Edge),
}

impl Area {
    /// ALL-3: the bases that touch a landmark of this radius.
    pub fn touching(landmark: Landmark, radius: Length) -> Self {
        Self { landmark, reach: radius + CONTACT, guard: radius + CONTACT }
    }
}

impl Landmark {
    pub fn is_within(self, distance: Length, at: Point, size: Size, table: &Placement) -> bool {
        match self {
            Self::Point(point) => at.within(distance, point),
            Self::Prop(prop) => table.prop_at(prop).is_some_and(|it| at.within(distance, it)),
            Self::Edge(edge) => edge.distance(size, at) <= distance,
        }
    }
}
