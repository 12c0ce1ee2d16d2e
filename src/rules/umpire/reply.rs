//! What a person has answered. It is stored by the names of what he chose, so that it keeps its
//! meaning when a later Tinwar lists the choices otherwise. If it no longer fits, he is asked again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::query::{Input, Query, Row};
use crate::table::SideId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Said {
        side: SideId,
        /// Of the question.
        rule: String,
        button: String,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        rows: BTreeMap<String, RowValue>,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        words: String,
    },
    /// `made_up` faces only stand for the result that was given.
    Threw { faces: Vec<u8>, made_up: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum RowValue {
    Number(usize),
    Choice(String),
}

/// A reply in one query's own terms.
pub struct Pressed {
    pub button: usize,
    /// By row.
    pub values: Vec<usize>,
    pub words: String,
}

/// These need a query whose choices have been told apart.
impl Query {
    pub(super) fn reply(&self, side: SideId, pressed: Pressed) -> Option<Reply> {
        self.accepts(&pressed).then_some(())?;
        let rows = self.rows.iter().zip(pressed.values).map(|(row, value)| match &row.input {
            Input::Pick { choices } => {
                (row.label.clone(), RowValue::Choice(choices[value].clone()))
            }
            _ => (row.label.clone(), RowValue::Number(value)),
        });
        let (rule, button) = (self.rule.into(), self.button_name(pressed.button));
        Some(Reply::Said { side, rule, button, rows: rows.collect(), words: pressed.words })
    }

    /// None if the reply does not answer it.
    pub(super) fn read(&self, reply: &Reply) -> Option<Pressed> {
        let Reply::Said { rule, button, rows, words, .. } = reply else { return None };
        let values = self.rows.iter().map(|row| match (rows.get(&row.label), &row.input) {
            // A switch that was not there to be set was off.
            (None, Input::Switch) => Some(0),
            (Some(RowValue::Choice(name)), Input::Pick { choices }) => {
                choices.iter().position(|it| it == name)
            }
            (None | Some(RowValue::Choice(_)), _) | (_, Input::Pick { .. }) => None,
            (Some(&RowValue::Number(value)), _) => Some(value),
        });
        let pressed = Pressed {
            button: (0..self.buttons.len()).find(|&place| self.button_name(place) == *button)?,
            values: values.collect::<Option<_>>()?,
            words: words.clone(),
        };
        let is_asked = |label: &String| self.rows.iter().any(|row| row.label == *label);
        (rule == self.rule && rows.keys().all(is_asked) && self.accepts(&pressed))
            .then_some(pressed)
    }

    /// A detail changes with the roster, so it counts only among buttons with one label.
    fn button_name(&self, place: usize) -> String {
        let button = &self.buttons[place];
        match self.buttons.iter().filter(|other| other.label == button.label).count() {
            1 => button.label.clone(),
            _ => format!("{}: {}", button.label, button.detail),
        }
    }

    fn accepts(&self, Pressed { button, values, words }: &Pressed) -> bool {
        let fits = |(row, value): (&Row, &usize)| match row.input {
            Input::Switch => *value < 2,
            Input::Count { least, most } => (least..=most).contains(value),
            Input::Heads { most } => *value <= most,
            Input::Pick { ref choices } => *value < choices.len(),
        };
        *button < self.buttons.len()
            && words.chars().count() <= self.line.as_ref().map_or(0, |line| line.most)
            && !words.contains(char::is_control)
            && values.len() == self.rows.len()
            && self.rows.iter().zip(values).all(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::umpire::{Ask, Button};

    fn asking(rule: &'static str, buttons: &[&str], rows: &[&str], ranges: [&str; 2]) -> Query {
        let mut ask = Ask::new(SideId(0), rule, "Who is hit?");
        buttons.iter().for_each(|&label| ask.button(Button::new(label), ()));
        for &label in rows {
            match label {
                "Range" => ask.pick(label, None, ranges, 0),
                _ => ask.count(label, None, 0..=9, 0),
            };
        }
        ask.query
    }

    #[test]
    fn a_reply_keeps_its_meaning_when_the_choices_are_reordered_and_answers_no_other_question() {
        let then = asking("X-1", &["Guards", "Rifles"], &["Men", "Range"], ["Near", "Far"]);
        let pressed = Pressed { button: 1, values: vec![7, 1], words: String::new() };
        let stored = serde_json::to_string(&then.reply(SideId(0), pressed).unwrap()).unwrap();
        let read = |now: Query| {
            now.read(&serde_json::from_str(&stored).unwrap()).map(|it| (it.button, it.values))
        };

        let reordered =
            asking("X-1", &["Rifles", "Pikes", "Guards"], &["Range", "Men"], ["Far", "Near"]);
        assert_eq!(read(reordered), Some((0, vec![0, 7])));
        assert_eq!(
            read(asking("X-1", &["Guards", "Pikes"], &["Men", "Range"], ["Near", "Far"])),
            None
        );
        assert_eq!(read(asking("X-1", &["Guards", "Rifles"], &["Men"], ["Near", "Far"])), None);
        assert_eq!(
            read(asking("X-2", &["Guards", "Rifles"], &["Men", "Range"], ["Near", "Far"])),
            None
        );
    }
}
