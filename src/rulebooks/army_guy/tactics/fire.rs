//! Choosing targets. Worth is counted in riflemen.

use std::ops::Range;

use crate::rulebooks::army_guy::combat::{Kind, Shot};
use crate::rulebooks::army_guy::tabletop::Survey;
use crate::rulebooks::army_guy::tabletop::aim::{self, Aim};
use crate::rulebooks::army_guy::turn::Declared;
use crate::table::FigureId;

/// What it is worth to have a man, or to be rid of him.
pub fn worth(survey: Survey, man: FigureId) -> f64 {
    let man = survey.roster.man(man);
    let arms = match man.kind {
        Kind::HeavyGunner => 2.5,
        Kind::Rifleman => 1.0,
        Kind::Officer => 0.7,
    };
    arms + if man.flag.is_some() { 3.0 } else { 0.0 }
}

/// How much of a man's life some shots take, on average, from 0 to 1.
pub fn harm(survey: Survey, shot: Shot, shots: Range<u8>, target: FigureId) -> f64 {
    let options = survey.options();
    let burst = shot.weapon.burst(options);
    let bursts = shots
        .step_by(burst.into())
        .map(|nth| survey.rules.hit_chance.of(shot.need(options, nth).total()));
    let hits = bursts.take_while(|&chance| chance > 0.0).sum::<f64>() * f64::from(burst);
    let share = hits / shot.weapon.hits_to_kill(options, survey.roster.man(target).damage) as f64;
    // Close to the share while that is small, and never more than the whole.
    share / (1.0 + share * share).sqrt()
}

pub fn chance_of_kill(survey: Survey, declared: &Declared) -> f64 {
    let (options, shot) =
        (survey.options(), survey.roster.shot(declared.firer, declared.target, declared.cover));
    let wanted = shot.weapon.hits_to_kill(options, survey.roster.man(declared.target).damage);
    survey.rules.hit_chance.of_at_least(wanted, shot.needs(options, declared.shots.clone()))
}

/// A man's possible shots, best first, given those that will be rolled before his.
pub fn ranked(survey: Survey, firer: FigureId, earlier: &[Declared]) -> Vec<Declared> {
    let harm = |declared: &Declared| {
        harm(
            survey,
            survey.roster.shot(declared.firer, declared.target, declared.cover),
            declared.shots.clone(),
            declared.target,
        )
    };
    let value = |declared: &Declared| {
        let before: f64 =
            earlier.iter().filter(|other| other.target == declared.target).map(harm).sum();
        // A wounded man fights as well as ever, so harm counts for more the nearer it comes to a kill.
        let felt = |harm: f64| harm * harm / (1.0 + harm * harm * harm * harm).sqrt();
        worth(survey, declared.target)
            * (felt(before + harm(declared)) - felt(before) + 0.05 * harm(declared))
    };
    let mut open: Vec<_> =
        aim::open_to(survey, firer).map(|declared| (value(&declared), declared)).collect();
    open.sort_by(|a, b| b.0.total_cmp(&a.0));
    open.into_iter().map(|(_, declared)| declared).collect()
}

/// A target for every man who has shots left. Gunners choose first, and the rest fill in round them.
pub fn plan(survey: Survey) -> Vec<Aim> {
    let mut firers: Vec<_> = survey.roster.men_on(survey.roster.active).collect();
    firers.sort_by_key(|&man| survey.roster.man(man).kind != Kind::HeavyGunner);
    let mut declared = survey.roster.declared.clone();
    let given = declared.len();
    for firer in firers {
        declared.extend(ranked(survey, firer, &declared).into_iter().next());
    }
    declared[given..]
        .iter()
        .map(|declared| Aim { firer: declared.firer, target: declared.target, shots: None })
        .collect()
}
