//! What an army costs, and whether it is the mixture that the book recommends.

use super::options::Options;
use super::troops::{ByKind, Kind};
use crate::scenario::counted;

/// How many there are of each kind.
pub type Army = ByKind<usize>;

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

impl Army {
    /// RM-4
    pub fn cost(&self, options: &Options) -> u32 {
        Kind::all().map(|kind| self[kind] as u32 * u32::from(options.points[kind])).sum()
    }

    pub fn troops(&self) -> usize {
        Kind::all().filter(|kind| kind.is_troop()).map(|kind| self[kind]).sum()
    }

    pub fn engines(&self) -> usize {
        Kind::all().filter(|kind| !kind.is_troop()).map(|kind| self[kind]).sum()
    }

    /// RM-3: a sentence for each type that is off its share. Fantasy figures have none.
    pub fn ratio_warnings(&self) -> Vec<String> {
        let troops: usize = shares().iter().map(|&(kind, _)| self[kind]).sum();
        let warning = |&(kind, ninths): &(Kind, usize)| {
            // In ninetieths of a figure, so that ninths and tenths are both whole.
            let off = (self[kind] * 90).abs_diff(troops * ninths * 10);
            (off > (troops * 9).max(90)).then(|| {
                let due = (troops * ninths + 4) / 9;
                format!(
                    "{}, where about {due} would suit the 1 : 3 : 5 mixture",
                    kind.counted(self[kind])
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
