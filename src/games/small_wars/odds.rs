//! Exact odds of fire and melee.

use std::sync::OnceLock;

use num_bigint::BigUint;
use num_integer::binomial;

use super::rules::combat::{self, Shot, Weapon};
use super::rules::options::{Melee, Options};
use super::rules::troops::{Kind, Stats};
use super::words::story;
use crate::chance::{Card, Spread};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, kinds};
use crate::scenario::{Choice, counted};
use crate::table::{Length, Measure};

const FIRING: [usize; 2] = [1, 100];
const IN_MELEE: [usize; 2] = [1, 30];

const TARGET: Flag = Flag::needed("target", "The target", Input::One(targets), "infantry");
const INSPIRED: Flag = Flag::optional("inspired", "A friend nearby cheers them on", Input::Switch);
const FIGHTERS: Input = Input::One(|it| choices(it, |kind| kind.fights()));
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
            Flag::optional("firer", "Who fires", Input::One(|it| choices(it, Kind::has_muskets))),
            INSPIRED,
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
            Flag::optional(
                "firer",
                "Which gun",
                Input::One(|it| choices(it, |kind| kind.has_gun())),
            ),
            INSPIRED,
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
            Flag::optional("a-kind", "What side A are", FIGHTERS),
            Flag::optional("b-kind", "What side B are", FIGHTERS),
        ],
        answer: melee,
    },
];

fn choices(asking: &Asking, test: fn(Kind) -> bool) -> Result<Vec<Choice>, OddsError> {
    Ok(kinds(&asking.troops::<Stats>(&asking.options(Options::read)?)?, test))
}

fn targets(asking: &Asking) -> Result<Vec<Choice>, OddsError> {
    choices(asking, |kind| kind.fights())
}

/// The kind that a flag names among those that pass a test, or else the first of them.
fn chosen(
    asking: &Asking,
    options: &Options,
    flag: &str,
    test: impl Fn(Kind) -> bool,
) -> Result<Kind, OddsError> {
    let troops = asking.troops::<Stats>(options)?;
    let fit: Vec<_> = troops.by_word().filter(|&(_, kind)| test(kind)).collect();
    Ok(asking.pick(flag, fit.iter().copied())?.unwrap_or(fit[0].1))
}

fn firer(asking: &Asking, options: &Options, weapon: Weapon) -> Result<Kind, OddsError> {
    let has_it =
        |kind: Kind| if weapon == Weapon::Gun { kind.has_gun() } else { kind.has_muskets() };
    chosen(asking, options, "firer", has_it)
}

/// The furthest that any such weapon fires.
fn reach(asking: &Asking, weapon: Weapon) -> Result<(Length, Measure), OddsError> {
    let options = asking.options(Options::read)?;
    let troops = asking.troops::<Stats>(&options)?;
    let firers =
        troops.named().filter(|kind| kind.fights() && kind.has_gun() == (weapon == Weapon::Gun));
    let longest = firers.map(|kind| weapon.longest_range(&options, kind)).max();
    Ok((longest.unwrap_or_default(), options.measure))
}

fn fire(asking: &Asking, weapon: Weapon) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let (firer, target) =
        (firer(asking, &options, weapon)?, chosen(asking, &options, "target", |it| it.fights())?);
    let band = weapon.band(&options, firer, asking.distance("range", options.measure)?);
    let band = band.ok_or_else(|| {
        format!(
            "that is out of range, which is at most {}.",
            options.measure.show(weapon.longest_range(&options, firer))
        )
    })?;
    if !firer.can_shoot_through(target) {
        return Ok(Odds::of_hits(
            vec!["The shots cannot get through its armour".into()],
            &Spread::certain(0),
        ));
    }
    let shot = Shot {
        in_cover: asking.has("in-cover"),
        is_inspired: asking.has("inspired"),
        ..Shot::of(firer, weapon, band, target.as_target(target.forms[0]))
    };
    if shot.dice(&options) > FIRING[1] {
        return Err(format!("that is more than {} dice.", FIRING[1]).into());
    }
    let sum = story::sum(&options, shot);
    Ok(Odds::of_hits(vec![format!("{}: {}", sum.label, sum.text)], &hits(&options, shot)))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let men = [asking.count("a", IN_MELEE)?, asking.count("b", IN_MELEE)?];
    let fighter = |flag| chosen(asking, &options, flag, |kind| kind.fights());
    let kinds = [fighter("a-kind")?, fighter("b-kind")?];
    let hands @ [a, b] = front_to_front(&options, kinds, men);
    if a.max(b) > Card::PACK {
        return Err(format!("one side would draw more than {} cards.", Card::PACK).into());
    }
    let packs = if a + b > Card::PACK {
        "A first, and a fresh pack when one runs out"
    } else {
        "from one pack"
    };
    let (reds, each) = (losses(hands), kinds.map(|kind| usize::from(kind.lives())));
    let loser = reds.map(|&reds| {
        combat::loser_of_two(&options, reds, [0, 1].map(|side| men[side] * each[side]))
    });
    let losses = reds.map(|reds| [0, 1].map(|side| men[side].min(reds[side] / each[side])));
    let cards = counted(a, "card", "cards");
    Ok(Odds::of_losses(vec![format!("{cards} against {b}, {packs}")], &losses)
        .headed("A wins", &loser.chance_that(|&loser| loser == Some(1)))
        .headed("B wins", &loser.chance_that(|&loser| loser == Some(0))))
}

/// The cards that two lines draw.
pub fn front_to_front(options: &Options, kinds: [Kind; 2], men: [usize; 2]) -> [usize; 2] {
    let is_paired = options.melee == Melee::Paired;
    combat::cards(kinds, if is_paired { [combat::paired(men, men); 2] } else { men })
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
    /// The gun, and then each number of musket shots. In each, by band and by whether hits are halved.
    by_weapon: Vec<[[OnceLock<f64>; 2]; 3]>,
}

impl AverageHits {
    pub fn new(most_shots: usize) -> Self {
        // A column is reckoned as two men, however few it has.
        Self { by_weapon: vec![Default::default(); most_shots.max(2) + 2] }
    }

    pub fn of(&self, options: &Options, shot: Shot) -> f64 {
        let weapon = match shot.weapon {
            _ if shot.is_inspired => None,
            Weapon::Gun => (shot.extra_shots == 0).then_some(0),
            Weapon::Muskets(_) => Some(shot.shots() + 1),
        };
        let known = weapon.and_then(|weapon| self.by_weapon.get(weapon)?.get(shot.band));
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
