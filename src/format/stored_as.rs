//! Ties each working type to the one that says how it is stored.

macro_rules! stored_as {
    ($($working:ty: $stored:ty),* $(,)?) => {$(
        impl serde::Serialize for $working {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                <$stored>::serialize(self, to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $working {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(from)
            }
        }
    )*};
}

pub(super) use stored_as;
