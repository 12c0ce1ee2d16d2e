//! Fire and melee: a situation and dice or cards go in, and a result comes out.
//! Play, previews, odds and the computer all reckon with these functions.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::options::{Melee, Options, Rounding};
use super::troops::Kind;
use crate::army::Stat;
use crate::chance::{Card, Chance, Faces, Wanted};
use crate::table::Length;

/// TOY-6 and TOY-7: how near a friend must be, in the book's measure.
pub const HEALS_WITHIN: f64 = 3.0;
pub const INSPIRES_WITHIN: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    /// With this many men firing.
    Muskets(usize),
    Gun,
}

impl Weapon {
    /// Where each band ends. TOY-1: they keep their proportions for a kind with a range of its own.
    pub fn ranges(self, options: &Options, firer: Kind) -> impl Iterator<Item = Length> + Clone {
        let bands: &[_] =
            if self == Self::Gun { &options.gun_ranges } else { &options.musket_ranges };
        let own = firer.profile.length(Stat::Range);
        bands.iter().map(move |&band| {
            own.map_or(band, |own| {
                let longest = bands.iter().map(|it| it.whole()).fold(1, i64::max);
                Length::micrometres(band.whole() * own.whole() / longest)
            })
        })
    }

    /// SW-10, SW-11 and ALL-2: the band that a range is in, counting from the nearest.
    pub fn band(self, options: &Options, firer: Kind, range: Length) -> Option<usize> {
        self.ranges(options, firer).position(|most| range <= most)
    }

    pub fn short_range(self, options: &Options, firer: Kind) -> Length {
        self.ranges(options, firer).next().unwrap_or_default()
    }

    pub fn longest_range(self, options: &Options, firer: Kind) -> Length {
        self.ranges(options, firer).max().unwrap_or_default()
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
    /// TOY-1: how many times each man, or the gun, fires after the first.
    #[serde(default)]
    pub extra_shots: u8,
    /// TOY-7
    #[serde(default)]
    pub is_inspired: bool,
}

impl Shot {
    /// At men in the open, with nobody to cheer it on.
    pub fn of(firer: Kind, weapon: Weapon, band: usize, target: Target) -> Self {
        Self {
            weapon,
            band,
            target,
            in_cover: false,
            extra_shots: firer.shots() - 1,
            is_inspired: false,
        }
    }

    pub fn shots(self) -> usize {
        let firers = if let Weapon::Muskets(men) = self.weapon { men } else { 1 };
        firers * (usize::from(self.extra_shots) + 1)
    }

    /// SW-10 to SW-12
    pub fn dice(self, options: &Options) -> usize {
        match self.weapon {
            Weapon::Gun => self.shots(),
            Weapon::Muskets(_) if options.part_fours => {
                self.shots().div_ceil(options.men_a_die.into())
            }
            Weapon::Muskets(_) => self.shots() / usize::from(options.men_a_die),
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
        let score = if self.is_inspired { score + self.dice(options) as u32 } else { score };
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

    /// How many of so many lives it takes, if the lowest roll and the highest agree.
    pub fn foregone(self, options: &Options, lives: usize) -> Option<usize> {
        let killed =
            |face| lives.min(self.hits(options, self.dice(options) as u32 * face) as usize);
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

pub fn reds(hand: &[Card]) -> usize {
    hand.iter().filter(|card| card.is_red()).count()
}

/// TOY-11: the cards that each of two kinds draws, when so many of its men fight.
pub fn cards([one, other]: [Kind; 2], men: [usize; 2]) -> [usize; 2] {
    [men[0] * other.blows_against(one), men[1] * one.blows_against(other)]
}

/// SW-18: how many figures draw on each side where two units meet.
pub fn paired(edges: [usize; 2], men: [usize; 2]) -> usize {
    edges.into_iter().chain(men).min().unwrap_or_default()
}

/// SW-19: the loser where one unit fights another, given the red cards and the lives of each.
pub fn loser_of_two(options: &Options, reds: [usize; 2], lives: [usize; 2]) -> Option<usize> {
    let lost = [0, 1].map(|side| reds[side].min(lives[side]));
    loser(options, lost, [0, 1].map(|side| lives[side] - lost[side]))
}

/// SW-19: which of two sides has lost, given the lives that each lost and has left.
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
