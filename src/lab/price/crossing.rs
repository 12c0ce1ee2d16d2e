//! Where a line through the log-odds of several duels crosses even, with Fieller's interval.

use crate::lab::statistics::Z95;

/// How the side with the toys fared against so many common figures.
#[derive(Clone, Copy)]
pub struct Duel {
    pub commons: f64,
    pub wins: usize,
    pub losses: usize,
}

/// The number of common figures that makes it even, and the least and most that it could be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub even: f64,
    pub least: f64,
    /// There is none if the battles set no limit.
    pub most: Option<f64>,
}

/// Each common figure more counts for less, so the line is drawn against the logarithm of their number and of some `others`.
/// The true line bends, so it takes only its slope from all the duels, and passes through the `near` ones.
pub fn crossing(duels: &[Duel], near: &[Duel], others: f64) -> Crossing {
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
    let total = |duels: &[Duel], amount: &dyn Fn(f64, f64) -> f64| {
        duels.iter().map(point).map(|(x, y, weight)| weight * amount(x, y)).sum::<f64>()
    };
    let centre = |duels: &[Duel]| {
        let weight = total(duels, &|_, _| 1.0);
        (total(duels, &|x, _| x) / weight, total(duels, &|_, y| y) / weight, weight)
    };
    let (middle, level, _) = centre(duels);
    let spread = total(duels, &|x, _| (x - middle) * (x - middle));
    let slope = total(duels, &|x, y| (x - middle) * y) / spread;
    // Where the points stray from the line by more than luck, the interval is that much wider.
    let misfit = total(duels, &|x, y| {
        let off = y - level - slope * (x - middle);
        off * off
    });
    let doubt = Z95 * Z95 * (misfit / (duels.len() as f64 - 2.0).max(1.0)).max(1.0);
    let (middle, level, weight) = centre(near);
    let steepness = slope * slope - doubt / spread;
    let furthest = duels.iter().map(|it| it.commons).fold(0.0, f64::max);
    let is_sure = slope < 0.0 && steepness > 0.0;
    if !is_sure || figures(middle - level / slope) > 1.5 * furthest {
        // No line is found, so all that is known is which numbers the toys surely beat.
        let beaten = duels
            .iter()
            .filter(|duel| matches!(point(duel), (_, odds, weight) if odds * weight.sqrt() > Z95));
        let least = beaten.map(|duel| duel.commons).fold(0.0, f64::max);
        return Crossing { even: least, least, most: None };
    }
    let half = (doubt * (level * level / spread + steepness / weight)).sqrt() / steepness;
    let midway = middle - level * slope / steepness;
    // A book's thresholds put steps in the line, so two duels on either side of even are trusted over it.
    let even = match near.iter().map(point).collect::<Vec<_>>()[..] {
        [(x, y, _), (next, other, _)] if y * other <= 0.0 && y != other => {
            x + (next - x) * y / (y - other)
        }
        _ => middle - level / slope,
    };
    let [even, least, most] = [even, even.min(midway - half), even.max(midway + half)].map(figures);
    Crossing { even, least, most: Some(most) }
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
                Duel { commons, wins, losses: 250 - wins }
            });
            let Crossing { least, most, .. } = crossing(&duels, &duels[1..3], 5.0);
            least <= 5.0 && most.is_some_and(|most| (5.0..7.0).contains(&most))
        };
        assert!((372..=396).contains(&(0..400).filter(holds).count()));
    }

    #[test]
    fn a_line_that_bends_is_still_crossed_where_it_is_even() {
        let duels = [0.0, 3.0, 11.0, 20.0, 6.0, 7.0].map(|commons| {
            let wins = (100_000.0 / (1.0 + libm::exp(0.07 * (commons - 6.0)))) as usize;
            Duel { commons, wins, losses: 100_000 - wins }
        });
        let Crossing { even, least, most } = crossing(&duels, &duels[4..], 6.0);
        assert!((even - 6.0).abs() < 0.05 && least < 6.0 && most.unwrap() > 6.0, "{even}");
    }

    #[test]
    fn a_step_in_the_line_does_not_move_a_crossing_that_was_seen() {
        let duels = [(1.0, 650), (6.0, 300), (4.0, 490), (3.0, 500)].map(|(commons, wins)| Duel {
            commons,
            wins,
            losses: 1000 - wins,
        });
        assert!((crossing(&duels, &duels[2..], 3.0).even - 3.0).abs() < 1e-9);
    }

    #[test]
    fn a_toy_that_always_wins_has_a_floor_and_no_ceiling() {
        let duels = [27.0, 36.0, 48.0].map(|commons| Duel { commons, wins: 99, losses: 1 });
        assert_eq!(crossing(&duels, &duels, 5.0), Crossing { even: 48.0, least: 48.0, most: None });
    }
}
