//! Exact odds of melee and archery.

use num_traits::ToPrimitive;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use super::combat::{Bout, Check, Clash, Shot};
use super::options::Options;
use super::troops::Kind;
use super::{Ringmail, story};
use crate::chance::{Chance, Spread};
use crate::game::{Asking, Flag, Odds, OddsError, Question};
use crate::scenario::capitalised;

const ATTACKER: Flag = Flag {
    name: "attacker",
    value: Some("KIND"),
    required: true,
    help: "archer, infantry, cavalry, hero, wizard, knight or monster",
};
const DEFENDER: Flag = Flag { name: "defender", ..ATTACKER };
const FROM: Flag = Flag {
    name: "from",
    value: Some("SIDE"),
    required: false,
    help: "The defender's front (if not given), flank or rear",
};

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "melee",
        about: "Who is removed when two figures fight",
        flags: &[ATTACKER, DEFENDER, FROM],
        answer: melee,
    },
    Question {
        name: "shoot",
        about: "Who is removed when one figure shoots at another",
        flags: &[
            ATTACKER,
            DEFENDER,
            FROM,
            Flag {
                name: "returning-fire",
                value: None,
                required: false,
                help: "The defender shoots back",
            },
            Flag {
                name: "on-wall",
                value: None,
                required: false,
                help: "The attacker is on a castle wall",
            },
        ],
        answer: shoot,
    },
];

/// RM-8
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Aspect {
    Front,
    Flank,
    Rear,
}

/// The attacker and the defender, and whether the attack is on the flank or rear.
fn matched(asking: &Asking) -> Result<([Kind; 2], bool), OddsError> {
    let kind = |flag| asking.word(flag).map(|kind| kind.unwrap_or(Kind::Infantry));
    let from = asking.word("from")?.unwrap_or(Aspect::Front);
    Ok(([kind("attacker")?, kind("defender")?], from != Aspect::Front))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    let (options, (kinds, flanking)) = (asking.options::<Ringmail>()?, matched(asking)?);
    if kinds.contains(&Kind::Engine) {
        return Err("an engine does not fight in melee. Troops take it (RM-14).".to_owned().into());
    }
    let clash = Clash { kinds, flanking: [flanking, false] };
    Ok(answer(vec![story::clash_rule(&options, clash)], |chance| clash.fight(&options, chance)))
}

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let (options, ([shooter, target], flanking)) =
        (asking.options::<Ringmail>()?, matched(asking)?);
    let (on_wall, many) = (asking.has("on-wall"), shooter.nouns()[1]);
    if on_wall && !shooter.is_foot() {
        return Err(format!("{many} cannot stand on a wall (RM-19).").into());
    }
    if !on_wall && !shooter.shoots() {
        let unless = if shooter.is_foot() { ", except with --on-wall" } else { "" };
        return Err(format!("{many} cannot shoot{unless} (RM-11).").into());
    }
    let shot = Shot { shooter, target, flanking: flanking || on_wall };
    let back = (asking.has("returning-fire") && target.shoots()).then_some(Shot {
        shooter: target,
        target: shooter,
        flanking: false,
    });
    let mut working: Vec<_> =
        [shot].into_iter().chain(back).map(|shot| story::shot_rule(&options, shot)).collect();
    if asking.has("returning-fire") && back.is_none() {
        working.push(format!("{} cannot shoot back", capitalised(target.nouns()[1])));
    }
    Ok(answer(working, |chance| shot.loose(back, &options, chance)))
}

fn answer(working: Vec<String>, bout: impl Fn(&mut dyn Chance) -> Bout) -> Odds {
    const REMOVED: [&str; 4] = ["attacker", "defender", "both", "neither"];
    let order = |removed: &[bool; 2]| match removed {
        [true, false] => 0,
        [false, true] => 1,
        [true, true] => 2,
        [false, false] => 3,
    };
    Odds::of(working, &removals(bout).map(order), |&index| json!({ "removed": REMOVED[index] }))
}

pub fn removals(bout: impl Fn(&mut dyn Chance) -> Bout) -> Spread<[bool; 2]> {
    Spread::enumerate(|chance| bout(chance).removed)
}

/// The chance of winning an opposing check, as a plain number for quick reckoning.
pub fn check_chance(options: &Options) -> f64 {
    let won = Spread::enumerate(|chance| Check::roll(options, chance).won()[0]);
    won.chance_that(|&won| won).to_f64().unwrap_or_default()
}
