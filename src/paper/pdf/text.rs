//! Breaks text into lines, and puts right-to-left words in their order.

use std::rc::Rc;

use kurbo::Affine;
use svgtypes::Color;
use unicode_bidi::{BidiClass, BidiInfo, Level};

use super::drawing::{INK, Mark};
use super::fonts::{Face, Fonts, Shaped};

/// A printer's point.
pub const PT: f64 = 25.4 / 72.0;

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f64,
    pub ink: Color,
    pub is_slanted: bool,
}

impl Style {
    pub fn plain(points: f64) -> Self {
        Self { face: Face::Plain, size: points * PT, ink: INK, is_slanted: false }
    }

    pub fn line_height(self) -> f64 {
        self.size * 1.27
    }

    /// From the top of a line.
    pub fn baseline(self) -> f64 {
        self.size * 0.98
    }
}

/// Letters of one style and direction, with no place to break among them.
#[derive(Clone)]
pub struct Run {
    pub shaped: Rc<Shaped>,
    pub style: Style,
    text: String,
    level: Level,
}

impl Run {
    fn new(fonts: &Fonts, text: String, style: Style, level: Level) -> Self {
        Self { shaped: fonts.shape(&text, style.face, level.is_rtl()), style, text, level }
    }

    pub fn width(&self) -> f64 {
        self.shaped.width * self.style.size
    }
}

/// Its runs go from left to right.
#[derive(Clone)]
pub struct Line(pub Vec<Run>);

impl Line {
    fn new(runs: &[Run]) -> Self {
        let runs = trimmed(runs);
        let levels: Vec<_> = runs.iter().map(|run| run.level).collect();
        Self(BidiInfo::reorder_visual(&levels).into_iter().map(|it| runs[it].clone()).collect())
    }

    pub fn width(&self) -> f64 {
        width_of(&self.0)
    }

    pub fn at(self, x: f64, baseline: f64) -> Mark {
        Mark::at(x, baseline, vec![Mark::Text(self, None)])
    }

    /// Made smaller if it is wider than the room, and placed in it: 0 is left, and 1 is right.
    pub fn within(self, room: f64, alignment: f64, baseline: f64) -> Mark {
        let scale = if self.width() > room { room / self.width() } else { 1.0 };
        let x = (room - self.width() * scale) * alignment;
        Mark::Moved(
            Affine::scale(scale).then_translate((x, baseline).into()),
            vec![Mark::Text(self, None)],
        )
    }
}

pub struct Text<'a> {
    fonts: &'a Fonts,
    /// Each with the space after it.
    words: Vec<Vec<Run>>,
}

impl<'a> Text<'a> {
    pub fn new(fonts: &'a Fonts, spans: &[(&str, Style)]) -> Self {
        let (text, span_at) = collapsed(spans);
        // An English sentence may begin with a Hebrew name, so its first letter cannot decide.
        let has = |class| text.chars().any(|it| unicode_bidi::bidi_class(it) == class);
        let base = has(BidiClass::L).then(Level::ltr);
        let levels = BidiInfo::new(&text, base).levels;

        let (mut words, mut start) = (Vec::new(), 0);
        for (end, _) in unicode_linebreak::linebreaks(&text) {
            let letters = text[start..end].char_indices();
            let letters: Vec<_> = letters.map(|(at, letter)| (start + at, letter)).collect();
            let kind = |&(at, letter): &(usize, char)| (span_at[at], levels[at], letter == ' ');
            let mut runs: Vec<Run> = Vec::new();
            for run in letters.chunk_by(|a, b| kind(a) == kind(b)) {
                let (span, level, is_space) = kind(&run[0]);
                let mut style = spans[span].1;
                // A change of font at each space would make a reader copy Hebrew words backwards.
                if let Some(before) = runs.last().filter(|_| is_space) {
                    style.face = before.shaped.face;
                }
                runs.push(Run::new(fonts, run.iter().map(|it| it.1).collect(), style, level));
            }
            words.push(runs);
            start = end;
        }
        Self { fonts, words }
    }

    /// All of it, however long.
    pub fn line(&self) -> Line {
        Line::new(&self.words.concat())
    }

    pub fn longest_word(&self) -> f64 {
        self.words.iter().map(|word| width_of(trimmed(word))).fold(0.0, f64::max)
    }

    pub fn lines(&self, room: f64) -> Vec<Line> {
        // A table's column may be exactly as wide as its text.
        let fits = |used: f64, word: &[Run]| used + width_of(trimmed(word)) <= room + 1e-6;
        let (mut lines, mut runs) = (Vec::new(), Vec::new());
        for word in &self.words {
            let pieces = if fits(0.0, word) { vec![word.clone()] } else { self.letters(word) };
            for piece in pieces {
                if !runs.is_empty() && !trimmed(&piece).is_empty() && !fits(width_of(&runs), &piece)
                {
                    lines.push(Line::new(&std::mem::take(&mut runs)));
                }
                runs.extend(piece);
            }
        }
        lines.extend((!runs.is_empty()).then(|| Line::new(&runs)));
        lines
    }

    /// For a word that is longer than a line.
    fn letters(&self, word: &[Run]) -> Vec<Vec<Run>> {
        let mut pieces = Vec::new();
        for run in word {
            let letters: Vec<_> = run.text.chars().collect();
            let is_accent = |_: &char, &it: &char| unicode_bidi::bidi_class(it) == BidiClass::NSM;
            for letter in letters.chunk_by(is_accent) {
                pieces.push(vec![Run::new(
                    self.fonts,
                    letter.iter().collect(),
                    run.style,
                    run.level,
                )]);
            }
        }
        pieces
    }
}

/// The text with its white space as HTML shows it, and the span that each byte came from.
fn collapsed(spans: &[(&str, Style)]) -> (String, Vec<usize>) {
    let (mut text, mut span_at) = (String::new(), Vec::new());
    for (span, (words, _)) in spans.iter().enumerate() {
        for letter in words.chars() {
            if !letter.is_whitespace() || letter == '\u{a0}' {
                text.push(letter);
            } else if !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            }
        }
        span_at.resize(text.len(), span);
    }
    (text, span_at)
}

fn trimmed(runs: &[Run]) -> &[Run] {
    match runs {
        [rest @ .., last] if last.text == " " => rest,
        _ => runs,
    }
}

fn width_of(runs: &[Run]) -> f64 {
    runs.iter().map(Run::width).sum()
}
