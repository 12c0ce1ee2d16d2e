//! Whether a stored campaign can be played on.

use super::buying::MOST_TROOPS;
use super::{Battle, Campaign, Force};
use crate::table::SideId;

/// More points or figures than any campaign comes to, and few enough to add up.
const MOST: u32 = 100_000_000;
/// A result pays each side for the battle, the baggage and a prize.
const MOST_PAYMENTS: usize = 6;

impl Campaign {
    /// If not, it gives the part that is wrong.
    pub fn check(&self) -> Result<(), &'static str> {
        let require = |holds: bool, part| if holds { Ok(()) } else { Err(part) };
        let is_side = |side: &SideId| SideId::BOTH.contains(side);
        let options = self.charter.options().map_err(|_| "its toys")?;
        let is_known = |word: &String| options.find_kind(word).is_some();
        let is_sound = |force: &Force| {
            force.savings <= MOST
                && force.order.iter().all(|(word, &count)| is_known(word) && count <= MOST_TROOPS)
                && force.figures.iter().all(|figure| is_known(&figure.kind))
        };
        let fits = |battle: &Battle| {
            battle.entries <= self.ledger.len()
                && battle.figures().all(|(_, figure)| is_known(&figure.kind))
                && battle.result.as_ref().is_none_or(|result| {
                    result.report.check(battle, &options).is_ok()
                        && result.entries <= MOST_PAYMENTS
                        && result.returns.iter().all(|roll| is_side(&roll.side))
                })
        };
        let mut forces = self.battles.iter().flat_map(|battle| &battle.forces).chain(&self.forces);
        require(forces.all(is_sound) && self.enlisted <= MOST, "its armies")?;
        require(self.battles.iter().all(fits), "its battles")?;
        let mut ledger = self.ledger.iter();
        require(
            ledger.all(|it| is_side(&it.side) && it.points.unsigned_abs() <= MOST),
            "its ledger",
        )?;
        require(self.champion.iter().flat_map(|it| &it.winner).all(is_side), "its winner")
    }
}
