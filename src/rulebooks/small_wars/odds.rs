//! Exact odds of fire and melee.

use std::sync::OnceLock;

use num_bigint::BigUint;
use num_integer::binomial;
use serde_json::json;

use super::combat::{self, Shot, Target, Weapon};
use super::options::{Melee, Options};
use super::{SmallWars, story};
use crate::chance::{Card, Spread};
use crate::game::{Asking, Flag, Odds, OddsError, Question};

const MOST_MEN: usize = 100;
/// Two such units use the whole pack.
const MOST_IN_MELEE: usize = Card::PACK / 2;

const RANGE: Flag =
    Flag { name: "range", value: Some("IN"), required: true, help: "How far off the target is" };
const TARGET: Flag = Flag {
    name: "target",
    value: Some("ARM"),
    required: true,
    help: "infantry, cavalry or artillery",
};
const IN_COVER: Flag =
    Flag { name: "in-cover", value: None, required: false, help: "The target is in cover" };

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "volley",
        about: "The hits from a battalion's muskets",
        flags: &[
            Flag { name: "men", value: Some("N"), required: true, help: "How many fire" },
            RANGE,
            TARGET,
            IN_COVER,
        ],
        answer: |asking| fire(asking, Weapon::Muskets(asking.count("men", 1, MOST_MEN)?)),
    },
    Question {
        name: "cannon",
        about: "The hits from one gun",
        flags: &[RANGE, TARGET, IN_COVER],
        answer: |asking| fire(asking, Weapon::Gun),
    },
    Question {
        name: "melee",
        about: "Each side's losses when two lines meet front to front",
        flags: &[
            Flag { name: "a", value: Some("N"), required: true, help: "Figures on one side" },
            Flag { name: "b", value: Some("N"), required: true, help: "Figures on the other" },
        ],
        answer: melee,
    },
];

fn fire(asking: &Asking, weapon: Weapon) -> Result<Odds, OddsError> {
    let options = asking.options::<SmallWars>()?;
    let band = weapon.band(&options, asking.distance("range", options.measure)?);
    let band = band.ok_or_else(|| {
        format!(
            "that is out of range, which is at most {}.",
            options.measure.show(weapon.longest_range(&options))
        )
    })?;
    let shot = Shot {
        weapon,
        band,
        target: asking.word("target")?.unwrap_or(Target::Infantry),
        in_cover: asking.has("in-cover"),
    };
    let sum = story::sum(&options, shot);
    Ok(Odds::of(
        vec![format!("{}: {}", sum.label, sum.text)],
        &hits(&options, shot),
        |hits| json!({ "hits": hits }),
    ))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    let men = [asking.count("a", 1, MOST_IN_MELEE)?, asking.count("b", 1, MOST_IN_MELEE)?];
    let hands = if asking.options::<SmallWars>()?.melee == Melee::Paired {
        [combat::paired(men, men); 2]
    } else {
        men
    };
    let working = vec![format!("{} cards against {}, from one pack", hands[0], hands[1])];
    Ok(Odds::of(working, &losses(hands), |[a, b]| json!({ "a_lost": a, "b_lost": b })))
}

pub fn hits(options: &Options, shot: Shot) -> Spread<u32> {
    let die = Spread::enumerate(|chance| u32::from(chance.pool(1)[0]));
    Spread::sum(std::iter::repeat_n(&die, shot.dice(options)))
        .map(|&score| shot.hits(options, score))
}

/// The average of `hits`, as a plain number for quick reckoning.
pub fn average_hits(options: &Options, shot: Shot) -> f64 {
    let mut scores = smallvec::SmallVec::<[f64; 32]>::from_slice(&[1.0]);
    for _ in 0..shot.dice(options) {
        let with_one_more = |score: usize| {
            scores[score.saturating_sub(6)..score.min(scores.len())].iter().sum::<f64>() / 6.0
        };
        scores = (0..scores.len() + 6).map(with_one_more).collect();
    }
    (0..).zip(scores).map(|(score, chance)| chance * f64::from(shot.hits(options, score))).sum()
}

/// `average_hits` under one set of options, with each answer remembered.
pub struct AverageHits {
    /// The gun, and then each number of muskets. In each, by band and by whether hits are halved.
    by_weapon: Vec<[[OnceLock<f64>; 2]; 3]>,
}

impl AverageHits {
    pub fn new(most_men: usize) -> Self {
        // A column is reckoned as two men, however few it has.
        Self { by_weapon: vec![Default::default(); most_men.max(2) + 2] }
    }

    pub fn of(&self, options: &Options, shot: Shot) -> f64 {
        let weapon = match shot.weapon {
            Weapon::Gun => 0,
            Weapon::Muskets(men) => men + 1,
        };
        let known = self.by_weapon.get(weapon).and_then(|bands| bands.get(shot.band));
        let work_out = || average_hits(options, shot);
        known.map_or_else(work_out, |known| {
            *known[usize::from(shot.halved().is_some())].get_or_init(work_out)
        })
    }
}

/// The red cards in two hands that together are at most one pack. There are too many deals to
/// enumerate, so this counts the ways of placing the pack's reds among the hands and the rest.
pub fn losses([a, b]: [usize; 2]) -> Spread<[usize; 2]> {
    let ways = |places: usize, reds: usize| binomial(BigUint::from(places), BigUint::from(reds));
    let pairs = (0..=a).flat_map(|in_a| (0..=b).map(move |in_b| [in_a, in_b]));
    let weigh = |reds @ [in_a, in_b]: [usize; 2]| {
        let undealt = (Card::PACK / 2).checked_sub(in_a + in_b)?;
        Some((reds, ways(a, in_a) * ways(b, in_b) * ways(Card::PACK - a - b, undealt)))
    };
    pairs.filter_map(weigh).collect()
}
