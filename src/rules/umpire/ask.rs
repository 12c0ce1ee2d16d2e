//! Writing a question, and reading its answer.

use std::ops::{Index, RangeInclusive};

use super::query::{Button, Input, Line, Picture, Query, Row};
use crate::rules::offer::Remark;
use crate::rules::{Prompt, Tone};
use crate::table::{FigureId, SideId};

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

    /// The first side's seat answers for everyone.
    pub fn all(rule: &'static str, text: impl Into<String>) -> Self {
        let mut ask = Self::new(SideId::default(), rule, text);
        ask.query.is_for_all = true;
        ask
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

    pub fn heads(&mut self, label: impl Into<String>, men: &[FigureId]) -> RowId {
        let picture = men.first().copied().map(Into::into);
        self.row(label.into(), picture, Input::Heads { most: men.len() }, 0)
    }

    /// What is written on it comes back as `Said::words`.
    pub fn line(&mut self, label: impl Into<String>) {
        self.query.line = Some(Line { label: label.into(), most: 200 });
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

    /// The question as it is put, and what each of its buttons means.
    pub(super) fn prompt(self) -> ((SideId, Prompt), Vec<T>) {
        let Self { side, query, text, secret, meanings } = self;
        let prompt = Prompt { text, secret, query: Some(query), ..Prompt::default() };
        ((side, prompt.with_choices_told_apart()), meanings)
    }
}

/// What a person answered. Index it by a row for that row's value.
pub struct Said<T> {
    pub side: SideId,
    pub choice: T,
    pub words: String,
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
