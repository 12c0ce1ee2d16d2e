//! What the rules read of a figure. The book's figures are in `troops.toml`, and ours in `toys.toml`.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::options::Options;
use crate::army::{self, Stat, Troop};
use crate::table::Length;

pub type Kind = army::Kind<Stats>;

/// ALL-3: the book's men stand on bases 2.5 cm across, and so do a cone and a flag.
pub const RADIUS: Length = Length::micrometres(12_500);
/// TOY-6
pub const HEALING_REACH: Length = Length::cm(10);
/// TOY-7
pub const INSPIRING_REACH: Length = Length::cm(15);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    weapon: Weapon,
    /// TS-26
    #[serde(default)]
    pub commands: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    #[strum(message = "A rifle")]
    Rifle,
    /// TS-22
    #[strum(message = "A machine gun")]
    MachineGun,
    /// TS-23
    #[strum(message = "A bazooka")]
    Bazooka,
    /// TS-25
    #[strum(message = "A rifle and grenades")]
    Grenades,
    /// TS-24
    #[strum(message = "A mortar")]
    Mortar,
    /// TOY-11
    #[strum(message = "Fights only hand to hand")]
    HandToHand,
}

/// What is sent to burst at a point.
#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    /// TS-25: thrown a short way, in place of a rifle's shot.
    Grenade,
    /// TS-24
    MortarRound,
    /// TOY-4: from a gun that has been given a blast.
    Blast,
}

impl Kind {
    pub fn radius(&self) -> Length {
        self.radius_or(RADIUS)
    }

    /// He fires straight at a squad.
    pub fn has_gun(&self) -> bool {
        self.weapon != Weapon::HandToHand && self.bomb().is_none_or(|shell| shell == Shell::Grenade)
    }

    pub fn bomb(&self) -> Option<Shell> {
        match self.weapon {
            Weapon::Grenades => Some(Shell::Grenade),
            Weapon::Mortar => Some(Shell::MortarRound),
            _ => self.blast().map(|_| Shell::Blast),
        }
    }

    /// TS-24 and TOY-5: his bombs need no sight.
    pub fn lobs(&self) -> bool {
        self.profile.count(Stat::Lobs).map_or(self.weapon == Weapon::Mortar, |lobs| lobs == 1)
    }

    /// TS-9 and TOY-1. A grenadier's range is his grenade's.
    pub fn gun_range(&self) -> Option<Length> {
        self.range_or(None).filter(|_| self.weapon != Weapon::Grenades)
    }

    pub fn bomb_range(&self, options: &Options) -> Option<Length> {
        self.range_or((self.weapon == Weapon::Grenades).then_some(options.grenade_range))
    }

    pub fn blast_width(&self, options: &Options) -> Length {
        self.blast().unwrap_or(options.blast_width)
    }

    pub fn blast_radius(&self, options: &Options) -> Length {
        self.blast_width(options).scaled(0.5)
    }

    /// TS-14 and TS-22: the dice for his gun.
    pub fn dice(&self, options: &Options, has_moved: bool) -> u8 {
        let own = self.profile.count(Stat::Dice);
        match self.weapon {
            Weapon::MachineGun if has_moved => options.rifle_dice.min(own.unwrap_or(u8::MAX)),
            Weapon::MachineGun => own.unwrap_or(options.machine_gun_dice),
            _ => own.unwrap_or(options.rifle_dice),
        }
    }

    /// TS-17 and TOY-11
    pub fn melee_dice(&self) -> usize {
        self.profile.count(Stat::Melee).unwrap_or(1).into()
    }

    /// TOY-3: the armour that his weapon gets through, unless he has been given another.
    pub fn usually_pierces(&self) -> u8 {
        match self.weapon {
            Weapon::Rifle | Weapon::HandToHand => 0,
            Weapon::MachineGun | Weapon::Grenades => 1,
            Weapon::Bazooka | Weapon::Mortar => 2,
        }
    }

    pub fn gun_pierces(&self, target: &Self) -> bool {
        self.pierces(
            target,
            if self.weapon == Weapon::Grenades { 0 } else { self.usually_pierces() },
        )
    }

    pub fn bomb_pierces(&self, target: &Self) -> bool {
        self.pierces(target, self.usually_pierces())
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
