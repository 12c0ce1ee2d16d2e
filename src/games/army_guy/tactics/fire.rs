//! Choosing targets. Worth is counted in riflemen.

use std::ops::Range;

use crate::games::army_guy::odds::HitChance;
use crate::games::army_guy::rules::combat::{Cover, Shot};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::aim::{self, Aim};
use crate::games::army_guy::rules::troops::Kind;
use crate::games::army_guy::rules::turn::Declared;
use crate::rules::best_of;
use crate::table::{FigureId, Sides};

/// In a great battle a man looks further than so many enemies only if he has no shot at them.
const NEAR_TARGETS: usize = 32;

/// A toy is worth more or less than its original, by the harm that it does and the harm that it can take.
pub fn worth_of(options: &Options, chance: &HitChance, kind: Kind) -> f64 {
    if kind.is_plain() {
        return kind.worth;
    }
    let harm = |kind: Kind| {
        let hits = chance.average(options, &Shot::plain(kind), 0..kind.shots(options));
        hits / kind.hits_to_kill(options, 0, 1) as f64
            * if kind.blast().is_some() { 1.5 } else { 1.0 }
    };
    let fire = (kind.worth * (harm(kind) / harm(kind.original()).max(0.01)).sqrt()).max(0.6);
    let help = 0.5 * f64::from(u8::from(kind.heals()) + u8::from(kind.inspires()));
    fire * f64::from(kind.lives() * (1 + kind.armour())).sqrt() + help
}

/// What it is worth to have a man, or to be rid of him.
pub fn worth(survey: Survey, man: FigureId) -> f64 {
    let (matters, man) = (survey.matters_to(survey.roster.active(), man), survey.roster.man(man));
    let arms = survey.rules.worths[man.kind.place()];
    arms + if man.carries.is_some() {
        3.0
    } else if matters {
        1.5
    } else {
        0.0
    }
}

/// How much of a man's life some shots take, on average, from 0 to 1.
pub fn harm(survey: Survey, shot: &Shot, shots: Range<u8>, target: FigureId) -> f64 {
    let options = survey.options();
    if !shot.firer.can_harm(&survey.roster.man(target).kind) {
        return 0.0;
    }
    let hits = survey.rules.hit_chance.average(options, shot, shots);
    let share = hits / survey.roster.hits_to_kill(options, &shot.firer, target) as f64;
    // Close to the share while that is small, and never more than the whole.
    share / (1.0 + share * share).sqrt()
}

/// A wounded man fights as well as ever, so harm counts for more the nearer it comes to a kill.
pub fn deadliness(harm: f64) -> f64 {
    harm * harm / (1.0 + harm * harm * harm * harm).sqrt()
}

pub fn chance_of_kill(survey: Survey, declared: &Declared) -> f64 {
    let (options, shot) = (survey.options(), survey.roster.shot(declared));
    let wanted = survey.roster.hits_to_kill(options, &shot.firer, declared.target);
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
        for &man in [&declared.target].into_iter().chain(&declared.splashed) {
            self.harm[man.index()] += self.harm_to(man, declared);
        }
    }

    fn harm_to(&self, man: FigureId, declared: &Declared) -> f64 {
        harm(self.survey, &self.survey.roster.shot(declared), declared.shots.clone(), man)
    }

    /// What some shots would add. A friend under the blast counts double against them.
    fn value(&self, declared: &Declared) -> f64 {
        let roster = self.survey.roster;
        let value = |&man: &FigureId| {
            let (before, harm) = (self.harm[man.index()], self.harm_to(man, declared));
            let worth = worth(self.survey, man);
            if !roster.are_enemies(roster.active(), roster.man(man).side) {
                return -2.0 * worth * harm;
            }
            // A life that is taken from a toy with several is not wasted.
            let share = if roster.man(man).lives_left() > 1 { 0.5 } else { 0.05 };
            worth * (deadliness(before + harm) - deadliness(before) + share * harm)
        };
        declared.splashed.iter().fold(value(&declared.target), |sum, man| sum + value(man))
    }

    /// The first of `ranked`. Sight is measured only to men who would beat the rest if they had no cover.
    fn best(&self, firer: FigureId, spared: Sides) -> Option<Declared> {
        let (survey, roster) = (self.survey, self.survey.roster);
        let shots = roster.shots_left(survey.options(), firer);
        let in_the_open = |target| Declared::plain(firer, target, shots.clone(), Cover::None);
        // A blast, or a friend's cheer, can do better than any plain shot.
        let has_ceiling =
            roster.man(firer).kind.blast().is_none() && !roster.has_kind(Kind::inspires);
        // Of two alike he takes the nearer, so that the order of the list decides nothing.
        let value = |shots: &Declared| {
            let range = survey.at(firer).to(survey.at(shots.target)).length();
            self.value(shots) * (1.0 - range * 1e-9)
        };
        let ceiling =
            |target| if has_ceiling { value(&in_the_open(target)) } else { f64::INFINITY };
        let weigh = |&target: &FigureId, _| {
            let declared = aim::measure(survey, Aim { firer, target, shots: None }).ok()?;
            Some((value(&declared), declared))
        };
        let best_among = |count| {
            let targets = survey.enemies_around(roster.active(), survey.at(firer), count);
            let targets = targets.filter(|&target| !spared.has(roster.man(target).side));
            best_of(targets.map(|target| (ceiling(target), target)), 0.0, weigh)
        };
        let (everyone, near) = (roster.men.len(), best_among(NEAR_TARGETS));
        near.or_else(|| (everyone > 2 * NEAR_TARGETS).then(|| best_among(everyone))?).map(|it| it.1)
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
pub fn plan(survey: Survey, spared: Sides) -> Vec<Aim> {
    let mut firers: Vec<_> = survey.roster.men_on(survey.roster.active()).collect();
    let middle = survey.rules.layout.size.centre();
    firers.sort_by_cached_key(|&man| {
        (!survey.roster.man(man).kind.is_gunner(), survey.at(man).distance(middle))
    });
    let mut promises = Promises::new(survey);
    let aim = |firer| {
        let declared = promises.best(firer, spared)?;
        promises.add(&declared);
        Some(Aim { firer, target: declared.target, shots: None })
    };
    firers.into_iter().filter_map(aim).collect()
}
