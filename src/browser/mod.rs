//! The host in a browser: an engine that a worker hands messages to, one at a time.
//!
//! A browser's storage cannot be waited for from here. So the engine works on a copy of the rows,
//! and each outcome says which rows it lacked, or which it changed. The worker stores the changes
//! before it passes anything on, and has them taken back if it cannot.

mod engine;
mod host;
mod library;
mod message;
mod rows;
mod store;
mod tasks;
#[cfg(any(target_family = "wasm", clippy))]
mod wasm;

#[cfg(test)]
mod tests;

pub use message::{EngineMessage, EngineOutcome};

/// What the engine asks of the browser while it works.
#[derive(Clone, Copy)]
struct Platform {
    /// Bits that nobody can guess.
    random: fn() -> u64,
    /// Seconds since 1970.
    now: fn() -> f64,
    /// Passes on how far a task has got, and says whether it is to stop.
    report: fn(&str) -> bool,
}
