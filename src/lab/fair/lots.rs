//! Ways of sharing a box of toys between two armies, going by their prices alone.

use std::collections::{BTreeMap, BTreeSet};

use crate::lab::price::shipped_prices;
use crate::rules::Book;
use crate::scenario::TroopCard;

/// What a toy is taken to be worth if common figures cannot beat it.
const PRICELESS: f64 = 12.0;
/// The most lots that are given away at once, or exchanged for one.
const MOST_EXCHANGED: u16 = 3;

/// Each side's toys, by kind.
pub type Armies = [BTreeMap<String, u16>; 2];

/// What is dealt out at a time: a figure, or a crew.
#[derive(Clone, PartialEq)]
struct Lot {
    kind: String,
    figures: u16,
    worth: f64,
}

/// The dearest first.
pub struct Lots(Vec<Lot>);

impl Lots {
    /// There are none unless each side can have one.
    pub fn of(book: &Book, cards: &[TroopCard], owned: &BTreeMap<String, u16>) -> Option<Self> {
        let (prices, mut lots) = (shipped_prices(book), Vec::new());
        for card @ TroopCard { choice, .. } in cards {
            let (count, each) =
                (owned.get(&choice.kind).copied().unwrap_or(0), guess(card, cards, &prices));
            let size = if choice.is_crewed { choice.unit.max(1) } else { 1 };
            lots.extend((0..count).step_by(size.into()).map(|dealt| {
                let figures = size.min(count - dealt);
                Lot { kind: choice.kind.clone(), figures, worth: each * f64::from(figures) }
            }));
        }
        lots.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        (lots.len() > 1).then_some(Self(lots))
    }

    /// Each lot goes to the side that is furthest short of its part of the whole.
    pub fn dealt(&self, part: f64) -> Armies {
        let (mut armies, mut worths) = (Armies::default(), [0.0; 2]);
        let whole: f64 = self.0.iter().map(|lot| lot.worth).sum();
        for (place, lot) in self.0.iter().enumerate() {
            let is_last = place + 1 == self.0.len();
            let neediest =
                usize::from(whole * part - worths[0] < whole * (1.0 - part) - worths[1] - 1e-9);
            let side = armies.iter().position(|it| is_last && it.is_empty()).unwrap_or(neediest);
            *armies[side].entry(lot.kind.clone()).or_default() += lot.figures;
            worths[side] += lot.worth;
        }
        armies
    }

    pub fn worth(&self, army: &BTreeMap<String, u16>) -> f64 {
        let worth = |(kind, &count): (&String, &u16)| {
            let lot = self.0.iter().find(|lot| lot.kind == *kind)?;
            Some(lot.worth * f64::from(count) / f64::from(lot.figures))
        };
        army.iter().filter_map(worth).sum()
    }

    /// The armies after each small gift or exchange that leaves both with a toy.
    pub fn exchanges(&self, armies: &Armies) -> BTreeSet<Armies> {
        let (mut sorts, mut found) = (self.0.clone(), BTreeSet::new());
        sorts.dedup();
        for (got, given) in sorts.iter().flat_map(|got| sorts.iter().map(move |it| (got, it))) {
            for (few, many) in (1..=MOST_EXCHANGED).flat_map(|many| [(0, many), (1, many)]) {
                found.extend([0, 1].into_iter().filter_map(|side| {
                    handed(handed(armies.clone(), got, many, side)?, given, few, 1 - side)
                }));
            }
        }
        found.retain(|after| after != armies && after.iter().all(|army| !army.is_empty()));
        found
    }
}

/// With so many of a lot passed to one side, if the other has them.
fn handed(mut armies: Armies, lot: &Lot, lots: u16, to: usize) -> Option<Armies> {
    let (figures, kind) = (lot.figures * lots, || lot.kind.clone());
    let left = armies[1 - to].entry(kind()).or_default();
    *left = left.checked_sub(figures)?;
    *armies[to].entry(kind()).or_default() += figures;
    armies.iter_mut().for_each(|army| army.retain(|_, count| *count > 0));
    Some(armies)
}

/// A toy with no price is taken to be worth a little more than the one that it is made from.
fn guess(card: &TroopCard, cards: &[TroopCard], prices: &BTreeMap<String, Option<f64>>) -> f64 {
    let original = || cards.iter().find(|it| Some(&it.choice.kind) == card.like.as_ref());
    let price =
        prices.get(&card.choice.kind).map(|price| price.map_or(PRICELESS, |it| it.max(0.1)));
    price.or_else(|| original().map(|it| 1.5 * guess(it, cards, prices))).unwrap_or(1.0)
}
