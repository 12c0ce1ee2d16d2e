//! The models that a game's tables are furnished with, and making a piece from one.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Plot, inches};
use crate::table::{Point, Shape, Terrain, TerrainKind};

/// Lengths are in inches, for a table of the game's usual size.
pub struct Scenery {
    /// What nobody has a clear shot through.
    pub screens: &'static [Model],
    /// What men shelter behind.
    pub cover: &'static [Model],
    /// What is dotted about once the table works.
    pub trimmings: &'static [Model],
    /// The kinds that stop some figure.
    pub solid: &'static [TerrainKind],
    /// The least gap between two solid pieces: room for the widest figure, and some to spare.
    pub gap: f64,
    /// How far inside a wood a line must pass for the wood to screen it.
    pub fringe: f64,
    /// The width of a road or a river, or 0 if the game is played indoors.
    pub road: f64,
    /// The width that a unit needs.
    pub frontage: f64,
}

pub struct Model {
    pub kind: TerrainKind,
    pub form: Form,
    /// The least and the most.
    pub length: [f64; 2],
    /// To choose from. With none, it has its kind's usual height.
    pub heights: &'static [f64],
}

/// A number is a piece's breadth, as a share of its length.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Blob(f64),
    Box(f64),
    Disc,
    Line,
}

impl Model {
    pub const fn of(kind: TerrainKind, form: Form, length: [f64; 2]) -> Self {
        Self { kind, form, length, heights: &[] }
    }

    pub const fn tall(self, heights: &'static [f64]) -> Self {
        Self { heights, ..self }
    }

    /// `grain` is the angle, in radians, that the table's walls and houses line up with.
    /// `stretch` makes it longer and no broader. A piece in the very middle is made to look the same from both ends.
    pub(super) fn make(
        &self,
        plot: Plot,
        at: Point,
        grain: f64,
        stretch: f64,
        rng: &mut ChaCha8Rng,
    ) -> Terrain {
        let is_central = at == plot.size.centre();
        let half = inches(rng.random_range(self.length[0]..=self.length[1]) * plot.scale / 2.0);
        let angle = match self.form {
            Form::Blob(_) => rng.random_range(-0.6..0.6),
            Form::Box(_) if rng.random_bool(0.25) => grain + TAU / 4.0,
            Form::Line if plot.is_outdoors => grain + rng.random_range(-0.15..0.15),
            _ => grain,
        };
        let place = |offset: DVec2| {
            let offset = offset * DVec2::new(stretch, 1.0) * half.real();
            plot.snapped(at.shifted(offset.rotate(spoke(angle))))
        };
        let outline = |offsets: &[DVec2]| {
            let mut corners: Vec<_> = offsets.iter().copied().map(place).collect();
            let (first, second) = corners.split_at_mut(offsets.len() / 2);
            for (corner, &other) in second.iter_mut().zip(&*first).filter(|_| is_central) {
                *corner = plot.opposite(other);
            }
            corners
        };
        let shape = match self.form {
            Form::Blob(breadth) => {
                let breadth = breadth * rng.random_range(0.85..1.15);
                let [first, second] = [(); 2].map(|()| rng.random_range(0.0..TAU));
                let corner = |nth: u32| {
                    let angle = f64::from(nth) * TAU / 12.0;
                    let lumps = 0.08 * libm::sin(3.0 * angle + first)
                        + 0.05 * libm::sin(2.0 * angle + second);
                    spoke(angle) * DVec2::new(1.0, breadth) * (1.0 + lumps)
                };
                Shape::Polygon { corners: outline(&(0..12).map(corner).collect::<Vec<_>>()) }
            }
            Form::Box(breadth) => {
                let corners = [(-1.0, -breadth), (1.0, -breadth), (1.0, breadth), (-1.0, breadth)];
                Shape::Polygon { corners: outline(&corners.map(DVec2::from)) }
            }
            Form::Disc => Shape::Disc { at, radius: plot.rounded(half) },
            Form::Line => {
                let mut line = outline(&[DVec2::NEG_X, DVec2::X]);
                // The corner of a field, open to the south.
                if !is_central && rng.random_bool(0.35) {
                    line.push(place(DVec2::new(1.0, -0.6)));
                    if rng.random() {
                        line = vec![place(DVec2::new(-1.0, -0.6)), line[0], line[1]];
                    }
                }
                Shape::Strip { line, width: self.kind.usual_width() }
            }
        };
        let height = match self.heights.len() as u32 {
            0 => self.kind.usual_height(),
            count => inches(self.heights[rng.random_range(0..count) as usize]),
        };
        Terrain::new(self.kind, shape, height)
    }
}

pub(super) fn spoke(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}
