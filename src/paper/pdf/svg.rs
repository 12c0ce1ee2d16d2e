//! Draws the pack's pictures: as much of SVG as its maps, sticks and tokens use.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::{Affine, BezPath, Circle, Rect, Shape, Size};
use roxmltree::Node;
use svgtypes::{Color, Transform, ViewBox};

use super::blocks::Setter;
use super::drawing::{Mark, Paint, Pen, TOLERANCE, Tile};
use super::fonts::Face;
use super::markup::{Element, number};
use super::text::Style;

/// For a picture that names none. It suits those whose unit is the millimetre.
const FONT_SIZE: f64 = 2.9;

impl Setter<'_> {
    /// As large as fits in the room, at its top and centred across it. It gives its height too.
    pub fn picture(&self, svg: Node, room: Size, ink: Color) -> (Mark, f64) {
        let Some(view) = svg.attribute("viewBox").and_then(|it| it.parse::<ViewBox>().ok()) else {
            return (Mark::at(0.0, 0.0, Vec::new()), 0.0);
        };
        let scale = (room.width / view.w).min(room.height / view.h);
        let left = (room.width - view.w * scale) / 2.0;
        let place = Affine::translate((-view.x, -view.y))
            .then_scale(scale)
            .then_translate((left, 0.0).into());
        let mut picture = Picture { setter: self, ink, view, hatchings: HashMap::new() };
        (Mark::Moved(place, picture.children(svg)), view.h * scale)
    }
}

struct Picture<'a> {
    setter: &'a Setter<'a>,
    /// What `currentColor` means.
    ink: Color,
    view: ViewBox,
    /// By the words that refer to each. The pack draws none before it has defined it.
    hatchings: HashMap<String, Rc<Tile>>,
}

impl<'a> Picture<'a> {
    fn children(&mut self, node: Node<'a, '_>) -> Vec<Mark> {
        node.elements().flat_map(|child| self.element(child)).collect()
    }

    fn element(&mut self, node: Node<'a, '_>) -> Vec<Mark> {
        let get = |name| node.number(name).unwrap_or_default();
        let bounds = Rect::from_origin_size((get("x"), get("y")), (get("width"), get("height")));
        let mut marks = match node.tag() {
            "g" => self.children(node),
            "svg" => vec![Mark::Clipped(bounds, self.children(node))],
            "pattern" => {
                let tile = Tile { size: bounds.size(), marks: self.children(node) };
                let id = node.attribute("id").unwrap_or_default();
                self.hatchings.insert(format!("url(#{id})"), tile.into());
                Vec::new()
            }
            // The table's top is left bare, to save ink.
            "rect"
                if node.prev_sibling().is_none()
                    && node.parent().is_some_and(|it| it.is("map")) =>
            {
                Vec::new()
            }
            "rect" => self.shape(node, bounds.to_path(TOLERANCE)),
            "circle" => {
                self.shape(node, Circle::new((get("cx"), get("cy")), get("r")).to_path(TOLERANCE))
            }
            "path" => {
                let path = BezPath::from_svg(node.attribute("d").unwrap_or_default());
                self.shape(node, path.unwrap_or_default())
            }
            "text" => vec![self.text(node, get("x"), get("y") + get("dy"))],
            _ => Vec::new(),
        };
        if let Some(opacity) = node.number("opacity") {
            marks = vec![Mark::Faded(opacity, marks)];
        }
        if let Some(Transform { a, b, c, d, e, f }) =
            node.attribute("transform").and_then(|it| it.parse().ok())
        {
            marks = vec![Mark::Moved(Affine::new([a, b, c, d, e, f]), marks)];
        }
        marks
    }

    fn shape(&self, node: Node<'a, '_>, path: BezPath) -> Vec<Mark> {
        if path.elements().is_empty() {
            return Vec::new();
        }
        let (pen, bounds) = (self.pen(node), path.control_box());
        if bounds.size() == Size::ZERO {
            // A map's disc is a dot made with a wide pen, which not every PDF reader draws.
            let dot = |pen: Pen| {
                Mark::Fill(
                    Circle::new(bounds.origin(), pen.width / 2.0).to_path(TOLERANCE),
                    pen.paint,
                )
            };
            return pen.map(dot).into_iter().collect();
        }
        let fill = self.paint(self.property(node, "fill").unwrap_or("currentColor"));
        let fill = fill.map(|paint| Mark::Fill(path.clone(), paint));
        fill.into_iter().chain(pen.map(|pen| Mark::Stroke(path, pen))).collect()
    }

    fn text(&self, node: Node<'a, '_>, x: f64, y: f64) -> Mark {
        let get = |name| self.property(node, name).unwrap_or_default();
        let face = match () {
            _ if node.is("title") => Face::Heading,
            _ if number(get("font-weight")).is_some_and(|it| it >= 600.0) => Face::Bold,
            _ => Face::Plain,
        };
        let style = Style {
            face,
            size: number(get("font-size")).unwrap_or(FONT_SIZE),
            ink: get("fill").parse().unwrap_or(self.ink),
            is_slanted: get("font-style") == "italic",
        };
        let line = self.setter.line(node.text().unwrap_or_default(), style);
        // A long name on a map is made smaller, and moved in from the edge of the paper.
        let is_held =
            node.is_within("map") && !node.ancestors().any(|it| it.has_attribute("transform"));
        let scale = if is_held { (self.view.w / line.width()).min(1.0) } else { 1.0 };
        let width = line.width() * scale;
        let mut left = match get("text-anchor") {
            "middle" => x - width / 2.0,
            "end" => x - width,
            _ => x,
        };
        if is_held {
            left = left.min(self.view.x + self.view.w - width).max(self.view.x);
        }
        let rim = self.pen(node).map(|pen| Pen { is_round: true, ..pen });
        Mark::Moved(
            Affine::scale(scale).then_translate((left, y).into()),
            vec![Mark::Text(line, rim)],
        )
    }

    fn pen(&self, node: Node<'a, '_>) -> Option<Pen> {
        let get = |name| self.property(node, name).unwrap_or_default();
        Some(Pen {
            paint: self.paint(get("stroke"))?,
            // In a PDF, a line of no width would still show.
            width: Some(number(get("stroke-width")).unwrap_or(1.0)).filter(|&it| it > 0.0)?,
            dashes: get("stroke-dasharray").split(' ').filter_map(number).collect(),
            is_round: get("stroke-linecap") == "round",
        })
    }

    fn paint(&self, name: &str) -> Option<Paint> {
        match self.hatchings.get(name) {
            Some(tile) => Some(Paint::Hatching(tile.clone())),
            None if name == "currentColor" => Some(Paint::Colour(self.ink)),
            None => name.parse().ok().map(Paint::Colour),
        }
    }

    /// From the nearest element of the picture that has it, by a class or as an attribute.
    fn property(&self, node: Node<'a, '_>, name: &str) -> Option<&'a str> {
        let mut within = node.ancestors().filter(|it| it.ancestors().any(|it| it.tag() == "svg"));
        within.find_map(|it| {
            let declared =
                it.classes().find_map(|class| declared(self.setter.stylesheet, class, name));
            declared.or(it.attribute(name))
        })
    }
}

/// What the last rule for a class alone says of a property. Each rule is on a line of its own.
fn declared<'a>(stylesheet: &'a str, class: &str, name: &str) -> Option<&'a str> {
    let rules = stylesheet.lines().rev().filter_map(|line| line.split_once(" { "));
    let mut own = rules.filter(|(selectors, _)| {
        selectors.split(", ").any(|it| it.strip_prefix('.') == Some(class))
    });
    own.find_map(|(_, body)| {
        body.split("; ").find_map(|it| it.strip_prefix(name)?.strip_prefix(": "))
    })
}
