//! What one toy is worth. One side is given some of them, and its enemy more and more common figures, until it is even.

mod crossing;
mod duelling;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use self::crossing::Crossing;
use self::duelling::{Duelling, LADDER};
use super::series::{Progress, Series};
use crate::rules::umpire::form_units;
use crate::rules::{Book, Refusal};
use crate::scenario::{ScenarioError, ToyChoice, TroopCard, TroopEntry, pick};
use crate::table::SideId;

pub struct Pricing {
    series: Series,
    /// The first side, and its first enemy.
    sides: [SideId; 2],
    own_toys: Vec<TroopEntry>,
    cards: Vec<TroopCard>,
    toy: ToyChoice,
    common: ToyChoice,
}

#[derive(Clone, Serialize, TS)]
#[ts(rename = "ToyPrice")]
pub struct Price {
    pub kind: String,
    /// The game's commonest kind.
    pub against: String,
    /// How many of those one figure is worth.
    pub worth: f64,
    /// The upper end is null if the battles set no limit to it.
    pub ci95: (f64, Option<f64>),
    pub battles: usize,
    pub seed: u64,
    pub stopped: bool,
    pub verdict: String,
}

/// For the book's figures and the ready-made toys, on the game's usual table. One that no number of common figures could match has none.
pub fn shipped_prices(book: &Book) -> BTreeMap<String, Option<f64>> {
    static PRICES: LazyLock<BTreeMap<String, BTreeMap<String, f64>>> = LazyLock::new(|| {
        toml::from_str(include_str!("../prices.toml")).expect("it holds only prices")
    });
    let prices = PRICES.get(book.id).into_iter().flatten();
    prices.map(|(kind, &price)| (kind.clone(), price.is_finite().then_some(price))).collect()
}

impl Pricing {
    /// `own_toys` are any that the scenario does not carry.
    pub fn new(series: Series, kind: &str, own_toys: &[TroopEntry]) -> Result<Self, ScenarioError> {
        let (setup, mut toys) = (&series.setup, series.setup.file.troop.clone());
        let is_new = |toy: &&TroopEntry| !setup.file.troop.iter().any(|it| it.is_called(&toy.kind));
        toys.extend(own_toys.iter().filter(is_new).cloned());
        let cards = setup.book.troops(&setup.file.rules, &toys)?;
        let choices = || cards.iter().map(|card| &card.choice);
        let toy = pick(kind, "kind of figure", choices().map(|it| (&*it.kind, it)));
        let toy = toy.map_err(ScenarioError::new)?.clone();
        let common = choices().rev().max_by_key(|it| it.usual).unwrap_or(&toy).clone();
        let teams: Vec<_> = setup.start_unwatched(0).strengths().iter().map(|it| it.team).collect();
        let enemy = teams.iter().position(|&team| team != teams[0]).unwrap_or(1);
        let sides = [0, enemy].map(SideId::at);
        let pricing = Self { series, sides, own_toys: toys, cards, toy, common };
        pricing.reinforced([(&pricing.toy, pricing.unit()), (&pricing.common, 1)]).map_err(
            |why| {
                ScenarioError::new(format!(
                    "{} cannot be added to this battle. {why}",
                    pricing.toy.label
                ))
            },
        )?;
        Ok(pricing)
    }

    /// Plays four times so many battles, once a few more have shown where to look.
    pub fn run(&self, battles: usize, progress: &Progress) -> Result<Price, Refusal> {
        let army = self.series.setup.start_unwatched(0).strengths()[0].began as f64;
        // One toy hardly sways a battle, so there are enough for a third of an army, if they can be matched.
        let units = (army / 3.0 / f64::from(self.unit())).round().clamp(1.0, 8.0) as u16;
        let fits = |toys| self.reinforced([(&self.toy, toys), (&self.common, 0)]).is_ok();
        let toys = Some(self.unit() * units).filter(|&it| fits(it)).unwrap_or(self.unit());
        let mut duelling = Duelling { pricing: self, progress, toys, played: 0 };
        let mut rung = duelling.even_rung()?;
        if toys > self.unit() && f64::from(LADDER[rung]) > 1.5 * army {
            duelling.toys = self.unit();
            rung = duelling.even_rung()?;
        }
        let Crossing { even, least, most } = duelling.even_number(rung, battles, army / 3.0)?;
        let each = |commons: f64| (commons / f64::from(duelling.toys) * 100.0).round() / 100.0;
        let (worth, ci95) = (each(even), (each(least), most.map(each)));
        Ok(Price {
            kind: self.toy.kind.clone(),
            against: self.common.kind.clone(),
            worth,
            ci95,
            battles: duelling.played,
            seed: self.series.seed,
            stopped: progress.is_stopped(),
            verdict: self.verdict(worth, ci95, progress.is_stopped()),
        })
    }

    fn unit(&self) -> u16 {
        self.toy.unit.max(1)
    }

    /// The battle with so many more of a kind on each of the two sides.
    fn reinforced(&self, additions: [(&ToyChoice, u16); 2]) -> Result<Series, ScenarioError> {
        let mut units = Vec::new();
        for (&side, (toy, count)) in self.sides.iter().zip(additions).filter(|it| it.1.1 > 0) {
            let formed = form_units(&self.cards, &[(toy.kind.clone(), count)].into());
            units.extend(formed.map_err(ScenarioError::new)?.into_iter().map(|unit| (side, unit)));
        }
        let setup = self.series.setup.altered(|file| {
            for (side, mut unit) in units {
                unit.name = format!("Extra {}", unit.name);
                file.side[side.index()].unit.push(unit);
            }
            file.carry(&self.own_toys);
        });
        Ok(self.series.with(setup?))
    }

    fn verdict(&self, worth: f64, (least, most): (f64, Option<f64>), is_stopped: bool) -> String {
        let (toy, common) = (&self.toy.label, &self.common.label);
        match most {
            _ if is_stopped => "The battles were stopped before they had an answer.".into(),
            Some(most) => format!(
                "Each {toy} figure is worth about {worth:.1} {common} figures, and probably between {least:.1} and {most:.1}."
            ),
            None if least > 0.0 => {
                format!("Each {toy} figure is worth at least {least:.1} {common} figures.")
            }
            None => format!(
                "More figures hardly changed who won, so these battles cannot price {toy} figures. More battles might."
            ),
        }
    }
}
