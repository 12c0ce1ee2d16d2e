//! Each stat as people type it and read it, and setting some on a kind.

use strum::VariantArray;

use super::ToyRules;
use crate::army::{Kind, Stat};
use crate::scenario::words::unknown;
use crate::scenario::{Fault, Key, Number, RuleValue, Rules, Word, counted, pick};
use crate::table::Measure;

const WEAPON: &str = "weapon";
/// It is added to `move`, so that one rule can hurry a side whose kinds move differently.
const EXTRA_MOVE: &str = "extra_move";

/// What one stat is for one kind in one game. Lengths are in the book's measure.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Its value while nobody has changed it.
    pub usual: f64,
    pub limits: [f64; 2],
    /// What it does, in a sentence.
    pub help: &'static str,
}

impl Scope {
    pub const LIVES: Self =
        Self::new(1, [1, 20], "It must be knocked out this many times before it goes.");
    pub const ARMOUR: Self = Self::new(0, [0, 3], "Shots that cannot get through it do nothing.");

    pub const fn new(usual: u8, [least, most]: [u8; 2], help: &'static str) -> Self {
        Self { usual: usual as f64, limits: [least as f64, most as f64], help }
    }

    pub const fn length(usual: f64, limits: [f64; 2], help: &'static str) -> Self {
        Self { usual, limits, help }
    }

    /// It is off unless it is set.
    pub const fn ability(help: &'static str) -> Self {
        Self::new(0, [0, 1], help)
    }

    pub const fn pierces(usual: u8) -> Self {
        Self::new(usual, [0, 3], "Its shots do nothing to thicker armour than this.")
    }
}

impl Stat {
    pub(super) fn question(self) -> &'static str {
        match self {
            Self::Move => "How fast?",
            Self::Base => "How wide?",
            Self::Height => "How tall?",
            Self::Blast => "How big a blast?",
            Self::Range => "How far does it shoot?",
            Self::Lives => "How tough?",
            Self::Armour => "How thick is its armour?",
            Self::Dice => "How many attacks?",
            Self::ToHit => "What does it need to hit?",
            Self::Damage => "How hard does it hit?",
            Self::Pierces => "What does it get through?",
            Self::Melee => "How strong hand to hand?",
            Self::Carries => "How many can ride?",
            Self::Cost => "What does it cost?",
            Self::Lobs => "Shoots over things",
            Self::Heals => "Heals friends",
            Self::Inspires => "Cheers friends on",
            Self::Crushes => "Crashes through obstacles",
            Self::Flies => "Flies",
        }
    }

    pub(super) fn rule(self) -> &'static str {
        match self {
            Self::Lives => "TOY-2",
            Self::Armour | Self::Pierces => "TOY-3",
            Self::Blast => "TOY-4",
            Self::Lobs => "TOY-5",
            Self::Heals => "TOY-6",
            Self::Inspires => "TOY-7",
            Self::Carries => "TOY-8",
            Self::Crushes => "TOY-9",
            Self::Flies => "TOY-10",
            Self::Melee => "TOY-11",
            _ => "TOY-1",
        }
    }

    /// "3 lives"
    pub(super) fn text(self, value: f64, measure: Measure, told_in: Measure) -> String {
        const ARMOURS: [&str; 4] =
            ["no armour", "light armour", "heavy armour", "the thickest armour"];
        let length = match self {
            Self::Base | Self::Height => measure.length(value),
            _ => told_in.nearest_mark(measure, measure.length(value)),
        };
        let (length, count) = (told_in.show_finely(length), value as usize);
        match self {
            Self::Move if value == 0.0 => "cannot move".into(),
            Self::Move => format!("moves {length}"),
            Self::Base => format!("{length} across"),
            Self::Height => format!("{length} tall"),
            Self::Blast if value == 0.0 => "no blast".into(),
            Self::Blast => format!("a blast {length} across"),
            Self::Range if value == 0.0 => "shoots any distance".into(),
            Self::Range => format!("shoots {length}"),
            Self::Lives => counted(count, "life", "lives"),
            Self::Armour => ARMOURS[count].into(),
            Self::Dice if count == 0 => "no attacks".into(),
            Self::Dice => counted(count, "attack", "attacks"),
            Self::ToHit => format!("hits on {count}"),
            Self::Damage => format!("{count} damage a hit"),
            Self::Pierces if count == 0 => "stopped by any armour".into(),
            Self::Pierces => format!("gets through {}", ARMOURS[count]),
            Self::Melee => format!("strength {count} hand to hand"),
            Self::Carries if count == 0 => "carries nobody".into(),
            Self::Carries => format!("carries {}", counted(count, "friend", "friends")),
            Self::Cost if count == 0 => "costs nothing".into(),
            Self::Cost => format!("costs {}", counted(count, "point", "points")),
            _ if count == 0 => format!("no longer {}", self.question().to_lowercase()),
            _ => self.question().to_lowercase(),
        }
    }

    /// A step that suits a stepper.
    pub(super) fn step(self, measure: Measure) -> f64 {
        let [inches, centimetres] = match self {
            Self::Base | Self::Height => [0.25, 0.5],
            Self::Move | Self::Blast => [1.0, 2.0],
            Self::Range => [2.0, 5.0],
            _ => [1.0; 2],
        };
        if measure == Measure::In { inches } else { centimetres }
    }

    /// The value that a kind has been given, if any.
    pub(super) fn of<S: ToyRules>(self, kind: Kind<S>, measure: Measure) -> Option<f64> {
        if self.is_length() {
            kind.profile.length(self).map(|length| (measure.count(length) * 1e3).round() / 1e3)
        } else {
            kind.profile.count(self).map(f64::from)
        }
    }

    fn set<S: ToyRules>(self, kind: &mut Kind<S>, value: Option<f64>, measure: Measure) {
        if self.is_length() {
            kind.profile.set_length(self, value.map(|value| measure.length(value)));
        } else {
            kind.profile.set_count(self, value.map(|value| value as u8));
        }
    }

    fn read(
        self,
        typed: &RuleValue,
        [least, most]: [f64; 2],
        measure: Measure,
    ) -> Result<f64, String> {
        let (key, text) = (self.word(), typed.to_string().trim().to_lowercase());
        if self.is_switch() {
            let is_on = text.parse::<bool>();
            return is_on
                .map(f64::from)
                .map_err(|_| format!("{key} is true or false, not \"{typed}\"."));
        }
        let fits = |&value: &f64| {
            (least..=most).contains(&value) && (self.is_length() || value.fract() == 0.0)
        };
        text.parse().ok().filter(fits).ok_or_else(|| match self.is_length() {
            true => format!("{key} is from {least} to {most} {}, not \"{typed}\".", measure.word()),
            false => format!("{key} is a whole number from {least} to {most}, not \"{typed}\"."),
        })
    }
}

/// Some stats as they were typed, and where.
pub(super) struct Changes<'a> {
    pub given: &'a Rules,
    pub key: Key,
}

/// A stat that means nothing for some kind: its key, and why.
pub(super) type Misfit = (&'static str, &'static str);

impl Changes<'_> {
    /// `others` are the keys that may stand beside the stats.
    pub fn check_keys(&self, others: &[&'static str]) -> Result<(), Fault> {
        let mut keys: Vec<_> = Stat::all().map(Stat::word).collect();
        keys.extend([EXTRA_MOVE, WEAPON].iter().chain(others));
        let stray = self.given.keys().find(|key| !keys.contains(&key.as_str()));
        stray.map_or(Ok(()), |stray| Err(self.key.and(stray).fault(unknown(stray, "stat", &keys))))
    }

    /// The kind with each change that fits it, and those that do not.
    pub fn applied<S: ToyRules>(
        &self,
        mut kind: Kind<S>,
        options: &S::Options,
    ) -> Result<(Kind<S>, Vec<Misfit>), Fault> {
        let (measure, mut misfits) = (S::measure(options), Vec::new());
        match (self.given.get(WEAPON), S::weapons(kind)) {
            (None, _) => {}
            (Some(_), []) => {
                misfits.push((WEAPON, "it can have only the one that the book gives it"))
            }
            (Some(typed), weapons) => {
                let weapon =
                    pick(&typed.to_string(), WEAPON, weapons.iter().map(|&it| (it.word(), it)));
                kind.weapon = weapon.map_err(|why| self.key.and(WEAPON).fault(why))?;
            }
        }
        for &stat in Stat::VARIANTS {
            let (key, scope) = (stat.word(), S::scope(options, kind, stat));
            match (self.given.get(key), scope) {
                (Some(typed), Ok(scope)) => {
                    let value = stat.read(typed, scope.limits, measure);
                    stat.set(
                        &mut kind,
                        Some(value.map_err(|why| self.key.and(key).fault(why))?),
                        measure,
                    );
                }
                (None, Ok(Scope { limits: [least, most], .. })) => {
                    // What it inherits goes, if a new weapon cannot have it.
                    let kept =
                        stat.of(kind, measure).filter(|value| (least..=most).contains(value));
                    if kept.is_none() {
                        stat.set(&mut kind, None, measure);
                    }
                }
                (typed, Err(why)) => {
                    misfits.extend(typed.map(|_| (key, why)));
                    stat.set(&mut kind, None, measure);
                }
            }
        }
        match (self.given.get(EXTRA_MOVE), S::scope(options, kind, Stat::Move)) {
            (None, _) => {}
            (Some(_), Err(why)) => misfits.push((EXTRA_MOVE, why)),
            (Some(typed), Ok(Scope { usual, limits: [least, most], .. })) => {
                let extra = match *typed {
                    RuleValue::Number(Number(extra)) if extra.abs() <= most => extra,
                    _ => {
                        let why = format!(
                            "{EXTRA_MOVE} is from -{most} to {most} {}, not \"{typed}\".",
                            measure.word()
                        );
                        return Err(self.key.and(EXTRA_MOVE).fault(why));
                    }
                };
                let moves = Stat::Move.of(kind, measure).unwrap_or(usual) + extra;
                Stat::Move.set(&mut kind, Some(moves.clamp(least, most)), measure);
            }
        }
        Ok((kind, misfits))
    }

    pub fn misfit(&self, (key, why): Misfit, whom: &str) -> Fault {
        self.key.and(key).fault(format!("{whom} cannot be given {key}, because {why}."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stat_that_counts_things_says_none_in_words() {
        let none = |stat: Stat| stat.text(0.0, Measure::Cm, Measure::Cm);
        assert_eq!(
            [Stat::Carries, Stat::Dice, Stat::Pierces, Stat::Cost].map(none),
            ["carries nobody", "no attacks", "stopped by any armour", "costs nothing"]
        );
    }
}
