//! Sums and rolls in words.

use smallvec::SmallVec;

use crate::chance::Need;
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::combat::{self, Pool, Round, Shot};
use crate::games::toy_soldiers::rules::options::Options;
use crate::games::toy_soldiers::rules::troops::{Kind, Shell};
use crate::rules::{DiceRow, Die, Event, Luck, Sum};

use crate::scenario::counted;
use crate::table::{FigureId, SideId, UnitId};

/// "4 + 2 ditch + 1 forest = 7, but a 6 always hits"
pub fn need(options: &Options, need: &Need) -> String {
    match combat::second_die(options, need.total()) {
        Some(6) => format!("{need}: a 6, and then another 6"),
        Some(second) => format!("{need}: a 6, and then {second} or more"),
        None if need.total() > 6 => format!("{need}, but a 6 always hits"),
        None if need.is_plain() => format!("{need} or more"),
        None => need.to_string(),
    }
}

/// "needs 5", as a player would say it: never a number that a die cannot show.
pub fn needs(options: &Options, total: i32) -> String {
    let then = combat::second_die(options, total).map(|second| format!(" and then {second}"));
    format!("needs {}{}", total.clamp(1, 6), then.unwrap_or_default())
}

pub fn pool_sum(options: &Options, pool: &Pool) -> Sum {
    let (label, rule) = if pool.is_bazookas() {
        (counted(pool.dice, "bazooka die", "bazooka dice"), "TS-23")
    } else {
        (counted(pool.dice, "die", "dice"), "TS-14")
    };
    Sum { label, text: need(options, &pool.need), rule }
}

/// What he throws, and its rule.
pub fn bomb_name(thrower: Kind) -> (&'static str, &'static str) {
    match thrower.bomb() {
        Some(Shell::MortarRound) => ("mortar round", "TS-24"),
        Some(Shell::Grenade) => ("grenade", "TS-25"),
        _ => ("blast", "TOY-4"),
    }
}

/// A row of dice, and another for any second dice (TS-20).
fn rows(
    options: &Options,
    side: SideId,
    who: &str,
    wanted: &Need,
    shots: &[Shot],
) -> impl Iterator<Item = DiceRow> + use<> {
    let first =
        shots.iter().map(|shot| Die { face: shot.face, scored: shot.hit || shot.again.is_some() });
    let again = shots.iter().filter_map(|shot| Some(Die { face: shot.again?, scored: shot.hit }));
    let sum = if wanted.is_plain() { String::new() } else { format!(" ({wanted})") };
    let rows = [
        DiceRow {
            side,
            per_roll: 1,
            label: format!("{who} {}{sum}", needs(options, wanted.total())),
            dice: first.collect(),
        },
        DiceRow { side, per_roll: 1, label: "Sixes rolled again".into(), dice: again.collect() },
    ];
    rows.into_iter().filter(|row| !row.dice.is_empty())
}

fn hits(count: usize) -> String {
    if count == 0 { "no hits".into() } else { counted(count, "hit", "hits") }
}

pub fn volley(
    rules: &ToySoldiers,
    squad: UnitId,
    target: UnitId,
    rolls: &[(Pool, SmallVec<[Shot; 8]>)],
    fallen: usize,
) -> Event {
    let (options, side) = (&rules.terms.options, rules.muster.side_of(squad));
    let rolled: usize = rolls.iter().map(|(_, shots)| combat::hits(shots)).sum();
    let spare = if fallen < rolled {
        format!(", {} of them spare", rolled - fallen)
    } else {
        String::new()
    };
    let who = |pool: &Pool| match pool.is_bazookas() {
        _ if rolls.len() > 1 && !pool.firer.is_plain() => {
            format!("The {}", rules.troops[pool.firer].nouns[0])
        }
        true => "Each bazooka".into(),
        false => "Each gun".into(),
    };
    Event {
        dice: rolls
            .iter()
            .flat_map(|(pool, shots)| rows(options, side, &who(pool), &pool.need, shots))
            .collect(),
        luck: Some(Luck {
            expected: rolls.iter().map(|(pool, _)| rules.hit_chance.average_hits(pool)).sum(),
            rolled: rolled as u32,
        }),
        ..rules.unit_says(
            "TS-14",
            squad,
            format!("fires at {}: {}{spare}.", rules.unit_name(target), hits(rolled)),
        )
    }
}

pub fn bomb(
    rules: &ToySoldiers,
    thrower: FigureId,
    to_land: &Need,
    landing: Shot,
    under: &[(FigureId, Need, Option<Shot>)],
) -> Event {
    let (options, man, side) =
        (&rules.terms.options, rules.muster.man(thrower), rules.muster.man(thrower).side);
    let struck = || under.iter().filter(|(.., shot)| shot.is_some_and(|shot| shot.hit));
    let friends = struck()
        .filter(|(man, ..)| !rules.muster.are_enemies(rules.muster.man(*man).side, side))
        .count();
    let result = match (landing.hit, friends) {
        (false, _) => "it misses".into(),
        (true, 0) => format!("it lands, with {}", hits(struck().count())),
        (true, _) => {
            format!("it lands, with {}, {friends} on its own side", hits(struck().count()))
        }
    };
    let mut by_need: Vec<_> = under.iter().collect();
    by_need.sort_by_cached_key(|(_, need, _)| (need.total(), need.to_string()));
    let blast = by_need.chunk_by(|a, b| a.1 == b.1).flat_map(|alike| {
        let shots: Vec<_> = alike.iter().filter_map(|&&(.., shot)| shot).collect();
        rows(options, side, "The blast", &alike[0].1, &shots)
    });
    // A hit on one's own men is no good luck.
    let enemies = under
        .iter()
        .filter(|(man, ..)| rules.muster.are_enemies(rules.muster.man(*man).side, side));
    let expected = rules.hit_chance.of(to_land)
        * enemies.map(|(_, need, _)| rules.hit_chance.of(need)).sum::<f64>();
    let (what, rule) = bomb_name(man.kind);
    let verb = if man.kind.has_gun() { "throws" } else { "fires" };
    Event {
        dice: rows(options, side, "Landing it", to_land, &[landing]).chain(blast).collect(),
        luck: Some(Luck { expected, rolled: (struck().count() - friends) as u32 }),
        ..rules.unit_says(rule, man.unit, format!("{verb} a {what}: {result}."))
    }
}

pub fn hand_to_hand(rules: &ToySoldiers, sides: [SideId; 2], round: &Round) -> Vec<DiceRow> {
    let row = |part: usize| {
        let (side, theirs) = (sides[part], &round.dice[1 - part]);
        let die = |(place, &face): (usize, &u8)| Die {
            face,
            scored: theirs.get(place).is_some_and(|&other| face > other),
        };
        DiceRow {
            side,
            per_roll: 1,
            label: rules.side_name(side).into(),
            dice: round.dice[part].iter().enumerate().map(die).collect(),
        }
    };
    [0, 1].map(row).into()
}
