//! Sets the sheets to cut up. The pack has already given each thing its size and its row.

use kurbo::{Rect, Size};
use roxmltree::Node;

use super::blocks::{Setter, lines};
use super::drawing::{INK, Mark, grey};
use super::flow::Strip;
use super::markup::Element;
use super::text::Style;

const GAP: f64 = 2.5;
const GLYPH: f64 = 8.5;
const EMBLEM: f64 = 3.6;
/// The sizes of type to try for a token's small print, each with the lines that it has room for.
const SMALL_PRINT: [(f64, usize); 2] = [(6.5, 2), (4.6, 3)];

impl Setter<'_> {
    pub fn scale_bar(&self, node: Node, width: f64) -> Strip {
        let Some((bar, size)) = node.find("svg").map(|it| self.at_true_size(it)) else {
            return Strip::default();
        };
        let (left, style) = (size.width + 3.0, Style::plain(8.0));
        let advice = self.text_of(node.find("p"), style);
        let advice = Strip::stack(&lines(&advice, style, width - left, 0.0));
        let advice = Mark::at(left, (size.height - advice.height) / 2.0, advice.marks);
        Strip { gap: 4.0, ..Strip::new(size.height, vec![bar, advice]) }
    }

    pub fn row(&self, node: Node) -> Strip {
        let (mut left, mut marks) = (0.0, Vec::new());
        for piece in node.elements() {
            if piece.is("tokens") {
                marks.push(Mark::at(left, 0.0, self.tokens(piece)));
            } else {
                let (picture, size) = self.at_true_size(piece);
                marks.push(Mark::at(left, 0.0, vec![picture]));
                left += size.width + GAP;
            }
        }
        Strip::new(node.number("data-height").unwrap_or_default(), marks)
    }

    fn at_true_size(&self, svg: Node) -> (Mark, Size) {
        let side = |name| svg.number(name).unwrap_or_default();
        let size = Size::new(side("width"), side("height"));
        (self.picture(svg, size, INK).0, size)
    }

    fn tokens(&self, grid: Node) -> Vec<Mark> {
        let side = grid.number("data-side").unwrap_or_default();
        let columns = (grid.number("data-columns").unwrap_or_default() as usize).max(1);
        let token = |(index, token)| {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            Mark::at(column * side, row * side, self.token(token, side))
        };
        grid.elements().enumerate().map(token).collect()
    }

    fn token(&self, node: Node, side: f64) -> Vec<Mark> {
        let ink = node.attribute("style").and_then(|it| it.strip_prefix("color:")?.parse().ok());
        let (ink, room) = (ink.unwrap_or(INK), side - 1.6);
        let word = self.text_of(node.find("b"), Style { ink, ..Style::plain(8.0) }).line();
        let (mut detail, mut step) = (Vec::new(), 0.0);
        for (points, most) in SMALL_PRINT {
            let style = Style { ink, ..Style::plain(points) };
            let words = node.find("small").into_iter().flat_map(|it| it.children());
            (detail, step) = (self.text_of(words, style).lines(room), style.size * 1.1);
            if detail.len() <= most {
                break;
            }
            detail.truncate(most);
        }

        let top = (side - GLYPH - 3.1 - step * detail.len() as f64) / 2.0;
        let baseline = top + GLYPH + 2.4;
        let mut words = vec![word.within(room, 0.5, baseline)];
        for (nth, line) in (1..).zip(detail) {
            words.push(line.within(room, 0.5, baseline + 0.1 + step * f64::from(nth)));
        }
        let square = Mark::outline(Rect::new(0.0, 0.0, side, side), 0.15, grey(0x77));
        let mut marks = vec![square, Mark::at(0.8, 0.0, words)];
        for svg in node.elements().filter(|it| it.tag() == "svg") {
            let (x, y, size) = if svg.is("glyph") {
                ((side - GLYPH) / 2.0, top, GLYPH)
            } else {
                (0.8, 0.8, EMBLEM)
            };
            marks.push(Mark::at(x, y, vec![self.picture(svg, Size::new(size, size), ink).0]));
        }
        marks
    }
}
