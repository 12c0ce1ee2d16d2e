//! A game as one JSON file.

use serde::{Deserialize, Serialize};

use crate::game::Record;

const FORMAT: u32 = 1;
const KIND: &str = "game";
pub const MOST_BYTES: usize = 256 << 20;

/// Read first, so that a file is known for what it is before the rest is tried.
#[derive(Serialize, Deserialize)]
struct Header {
    tinwar: String,
    format: u32,
}

#[derive(Serialize)]
struct Save<'a> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    record: &'a Record,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is not a saved game of Tinwar")]
    Foreign,
    #[error("it is cut short")]
    Truncated,
    #[error(
        "it is in format {0}, and this Tinwar reads only format {FORMAT}; a newer Tinwar may open it"
    )]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(serde_json::Error),
}

pub fn write(record: &Record) -> String {
    let save = Save { header: Header { tinwar: KIND.into(), format: FORMAT }, record };
    serde_json::to_string(&save).expect("a record holds only what JSON can write")
}

pub fn read(text: &str) -> Result<Record, SaveError> {
    match serde_json::from_str::<Header>(text) {
        Ok(Header { tinwar, format: FORMAT }) if tinwar == KIND => {
            serde_json::from_str(text).map_err(SaveError::Damaged)
        }
        Ok(Header { tinwar, format }) if tinwar == KIND => Err(SaveError::Newer(format)),
        Err(error) if error.is_eof() => Err(SaveError::Truncated),
        _ => Err(SaveError::Foreign),
    }
}
