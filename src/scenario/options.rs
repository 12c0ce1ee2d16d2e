//! Options: the switches and numbers of a rulebook that a house rule may change.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use strum::EnumMessage;
use ts_rs::TS;

use super::words::unknown;
use super::{Fault, Key, Number, Word};
use crate::table::{Length, Measure};

/// The options that someone has set, by key.
pub type Rules = BTreeMap<String, RuleValue>;

/// Options that an older stored game lacks, each with the value that plays as it did.
pub type Formerly = &'static [(&'static str, &'static str)];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "an option is true, false, a number or a word in quotes.")]
pub enum RuleValue {
    Switch(bool),
    Number(#[ts(type = "number")] Number),
    Word(String),
}

impl fmt::Display for RuleValue {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(to),
            Self::Number(number) => number.0.fmt(to),
            Self::Word(word) => word.fmt(to),
        }
    }
}

/// One option, described for people.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Rule {
    pub key: &'static str,
    pub label: &'static str,
    pub rule: &'static str,
    pub kind: RuleKind,
    pub value: RuleValue,
    pub default: RuleValue,
    /// It changes nothing in a single battle.
    pub for_campaigns: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RuleKind {
    Switch,
    Choice { choices: Vec<Choice> },
    Number { least: f64, most: f64, whole: bool, unit: &'static str },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Choice {
    pub id: Cow<'static, str>,
    pub label: Cow<'static, str>,
}

impl Choice {
    pub fn of(thing: impl Word + EnumMessage) -> Self {
        Self { id: thing.word().into(), label: thing.get_message().unwrap_or(thing.word()).into() }
    }

    pub fn all<T: Word + EnumMessage>() -> Vec<Self> {
        T::all().map(Self::of).collect()
    }
}

/// A rulebook declares each option by reading it from here, so that its key, default
/// and wording stand in one place. A bad value reads as the default, and `finish` reports it.
pub struct OptionReader<'a> {
    given: &'a Rules,
    read: Vec<Rule>,
    fault: Option<Fault>,
}

/// An option's key, its rule's number, and what it is in plain words.
type Title = (&'static str, &'static str, &'static str);

/// For a title that is made from a troop's row. Each is kept once, however often it is asked for.
pub fn lasting(text: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.get(&*text).copied().unwrap_or_else(|| {
        let text = &*text.leak();
        kept.insert(text);
        text
    })
}

impl<'a> OptionReader<'a> {
    /// A game's options, and every one of them with the value that these rules put in force.
    pub fn read_with<O>(
        given: &'a Rules,
        read: fn(&mut OptionReader) -> O,
    ) -> Result<(O, Vec<Rule>), Fault> {
        let mut reader = Self::new(given);
        Ok((read(&mut reader), reader.finish()?))
    }

    pub fn new(given: &'a Rules) -> Self {
        Self { given, read: Vec::new(), fault: None }
    }

    pub fn switch(&mut self, title: Title, default: bool) -> bool {
        let parse = |typed: &str| {
            typed
                .to_lowercase()
                .parse()
                .map_err(|_| format!("{} is true or false, not \"{typed}\".", title.0))
        };
        self.read(title, RuleKind::Switch, default, parse, RuleValue::Switch)
    }

    /// The first variant is the default.
    pub fn choice<T: Word + EnumMessage>(&mut self, title: Title) -> T {
        self.choice_or(title, T::usual())
    }

    pub fn choice_or<T: Word + EnumMessage>(&mut self, title: Title, default: T) -> T {
        let kind = RuleKind::Choice { choices: Choice::all::<T>() };
        let parse = |typed: &str| T::read(typed, &format!("choice of {}", title.0));
        self.read(title, kind, default, parse, |choice| RuleValue::Word(choice.word().into()))
    }

    pub fn count(&mut self, title: Title, default: u8, range: RangeInclusive<u8>) -> u8 {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        self.number(title, default.into(), range, None) as u8
    }

    /// A distance in the book's own measure, whatever the table's is.
    pub fn distance(&mut self, title: Title, default: f64, measure: Measure) -> Length {
        measure.length(self.number(title, default, 0.0..=1_000.0, Some(measure.word())))
    }

    pub fn angle(&mut self, title: Title, default: f64) -> f64 {
        self.number(title, default, 0.0..=180.0, Some("degrees"))
    }

    pub fn percentage(&mut self, title: Title, default: f64) -> f64 {
        self.number(title, default, 0.0..=100.0, Some("%"))
    }

    /// The value of a number that has been read already, by its key.
    pub fn number_of(&self, key: &str) -> f64 {
        match self.read.iter().find(|rule| rule.key == key).map(|rule| &rule.value) {
            Some(&RuleValue::Number(Number(number))) => number,
            _ => panic!("{key} is not a number that has been read"),
        }
    }

    /// Reads options that change nothing in a single battle.
    pub fn for_campaigns<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.read.len();
        let options = read(self);
        self.read[first..].iter_mut().for_each(|rule| rule.for_campaigns = true);
        options
    }

    /// Every option with the value in force.
    pub fn finish(self) -> Result<Vec<Rule>, Fault> {
        let keys: Vec<_> = self.read.iter().map(|rule| rule.key).collect();
        if let Some(stray) = self.given.keys().find(|key| !keys.contains(&key.as_str())) {
            let why = match stray.as_str() {
                "turn_limit" => "turn_limit is not a house rule. Put it at the top of the \
                                 scenario, or give --set turn_limit=N."
                    .into(),
                _ => unknown(stray, "option", &keys),
            };
            return Err(Key::top("rules").and(stray).fault(why));
        }
        self.fault.map_or(Ok(self.read), Err)
    }

    /// A number with no unit is a count, so it must be whole.
    fn number(
        &mut self,
        title: Title,
        default: f64,
        range: RangeInclusive<f64>,
        unit: Option<&'static str>,
    ) -> f64 {
        let (least, most, whole) = (*range.start(), *range.end(), unit.is_none());
        let kind = RuleKind::Number { least, most, whole, unit: unit.unwrap_or_default() };
        let parse = |typed: &str| {
            let fits = |number: &f64| range.contains(number) && (!whole || number.fract() == 0.0);
            typed.parse().ok().filter(fits).ok_or_else(|| {
                let sort = if whole { "a whole number" } else { "a number" };
                format!("{} is {sort} from {least} to {most}, not \"{typed}\".", title.0)
            })
        };
        self.read(title, kind, default, parse, |number| RuleValue::Number(Number(number)))
    }

    fn read<T: Copy>(
        &mut self,
        (key, rule, label): Title,
        kind: RuleKind,
        default: T,
        parse: impl Fn(&str) -> Result<T, String>,
        write: impl Fn(T) -> RuleValue,
    ) -> T {
        let parsed =
            self.given.get(key).map_or(Ok(default), |given| parse(given.to_string().trim()));
        let value = parsed.unwrap_or_else(|why| {
            self.fault.get_or_insert(Key::top("rules").and(key).fault(why));
            default
        });
        self.read.push(Rule {
            key,
            label,
            rule,
            kind,
            value: write(value),
            default: write(default),
            for_campaigns: false,
        });
        value
    }
}
