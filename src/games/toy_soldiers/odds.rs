//! Exact odds, found by running the combat rules on every way that a die can fall.

use num_traits::ToPrimitive;
use strum::VariantArray;

use super::rules::combat::{self, Cover, Pool, Shelter};
use super::rules::options::Options;
use super::rules::pairing;
pub use super::rules::pairing::round_losses;
use super::rules::troops::Kind;
use super::words::story;
use crate::chance::{Need, Spread};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, worded};
use crate::scenario::{Choice, Word, pick};
use crate::table::TerrainKind;

const MOST_FIGURES: usize = 100;
const UNDER_DISC: [usize; 2] = [1, MOST_FIGURES];
const ON_FIRERS: [usize; 2] = [0, MOST_FIGURES];
const IN_MELEE: [usize; 2] = [1, pairing::MOST_MEN];

const COVER: Flag = Flag::optional(
    "cover",
    "The target's cover",
    Input::Several(|| worded(Shelter::VARIANTS.iter().rev().copied())),
);
const COUNTERS: Flag =
    Flag::optional("counters", "Enemy counters on the firers", Input::Count(ON_FIRERS));

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "shoot",
        title: "Shooting",
        about: "The hits from a squad that stands and fires",
        cites: &["TS-14", "TS-10", "TS-20", "TS-21", "TS-22", "TS-23"],
        flags: &[
            Flag::needed("figures", "Who fires", Input::Tally(armed, MOST_FIGURES), "rifleman=5"),
            COVER,
            COUNTERS,
        ],
        answer: shoot,
    },
    Question {
        name: "blast",
        title: "A blast",
        about: "The hits from one mortar round or grenade",
        cites: &["TS-24", "TS-10", "TS-14", "TS-20", "TS-21"],
        flags: &[
            Flag::needed("under", "Figures under the disc", Input::Count(UNDER_DISC), "3"),
            COVER,
            COUNTERS,
        ],
        answer: blast,
    },
    Question {
        name: "melee",
        title: "Hand to hand",
        about: "Each side's losses in hand to hand",
        cites: &["TS-17"],
        flags: &[
            Flag::needed("a", "Figures on side A", Input::Count(IN_MELEE), "5"),
            Flag::needed("b", "Figures on side B", Input::Count(IN_MELEE), "4"),
            Flag::optional("to-finish", "Fight on until one side is gone", Input::Switch),
        ],
        answer: melee,
    },
];

/// TS-24: a mortarman has no rifle.
fn armed() -> Vec<Choice> {
    Kind::all().filter(|&kind| kind.gun.is_some()).map(Choice::of).collect()
}

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let pools: Vec<_> =
        combat::pools(&options, firers(asking)?, false, cover(asking)?, counters(asking)?)
            .collect();
    let working = pools
        .iter()
        .map(|pool| story::pool_sum(&options, pool))
        .map(|sum| format!("{}: {}", sum.label, sum.text));
    Ok(Odds::of_hits(working.collect(), &volley_hits(&options, &pools)))
}

fn blast(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let (under, cover, counters) =
        (asking.count("under", UNDER_DISC)?, cover(asking)?, counters(asking)?);
    let working = vec![
        format!("To land: {}", story::need(&options, &combat::to_land(&options, counters))),
        format!(
            "Each man under the disc: {}",
            story::need(&options, &combat::in_blast(&options, cover))
        ),
    ];
    let hits = blast_hits(&options, counters, &vec![cover; under]);
    Ok(Odds::of_hits(working, &hits))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    asking.options(Options::read)?;
    let men @ [a, b] = [asking.count("a", IN_MELEE)?, asking.count("b", IN_MELEE)?];
    let (losses, length, ends) = if asking.has("to-finish") {
        (pairing::fight_losses(men), "to the finish", ["A wins", "B wins"])
    } else {
        (round_losses(men), "one round", ["A loses fewer men", "B loses fewer men"])
    };
    let is_ahead = |side: usize, lost: &[usize; 2]| match asking.has("to-finish") {
        true => lost[side] < men[side],
        false => lost[side] < lost[1 - side],
    };
    let odds = Odds::of_losses(vec![format!("{a} against {b}, {length}")], &losses);
    Ok((0..2).fold(odds, |odds, side| {
        odds.headed(ends[side], &losses.chance_that(|lost| is_ahead(side, lost)))
    }))
}

fn firers(asking: &Asking) -> Result<Vec<Kind>, OddsError> {
    let mut firers = Vec::new();
    for item in asking.list("figures") {
        let (kind, count) = item.split_once('=').unwrap_or((item, "1"));
        let kind = Kind::read(kind, "kind of figure")
            .map_err(|why| format!("{why} Write it as rifleman=4."))?;
        if kind.gun.is_none() {
            return Err("a mortar has no rifle (TS-24). Ask about its round with \"blast\"."
                .to_owned()
                .into());
        }
        let count = count.trim().parse().ok().filter(|&count| count <= MOST_FIGURES - firers.len());
        let count = count.ok_or_else(|| {
            format!("\"{item}\": counts are whole numbers, and {MOST_FIGURES} at most in all.")
        })?;
        firers.extend(std::iter::repeat_n(kind, count));
    }
    if firers.is_empty() {
        return Err("nobody is firing. Name somebody, such as rifleman=5.".to_owned().into());
    }
    Ok(firers)
}

fn cover(asking: &Asking) -> Result<Cover, OddsError> {
    let terrain = TerrainKind::VARIANTS
        .iter()
        .filter_map(|&kind| Some((kind.word(), Some(Shelter::of(kind)?))));
    let words = terrain.chain([("trench", Some(Shelter::Ditch)), ("open", None), ("none", None)]);
    let shelters =
        asking.list("cover").filter_map(|typed| pick(typed, "cover", words.clone()).transpose());
    Ok(shelters.collect::<Result<_, _>>()?)
}

fn counters(asking: &Asking) -> Result<usize, OddsError> {
    asking.count("counters", ON_FIRERS)
}

fn one_die(options: &Options, need: i32) -> Spread<u32> {
    Spread::enumerate(|chance| Ok(combat::hits(&combat::roll(options, 1, need, chance)?) as u32))
}

pub fn volley_hits(options: &Options, pools: &[Pool]) -> Spread<u32> {
    let dice: Vec<_> =
        pools.iter().map(|pool| (one_die(options, pool.need.total()), pool.dice)).collect();
    Spread::sum(dice.iter().flat_map(|(die, count)| std::iter::repeat_n(die, *count)))
}

/// TS-24: nothing unless the round lands, and then a die for each man's cover.
pub fn blast_hits(options: &Options, counters: usize, under: &[Cover]) -> Spread<u32> {
    let men: Vec<_> = under
        .iter()
        .map(|&cover| one_die(options, combat::in_blast(options, cover).total()))
        .collect();
    let lands = one_die(options, combat::to_land(options, counters).total());
    lands.then(|&landed| if landed == 0 { Spread::certain(0) } else { Spread::sum(&men) })
}

/// The chance that one die hits, for each need, as a plain number for quick reckoning.
#[derive(Clone, Debug)]
pub struct HitChance {
    by_need: [f64; 9],
    by_cover: [[f64; 2]; Cover::COUNT],
}

impl HitChance {
    pub fn new(options: &Options) -> Self {
        let chance = |need: usize| one_die(options, need as i32 + 1).chance_that(|&hits| hits > 0);
        let by_need = std::array::from_fn(|need| chance(need).to_f64().unwrap_or_default());
        let chance = Self { by_need, by_cover: Default::default() };
        let behind = |cover: Cover| {
            let lands = chance.of(&combat::to_land(options, 0));
            [
                chance.of(&combat::to_hit(options, cover, 0)),
                lands * chance.of(&combat::in_blast(options, cover)),
            ]
        };
        Self { by_cover: std::array::from_fn(|index| behind(Cover::at(index))), ..chance }
    }

    pub fn of(&self, need: &Need) -> f64 {
        self.by_need[need.total().clamp(1, 9) as usize - 1]
    }

    /// The chance of hitting a man in some cover with a rifle and with a bomb, when not being shot at.
    pub fn behind(&self, cover: Cover) -> [f64; 2] {
        self.by_cover[cover.index()]
    }

    pub fn average_hits(&self, pool: &Pool) -> f64 {
        self.of(&pool.need) * pool.dice as f64
    }
}
