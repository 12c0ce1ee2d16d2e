//! Where a line through the log-odds of several duels crosses even, with Fieller's interval.

use crate::lab::statistics::Z95;

/// How the side with the toys fared against so many common figures.
#[derive(Clone, Copy)]
pub struct Duel {
    pub commons: f64,
    pub wins: usize,
    pub losses: usize,
    pub battles: usize,
}

/// The number of common figures that makes it even, and the least and most that it could be.
/// Each one more counts for less, so the line is drawn against the logarithm of their number and of some `others`.
pub fn crossing(duels: &[Duel], others: f64) -> (f64, f64, Option<f64>) {
    let figures = |place: f64| (libm::exp(place) - others).max(0.0);
    // Each has its log-odds, and a weight, which is the inverse of their variance.
    let point = |duel: &Duel| {
        let [wins, losses] = [duel.wins, duel.losses].map(|it| it as f64 + 0.5);
        (
            libm::log(duel.commons + others),
            libm::log(wins / losses),
            wins * losses / (wins + losses),
        )
    };
    let total = |amount: &dyn Fn(f64, f64) -> f64| {
        duels
            .iter()
            .map(point)
            .map(|(commons, odds, weight)| weight * amount(commons, odds))
            .sum::<f64>()
    };
    let weight = total(&|_, _| 1.0);
    let (middle, level) = (total(&|x, _| x) / weight, total(&|_, y| y) / weight);
    let spread = total(&|x, _| (x - middle) * (x - middle));
    let slope = total(&|x, y| (x - middle) * y) / spread;
    // Where the points stray from the line by more than luck, the interval is that much wider.
    let misfit = total(&|x, y| {
        let off = y - level - slope * (x - middle);
        off * off
    });
    let doubt = Z95 * Z95 * (misfit / (duels.len() as f64 - 2.0).max(1.0)).max(1.0);
    let steepness = slope * slope - doubt / spread;
    let furthest = duels.iter().map(|it| it.commons).fold(0.0, f64::max);
    let is_sure = slope < 0.0 && steepness > 0.0;
    if !is_sure || figures(middle - level / slope) > 1.5 * furthest {
        // No line is found, so all that is known is which numbers the toys surely beat.
        let beaten = duels
            .iter()
            .filter(|duel| matches!(point(duel), (_, odds, weight) if odds * weight.sqrt() > Z95));
        let least = beaten.map(|duel| duel.commons).fold(0.0, f64::max);
        return (least, least, None);
    }
    let half = (doubt * (level * level / spread + steepness / weight)).sqrt() / steepness;
    let centre = middle - level * slope / steepness;
    let [even, least, most] = [middle - level / slope, centre - half, centre + half].map(figures);
    (even, least, Some(most))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::chance::bot_rng;

    #[test]
    fn the_interval_holds_a_known_crossing_nineteen_times_in_twenty() {
        let holds = |&seed: &u64| {
            let rng = &mut bot_rng(seed, 0);
            let duels = [3.0, 4.0, 6.0, 8.0].map(|commons| {
                let chance = 1.0 / (1.0 + libm::pow((commons + 10.0) / 15.0, 4.5));
                let wins = (0..250).filter(|_| rng.random_bool(chance)).count();
                Duel { commons, wins, losses: 250 - wins, battles: 250 }
            });
            let (_, least, most) = crossing(&duels, 5.0);
            least <= 5.0 && most.is_some_and(|most| (5.0..7.0).contains(&most))
        };
        assert!((372..=396).contains(&(0..400).filter(holds).count()));
    }

    #[test]
    fn a_toy_that_always_wins_has_a_floor_and_no_ceiling() {
        let duels =
            [27.0, 36.0, 48.0].map(|commons| Duel { commons, wins: 99, losses: 1, battles: 100 });
        assert_eq!(crossing(&duels, 5.0), (48.0, 48.0, None));
    }
}
