//! The exact answer to a question about odds: for programs, for spreadsheets and for people.

use num_bigint::BigUint;
use num_rational::Ratio;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Likelihood;
use crate::chance::Spread;
use crate::odds::likelihood::{decimal, fraction};
use crate::scenario::{capitalised, counted};

/// The exact answer to a question about odds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// The sums behind it, in words.
    pub working: Vec<String>,
    /// Each possible outcome, once.
    pub outcomes: Vec<Possibility>,
    #[serde(skip)]
    pub(crate) picture: OddsPicture,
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

/// An answer as it is drawn.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct OddsPicture {
    /// What the asker most wants to know.
    pub headlines: Vec<Likelihood>,
    pub charts: Vec<OddsChart>,
    /// Each possible outcome, once.
    pub outcomes: Vec<Likelihood>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OddsChart {
    pub title: String,
    /// Null if it does not count anything.
    pub average: Option<f64>,
    /// Counts run from 0 with no gaps, so the bars of two answers line up.
    pub bars: Vec<Likelihood>,
}

impl OddsChart {
    fn counting(title: &str, counts: &Spread<usize>) -> Self {
        let most = counts.outcomes().next_back().copied().unwrap_or_default();
        let mut bars: Vec<_> =
            (0..=most).map(|count| Likelihood::new(count.to_string(), &Ratio::default())).collect();
        for (&count, chance) in counts.chances() {
            bars[count] = Likelihood::new(count.to_string(), &chance);
        }
        let average = bars.iter().enumerate().map(|(count, bar)| count as f64 * bar.p).sum();
        Self { title: title.into(), average: Some(average), bars }
    }
}

impl Odds {
    pub(crate) fn of_hits(working: Vec<String>, hits: &Spread<u32>) -> Self {
        let hits = hits.map(|&hits| hits as usize);
        let mut odds = Self::new(working, vec![OddsChart::counting("Hits", &hits)]);
        for (&hits, chance) in hits.chances() {
            odds.add([("hits", hits)], counted(hits, "hit", "hits"), &chance);
        }
        odds.headed("At least one hit", &hits.chance_that(|&hits| hits > 0))
    }

    /// The men that side A and side B lose.
    pub(crate) fn of_losses(working: Vec<String>, losses: &Spread<[usize; 2]>) -> Self {
        let chart = |side: usize, title| OddsChart::counting(title, &losses.map(|lost| lost[side]));
        let mut odds = Self::new(working, vec![chart(0, "A's losses"), chart(1, "B's losses")]);
        for (&[a, b], chance) in losses.chances() {
            odds.add([("a_lost", a), ("b_lost", b)], format!("A loses {a}, B loses {b}"), &chance);
        }
        odds
    }

    /// `names` has a word for everything that could happen, which is given under `key`.
    pub(crate) fn of_named<K: Ord + Clone>(
        working: Vec<String>,
        key: &str,
        spread: &Spread<K>,
        names: &[(K, &str)],
    ) -> Self {
        let (mut odds, mut bars) = (Self::new(working, Vec::new()), Vec::new());
        for (named, name) in names {
            let chance = spread.chance_that(|outcome| outcome == named);
            bars.push(Likelihood::new(capitalised(name), &chance));
            if chance != Ratio::default() {
                odds.add([(key, *name)], format!("{} {key}", capitalised(name)), &chance);
            }
        }
        odds.picture.charts.push(OddsChart { title: capitalised(key), average: None, bars });
        odds
    }

    /// Adds a headline.
    pub(crate) fn headed(mut self, label: &str, chance: &Ratio<BigUint>) -> Self {
        self.picture.headlines.push(Likelihood::new(label, chance));
        self
    }

    /// A row for each outcome. A fraction has two columns, since a spreadsheet takes 1/2 for a date.
    pub(crate) fn csv(&self) -> String {
        let keys = self.outcomes.iter().take(1).flat_map(|outcome| outcome.what.keys().cloned());
        let heading = keys.chain(["p", "numerator", "denominator"].map(String::from)).collect();
        let row = |outcome: &Possibility| {
            let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
            let cells = outcome.what.values().map(cell).chain([Value::from(outcome.p).to_string()]);
            cells.chain(outcome.exact.split('/').map(String::from)).collect::<Vec<_>>()
        };
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for cells in std::iter::once(heading).chain(self.outcomes.iter().map(row)) {
            sheet.write_record(cells).expect("memory can be written to");
        }
        String::from_utf8_lossy(&sheet.into_inner().expect("memory can be written to")).into()
    }

    fn new(working: Vec<String>, charts: Vec<OddsChart>) -> Self {
        Self {
            working,
            outcomes: Vec::new(),
            picture: OddsPicture { charts, ..Default::default() },
        }
    }

    fn add<const N: usize>(
        &mut self,
        what: [(&str, impl Into<Value>); N],
        label: String,
        chance: &Ratio<BigUint>,
    ) {
        let what = what.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
        self.outcomes.push(Possibility { what, p: decimal(chance), exact: fraction(chance) });
        self.picture.outcomes.push(Likelihood::new(label, chance));
    }
}
