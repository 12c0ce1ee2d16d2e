//! The questions about odds that a rulebook declares. The command's flags and the page's forms
//! are both made from them.

use std::collections::BTreeMap;

use super::Odds;
use crate::army::{Kind, Troops};
use crate::scenario::{
    Choice, OptionReader, Rules, ScenarioError, ToyRules, TroopEntry, Word, capitalised,
    make_troops, pick,
};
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
    One(Choices),
    /// Any of the choices: "forest,ditch".
    Several(Choices),
    /// How many of each choice, and at most so many in all: "rifleman=4,bazooka=1".
    Tally(Choices, usize),
}

/// They may be kinds of figure, which depend on whose toys are to hand.
type Choices = fn(&Asking) -> Result<Vec<Choice>, OddsError>;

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
                choices(&Asking::default())
                    .into_iter()
                    .flatten()
                    .map(|choice| choice.id)
                    .collect::<Vec<_>>()
                    .join(", ")
            }
        };
        format!("{}: {detail}", self.label)
    }
}

/// Some words as choices, each labelled with itself.
pub fn worded<T: Word>(things: impl IntoIterator<Item = T>) -> Result<Vec<Choice>, OddsError> {
    let choice = |thing: T| Choice {
        id: thing.word().into(),
        label: capitalised(&thing.word().replace('-', " ")).into(),
    };
    Ok(things.into_iter().map(choice).collect())
}

/// The kinds that pass a test, as choices.
pub fn kinds<S: ToyRules>(troops: &Troops<S>, test: impl Fn(Kind<S>) -> bool) -> Vec<Choice> {
    troops.named().filter(|&kind| test(kind)).map(|kind| troops.choice(kind)).collect()
}

impl Question {
    /// `flags` holds each value as it was typed; a switch is there or it is not.
    pub fn ask(&self, flags: BTreeMap<String, String>, terms: Asking) -> Result<Odds, OddsError> {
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
        (self.answer)(&Asking { flags, ..terms })
    }
}

/// The particulars of one question.
#[derive(Default)]
pub struct Asking {
    flags: BTreeMap<&'static str, String>,
    rules: Rules,
    /// The asker's own toys.
    troops: Vec<TroopEntry>,
}

impl Asking {
    /// With no flags yet.
    pub fn under(rules: Rules, troops: Vec<TroopEntry>) -> Self {
        Self { flags: BTreeMap::new(), rules, troops }
    }

    /// The options in force, as a game's own function reads them.
    pub fn options<O>(&self, read: fn(&mut OptionReader) -> O) -> Result<O, OddsError> {
        let (options, _) =
            OptionReader::read_with(&self.rules, read).map_err(ScenarioError::from)?;
        Ok(options)
    }

    /// The book's figures, the asker's own toys and the ready-made ones.
    pub fn troops<S: ToyRules>(&self, options: &S::Options) -> Result<Troops<S>, OddsError> {
        let entries = TroopEntry::with_all_of(&self.troops, S::ready_made());
        Ok(make_troops(&entries, options).map_err(ScenarioError::from)?)
    }

    /// The kind that a flag names, if it is given.
    pub fn kind<S: ToyRules>(
        &self,
        flag: &str,
        troops: &Troops<S>,
    ) -> Result<Option<Kind<S>>, OddsError> {
        self.pick(flag, troops.by_word())
    }

    /// What a flag's word means, among some choices, if it is given.
    pub fn pick<'a, T>(
        &self,
        flag: &str,
        choices: impl IntoIterator<Item = (&'a str, T)>,
    ) -> Result<Option<T>, OddsError> {
        Ok(self.flags.get(flag).map(|typed| pick(typed, flag, choices)).transpose()?)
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
