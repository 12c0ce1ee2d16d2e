//! What the rules read of a figure. The figures themselves are in `troops.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::army::{self, Troop};

pub type Kind = army::Kind<Stats>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// What he fires straight at a squad, if anything.
    pub gun: Option<Gun>,
    /// What he can send in place of that.
    pub bomb: Option<Shell>,
    /// TS-26
    #[serde(default)]
    pub commands: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gun {
    Rifle,
    /// TS-22
    #[serde(rename = "machine-gun")]
    Automatic,
    /// TS-23
    Bazooka,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shell {
    /// TS-25: thrown a short way, at men in sight.
    Grenade,
    /// TS-24: fired any distance, over anything.
    MortarRound,
}

impl Stats {
    pub fn has_mortar(&self) -> bool {
        self.bomb == Some(Shell::MortarRound)
    }

    pub fn has_grenades(&self) -> bool {
        self.bomb == Some(Shell::Grenade)
    }
}

impl army::Stats for Stats {
    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("../troops.toml")));
        &BOOK
    }
}
