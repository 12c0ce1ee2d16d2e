//! Exact distributions, and finding one by trying every way that the dice can fall.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{One, Zero};

use super::fraction::lowest_terms;
use super::{Card, Chance, Faces, Wanted, is_settled};

/// Every possible outcome, with a whole-number weight in proportion to its chance.
#[derive(Clone, Debug)]
pub struct Spread<K>(BTreeMap<K, BigUint>);

impl<K: Ord + Clone> Spread<K> {
    pub fn certain(outcome: K) -> Self {
        Self::from_iter([(outcome, BigUint::one())])
    }

    /// Runs a rule once for every way that its dice can fall.
    pub fn enumerate(mut rule: impl FnMut(&mut dyn Chance) -> Result<K, Wanted>) -> Self {
        let mut tree = EveryWay::default();
        let mut runs = BTreeMap::<(K, u64), u64>::new();
        loop {
            let outcome = rule(&mut tree).expect("every way is tried without waiting for anyone");
            *runs.entry((outcome, tree.one_in())).or_default() += 1;
            if !tree.step_on() {
                break;
            }
        }
        let all = runs.keys().fold(1, |all, (_, one_in)| all.lcm(one_in));
        let weigh =
            |((outcome, one_in), runs): ((K, u64), u64)| (outcome, (all / one_in * runs).into());
        runs.into_iter().map(weigh).collect()
    }

    /// The outcomes in order, each with its chance in lowest terms.
    pub fn chances(&self) -> impl Iterator<Item = (&K, Ratio<BigUint>)> {
        let total = self.total();
        self.0.iter().map(move |(outcome, weight)| (outcome, lowest_terms(weight, &total)))
    }

    pub fn chance_that(&self, holds: impl Fn(&K) -> bool) -> Ratio<BigUint> {
        let weights = self.0.iter().filter(|(outcome, _)| holds(outcome)).map(|(_, weight)| weight);
        lowest_terms(&weights.sum(), &self.total())
    }

    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = &K> {
        self.0.keys()
    }

    /// The spread given that an outcome which `holds` came up, as when others are rolled again.
    pub fn given(mut self, holds: impl Fn(&K) -> bool) -> Self {
        self.0.retain(|outcome, _| holds(outcome));
        self
    }

    pub fn map<L: Ord + Clone>(&self, change: impl Fn(&K) -> L) -> Spread<L> {
        self.0.iter().map(|(outcome, weight)| (change(outcome), weight.clone())).collect()
    }

    /// Follows each outcome with another roll that depends on it.
    pub fn then<L: Ord + Clone>(&self, mut next: impl FnMut(&K) -> Spread<L>) -> Spread<L> {
        let branches: Vec<_> =
            self.0.iter().map(|(outcome, weight)| (weight, next(outcome))).collect();
        let common = branches.iter().fold(BigUint::one(), |all, (_, next)| all.lcm(&next.total()));
        let weigh = |(weight, next): (&BigUint, Spread<L>)| {
            let scale = weight * &common / next.total();
            next.0.into_iter().map(move |(outcome, weight)| (outcome, weight * &scale))
        };
        branches.into_iter().flat_map(weigh).collect()
    }

    fn total(&self) -> BigUint {
        self.0.values().sum()
    }
}

impl Spread<u32> {
    /// The total of some independent counts.
    pub fn sum<'a>(counts: impl IntoIterator<Item = &'a Self>) -> Self {
        counts.into_iter().fold(Self::certain(0), |sum, count| {
            let with = |(a, weight): (&'_ u32, &'_ BigUint)| {
                let pairs = count.0.iter().map(|(b, other)| (a + b, weight * other));
                pairs.collect::<Vec<_>>()
            };
            sum.0.iter().flat_map(with).collect()
        })
    }
}

impl<K: Ord> FromIterator<(K, BigUint)> for Spread<K> {
    fn from_iter<I: IntoIterator<Item = (K, BigUint)>>(weighted: I) -> Self {
        let mut weights = BTreeMap::<K, BigUint>::new();
        for (outcome, weight) in weighted.into_iter().filter(|(_, weight)| !weight.is_zero()) {
            *weights.entry(outcome).or_default() += weight;
        }
        Self(weights)
    }
}

/// A source that counts through every sequence of answers, like a mileometer.
#[derive(Default)]
struct EveryWay {
    /// For each request so far: the answer being tried, and how many there are.
    wheels: Vec<(usize, usize)>,
    asked: usize,
}

impl EveryWay {
    fn one_of(&mut self, ways: usize) -> usize {
        if self.asked == self.wheels.len() {
            self.wheels.push((0, ways));
        }
        self.asked += 1;
        self.wheels[self.asked - 1].0
    }

    fn one_in(&self) -> u64 {
        self.wheels.iter().map(|&(_, ways)| ways as u64).product()
    }

    fn step_on(&mut self) -> bool {
        self.asked = 0;
        while let Some((answer, ways)) = self.wheels.pop() {
            if answer + 1 < ways {
                self.wheels.push((answer + 1, ways));
                return true;
            }
        }
        false
    }
}

impl Chance for EveryWay {
    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        Ok(Card::draw(count, |left| self.one_of(left)))
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        Ok((0..dice).map(|_| self.one_of(6) as u8 + 1).collect())
    }

    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted> {
        let rolls = Spread::enumerate(|chance| chance.pool(players * dice))
            .given(|faces| is_settled(faces, dice));
        let mut settled: Vec<_> = rolls.0.into_keys().collect();
        Ok(settled.swap_remove(self.one_of(settled.len())))
    }
}
