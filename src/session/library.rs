//! What the lists of saved things need of a store, besides what a session does.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::{RecordKind, Seat, Store, StoreError};
use crate::format::{GameRow, RuleSet};
use crate::rules::Record;
use crate::scenario::Battlefield;
use crate::table::SideId;

/// Each `delete` says whether there was such a thing.
pub trait Library: Store {
    /// Every game but the lab's, latest first, or only the one with this id.
    fn listings(&self, id: Option<&str>) -> Result<Vec<Listing>, StoreError>;

    /// Latest first.
    fn campaign_cards(&self) -> Result<Vec<CampaignCard>, StoreError>;

    /// The id of the game or campaign that a token belongs to.
    fn owner_of(&self, kind: RecordKind, token: &str) -> Result<Option<String>, StoreError>;

    fn delete_game(&self, id: &str) -> Result<bool, StoreError>;

    /// Gives the ids of its games, which go with it.
    fn delete_campaign(&self, id: &str) -> Result<Option<Vec<String>>, StoreError>;

    /// Stores one of the lab's battles, out of the list of games, and throws the oldest such away.
    fn add_lab_battle(&self, game: &GameRow, seats: &[Seat]) -> Result<(), StoreError>;

    /// Moves one of the lab's battles into the list of games.
    fn keep_lab_battle(&self, id: &str) -> Result<(), StoreError>;

    /// By name.
    fn scenarios(&self) -> Result<Vec<StoredScenario>, StoreError>;

    /// Replaces any with its id. Says whether it was kept, which it is not if there are `most` others.
    fn keep_scenario(&self, kept: &StoredScenario, most: u32) -> Result<bool, StoreError>;

    fn delete_scenario(&self, id: &str) -> Result<bool, StoreError>;

    /// Each game's, as its TOML, by the game's id.
    fn toy_boxes(&self) -> Result<BTreeMap<String, String>, StoreError>;

    fn keep_toy_box(&self, rulebook: &str, text: &str) -> Result<(), StoreError>;

    /// By game, and then by name.
    fn rule_sets(&self) -> Result<Vec<RuleSet>, StoreError>;

    /// Replaces any set of that name for that game.
    fn keep_rule_set(&self, set: &RuleSet) -> Result<(), StoreError>;

    fn delete_rule_set(&self, rulebook: &str, name: &str) -> Result<bool, StoreError>;
}

/// A game as the list of games shows it.
#[derive(Default)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub game: String,
    pub sides: Vec<String>,
    /// By side: the first side of its team.
    pub teams: Vec<SideId>,
    pub commanders: Vec<String>,
    pub turn: u32,
    pub result: Option<String>,
    pub updated: f64,
    pub campaign: Option<String>,
    pub seats: Vec<Seat>,
    pub kind: ListingKind,
}

/// What sort of stored game it is.
#[derive(
    Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ListingKind {
    Game,
    /// It came from a file with no state in it, and can only be watched.
    Replay,
    /// One of the lab's battles. It is not listed, and later ones push it out.
    Lab,
    /// Its line in the list cannot be read.
    #[default]
    Damaged,
}

/// A campaign as the list of campaigns shows it.
#[derive(Serialize, TS)]
pub struct CampaignCard {
    pub id: String,
    pub name: String,
    pub standing: String,
    pub is_over: bool,
    /// Seconds since 1970. A move in one of its battles counts.
    pub updated: f64,
}

/// One of "my scenarios", as its TOML.
pub struct StoredScenario {
    pub id: String,
    pub name: String,
    pub text: String,
}

impl Listing {
    /// How many of the lab's battles stay, so that the pages that show them can be opened again.
    pub const MOST_FROM_LAB: u32 = 20;

    /// What the list calls a game that is about to be added. A branch gets a name of its own.
    pub fn name_for<E>(
        field: &Battlefield,
        record: &Record,
        mut is_in_use: impl FnMut(&str) -> Result<bool, E>,
    ) -> Result<String, E> {
        let Some(turn) = record.branched_at() else { return Ok(field.name.clone()) };
        let (mut name, mut number) = (format!("{} (branch from turn {turn})", field.name), 1);
        while is_in_use(&name)? {
            number += 1;
            name = format!("{} (branch {number} from turn {turn})", field.name);
        }
        Ok(name)
    }
}
