//! The general thinks of several things to do, and plays each one out to see which goes best.

use rand::RngExt;

use super::future::Future;
use crate::chance::{BotRng, bot_rng};
use crate::rules::{Battle, Decision, Leaning, Style, Weights};
use crate::table::SideId;

/// His first ideas are what the sergeant would do with each of these leanings. The first wins a tie.
const LEANINGS: [Leaning; 8] = [
    Leaning::NONE,
    Leaning { caution: 2.0, ..Leaning::NONE },
    Leaning { caution: 0.4, ..Leaning::NONE },
    Leaning { haste: 2.5, ..Leaning::NONE },
    Leaning { caution: 4.0, haste: 0.05, fury: 0.0, ..Leaning::NONE },
    Leaning { caution: 0.1, haste: 4.0, fury: 3.0, ..Leaning::NONE },
    Leaning { fury: 4.0, ..Leaning::NONE },
    Leaning { caution: 2.5, haste: 2.5, toss_up: 6.0, ..Leaning::NONE },
];
/// The rest come from weights that are each multiplied or divided by up to this much.
const SHAKE: f64 = 4.0;
/// A turn of a small battle is no less work than one with this many figures.
const FEWEST_FIGURES: usize = 36;

/// How hard he thinks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Work and not time, so that a seed gives the same battle anywhere: turns imagined, times figures.
    pub budget: usize,
    /// How many turns he looks ahead, after this one.
    pub horizon: u32,
    pub playouts_an_idea: usize,
}

impl Effort {
    /// With so little time, more ideas do better than a longer look at a few.
    pub const GENERAL: Self = Self { budget: 11_000, horizon: 1, playouts_an_idea: 4 };
    pub const MARSHAL: Self = Self { budget: 55_000, horizon: 2, playouts_an_idea: 9 };
}

struct Idea {
    decision: Decision,
    weights: Weights,
    score: f64,
}

pub fn decide(battle: &dyn Battle, side: SideId, effort: Effort, rng: &mut BotRng) -> Decision {
    let Effort { budget, horizon, playouts_an_idea } = effort;
    let strengths = battle.strengths();
    let figures: usize = strengths.iter().map(|side| side.began).sum();
    // Each further side is more to look at, for every figure.
    let work = figures.max(FEWEST_FIGURES) * (strengths.len() + 2) / 4;
    let playouts = budget / (work * (horizon as usize + 1));
    // In a great battle he has time for few playouts, and so for few ideas.
    let mut ideas = ideas(battle, side, playouts / playouts_an_idea, rng);
    // Each round has an equal share of the work, and the worse half of the ideas drop out after it.
    let share = playouts / ideas.len().next_power_of_two().ilog2().max(1) as usize;
    while ideas.len() > 1 {
        for _ in 0..(share / ideas.len()).max(1) {
            // Every idea meets the same guess and the same imagined dice.
            let future = Future::imagined(battle, side, rng);
            for idea in &mut ideas {
                let style = Style::Weighing(&idea.weights);
                idea.score += future.after(&idea.decision, style, horizon).prospects(side);
            }
        }
        ideas.sort_by(|a, b| b.score.total_cmp(&a.score));
        ideas.truncate(ideas.len().div_ceil(2));
    }
    ideas.swap_remove(0).decision
}

/// The sergeant's decision, and then those of up to so many tries that differ from it and from each other.
fn ideas(battle: &dyn Battle, side: SideId, tries: usize, rng: &mut BotRng) -> Vec<Idea> {
    let (seed, mut ideas) = (rng.random(), Vec::<Idea>::new());
    for nth in 0..tries.max(1) {
        let leaning = battle.weights().leaning(LEANINGS[nth % LEANINGS.len()]);
        let round = nth / LEANINGS.len();
        let weights = if round == 0 { leaning } else { battle.weights().shaken(SHAKE, rng) };
        let own_rng = &mut bot_rng(seed, if round == 0 { 0 } else { nth });
        let decision = battle.decide(side, Style::Weighing(&weights), own_rng);
        if ideas.iter().all(|idea| !battle.are_alike(&idea.decision, &decision)) {
            ideas.push(Idea { decision, weights, score: 0.0 });
        }
        // With no choice so far, there is probably none to find.
        if nth + 1 == LEANINGS.len() + 2 && ideas.len() == 1 {
            break;
        }
    }
    ideas
}
