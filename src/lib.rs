//! Plays and umpires toy-soldier wargames.
//!
//! ```
//! use tinwar::{Answer, Bot, Game, Scenario};
//!
//! let scenario = Scenario::built_in("first-skirmish")?.with_rule("hard_shots", "true")?;
//!
//! // Give Green's first orders, then leave both sides to the computer.
//! let mut game = Game::new(&scenario, 7);
//! game.act(0, &Answer::to("orders").choose("unit-0", "shoot"))?;
//! while let Some(&side) = game.waiting().first() {
//!     game.let_computer_act(side, Bot::Sergeant)?;
//! }
//! assert!(game.story().contains("Green's Able squad stands ready to shoot."));
//!
//! let report = scenario.simulate(&[Bot::Sergeant, Bot::Random], 20, 1)?;
//! assert_eq!(report.sides[0].wins + report.sides[1].wins + report.draws, 20);
//!
//! let odds = tinwar::odds("toy-soldiers", "shoot", &[("figures", "rifleman=5")], &[])?;
//! assert_eq!(odds.outcomes[0].exact, "1/32");
//! # Ok::<(), tinwar::Error>(())
//! ```

#![cfg_attr(not(any(target_family = "wasm", clippy)), forbid(unsafe_code))]
// Some of the rest is only for the commands.
#![cfg_attr(not(host), allow(dead_code, unused_imports))]

mod api;
mod army;
mod bots;
#[cfg(any(test, not(host)))]
mod browser;
mod builder;
mod campaign;
mod chance;
#[cfg(host)]
mod cli;
mod coach;
mod facade;
#[cfg(host)]
mod fitting;
mod format;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod games;
mod handout;
#[cfg(host)]
mod host;
mod joining;
mod lab;
mod mission;
mod odds;
mod paper;
mod rules;
mod scenario;
mod session;
mod table;

pub use self::odds::{Odds, Possibility};
pub use bots::Bot;
#[cfg(host)]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use facade::{Answer, Error, Game, Scenario, odds};
pub use lab::{Report, SideReport, Warning};
