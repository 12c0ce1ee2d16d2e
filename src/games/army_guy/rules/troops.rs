//! What the rules read of a figure. The figures themselves are in `troops.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::combat::Weapon;
use crate::army::{self, Troop};

pub type Kind = army::Kind<Stats>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub weapon: Weapon,
    /// AG-1: how many of them there are in four fireteams.
    #[serde(default)]
    pub in_a_platoon: usize,
    /// AG-1: a platoon needs one of these.
    #[serde(default)]
    pub leads: bool,
    /// What the computer reckons him at, in riflemen.
    pub worth: f64,
}

impl Stats {
    pub fn is_gunner(&self) -> bool {
        self.weapon == Weapon::MachineGun
    }
}

impl army::Stats for Stats {
    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }
}
