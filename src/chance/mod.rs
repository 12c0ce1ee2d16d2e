//! Dice and cards, where their faces come from, and exact distributions. It knows no table.

mod card;
mod fraction;
mod need;
mod source;
mod spread;
mod wanted;

#[cfg(test)]
mod tests;

pub use card::Card;
pub use need::Need;
pub use source::{BotRng, Noted, Seeded, Typed, battle_seed, bot_rng};
pub use spread::Spread;
pub use wanted::Wanted;

/// The faces of some six-sided dice, as they fell.
pub type Faces = smallvec::SmallVec<[u8; 16]>;

/// Answers the rules' requests for dice and cards. Only a source that needs a person ever gives an `Err`.
pub trait Chance {
    /// The requests that follow are for one purpose, such as a volley.
    fn begin_roll(&mut self) {}

    /// It holds faces even for rolls that can change nothing, so those must be made too.
    fn has_every_roll(&self) -> bool {
        false
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted>;

    /// From a freshly shuffled pack. They are drawn on demand, so there is no order to leak.
    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted>;

    /// ALL-6: so many dice for each player in turn, all rolled again until one total is the highest.
    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted>;
}

/// Whether a roll-off of so many dice each has a winner.
pub fn is_settled(faces: &[u8], dice: usize) -> bool {
    let totals = || faces.chunks(dice).map(|faces| faces.iter().sum::<u8>());
    let highest = totals().max();
    totals().filter(|&total| Some(total) == highest).count() == 1
}
