//! Exact odds of melee and archery.

use num_traits::ToPrimitive;
use strum::{IntoStaticStr, VariantArray};

use super::rules::combat::{Bout, Check, Clash, Shot};
use super::rules::options::Options;
use super::rules::troops::Kind;
use super::words::story;
use crate::chance::{Chance, Spread, Wanted};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, worded};
use crate::scenario::{Choice, capitalised};

const TROOPS: Input = Input::One(|| kinds(Kind::is_troop));
const FROM: Flag = Flag::optional(
    "from",
    "The side of the defender that is attacked",
    Input::One(|| worded(Aspect::VARIANTS.iter().copied())),
);

pub const QUESTIONS: &[Question] = &[
    Question {
        name: "melee",
        title: "Melee",
        about: "Who is removed when two figures fight",
        cites: &["RM-9", "RM-10", "RM-7"],
        flags: &[
            Flag::needed("attacker", "The attacker", TROOPS, "archer"),
            Flag::needed("defender", "The defender", TROOPS, "cavalry"),
            FROM,
        ],
        answer: melee,
    },
    Question {
        name: "shoot",
        title: "Shooting",
        about: "Who is removed when one figure shoots at another",
        cites: &["RM-11", "RM-12", "RM-7"],
        flags: &[
            Flag::needed(
                "attacker",
                "The attacker",
                Input::One(|| kinds(|kind| kind.shoots() || kind.is_foot())),
                "archer",
            ),
            Flag::needed("defender", "The defender", Input::One(Choice::all::<Kind>), "archer"),
            FROM,
            Flag::optional("returning-fire", "The defender shoots back", Input::Switch),
            Flag::optional("on-wall", "The attacker is on a castle wall", Input::Switch),
        ],
        answer: shoot,
    },
];

fn kinds(can: fn(Kind) -> bool) -> Vec<Choice> {
    Kind::all().filter(|&kind| can(kind)).map(Choice::of).collect()
}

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
    let kind = |flag| asking.word(flag).map(|kind| kind.unwrap_or(Kind::named("infantry")));
    let from = asking.word("from")?.unwrap_or(Aspect::Front);
    Ok(([kind("attacker")?, kind("defender")?], from != Aspect::Front))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    let (options, (kinds, flanking)) = (asking.options(Options::read)?, matched(asking)?);
    if !kinds.iter().all(|kind| kind.is_troop()) {
        return Err("an engine does not fight in melee. Troops take it (RM-14).".to_owned().into());
    }
    let clash = Clash { kinds, flanking: [flanking, false] };
    Ok(answer(vec![story::clash_rule(&options, clash)], |chance| clash.fight(&options, chance)))
}

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let (options, ([shooter, target], flanking)) =
        (asking.options(Options::read)?, matched(asking)?);
    let (on_wall, many) = (asking.has("on-wall"), shooter.nouns()[1]);
    if on_wall && !shooter.is_foot() {
        return Err(format!("{many} cannot stand on a wall (RM-19).").into());
    }
    if !on_wall && !shooter.shoots() {
        let unless = if shooter.is_foot() { ", except from a castle wall" } else { "" };
        return Err(format!("{many} cannot shoot{unless} (RM-11).").into());
    }
    let shot = Shot { shooter, target, flanking: flanking || on_wall };
    let back = (asking.has("returning-fire") && target.shoots()).then_some(Shot {
        shooter: target,
        target: shooter,
        flanking: false,
    });
    let mut working = vec![story::shot_rule(&options, shot)];
    working.extend(back.map(|back| format!("The shot back. {}", story::shot_rule(&options, back))));
    if asking.has("returning-fire") && back.is_none() {
        working.push(format!("{} cannot shoot back", capitalised(target.nouns()[1])));
    }
    Ok(answer(working, |chance| shot.loose(back, &options, chance)))
}

fn answer(working: Vec<String>, bout: impl Fn(&mut dyn Chance) -> Result<Bout, Wanted>) -> Odds {
    let removed = removals(bout);
    let names = [
        ([true, false], "attacker"),
        ([false, true], "defender"),
        ([true, true], "both"),
        ([false, false], "neither"),
    ];
    Odds::of_named(working, "removed", &removed, &names)
        .headed("The defender is removed", &removed.chance_that(|removed| removed[1]))
        .headed("The attacker is removed", &removed.chance_that(|removed| removed[0]))
}

pub fn removals(bout: impl Fn(&mut dyn Chance) -> Result<Bout, Wanted>) -> Spread<[bool; 2]> {
    Spread::enumerate(|chance| Ok(bout(chance)?.removed))
}

/// The chance of winning an opposing check, as a plain number for quick reckoning.
pub fn check_chance(options: &Options) -> f64 {
    let won = Spread::enumerate(|chance| Ok(Check::roll(options, chance)?.won()[0]));
    won.chance_that(|&won| won).to_f64().unwrap_or_default()
}
