//! Exact odds, found by running the shooting rule on every way that two dice can fall.

use std::ops::Range;
use std::sync::OnceLock;

use num_traits::ToPrimitive;
use strum::VariantArray;

use super::rules::combat::{self, Cover, HIGHEST, Pace, Shot};
use super::rules::options::Options;
use super::rules::troops::{Kind, Stats, Weapon};
use super::words::story;
use crate::army::Troops;
use crate::chance::Spread;
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, kinds, worded};
use crate::scenario::{Choice, Word, capitalised};
use crate::table::{Length, Measure};

pub const QUESTIONS: &[Question] = &[Question {
    name: "shoot",
    title: "Shooting",
    about: "The hits from all of one man's shots",
    cites: &["AG-10", "AG-7", "AG-11", "AG-12", "AG-13", "AG-14"],
    flags: &[
        Flag::needed(
            "weapon",
            "His weapon, or the toy that fires",
            Input::One(weapon_choices),
            "rifle",
        ),
        Flag::optional(
            "moved",
            "How far he moved this turn",
            Input::Distance(|it| Ok((it.options(Options::read)?.run, Measure::In))),
        ),
        Flag::optional(
            "cover",
            "The target's cover",
            Input::One(|_| worded(Cover::VARIANTS.iter().copied())),
        ),
        Flag::optional("prone", "The target is lying down", Input::Switch),
        Flag::optional(
            "range",
            "Range, which matters to a pistol and to some toys",
            Input::Distance(|it| Ok((it.options(Options::read)?.pistol_range * 2, Measure::In))),
        ),
        Flag::optional(
            "target",
            "What is shot at",
            Input::One(|it| Ok(kinds(&troops(it)?, |_| true))),
        ),
        Flag::optional("inspired", "A friend nearby cheers him on", Input::Switch),
    ],
    answer: shoot,
}];

fn troops(asking: &Asking) -> Result<Troops<Stats>, OddsError> {
    asking.troops(&asking.options(Options::read)?)
}

/// Each of the book's men by his weapon, and then each armed toy by its own word.
fn firers(troops: &Troops<Stats>) -> impl Iterator<Item = (&str, Kind)> {
    let armed = troops.by_word().filter(|(_, kind)| kind.weapon != Weapon::Unarmed);
    armed
        .map(|(word, kind)| (if troops.is_in_book(kind) { kind.weapon.word() } else { word }, kind))
}

fn weapon_choices(asking: &Asking) -> Result<Vec<Choice>, OddsError> {
    let troops = troops(asking)?;
    let choice = |(word, kind): (&str, Kind)| {
        let label = if troops.is_in_book(kind) {
            capitalised(&word.replace('-', " "))
        } else {
            troops[kind].label.clone()
        };
        Choice { id: word.to_owned().into(), label: label.into() }
    };
    Ok(firers(&troops).map(choice).collect())
}

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let (options, troops) = (asking.options(Options::read)?, troops(asking)?);
    let firer = asking.pick("weapon", firers(&troops))?.unwrap_or(Kind::named("rifleman"));
    let (moved, range) =
        (asking.distance("moved", Measure::In)?, asking.distance("range", Measure::In)?);
    let (moves, name) = (firer.moves(&options), story::weapon_name(&troops, firer));
    if moved > moves.run {
        let who = if firer.is_plain() { "nobody moves" } else { "it moves no" };
        return Err(format!("{who} further than {} (AG-7).", Measure::In.show(moves.run)).into());
    }
    if let Some(most) = firer.range(&options).filter(|&most| range > most) {
        return Err(format!(
            "that is out of range: a {name} reaches {} (AG-13).",
            Measure::In.show(most)
        )
        .into());
    }
    let shot = Shot {
        firer,
        pace: if moved == Length::ZERO { Pace::Still } else { moves.pace_after(moved) },
        cover: asking.word("cover")?.unwrap_or(Cover::None),
        at_prone: asking.has("prone"),
        is_inspired: asking.has("inspired"),
    };
    let target = asking.kind("target", &troops)?;
    let (working, shots) = if target.is_none_or(|target| firer.can_harm(&target)) {
        let sum = story::sum(&options, shot, 0..firer.shots(&options));
        (format!("{}: {}", sum.label, sum.text), firer.shots(&options))
    } else {
        (format!("A {name} cannot get through its armour"), 0)
    };
    let fatal = firer.hits_to_kill(&options, 0, target.map_or(1, |it| it.lives().into()));
    let hits = hits(shot.needs(&options, 0..shots));
    let headline = if target.is_some_and(|it| !it.is_plain()) {
        "An unhurt one falls"
    } else {
        "An unhurt man falls"
    };
    Ok(Odds::of_hits(vec![working], &hits)
        .headed(headline, &hits.chance_that(|&hits| hits as usize >= fatal)))
}

fn one_shot(need: i32) -> Spread<u32> {
    Spread::enumerate(|chance| Ok(combat::hits(&combat::fire([need], 1, chance)?) as u32))
}

/// The hits from these shots, if every one is rolled.
pub fn hits(needs: impl Iterator<Item = i32>) -> Spread<u32> {
    Spread::sum(&needs.map(one_shot).collect::<Vec<_>>())
}

/// The chance that one shot hits, for each need, as a plain number for quick reckoning.
#[derive(Clone, Debug)]
pub struct HitChance {
    by_need: [f64; HIGHEST as usize + 1],
    /// The average hits from all of a man's shots: by kind, pace, cover, and whether the target is prone.
    by_shot: Vec<[[[OnceLock<f64>; 2]; 5]; 4]>,
}

impl HitChance {
    pub fn new(kinds: usize) -> Self {
        let chance = |need: usize| one_shot(need as i32).chance_that(|&hits| hits > 0);
        let by_need = std::array::from_fn(|need| chance(need).to_f64().unwrap_or_default());
        Self { by_need, by_shot: vec![Default::default(); kinds] }
    }

    /// The hits from some of a man's shots, on average. `options` are the same at every call.
    pub fn average(&self, options: &Options, shot: &Shot, shots: Range<u8>) -> f64 {
        let &Shot { ref firer, pace, cover, at_prone, is_inspired } = shot;
        let is_all = shots == (0..firer.shots(options)) && !is_inspired;
        let work_out = || {
            let burst = firer.burst(options);
            let bursts =
                shots.step_by(burst.into()).map(|nth| self.of(shot.need(options, nth).total()));
            bursts.take_while(|&chance| chance > 0.0).sum::<f64>() * f64::from(burst)
        };
        let known =
            &self.by_shot[firer.place()][pace as usize][cover as usize][usize::from(at_prone)];
        if is_all { *known.get_or_init(work_out) } else { work_out() }
    }

    pub fn of(&self, need: i32) -> f64 {
        self.by_need.get(need.max(0) as usize).copied().unwrap_or_default()
    }

    /// The chance that these shots score at least so many hits.
    pub fn of_at_least(&self, wanted: usize, needs: impl Iterator<Item = i32>) -> f64 {
        // The chance of each count of hits that falls short.
        let mut short: smallvec::SmallVec<[f64; 4]> =
            (0..wanted).map(|hits| f64::from(hits == 0)).collect();
        for hit in needs.map(|need| self.of(need)) {
            for hits in (0..wanted).rev() {
                short[hits] = short[hits] * (1.0 - hit)
                    + hits.checked_sub(1).map_or(0.0, |fewer| short[fewer] * hit);
            }
        }
        1.0 - short.iter().sum::<f64>()
    }
}
