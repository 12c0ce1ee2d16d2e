//! Running totals over a series. They take no more room for a million battles than for ten.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::fought::{Ending, Fought, Grid};
use super::statistics::Share;
use crate::scenario::Battlefield;
use crate::table::{SideId, Sides};

/// How many battles were of some sort, and the seed of the first of them.
#[derive(Clone, Copy, Default)]
pub struct Sort {
    pub count: usize,
    pub seed: Option<u64>,
}

impl Sort {
    fn add(&mut self, seed: u64) {
        self.count += 1;
        self.seed.get_or_insert(seed);
    }
}

#[derive(Default)]
pub struct Tally {
    pub battles: usize,
    pub decisions: usize,
    /// By the first side of the winning team.
    pub wins: [Sort; Sides::MOST],
    pub draws: Sort,
    pub endings: [Sort; Ending::VARIANTS.len()],
    /// The battles that each of the scenario's own goals won, and those won on points.
    pub goals: Vec<Sort>,
    pub on_points: Sort,
    /// By turns.
    pub lengths: BTreeMap<u32, Sort>,
    /// The battles that ended at once, and those in which nobody fell.
    pub sudden: usize,
    pub bloodless: usize,
    /// Of the decided battles with a first mover, by team: those it began, and those it won.
    pub began: [usize; Sides::MOST],
    pub won: [usize; Sides::MOST],
    pub first_mover_won: usize,
    /// By unit.
    pub lost: Vec<usize>,
    /// By side, and then by square.
    pub fell: Vec<Vec<usize>>,
}

impl Tally {
    /// The last turn in which a battle's end is "at once".
    pub const AT_ONCE: u32 = 2;

    pub fn new(field: &Battlefield) -> Self {
        let grid = Grid::over(field.size);
        Self {
            lost: vec![0; field.units.len()],
            goals: vec![Sort::default(); field.own_goals.len()],
            fell: vec![vec![0; grid.columns * grid.rows]; field.sides.len()],
            ..Self::default()
        }
    }

    pub fn add(&mut self, field: &Battlefield, Fought { row, fallen }: &Fought) {
        let (outcome, winner) = (row.outcome, row.outcome.winners.first());
        self.battles += 1;
        self.decisions += row.decisions;
        winner.map_or(&mut self.draws, |side| &mut self.wins[side.index()]).add(row.seed);
        self.endings[row.ending() as usize].add(row.seed);
        match outcome.goal {
            Some(goal) => self.goals[goal].add(row.seed),
            None if outcome.is_on_points => self.on_points.add(row.seed),
            None => {}
        }
        self.lengths.entry(outcome.turns).or_default().add(row.seed);
        self.sudden += usize::from(outcome.turns <= Self::AT_ONCE && !outcome.by_turn_limit);
        self.bloodless += usize::from(fallen.is_empty());
        if let Some((first, winner)) = row.first_mover.zip(winner) {
            self.began[field.sides[first.index()].team.index()] += 1;
            self.won[winner.index()] += 1;
            self.first_mover_won += usize::from(outcome.winners.has(first));
        }
        for &(unit, square) in fallen {
            self.lost[unit.index()] += 1;
            self.fell[field.units[unit.index()].side.index()][usize::from(square)] += 1;
        }
    }

    pub fn turns(&self) -> usize {
        self.lengths.iter().map(|(&turns, sort)| turns as usize * sort.count).sum()
    }

    pub fn by_turn_limit(&self) -> usize {
        self.endings[Ending::TurnLimit as usize].count
    }

    /// The wins of a side's team, among the battles that somebody won.
    pub fn share(&self, field: &Battlefield, side: SideId) -> Share {
        let team = field.sides[side.index()].team;
        Share::new(self.wins[team.index()].count, self.battles - self.draws.count)
    }
}
