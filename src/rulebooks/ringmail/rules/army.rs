//! What an army costs, and whether it is the mixture that the book recommends.

use strum::VariantArray;

use super::options::Options;
use super::troops::{ByKind, Kind};

/// How many there are of each kind.
pub type Army = ByKind<usize>;

/// RM-3: 1 archer : 3 cavalry : 5 infantry.
pub const SHARES: [(Kind, usize); 3] = [(Kind::Archer, 1), (Kind::Cavalry, 3), (Kind::Infantry, 5)];
/// RM-3
pub const MOST_ENGINES: usize = 2;

impl Army {
    /// RM-4
    pub fn cost(&self, options: &Options) -> u32 {
        Kind::VARIANTS.iter().map(|&kind| self[kind] as u32 * u32::from(options.points[kind])).sum()
    }

    pub fn troops(&self) -> usize {
        self.0.iter().sum::<usize>() - self[Kind::Engine]
    }

    /// RM-3: a sentence for each type that is off its share. Fantasy figures have none.
    pub fn ratio_warnings(&self) -> Vec<String> {
        let troops: usize = SHARES.iter().map(|&(kind, _)| self[kind]).sum();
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
        SHARES.iter().filter_map(warning).collect()
    }

    /// RM-3
    pub fn engine_warning(&self) -> Option<String> {
        let engines = self[Kind::Engine];
        (!(1..=MOST_ENGINES).contains(&engines)).then(|| {
            format!("{}, where the book gives each side one or two", Kind::Engine.counted(engines))
        })
    }

    /// RM-18: how this army departs from the garrison that suits a besieger.
    pub fn garrison_warnings(&self, besieger: &Self) -> Vec<String> {
        let (troops, engines) = (besieger.troops(), besieger[Kind::Engine] + 1);
        let of_troops = ((self.troops() * 3).abs_diff(troops) >= 3).then(|| {
            let due = (troops + 1) / 3;
            format!("{} troops, where a third of the besieger's is {due}", self.troops())
        });
        let of_engines = (self[Kind::Engine] != engines).then(|| {
            format!(
                "{}, where one more than the besieger is {engines}",
                Kind::Engine.counted(self[Kind::Engine])
            )
        });
        of_troops.into_iter().chain(of_engines).collect()
    }
}
