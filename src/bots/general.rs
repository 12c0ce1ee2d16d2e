//! The general thinks of several things to do, and plays each one out to see which goes best.

use rand::RngExt;

use crate::army::Strength;
use crate::chance::{BotRng, Seeded, bot_rng};
use crate::rules::{Battle, Decision, Style, Weights};
use crate::table::{SideId, Sides};

/// His ideas are what the sergeant would do with each of these sets of weights. The first wins a tie.
const WEIGHTINGS: [Weights; 11] = [
    Weights::EVEN,
    Weights { caution: 2.0, ..Weights::EVEN },
    Weights { caution: 0.4, ..Weights::EVEN },
    Weights { haste: 2.5, ..Weights::EVEN },
    Weights { caution: 1.5, haste: 0.3, ..Weights::EVEN },
    Weights { caution: 4.0, haste: 0.05, fury: 0.0, ..Weights::EVEN },
    Weights { caution: 0.1, haste: 4.0, fury: 2.0, ..Weights::EVEN },
    Weights { fury: 3.0, ..Weights::EVEN },
    Weights { fury: 0.0, ..Weights::EVEN },
    Weights { randomness: 4.0, ..Weights::EVEN },
    Weights { caution: 2.5, haste: 2.5, randomness: 6.0, ..Weights::EVEN },
];
/// How many turns he looks ahead, after this one.
const HORIZON: u32 = 2;
/// What a win is worth, in whole armies.
const VICTORY: f64 = 0.3;
/// Where there are goals, losses say less about who will win.
const VICTORY_BY_GOAL: f64 = 1.5;
/// A turn of a small battle is no less work than one with this many figures.
const FEWEST_FIGURES: usize = 36;

struct Idea {
    decision: Decision,
    weights: Weights,
    score: f64,
}

/// `budget` is work and not time, so a seed gives the same battle anywhere: turns imagined, times figures.
pub fn decide(battle: &dyn Battle, side: SideId, budget: usize, own_rng: &mut BotRng) -> Decision {
    let figures: usize = battle.strengths().iter().map(|side| side.began).sum();
    let affords = budget / (figures.max(FEWEST_FIGURES) * (HORIZON as usize + 1));
    let (seed, mut ideas) = (own_rng.random(), Vec::<Idea>::new());
    // In a great battle he has time for few playouts, and so for few ideas.
    for &weights in WEIGHTINGS.iter().take((affords / 4).max(1)) {
        let decision = battle.decide(side, Style::Reasoned(weights), &mut bot_rng(seed, 0));
        if ideas.iter().all(|idea| !battle.are_alike(&idea.decision, &decision)) {
            ideas.push(Idea { decision, weights, score: 0.0 });
        }
    }
    // Each round has an equal share of the work, and the worse half of the ideas drop out after it.
    let share = affords / ideas.len().next_power_of_two().ilog2().max(1) as usize;
    while ideas.len() > 1 {
        for _ in 0..(share / ideas.len()).max(1) {
            // Every idea meets the same guess and the same imagined dice.
            let (luck, world) = (own_rng.random(), battle.imagine(side, Style::SERGEANT, own_rng));
            ideas
                .iter_mut()
                .for_each(|idea| idea.score += play_out(world.fork(), side, idea, luck));
        }
        ideas.sort_by(|a, b| b.score.total_cmp(&a.score));
        ideas.truncate(ideas.len().div_ceil(2));
    }
    ideas.swap_remove(0).decision
}

/// How far ahead the side would be in a few turns, keeping its weights for this one.
fn play_out(mut battle: Box<dyn Battle>, side: SideId, idea: &Idea, luck: u64) -> f64 {
    let (began, dice, rng) =
        (battle.turns_begun(), &mut Seeded::new(luck, 0), &mut bot_rng(luck, 0));
    let mut played = battle.play(side, &idea.decision, dice, None);
    while let Some(next) = battle.waiting().first()
        && played.is_ok()
        && battle.turns_begun() <= began + HORIZON
    {
        let is_ours = next == side && battle.turns_begun() == began;
        let decision = battle.decide(
            next,
            Style::Reasoned(if is_ours { idea.weights } else { Weights::EVEN }),
            rng,
        );
        played = battle.play(next, &decision, dice, None);
    }
    let result = battle.outcome().filter(|outcome| !outcome.winners.is_empty());
    let (strengths, board) = (battle.strengths(), battle.scoreboard(Sides::only(side)));
    let victory = if board.goals.is_empty() { VICTORY } else { VICTORY_BY_GOAL };
    lead(&strengths, side)
        + lead_on_points(&strengths, &board.points, side)
        + result.map_or(0.0, |outcome| if outcome.winners.has(side) { victory } else { -victory })
}

/// Less than half an army either way, however great the scores.
fn lead_on_points(strengths: &[Strength], points: &[u32], side: SideId) -> f64 {
    let enemies =
        strengths.iter().zip(points).filter(|(it, _)| it.team != strengths[side.index()].team);
    let theirs = enemies.map(|(_, &points)| f64::from(points)).fold(0.0, f64::max);
    let ours = points.get(side.index()).map_or(0.0, |&points| points.into());
    0.5 * (ours - theirs) / (ours.max(theirs) + 2.0)
}

/// The share of his team that is left, less the share of its enemies.
fn lead(strengths: &[Strength], side: SideId) -> f64 {
    let share = |is_ours: bool| {
        let sides = || {
            strengths
                .iter()
                .filter(move |other| (other.team == strengths[side.index()].team) == is_ours)
        };
        sides().map(|side| side.left).sum::<usize>() as f64
            / sides().map(|side| side.began).sum::<usize>().max(1) as f64
    };
    share(true) - share(false)
}
