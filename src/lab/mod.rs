//! Playing many battles, to learn how a scenario tends to go.

use rayon::prelude::*;
use serde::Serialize;

use crate::bots::Bot;
use crate::chance::{Seeded, battle_seed};
use crate::game::{FieldSide, Outcome, Refusal, Setup};
use crate::scenario::Word;
use crate::table::Sides;

/// How a series of battles went. Wins and draws add up to `battles`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
}

/// How one side did.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

/// Plays on rayon's current pool, and calls `progress` after each battle. There is a bot for each side.
pub fn simulate(
    setup: &Setup,
    bots: &[Bot],
    battles: usize,
    seed: u64,
    progress: impl Fn() + Sync,
) -> Result<Report, Refusal> {
    let play =
        |battle| play_unwatched(setup, bots, battle_seed(seed, battle)).inspect(|_| progress());
    let tally =
        (0..battles).into_par_iter().map(play).try_reduce(Tally::default, |a, b| Ok(a.plus(&b)))?;
    let share = |count: u64| count as f64 / battles.max(1) as f64;
    let side = |((side, bot), wins): ((&FieldSide, &Bot), u64)| SideReport {
        name: side.name.clone(),
        bot: bot.word(),
        wins,
        team_wins: tally.wins[side.team.index()],
        win_rate: share(wins),
        ci95: wilson(share(wins), battles.max(1) as f64),
    };
    Ok(Report {
        battles: battles as u64,
        seed,
        draws: tally.draws,
        by_turn_limit: tally.by_turn_limit,
        mean_turns: share(tally.turns),
        decisions: tally.decisions,
        sides: setup.field.sides.iter().zip(bots).zip(tally.wins).map(side).collect(),
    })
}

/// The battle that `bots::play_out` would play, with nothing recorded or put into words.
fn play_unwatched(setup: &Setup, bots: &[Bot], seed: u64) -> Result<Tally, Refusal> {
    let mut battle = setup.start_unwatched(seed);
    let mut step = 0;
    while let Some(side) = battle.waiting().first() {
        step += 1;
        let decision = bots[side.index()].decide(&*battle, side, seed, step);
        battle.play(side, &decision, &mut Seeded::new(seed, step), None)?;
    }
    Ok(Tally::of(battle.outcome().expect("a battle that waits for nobody is over"), step))
}

/// Whole numbers only, so that the order of adding cannot change the result.
#[derive(Default)]
struct Tally {
    wins: [u64; Sides::MOST],
    draws: u64,
    by_turn_limit: u64,
    turns: u64,
    decisions: u64,
}

impl Tally {
    fn of(outcome: Outcome, decisions: usize) -> Self {
        let mut wins = [0; Sides::MOST];
        outcome.winners.first().into_iter().for_each(|side| wins[side.index()] = 1);
        Self {
            wins,
            draws: outcome.winners.is_empty().into(),
            by_turn_limit: outcome.by_turn_limit.into(),
            turns: outcome.turns.into(),
            decisions: decisions as u64,
        }
    }

    fn plus(self, other: &Self) -> Self {
        Self {
            wins: std::array::from_fn(|side| self.wins[side] + other.wins[side]),
            draws: self.draws + other.draws,
            by_turn_limit: self.by_turn_limit + other.by_turn_limit,
            turns: self.turns + other.turns,
            decisions: self.decisions + other.decisions,
        }
    }
}

/// Rounded outwards, to four places.
fn wilson(share: f64, trials: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let pull = Z * Z / trials;
    let middle = (share + pull / 2.0) / (1.0 + pull);
    let half = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt() / (1.0 + pull);
    [((middle - half) * 1e4).floor().max(0.0) / 1e4, ((middle + half) * 1e4).ceil().min(1e4) / 1e4]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bots, rulebooks};

    #[test]
    fn intervals_match_newcombes_worked_examples() {
        // Statistics in Medicine 17 (1998): 81 of 263 is 0.2553 to 0.3662, and 0 of 20 is 0 to 0.1611.
        for (share, trials, expected) in
            [(81.0 / 263.0, 263.0, [0.2553, 0.3662]), (0.0, 20.0, [0.0, 0.1611])]
        {
            let found = wilson(share, trials);
            assert!((0..2).all(|end| (found[end] - expected[end]).abs() < 0.00011), "{found:?}");
        }
    }

    #[test]
    fn a_battle_goes_the_same_way_watched_or_not() {
        for id in rulebooks::built_in_ids() {
            let setup = rulebooks::built_in(id).unwrap();
            let bots = Bot::for_sides(&[], &setup).unwrap();
            let unwatched = play_unwatched(&setup, &bots, 7).unwrap();
            let watched = bots::play_out(setup, &bots, 7).unwrap();
            let watched =
                Tally::of(watched.battle().outcome().unwrap(), watched.record().steps.len() - 1);
            assert_eq!(
                (unwatched.wins, unwatched.turns, unwatched.decisions),
                (watched.wins, watched.turns, watched.decisions)
            );
        }
    }
}
