//! Pours each sheet on to its pages.

use roxmltree::Node;

use super::blocks::Setter;
use super::drawing::{FAINT, INK, Mark, grey};
use super::flow::{self, Strip};
use super::fonts::Face;
use super::markup::Element;
use super::text::Style;

/// The sizes of type to try for the reference, in points, until it keeps to one page.
const REFERENCE_SIZES: [f64; 9] = [10.4, 10.0, 9.6, 9.2, 8.8, 8.4, 8.0, 7.5, 7.0];

#[derive(Clone, Copy)]
pub struct Paper {
    pub width: f64,
    pub height: f64,
    pub margin: f64,
}

impl Paper {
    pub fn of(root: Node) -> Option<Self> {
        Some(Self {
            width: root.number("data-width")?,
            height: root.number("data-height")?,
            margin: root.number("data-margin")?,
        })
    }

    /// The width and height inside the margins.
    fn room(self) -> (f64, f64) {
        (self.width - 2.0 * self.margin, self.height - 2.0 * self.margin)
    }
}

/// Its origin is at the corner of the margins.
pub type Page = Vec<Mark>;

pub fn set(setter: &Setter, paper: Paper, root: Node) -> Vec<Page> {
    let sheets = root.descendants().filter(|it| it.is("sheet"));
    let mut pages: Vec<_> = sheets.flat_map(|sheet| pages_of(setter, paper, sheet)).collect();
    // A game may have none of the parts that were asked for, and a PDF must have a page.
    pages.resize(pages.len().max(1), Page::new());

    let ((width, height), count) = (paper.room(), pages.len());
    let style = Style { ink: grey(0x77), ..Style::plain(7.0) };
    for (index, page) in pages.iter_mut().enumerate() {
        for (words, alignment) in [("Tinwar", 0.0), (&format!("{} of {count}", index + 1), 1.0)] {
            page.push(setter.line(words, style).within(width, alignment, height + 5.0));
        }
    }
    pages
}

fn pages_of(setter: &Setter, paper: Paper, sheet: Node) -> Vec<Page> {
    let sizes: &[f64] = match () {
        _ if sheet.is("reference") => &REFERENCE_SIZES,
        _ if sheet.is("campaign") => &[8.8],
        _ => &[9.5],
    };
    let mut pages = Vec::new();
    for &size in sizes {
        let (width, height) = paper.room();
        let mut pourer = Pourer { setter, width, height, pages: Vec::new(), page: 0, y: 0.0 };
        sheet.elements().for_each(|node| pourer.add(node, Style::plain(size)));
        pages = pourer.pages;
        if pages.len() == 1 {
            break;
        }
    }
    pages
}

struct Pourer<'a> {
    setter: &'a Setter<'a>,
    width: f64,
    height: f64,
    pages: Vec<Page>,
    /// Where the next thing goes.
    page: usize,
    y: f64,
}

impl Pourer<'_> {
    fn add(&mut self, node: Node, style: Style) {
        let narrow = flow::column_width(self.width);
        if node.tag() == "header" {
            self.place(0.0, self.header(node));
        } else if node.is("columns") {
            let style = if node.is_within("set-up") { Style::plain(8.5) } else { style };
            self.pour_in_columns(&self.setter.children(node, style, narrow));
        } else if node.is("pair") {
            let cells: Vec<_> =
                node.elements().map(|it| self.setter.block(it, style, narrow)).collect();
            cells.chunks(2).for_each(|pair| self.pour_side_by_side(pair));
        } else {
            self.pour(0.0, &self.setter.block(node, style, self.width));
        }
    }

    fn header(&self, node: Node) -> Strip {
        let line = |tag, style| self.setter.text_of(node.find(tag), style).line();
        let title = line("h1", Style { face: Face::Heading, ..Style::plain(20.0) });
        let kicker = line("p", Style { ink: FAINT, ..Style::plain(10.5) });
        let kicker_room = kicker.width().min(self.width / 2.0);
        let marks = vec![
            title.within(self.width - kicker_room - 6.0, 0.0, 7.0),
            Mark::at(self.width - kicker_room, 0.0, vec![kicker.within(kicker_room, 1.0, 7.0)]),
            Mark::rule(10.15, self.width, 0.3, INK),
            Mark::rule(10.85, self.width, 0.3, INK),
        ];
        Strip { gap: 3.5, ..Strip::new(11.0, marks) }
    }

    fn place(&mut self, x: f64, strip: Strip) {
        if strip.marks.is_empty() {
            return;
        }
        self.pages.resize(self.pages.len().max(self.page + 1), Page::new());
        self.pages[self.page].push(Mark::at(x, self.y, strip.marks));
        self.y += strip.height + strip.gap;
    }

    fn fit<'s>(&self, strips: &'s [Strip]) -> (&'s [Strip], &'s [Strip]) {
        flow::fit(strips, self.height - self.y, self.y == 0.0)
    }

    fn turn_over(&mut self) {
        (self.page, self.y) = (self.page + 1, 0.0);
    }

    fn pour(&mut self, x: f64, mut strips: &[Strip]) {
        loop {
            let (here, rest) = self.fit(strips);
            self.place(x, Strip::stack(here));
            if rest.is_empty() {
                return;
            }
            self.turn_over();
            strips = rest;
        }
    }

    fn pour_side_by_side(&mut self, pair: &[Vec<Strip>]) {
        let start = (self.page, self.y);
        let mut end = start;
        for (strips, x) in pair.iter().zip([0.0, flow::second_column(self.width)]) {
            (self.page, self.y) = start;
            self.pour(x, strips);
            if (self.page, self.y) > end {
                end = (self.page, self.y);
            }
        }
        (self.page, self.y) = end;
    }

    fn pour_in_columns(&mut self, mut strips: &[Strip]) {
        while !strips.is_empty() {
            if let Some(all) = flow::balanced(strips, self.width, self.height - self.y) {
                return self.place(0.0, all);
            }
            let (left, rest) = self.fit(strips);
            let (right, rest) = self.fit(rest);
            self.place(0.0, Strip::beside(left, right, self.width));
            if !rest.is_empty() {
                self.turn_over();
            }
            strips = rest;
        }
    }
}
