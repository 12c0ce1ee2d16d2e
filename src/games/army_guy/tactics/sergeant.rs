//! The sergeant keeps his men out of sight, works them forward, and has them step out together.

use super::fire::{deadliness, worth};
use super::scout::{Choice, Opening, Pick, Scout};
use crate::chance::BotRng;
use crate::games::army_guy::rules::action::{self, Action};
use crate::games::army_guy::rules::combat::Pace;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::walk::Walk;
use crate::games::army_guy::rules::troops::Kind;
use crate::games::army_guy::rules::turn::Phase;
use crate::rules::{Tasks, Weights};
use crate::table::{FigureId, Posts};

/// A choice for each man who can move.
type Plan<'a> = Vec<(Scout<'a>, Pick)>;

pub fn decide(survey: Survey, weights: Weights, rng: &mut BotRng) -> Action {
    let roster = survey.roster;
    let action = match roster.phase {
        Phase::Terrain | Phase::Sides | Phase::Deploy => super::set_up::decide(survey, rng),
        Phase::Move
            if roster.men_on(roster.active()).all(|man| roster.man(man).pace == Pace::Still) =>
        {
            Action::Move { walks: walks(survey, weights, rng) }
        }
        _ => Action::Finish,
    };
    if action::check(survey, &action).is_ok() { action } else { Action::Finish }
}

/// A foe can fire at only one man, so a step that is folly for each alone may be right for all.
/// If several men pass up shots, the sergeant also thinks of a sally in which they take them.
fn walks(survey: Survey, weights: Weights, rng: &mut BotRng) -> Vec<Walk> {
    let mut men: Vec<_> = survey.roster.unmoved().collect();
    // Those who may ride must know where their carrier is going, and a helper where his friends are.
    let turn = |kind: &Kind| (kind.seats() == 0, kind.heals() || kind.inspires());
    men.sort_by_key(|&man| (turn(&survey.roster.man(man).kind), gunners_first(survey, man)));
    let mut best = plan(survey, weights, men.iter().map(|&man| (man, ())), |scout, (), ends| {
        scout.choices(ends, rng)
    });
    if best.iter().filter(|(_, pick)| !pick.temptations.is_empty()).count() > 1 {
        let bold = Weights { caution: 0.1 * weights.caution, ..weights };
        let picks = best.iter().map(|(scout, pick)| (scout.man, pick));
        let sally = plan(survey, bold, picks, |_, pick, _| {
            pick.temptations.iter().chain([&pick.choice]).cloned().collect()
        });
        if outcome(survey, weights, &sally) > outcome(survey, weights, &best) {
            best = sally;
        }
    }
    let mut walks: Vec<_> = best.into_iter().filter_map(|(_, pick)| pick.choice.walk).collect();
    walks.sort_unstable_by_key(|walk| walk.man);
    walks
}

fn gunners_first(survey: Survey, man: FigureId) -> (bool, FigureId) {
    (!survey.roster.man(man).kind.is_gunner(), man)
}

/// Each man in turn picks from his choices, allowing for the harm that those before him mean to do.
fn plan<'a, T>(
    survey: Survey<'a>,
    weights: Weights,
    men: impl Iterator<Item = (FigureId, T)>,
    mut choices: impl FnMut(&Scout, T, &Posts) -> Vec<Choice>,
) -> Plan<'a> {
    let (mut ends, mut promised) = (Posts::new(), vec![0.0; survey.roster.men.len()]);
    let tasks = Tasks::of(survey, survey.roster.active(), survey.options().walk);
    let pick = |(man, known)| {
        let scout = Scout::new(survey, man, weights, tasks.for_figure(man), &promised);
        let pick = scout.choose(&choices(&scout, known, &ends), &ends)?;
        if let Some((foe, harm)) = pick.target {
            promised[foe.index()] += harm * (1.0 - promised[foe.index()]);
        }
        ends.extend(pick.choice.walk.as_ref().map(|walk| (man, walk.path.end())));
        Some((scout, pick))
    };
    men.filter_map(pick).collect()
}

/// What a whole plan is worth: the ground gained, our volley, and the reply of those who outlive it.
fn outcome(survey: Survey, weights: Weights, plan: &Plan) -> f64 {
    let ours: Vec<_> = plan.iter().flat_map(|(scout, pick)| scout.shots(pick)).collect();
    let mut theirs: Vec<_> = plan.iter().flat_map(|(scout, pick)| scout.threats(pick)).collect();
    let mut harmed = vec![0.0; survey.roster.men.len()];
    theirs.sort_by_key(|&(foe, ..)| gunners_first(survey, foe));
    let progress: f64 = plan.iter().map(|(_, pick)| pick.choice.progress).sum();
    let fear = (0.95 - 0.03 * f64::from(survey.roster.turn)).max(0.3) * weights.caution;
    let won = volley(survey, &ours, &mut harmed);
    0.55 * progress + won - fear * volley(survey, &theirs, &mut harmed)
}

/// What it is worth if each firer who is still alive takes the best of his openings.
fn volley(survey: Survey, openings: &[Opening], harmed: &mut [f64]) -> f64 {
    let felt = |harm: f64| deadliness(harm) + 0.1 * harm.min(1.0);
    let fire = |own: &[Opening]| {
        let lives = 1.0 - deadliness(harmed[own[0].0.index()]);
        let gain = |&(_, target, harm): &Opening| {
            // One man's harm stops short of a whole life, but the hits of several add up.
            let before = harmed[target.index()];
            let after = before + lives * harm / (1.0 - harm * harm).sqrt();
            (worth(survey, target) * (felt(after) - felt(before)), target, after)
        };
        let (gain, target, after) = own.iter().map(gain).max_by(|a, b| a.0.total_cmp(&b.0))?;
        harmed[target.index()] = after;
        Some(gain)
    };
    openings.chunk_by(|a, b| a.0 == b.0).filter_map(fire).sum()
}
