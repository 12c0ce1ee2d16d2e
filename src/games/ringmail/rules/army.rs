//! What an army costs, and whether it is the mixture that the book recommends.

use std::collections::BTreeMap;

use super::options::Options;
use super::troops::Kind;
use crate::scenario::{counted, listed};

/// How many there are of each kind.
#[derive(Clone, Debug, Default)]
pub struct Army(BTreeMap<Kind, usize>);

/// RM-3
pub const MOST_ENGINES: usize = 2;

/// RM-3: the ordinary troops, each with its ninths of an army, the fewest first.
pub fn shares() -> Vec<(Kind, usize)> {
    let mut shares: Vec<_> =
        Kind::all().map(|kind| (kind, kind.share)).filter(|it| it.1 > 0).collect();
    shares.sort_by_key(|&(_, ninths)| ninths);
    shares
}

fn counted_engines(count: usize) -> String {
    counted(count, "engine", "engines")
}

impl FromIterator<Kind> for Army {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let mut army = Self::default();
        kinds.into_iter().for_each(|kind| *army.0.entry(kind).or_default() += 1);
        army
    }
}

impl Army {
    pub fn count(&self, test: impl Fn(Kind) -> bool) -> usize {
        self.0.iter().filter(|&(&kind, _)| test(kind)).map(|(_, count)| count).sum()
    }

    /// One of the book's figures, with all that are made from it.
    pub fn like(&self, original: Kind) -> usize {
        self.count(|kind| kind.original() == original)
    }

    /// "2 archers and 1 engine"
    pub fn listed(&self, options: &Options) -> String {
        // A unit's own rules make another kind of the same name.
        let named = options
            .troops
            .named()
            .map(|kind| (kind, self.count(|it| it.nouns(options) == kind.nouns(options))));
        let mut counts: Vec<_> = named.filter(|&(_, count)| count > 0).collect();
        counts.sort();
        counts.dedup_by_key(|(kind, _)| kind.nouns(options));
        listed(counts.into_iter().map(|(kind, count)| kind.counted(options, count)))
    }

    /// RM-4
    pub fn cost(&self, options: &Options) -> u32 {
        self.0.iter().map(|(kind, &count)| count as u32 * u32::from(kind.cost(options))).sum()
    }

    pub fn troops(&self) -> usize {
        self.count(Kind::is_troop)
    }

    pub fn engines(&self) -> usize {
        self.count(|kind| !kind.is_troop())
    }

    /// RM-3: a sentence for each type that is off its share. Fantasy figures have none.
    pub fn ratio_warnings(&self, options: &Options) -> Vec<String> {
        let troops: usize = shares().iter().map(|&(kind, _)| self.like(kind)).sum();
        let warning = |&(kind, ninths): &(Kind, usize)| {
            // In ninetieths of a figure, so that ninths and tenths are both whole.
            let off = (self.like(kind) * 90).abs_diff(troops * ninths * 10);
            (off > (troops * 9).max(90)).then(|| {
                let due = (troops * ninths + 4) / 9;
                format!(
                    "{}, where about {due} would suit the 1 : 3 : 5 mixture",
                    kind.counted(options, self.like(kind))
                )
            })
        };
        shares().iter().filter_map(warning).collect()
    }

    /// RM-3
    pub fn engine_warning(&self) -> Option<String> {
        let engines = self.engines();
        (!(1..=MOST_ENGINES).contains(&engines)).then(|| {
            format!("{}, where the book gives each side one or two", counted_engines(engines))
        })
    }

    /// RM-18: how this army departs from the garrison that suits a besieger.
    pub fn garrison_warnings(&self, besieger: &Self) -> Vec<String> {
        let (troops, engines) = (besieger.troops(), besieger.engines() + 1);
        let of_troops = ((self.troops() * 3).abs_diff(troops) >= 3).then(|| {
            let due = (troops + 1) / 3;
            format!("{} troops, where a third of the besieger's is {due}", self.troops())
        });
        let of_engines = (self.engines() != engines).then(|| {
            format!(
                "{}, where one more than the besieger is {engines}",
                counted_engines(self.engines())
            )
        });
        of_troops.into_iter().chain(of_engines).collect()
    }
}
