//! How much each feature counts in one game. `scripts/fit-weights` finds the numbers.

use std::collections::BTreeMap;

use rand::RngExt;
use strum::{EnumCount, VariantArray};

use super::feature::{Circumstance, Concern, Feature};
use crate::chance::BotRng;

const CARELESSNESS: &str = "recruits-carelessness";
/// He hurries, forgets about cover, loves a charge and does not look very hard.
const CHILDS_MISTAKES: Leaning = Leaning { caution: 0.35, haste: 3.3, fury: 2.0, toss_up: 8.5 };

/// The weights in a file beside the caller, read once. A function could not keep one set for each game.
macro_rules! weights_in {
    ($file:literal) => {{
        static WEIGHTS: std::sync::LazyLock<$crate::rules::Weights> =
            std::sync::LazyLock::new(|| $crate::rules::Weights::built_in(include_str!($file)));
        &WEIGHTS
    }};
}
pub(crate) use weights_in;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    features: [f64; Feature::COUNT],
    /// The logarithm of what each concern is multiplied by, in each circumstance.
    swings: [[f64; Circumstance::COUNT]; Concern::COUNT],
    /// The power to which the recruit's mistakes are raised, so that he is as easy in every game.
    carelessness: f64,
}

/// What a player multiplies the sergeant's weights by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaning {
    pub caution: f64,
    pub haste: f64,
    pub fury: f64,
    pub toss_up: f64,
}

impl Leaning {
    pub const NONE: Self = Self { caution: 1.0, haste: 1.0, fury: 1.0, toss_up: 1.0 };

    fn on(self, feature: Feature) -> f64 {
        match feature.concern() {
            Some(Concern::Caution) => self.caution,
            Some(Concern::Haste) => self.haste,
            Some(Concern::Fury) => self.fury,
            None if feature == Feature::TossUp => self.toss_up,
            None => 1.0,
        }
    }
}

impl Weights {
    pub const NONE: Self = Self {
        features: [0.0; Feature::COUNT],
        swings: [[0.0; Circumstance::COUNT]; Concern::COUNT],
        carelessness: 0.0,
    };

    /// A game's own `weights.toml`.
    pub fn built_in(text: &str) -> Self {
        let numbers = toml::from_str(text).expect("a weights file holds only numbers");
        Self::named(numbers).expect("a weights file names only what is weighed")
    }

    /// From numbers above 0, with names such as `fire-now` and `caution-when-late`.
    pub fn named(mut numbers: BTreeMap<String, f64>) -> Result<Self, String> {
        if let Some((name, _)) = numbers.iter().find(|(_, it)| !it.is_normal() || **it < 0.0) {
            return Err(format!("{name} must be above 0."));
        }
        let mut weights = Self::NONE;
        for &feature in Feature::VARIANTS {
            weights.features[feature as usize] =
                numbers.remove(<&str>::from(feature)).unwrap_or_default();
        }
        for (swings, concern) in weights.swings.iter_mut().zip(Concern::VARIANTS) {
            for (swing, when) in swings.iter_mut().zip(Circumstance::VARIANTS) {
                let name = format!("{}-when-{}", <&str>::from(concern), <&str>::from(when));
                *swing = numbers.remove(&name).map_or(0.0, libm::log);
            }
        }
        weights.carelessness = numbers.remove(CARELESSNESS).unwrap_or_default();
        numbers.keys().next().map_or(Ok(weights), |name| Err(format!("{name} is not weighed.")))
    }

    pub fn leaning(&self, leaning: Leaning) -> Self {
        self.times(|feature| leaning.on(feature))
    }

    pub fn of_a_recruit(&self) -> Self {
        self.times(|feature| libm::pow(CHILDS_MISTAKES.on(feature), self.carelessness))
    }

    /// Each weight multiplied or divided by up to `most`.
    pub fn shaken(&self, most: f64, rng: &mut BotRng) -> Self {
        self.times(|_| libm::pow(most, rng.random_range(-1.0..1.0)))
    }

    fn times(&self, mut factor: impl FnMut(Feature) -> f64) -> Self {
        let features = std::array::from_fn(|it| self.features[it] * factor(Feature::VARIANTS[it]));
        Self { features, ..*self }
    }

    /// Each feature's weight, when each circumstance is so much the case.
    pub(super) fn given(&self, amounts: [f64; Circumstance::COUNT]) -> [f64; Feature::COUNT] {
        let factors = (self.swings)
            .map(|swings| libm::exp(swings.iter().zip(amounts).map(|(a, b)| a * b).sum()));
        std::array::from_fn(|place| {
            let (feature, weight) = (Feature::VARIANTS[place], self.features[place]);
            match feature.concern() {
                Some(concern) => weight * factors[concern as usize],
                None if feature.is_share() => weight.min(1.0),
                None => weight,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_circumstance_scales_only_its_concern_and_a_share_stops_at_one() {
        let weights = Weights::built_in(
            "harm-now = 3.0\nclosing = 5.0\nshared = 1.5\ncaution-when-late = 0.25",
        );
        let half_late = weights.given([0.5, 0.0, 0.0, 0.0, 0.0, 0.0]);
        let found = [Feature::HarmNow, Feature::Closing, Feature::Shared, Feature::Blows];
        for (feature, wanted) in found.into_iter().zip([1.5, 5.0, 1.0, 0.0]) {
            assert!((half_late[feature as usize] - wanted).abs() < 1e-9, "{feature:?}");
        }
    }

    #[test]
    fn a_name_or_a_number_that_makes_no_sense_is_refused() {
        let refusal = |name: &str, it| Weights::named([(name.into(), it)].into()).unwrap_err();
        assert_eq!(refusal("luck", 1.0), "luck is not weighed.");
        assert_eq!(refusal("closing", -1.0), "closing must be above 0.");
    }
}
