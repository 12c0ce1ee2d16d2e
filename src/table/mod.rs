//! The table: lengths, shapes, terrain, figures and paths. It knows no rulebook.

mod arrange;
mod blocks;
mod bounds;
mod converting;
mod exact;
mod figure;
mod joins;
mod lane;
mod length;
mod path;
mod pieces;
mod placement;
mod point;
mod regions;
mod roadmap;
mod route;
mod shape;
mod stretch;
mod terrain;
mod turnings;
mod waters;

#[cfg(test)]
mod tests;

pub use arrange::{Posts, Ranks, huddle, is_shut_in, nearest_spot, with_a_way_out};
pub use bounds::Bounds;
pub use figure::{AreaId, FigureId, PieceId, SideId, Sides, UnitId};
pub use joins::TOUCH;
pub use lane::Lane;
pub use length::{Length, Measure};
pub use path::{Along, Path};
pub use pieces::Pieces;
pub use placement::{Change, Placement, Pose, Prop, PropId, Stand};
pub use point::{Heading, Point};
pub use regions::GOALS;
pub use roadmap::Roadmap;
pub use route::route;
pub use shape::Shape;
pub use stretch::{Stretches, crossing};
pub use terrain::{Edge, Terrain, TerrainKind};
pub use turnings::turnings;
pub use waters::Waters;

/// ALL-3: bases this close are in contact.
pub const CONTACT: Length = Length::micrometres(2_540);

/// The size of the table. Its south-west corner is the origin.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
pub struct Size {
    pub width: Length,
    pub depth: Length,
}

impl Size {
    /// ALL-4: whether the whole of a base lies on the table.
    pub fn holds(self, at: Point, radius: Length) -> bool {
        (radius..=self.width - radius).contains(&at.x())
            && (radius..=self.depth - radius).contains(&at.y())
    }

    /// The nearest place to `at` where the whole of a base lies on the table.
    pub fn clamp(self, at: Point, radius: Length) -> Point {
        let within = |value: Length, side: Length| value.min(side - radius).max(radius);
        Point::new(within(at.x(), self.width), within(at.y(), self.depth))
    }

    pub fn outline(self) -> Shape {
        Edge::South.strip(self, 1.0)
    }

    pub fn centre(self) -> Point {
        Point::new(self.width.scaled(0.5), self.depth.scaled(0.5))
    }
}
