//! Sets headings, paragraphs, lists and the rosters' boxes as strips.

use kurbo::{Rect, Size};
use roxmltree::Node;

use super::drawing::{FAINT, INK, Mark, RED, grey};
use super::flow::{self, Strip, kept_together, spaced};
use super::fonts::{Face, Fonts};
use super::markup::Element;
use super::text::{Line, PT, Style, Text};

/// Anything taller than this is left free to break, since it might not fit on a page.
const TALLEST_WHOLE: f64 = 220.0;

pub struct Setter<'a> {
    pub fonts: &'a Fonts,
    pub stylesheet: &'a str,
}

impl Setter<'_> {
    /// An element that it does not know is set as its children, or else as its text.
    pub fn block(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        let has_words = node.children().any(|it| it.is_text());
        match (node.tag(), node.classes().next().unwrap_or_default()) {
            ("h2", _) => self.heading(node, style, width),
            ("h3", _) => {
                let style = Style { face: Face::Heading, ..Style::plain(10.0) };
                spaced(self.paragraph(node, style, width), 0.6)
            }
            ("p", "track") => self.track(node, style, width),
            ("p", "lead") => {
                let slanted = Style { is_slanted: true, ..style };
                spaced(self.paragraph(node, slanted, width), style.size * 0.4)
            }
            ("p", "note") => {
                let style = Style { ink: FAINT, ..Style::plain(8.0) };
                spaced(lines(&self.text_of(Some(node), style), style, width, 0.5), 3.0)
            }
            ("p", _) if node.is_within("unit") => self.ticks(node, style, width),
            ("p", _) => spaced(self.paragraph(node, style, width), style.size * 0.4),
            ("ul", "key") => self.key(node, width),
            ("ul", _) => self.list(node, Style::plain(8.0), width),
            ("ol", _) => self.list(node, style, width),
            ("table", _) => spaced(self.table(node, style, width), style.size * 0.4),
            ("svg", "map") => {
                let (map, height) = self.picture(node, Size::new(width - 3.0, 128.0), INK);
                vec![Strip {
                    keeps_with_next: true,
                    ..Strip::new(height, vec![map]).inset(0.0, 5.0)
                }]
            }
            ("footer", _) => {
                let words = self.paragraph(node, Style::plain(7.5), width);
                let mut footer = Strip::stack(&words).inset(0.0, 1.2);
                footer.marks.push(Mark::rule(0.0, width, 0.15, FAINT));
                vec![footer]
            }
            ("article", class) => self.article(node, class == "legend", style, width),
            (_, "columns") => {
                let narrow = self.children(node, style, flow::column_width(width));
                let even = flow::balanced(&narrow, width, TALLEST_WHOLE);
                even.map_or_else(|| self.children(node, style, width), |it| vec![it])
            }
            (_, "unit") => self.card(node, style, width),
            (_, "check") => vec![self.scale_bar(node, width)],
            (_, "row") => vec![self.row(node)],
            _ if has_words => self.paragraph(node, style, width),
            _ => self.children(node, style, width),
        }
    }

    pub fn children(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        node.elements().flat_map(|child| self.block(child, style, width)).collect()
    }

    pub fn line(&self, words: &str, style: Style) -> Line {
        Text::new(self.fonts, &[(words, style)]).line()
    }

    /// All the words in some elements.
    pub fn text_of<'a>(
        &self,
        nodes: impl IntoIterator<Item = Node<'a, 'a>>,
        style: Style,
    ) -> Text<'_> {
        let mut spans = Vec::new();
        nodes.into_iter().for_each(|node| gather(node, style, &mut spans));
        Text::new(self.fonts, &spans)
    }

    pub fn paragraph(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        lines(&self.text_of(Some(node), style), style, width, 0.0)
    }

    fn article(&self, node: Node, is_legend: bool, style: Style, width: f64) -> Vec<Strip> {
        let strips = spaced(self.children(node, style, width), style.size * 0.6);
        if is_legend {
            let above = Strip { keeps_with_next: true, ..Strip::new(4.0, Vec::new()) };
            return [above].into_iter().chain(strips).collect();
        }
        let is_panel = node.is_within("columns") && !node.is_within("set-up");
        if is_panel && flow::height(&strips) <= TALLEST_WHOLE {
            kept_together(strips)
        } else {
            strips
        }
    }

    /// It may have an emblem before it, and a note at the right.
    fn heading(&self, node: Node, body: Style, width: f64) -> Vec<Strip> {
        let emblem = node.find("svg");
        let ink = if emblem.is_some() { INK } else { RED };
        let style = Style { face: Face::Heading, size: body.size * 1.2, ink, ..body };
        let note = node.find("small").and_then(|it| it.text()).unwrap_or_default();
        let note = self.line(note, Style { ink: grey(0x66), ..Style::plain(7.0) });
        let indent = if emblem.is_some() { style.size * 1.4 } else { 0.0 };
        let room = (width - indent - note.width() - 2.0).max(width / 3.0);

        let title = self.text_of(node.children().filter(|it| it.tag() != "small"), style);
        let mut strip = Strip::stack(&lines(&title, style, room, 0.0)).inset(indent, 0.0);
        if let Some(emblem) = emblem {
            let size = Size::new(style.size * 1.15, style.size * 1.15);
            strip.marks.push(self.picture(emblem, size, INK).0);
        }
        strip.height = strip.height.max(style.line_height()) + 0.3;
        strip.marks.push(note.within(width, 1.0, style.baseline()));
        strip.marks.push(Mark::rule(strip.height - 0.15, width, 0.3, INK));
        vec![Strip { gap: style.size * 0.35, keeps_with_next: true, ..strip }]
    }

    fn list(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        let indent = style.size * 1.5;
        let item = |(index, item): (usize, Node)| {
            let marker = if node.tag() == "ol" { format!("{}.", index + 1) } else { "•".into() };
            let marker = self.line(&marker, Style { face: Face::Bold, ink: RED, ..style });
            let words = self.paragraph(item, style, width - indent);
            let mut strip = Strip::stack(&words).inset(indent, 0.0);
            strip.marks.insert(0, marker.within(indent - style.size * 0.3, 1.0, style.baseline()));
            Strip { gap: style.size * 0.15, ..strip }
        };
        spaced(node.elements().enumerate().map(item).collect(), style.size * 0.25)
    }

    /// A map's key: each entry is a sample and its name.
    fn key(&self, node: Node, width: f64) -> Vec<Strip> {
        const GAP: f64 = 4.0;
        let style = Style::plain(8.0);
        let mut rows: Vec<(f64, Vec<Mark>)> = Vec::new();
        for entry in node.elements() {
            let Some(sample) = entry.find("svg") else { continue };
            let ems = |side| sample.number(side).unwrap_or(1.0) * style.size;
            let size = Size::new(ems("width"), ems("height"));
            let name = self.text_of(Some(entry), style).line();
            let room = name.width().min(width - size.width - 1.0);
            let length = size.width + 1.0 + room;
            let name =
                Mark::at(size.width + 1.0, 0.0, vec![name.within(room, 0.0, style.baseline())]);
            let marks = vec![Mark::at(0.0, 0.2, vec![self.picture(sample, size, INK).0]), name];
            match rows.last_mut() {
                Some((used, row)) if *used + GAP + length <= width => {
                    row.push(Mark::at(*used + GAP, 0.0, marks));
                    *used += GAP + length;
                }
                _ => rows.push((length, marks)),
            }
        }
        let centred = rows.into_iter().map(|(used, marks)| {
            Strip::new(style.line_height(), marks).inset((width - used) / 2.0, 0.5)
        });
        spaced(kept_together(centred.collect()), 2.0)
    }

    /// A unit or a toy, in a frame if it fits on one page.
    fn card(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        let strips = self.children(node, style, width - 5.0);
        if flow::height(&strips) > TALLEST_WHOLE {
            return spaced(strips, 2.0);
        }
        let mut card = Strip::stack(&strips).inset(2.5, 1.3);
        card.height += 1.5;
        let frame = Rect::new(0.0, 0.0, width, card.height).to_rounded_rect(2.0);
        card.marks.push(Mark::outline(frame, 0.2, grey(0x88)));
        vec![Strip { gap: 1.5, ..card.inset(0.0, 0.5) }]
    }

    /// A label, and its boxes to tick.
    fn ticks(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        const SIDE: f64 = 4.2;
        const STEP: f64 = 5.2;
        let label = self.text_of(Some(node), style);
        let room = label.line().width().min(width * 0.7);
        let label = Strip::stack(&lines(&label, style, room, 0.0));
        let boxes: Vec<_> = node.descendants().filter(|it| it.tag() == "i").collect();
        let row = |boxes: &[Node]| {
            let lefts = (0..boxes.len()).map(|nth| width - SIDE - nth as f64 * STEP);
            let frames =
                lefts.map(|x| Rect::new(x, 0.1, x + SIDE, 0.1 + SIDE).to_rounded_rect(0.8));
            let marks = frames.map(|it| Mark::outline(it, 0.25, grey(0x33))).collect();
            Strip { gap: 0.8, ..Strip::new(STEP - 0.8, marks) }
        };
        let in_row = (((width - room - 1.0) / STEP) as usize).max(1);
        let mut rows: Vec<_> = boxes.chunks(in_row).map(row).collect();
        rows.resize(rows.len().max(1), row(&[]));
        rows[0].height = rows[0].height.max(label.height);
        rows[0].marks.extend(label.marks);
        rows
    }

    /// A numbered square for each turn.
    fn track(&self, node: Node, style: Style, width: f64) -> Vec<Strip> {
        const SIDE: f64 = 5.7;
        const INDENT: f64 = 13.0;
        let name = self.text_of(node.find("b"), style).line();
        let mut strip = Strip::new(SIDE, vec![name.within(INDENT - 1.0, 0.0, 4.0)]);
        let in_row = (((width - INDENT) / SIDE) as usize).max(1);
        for (index, turn) in node.elements().filter(|it| it.tag() == "i").enumerate() {
            let (x, y) = ((index % in_row) as f64 * SIDE, (index / in_row) as f64 * SIDE);
            let number = self.text_of(Some(turn), Style { ink: FAINT, size: 7.5 * PT, ..style });
            let square = Mark::outline(Rect::new(0.0, 0.0, SIDE, SIDE), 0.2, FAINT);
            strip.marks.push(Mark::at(
                INDENT + x,
                y,
                vec![square, number.line().within(SIDE, 0.5, 3.8)],
            ));
            strip.height = y + SIDE;
        }
        spaced(vec![strip], 4.0)
    }
}

/// A strip for each line. Neither the first nor the last is left alone by a break.
pub fn lines(text: &Text, style: Style, width: f64, alignment: f64) -> Vec<Strip> {
    let lines = text.lines(width);
    let count = lines.len();
    let strip = |(index, line): (usize, Line)| {
        let x = (width - line.width()) * alignment;
        Strip {
            keeps_with_next: count > 1 && (index == 0 || index + 2 == count),
            ..Strip::new(style.line_height(), vec![line.at(x, style.baseline())])
        }
    };
    lines.into_iter().enumerate().map(strip).collect()
}

fn gather<'a>(node: Node<'a, '_>, style: Style, spans: &mut Vec<(&'a str, Style)>) {
    let style = match node.tag() {
        "svg" => return,
        "b" => Style { face: Face::Bold, ..style },
        "small" => Style { size: style.size * 0.83, ..style },
        _ => style,
    };
    spans.extend(node.text().filter(|_| node.is_text()).map(|words| (words, style)));
    node.children().for_each(|child| gather(child, style, spans));
}
