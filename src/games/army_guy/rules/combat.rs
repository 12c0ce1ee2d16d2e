//! Shooting: a situation and dice go in, and a result comes out.
//! Play, previews, odds and the computer all reckon with these functions.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::options::Options;
use super::troops::{Kind, Weapon};
use crate::army::Stat;
use crate::chance::{Chance, Need, Wanted};

/// AG-10: the most that two dice can show.
pub const HIGHEST: i32 = 12;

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
    /// TOY-5: `when_seen`, for a firer who may not need to see him.
    pub fn against(firer: &Kind, options: &Options, percentage: f64) -> Option<Self> {
        Self::when_seen(options, percentage).or(firer.lobs().then_some(Self::Full))
    }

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
    pub fn adds(self, options: &Options) -> u8 {
        (self as usize).checked_sub(1).map_or(0, |band| options.moving[band])
    }
}

/// All that decides what one man needs to hit another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub firer: Kind,
    pub pace: Pace,
    pub cover: Cover,
    pub at_prone: bool,
    /// TOY-7
    pub is_inspired: bool,
}

impl Shot {
    /// From a standstill, at a man who stands in the open.
    pub fn plain(firer: Kind) -> Self {
        Self { firer, pace: Pace::Still, cover: Cover::None, at_prone: false, is_inspired: false }
    }

    /// AG-10 to AG-13: what he needs with his `nth` shot of the turn, counting from 0.
    pub fn need(&self, options: &Options, nth: u8) -> Need {
        let cover = self.cover.adds(options);
        let (hidden, how) = if self.at_prone && options.prone >= cover {
            (options.prone, Some("prone"))
        } else {
            (cover, self.cover.get_message())
        };
        // TOY-11: a blow is none the worse for a run, or for cover.
        let is_aimed = i32::from(self.firer.weapon != Weapon::HandToHand);
        Need::plain(self.firer.profile.count(Stat::ToHit).unwrap_or(options.to_hit))
            .with(
                is_aimed * i32::from(self.pace.adds(options)),
                self.pace.get_message().unwrap_or_default(),
            )
            .with(is_aimed * i32::from(hidden), how.unwrap_or_default())
            .with(-i32::from(self.is_inspired), "inspired")
            .with(
                i32::from(nth / self.firer.burst(options)) * i32::from(options.later_shot),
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
