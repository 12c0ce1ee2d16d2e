//! Choosing targets. Worth is counted in riflemen.

use std::ops::Range;

use crate::games::army_guy::rules::combat::{Cover, Shot};
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::aim::{self, Aim};
use crate::games::army_guy::rules::turn::Declared;
use crate::rules::best_of;
use crate::table::FigureId;

/// What it is worth to have a man, or to be rid of him.
pub fn worth(survey: Survey, man: FigureId) -> f64 {
    let man = survey.roster.man(man);
    let arms = man.kind.worth;
    arms + if man.carries.is_some() { 3.0 } else { 0.0 }
}

/// How much of a man's life some shots take, on average, from 0 to 1.
pub fn harm(survey: Survey, shot: Shot, shots: Range<u8>, target: FigureId) -> f64 {
    let options = survey.options();
    let hits = survey.rules.hit_chance.average(options, shot, shots);
    let share = hits / shot.weapon.hits_to_kill(options, survey.roster.man(target).damage) as f64;
    // Close to the share while that is small, and never more than the whole.
    share / (1.0 + share * share).sqrt()
}

/// A wounded man fights as well as ever, so harm counts for more the nearer it comes to a kill.
pub fn deadliness(harm: f64) -> f64 {
    harm * harm / (1.0 + harm * harm * harm * harm).sqrt()
}

pub fn chance_of_kill(survey: Survey, declared: &Declared) -> f64 {
    let (options, shot) =
        (survey.options(), survey.roster.shot(declared.firer, declared.target, declared.cover));
    let wanted = shot.weapon.hits_to_kill(options, survey.roster.man(declared.target).damage);
    survey.rules.hit_chance.of_at_least(wanted, shot.needs(options, declared.shots.clone()))
}

/// The harm that is already meant for each man.
struct Promises<'a> {
    survey: Survey<'a>,
    harm: Vec<f64>,
}

impl<'a> Promises<'a> {
    fn new(survey: Survey<'a>) -> Self {
        let mut promises = Self { survey, harm: vec![0.0; survey.roster.men.len()] };
        survey.roster.declared.iter().for_each(|declared| promises.add(declared));
        promises
    }

    fn add(&mut self, declared: &Declared) {
        self.harm[declared.target.index()] += self.harm_from(declared);
    }

    fn harm_from(&self, Declared { firer, target, shots, cover }: &Declared) -> f64 {
        harm(self.survey, self.survey.roster.shot(*firer, *target, *cover), shots.clone(), *target)
    }

    /// What some shots would add.
    fn value(&self, declared: &Declared) -> f64 {
        let (before, harm) = (self.harm[declared.target.index()], self.harm_from(declared));
        worth(self.survey, declared.target)
            * (deadliness(before + harm) - deadliness(before) + 0.05 * harm)
    }

    /// The first of `ranked`. Sight is measured only to men who would beat the rest if they had no cover.
    fn best(&self, firer: FigureId) -> Option<Declared> {
        let (survey, roster) = (self.survey, self.survey.roster);
        let shots = roster.shots_left(survey.options(), firer);
        let in_the_open =
            |target| Declared { firer, target, shots: shots.clone(), cover: Cover::None };
        let targets = roster
            .men_against(roster.active())
            .map(|target| (self.value(&in_the_open(target)), target));
        let weigh = |&target: &FigureId, _| {
            let declared = aim::measure(survey, Aim { firer, target, shots: None }).ok()?;
            Some((self.value(&declared), declared))
        };
        best_of(targets, 0.0, weigh).map(|(_, declared)| declared)
    }
}

/// A man's possible shots, best first, given those that have been declared.
pub fn ranked(survey: Survey, firer: FigureId) -> Vec<Declared> {
    let promises = Promises::new(survey);
    let mut open: Vec<_> =
        aim::open_to(survey, firer).map(|declared| (promises.value(&declared), declared)).collect();
    open.sort_by(|a, b| b.0.total_cmp(&a.0));
    open.into_iter().map(|(_, declared)| declared).collect()
}

/// A target for every man who has shots left. Gunners choose first, and the rest fill in round them.
pub fn plan(survey: Survey) -> Vec<Aim> {
    let mut firers: Vec<_> = survey.roster.men_on(survey.roster.active()).collect();
    firers.sort_by_key(|&man| !survey.roster.man(man).kind.is_gunner());
    let mut promises = Promises::new(survey);
    let aim = |firer| {
        let declared = promises.best(firer)?;
        promises.add(&declared);
        Some(Aim { firer, target: declared.target, shots: None })
    };
    firers.into_iter().filter_map(aim).collect()
}
