//! Exact odds of fire and melee.

use std::sync::OnceLock;

use num_bigint::BigUint;
use num_integer::binomial;
use strum::VariantArray;

use super::rules::combat::{self, Shot, Target, Weapon};
use super::rules::options::{Melee, Options};
use super::words::story;
use crate::chance::{Card, Spread};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, worded};
use crate::scenario::counted;
use crate::table::{Length, Measure};

const FIRING: [usize; 2] = [1, 100];
const IN_MELEE: [usize; 2] = [1, 30];

const TARGET: Flag = Flag::needed(
    "target",
    "The target",
    Input::One(|| worded(Target::VARIANTS.iter().copied())),
    "infantry",
);
const IN_COVER: Flag = Flag::optional("in-cover", "The target is in cover", Input::Switch);

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "volley",
        title: "A volley",
        about: "The hits from a battalion's muskets",
        cites: &["SW-10", "SW-12", "SW-2"],
        flags: &[
            Flag::needed("men", "Men who fire", Input::Count(FIRING), "8"),
            Flag::needed(
                "range",
                "Range",
                Input::Distance(|it| reach(it, Weapon::Muskets(1))),
                "6",
            ),
            TARGET,
            IN_COVER,
        ],
        answer: |asking| fire(asking, Weapon::Muskets(asking.count("men", FIRING)?)),
    },
    Question {
        name: "cannon",
        title: "A gun",
        about: "The hits from one gun",
        cites: &["SW-11", "SW-12", "SW-2"],
        flags: &[
            Flag::needed("range", "Range", Input::Distance(|it| reach(it, Weapon::Gun)), "24"),
            TARGET,
            IN_COVER,
        ],
        answer: |asking| fire(asking, Weapon::Gun),
    },
    Question {
        name: "melee",
        title: "Melee",
        about: "Each side's losses when two lines meet front to front",
        cites: &["SW-18", "SW-19"],
        flags: &[
            Flag::needed("a", "Figures on side A", Input::Count(IN_MELEE), "8"),
            Flag::needed("b", "Figures on side B", Input::Count(IN_MELEE), "4"),
        ],
        answer: melee,
    },
];

fn reach(asking: &Asking, weapon: Weapon) -> Result<(Length, Measure), OddsError> {
    let options = asking.options(Options::read)?;
    Ok((weapon.longest_range(&options), options.measure))
}

fn fire(asking: &Asking, weapon: Weapon) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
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
    Ok(Odds::of_hits(vec![format!("{}: {}", sum.label, sum.text)], &hits(&options, shot)))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let men = [asking.count("a", IN_MELEE)?, asking.count("b", IN_MELEE)?];
    let hands @ [a, b] =
        if options.melee == Melee::Paired { [combat::paired(men, men); 2] } else { men };
    let packs = if a + b > Card::PACK {
        "A first, and a fresh pack when one runs out"
    } else {
        "from one pack"
    };
    let losses = losses(hands);
    let loser =
        losses.map(|&lost| combat::loser(&options, lost, [men[0] - lost[0], men[1] - lost[1]]));
    let cards = counted(a, "card", "cards");
    Ok(Odds::of_losses(vec![format!("{cards} against {b}, {packs}")], &losses)
        .headed("A wins", &loser.chance_that(|&loser| loser == Some(1)))
        .headed("B wins", &loser.chance_that(|&loser| loser == Some(0))))
}

pub fn hits(options: &Options, shot: Shot) -> Spread<u32> {
    let die = Spread::enumerate(|chance| Ok(u32::from(chance.pool(1)?[0])));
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

/// SW-18: the red cards in two hands of at most a pack each. If the second hand uses up the
/// pack, the rest of it comes from a fresh one.
pub fn losses([a, b]: [usize; 2]) -> Spread<[usize; 2]> {
    let from_first = b.min(Card::PACK - a);
    let fresh = from_one_pack([0, b - from_first]);
    from_one_pack([a, from_first]).then(|&[in_a, in_b]| fresh.map(|more| [in_a, in_b + more[1]]))
}

/// The red cards in two hands that together are at most one pack. There are too many deals to
/// enumerate, so this counts the ways of placing the pack's reds among the hands and the rest.
fn from_one_pack([a, b]: [usize; 2]) -> Spread<[usize; 2]> {
    let ways = |places: usize, reds: usize| binomial(BigUint::from(places), BigUint::from(reds));
    let pairs = (0..=a).flat_map(|in_a| (0..=b).map(move |in_b| [in_a, in_b]));
    let weigh = |reds @ [in_a, in_b]: [usize; 2]| {
        let undealt = (Card::PACK / 2).checked_sub(in_a + in_b)?;
        Some((reds, ways(a, in_a) * ways(b, in_b) * ways(Card::PACK - a - b, undealt)))
    };
    pairs.filter_map(weigh).collect()
}
