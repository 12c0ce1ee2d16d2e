//! The search for the number of common figures that is a match for some toys.

use super::Pricing;
use super::crossing::{Crossing, Duel, crossing};
use crate::lab::series::Progress;
use crate::rules::Refusal;

/// The numbers of common figures among which the search first looks.
pub const LADDER: [u16; 14] = [0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36, 48, 64];
/// The battles at each of them.
const GLANCE: usize = 80;

pub struct Duelling<'a> {
    pub pricing: &'a Pricing,
    pub progress: &'a Progress,
    pub toys: u16,
    /// Each duel takes the seeds that follow these.
    pub played: usize,
}

impl Duelling<'_> {
    /// The first rung of the ladder at which the common figures do at least as well, or cannot be fielded.
    pub fn even_rung(&mut self) -> Result<usize, Refusal> {
        let (mut low, mut high) = (0, LADDER.len() - 1);
        while low < high {
            let middle = low.midpoint(high);
            if self.duel(1, LADDER[middle], GLANCE)?.is_some_and(|it| it.wins > it.losses) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        Ok(low)
    }

    /// A third of the battles find the line round a rung, and the rest are played where it crosses.
    pub fn even_number(
        &mut self,
        rung: usize,
        battles: usize,
        others: f64,
    ) -> Result<Crossing, Refusal> {
        let (first, mut duels) = (rung.saturating_sub(3).min(LADDER.len() - 6), Vec::new());
        for commons in [0, 2, 3, 5].map(|step| LADDER[first + step]) {
            duels.extend(self.duel(2, commons, battles.div_ceil(3))?);
        }
        // Where a few more figures make little difference, many more show the slope.
        let mut rough = crossing(&duels, &duels, others);
        for &commons in LADDER.iter().skip(first + 7).step_by(2) {
            if rough.most.is_none() {
                duels.extend(self.duel(2, commons, battles.div_ceil(3))?);
                rough = crossing(&duels, &duels, others);
            }
        }
        let (wide, nearest, each) =
            (duels.len(), rough.even.round() as u16, (battles * 4).div_ceil(3));
        let first = if rough.most.is_some() { self.duel(3, nearest, each)? } else { None };
        let Some(first) = first else { return Ok(rough) };
        let beside =
            if first.wins > first.losses || nearest == 0 { nearest + 1 } else { nearest - 1 };
        duels.extend([first].into_iter().chain(self.duel(3, beside, each)?));
        Ok(crossing(&duels, &duels[wide..], others))
    }

    /// Each of the two sides has the toys in half of the battles, on the same seeds. There is none if the armies do not fit.
    fn duel(&mut self, step: u8, commons: u16, battles: usize) -> Result<Option<Duel>, Refusal> {
        let Self { pricing: pricing @ Pricing { toy, common, sides, .. }, progress, toys, .. } =
            *self;
        let numbers = self.played..self.played + battles.div_ceil(2);
        let armies = format!("{toys} × {} against {commons} × {}", toy.label, common.label);
        progress.begin(format!("Step {step} of 3: battles with {armies}"), numbers.len() * 2);
        let mut duel = Duel { commons: commons.into(), wins: 0, losses: 0 };
        for owner in 0..2 {
            let mut additions = [(toy, toys), (common, commons)];
            additions.rotate_left(owner);
            let Ok(series) = pricing.reinforced(additions) else { return Ok(None) };
            series.play(numbers.clone(), progress, |fought| {
                self.played += 1;
                duel.wins += usize::from(fought.row.outcome.winners.has(sides[owner]));
                duel.losses += usize::from(fought.row.outcome.winners.has(sides[1 - owner]));
            })?;
        }
        Ok(Some(duel))
    }
}
