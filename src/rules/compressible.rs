//! A part of a record that is kept compressed once it is in the past.

use std::fmt::{self, Debug};
use std::ops::Deref;
use std::sync::OnceLock;

use lz4_flex::block::{compress_prepend_size_with_dict, decompress_size_prepended_with_dict};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What most steps have in them. One step is too short to show the compressor that these recur.
const USUAL: &[u8] = br#"{"type":"walk","figure":1,"path":[[,"facing":},{"type":"pose","pose":"removed"}],"tone":"plain"},{"face":1,"scored":false},{"face":6,"scored":true}],"per_roll":1}],"luck":{"expected":,"rolled":[{"text":"","heading":false,"urgent":false,"rule":null,"side":null,"clock":null,"dice":[],"cards":[],"luck":null,"sound":null,"marks":[],"restore":null,"changes":[],"sweep":false,"tokens":[]}]"#;

/// It reads and is stored as a `T`. Reading a compressed one expands it, until it is compressed again.
#[derive(Clone)]
pub struct Compressible<T> {
    expanded: OnceLock<Box<T>>,
    /// Its JSON in LZ4, or nothing if it has never been compressed.
    bytes: Box<[u8]>,
}

impl<T: Serialize> Compressible<T> {
    pub fn compress(&mut self) {
        if let Some(value) = self.expanded.take().filter(|_| self.bytes.is_empty()) {
            let json = serde_json::to_vec(&value).expect("a record holds only what JSON can write");
            // A copy, since shrinking the compressor's long buffer would leave holes in the heap.
            self.bytes = compress_prepend_size_with_dict(&json, USUAL).as_slice().into();
        }
    }
}

impl<T> From<T> for Compressible<T> {
    fn from(value: T) -> Self {
        Self { expanded: Box::new(value).into(), bytes: Box::default() }
    }
}

impl<T: DeserializeOwned> Deref for Compressible<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.expanded.get_or_init(|| {
            let json = decompress_size_prepended_with_dict(&self.bytes, USUAL);
            serde_json::from_slice(&json.expect("it was compressed here"))
                .expect("it was written from a value")
        })
    }
}

impl<'a, T: DeserializeOwned> IntoIterator for &'a Compressible<Vec<T>> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: DeserializeOwned + PartialEq> PartialEq for Compressible<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: DeserializeOwned + Debug> Debug for Compressible<T> {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        T::fmt(self, to)
    }
}

impl<T: DeserializeOwned + Serialize> Serialize for Compressible<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        T::serialize(self, to)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Compressible<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        T::deserialize(from).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Event;

    #[test]
    fn it_gives_its_memory_back_and_reads_the_same_each_time() {
        let events = vec![Event::says("ALL-1", "Green goes first."); 3];
        let mut kept = Compressible::from(events.clone());
        for _ in 0..2 {
            kept.compress();
            assert!(kept.expanded.get().is_none() && kept.bytes.len() < size_of::<Event>());
            assert_eq!(*kept, events);
        }
    }
}
