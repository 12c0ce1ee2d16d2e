//! Splitting a box of toys into two armies that are even, or that give one side a head start.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::price::shipped_prices;
use super::series::{Progress, Series};
use super::statistics::Share;
use super::verdict::{hedged, percent};
use crate::bots::Bot;
use crate::builder::TableRequest;
use crate::rules::{Book, Refusal, Setup};
use crate::scenario::{Rules, ScenarioError, TroopCard, TroopEntry};
use crate::table::SideId;

/// How many ways of sharing them out are tried.
const TRIES: usize = 8;
/// A share of the wins that is this near the target is good enough.
const NEAR: f64 = 0.025;

/// What a toy is taken to be worth if common figures cannot beat it.
const PRICELESS: f64 = 12.0;

type Armies = [BTreeMap<String, u16>; 2];

pub struct Fair {
    book: &'static Book,
    troops: Vec<TroopEntry>,
    /// What is dealt out at a time, the dearest first: a kind, a number of figures and their worth.
    lots: Vec<(String, u16, f64)>,
    /// The first side's share of the decided battles.
    target: f64,
    seed: u64,
}

#[derive(Clone, Serialize, TS)]
pub struct FairArmies {
    pub stopped: bool,
    /// The two sides' names, and their toys by kind.
    pub sides: Vec<String>,
    pub armies: Armies,
    /// The first side's wins, on fresh seeds.
    pub share: Share,
    pub target: f64,
    pub verdict: String,
    /// The file of a battle between them, on the table that they were tried on.
    pub scenario: String,
}

impl Fair {
    /// The `target` is the percentage that the first side should win, and the `seed` also lays the table.
    pub fn new(
        book: &'static Book,
        owned: &BTreeMap<String, u16>,
        troops: Vec<TroopEntry>,
        target: f64,
        seed: u64,
    ) -> Result<Self, ScenarioError> {
        if !(5.0..=95.0).contains(&target) {
            return Err(ScenarioError::new(format!(
                "The target is 5 to 95 percent, not {target}."
            )));
        }
        let (cards, prices) = (book.troops(&Rules::new(), &troops)?, shipped_prices(book));
        let mut lots = Vec::new();
        for card in &cards {
            let TroopCard { choice, .. } = card;
            let (count, each) =
                (owned.get(&choice.kind).copied().unwrap_or(0), guess(card, &cards, &prices));
            let size = if choice.is_crewed { choice.unit.max(1) } else { 1 };
            let sizes = (0..count).step_by(size.into()).map(|dealt| size.min(count - dealt));
            lots.extend(sizes.map(|size| (choice.kind.clone(), size, each * f64::from(size))));
        }
        if lots.len() < 2 {
            return Err(ScenarioError::new(
                "Count at least two toys, so that each side can have one.",
            ));
        }
        lots.sort_by(|a, b| b.2.total_cmp(&a.2));
        let fair = Self { book, troops, lots, target: target / 100.0, seed };
        fair.battle(fair.dealt(0.5))?;
        Ok(fair)
    }

    /// Prices give only the order of dealing. Battles say how much each side should get.
    pub fn run(&self, battles: usize, progress: &Progress) -> Result<FairArmies, Refusal> {
        let (mut low, mut high, mut tried) = (0.0, 1.0, Vec::<(Armies, f64)>::new());
        for nth in 1..=TRIES {
            let part = f64::midpoint(low, high);
            let armies = self.dealt(part);
            progress.begin(format!("Fighting with the toys shared out, try {nth}"), battles / 2);
            let rate = match tried.iter().find(|it| it.0 == armies) {
                Some(&(_, rate)) => rate,
                // Two armies that are alike need no trial.
                None if armies[0] == armies[1] => 0.5,
                None => match self.battle(armies.clone()) {
                    Ok(setup) => self.share(setup, 0..battles / 2, progress)?.rate,
                    Err(_) => {
                        *if part < 0.5 { &mut low } else { &mut high } = part;
                        continue;
                    }
                },
            };
            tried.push((armies, rate));
            if (rate - self.target).abs() <= NEAR || progress.is_stopped() {
                break;
            }
            *if rate < self.target { &mut low } else { &mut high } = part;
        }
        let miss = |it: &(Armies, f64)| (it.1 - self.target).abs();
        let best = tried.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let armies = best.map_or_else(|| self.dealt(0.5), |(armies, _)| armies);
        let setup =
            self.battle(armies.clone()).map_err(|why| Refusal::new("no-room", why.to_string()))?;
        progress.begin("Checking it", battles);
        let share = self.share(setup.clone(), battles..battles * 2, progress)?;
        let sides: Vec<_> = setup.field.sides.iter().map(|side| side.name.clone()).collect();
        let result = format!("{} won {} of the decided battles", sides[0], hedged(share));
        let verdict = if progress.is_stopped() {
            "The battles were stopped, so these armies are only a guess.".into()
        } else if (share.rate - self.target).abs() <= 0.08 {
            format!("With these armies, {result}.")
        } else {
            format!(
                "These toys cannot be split to give {}. With the nearest armies, {result}.",
                percent(self.target)
            )
        };
        let (scenario, stopped) =
            (self.request(armies.clone()).build(self.book), progress.is_stopped());
        let scenario = scenario.map(|file| file.to_toml()).unwrap_or_default();
        Ok(FairArmies { stopped, sides, armies, share, target: self.target, verdict, scenario })
    }

    /// Each lot goes to the side that is furthest short of its part of the whole.
    fn dealt(&self, part: f64) -> Armies {
        let (mut armies, mut worths) = (Armies::default(), [0.0; 2]);
        let whole: f64 = self.lots.iter().map(|it| it.2).sum();
        for (place, (kind, count, worth)) in self.lots.iter().enumerate() {
            let is_last = place + 1 == self.lots.len();
            let neediest =
                usize::from(whole * part - worths[0] < whole * (1.0 - part) - worths[1] - 1e-9);
            let side = armies.iter().position(|it| is_last && it.is_empty()).unwrap_or(neediest);
            *armies[side].entry(kind.clone()).or_default() += count;
            worths[side] += worth;
        }
        armies
    }

    fn request(&self, armies: Armies) -> TableRequest {
        TableRequest {
            table: None,
            toys: armies.into(),
            troops: self.troops.clone(),
            seed: Some(self.seed),
        }
    }

    fn battle(&self, armies: Armies) -> Result<Setup, ScenarioError> {
        Ok((self.book.set_up)(self.book, self.request(armies).build(self.book)?)?)
    }

    fn share(
        &self,
        setup: Setup,
        numbers: std::ops::Range<usize>,
        progress: &Progress,
    ) -> Result<Share, Refusal> {
        let (series, mut wins) =
            (Series { setup, bots: vec![Bot::Sergeant; 2], seed: self.seed }, [0; 2]);
        series.play(numbers, progress, |fought| {
            fought.row.outcome.winners.iter().map(SideId::index).for_each(|side| wins[side] += 1)
        })?;
        Ok(Share::new(wins[0], wins[0] + wins[1]))
    }
}

/// A toy with no price is taken to be worth a little more than the one that it is made from.
fn guess(card: &TroopCard, cards: &[TroopCard], prices: &BTreeMap<String, Option<f64>>) -> f64 {
    let original = || cards.iter().find(|it| Some(&it.choice.kind) == card.like.as_ref());
    let price =
        prices.get(&card.choice.kind).map(|price| price.map_or(PRICELESS, |it| it.max(0.1)));
    price.or_else(|| original().map(|it| 1.5 * guess(it, cards, prices))).unwrap_or(1.0)
}
