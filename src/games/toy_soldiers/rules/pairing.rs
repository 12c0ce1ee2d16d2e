//! The exact odds of hand to hand (TS-17). `combat::hand_to_hand` has too many outcomes to
//! enumerate, so this counts them.

use std::collections::BTreeMap;

use ethnum::U256;
use num_bigint::BigUint;
use num_integer::binomial;

use crate::chance::Spread;

/// The ways that sixty dice can fall fit in a `U256` with room to spare.
pub const MOST_MEN: usize = 30;

/// Each side's losses in one round.
pub fn round_losses(men: [usize; 2]) -> Spread<[usize; 2]> {
    Rounds::up_to(men).weighed(men).collect()
}

/// Each side's losses when rounds are fought until one side is gone.
pub fn fight_losses(men: [usize; 2]) -> Spread<[usize; 2]> {
    let rounds = Rounds::up_to(men);
    // A round that kills nobody is as if it had not been fought.
    let bloody = |left| rounds.weighed(left).filter(|(lost, _)| *lost != [0, 0]);
    let all_ways = |left| bloody(left).map(|(_, ways)| ways).sum::<BigUint>();
    let fights: Vec<_> = pairs(men).filter(|left| !left.contains(&0)).collect();
    // No fight is met twice, so this weight divides exactly at each, whatever came before it.
    let mut reached = BTreeMap::from([(men, fights.iter().copied().map(all_ways).product())]);
    for &left in fights.iter().rev() {
        let Some(weight): Option<BigUint> = reached.remove(&left) else { continue };
        let each = weight / all_ways(left);
        for (lost, ways) in bloody(left) {
            *reached.entry(less(left, lost)).or_default() += &each * ways;
        }
    }
    reached.into_iter().map(|(left, weight)| (less(men, left), weight)).collect()
}

fn less(men: [usize; 2], lost: [usize; 2]) -> [usize; 2] {
    [men[0] - lost[0], men[1] - lost[1]]
}

fn pairs([a, b]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    (0..=a).flat_map(move |a| (0..=b).map(move |b| [a, b]))
}

/// For so many dice on each side, the ways of their giving each pair of losses.
struct Rounds {
    most: [usize; 2],
    /// By the dice, and then by the losses. A list is empty until it has a way in it.
    ways: Vec<Vec<U256>>,
}

impl Rounds {
    /// Deals the faces out from 6 down, any number of each. A die loses if its partner was dealt
    /// a face earlier. That does not depend on how many dice are still to come, so one pass
    /// serves every smaller fight too.
    fn up_to(most: [usize; 2]) -> Self {
        let mut rounds = Self::none(most);
        rounds.ways[0] = vec![U256::ONE];
        for _face in 1..=6 {
            let mut next = Self::none(most);
            for behind in [0, 1] {
                // The side that is behind goes first, so that a pair dealt this same face is a tie.
                let mut half = Self::none(most);
                for dice in pairs(most).filter(|dice| usize::from(dice[1] < dice[0]) == behind) {
                    rounds.deal(dice, behind, dice[1 - behind], &mut half);
                }
                pairs(most).for_each(|dice| half.deal(dice, 1 - behind, 0, &mut next));
            }
            rounds = next;
        }
        rounds
    }

    fn none(most: [usize; 2]) -> Self {
        Self { most, ways: vec![Vec::new(); (most[0] + 1) * (most[1] + 1)] }
    }

    /// Gives one side any number of dice more. Those in its first `beaten` places lose.
    fn deal(&self, dice: [usize; 2], side: usize, beaten: usize, into: &mut Self) {
        let from: Vec<_> = self.losses(dice).collect();
        for count in (dice[side]..=self.most[side]).filter(|_| !from.is_empty()) {
            let mut now = dice;
            now[side] = count;
            let orders = U256::from(binomial(count as u64, dice[side] as u64));
            let (width, fallen) = (width(now), count.min(beaten).saturating_sub(dice[side]));
            let into = &mut into.ways[self.place(now)];
            into.resize(width * width, U256::ZERO);
            for &(mut lost, ways) in &from {
                lost[side] += fallen;
                into[lost[0] * width + lost[1]] += ways * orders;
            }
        }
    }

    fn place(&self, dice: [usize; 2]) -> usize {
        dice[0] * (self.most[1] + 1) + dice[1]
    }

    fn losses(&self, dice: [usize; 2]) -> impl Iterator<Item = ([usize; 2], U256)> {
        let (ways, width) = (self.ways[self.place(dice)].iter().enumerate(), width(dice));
        ways.filter(|(_, ways)| **ways != 0)
            .map(move |(at, &ways)| ([at / width, at % width], ways))
    }

    fn weighed(&self, dice: [usize; 2]) -> impl Iterator<Item = ([usize; 2], BigUint)> {
        self.losses(dice).map(|(lost, ways)| (lost, BigUint::from_bytes_le(&ways.to_le_bytes())))
    }
}

/// How many losses are possible for a side: none, up to one for each pair.
fn width(dice: [usize; 2]) -> usize {
    dice[0].min(dice[1]) + 1
}
