//! Playing many battles, to learn how a scenario tends to go and what a change does to it.
//!
//! Whatever is found depends only on the question and its seed, never on the number of threads.

mod balance;
mod compare;
mod csv_writer;
mod evidence;
mod fair;
mod fought;
mod outcomes;
mod price;
mod report;
mod review;
mod series;
mod statistics;
mod study;
mod sweep;
mod tally;
mod trial;
mod variable;
mod verdict;

#[cfg(test)]
mod tests;

pub use balance::{Balance, Balanced};
pub use compare::{Compare, Comparison};
pub use csv_writer::CsvWriter;
pub use fair::{Fair, FairArmies};
pub use fought::Row;
pub use price::{Price, Pricing, shipped_prices};
pub use report::{Report, SideReport, Warning, simulate};
pub use review::{Review, Reviewer};
pub use series::{Progress, Series, seed_of};
pub use study::{GoalCount, Study};
pub use sweep::{Sweep, Swept};
pub use trial::Trial;
pub use variable::{Span, Variable, vary};
