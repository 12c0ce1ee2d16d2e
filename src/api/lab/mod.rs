//! The lab's routes, all under `/lab`: its jobs, replays of their battles, and house rules.

pub mod house_rules;
mod job;
pub mod jobs;
mod question;

pub use job::{Conclusion, Job, Jobs};
