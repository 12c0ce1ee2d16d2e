//! Exact chances, put the way that people read them.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{One, ToPrimitive, Zero};
use serde::Serialize;
use ts_rs::TS;

use crate::chance::Spread;

/// A fraction with a longer denominator is left to files. This is about 20 digits.
const LONGEST_BITS: u64 = 66;

/// The chance of one thing.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Likelihood {
    pub label: String,
    pub p: f64,
    /// "80%"
    pub percent: String,
    /// "about 8 times in 10"
    pub often: String,
    /// In lowest terms, unless that is too long to read.
    pub exact: Option<String>,
}

impl Likelihood {
    pub fn new(label: impl Into<String>, chance: &Ratio<BigUint>) -> Self {
        let p = decimal(chance);
        // Neither certain nor impossible, however it rounds.
        let near = if chance.is_integer() { p } else { p.clamp(1e-9, 1.0 - 1e-9) };
        Self {
            label: label.into(),
            p,
            percent: percent(near),
            often: often(near),
            exact: (chance.denom().bits() <= LONGEST_BITS).then(|| fraction(chance)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Chances {
    /// "At least one hit: 80% (65/81)"
    pub summary: String,
    /// What the bars count: "hits".
    pub counting: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Bar {
    pub label: String,
    pub p: f64,
    /// "80%", and never "0%" or "100%" unless it is so.
    pub percent: String,
    /// In lowest terms: "65/81".
    pub exact: String,
}

fn often(p: f64) -> String {
    match p {
        0.0 => "never".into(),
        1.0 => "every time".into(),
        ..0.001 => "hardly ever".into(),
        ..0.15 => format!("about 1 time in {}", p.recip().round()),
        ..0.95 => format!("about {} times in 10", (p * 10.0).round()),
        _ => "nearly every time".into(),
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

pub(super) fn decimal(chance: &Ratio<BigUint>) -> f64 {
    chance.to_f64().unwrap_or_default()
}

pub(super) fn fraction(chance: &Ratio<BigUint>) -> String {
    format!("{}/{}", chance.numer(), chance.denom())
}
