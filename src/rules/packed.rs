//! JSON that a record keeps and seldom reads.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// It is kept as text, in a twelfth of the memory that a `Value` takes, and stored as plain JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub struct Packed(Box<str>);

impl Packed {
    pub fn unpack(&self) -> Value {
        serde_json::from_str(&self.0).expect("it was written from a value")
    }
}

impl From<Value> for Packed {
    fn from(value: Value) -> Self {
        Self(value.to_string().into())
    }
}

impl From<Packed> for Value {
    fn from(packed: Packed) -> Self {
        packed.unpack()
    }
}
