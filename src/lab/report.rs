//! The plain result of a series, which the library hands out and scripts rely on.

use serde::Serialize;
use ts_rs::TS;

use super::series::{Progress, Series};
use super::statistics::{Share, mean};
use super::tally::Tally;
use super::{Study, verdict};
use crate::bots::Bot;
use crate::rules::{Refusal, Setup};
use crate::scenario::{SideInfo, Word};

/// How a series of battles went. Wins and draws add up to `battles`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SeriesReport")]
#[non_exhaustive]
pub struct Report {
    /// How many were played.
    pub battles: u64,
    /// The same seed gives the same report, on any number of threads.
    pub seed: u64,
    /// The battles that nobody won.
    pub draws: u64,
    /// The wins and draws that the turn limit decided.
    pub by_turn_limit: u64,
    /// The average length of a battle.
    pub mean_turns: f64,
    /// The prompts answered, in all the battles.
    pub decisions: u64,
    /// In the scenario's order.
    pub sides: Vec<SideReport>,
    /// Reasons not to take these figures at face value.
    pub warnings: Vec<Warning>,
}

/// How one side did.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SideReport {
    /// Its name in the scenario.
    pub name: String,
    /// The bot that played it.
    pub bot: &'static str,
    /// The battles that it won. A win shared by allies is counted for the first of them.
    pub wins: u64,
    /// The battles that it won, alone or with its allies.
    pub team_wins: u64,
    /// Its wins as a share of all the battles.
    pub win_rate: f64,
    /// Wilson's 95% interval for that share.
    pub ci95: [f64; 2],
}

/// A reason to doubt a result, such as that many battles ran out of turns.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Warning {
    /// A name for the kind of warning that will not change, such as `"turn-limit"`.
    pub code: &'static str,
    /// What is wrong, in plain words.
    pub text: String,
}

/// Plays on rayon's current pool. There is a bot for each side.
pub fn simulate(setup: &Setup, bots: &[Bot], battles: usize, seed: u64) -> Result<Report, Refusal> {
    let series = Series { setup: setup.clone(), bots: bots.into(), seed };
    Ok(Study::run(&series, battles, &Progress::default(), |_| {})?.report)
}

impl Report {
    pub(super) fn of(series: &Series, tally: &Tally) -> Self {
        let side = |(index, side): (usize, &SideInfo)| {
            let wins = Share::new(tally.wins[index].count, tally.battles);
            SideReport {
                name: side.name.clone(),
                bot: series.bots[index].word(),
                wins: wins.count as u64,
                team_wins: tally.wins[side.team.index()].count as u64,
                win_rate: wins.rate,
                ci95: wins.ci95,
            }
        };
        Self {
            battles: tally.battles as u64,
            seed: series.seed,
            draws: tally.draws.count as u64,
            by_turn_limit: tally.by_turn_limit() as u64,
            mean_turns: mean(tally.turns(), tally.battles),
            decisions: tally.decisions as u64,
            sides: series.setup.field.sides.iter().enumerate().map(side).collect(),
            warnings: verdict::warnings(tally),
        }
    }
}
