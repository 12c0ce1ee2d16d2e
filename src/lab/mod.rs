//! Playing many battles, to learn how a scenario tends to go and what a change does to it.
//!
//! Whatever is found depends only on the question and its seed, never on the number of threads.

mod balance;
mod compare;
mod dial;
mod evidence;
mod fought;
mod outcomes;
mod report;
mod series;
mod sheet;
mod statistics;
mod study;
mod sweep;
mod tally;
mod trial;
mod verdict;

#[cfg(test)]
mod tests;

pub use balance::{Balance, Balanced};
pub use compare::{Compare, Comparison};
pub use dial::{Dial, Span, vary};
pub use fought::Row;
pub use report::{Report, SideReport, Warning, simulate};
pub use series::{Progress, Series, seed_of};
pub use sheet::Sheet;
pub use study::Study;
pub use sweep::{Sweep, Swept};
pub use trial::Trial;
