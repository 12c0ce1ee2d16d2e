//! Turns marks into a PDF's drawing operators, and notes the resources that those name.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kurbo::{Affine, BezPath, PathEl, Point, Shape};
use pdf_writer::types::{ColorSpaceOperand, LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str, TextStr};
use svgtypes::Color;

use super::drawing::{Mark, Paint, Pen, Tile};
use super::embedding::Subset;
use super::fonts::Face;
use super::text::{Line, Run};

/// Slanted letters are upright ones leant over, which saves the site a font to fetch.
const SLANT: f64 = 0.19;

#[derive(Default)]
pub struct Painter {
    pub subsets: BTreeMap<Face, Subset>,
    /// Each with the way from its own space to the page's, where a PDF lays its patterns.
    pub hatchings: Vec<(Rc<Tile>, Affine)>,
    /// In hundredths.
    pub opacities: BTreeSet<u8>,
}

/// What the groups round a mark have done to it.
#[derive(Clone, Copy)]
struct Within {
    place: Affine,
    opacity: f64,
}

pub fn font_name(face: Face) -> String {
    format!("F{}", face as u8)
}

pub fn hatching_name(index: usize) -> String {
    format!("H{index}")
}

pub fn opacity_name(hundredths: u8) -> String {
    format!("A{hundredths}")
}

pub fn matrix(place: Affine) -> [f32; 6] {
    place.as_coeffs().map(|it| it as f32)
}

impl Painter {
    pub fn paint(&mut self, marks: &[Mark], place: Affine) -> Vec<u8> {
        let mut content = Content::new();
        content.transform(matrix(place));
        self.all(&mut content, marks, Within { place, opacity: 1.0 });
        content.finish().into_vec()
    }

    fn all(&mut self, content: &mut Content, marks: &[Mark], within: Within) {
        for mark in marks {
            content.save_state();
            self.one(content, mark, within);
            content.restore_state();
        }
    }

    fn one(&mut self, content: &mut Content, mark: &Mark, within: Within) {
        match mark {
            Mark::Fill(path, paint) => {
                self.choose(content, paint, false, within);
                trace(content, path);
                content.fill_nonzero();
            }
            Mark::Stroke(path, pen) => {
                self.take_up(content, pen, within);
                trace(content, path);
                content.stroke();
            }
            Mark::Text(line, rim) => {
                if let Some(pen) = rim {
                    self.take_up(content, pen, within);
                    content.set_text_rendering_mode(TextRenderingMode::Stroke);
                    // Or else a reader would copy the words twice.
                    content
                        .begin_marked_content_with_properties(Name(b"Span"))
                        .properties()
                        .actual_text(TextStr(""));
                    self.line(content, line);
                    content.end_marked_content().set_text_rendering_mode(TextRenderingMode::Fill);
                }
                self.line(content, line);
            }
            Mark::Moved(by, marks) => {
                content.transform(matrix(*by));
                self.all(content, marks, Within { place: within.place * *by, ..within });
            }
            Mark::Clipped(bounds, marks) => {
                trace(content, &bounds.to_path(1.0));
                content.clip_nonzero().end_path();
                self.all(content, marks, within);
            }
            Mark::Faded(by, marks) => {
                let opacity = within.opacity * by;
                self.fade(content, opacity);
                self.all(content, marks, Within { opacity, ..within });
            }
        }
    }

    fn fade(&mut self, content: &mut Content, opacity: f64) {
        let hundredths = (opacity * 100.0).round() as u8;
        self.opacities.insert(hundredths);
        content.set_parameters(Name(opacity_name(hundredths).as_bytes()));
    }

    fn take_up(&mut self, content: &mut Content, pen: &Pen, within: Within) {
        self.choose(content, &pen.paint, true, within);
        content.set_line_width(pen.width as f32);
        if pen.is_round {
            content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        }
        if !pen.dashes.is_empty() {
            content.set_dash_pattern(pen.dashes.iter().map(|&it| it as f32), 0.0);
        }
    }

    fn choose(&mut self, content: &mut Content, paint: &Paint, is_stroke: bool, within: Within) {
        match paint {
            Paint::Colour(colour) => {
                if colour.alpha < u8::MAX {
                    self.fade(content, within.opacity * f64::from(colour.alpha) / 255.0);
                }
                let [red, green, blue] = channels(*colour);
                if is_stroke {
                    content.set_stroke_rgb(red, green, blue);
                } else {
                    content.set_fill_rgb(red, green, blue);
                }
            }
            Paint::Hatching(tile) => {
                let is_it =
                    |(other, place): &(_, _)| Rc::ptr_eq(other, tile) && *place == within.place;
                let index = self.hatchings.iter().position(is_it).unwrap_or_else(|| {
                    self.hatchings.push((tile.clone(), within.place));
                    self.hatchings.len() - 1
                });
                let (space, name) = (ColorSpaceOperand::Pattern, hatching_name(index));
                if is_stroke {
                    content
                        .set_stroke_color_space(space)
                        .set_stroke_pattern([], Name(name.as_bytes()));
                } else {
                    content.set_fill_color_space(space).set_fill_pattern([], Name(name.as_bytes()));
                }
            }
        }
    }

    fn line(&mut self, content: &mut Content, line: &Line) {
        content.begin_text();
        let mut left = 0.0;
        for run in &line.0 {
            self.run(content, run, left);
            left += run.width();
        }
        content.end_text();
    }

    fn run(&mut self, content: &mut Content, Run { shaped, style, .. }: &Run, left: f64) {
        let subset = self.subsets.entry(shaped.face).or_default();
        let ([red, green, blue], size) = (channels(style.ink), style.size);
        content.set_fill_rgb(red, green, blue);
        content.set_font(Name(font_name(shaped.face).as_bytes()), size as f32);
        let slant = if style.is_slanted { SLANT } else { 0.0 };
        for glyphs in shaped.glyphs.chunk_by(|a, b| a.rise == b.rise) {
            let (mut x, rise) = (glyphs[0].x, glyphs[0].rise);
            let start = [1.0, 0.0, slant, -1.0, left + (x + rise * slant) * size, -rise * size];
            content.set_text_matrix(start.map(short));
            let mut shown = content.show_positioned();
            let (mut items, mut codes) = (shown.items(), Vec::new());
            for glyph in glyphs {
                let kerning = short((x - glyph.x) * 1_000.0);
                if kerning != 0.0 {
                    items.show(Str(&std::mem::take(&mut codes))).adjust(kerning);
                }
                codes.extend(subset.code(glyph).to_be_bytes());
                x = glyph.x + glyph.width;
            }
            items.show(Str(&codes));
        }
    }
}

fn channels(colour: Color) -> [f32; 3] {
    [colour.red, colour.green, colour.blue].map(|it| short(f64::from(it) / 255.0))
}

/// To a thousandth, which keeps the file small.
fn short(number: f64) -> f32 {
    ((number * 1_000.0).round() / 1_000.0) as f32
}

fn trace(content: &mut Content, path: &BezPath) {
    let mut last = Point::ZERO;
    for &element in path.elements() {
        let mut curve = |a: Point, b: Point, to: Point| {
            content.cubic_to(
                short(a.x),
                short(a.y),
                short(b.x),
                short(b.y),
                short(to.x),
                short(to.y),
            );
        };
        match element {
            PathEl::CurveTo(a, b, to) => curve(a, b, to),
            PathEl::QuadTo(via, to) => {
                curve(last.lerp(via, 2.0 / 3.0), to.lerp(via, 2.0 / 3.0), to)
            }
            PathEl::MoveTo(to) => _ = content.move_to(short(to.x), short(to.y)),
            PathEl::LineTo(to) => _ = content.line_to(short(to.x), short(to.y)),
            PathEl::ClosePath => _ = content.close_path(),
        }
        last = element.end_point().unwrap_or(last);
    }
}
