//! The questions about odds that a rulebook declares. The command's flags and the page's forms
//! are both made from them.

use std::collections::BTreeMap;

use super::Odds;
use crate::scenario::{Choice, OptionReader, Rules, ScenarioError, Word, capitalised, pick};
use crate::table::{Length, Measure};

/// Something that a rulebook can give the odds of.
pub struct Question {
    pub name: &'static str,
    /// A word or two, for a tab.
    pub title: &'static str,
    pub about: &'static str,
    /// The rules that decide it. No other rule's options change the answer.
    pub cites: &'static [&'static str],
    pub flags: &'static [Flag],
    pub answer: fn(&Asking) -> Result<Odds, OddsError>,
}

pub struct Flag {
    pub name: &'static str,
    pub label: &'static str,
    pub input: Input,
    pub required: bool,
    /// What a form starts with, as it would be typed.
    pub example: &'static str,
}

/// What a flag takes.
#[derive(Clone, Copy)]
pub enum Input {
    Switch,
    Count(Bounds),
    /// The furthest that is worth asking about under some house rules, and its measure.
    Distance(fn(&Asking) -> Result<(Length, Measure), OddsError>),
    One(fn() -> Vec<Choice>),
    /// Any of the choices: "forest,ditch".
    Several(fn() -> Vec<Choice>),
    /// How many of each choice, and at most so many in all: "rifleman=4,bazooka=1".
    Tally(fn() -> Vec<Choice>, usize),
}

/// The least and the most.
type Bounds = [usize; 2];

impl Flag {
    pub const fn needed(
        name: &'static str,
        label: &'static str,
        input: Input,
        example: &'static str,
    ) -> Self {
        Self { name, label, input, required: true, example }
    }

    /// Left out, it is off, nothing, its least, or its first choice.
    pub const fn optional(name: &'static str, label: &'static str, input: Input) -> Self {
        Self { name, label, input, required: false, example: "" }
    }

    /// Its label, and what may be typed.
    pub fn help(&self) -> String {
        let detail = match self.input {
            Input::Switch | Input::Distance(_) => return self.label.into(),
            Input::Count([least, most]) => format!("{least} to {most}"),
            Input::One(choices) | Input::Several(choices) | Input::Tally(choices, _) => {
                choices().into_iter().map(|choice| choice.id).collect::<Vec<_>>().join(", ")
            }
        };
        format!("{}: {detail}", self.label)
    }
}

/// Some words as choices, each labelled with itself.
pub fn worded<T: Word>(things: impl IntoIterator<Item = T>) -> Vec<Choice> {
    let choice = |thing: T| Choice {
        id: thing.word().into(),
        label: capitalised(&thing.word().replace('-', " ")).into(),
    };
    things.into_iter().map(choice).collect()
}

impl Question {
    /// `flags` holds each value as it was typed; a switch is there or it is not.
    pub fn ask(&self, flags: BTreeMap<String, String>, rules: Rules) -> Result<Odds, OddsError> {
        let named = |(name, typed): (String, String)| {
            pick(&name, "flag", self.flags.iter().map(|flag| (flag.name, flag.name)))
                .map(|name| (name, typed))
        };
        let flags: BTreeMap<_, _> = flags.into_iter().map(named).collect::<Result<_, _>>()?;
        if let Some(flag) =
            self.flags.iter().find(|flag| flag.required && !flags.contains_key(flag.name))
        {
            return Err(format!("--{} is needed. {}.", flag.name, flag.help()).into());
        }
        (self.answer)(&Asking { flags, rules })
    }
}

/// The particulars of one question.
pub struct Asking {
    flags: BTreeMap<&'static str, String>,
    rules: Rules,
}

impl Asking {
    /// With no flags yet.
    pub fn under(rules: Rules) -> Self {
        Self { flags: BTreeMap::new(), rules }
    }

    /// The options in force, as a game's own function reads them.
    pub fn options<O>(&self, read: fn(&mut OptionReader) -> O) -> Result<O, OddsError> {
        let (options, _) =
            OptionReader::read_with(&self.rules, read).map_err(ScenarioError::from)?;
        Ok(options)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains_key(flag)
    }

    /// The items of a flag that is separated by commas.
    pub fn list(&self, flag: &str) -> impl Iterator<Item = &str> {
        let items = self.flags.get(flag).into_iter().flat_map(|typed| typed.split(','));
        items.map(str::trim).filter(|item| !item.is_empty())
    }

    pub fn word<T: Word>(&self, flag: &str) -> Result<Option<T>, OddsError> {
        Ok(self.flags.get(flag).map(|typed| T::read(typed, flag)).transpose()?)
    }

    /// A distance, which is nothing if the flag is not given.
    pub fn distance(&self, flag: &str, measure: Measure) -> Result<Length, OddsError> {
        let Some(typed) = self.flags.get(flag) else { return Ok(Length::ZERO) };
        let count = typed.trim().parse().ok().filter(|count| (0.0..=10_000.0).contains(count));
        let refusal = || {
            format!("--{flag} is a number from 0 to 10000, with no unit, not \"{typed}\".").into()
        };
        count.map(|count| measure.length(count)).ok_or_else(refusal)
    }

    /// A whole number, which is `least` if the flag is not given.
    pub fn count(&self, flag: &str, [least, most]: Bounds) -> Result<usize, OddsError> {
        let Some(typed) = self.flags.get(flag) else { return Ok(least) };
        let count = typed.trim().parse().ok().filter(|count| (least..=most).contains(count));
        count.ok_or_else(|| {
            format!("--{flag} is a whole number from {least} to {most}, not \"{typed}\".").into()
        })
    }
}

/// A question about odds that cannot be answered. The message says why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct OddsError(String);

impl From<String> for OddsError {
    fn from(message: String) -> Self {
        Self(message)
    }
}

impl From<ScenarioError> for OddsError {
    fn from(error: ScenarioError) -> Self {
        Self(error.to_string())
    }
}
