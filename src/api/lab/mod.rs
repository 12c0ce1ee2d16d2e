//! The lab's routes, all under `/lab`: its jobs, replays of their battles, and house rules.

mod errand;
pub mod house_rules;
mod job;
pub mod jobs;
mod question;

pub use errand::Errand;
pub use job::{Conclusion, Job, Jobs};
