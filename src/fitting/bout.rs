//! Battles between one player and another who commands every other team.

use std::iter::Sum;

use serde::Serialize;

use crate::bots::Bot;
use crate::chance::{Card, Chance, Faces, Seeded, Wanted, bot_rng};
use crate::rules::{Battle, Decision, Refusal, Setup, Style, Weights};
use crate::table::{Point, SideId};

pub enum Player {
    Bot(Bot),
    Sergeant(Box<Weights>),
    Recruit(Box<Weights>),
}

impl Player {
    fn decide(&self, battle: &dyn Battle, side: SideId, seed: u64, step: usize) -> Decision {
        let weighing =
            |weights| battle.decide(side, Style::Weighing(weights), &mut bot_rng(seed, step));
        match self {
            Self::Bot(bot) => bot.decide(battle, side, seed, step),
            Self::Sergeant(weights) => weighing(weights),
            Self::Recruit(weights) => weighing(&weights.of_a_recruit()),
        }
    }
}

/// Totals, for the first player.
#[derive(Default, Serialize)]
pub struct Score {
    pub battles: usize,
    pub wins: usize,
    pub draws: usize,
    /// Battles that the turn limit ended, with no points to judge them by.
    pub stalls: usize,
    pub turns: usize,
    /// Turns with no move, no shot and no loss.
    pub idle_turns: usize,
    /// Of his prospects at the end.
    pub lead: f64,
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self {
            battles: a.battles + b.battles,
            wins: a.wins + b.wins,
            draws: a.draws + b.draws,
            stalls: a.stalls + b.stalls,
            turns: a.turns + b.turns,
            idle_turns: a.idle_turns + b.idle_turns,
            lead: a.lead + b.lead,
        })
    }
}

/// One battle. The seed also says which side's team is the first player's, so that he takes each in turn.
pub fn fight(setup: &Setup, [player, others]: [&Player; 2], seed: u64) -> Result<Score, Refusal> {
    let mut battle = setup.start_unwatched(seed);
    let teams: Vec<_> = battle.strengths().iter().map(|side| side.team).collect();
    let ours = SideId::at(seed as usize % teams.len());
    let scene = |battle: &dyn Battle| battle.placement().on_table().map(|(_, at)| at).collect();
    let (mut score, mut step, mut turn) = (Score { battles: 1, ..Score::default() }, 0, 0);
    let (mut before, mut has_thrown): (Vec<Point>, _) = (Vec::new(), false);
    while let Some(side) = battle.waiting().first() {
        step += 1;
        let commander = if teams[side.index()] == teams[ours.index()] { player } else { others };
        let mut dice = Watched { dice: Seeded::new(seed, step), has_thrown: &mut has_thrown };
        battle.play(side, &commander.decide(&*battle, side, seed, step), &mut dice, None)?;
        if battle.turns_begun() != turn {
            let after: Vec<_> = scene(&*battle);
            score.idle_turns += usize::from(!has_thrown && after == before);
            (before, has_thrown, turn) = (after, false, battle.turns_begun());
        }
    }
    let outcome = battle.outcome().expect("a battle that waits for nobody is over");
    Ok(Score {
        wins: outcome.winners.has(ours).into(),
        draws: outcome.winners.is_empty().into(),
        stalls: (outcome.by_turn_limit && !outcome.is_on_points).into(),
        turns: turn as usize,
        lead: battle.prospects(ours),
        ..score
    })
}

/// Notes whether anything but a roll-off is thrown or drawn.
struct Watched<'a> {
    dice: Seeded,
    has_thrown: &'a mut bool,
}

impl Chance for Watched<'_> {
    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        *self.has_thrown = true;
        self.dice.pool(dice)
    }

    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        *self.has_thrown = true;
        self.dice.cards(count)
    }

    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted> {
        self.dice.roll_off(players, dice)
    }
}
