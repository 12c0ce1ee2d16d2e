//! What a host supplies, besides a store.

use super::{Failure, GameSession, Store};

/// For the requests that reach beyond one game.
pub trait Host {
    fn store(&self) -> &impl Store;

    fn entropy(&self) -> &impl Entropy;

    /// Opens the game if need be. Afterwards the host delivers its notices, and has the computer play.
    fn with_game<T>(
        &self,
        id: &str,
        change: impl FnOnce(&mut GameSession) -> Result<T, Failure>,
    ) -> Result<T, Failure>;
}

/// Values that nobody can guess.
pub trait Entropy {
    /// For a game's or a campaign's dice.
    fn seed(&self) -> u64;

    /// For a seat's link, or for an id.
    fn token(&self) -> String;
}
