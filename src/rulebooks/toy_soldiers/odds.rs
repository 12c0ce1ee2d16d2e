//! Exact odds, found by running the combat rules on every way that a die can fall.

use std::collections::BTreeMap;

use ethnum::U256;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde_json::json;
use strum::VariantArray;

use super::ToySoldiers;
use super::combat::{self, Cover, Kind, Pool, Shelter};

use super::options::Options;
use super::story;
use crate::chance::{Need, Spread};
use crate::game::{Asking, Flag, Odds, OddsError, Question};
use crate::scenario::{Word, pick};
use crate::table::TerrainKind;

const MOST_FIGURES: usize = 100;
const MOST_IN_MELEE: usize = 30;
const MOST_TO_FINISH: usize = 12;

const COVER: Flag = Flag {
    name: "cover",
    value: Some("forest,ditch"),
    required: false,
    help: "The target's cover: forest, fence, ditch, wall or building",
};
const COUNTERS: Flag = Flag {
    name: "counters",
    value: Some("N"),
    required: false,
    help: "Enemy counters on the firers",
};

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "shoot",
        about: "The hits from a squad that stands and fires",
        flags: &[
            Flag {
                name: "figures",
                value: Some("rifleman=4,bazooka=1"),
                required: true,
                help: "Who fires",
            },
            COVER,
            COUNTERS,
        ],
        answer: shoot,
    },
    Question {
        name: "blast",
        about: "The hits from one mortar round or grenade",
        flags: &[
            Flag {
                name: "under",
                value: Some("N"),
                required: true,
                help: "Figures under the disc",
            },
            COVER,
            COUNTERS,
        ],
        answer: blast,
    },
    Question {
        name: "melee",
        about: "Each side's losses in hand to hand",
        flags: &[
            Flag { name: "a", value: Some("N"), required: true, help: "Figures on one side" },
            Flag { name: "b", value: Some("N"), required: true, help: "Figures on the other" },
            Flag {
                name: "to-finish",
                value: None,
                required: false,
                help: "Fight on until one side is gone",
            },
        ],
        answer: melee,
    },
];

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options::<ToySoldiers>()?;
    let pools: Vec<_> =
        combat::pools(&options, firers(asking)?, false, cover(asking)?, counters(asking)?)
            .collect();
    let working = pools
        .iter()
        .map(|pool| story::pool_sum(&options, pool))
        .map(|sum| format!("{}: {}", sum.label, sum.text));
    Ok(Odds::of(working.collect(), &volley_hits(&options, &pools), |hits| json!({ "hits": hits })))
}

fn blast(asking: &Asking) -> Result<Odds, OddsError> {
    let options = asking.options::<ToySoldiers>()?;
    let (under, cover, counters) =
        (asking.count("under", 1, MOST_FIGURES)?, cover(asking)?, counters(asking)?);
    let working = vec![
        format!("To land: {}", story::need(&options, &combat::to_land(&options, counters))),
        format!(
            "Each man under the disc: {}",
            story::need(&options, &combat::in_blast(&options, cover))
        ),
    ];
    let hits = blast_hits(&options, counters, &vec![cover; under]);
    Ok(Odds::of(working, &hits, |hits| json!({ "hits": hits })))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    asking.options::<ToySoldiers>()?;
    let to_finish = asking.has("to-finish");
    let most = if to_finish { MOST_TO_FINISH } else { MOST_IN_MELEE };
    let men = [asking.count("a", 1, most)?, asking.count("b", 1, most)?];
    let (losses, length) = if to_finish {
        (fight_losses(men), "to the finish")
    } else {
        (round_losses(men), "one round")
    };
    let working = vec![format!("{} against {}, {length}", men[0], men[1])];
    Ok(Odds::of(working, &losses, |[a, b]| json!({ "a_lost": a, "b_lost": b })))
}

fn firers(asking: &Asking) -> Result<Vec<Kind>, OddsError> {
    let mut firers = Vec::new();
    for item in asking.list("figures") {
        let (kind, count) = item.split_once('=').unwrap_or((item, "1"));
        let kind = Kind::read(kind, "kind of figure")
            .map_err(|why| format!("{why} Write it as rifleman=4."))?;
        if kind == Kind::Mortar {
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
        return Err("--figures names nobody. Try rifleman=5.".to_owned().into());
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
    asking.count("counters", 0, MOST_FIGURES)
}

fn one_die(options: &Options, need: i32) -> Spread<u32> {
    Spread::enumerate(|chance| combat::hits(&combat::roll(options, 1, need, chance)) as u32)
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

/// For each count of dice that both sides have shown, the ways of reaching each pair of losses.
type Tally = BTreeMap<[usize; 2], BTreeMap<[usize; 2], U256>>;

/// Each side's losses in one round. `combat::hand_to_hand` has too many outcomes to enumerate,
/// so this deals the faces out from 6 down: a die loses if its partner was dealt a face earlier.
pub fn round_losses(men: [usize; 2]) -> Spread<[usize; 2]> {
    let mut tally = Tally::from([([0, 0], [([0, 0], U256::ONE)].into())]);
    for face in (1..=6).rev() {
        let mut next = Tally::new();
        for behind in [0, 1] {
            // The side that is behind goes first, so that a pair dealt this same face is a tie.
            let is_behind = |shown: &[usize; 2]| usize::from(shown[1] < shown[0]) == behind;
            let mut half = Tally::new();
            for (shown, ways) in tally.iter().filter(|(shown, _)| is_behind(shown)) {
                deal(&mut half, men, behind, *shown, ways, face, shown[1 - behind]);
            }
            for (shown, ways) in &half {
                deal(&mut next, men, 1 - behind, *shown, ways, face, 0);
            }
        }
        tally = next;
    }
    let weight =
        |(lost, ways): ([usize; 2], U256)| (lost, BigUint::from_bytes_le(&ways.to_le_bytes()));
    tally.into_values().flatten().map(weight).collect()
}

/// Deals `face` to any number of one side's remaining dice. The first `beaten` places are lost.
fn deal(
    into: &mut Tally,
    men: [usize; 2],
    side: usize,
    shown: [usize; 2],
    ways: &BTreeMap<[usize; 2], U256>,
    face: u8,
    beaten: usize,
) {
    let left = men[side] - shown[side];
    for dealt in (if face == 1 { left } else { 0 })..=left {
        let choices = U256::from(num_integer::binomial(left as u64, dealt as u64));
        let mut now = shown;
        now[side] += dealt;
        let into = into.entry(now).or_default();
        for (&(mut lost), &ways) in ways {
            lost[side] += now[side].min(beaten).saturating_sub(shown[side]);
            *into.entry(lost).or_default() += ways * choices;
        }
    }
}

/// Each side's losses when rounds are fought until one side is gone.
fn fight_losses(men: [usize; 2]) -> Spread<[usize; 2]> {
    let mut survivors = BTreeMap::<[usize; 2], Spread<[usize; 2]>>::new();
    for left @ [a, b] in (0..=men[0]).flat_map(|a| (0..=men[1]).map(move |b| [a, b])) {
        let ending = if a == 0 || b == 0 {
            Spread::certain(left)
        } else {
            let decided = round_losses(left).given(|&lost| lost != [0, 0]);
            decided.then(|lost| survivors[&[a - lost[0], b - lost[1]]].clone())
        };
        survivors.insert(left, ending);
    }
    survivors[&men].map(|left| [men[0] - left[0], men[1] - left[1]])
}
