//! A game or a campaign as one JSON file. No file holds a seed, so none tells the dice to come.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crc32fast::Hasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::v1;
use crate::campaign::Campaign;
use crate::rules::{Record, Unplayable};

pub const FORMAT: u32 = 2;
pub const MOST_BYTES: usize = 64 << 20;

pub enum Save {
    Game(Box<Record>),
    Campaign(Box<SavedCampaign>),
}

#[derive(Serialize, Deserialize)]
pub struct SavedCampaign {
    pub campaign: Campaign,
    /// By the ids that its battles know them by.
    pub games: BTreeMap<String, Record>,
}

/// The heading comes first, so that a file which is cut short is still known for what it is.
#[derive(Serialize)]
struct File {
    tinwar: &'static str,
    format: u32,
    checksum: String,
    #[serde(flatten)]
    body: Map<String, Value>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is over the limit of {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is not a saved game of Tinwar")]
    Foreign,
    #[error("it is {0}, and not a saved game")]
    Other(&'static str),
    #[error("it is cut short")]
    Truncated,
    #[error(
        "it is in format {0}, and this Tinwar reads only up to format {FORMAT}; a newer Tinwar may open it"
    )]
    Newer(f64),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Outdated(Unplayable),
    #[error("it holds only a replay, and cannot be played on")]
    OnlyReplay,
}

impl SaveError {
    pub fn damaged(why: impl ToString) -> Self {
        // A parser may quote a value of any length.
        Self::Damaged(why.to_string().trim_end_matches('.').chars().take(300).collect())
    }
}

impl From<Unplayable> for SaveError {
    fn from(why: Unplayable) -> Self {
        match why {
            Unplayable::Outdated(_) => Self::Outdated(why),
            _ => Self::damaged(why),
        }
    }
}

pub fn write(record: &Record) -> String {
    sealed(if record.is_playable() { "game" } else { "replay" }, json!(record))
}

pub fn write_campaign(saved: &SavedCampaign) -> String {
    let mut body = json!(saved);
    body["campaign"].as_object_mut().map(|campaign| campaign.remove("seed"));
    sealed("campaign", body)
}

fn sealed(tinwar: &'static str, body: Value) -> String {
    let Value::Object(body) = body else { unreachable!("what is saved is a struct") };
    let file = File { tinwar, format: FORMAT, checksum: checksum(&body), body };
    serde_json::to_string(&file).expect("JSON can be written as JSON") + "\n"
}

/// Of the values and not of their spelling, which differs from one JSON writer to the next.
pub fn checksum(body: &Map<String, Value>) -> String {
    fn add_fields(sum: &mut Hasher, fields: &Map<String, Value>) {
        for (key, value) in fields.iter().collect::<BTreeMap<_, _>>() {
            sum.update(key.as_bytes());
            add(sum, value);
        }
    }
    fn add(sum: &mut Hasher, value: &Value) {
        match value {
            Value::Object(fields) => add_fields(sum, fields),
            Value::Array(items) => items.iter().for_each(|item| add(sum, item)),
            Value::String(text) => sum.update(text.as_bytes()),
            // Adding zero turns -0 into 0.
            Value::Number(it) => sum.update(&(it.as_f64().unwrap_or_default() + 0.0).to_be_bytes()),
            Value::Bool(_) | Value::Null => sum.update(value.to_string().as_bytes()),
        }
        sum.update(b";");
    }
    let mut sum = Hasher::new();
    add_fields(&mut sum, body);
    format!("{:08x}", sum.finalize())
}

pub fn read(bytes: &[u8]) -> Result<Save, SaveError> {
    if bytes.len() > MOST_BYTES {
        return Err(SaveError::TooLarge);
    }
    let text = decoded(bytes);
    let mut body: Map<_, _> =
        serde_json::from_str(&text).map_err(|error| unreadable(text.trim(), &error))?;
    let [kind, format, sum] = ["tinwar", "format", "checksum"].map(|key| body.remove(key));
    let kind = kind.ok_or(SaveError::Foreign)?;
    let is_old = match format.and_then(|format| format.as_f64()) {
        Some(format) if format > FORMAT.into() => return Err(SaveError::Newer(format)),
        Some(format) if format == f64::from(FORMAT) => false,
        Some(1.0) => true,
        _ => return Err(SaveError::damaged("it has no format number")),
    };
    if sum != Some(checksum(&body).into()) {
        return Err(SaveError::damaged("it has been changed since it was saved"));
    }
    match kind.as_str() {
        Some("game" | "replay") if is_old => {
            typed::<v1::Game>(body)?.upgrade().map(|record| Save::Game(Box::new(record)))
        }
        Some("campaign") if is_old => {
            typed::<v1::SavedCampaign>(body)?.upgrade().map(|it| Save::Campaign(it.into()))
        }
        Some("game" | "replay") => typed(body).map(Save::Game),
        Some("campaign") => typed(body).map(Save::Campaign),
        _ => Err(SaveError::Foreign),
    }
}

/// UTF-8, or UTF-16 with a byte-order mark. A library's tables would be a twentieth of the site.
fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

fn typed<T: DeserializeOwned>(body: Map<String, Value>) -> Result<T, SaveError> {
    T::deserialize(body).map_err(SaveError::damaged)
}

/// Names what a file is, that is no JSON object.
fn unreadable(text: &str, error: &serde_json::Error) -> SaveError {
    match text {
        "" => SaveError::Empty,
        _ if text.starts_with("SQLite format") => SaveError::Other("a database"),
        _ if text.starts_with("PK\u{3}") => SaveError::Other("a zip file"),
        _ if text.starts_with('<') => SaveError::Other("a web page or a battle report"),
        _ if text.contains("\"tinwar\"") && error.is_eof() => SaveError::Truncated,
        _ if "{\"tinwar\"".starts_with(text) => SaveError::Truncated,
        _ if text.contains("\"tinwar\"") => SaveError::damaged(error),
        _ if text.contains("[[side") => SaveError::Other("a scenario"),
        _ => SaveError::Foreign,
    }
}
