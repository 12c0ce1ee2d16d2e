//! Exact odds of melee and archery.

use std::sync::OnceLock;

use num_traits::ToPrimitive;
use strum::{IntoStaticStr, VariantArray};

use super::Ringmail;
use super::rules::combat::{Bout, Check, Clash, MOST_EDGE, Shot};
use super::rules::options::Options;
use super::rules::troops::Kind;
use super::words::story;
use crate::chance::{Chance, Spread, Wanted};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question, kinds, worded};
use crate::scenario::{Choice, capitalised};

const TROOPS: Input = Input::One(|it| choices(it, Kind::is_troop));
const FROM: Flag = Flag::optional(
    "from",
    "The side of the defender that is attacked",
    Input::One(|_| worded(Aspect::VARIANTS.iter().copied())),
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
                Input::One(|it| choices(it, |kind| kind.shoots() || kind.is_foot())),
                "archer",
            ),
            Flag::needed(
                "defender",
                "The defender",
                Input::One(|it| choices(it, |_| true)),
                "archer",
            ),
            FROM,
            Flag::optional("returning-fire", "The defender shoots back", Input::Switch),
            Flag::optional("on-wall", "The attacker is on a castle wall", Input::Switch),
        ],
        answer: shoot,
    },
];

fn options(asking: &Asking) -> Result<Options, OddsError> {
    let options = asking.options(Options::read)?;
    Ok(Options { troops: asking.troops(&options)?, ..options })
}

fn choices(asking: &Asking, can: fn(Kind) -> bool) -> Result<Vec<Choice>, OddsError> {
    Ok(kinds(&options(asking)?.troops, can))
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
fn matched(asking: &Asking, options: &Options) -> Result<([Kind; 2], bool), OddsError> {
    let kind = |flag| {
        asking.kind(flag, &options.troops).map(|kind| kind.unwrap_or(Kind::named("infantry")))
    };
    let from = asking.word("from")?.unwrap_or(Aspect::Front);
    Ok(([kind("attacker")?, kind("defender")?], from != Aspect::Front))
}

fn melee(asking: &Asking) -> Result<Odds, OddsError> {
    let options = options(asking)?;
    let (kinds, flanking) = matched(asking, &options)?;
    if !kinds.iter().all(|kind| kind.is_troop()) {
        return Err("an engine does not fight in melee. Troops take it (RM-14).".to_owned().into());
    }
    let clash = Clash { kinds, flanking: [flanking, false] };
    Ok(answer(vec![story::clash_rule(&options, clash)], kinds, |chance| {
        clash.fight(&options, chance)
    }))
}

fn shoot(asking: &Asking) -> Result<Odds, OddsError> {
    let options = options(asking)?;
    let ([shooter, target], flanking) = matched(asking, &options)?;
    let (on_wall, many) = (asking.has("on-wall"), shooter.nouns(&options)[1]);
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
        working.push(format!("{} cannot shoot back", capitalised(target.nouns(&options)[1])));
    }
    Ok(answer(working, [shooter, target], |chance| shot.loose(back, &options, chance)))
}

/// TOY-2: a figure with several lives is "removed" each time that it loses one.
fn answer(
    mut working: Vec<String>,
    kinds: [Kind; 2],
    bout: impl Fn(&mut dyn Chance) -> Result<Bout, Wanted>,
) -> Odds {
    let removed = removals(bout);
    let names = [
        ([true, false], "attacker"),
        ([false, true], "defender"),
        ([true, true], "both"),
        ([false, false], "neither"),
    ];
    let [attacker, defender] = [0, 1].map(|part| {
        let (who, lives) = (["The attacker", "The defender"][part], kinds[part].lives());
        working.extend(
            (lives > 1).then(|| format!("{who} must be removed {lives} times before it goes")),
        );
        format!("{who} {}", if lives > 1 { "loses a life" } else { "is removed" })
    });
    Odds::of_named(working, "removed", &removed, &names)
        .headed(&defender, &removed.chance_that(|removed| removed[1]))
        .headed(&attacker, &removed.chance_that(|removed| removed[0]))
}

pub fn removals(bout: impl Fn(&mut dyn Chance) -> Result<Bout, Wanted>) -> Spread<[bool; 2]> {
    Spread::enumerate(|chance| Ok(bout(chance)?.removed))
}

/// The chance of winning an opposing check with each edge, as a plain number for quick reckoning.
#[derive(Default)]
pub struct CheckChances([OnceLock<f64>; 2 * MOST_EDGE as usize + 1]);

impl Ringmail {
    pub(super) fn check_chance(&self, edge: i8) -> f64 {
        *self.check_chances.0[(edge + MOST_EDGE) as usize].get_or_init(|| {
            let won = Spread::enumerate(|chance| {
                Ok(Check::roll_with(edge, &self.terms.options, chance)?.won()[0])
            });
            won.chance_that(|&won| won).to_f64().unwrap_or_default()
        })
    }
}
