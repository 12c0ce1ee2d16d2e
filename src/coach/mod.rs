//! The coach of a lesson: what he says now, and the stars that the learner has earned.

mod stars;
mod tip;

pub use tip::Tip;
