//! Dice, where their faces come from, and exact distributions. It knows no table.

mod source;
mod spread;

#[cfg(test)]
mod tests;

pub use source::{Noted, Seeded, Typed, Whim, battle_seed, whim};
pub use spread::Spread;

/// The faces of some six-sided dice, as they fell.
pub type Faces = smallvec::SmallVec<[u8; 16]>;

/// Answers the rules' requests for dice.
pub trait Chance {
    fn pool(&mut self, dice: usize) -> Faces;

    /// ALL-6: a die for each of two players, with ties rolled again until the faces differ.
    fn roll_off(&mut self) -> [u8; 2];
}
