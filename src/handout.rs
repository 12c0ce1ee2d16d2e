//! What a rulebook gives to the print pack. It is all data, and `paper` lays it out.

use crate::scenario::{Battlefield, FigureInfo};
use crate::table::{Length, Measure, Shape, SideId, UnitId};

/// All that one scenario needs beside a real table, under the options in force.
pub struct Handout {
    /// The rules, on one page.
    pub reference: Vec<Panel>,
    /// By side: where it may set out the units that have no place.
    pub zones: Vec<Option<Shape>>,
    /// By side: what its losses mean.
    pub thresholds: Vec<String>,
    /// By unit: what is ticked off in a battle.
    pub rosters: Vec<Vec<Ticks>>,
    pub tokens: Vec<Chit>,
    /// What the sticks are marked in.
    pub measure: Measure,
    pub sticks: Vec<Stick>,
    pub templates: Vec<Template>,
}

/// One topic of a reference.
pub struct Panel {
    pub title: String,
    /// The rules that it sums up.
    pub cites: &'static str,
    pub blocks: Vec<Block>,
}

pub enum Block {
    /// A word or two in bold, which may be none, and what follows.
    Point(String, String),
    /// Numbered points.
    Steps(Vec<(&'static str, String)>),
    /// The first row and the first column are headings.
    Table(Vec<Vec<String>>),
}

impl Panel {
    /// In place of a book's own ways of winning.
    pub fn own_goals() -> Self {
        Self::new("Winning", "GOAL-1").text("Gain a goal in your briefing, or have the most points when time is up. No army is beaten while it has figures left.")
    }

    pub fn new(title: impl Into<String>, cites: &'static str) -> Self {
        Self { title: title.into(), cites, blocks: Vec::new() }
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        self.point("", text)
    }

    pub fn point(mut self, lead: impl Into<String>, text: impl Into<String>) -> Self {
        self.blocks.push(Block::Point(lead.into(), text.into()));
        self
    }

    pub fn steps(mut self, steps: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        self.blocks.push(Block::Steps(steps.into_iter().collect()));
        self
    }

    pub fn table(
        mut self,
        heading: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let heading = heading.into_iter().map(|cell| cell.to_string()).collect();
        self.blocks.push(Block::Table([heading].into_iter().chain(rows).collect()));
        self
    }
}

/// A row of a table: its heading, and its cells.
pub fn row(heading: impl ToString, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [heading.to_string()].into_iter().chain(cells.into_iter().map(|it| it.to_string())).collect()
}

/// A line of a roster. With no boxes it is a remark.
pub struct Ticks {
    pub label: String,
    pub boxes: usize,
}

impl Ticks {
    pub fn new(label: impl Into<String>, boxes: usize) -> Self {
        Self { label: label.into(), boxes }
    }

    /// A line for each kind of figure that counts in a unit, with a box for each of their lives.
    pub fn by_kind(field: &Battlefield, unit: UnitId) -> Vec<Self> {
        let figures = field.figures.iter().filter(|figure| figure.unit == unit);
        let figures: Vec<_> = figures.filter(|it| it.counts).collect();
        let line = |alike: &[&FigureInfo]| match alike[0].lives {
            1 => Self::new(&alike[0].label, alike.len()),
            lives => Self::new(
                format!("{}, {lives} lives each", alike[0].label),
                alike.len() * usize::from(lives),
            ),
        };
        figures.chunk_by(|a, b| a.label == b.label).map(line).collect()
    }
}

/// A token to cut out.
#[derive(Clone)]
pub struct Chit {
    pub glyph: Glyph,
    pub word: String,
    /// Whose it is, or what it does.
    pub detail: String,
    pub side: Option<SideId>,
}

#[derive(Clone, Copy)]
pub enum Glyph {
    Move,
    Shoot,
    Target,
    Wound,
    Barred,
    Retreat,
    Star,
}

impl Chit {
    pub fn new(glyph: Glyph, word: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { glyph, word: word.into(), detail: detail.into(), side: None }
    }

    pub fn of(field: &Battlefield, unit: UnitId, glyph: Glyph, word: impl Into<String>) -> Self {
        let unit = &field.units[unit.index()];
        Self { side: Some(unit.side), ..Self::new(glyph, word, &unit.name) }
    }

    pub fn times(self, count: usize) -> impl Iterator<Item = Self> {
        std::iter::repeat_n(self, count)
    }
}

/// A ruler that ends at the furthest of its marks.
pub struct Stick {
    pub name: String,
    pub marks: Vec<(Length, String)>,
}

impl Stick {
    pub fn new(name: &str, marks: impl IntoIterator<Item = (Length, impl Into<String>)>) -> Self {
        Self {
            name: name.into(),
            marks: marks.into_iter().map(|(at, label)| (at, label.into())).collect(),
        }
    }
}

/// A shape to hold over the table.
pub struct Template {
    pub name: String,
    /// How it is used, in a few words.
    pub hint: &'static str,
    pub outline: Stencil,
}

#[derive(Clone, Copy)]
pub enum Stencil {
    Disc {
        width: Length,
    },
    /// So many degrees to each side of ahead.
    Arc {
        degrees: f64,
    },
}
