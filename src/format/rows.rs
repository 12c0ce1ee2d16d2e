//! Games and campaigns as a store is handed them. It can keep and list these with no rules.

use super::save::SaveError;
use crate::campaign::Campaign;
use crate::rules::{Record, Referee};
use crate::scenario::Battlefield;

/// A game that is about to be stored.
pub struct GameRow<'a> {
    pub id: &'a str,
    /// The campaign that it is a battle of.
    pub campaign: Option<&'a str>,
    pub field: &'a Battlefield,
    pub record: &'a Record,
    pub turn: u32,
    pub result: Option<String>,
}

impl<'a> GameRow<'a> {
    pub fn new(id: &'a str, game: &'a Referee) -> Self {
        Self {
            id,
            campaign: None,
            field: &game.setup().field,
            record: game.record(),
            turn: game.scene().clock.turn,
            result: game.verdict().map(|verdict| verdict.text),
        }
    }
}

/// A campaign's record, and what the list of campaigns shows of it.
#[derive(Clone, Debug, PartialEq)]
pub struct CampaignRow {
    pub id: String,
    /// The version of the record's shape.
    pub format: u32,
    /// How many times it had been replaced when it was read.
    pub revision: i64,
    pub name: String,
    pub standing: String,
    pub is_over: bool,
    /// As JSON.
    pub record: String,
}

impl CampaignRow {
    pub const FORMAT: u32 = 1;

    pub fn new(id: &str, revision: i64, campaign: &Campaign) -> Self {
        Self {
            id: id.into(),
            format: Self::FORMAT,
            revision,
            name: campaign.charter().name.clone(),
            standing: campaign.standing(),
            is_over: campaign.is_over(),
            record: serde_json::to_string(campaign).expect("JSON can write a campaign"),
        }
    }

    pub fn campaign(&self) -> Result<Campaign, SaveError> {
        serde_json::from_str(&self.record).map_err(SaveError::damaged)
    }
}
