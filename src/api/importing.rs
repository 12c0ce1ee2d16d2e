//! Bringing files in. Nothing that is stored is ever replaced.

use http::StatusCode;
use serde::Serialize;
use ts_rs::TS;

use super::builder::mine::scenario_id;
use super::everything::Unpacked;
use super::{Answered, ApiHost, Reply, Request, UnreadBody, everything, toy_box};
use crate::format::save::{self, Save, SaveError};
use crate::format::{RuleSet, ToyBox};
use crate::games;
use crate::rules::Setup;
use crate::scenario::{ScenarioError, as_meant};
use crate::session::{self, Entropy, Failure, Imported, Library, StoreError, StoredScenario};

/// What a file holds.
pub enum Document {
    Save(Save),
    Scenario { name: String, text: String },
    HouseRules(RuleSet),
    ToyBox(ToyBox),
}

/// What a document has become.
pub struct Added {
    /// A game's or a campaign's id, or else "scenario", "rules" or "toys".
    pub label: String,
    pub name: String,
    /// It is false if the library had just the same already.
    pub is_new: bool,
}

/// It has a `type`, as the answer for any other file has.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ImportedZip {
    Everything(Unpacked),
}

pub fn import(host: &impl ApiHost, request: &Request) -> Answered {
    let refused = |status, why: SaveError| {
        Failure::new(status, "bad-file", format!("That file cannot be opened: {why}."))
    };
    let bytes = request.body.map_err(|why| match why {
        UnreadBody::TooLarge => refused(StatusCode::PAYLOAD_TOO_LARGE, SaveError::TooLarge),
        UnreadBody::CutShort => refused(StatusCode::BAD_REQUEST, SaveError::Truncated),
    })?;
    if everything::is_zip(bytes) {
        let unpacked = host.alone(|| everything::unpack(host.library(), host.entropy(), bytes));
        let unpacked = unpacked.map_err(|why| refused(StatusCode::BAD_REQUEST, why))?;
        return Reply::json(&ImportedZip::Everything(unpacked));
    }
    let save = save::read(bytes).map_err(StoreError::from);
    match save.and_then(|save| session::import(host.store(), host.entropy(), save)) {
        Err(StoreError::Save(why)) => Err(refused(StatusCode::BAD_REQUEST, why)),
        imported => Reply::json(&imported?),
    }
}

impl Document {
    /// A toy box, house rules, or a scenario that passes `check`. `file` is what to call it in an error.
    pub fn from_toml(
        file: &str,
        text: String,
        check: fn(&str, &str) -> Result<Setup, ScenarioError>,
    ) -> Result<Self, ScenarioError> {
        let keys = toml::from_str::<toml::Table>(&as_meant(&text));
        let lacks = |wanted: [&str; 2]| {
            keys.as_ref().is_ok_and(|keys| !wanted.iter().any(|&key| keys.contains_key(key)))
        };
        if lacks(["table", "side"]) && !lacks(["owned", "troop"]) {
            return ToyBox::read(file, &text).map(Self::ToyBox);
        }
        if lacks(["format", "side"]) {
            return RuleSet::read(file, &text).map(Self::HouseRules);
        }
        Ok(Self::Scenario { name: check(file, &text)?.field.name.clone(), text })
    }

    /// A file of "Save everything". Its scenarios were sound when they were kept, so they come
    /// back even if a new one would be checked more strictly.
    pub(super) fn kept_in(file: &str, bytes: &[u8]) -> Result<Self, Failure> {
        if file.ends_with(".json") {
            return Ok(Self::Save(save::read(bytes)?));
        }
        if bytes.len() > RuleSet::MOST_BYTES {
            return Err(Failure::bad_request("It is over the limit of 1 MiB."));
        }
        let text = str::from_utf8(bytes).map_err(SaveError::damaged)?;
        Ok(Self::from_toml("this file", text.into(), games::read_stored)?)
    }

    pub fn add(self, library: &impl Library, entropy: &impl Entropy) -> Result<Added, Failure> {
        Ok(match self {
            Self::Save(save) => {
                let (Imported::Game { id, name }
                | Imported::Replay { id, name }
                | Imported::Campaign { id, name }) = session::import(library, entropy, save)?;
                Added { label: id, name, is_new: true }
            }
            Self::Scenario { name, text } => {
                let is_new = library.scenarios()?.iter().all(|kept| kept.text != text);
                let scenario = StoredScenario { id: scenario_id(&entropy.token())?, name, text };
                // A backup must go back whole, so the page's limit on their number does not apply.
                if is_new {
                    library.keep_scenario(&scenario, u32::MAX)?;
                }
                Added { label: "scenario".into(), name: scenario.name, is_new }
            }
            Self::ToyBox(toys) => {
                let (toy_box, is_new) = toy_box::add(library, toys)?;
                Added { label: "toys".into(), name: toy_box.book()?.title.into(), is_new }
            }
            Self::HouseRules(set) => {
                let sets = library.rule_sets()?;
                let set = set.beside(&sets);
                let is_new =
                    sets.iter().all(|it| (&it.rulebook, &it.name) != (&set.rulebook, &set.name));
                library.keep_rule_set(&set)?;
                Added { label: "rules".into(), name: set.name, is_new }
            }
        })
    }
}
