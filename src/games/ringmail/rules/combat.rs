//! Who beats whom. A situation and dice go in, and a result comes out.

use std::cmp::Ordering;

use serde::Deserialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::options::Options;
use super::troops::{INCH, Kind};
use crate::army::Stat;
use crate::chance::{Chance, Faces, Wanted};
use crate::table::Length;

/// TOY-11: the most that one figure can add to a check.
pub const MOST_EDGE: i8 = 4;
/// TOY-6
pub const HEALS_WITHIN: Length = Length::micrometres(INCH.whole() * 3);
/// TOY-7: how much less a side's morale needs.
pub const INSPIRATION: u8 = 2;

/// A cell of RM-9.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Match {
    #[strum(message = "Wins")]
    Wins,
    #[strum(message = "Check")]
    Check,
    #[strum(message = "Loses")]
    Loses,
}

impl Match {
    pub fn reversed(self) -> Self {
        match self {
            Self::Wins => Self::Loses,
            Self::Check => Self::Check,
            Self::Loses => Self::Wins,
        }
    }
}

/// A cell of RM-11.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    #[strum(message = "Nothing")]
    Nothing,
    #[strum(message = "Check")]
    Check,
    #[strum(message = "Removed")]
    Removed,
}

/// RM-7: the first roller's dice, and then the second's.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    faces: Faces,
    /// TOY-11: what the first roller adds. If it is less than 0, the second adds as much.
    edge: i8,
}

impl Check {
    pub fn roll(options: &Options, chance: &mut dyn Chance) -> Result<Self, Wanted> {
        Self::roll_with(0, options, chance)
    }

    pub fn roll_with(edge: i8, options: &Options, chance: &mut dyn Chance) -> Result<Self, Wanted> {
        Ok(Self { faces: chance.pool(usize::from(options.check_dice) * 2)?, edge })
    }

    pub fn faces(&self) -> [&[u8]; 2] {
        self.faces.split_at(self.faces.len() / 2).into()
    }

    /// What each of them adds to his dice.
    pub fn added(&self) -> [i8; 2] {
        [self.edge, -self.edge].map(|edge| edge.max(0))
    }

    /// Whether each of them has won. Neither has, on a tie.
    pub fn won(&self) -> [bool; 2] {
        let [first, second] = self.faces().map(|faces| faces.iter().sum::<u8>().cast_signed());
        [Ordering::Greater, Ordering::Less].map(|order| (first + self.edge).cmp(&second) == order)
    }
}

/// 2d6 against a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub faces: [u8; 2],
    pub need: u8,
}

impl Roll {
    pub fn needing(need: u8, chance: &mut dyn Chance) -> Result<Self, Wanted> {
        let faces = chance.pool(2)?;
        Ok(Self { faces: [faces[0], faces[1]], need })
    }

    pub fn passes(self) -> bool {
        self.faces[0] + self.faces[1] >= self.need
    }
}

/// What came of a melee or an exchange of shots between two figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub check: Option<Check>,
    pub removed: [bool; 2],
}

/// Two troops in contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clash {
    pub kinds: [Kind; 2],
    /// RM-10: he has the other in his own front, and is on the other's flank or rear.
    pub flanking: [bool; 2],
}

impl Clash {
    /// RM-9 and RM-10, from the first one's view.
    pub fn result(self, options: &Options) -> Match {
        let flanked = |attacker: Kind, defender: Kind| match attacker.against(defender, options) {
            _ if attacker.slays(defender) => Match::Wins,
            Match::Loses => Match::Check,
            cell => cell,
        };
        let [a, b] = self.kinds;
        match self.flanking {
            [true, false] => flanked(a, b),
            [false, true] => flanked(b, a).reversed(),
            _ => a.against(b, options),
        }
    }

    /// TOY-11: what the first one adds in a check, less what the second adds.
    pub fn edge(self) -> i8 {
        self.kinds[0].strength() - self.kinds[1].strength()
    }

    /// Whether each one's fate hangs on a check.
    pub fn at_stake(self, options: &Options) -> [bool; 2] {
        [self.result(options) == Match::Check; 2]
    }

    pub fn fight(self, options: &Options, chance: &mut dyn Chance) -> Result<Bout, Wanted> {
        let result = self.result(options);
        let check = (result == Match::Check)
            .then(|| Check::roll_with(self.edge(), options, chance))
            .transpose()?;
        let [first_won, second_won] =
            check.as_ref().map_or([result == Match::Wins, result == Match::Loses], Check::won);
        Ok(Bout { check, removed: [second_won, first_won] })
    }
}

/// One figure shooting at another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shot {
    pub shooter: Kind,
    pub target: Kind,
    /// From the flank, the rear or a wall (RM-19).
    pub flanking: bool,
}

impl Shot {
    /// RM-11. TOY-3: a shot with piercing to spare does as well from the front as from the flank.
    pub fn effect(self, options: &Options) -> Effect {
        let Self { shooter, target, flanking } = self;
        let pierces =
            shooter.profile.count(Stat::Pierces).filter(|_| shooter.shoots()).unwrap_or(0);
        let effects = options.shots[shooter][target];
        match pierces.cmp(&target.armour()) {
            _ if shooter.beats(&target) => effects[1],
            Ordering::Less => Effect::Nothing,
            Ordering::Equal => effects[usize::from(flanking)],
            Ordering::Greater => effects[1],
        }
    }

    /// Whether the shooter's fate hangs on a check, and the target's.
    pub fn at_stake(self, back: Option<Self>, options: &Options) -> [bool; 2] {
        let effects = [back, Some(self)].map(|shot| shot.map(|shot| shot.effect(options)));
        let is_checked = effects.contains(&Some(Effect::Check));
        effects.map(|effect| is_checked && effect.is_some_and(|it| it != Effect::Removed))
    }

    /// RM-12: `back` is the target's shot at the shooter, if he takes one.
    pub fn loose(
        self,
        back: Option<Self>,
        options: &Options,
        chance: &mut dyn Chance,
    ) -> Result<Bout, Wanted> {
        let effects = [Some(self), back].map(|shot| shot.map(|shot| shot.effect(options)));
        let check = effects
            .contains(&Some(Effect::Check))
            .then(|| Check::roll(options, chance))
            .transpose()?;
        let won = check.as_ref().map_or([false; 2], Check::won);
        let fells = |shooter: usize| {
            effects[shooter].is_some_and(|effect| effect == Effect::Removed || won[shooter])
        };
        Ok(Bout { removed: [fells(1), fells(0)], check })
    }
}

/// RM-13: two dice for length, and two for width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scatter(pub [u8; 4]);

impl Scatter {
    pub fn roll(chance: &mut dyn Chance) -> Result<Self, Wanted> {
        let faces = chance.pool(4)?;
        Ok(Self(std::array::from_fn(|die| faces[die])))
    }

    /// How far from 7 each pair is: long, and to the right.
    pub fn pips(self) -> [i8; 2] {
        let [a, b, c, d] = self.0.map(|face| face as i8);
        [a + b - 7, c + d - 7]
    }

    /// How far a shot at this range is thrown off by so many pips: long, and to the right.
    pub fn error(options: &Options, range: Length, [long, right]: [i8; 2]) -> [Length; 2] {
        let by = |pips: i8, divisor: u8| range.scaled(f64::from(pips) / f64::from(divisor));
        [by(long, options.long_divisor), by(right, options.wide_divisor)]
    }
}
