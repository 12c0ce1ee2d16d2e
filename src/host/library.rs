//! The database as the routes' library.

use std::collections::BTreeMap;

use super::store::Database;
use crate::format::{GameRow, RuleSet};
use crate::session::{
    CampaignCard, Library, Listing, RecordKind, Seat, StoreError, StoredScenario,
};

impl Library for Database {
    fn listings(&self, id: Option<&str>) -> Result<Vec<Listing>, StoreError> {
        Ok(Database::listings(self, id)?)
    }

    fn campaign_cards(&self) -> Result<Vec<CampaignCard>, StoreError> {
        Ok(Database::campaign_cards(self)?)
    }

    fn owner_of(&self, kind: RecordKind, token: &str) -> Result<Option<String>, StoreError> {
        Ok(Database::owner_of(self, kind, token)?)
    }

    fn delete_game(&self, id: &str) -> Result<bool, StoreError> {
        Ok(Database::delete(self, id)?)
    }

    fn delete_campaign(&self, id: &str) -> Result<Option<Vec<String>>, StoreError> {
        Ok(Database::delete_campaign(self, id)?)
    }

    fn add_lab_battle(&self, game: &GameRow, seats: &[Seat]) -> Result<(), StoreError> {
        Ok(Database::add_lab_battle(self, game, seats)?)
    }

    fn keep_lab_battle(&self, id: &str) -> Result<(), StoreError> {
        Ok(Database::keep_lab_battle(self, id)?)
    }

    fn scenarios(&self) -> Result<Vec<StoredScenario>, StoreError> {
        Ok(Database::scenarios(self)?)
    }

    fn keep_scenario(&self, kept: &StoredScenario, most: u32) -> Result<bool, StoreError> {
        Ok(Database::keep_scenario(self, kept, most)?)
    }

    fn delete_scenario(&self, id: &str) -> Result<bool, StoreError> {
        Ok(Database::delete_scenario(self, id)?)
    }

    fn toy_boxes(&self) -> Result<BTreeMap<String, String>, StoreError> {
        Ok(Database::toy_boxes(self)?)
    }

    fn keep_toy_box(&self, rulebook: &str, text: &str) -> Result<(), StoreError> {
        Ok(Database::keep_toy_box(self, rulebook, text)?)
    }

    fn rule_sets(&self) -> Result<Vec<RuleSet>, StoreError> {
        Ok(Database::rule_sets(self)?)
    }

    fn keep_rule_set(&self, set: &RuleSet) -> Result<(), StoreError> {
        Ok(Database::keep_rule_set(self, set)?)
    }

    fn delete_rule_set(&self, rulebook: &str, name: &str) -> Result<bool, StoreError> {
        Ok(Database::delete_rule_set(self, rulebook, name)?)
    }
}
