//! Splitting a box of toys into two armies that are even, or that give one side a head start.

mod lots;
mod search;

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use self::lots::{Armies, Lots};
use super::series::{Progress, Series};
use super::statistics::Share;
use super::verdict::{hedged, percent};
use crate::bots::Bot;
use crate::builder::TableRequest;
use crate::rules::{Book, Refusal, Setup};
use crate::scenario::{Rules, ScenarioError, TroopEntry};
use crate::table::SideId;

pub struct Fair {
    book: &'static Book,
    troops: Vec<TroopEntry>,
    lots: Lots,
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
        let lots =
            Lots::of(book, &book.troops(&Rules::new(), &troops)?, owned).ok_or_else(|| {
                ScenarioError::new("Count at least two toys, so that each side can have one.")
            })?;
        let fair = Self { book, troops, lots, target: target / 100.0, seed };
        fair.battle(fair.lots.dealt(0.5))?;
        Ok(fair)
    }

    pub fn run(&self, battles: usize, progress: &Progress) -> Result<FairArmies, Refusal> {
        let mut tries = 0;
        let armies = search::nearest(&self.lots, self.target, |armies| {
            let setup = (!progress.is_stopped()).then(|| self.battle(armies.clone()));
            let Some(Ok(setup)) = setup else { return Ok(None) };
            tries += 1;
            progress.begin(format!("Fighting with the toys shared out, try {tries}"), battles / 2);
            Ok(Some(self.share(setup, 0..battles / 2, progress)?.rate))
        })?;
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
                "On this table, no split was found that gives {}. With the nearest armies, {result}.",
                percent(self.target)
            )
        };
        let (scenario, stopped) =
            (self.request(armies.clone()).build(self.book), progress.is_stopped());
        let scenario = scenario.map(|file| file.to_toml()).unwrap_or_default();
        Ok(FairArmies { stopped, sides, armies, share, target: self.target, verdict, scenario })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    fn army(toys: &[(&str, u16)]) -> BTreeMap<String, u16> {
        toys.iter().map(|&(kind, count)| (kind.into(), count)).collect()
    }

    fn fair(owned: &[(&str, u16)]) -> Fair {
        Fair::new(games::book("army-guy").unwrap(), &army(owned), Vec::new(), 50.0, 1).unwrap()
    }

    #[test]
    fn every_small_exchange_is_found_that_leaves_both_sides_a_toy() {
        let (rifles, gunner) = (|count| ("rifleman", count), ("heavy-gunner", 1));
        let armies = [army(&[rifles(2)]), army(&[gunner])];
        let exchanges = fair(&[rifles(2), gunner]).lots.exchanges(&armies);
        let firsts: Vec<_> = exchanges.into_iter().map(|[first, _]| first).collect();
        assert_eq!(firsts, [&[gunner][..], &[gunner, rifles(1)], &[rifles(1)]].map(army));
    }

    #[test]
    fn a_box_that_no_deal_splits_evenly_is_split_by_an_exchange() {
        let toys = [("rifleman", 13), ("heavy-gunner", 3), ("bazooka", 1)];
        // Made-up battles, on a table that favours the second side, with worths unlike the prices.
        let worths = [("rifleman", 1.0), ("heavy-gunner", 2.0), ("bazooka", 1.5)];
        let worth = |army: &BTreeMap<String, u16>| {
            worths
                .map(|(kind, each)| each * f64::from(*army.get(kind).unwrap_or(&0)))
                .iter()
                .sum::<f64>()
        };
        let lead = |armies: &Armies| worth(&armies[0]) - worth(&armies[1]) - 0.5;
        let fight = |armies: &Armies| Ok(Some(1.0 / (1.0 + libm::exp(-lead(armies)))));
        let lots = fair(&toys).lots;
        assert!((1..100).all(|part| lead(&lots.dealt(f64::from(part) / 100.0)).abs() > 0.5));
        let armies = search::nearest(&lots, 0.5, fight).unwrap();
        assert!(lead(&armies).abs() < 0.1, "{armies:?}");
        for (kind, count) in toys {
            assert_eq!(armies.iter().filter_map(|it| it.get(kind)).sum::<u16>(), count);
        }
    }
}
