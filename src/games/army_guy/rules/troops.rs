//! What the rules read of a figure. The book's figures are in `troops.toml`, and ours in `toys.toml`.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::combat::Pace;
use super::options::{Gunner, Options};
use crate::army::{self, Stat, Troop};
use crate::scenario::{Stature, Statures};
use crate::table::{Length, Measure};

pub type Kind = army::Kind<Stats>;

const fn hundredths(of_an_inch: i64) -> Length {
    Length::micrometres(Measure::In.one().whole() / 100 * of_an_inch)
}

/// The book's men stand on bases 0.75 in across, and so does a flag.
pub const RADIUS: Length = Length::micrometres(9_525);
/// AG-9: the height of a man's eye and of his outline, standing and prone.
pub const STATURES: Statures = Statures {
    standing: Stature { eye: hundredths(140), tall: hundredths(150) },
    prone: Stature { eye: hundredths(30), tall: hundredths(40) },
};
/// TOY-6
pub const HEALING_REACH: Length = hundredths(400);
/// TOY-7
pub const INSPIRING_REACH: Length = hundredths(600);
/// TOY-8: how near a passenger is to his carrier, before the ride and after it.
pub const BOARDING_REACH: Length = hundredths(200);
/// TOY-11
const ARMS_REACH: Length = hundredths(50);
const WIDEST_TO_LIE_DOWN: Length = hundredths(100);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    weapon: Weapon,
    /// AG-1: how many of them there are in four fireteams.
    #[serde(default)]
    pub in_a_platoon: usize,
    /// AG-1: a platoon needs one of these.
    #[serde(default)]
    pub leads: bool,
    /// What the computer reckons him at, in riflemen.
    pub worth: f64,
}

/// AG-13
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    #[strum(message = "A rifle")]
    Rifle,
    #[strum(message = "A machine gun")]
    MachineGun,
    #[strum(message = "A pistol")]
    Pistol,
    /// TOY-11
    #[strum(message = "Fights only hand to hand")]
    HandToHand,
    #[strum(message = "Does not fight")]
    Unarmed,
}

impl Weapon {
    /// How many times it fires. Each of a machine gun's is a burst.
    pub fn attacks(self, options: &Options) -> u8 {
        match self {
            Self::Rifle | Self::HandToHand => options.rifle_shots,
            Self::MachineGun => options.bursts,
            Self::Pistol => options.pistol_shots,
            Self::Unarmed => 0,
        }
    }

    pub fn range(self, options: &Options) -> Option<Length> {
        match self {
            Self::Pistol => Some(options.pistol_range),
            Self::HandToHand => Some(ARMS_REACH),
            _ => None,
        }
    }

    /// AG-14
    pub fn damage(self, options: &Options) -> u8 {
        let [rifle, machine_gun, pistol] = options.damage;
        match self {
            Self::Rifle | Self::Unarmed => rifle,
            Self::MachineGun | Self::HandToHand => machine_gun,
            Self::Pistol => pistol,
        }
    }

    /// TOY-3
    pub fn pierces(self) -> u8 {
        matches!(self, Self::MachineGun | Self::HandToHand).into()
    }
}

/// AG-7 and AG-12: how far one kind goes at each pace.
#[derive(Clone, Copy)]
pub struct Moves {
    pub crawl: Length,
    pub short: Length,
    pub walk: Length,
    pub run: Length,
}

impl Moves {
    /// For a man who has moved, if only to lie down or get up (AG-8).
    pub fn pace_after(self, distance: Length) -> Pace {
        match distance {
            _ if distance <= self.short => Pace::Short,
            _ if distance <= self.walk => Pace::Walk,
            _ => Pace::Run,
        }
    }
}

impl Kind {
    pub fn is_gunner(&self) -> bool {
        self.weapon == Weapon::MachineGun
    }

    pub fn radius(&self) -> Length {
        self.radius_or(RADIUS)
    }

    /// TOY-1: his eye keeps its proportion.
    pub fn statures(&self) -> Statures {
        let Some(own) = self.profile.length(Stat::Height) else { return STATURES };
        let share = own.real() / STATURES.standing.tall.real();
        let scaled =
            |Stature { eye, tall }| Stature { eye: eye.scaled(share), tall: tall.scaled(share) };
        Statures { standing: scaled(STATURES.standing), prone: scaled(STATURES.prone) }
    }

    /// AG-8 and TOY-1: a tank does not.
    pub fn can_lie_down(&self) -> bool {
        self.radius() * 2 <= WIDEST_TO_LIE_DOWN && !self.flies()
    }

    pub fn moves(&self, options: &Options) -> Moves {
        let [crawl, short, walk, run] =
            [options.crawl, options.short_move, options.walk, options.run]
                .map(|rate| self.rate(rate, options.walk));
        Moves { crawl, short, walk, run }
    }

    /// How many shots in a row need the same.
    pub fn burst(&self, options: &Options) -> u8 {
        if self.is_gunner() && options.gunner == Gunner::Shots { options.shots_a_burst } else { 1 }
    }

    pub fn shots(&self, options: &Options) -> u8 {
        self.profile.count(Stat::Dice).unwrap_or(self.weapon.attacks(options)) * self.burst(options)
    }

    pub fn range(&self, options: &Options) -> Option<Length> {
        self.range_or(self.weapon.range(options))
    }

    pub fn reaches(&self, options: &Options, gap: Length) -> bool {
        self.range(options).is_none_or(|range| gap <= range)
    }

    pub fn damage(&self, options: &Options) -> u8 {
        self.profile.count(Stat::Damage).unwrap_or(self.weapon.damage(options))
    }

    /// AG-14 and TOY-2: for a man who has taken some damage already. None is carried over to his next life.
    pub fn hits_to_kill(&self, options: &Options, damage: u8, lives: usize) -> usize {
        let hits = |damage: u8| {
            usize::from(options.fatal_damage.saturating_sub(damage).div_ceil(self.damage(options)))
        };
        if lives == 1 { hits(damage) } else { hits(damage) + hits(0) * (lives - 1) }
    }

    pub fn can_harm(&self, target: &Self) -> bool {
        self.weapon != Weapon::Unarmed && self.pierces(target, self.weapon.pierces())
    }

    /// TOY-5
    pub fn lobs(&self) -> bool {
        self.profile.is_on(Stat::Lobs)
    }
}

impl army::Stats for Stats {
    type Weapon = Weapon;

    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }

    fn weapon(&self) -> Weapon {
        self.weapon
    }
}
