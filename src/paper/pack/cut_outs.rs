//! The sheets to cut up: sticks, templates and tokens, packed on to as few pages as they can be.

use maud::{Markup, html};

use super::sticks::{self, mm};
use super::{MARGIN, Pack, Part, neat, sheet};
use crate::handout::{Chit, Glyph, Stencil, Stick, Template};
use crate::table::Measure;

/// What the narrower paper has between its margins.
const WIDTH: f64 = 186.0;
/// The heading and the scale bar, as `pack.css` sets them, with a little to spare.
const HEADING: f64 = 30.0;
const GAP: f64 = 2.5;
const TOKEN: f64 = 20.0;
const ARC_RADIUS: f64 = 70.0;

/// Something that takes up a known room.
struct Piece {
    width: f64,
    height: f64,
    markup: Markup,
}

impl Pack<'_> {
    pub(super) fn cut_outs(&self) -> Markup {
        let room = self.paper.size()[1] - 2.0 * MARGIN - HEADING;
        let pages = fill(self.rows(), room, |row| row.height);
        html! {
            @for rows in pages {
                (sheet("cut-outs", self.setup.field.game, "To cut out", html! {
                    div.check {
                        (sticks::scale_bar())
                        p { b { "Check this bar with a ruler." } " If it is out, print again at 100%, or “actual size”." }
                    }
                    @for row in rows { div.row data-height=(neat(row.height)) style={"height:" (neat(row.height)) "mm"} { (row.markup) } }
                }))
            }
        }
    }

    fn rows(&self) -> Vec<Piece> {
        let mut tokens = self.handout.tokens.iter().filter(|_| self.has(Part::Tokens));
        let mut block = |width: f64, height: f64| {
            let [columns, rows] = [width, height].map(|room| (room / TOKEN) as usize);
            let chits: Vec<_> = tokens.by_ref().take(columns * rows).collect();
            (!chits.is_empty()).then(|| html! {
                div.tokens data-columns=(columns) data-side=(TOKEN) style={"grid:auto-flow " (TOKEN) "mm/repeat(" (columns) "," (TOKEN) "mm)"} {
                    @for chit in chits { (self.token(chit)) }
                }
            })
        };
        let (sticks, templates) =
            if self.has(Part::Measures) { self.measures() } else { Default::default() };
        let stick = |markup| Piece { width: WIDTH, height: sticks::HEIGHT + GAP, markup };
        let mut rows: Vec<_> = sticks.into_iter().map(stick).collect();
        for shelf in fill(templates, WIDTH + GAP, |piece| piece.width + GAP) {
            let height = shelf.iter().map(|piece| piece.height).fold(0.0, f64::max) + GAP;
            let spare = WIDTH - shelf.iter().map(|piece| piece.width + GAP).sum::<f64>();
            let beside = block(spare, height).unwrap_or_default();
            let markup = html! { @for piece in shelf { (piece.markup) } (beside) };
            rows.push(Piece { width: WIDTH, height, markup });
        }
        let lines = std::iter::from_fn(|| block(WIDTH, TOKEN));
        rows.extend(lines.map(|markup| Piece { width: WIDTH, height: TOKEN, markup }));
        rows
    }

    /// The parts of the sticks, and the templates. A disc too wide for the page becomes a stick.
    fn measures(&self) -> (Vec<Markup>, Vec<Piece>) {
        let measure = self.handout.measure;
        let mut parts: Vec<_> =
            self.handout.sticks.iter().flat_map(|it| sticks::parts(it, measure)).collect();
        let mut pieces = Vec::new();
        for template in &self.handout.templates {
            match template.outline {
                Stencil::Disc { width } if mm(width) > WIDTH => {
                    let radius =
                        Stick::new(&template.name, [(width.scaled(0.5), "from the middle")]);
                    parts.extend(sticks::parts(&radius, measure));
                }
                _ => pieces.extend(stencil(template, measure)),
            }
        }
        (parts, pieces)
    }

    fn token(&self, chit: &Chit) -> Markup {
        let look = chit.side.map(|side| self.looks[side.index()]);
        html! {
            div.token style=[look.map(|look| format!("color:{}", look.ink))] {
                @if let Some(look) = look { (look.emblem()) }
                svg.glyph viewBox="-12 -12 24 24" { path d=(glyph(chit.glyph)) {} }
                b { (chit.word) }
                small { (chit.detail) }
            }
        }
    }
}

/// Sorts things, in their order, into runs that each fit in some room.
fn fill<T>(things: Vec<T>, room: f64, size: impl Fn(&T) -> f64) -> Vec<Vec<T>> {
    let mut runs: Vec<Vec<T>> = Vec::new();
    for thing in things {
        match runs.last_mut() {
            Some(run) if run.iter().map(&size).sum::<f64>() + size(&thing) <= room => {
                run.push(thing)
            }
            _ => runs.push(vec![thing]),
        }
    }
    runs
}

/// One of no size is not drawn.
fn stencil(template: &Template, measure: Measure) -> Option<Piece> {
    // Each is drawn round its point, and reaches so far to each side, up and down.
    let ([side, up, down], figure, words_at, outline) = match template.outline {
        Stencil::Disc { width } => {
            let radius = mm(width) / 2.0;
            let outline = html! { circle.edge r=(radius) {} path.fine d="M-4 0h8M0-4v8" {} };
            ([radius; 3], format!("{} across", measure.show_finely(width)), -16.0, outline)
        }
        Stencil::Arc { degrees } => {
            let (sine, cosine) = libm::sincos(degrees.to_radians());
            let (x, y) = (neat(ARC_RADIUS * sine), neat(-ARC_RADIUS * cosine));
            let round = format!("A{ARC_RADIUS} {ARC_RADIUS} 0 0 1");
            let outline = html! {
                path.edge d=(format!("M0 0L{} {y}{round} 0 -{ARC_RADIUS}{round} {x} {y}Z", -x)) {}
                path.fine d={"M0 0V-36m0-24V-" (ARC_RADIUS) "m-2 4l2-4l2 4"} {}
            };
            let side = if degrees < 90.0 { x } else { ARC_RADIUS };
            ([side, ARC_RADIUS, y.max(0.0)], format!("{degrees}° each way"), -52.0, outline)
        }
    };
    let (width, height) = (neat(side * 2.0), neat(up + down));
    let markup = html! {
        svg.template width={(width) "mm"} height={(height) "mm"} viewBox={(-side) " " (-up) " " (width) " " (height)} text-anchor="middle" {
            (outline)
            // A house rule may leave no room for words.
            @if side >= 20.0 {
                text.title y=(words_at) { (template.name) }
                text.label y=(words_at + 5.0) { (figure) }
                text.hint y=(words_at + 9.5) { (template.hint) }
            }
        }
    };
    (side > 0.0).then_some(Piece { width, height, markup })
}

/// Outlines, about 10 in radius.
fn glyph(glyph: Glyph) -> &'static str {
    match glyph {
        Glyph::Move => "M-3.5 10V0H-9L0-10L9 0H3.5V10Z",
        Glyph::Shoot => "M-4 10V-2Q-4-7 0-11Q4-7 4-2V10ZM-4-1H4M-4 7H4",
        Glyph::Target => "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M0-11v8M0 3v8M-11 0h8M3 0h8",
        Glyph::Wound => "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6Z",
        Glyph::Barred => "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-6.4-6.4L6.4 6.4",
        Glyph::Retreat => "M-6 10V-3a6 6 0 0 1 12 0V8M1 3l5 6l5-6",
        Glyph::Star => "M0-10L2.6-3.4L9.5-3L4.2 1.4L5.9 8L0 4.4L-5.9 8L-4.2 1.4L-9.5-3L-2.6-3.4Z",
    }
}
