//! What a side owns between battles.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::ringmail::{Army, Kind, MOST_ENGINES, Options};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Force {
    /// In the order in which they joined.
    pub figures: Vec<Soldier>,
    pub savings: u32,
    /// To be paid for when the next battle begins. Until then it can be changed.
    pub order: Order,
}

/// How many of each kind are wanted. None of the counts is 0.
pub type Order = BTreeMap<String, usize>;

/// A figure, who keeps his id and his name for the whole campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Soldier {
    pub id: u32,
    /// Its word, among the campaign's troops.
    pub kind: String,
    pub name: String,
}

impl Options {
    /// A campaign's words are checked as they are ordered, and when it is opened.
    pub(super) fn kind(&self, word: &str) -> Kind {
        self.find_kind(word).expect("the campaign has that kind")
    }

    pub(super) fn find_kind(&self, word: &str) -> Option<Kind> {
        self.troops.by_word().find(|&(known, _)| known == word).map(|(_, kind)| kind)
    }
}

impl Force {
    fn kinds(&self, options: &Options) -> impl Iterator<Item = Kind> {
        self.figures.iter().map(|figure| options.kind(&figure.kind))
    }

    pub fn owned(&self, options: &Options) -> Army {
        self.kinds(options).collect()
    }

    /// In the book's order.
    pub fn ordered_kinds(&self, options: &Options) -> impl Iterator<Item = Kind> + use<> {
        let order: BTreeMap<_, _> =
            self.order.iter().map(|(word, &count)| (options.kind(word), count)).collect();
        order.into_iter().flat_map(|(kind, count)| repeat_n(kind, count))
    }

    pub fn ordered(&self, options: &Options) -> Army {
        self.ordered_kinds(options).collect()
    }

    /// What it will own once the order is paid for.
    pub fn army(&self, options: &Options) -> Army {
        self.kinds(options).chain(self.ordered_kinds(options)).collect()
    }

    /// RM-26: all but a third engine, kind by kind.
    pub fn fielded(&self, options: &Options) -> Vec<Soldier> {
        let (troops, engines): (Vec<_>, Vec<_>) =
            self.figures.iter().cloned().partition(|figure| options.kind(&figure.kind).is_troop());
        let mut fielded = troops;
        fielded.extend(engines.into_iter().take(MOST_ENGINES));
        fielded.sort_by_key(|figure| options.kind(&figure.kind));
        fielded
    }

    pub fn take(&mut self, id: u32) -> Option<Soldier> {
        self.figures.extract_if(.., |figure| figure.id == id).next()
    }
}
