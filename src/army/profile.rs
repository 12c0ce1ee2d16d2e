//! The stats and abilities in which a kind differs from the book's figure that it is made from (TOY-1).

use strum::{IntoStaticStr, VariantArray};

use crate::table::Length;

/// Lengths come first, then counts, then switches. Each game says which of them it has, and what they do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Move,
    Base,
    Height,
    Blast,
    Range,

    Lives,
    Armour,
    Dice,
    ToHit,
    Damage,
    Pierces,
    Melee,
    Carries,
    Cost,

    Lobs,
    Heals,
    Inspires,
    Crushes,
    Flies,
}

const LENGTHS: usize = Stat::Lives as usize;
const COUNTS: usize = Stat::VARIANTS.len() - LENGTHS;

impl Stat {
    pub fn is_length(self) -> bool {
        self < Self::Lives
    }

    pub fn is_switch(self) -> bool {
        self >= Self::Lobs
    }
}

/// A stat that is not set follows the book and any house rule. Every figure holds one, so it is packed small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    micrometres: [u32; LENGTHS],
    counts: [u8; COUNTS],
}

impl Profile {
    pub const BLANK: Self = Self { micrometres: [u32::MAX; LENGTHS], counts: [u8::MAX; COUNTS] };

    pub fn length(&self, stat: Stat) -> Option<Length> {
        let micrometres = self.micrometres[stat as usize];
        (micrometres != u32::MAX).then_some(Length::micrometres(micrometres.into()))
    }

    /// A switch is 0 or 1.
    pub fn count(&self, stat: Stat) -> Option<u8> {
        Some(self.counts[stat as usize - LENGTHS]).filter(|&count| count != u8::MAX)
    }

    pub fn is_on(&self, stat: Stat) -> bool {
        self.count(stat) == Some(1)
    }

    pub fn set_length(&mut self, stat: Stat, length: Option<Length>) {
        self.micrometres[stat as usize] = length.map_or(u32::MAX, |it| it.whole() as u32);
    }

    pub fn set_count(&mut self, stat: Stat, count: Option<u8>) {
        self.counts[stat as usize - LENGTHS] = count.unwrap_or(u8::MAX);
    }
}
