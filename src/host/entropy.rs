//! Seeds and tokens from the operating system's generator.

use uuid::Uuid;

use crate::session::Entropy;

pub struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn seed(&self) -> u64 {
        rand::random()
    }

    /// It has 122 random bits.
    fn token(&self) -> String {
        Uuid::new_v4().simple().to_string()
    }
}
