//! The lab's commands, and what they share: their arguments, a progress bar and Ctrl+C.

mod balance;
mod compare;
mod fair;
mod price;
mod review;
mod sim;
mod sweep;
mod text;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

pub use self::balance::Balance;
pub use self::compare::Compare;
pub use self::fair::Fair;
pub use self::price::Price;
pub use self::review::Review;
pub use self::sim::Sim;
pub use self::sweep::Sweep;
use super::inputs::{Bots, ScenarioChoice};
use super::stopping;
use crate::lab::{Progress, Series, Span};
use crate::rules::Refusal;
use crate::scenario::{Battlefield, pick};
use crate::table::SideId;

#[derive(Args)]
struct Workload {
    #[command(flatten)]
    scenario: ScenarioChoice,
    /// How many to play, for each scenario or value
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = value_parser!(u32).range(1..=100_000_000))]
    battles: u32,
    #[command(flatten)]
    bots: Bots,
    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    running: Running,
}

#[derive(Args)]
struct Running {
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

impl Workload {
    fn series(&self) -> Result<Series> {
        let setup = self.scenario.set_up()?;
        Ok(Series { bots: self.bots.for_sides(&setup)?, setup, seed: self.seed })
    }

    fn run<T: Send>(
        &self,
        work: impl FnOnce(usize, &Progress) -> Result<T, Refusal> + Send,
    ) -> Result<T> {
        self.running.run(|progress| work(self.battles as usize, progress))
    }
}

impl Running {
    /// Does the work with a progress bar. One Ctrl+C stops it early, and a second ends the program.
    fn run<T: Send>(&self, work: impl FnOnce(&Progress) -> Result<T, Refusal> + Send) -> Result<T> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?;
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta}")?;
        let (bar, began) = (ProgressBar::no_length().with_style(style), Instant::now());
        let progress = Progress::stopped_by(stopping::defer()?);
        let done = std::thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            let (bar, progress) = (&bar, &progress);
            scope.spawn(move || {
                let tick = Duration::from_millis(100);
                while ended.recv_timeout(tick) == Err(RecvTimeoutError::Timeout) {
                    let (doing, played, planned) = progress.now();
                    bar.set_message(doing);
                    bar.set_length(planned as u64);
                    bar.set_position(played as u64);
                }
            });
            pool.install(|| work(progress))
        });
        bar.finish_and_clear();
        let ending = if progress.is_stopped() { "Stopped after" } else { "Played in" };
        eprintln!("{ending} {:.1} s.", began.elapsed().as_secs_f64());
        Ok(done?)
    }

    fn print<T: serde::Serialize>(
        &self,
        found: &T,
        describe: impl FnOnce(&T) -> String,
    ) -> Result<String> {
        if self.json { super::json(found) } else { Ok(describe(found)) }
    }
}

#[derive(Args)]
struct Measured {
    /// The side whose wins are measured [default: the first]
    #[arg(long, value_name = "NAME")]
    side: Option<String>,
}

impl Measured {
    fn side(&self, field: &Battlefield) -> Result<SideId> {
        let sides = field.side_ids().map(|side| (field.side_name(side), side));
        let side = self.side.as_ref().map_or(Ok(SideId(0)), |name| pick(name, "side", sides));
        side.map_err(Error::msg)
    }
}

#[derive(Args)]
struct Varied {
    /// The number to change: an option, turn_limit, or a unit such as "Green/Able squad"
    #[arg(long, value_name = "NAME")]
    vary: String,
    /// Its lowest value
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<f64>,
    /// Its highest value
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<f64>,
    /// The distance from one value to the next
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    step: Option<f64>,
}

impl Varied {
    fn span(&self) -> Span {
        Span { from: self.from, to: self.to, step: self.step }
    }
}

fn percentage(typed: &str) -> Result<f64, std::num::ParseFloatError> {
    typed.trim_end_matches('%').parse()
}
