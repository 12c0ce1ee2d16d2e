//! Fire and melee: a situation and dice or cards go in, and a result comes out.
//! Play, previews, odds and the computer all reckon with these functions.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::options::{Melee, Options, Rounding};
use crate::chance::{Card, Chance, Faces, Wanted};
use crate::table::Length;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    /// With this many men firing.
    Muskets(usize),
    Gun,
}

impl Weapon {
    pub fn ranges(self, options: &Options) -> &[Length] {
        if self == Self::Gun { &options.gun_ranges } else { &options.musket_ranges }
    }

    /// SW-10, SW-11 and ALL-2: the band that a range is in, counting from the nearest.
    pub fn band(self, options: &Options, range: Length) -> Option<usize> {
        self.ranges(options).iter().position(|&most| range <= most)
    }

    pub fn longest_range(self, options: &Options) -> Length {
        self.ranges(options).iter().copied().max().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Target {
    Infantry,
    Cavalry,
    Artillery,
}

/// All that decides what a unit's fire does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub weapon: Weapon,
    pub band: usize,
    pub target: Target,
    pub in_cover: bool,
}

impl Shot {
    /// SW-10 to SW-12
    pub fn dice(self, options: &Options) -> usize {
        match self.weapon {
            Weapon::Gun => 1,
            Weapon::Muskets(men) if options.part_fours => men.div_ceil(options.men_a_die.into()),
            Weapon::Muskets(men) => men / usize::from(options.men_a_die),
        }
    }

    /// SW-11: a gun's roll below this does nothing.
    pub fn least_roll(self, options: &Options) -> u32 {
        if self.weapon == Weapon::Gun { options.gun_rolls[self.band].into() } else { 0 }
    }

    /// What the score is divided by for the range.
    pub fn range_divisor(self) -> u32 {
        if self.weapon == Weapon::Gun { 1 << self.band } else { 2 << self.band }
    }

    /// Why the hits are halved again, if they are. It happens once, for however many reasons (SW-12).
    pub fn halved(self) -> Option<&'static str> {
        match (self.target, self.weapon) {
            (Target::Cavalry, _) => Some("cavalry"),
            (Target::Artillery, Weapon::Gun) => Some("gun crew"),
            _ => self.in_cover.then_some("cover"),
        }
    }

    /// SW-12: the hits from the dice's total. It is rounded once, except that a gun's quarter is always rounded down.
    pub fn hits(self, options: &Options, score: u32) -> u32 {
        let halving = if self.halved().is_some() { 2 } else { 1 };
        let (score, divisor) = match (self.weapon, self.range_divisor()) {
            _ if score < self.least_roll(options) => return 0,
            (Weapon::Gun, 4) => (score / 4, halving),
            (_, range) => (score, range * halving),
        };
        if options.rounding == Rounding::Nearest {
            (score + divisor / 2) / divisor
        } else {
            score / divisor
        }
    }

    pub fn can_hurt(self, options: &Options) -> bool {
        self.hits(options, self.dice(options) as u32 * 6) > 0
    }

    /// How many of so many men it kills, if the lowest roll and the highest agree.
    pub fn foregone(self, options: &Options, men: usize) -> Option<usize> {
        let killed = |face| men.min(self.hits(options, self.dice(options) as u32 * face) as usize);
        Some(killed(1)).filter(|&least| least == killed(6))
    }

    pub fn roll(self, options: &Options, chance: &mut dyn Chance) -> Result<(Faces, u32), Wanted> {
        let faces = chance.pool(self.dice(options))?;
        let hits = self.hits(options, faces.iter().copied().map(u32::from).sum());
        Ok((faces, hits))
    }
}

/// SW-18: deals a hand of each size from one pack. A man dies for each red card.
pub fn deal(hands: &[usize], chance: &mut dyn Chance) -> Result<Vec<Vec<Card>>, Wanted> {
    let mut pack = chance.cards(hands.iter().sum())?.into_iter();
    Ok(hands.iter().map(|&size| pack.by_ref().take(size).collect()).collect())
}

pub fn killed(hand: &[Card]) -> usize {
    hand.iter().filter(|card| card.is_red()).count()
}

/// SW-18: how many figures draw on each side where two units meet.
pub fn paired(edges: [usize; 2], men: [usize; 2]) -> usize {
    edges.into_iter().chain(men).min().unwrap_or_default()
}

/// SW-19: which of two sides has lost, given the men that each lost and has left.
pub fn loser(options: &Options, lost: [usize; 2], left: [usize; 2]) -> Option<usize> {
    let is_worse = |side: usize| match (left[side], left[1 - side]) {
        (ours, theirs) if ours == 0 || theirs == 0 || options.melee == Melee::WholeUnits => {
            ours < theirs
        }
        _ => lost[side] > lost[1 - side],
    };
    (0..2).find(|&side| is_worse(side))
}

/// SW-20 and SW-21
pub fn is_below_half(left: usize, full: usize) -> bool {
    left * 2 < full
}
