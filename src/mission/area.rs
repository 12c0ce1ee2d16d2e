//! A part of the table that a goal speaks of.

use crate::table::{CONTACT, Edge, Length, Placement, Point, PropId, Shape, Size};

#[derive(Clone, Debug)]
pub struct Area {
    /// As the scenario has it. The areas of a book's objective have none.
    pub name: String,
    pub landmark: Landmark,
    /// A base that comes this near the landmark is in the area.
    pub reach: Length,
    /// An enemy's base this near the landmark keeps the area from being held.
    pub guard: Length,
}

#[derive(Clone, Debug)]
pub enum Landmark {
    Point(Point),
    /// Wherever it is now. Nobody is near one that is off the table.
    Prop(PropId),
    Edge(Edge),
    Shape {
        shape: Shape,
        /// Places well inside it and on the table, each with how far inside. There is one at least.
        spots: Vec<(Point, Length)>,
    },
}

impl Area {
    pub fn round(landmark: Landmark, [reach, guard]: [Length; 2]) -> Self {
        Self { name: String::new(), landmark, reach, guard }
    }

    /// ALL-3: the bases that touch a landmark of this radius.
    pub fn touching(landmark: Landmark, radius: Length) -> Self {
        Self::round(landmark, [radius + CONTACT; 2])
    }

    /// None if no part of it is on the table.
    pub fn drawn(name: String, shape: Shape, table: Size) -> Option<Self> {
        let corners = shape.spine().iter().copied();
        let points = shape
            .all_over(shape.centre())
            .chain(corners)
            .chain(table.outline().samples().collect::<Vec<_>>());
        let on_table = points.map(|at| table.clamp(at, Length::ZERO));
        let mut spots: Vec<_> =
            on_table.filter(|&at| shape.contains(at)).map(|at| (at, shape.depth(at))).collect();
        let deepest = spots.iter().map(|&(_, depth)| depth).max()?;
        spots.retain(|&(_, depth)| depth >= deepest.scaled(0.6));
        Some(Self { name, ..Self::round(Landmark::Shape { shape, spots }, [Length::ZERO; 2]) })
    }

    pub fn shape(&self) -> Option<&Shape> {
        match &self.landmark {
            Landmark::Shape { shape, .. } => Some(shape),
            _ => None,
        }
    }

    /// The best place in it for someone coming from a point, and how near to that is near enough.
    pub fn way_in(&self, from: Point, size: Size, table: &Placement) -> Option<(Point, Length)> {
        let near = |at| (at, self.reach.scaled(0.5));
        match self.landmark {
            Landmark::Point(at) => Some(near(at)),
            Landmark::Prop(prop) => table.prop_at(prop).map(near),
            Landmark::Edge(edge) => Some(near(edge.nearest(size, from))),
            Landmark::Shape { ref spots, .. } => {
                let best = spots.iter().min_by_key(|&&(at, depth)| at.distance(from) - depth * 2);
                best.map(|&(at, depth)| (at, depth.scaled(0.8)))
            }
        }
    }
}

impl Landmark {
    pub fn is_within(&self, distance: Length, at: Point, size: Size, table: &Placement) -> bool {
        match *self {
            Self::Point(point) => at.within(distance, point),
            Self::Prop(prop) => table.prop_at(prop).is_some_and(|it| at.within(distance, it)),
            Self::Edge(edge) => edge.distance(size, at) <= distance,
            Self::Shape { ref shape, .. } => shape.distance(at) <= distance,
        }
    }
}
