//! Shooting: a situation and dice go in, and a result comes out.
//! Play, previews, odds and the computer all reckon with these functions.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::options::{Gunner, Options};
use crate::chance::{Chance, Need, Wanted};
use crate::table::Length;

/// AG-10: the most that two dice can show.
pub const HIGHEST: i32 = 12;

/// AG-13
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    Rifle,
    MachineGun,
    Pistol,
}

impl Weapon {
    /// How many shots in a row need the same.
    pub fn burst(self, options: &Options) -> u8 {
        if self == Self::MachineGun && options.gunner == Gunner::Shots {
            options.shots_a_burst
        } else {
            1
        }
    }

    pub fn shots(self, options: &Options) -> u8 {
        match self {
            Self::Rifle => options.rifle_shots,
            Self::MachineGun => options.bursts * self.burst(options),
            Self::Pistol => options.pistol_shots,
        }
    }

    pub fn reaches(self, options: &Options, range: Length) -> bool {
        self != Self::Pistol || range <= options.pistol_range
    }

    /// AG-14
    pub fn damage(self, options: &Options) -> u8 {
        options.damage[self as usize]
    }

    /// AG-14: for a man who has taken some damage already.
    pub fn hits_to_kill(self, options: &Options, damage: u8) -> usize {
        options.fatal_damage.saturating_sub(damage).div_ceil(self.damage(options)).into()
    }
}

/// AG-11
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cover {
    #[strum(message = "no cover")]
    None,
    #[strum(message = "quarter cover")]
    Quarter,
    #[strum(message = "half cover")]
    Half,
    #[strum(message = "three-quarters cover")]
    ThreeQuarters,
    #[strum(message = "full cover")]
    Full,
}

impl Cover {
    /// AG-9 and AG-11: the band for a man of whom this percentage is seen, if any is.
    pub fn when_seen(options: &Options, percentage: f64) -> Option<Self> {
        let band = options.seen.iter().position(|&least| percentage >= least);
        (percentage > 0.0).then(|| band.map_or(Self::Full, |band| Self::VARIANTS[band]))
    }

    fn adds(self, options: &Options) -> u8 {
        (self as usize).checked_sub(1).map_or(0, |band| options.cover[band])
    }
}

/// AG-12: how far the firer has come this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Still,
    #[strum(message = "short move")]
    Short,
    #[strum(message = "walking")]
    Walk,
    #[strum(message = "running")]
    Run,
}

impl Pace {
    /// For a man who has moved, if only to lie down or get up (AG-8).
    pub fn after(options: &Options, distance: Length) -> Self {
        match distance {
            _ if distance <= options.short_move => Self::Short,
            _ if distance <= options.walk => Self::Walk,
            _ => Self::Run,
        }
    }

    pub fn adds(self, options: &Options) -> u8 {
        (self as usize).checked_sub(1).map_or(0, |band| options.moving[band])
    }
}

/// All that decides what one man needs to hit another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub weapon: Weapon,
    pub pace: Pace,
    pub cover: Cover,
    pub at_prone: bool,
}

impl Shot {
    /// AG-10 to AG-13: what he needs with his `nth` shot of the turn, counting from 0.
    pub fn need(self, options: &Options, nth: u8) -> Need {
        let cover = self.cover.adds(options);
        let (hidden, how) = if self.at_prone && options.prone >= cover {
            (options.prone, Some("prone"))
        } else {
            (cover, self.cover.get_message())
        };
        Need::plain(options.to_hit)
            .with(self.pace.adds(options).into(), self.pace.get_message().unwrap_or_default())
            .with(hidden.into(), how.unwrap_or_default())
            .with(
                i32::from(nth / self.weapon.burst(options)) * i32::from(options.later_shot),
                "later shot",
            )
    }

    /// What each of a run of his shots needs, for as long as it is possible.
    pub fn needs(self, options: &Options, shots: Range<u8>) -> impl Iterator<Item = i32> + Clone {
        shots.map(move |nth| self.need(options, nth).total()).take_while(|&need| need <= HIGHEST)
    }
}

/// One shot as it was rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub need: i32,
    pub faces: [u8; 2],
}

impl Roll {
    pub fn is_hit(&self) -> bool {
        i32::from(self.faces[0] + self.faces[1]) >= self.need
    }
}

/// AG-10 and AG-15: two dice for each shot, until the target is dead.
pub fn fire(
    needs: impl IntoIterator<Item = i32>,
    hits_to_kill: usize,
    chance: &mut dyn Chance,
) -> Result<Vec<Roll>, Wanted> {
    let mut rolls = Vec::new();
    for need in needs {
        if hits(&rolls) == hits_to_kill {
            break;
        }
        let faces = chance.pool(2)?;
        rolls.push(Roll { need, faces: [faces[0], faces[1]] });
    }
    Ok(rolls)
}

pub fn hits(rolls: &[Roll]) -> usize {
    rolls.iter().filter(|roll| roll.is_hit()).count()
}
