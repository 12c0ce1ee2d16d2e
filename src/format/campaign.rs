//! The shape in which a campaign is stored. It has a format number of its own, which is still 1.
//!
//! Its charter, figures, results and ledger are stored as the page is sent them.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stored_as::stored_as;
use crate::campaign::{
    Battle, Campaign, Champion, Charter, Entry, Force, Order, Settlement, Soldier,
};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Campaign")]
struct StoredCampaign {
    charter: Charter,
    /// A file has none.
    #[serde(default)]
    seed: u64,
    forces: [Force; 2],
    enlisted: u32,
    battles: Vec<Battle>,
    ledger: Vec<Entry>,
    champion: Option<Champion>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Battle")]
struct StoredBattle {
    game: Option<String>,
    forces: [Force; 2],
    fielded: [Vec<Soldier>; 2],
    entries: usize,
    result: Option<Settlement>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    thrown: BTreeMap<u32, [u8; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Force")]
struct StoredForce {
    figures: Vec<Soldier>,
    savings: u32,
    order: Order,
}

stored_as! { Battle: StoredBattle, Force: StoredForce }

impl Serialize for Campaign {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredCampaign::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Campaign {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let campaign = StoredCampaign::deserialize(from)?;
        campaign
            .check()
            .map_err(|part| D::Error::custom(format!("{part} could not come of play")))?;
        Ok(campaign)
    }
}
