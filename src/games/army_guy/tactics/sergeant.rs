//! The sergeant keeps his men out of sight, works them forward, and has them step out together.

use super::fire::{deadliness, worth};
use super::lookout::Lookouts;
use super::scout::{Choice, Opening, Pick, Reckoning, Scout};
use crate::chance::BotRng;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::walk::Walk;
use crate::rules::{Evaluation, Feature, Tasks};
use crate::table::{FigureId, Posts};

/// The share of his caution that he keeps in thinking of a sally.
const SALLYING: f64 = 0.1;

/// A choice for each man who can move.
type Plan<'a> = Vec<(Scout<'a>, Pick)>;

/// A foe can fire at only one man, so a step that is folly for each alone may be right for all.
/// If several men pass up shots, the sergeant also thinks of a sally in which they take them.
pub fn walks(survey: Survey, evaluation: &Evaluation, rng: &mut BotRng) -> Vec<Walk> {
    let mut men: Vec<_> = survey.roster.unmoved().collect();
    // Those who may ride must know where their carrier is going, and a helper where his friends are.
    men.sort_by_cached_key(|&man| {
        let kind = &survey.roster.man(man).kind;
        let rank = [kind.seats() == 0, kind.heals() || kind.inspires(), !kind.is_gunner()];
        (rank, evaluation.lot(man.index()).to_bits())
    });
    let (lookouts, tasks) =
        (Lookouts::new(survey), Tasks::of(survey, survey.roster.active(), survey.options().walk));
    let (planner, bold) =
        (Planner { survey, lookouts: &lookouts, tasks }, evaluation.with_caution_times(SALLYING));
    let last = men.last().copied();
    let mut best =
        planner.plan(evaluation, men.iter().map(|&man| (man, ())), |scout, (), ends, is_idle| {
            scout.choices(ends, Some(scout.man) == last && is_idle, rng)
        });
    if best.iter().filter(|(_, pick)| !pick.temptations.is_empty()).count() > 1 {
        let picks = best.iter().map(|(scout, pick)| (scout.man, pick));
        let sally = planner.plan(&bold, picks, |_, pick, _, _| {
            pick.temptations.iter().chain([&pick.choice]).cloned().collect()
        });
        if outcome(survey, evaluation, &sally) > outcome(survey, evaluation, &best) {
            best = sally;
        }
    }
    let mut walks: Vec<_> = best.into_iter().filter_map(|(_, pick)| pick.choice.walk).collect();
    walks.sort_unstable_by_key(|walk| walk.man);
    walks
}

struct Planner<'a> {
    survey: Survey<'a>,
    lookouts: &'a Lookouts<'a>,
    tasks: Tasks,
}

impl<'a> Planner<'a> {
    /// Each man in turn picks from his choices, allowing for what those before him mean to do.
    fn plan<T>(
        &self,
        evaluation: &'a Evaluation,
        men: impl Iterator<Item = (FigureId, T)>,
        mut choices: impl FnMut(&Scout, T, &Posts, bool) -> Vec<Choice>,
    ) -> Plan<'a> {
        let Self { survey, lookouts, .. } = *self;
        let nothing = vec![0.0; survey.roster.men.len()];
        let mut so_far = Reckoning {
            ends: Posts::new(),
            promised: nothing.clone(),
            drawn: nothing,
            is_idle: true,
        };
        let pick = |(man, known)| {
            let task = self.tasks.for_figure(man);
            let scout = Scout::new(survey, man, evaluation, task, lookouts, &so_far);
            let ends = so_far.ends_near(survey, man);
            let pick = scout.choose(&choices(&scout, known, &ends, so_far.is_idle), &ends)?;
            so_far.add(&scout, &pick);
            Some((scout, pick))
        };
        men.filter_map(pick).collect()
    }
}

/// What a whole plan is worth: the ground gained, our volley, and the reply of those who outlive it.
fn outcome(survey: Survey, evaluation: &Evaluation, plan: &Plan) -> f64 {
    let ours: Vec<_> = plan.iter().flat_map(|(scout, pick)| scout.shots(pick)).collect();
    let mut theirs: Vec<_> = plan.iter().flat_map(|(scout, pick)| scout.threats(pick)).collect();
    let mut harmed = vec![0.0; survey.roster.men.len()];
    theirs.sort_by_key(|&(foe, ..)| (!survey.roster.man(foe).kind.is_gunner(), foe));
    let progress: f64 = plan.iter().map(|(_, pick)| pick.choice.progress).sum();
    let won = volley(survey, &ours, &mut harmed);
    let lost = volley(survey, &theirs, &mut harmed);
    0.55 * progress + evaluation.worth([(Feature::FireNow, won), (Feature::HarmToAll, -lost)])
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
