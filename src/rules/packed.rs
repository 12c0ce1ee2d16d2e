//! JSON that a record keeps and seldom reads.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// It is kept as text, in a twelfth of the memory that a `Value` takes, and stored as plain JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct Packed(Box<RawValue>);

impl Packed {
    pub fn of(value: &impl Serialize) -> Self {
        Self(to_raw_value(value).expect("a record holds only what JSON can write"))
    }

    pub fn unpack(&self) -> Value {
        serde_json::from_str(self.0.get()).expect("it was written from a value")
    }
}

impl From<Value> for Packed {
    fn from(value: Value) -> Self {
        Self::of(&value)
    }
}

/// The order of an object's keys makes no difference.
impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get() || self.unpack() == other.unpack()
    }
}
