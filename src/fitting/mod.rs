//! Matches between sets of weights, on random tables. `scripts/fit-weights` and `scripts/measure-bots` ask for them.

mod bout;
mod ring;
mod tables;

pub use bout::{Player, Score, fight};
pub use tables::table;
