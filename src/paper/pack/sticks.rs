//! Move sticks at their true size. One that is longer than the page comes in parts that join.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::neat;
use crate::handout::Stick;
use crate::scenario::Word;
use crate::table::{Length, Measure};

pub const HEIGHT: f64 = 15.0;
/// The next part is glued on to this.
const TAB: f64 = 22.0;
/// The last part needs no tab, so it may be this long.
const LAST_PART: Length = Length::mm(180);
/// A tape measure does better than more paper.
pub const LONGEST: Length = Length::mm(1_020);
/// The baselines of the marks' labels, and the width of a letter in them.
const LINES: [f64; 3] = [10.4, 13.6, 7.2];
const LETTER: f64 = 1.6;

pub fn mm(length: Length) -> f64 {
    neat(length.real() / 1_000.0)
}

/// Each is `HEIGHT` tall. A stick with no marks within reach has none.
pub fn parts(stick: &Stick, measure: Measure) -> Vec<Markup> {
    let mut marks = BTreeMap::<Length, Vec<&str>>::new();
    for (at, label) in stick.marks.iter().filter(|&&(at, _)| at > Length::ZERO && at <= LONGEST) {
        marks.entry(*at).or_default().push(label);
    }
    let Some(&end) = marks.keys().next_back() else { return Vec::new() };
    let whole = measure.length(if measure == Measure::Cm { 15.0 } else { 6.0 });
    let next = |&from: &Length| (end - from > LAST_PART).then_some(from + whole);
    let starts: Vec<_> = std::iter::successors(Some(Length::ZERO), next).collect();
    let part = |(index, &from): (usize, &Length)| {
        let to = starts.get(index + 1).copied().unwrap_or(end);
        let name = match starts.len() {
            1 => stick.name.clone(),
            count => format!("{} {} of {count}", stick.name, index + 1),
        };
        let own = marks.iter().filter(|&(&at, _)| at > from && at <= to).map(|(&at, labels)| {
            (mm(at - from), format!("{}: {}", measure.show_finely(at), labels.join(", ")))
        });
        let (length, tab) = (mm(to - from), if to < end { TAB } else { 0.0 });
        html! {
            svg.stick width={(length + tab) "mm"} height={(HEIGHT) "mm"} viewBox={"0 0 " (length + tab) " " (HEIGHT)} {
                rect.cut width=(length + tab) height=(HEIGHT) {}
                (ticks(measure, from, to))
                (labels(&name, own.collect(), length))
                @if to < end {
                    path.fine d={"M" (length) " 0v" (HEIGHT)} {}
                    g.hint text-anchor="middle" {
                        text x=(length + TAB / 2.0) y="6.8" { "Glue part " (index + 2) }
                        text x=(length + TAB / 2.0) y="10" { "up to the line" }
                    }
                }
            }
        }
    };
    starts.iter().enumerate().map(part).collect()
}

/// One at each half, with a number beside each whole.
fn ticks(measure: Measure, from: Length, to: Length) -> Markup {
    let halves = (1_u32..).map(|half| (half, measure.length(f64::from(half) / 2.0)));
    let halves = halves.skip_while(|&(_, at)| at <= from).take_while(|&(_, at)| at <= to);
    html! {
        @for (half, at) in halves {
            @let (x, is_whole) = (mm(at - from), half.is_multiple_of(2));
            path.fine d={"M" (x) " 0v" (if is_whole { 3.6 } else { 1.8 })} {}
            @if is_whole { text.hint x=(neat(x - 0.7)) y="3.4" text-anchor="end" { (half / 2) } }
        }
    }
}

/// Each label goes before its mark if there is room, on the first line where it hides no other.
fn labels(name: &str, marks: Vec<(f64, String)>, length: f64) -> Markup {
    let width = |text: &str| text.chars().count() as f64 * LETTER + 2.0;
    let mut taken = [0.0, width(name) + 1.0, 0.0];
    let mut placed = Vec::new();
    for (x, label) in &marks {
        let is_before = *x >= width(label) || x + width(label) > length;
        let start = if is_before { x - width(label) } else { *x };
        let least = (0..LINES.len()).min_by(|&a, &b| taken[a].total_cmp(&taken[b]));
        let line = taken.iter().position(|&end| end <= start).or(least).unwrap_or_default();
        taken[line] = start + width(label);
        placed.push((x, is_before, LINES[line], label));
    }
    html! {
        @for (x, _) in &marks { path.mark d={"M" (x) " 0v" (HEIGHT)} {} }
        text.name x="1.5" y=(LINES[1]) { (name) }
        @for (x, is_before, y, label) in placed {
            @let (gap, anchor) = if is_before { (-1.2, "end") } else { (1.2, "start") };
            text.label x=(neat(x + gap)) y=(y) text-anchor=(anchor) { (label) }
        }
    }
}

/// For checking that the printer has not changed the size.
pub fn scale_bar() -> Markup {
    let bar = |measure: Measure, count: u8, y: f64, way: f64| {
        let at = |nth: u8| mm(measure.length(nth.into()));
        let ticks: String =
            (0..=count).map(|nth| format!("M{} {y}v{}", at(nth), way * 2.0)).collect();
        html! {
            path.bar d={"M0 " (y) "H" (at(count))} {}
            path.fine d=(ticks) {}
            text x=(at(count) + 2.0) y=(y + 1.0 + way) { (count) " " (measure.word()) }
        }
    };
    html! {
        svg.scale width="116mm" height="9mm" viewBox="0 0 116 9" {
            (bar(Measure::Cm, 10, 3.5, -1.0))
            (bar(Measure::In, 4, 5.5, 1.0))
        }
    }
}
