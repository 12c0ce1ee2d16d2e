//! Exact odds, found by running the combat rules on every way that a die can fall.

use num_traits::ToPrimitive;
use strum::VariantArray;

use super::rules::combat::{self, Cover, Pool, Shelter, Volley};
use super::rules::options::Options;
use super::rules::pairing;
pub use super::rules::pairing::round_losses;
use super::rules::troops::{Kind, Stats};
use super::words::story;
use crate::army::Troops;
use crate::chance::{Need, Spread};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, kinds, worded};
use crate::scenario::{Choice, Word, counted, pick};
use crate::table::TerrainKind;

const MOST_FIGURES: usize = 100;
const MOST_DICE: usize = 6 * MOST_FIGURES;
const UNDER_DISC: [usize; 2] = [1, MOST_FIGURES];
const ON_FIRERS: [usize; 2] = [0, MOST_FIGURES];
const IN_MELEE: [usize; 2] = [1, pairing::MOST_MEN];

const COVER: Flag = Flag::optional(
    "cover",
    "The target's cover",
    Input::Several(|_| worded(Shelter::VARIANTS.iter().rev().copied())),
);
const COUNTERS: Flag =
    Flag::optional("counters", "Enemy counters on the firers", Input::Count(ON_FIRERS));

const TARGET: Flag =
    Flag::optional("target", "What is shot at", Input::One(|it| choices(it, |_| true)));
const INSPIRED: Flag = Flag::optional("inspired", "A friend nearby cheers them on", Input::Switch);

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "shoot",
        title: "Shooting",
        about: "The hits from a squad that stands and fires",
        cites: &["TS-14", "TS-10", "TS-20", "TS-21", "TS-22", "TS-23"],
        flags: &[
            Flag::needed(
                "figures",
                "Who fires",
                Input::Tally(|it| choices(it, |kind| kind.has_gun()), MOST_FIGURES),
                "rifleman=5",
            ),
            COVER,
            COUNTERS,
            TARGET,
            INSPIRED,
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
            Flag::optional(
                "firer",
                "Who fires it",
                Input::One(|it| choices(it, |kind| kind.bomb().is_some())),
            ),
            TARGET,
            INSPIRED,
        ],
        answer: blast,
    },
    Question {
        name: "melee",
        title: "Hand to hand",
        about: "Each side's losses in hand to hand",
        cites: &["TS-17"],
        flags: &[
            Flag::needed("a", "Dice on side A, one for each man", Input::Count(IN_MELEE), "5"),
            Flag::needed("b", "Dice on side B", Input::Count(IN_MELEE), "4"),
            Flag::optional("to-finish", "Fight on until one side is gone", Input::Switch),
        ],
        answer: melee,
    },
];

fn choices(asking: &Asking, test: fn(Kind) -> bool) -> Result<Vec<Choice>, OddsError> {
    Ok(kinds(&asking.troops::<Stats>(&asking.options(Options::read)?)?, test))
}

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let troops = asking.troops(&options)?;
    let (firers, target) = (firers(asking, &troops)?, asking.kind("target", &troops)?);
    let (cover, counters, is_inspired) =
        (cover(asking)?, counters(asking)?, asking.has("inspired"));
    let volley =
        Volley { has_moved: false, is_inspired, cover, counters, armoured: target.as_slice() };
    let pools: Vec<_> = combat::pools(&options, firers.iter().copied(), volley).collect();
    if pools.iter().map(|pool| pool.dice).sum::<usize>() > MOST_DICE {
        return Err(format!("that is more than {MOST_DICE} dice.").into());
    }
    let sums = pools.iter().map(|pool| story::pool_sum(&options, pool));
    let mut working: Vec<_> = sums.map(|sum| format!("{}: {}", sum.label, sum.text)).collect();
    let stopped =
        target.map_or(0, |target| firers.iter().filter(|it| !it.gun_pierces(&target)).count());
    working.extend(
        (stopped > 0)
            .then(|| format!("{} cannot get through its armour", counted(stopped, "gun", "guns"))),
    );
    let hits = volley_hits(&options, &pools);
    let odds = Odds::of_hits(working, &hits);
    Ok(match target.map(|target| u32::from(target.lives())) {
        Some(lives @ 2..) => {
            odds.headed("An unhurt one falls", &hits.chance_that(|&hits| hits >= lives))
        }
        _ => odds,
    })
}

fn blast(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options(Options::read)?;
    let (under, cover, counters) =
        (asking.count("under", UNDER_DISC)?, cover(asking)?, counters(asking)?);
    let troops = asking.troops(&options)?;
    let firer = asking.kind("firer", &troops)?.unwrap_or(Kind::named("grenadier"));
    if firer.bomb().is_none() {
        return Err(
            format!("{} has no blast. Ask about it with \"shoot\".", troops[firer].word).into()
        );
    }
    let lands =
        combat::aimed_by(&firer, asking.has("inspired"), combat::to_land(&options, counters));
    let can_harm = asking.kind("target", &troops)?.is_none_or(|target| firer.bomb_pierces(&target));
    let each = if can_harm {
        story::need(&options, &combat::in_blast(&options, cover))
    } else {
        "its armour stops the blast".into()
    };
    let working = vec![
        format!("To land: {}", story::need(&options, &lands)),
        format!("Each man under the disc: {each}"),
    ];
    Ok(Odds::of_hits(
        working,
        &blast_hits(&options, &lands, &vec![cover; if can_harm { under } else { 0 }]),
    ))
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

fn firers(asking: &Asking, troops: &Troops<Stats>) -> Result<Vec<Kind>, OddsError> {
    let mut firers = Vec::new();
    for item in asking.list("figures") {
        let (kind, count) = item.split_once('=').unwrap_or((item, "1"));
        let kind = pick(kind, "kind of figure", troops.by_word())
            .map_err(|why| format!("{why} Write it as rifleman=4."))?;
        if !kind.has_gun() {
            let why = match kind.bomb() {
                Some(_) => "has no rifle (TS-24). Ask about its round with \"blast\"",
                None => "fights only hand to hand (TOY-11). Ask about it with \"melee\"",
            };
            return Err(format!("a {} {why}.", troops[kind].nouns[0]).into());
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

pub fn one_die(options: &Options, need: i32) -> Spread<u32> {
    Spread::enumerate(|chance| Ok(combat::hits(&combat::roll(options, 1, need, chance)?) as u32))
}

pub fn volley_hits(options: &Options, pools: &[Pool]) -> Spread<u32> {
    let dice: Vec<_> =
        pools.iter().map(|pool| (one_die(options, pool.need.total()), pool.dice)).collect();
    Spread::sum(dice.iter().flat_map(|(die, count)| std::iter::repeat_n(die, *count)))
}

/// TS-24: nothing unless the round lands, and then a die for each man's cover.
pub fn blast_hits(options: &Options, to_land: &Need, under: &[Cover]) -> Spread<u32> {
    let men: Vec<_> = under
        .iter()
        .map(|&cover| one_die(options, combat::in_blast(options, cover).total()))
        .collect();
    let lands = one_die(options, to_land.total());
    lands.then(|&landed| if landed == 0 { Spread::certain(0) } else { Spread::sum(&men) })
}

/// The chance that one die hits, for each need, as a plain number for quick reckoning.
#[derive(Clone, Debug)]
pub struct HitChance {
    by_need: [f64; 9],
    by_cover: [[f64; 3]; Cover::COUNT],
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
                chance.of(&combat::to_hit(options, cover, 1)),
                lands * chance.of(&combat::in_blast(options, cover)),
            ]
        };
        Self { by_cover: std::array::from_fn(|index| behind(Cover::at(index))), ..chance }
    }

    pub fn of(&self, need: &Need) -> f64 {
        self.by_need[need.total().clamp(1, 9) as usize - 1]
    }

    /// The chance of hitting a man in some cover with a rifle, with one while being shot at, and with a bomb.
    pub fn behind(&self, cover: Cover) -> [f64; 3] {
        self.by_cover[cover.index()]
    }

    pub fn average_hits(&self, pool: &Pool) -> f64 {
        self.of(&pool.need) * pool.dice as f64
    }
}
