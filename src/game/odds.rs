//! Questions about odds, and their exact answers.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{One, ToPrimitive, Zero};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Bar, Chances, Rulebook};
use crate::chance::Spread;
use crate::scenario::{Rules, ScenarioError, Word, pick};
use crate::table::{Length, Measure};

/// Something that a rulebook can give the odds of.
pub struct Question {
    pub name: &'static str,
    pub about: &'static str,
    pub flags: &'static [Flag],
    pub answer: fn(&Asking) -> Result<Odds, OddsError>,
}

pub struct Flag {
    pub name: &'static str,
    /// What its value looks like, or `None` for a switch.
    pub value: Option<&'static str>,
    pub required: bool,
    pub help: &'static str,
}

impl Question {
    /// `flags` holds each value as it was typed; a switch is there or it is not.
    pub fn ask(&self, flags: BTreeMap<String, String>, rules: Rules) -> Result<Odds, OddsError> {
        for name in flags.keys() {
            pick(name, "flag", self.flags.iter().map(|flag| (flag.name, ())))?;
        }
        if let Some(flag) =
            self.flags.iter().find(|flag| flag.required && !flags.contains_key(flag.name))
        {
            return Err(format!("--{} is needed: {}", flag.name, flag.help).into());
        }
        (self.answer)(&Asking { flags, rules })
    }
}

/// The particulars of one question.
pub struct Asking {
    flags: BTreeMap<String, String>,
    rules: Rules,
}

impl Asking {
    pub fn options<R: Rulebook>(&self) -> Result<R::Options, OddsError> {
        let (options, _) = super::book::options::<R>(&self.rules).map_err(ScenarioError::from)?;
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
    pub fn count(&self, flag: &str, least: usize, most: usize) -> Result<usize, OddsError> {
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

/// The exact answer to a question about odds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// The sums behind it, in words.
    pub working: Vec<String>,
    /// Each possible outcome, once.
    pub outcomes: Vec<Possibility>,
}

/// One outcome and its chance.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Possibility {
    /// What happens, such as `"hits": 2`.
    #[serde(flatten)]
    pub what: Map<String, Value>,
    /// The chance, from 0 to 1.
    pub p: f64,
    /// The chance in lowest terms, such as `"5/32"`.
    pub exact: String,
}

impl Odds {
    /// `describe` gives each outcome as a JSON object.
    pub(crate) fn of<K: Ord + Clone>(
        working: Vec<String>,
        spread: &Spread<K>,
        describe: impl Fn(&K) -> Value,
    ) -> Self {
        let possibility = |(outcome, chance)| Possibility {
            what: describe(outcome).as_object().cloned().unwrap_or_default(),
            p: decimal(&chance),
            exact: fraction(&chance),
        };
        Self { working, outcomes: spread.chances().map(possibility).collect() }
    }
}

/// The chances of each number of hits, for a preview.
pub fn hit_chances(hits: &Spread<u32>) -> Chances {
    let summary = format!("At least one hit: {}", likelihood(&hits.chance_that(|&hits| hits > 0)));
    named_chances(summary, "hits", hits, u32::to_string)
}

/// A bar for each outcome.
pub fn named_chances<K: Ord + Clone>(
    summary: String,
    counting: &str,
    spread: &Spread<K>,
    name: impl Fn(&K) -> String,
) -> Chances {
    let bar = |(outcome, chance): (&K, Ratio<BigUint>)| Bar {
        label: name(outcome),
        p: decimal(&chance),
        percent: percent(decimal(&chance)),
        exact: fraction(&chance),
    };
    Chances { summary, counting: counting.into(), bars: spread.chances().map(bar).collect() }
}

/// The chances of hits, with `most` hits and any more than that counted together.
pub fn hit_chances_up_to(hits: &Spread<u32>, most: u32) -> Chances {
    let mut chances = hit_chances(&hits.map(|&hits| hits.min(most)));
    if let Some(last) =
        chances.bars.last_mut().filter(|_| !hits.chance_that(|&hits| hits > most).is_zero())
    {
        last.label += "+";
    }
    chances
}

/// "80% (65/81)", leaving out a fraction that is too long to take in.
pub fn likelihood(chance: &Ratio<BigUint>) -> String {
    if chance.is_zero() || chance.is_one() {
        return percent(decimal(chance));
    }
    // Neither certain nor impossible, however it rounds.
    let percent = percent(decimal(chance).clamp(0.001, 0.999));
    let exact = fraction(chance);
    if exact.len() <= 11 { format!("{percent} ({exact})") } else { percent }
}

pub fn percent(p: f64) -> String {
    match p {
        _ if p > 0.0 && p < 0.01 => "<1%".into(),
        _ if p > 0.99 && p < 1.0 => ">99%".into(),
        _ => format!("{}%", (p * 100.0).round()),
    }
}

fn decimal(chance: &Ratio<BigUint>) -> f64 {
    chance.to_f64().unwrap_or_default()
}

fn fraction(chance: &Ratio<BigUint>) -> String {
    format!("{}/{}", chance.numer(), chance.denom())
}
