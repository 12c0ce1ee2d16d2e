//! A question about a real table. One tap on a button answers it.

use std::ops::{Index, RangeInclusive};

use serde::Serialize;
use ts_rs::TS;

use super::throw::Throw;
use crate::game::offer::Remark;
use crate::game::{Prompt, Tone};
use crate::table::{FigureId, SideId, TerrainKind};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Query {
    pub rule: &'static str,
    pub reminders: Vec<Remark>,
    /// Each starts at its usual value, and goes in the answer's `numbers`.
    pub rows: Vec<Row>,
    /// The answer's `offer` is the place of one in this list.
    pub buttons: Vec<Button>,
    /// In place of rows and buttons.
    pub throw: Option<Throw>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Button {
    pub label: String,
    pub detail: String,
    pub picture: Option<Picture>,
    /// It moves play on, where the others go into more detail.
    pub is_done: bool,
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
    /// The place of one.
    Pick {
        choices: Vec<String>,
    },
}

impl Query {
    pub fn accepts(&self, button: usize, values: &[usize]) -> bool {
        let fits = |(row, value): (&Row, &usize)| match row.input {
            Input::Switch => *value < 2,
            Input::Count { least, most } => (least..=most).contains(value),
            Input::Pick { ref choices } => *value < choices.len(),
        };
        button < self.buttons.len()
            && values.len() == self.rows.len()
            && self.rows.iter().zip(values).all(fits)
    }
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn done(label: impl Into<String>) -> Self {
        Self { is_done: true, ..Self::new(label) }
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

/// A query being written, with what each of its buttons means to the rules.
pub struct Ask<T> {
    pub(super) side: SideId,
    pub(super) query: Query,
    pub(super) meanings: Vec<T>,
    text: String,
    secret: bool,
}

#[derive(Clone, Copy)]
pub struct RowId(usize);

impl<T> Ask<T> {
    pub fn new(side: SideId, rule: &'static str, text: impl Into<String>) -> Self {
        let query = Query { rule, ..Query::default() };
        Self { side, query, meanings: Vec::new(), text: text.into(), secret: false }
    }

    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    pub fn remind(&mut self, rule: &'static str, text: impl Into<String>) {
        self.query.reminders.push(Remark { text: text.into(), rule, tone: Tone::Plain });
    }

    pub fn warn(&mut self, rule: &'static str, text: impl Into<String>) {
        self.query.reminders.push(Remark { text: text.into(), rule, tone: Tone::Warning });
    }

    pub fn button(&mut self, button: Button, meaning: T) {
        self.query.buttons.push(button);
        self.meanings.push(meaning);
    }

    /// The same, for the last button.
    pub fn or(mut self, button: Button, meaning: T) -> Self {
        self.button(button, meaning);
        self
    }

    /// There is only one answer.
    pub fn is_foregone(&self) -> bool {
        self.meanings.len() == 1 && self.query.rows.is_empty()
    }

    pub fn switch(
        &mut self,
        label: impl Into<String>,
        picture: Option<Picture>,
        on: bool,
    ) -> RowId {
        self.row(label.into(), picture, Input::Switch, on.into())
    }

    pub fn count(
        &mut self,
        label: impl Into<String>,
        picture: Option<Picture>,
        range: RangeInclusive<usize>,
        usual: usize,
    ) -> RowId {
        let (least, most) = range.into_inner();
        self.row(label.into(), picture, Input::Count { least, most }, usual)
    }

    pub fn pick(
        &mut self,
        label: impl Into<String>,
        picture: Option<Picture>,
        choices: impl IntoIterator<Item = impl Into<String>>,
        usual: usize,
    ) -> RowId {
        let choices = choices.into_iter().map(Into::into).collect();
        self.row(label.into(), picture, Input::Pick { choices }, usual)
    }

    fn row(
        &mut self,
        label: String,
        picture: Option<Picture>,
        input: Input,
        value: usize,
    ) -> RowId {
        self.query.rows.push(Row { label, picture, input, value });
        RowId(self.query.rows.len() - 1)
    }

    pub(super) fn prompt(self) -> (SideId, Prompt) {
        let Self { side, query, text, secret, .. } = self;
        (side, Prompt { text, secret, query: Some(query), ..Prompt::default() })
    }
}

/// What a person answered. Index it by a row for that row's value.
pub struct Said<T> {
    pub side: SideId,
    pub choice: T,
    pub(super) values: Vec<usize>,
}

impl<T> Said<T> {
    /// A switch that was not offered is off.
    pub fn is_on(&self, switch: impl Into<Option<RowId>>) -> bool {
        switch.into().is_some_and(|switch| self[switch] == 1)
    }
}

impl<T> Index<RowId> for Said<T> {
    type Output = usize;
    fn index(&self, row: RowId) -> &usize {
        &self.values[row.0]
    }
}
