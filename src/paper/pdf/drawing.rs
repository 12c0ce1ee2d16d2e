//! What is drawn on a page, once everything has its place.

use std::rc::Rc;

use kurbo::{Affine, BezPath, Rect, Shape, Size};
use svgtypes::Color;

use super::text::Line;

pub const INK: Color = grey(0x11);
pub const FAINT: Color = grey(0x55);
pub const RED: Color = Color { red: 0x7a, green: 0x17, blue: 0x12, alpha: 255 };

/// How far a curve may stray from a true circle.
pub const TOLERANCE: f64 = 0.005;

pub const fn grey(level: u8) -> Color {
    Color { red: level, green: level, blue: level, alpha: 255 }
}

#[derive(Clone)]
pub enum Mark {
    Fill(BezPath, Paint),
    Stroke(BezPath, Pen),
    /// Its baseline starts at the origin. The pen draws a rim behind the letters.
    Text(Line, Option<Pen>),
    Moved(Affine, Vec<Mark>),
    Clipped(Rect, Vec<Mark>),
    /// With its opacity, from 0 to 1.
    Faded(f64, Vec<Mark>),
}

#[derive(Clone)]
pub enum Paint {
    Colour(Color),
    Hatching(Rc<Tile>),
}

/// One repeat of a hatching.
pub struct Tile {
    pub size: Size,
    pub marks: Vec<Mark>,
}

#[derive(Clone)]
pub struct Pen {
    pub paint: Paint,
    pub width: f64,
    pub dashes: Vec<f64>,
    /// At its ends and corners.
    pub is_round: bool,
}

impl Mark {
    pub fn at(x: f64, y: f64, marks: Vec<Self>) -> Self {
        Self::Moved(Affine::translate((x, y)), marks)
    }

    pub fn outline(shape: impl Shape, width: f64, colour: Color) -> Self {
        let pen = Pen { paint: Paint::Colour(colour), width, dashes: Vec::new(), is_round: false };
        Self::Stroke(shape.to_path(TOLERANCE), pen)
    }

    /// A level line from the left edge.
    pub fn rule(y: f64, length: f64, width: f64, colour: Color) -> Self {
        Self::outline(kurbo::Line::new((0.0, y), (length, y)), width, colour)
    }
}
