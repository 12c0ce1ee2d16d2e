//! Shooting and hand to hand: a situation and dice go in, and a result comes out.
//! Play, previews, odds and the computer all reckon with these functions.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{IntoStaticStr, VariantArray};

use super::options::Options;
use super::troops::{Kind, Weapon};
use crate::army::Stat;
use crate::chance::{Chance, Faces, Need, Wanted};
use crate::scenario::Word;
use crate::table::TerrainKind;

/// TS-10: the kinds of cover. A building is a wall by another name.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Shelter {
    Ditch,
    Wall,
    Building,
    Forest,
    Fence,
}

impl Shelter {
    pub fn of(terrain: TerrainKind) -> Option<Self> {
        use TerrainKind::*;
        match terrain {
            Forest => Some(Self::Forest),
            Fence | Hedge => Some(Self::Fence),
            Ditch => Some(Self::Ditch),
            Wall | Rock | Block => Some(Self::Wall),
            Building | CastleWall | WeakWall | Gate => Some(Self::Building),
            Hill | Water | Bridge | Road => None,
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn adds(self, options: &Options) -> u8 {
        match self {
            Self::Forest => options.forest_cover,
            Self::Fence => options.fence_cover,
            Self::Ditch => options.ditch_cover,
            Self::Wall | Self::Building => options.wall_cover,
        }
    }
}

/// TS-10: a set of shelters, since each kind counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cover(u8);

impl Cover {
    /// How many sets there are.
    pub const COUNT: usize = 1 << Shelter::VARIANTS.len();

    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn shelters(self) -> impl Iterator<Item = Shelter> {
        Shelter::VARIANTS.iter().copied().filter(move |&shelter| self.0 & shelter.bit() != 0)
    }

    pub fn adds(self, options: &Options) -> u8 {
        self.shelters().map(|shelter| shelter.adds(options)).sum()
    }

    /// TS-12: the highest cover that at least half of the men have.
    pub fn of_squad(options: &Options, men: impl IntoIterator<Item = Self>) -> Self {
        let mut covers: SmallVec<[Self; 16]> = men.into_iter().collect();
        covers.sort_unstable_by_key(|&cover| (cover.adds(options), cover));
        covers.get(covers.len() / 2).copied().unwrap_or_default()
    }
}

impl FromIterator<Shelter> for Cover {
    fn from_iter<I: IntoIterator<Item = Shelter>>(shelters: I) -> Self {
        let set = shelters.into_iter().fold(0, |set, shelter: Shelter| set | shelter.bit());
        Self(if set & Shelter::Building.bit() == 0 { set } else { set & !Shelter::Wall.bit() })
    }
}

/// TS-14. `counters` is how many enemy counters are on the firers.
pub fn to_hit(options: &Options, cover: Cover, counters: usize) -> Need {
    under_fire(behind(options, cover), options, counters)
}

/// TS-24: terrain does not stop a round from landing.
pub fn to_land(options: &Options, counters: usize) -> Need {
    under_fire(Need::plain(options.to_land), options, counters)
}

/// TS-24: for one man under the disc.
pub fn in_blast(options: &Options, cover: Cover) -> Need {
    behind(options, cover).with(-i32::from(options.blast_bonus), "blast")
}

fn behind(options: &Options, cover: Cover) -> Need {
    let add =
        |need: Need, shelter: Shelter| need.with(shelter.adds(options).into(), shelter.word());
    cover.shelters().fold(Need::plain(options.to_hit), add)
}

/// TS-14 and TS-21
fn under_fire(need: Need, options: &Options, counters: usize) -> Need {
    let counted = if options.stacked_counters { counters } else { counters.min(1) };
    need.with(counted as i32 * i32::from(options.shot_at_penalty), "being shot at")
}

/// TOY-1 and TOY-7: what the book's man would need, as it is for this firer.
pub fn aimed_by(firer: &Kind, is_inspired: bool, need: Need) -> Need {
    need.based_on(firer.profile.count(Stat::ToHit)).with(-i32::from(is_inspired), "inspired")
}

/// Dice that are rolled together because they need the same, and can harm the same men.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    /// The first of those who roll them.
    pub firer: Kind,
    pub dice: usize,
    pub need: Need,
}

impl Pool {
    pub fn is_bazookas(&self) -> bool {
        self.firer.weapon == Weapon::Bazooka
    }
}

/// How a squad comes to fire straight at another.
#[derive(Clone, Copy, Default)]
pub struct Volley<'a> {
    pub has_moved: bool,
    pub is_inspired: bool,
    pub cover: Cover,
    /// The enemy counters on the firers.
    pub counters: usize,
    /// TOY-3: the kinds of the men in sight, if any has armour.
    pub armoured: &'a [Kind],
}

/// TS-14, TS-22 and TS-23: what these men roll. One who could harm nobody does not.
pub fn pools(
    options: &Options,
    firers: impl IntoIterator<Item = Kind>,
    volley: Volley,
) -> smallvec::IntoIter<[Pool; 2]> {
    let Volley { has_moved, is_inspired, cover, counters, armoured } = volley;
    let sort = |kind: &Kind| (kind.weapon == Weapon::Bazooka, kind.profile.count(Stat::ToHit));
    let can_harm =
        |kind: &Kind| armoured.is_empty() || armoured.iter().any(|it| kind.gun_pierces(it));
    let mut pools = SmallVec::<[Pool; 2]>::new();
    for firer in firers.into_iter().filter(|kind| kind.has_gun() && can_harm(kind)) {
        let is_alike = |pool: &&mut Pool| {
            sort(&pool.firer) == sort(&firer)
                && armoured.iter().all(|it| pool.firer.gun_pierces(it) == firer.gun_pierces(it))
        };
        let dice = firer.dice(options, has_moved).into();
        if let Some(pool) = pools.iter_mut().find(is_alike) {
            pool.dice += dice;
        } else {
            let bonus = if firer.weapon == Weapon::Bazooka { options.bazooka_bonus } else { 0 };
            let need = aimed_by(&firer, is_inspired, to_hit(options, cover, counters));
            pools.push(Pool { firer, dice, need: need.with(-i32::from(bonus), "bazooka") });
        }
    }
    pools.sort_by_key(Pool::is_bazookas);
    pools.into_iter()
}

/// TS-20: what a second die must show after a 6, if this shot is hard enough to need one.
pub fn second_die(options: &Options, need: i32) -> Option<u8> {
    (options.hard_shots && need > 6).then(|| options.second_die[(need.min(9) - 7) as usize])
}

/// One die as it fell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub face: u8,
    /// TS-20's second die.
    pub again: Option<u8>,
    pub hit: bool,
}

/// TS-14, TS-15 and TS-20. The pool is rolled first, and then a second die for each 6 that needs one.
pub fn roll(
    options: &Options,
    dice: usize,
    need: i32,
    chance: &mut dyn Chance,
) -> Result<SmallVec<[Shot; 8]>, Wanted> {
    let first = |face: u8| Shot { face, again: None, hit: i32::from(face) >= need.min(6) };
    let mut shots: SmallVec<[Shot; 8]> = chance.pool(dice)?.into_iter().map(first).collect();
    if let Some(second) = second_die(options, need) {
        let again = chance.pool(hits(&shots))?;
        for (shot, face) in shots.iter_mut().filter(|shot| shot.hit).zip(again) {
            (shot.again, shot.hit) = (Some(face), face >= second);
        }
    }
    Ok(shots)
}

pub fn hits(shots: &[Shot]) -> usize {
    shots.iter().filter(|shot| shot.hit).count()
}

/// One round of hand to hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Each side's dice, high to low.
    pub dice: [Faces; 2],
    pub lost: [usize; 2],
}

/// TS-17: dice pair off from the highest, and the lower of each pair loses a man.
pub fn hand_to_hand(men: [usize; 2], chance: &mut dyn Chance) -> Result<Round, Wanted> {
    let thrown = chance.pool(men[0] + men[1])?;
    let dice = [&thrown[..men[0]], &thrown[men[0]..]].map(|faces| {
        let mut faces = Faces::from(faces);
        faces.sort_unstable_by(|a, b| b.cmp(a));
        faces
    });
    let beaten = |ours: &Faces, theirs: &Faces| {
        ours.iter().zip(theirs).filter(|(us, them)| us < them).count()
    };
    Ok(Round { lost: [beaten(&dice[0], &dice[1]), beaten(&dice[1], &dice[0])], dice })
}
