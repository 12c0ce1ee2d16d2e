//! A question about a real table. One tap on a button answers it.

use serde::Serialize;
use ts_rs::TS;

use super::throw::Throw;
use crate::rules::offer::Remark;
use crate::table::{FigureId, TerrainKind};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Query {
    pub rule: &'static str,
    /// It is put to one side, but is about them all.
    pub is_for_all: bool,
    pub reminders: Vec<Remark>,
    /// Each starts at its usual value, and goes in the answer's `numbers`.
    pub rows: Vec<Row>,
    /// A line to write on, which goes in the answer's `settings` as "words".
    pub line: Option<Line>,
    /// The answer's `offer` is the place of one in this list.
    pub buttons: Vec<Button>,
    /// In place of rows and buttons.
    pub throw: Option<Throw>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QueryLine")]
pub struct Line {
    pub label: String,
    /// In characters.
    pub most: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Button {
    pub label: String,
    pub detail: String,
    pub picture: Option<Picture>,
    /// It moves play on, where the others go into more detail.
    pub is_done: bool,
    /// It does again what was done last turn.
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Picture {
    Figure {
        figure: FigureId,
    },
    /// A man in or behind it.
    Shelter {
        kind: TerrainKind,
    },
    /// A man with this share of him hidden.
    Hidden {
        share: f64,
    },
    Prone,
    /// One figure meeting another.
    Meeting {
        on_flank: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Row {
    pub label: String,
    pub picture: Option<Picture>,
    pub input: Input,
    pub value: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Input {
    /// 0 or 1.
    Switch,
    Count {
        least: usize,
        most: usize,
    },
    /// How many of some figures, when most such rows will be left at none.
    Heads {
        most: usize,
    },
    /// The place of one.
    Pick {
        choices: Vec<String>,
    },
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn done(label: impl Into<String>) -> Self {
        Self { is_done: true, ..Self::new(label) }
    }

    /// What was done last turn, to be done again in one tap.
    pub fn again(who: &str, what: impl Into<String>) -> Self {
        Self { is_repeat: true, ..Self::new(format!("{who} again")).detail(what) }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn figure(self, figure: FigureId) -> Self {
        self.picture(Picture::Figure { figure })
    }
}

impl From<FigureId> for Picture {
    fn from(figure: FigureId) -> Self {
        Self::Figure { figure }
    }
}
