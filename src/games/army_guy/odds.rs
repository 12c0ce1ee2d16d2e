//! Exact odds, found by running the shooting rule on every way that two dice can fall.

use std::ops::Range;
use std::sync::OnceLock;

use num_traits::ToPrimitive;
use strum::VariantArray;

use super::rules::combat::{self, Cover, HIGHEST, Pace, Shot, Weapon};
use super::rules::options::Options;
use super::words::story;
use crate::chance::Spread;
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, worded};
use crate::table::{Length, Measure};

pub const QUESTIONS: &[Question] = &[Question {
    name: "shoot",
    title: "Shooting",
    about: "The hits from all of one man's shots",
    cites: &["AG-10", "AG-7", "AG-11", "AG-12", "AG-13", "AG-14"],
    flags: &[
        Flag::needed(
            "weapon",
            "His weapon",
            Input::One(|| worded(Weapon::VARIANTS.iter().copied())),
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
            Input::One(|| worded(Cover::VARIANTS.iter().copied())),
        ),
        Flag::optional("prone", "The target is lying down", Input::Switch),
        Flag::optional(
            "range",
            "Range, which matters only to a pistol",
            Input::Distance(|it| Ok((it.options(Options::read)?.pistol_range * 2, Measure::In))),
        ),
    ],
    answer: shoot,
}];

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let weapon = asking.word("weapon")?.unwrap_or(Weapon::Rifle);
    let (moved, range) =
        (asking.distance("moved", Measure::In)?, asking.distance("range", Measure::In)?);
    if moved > options.run {
        return Err(
            format!("nobody moves further than {} (AG-7).", Measure::In.show(options.run)).into()
        );
    }
    if !weapon.reaches(&options, range) {
        return Err(format!(
            "that is out of range: a pistol reaches {} (AG-13).",
            Measure::In.show(options.pistol_range)
        )
        .into());
    }
    let pace = if moved == Length::ZERO { Pace::Still } else { Pace::after(&options, moved) };
    let shot = Shot {
        weapon,
        pace,
        cover: asking.word("cover")?.unwrap_or(Cover::None),
        at_prone: asking.has("prone"),
    };
    let shots = 0..weapon.shots(&options);
    let sum = story::sum(&options, shot, shots.clone());
    let (hits, fatal) = (hits(shot.needs(&options, shots)), weapon.hits_to_kill(&options, 0));
    Ok(Odds::of_hits(vec![format!("{}: {}", sum.label, sum.text)], &hits)
        .headed("An unhurt man falls", &hits.chance_that(|&hits| hits as usize >= fatal)))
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
    /// The average hits from all of a man's shots: by weapon, pace, cover, and whether the target is prone.
    by_shot: [[[[OnceLock<f64>; 2]; 5]; 4]; 3],
}

impl HitChance {
    pub fn new() -> Self {
        let chance = |need: usize| one_shot(need as i32).chance_that(|&hits| hits > 0);
        let by_need = std::array::from_fn(|need| chance(need).to_f64().unwrap_or_default());
        Self { by_need, by_shot: Default::default() }
    }

    /// The hits from some of a man's shots, on average. `options` are the same at every call.
    pub fn average(&self, options: &Options, shot: Shot, shots: Range<u8>) -> f64 {
        let Shot { weapon, pace, cover, at_prone } = shot;
        let is_all = shots == (0..weapon.shots(options));
        let work_out = || {
            let burst = weapon.burst(options);
            let bursts =
                shots.step_by(burst.into()).map(|nth| self.of(shot.need(options, nth).total()));
            bursts.take_while(|&chance| chance > 0.0).sum::<f64>() * f64::from(burst)
        };
        let known =
            &self.by_shot[weapon as usize][pace as usize][cover as usize][usize::from(at_prone)];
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
