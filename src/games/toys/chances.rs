//! The exact odds for each ability, against a count of every way that the dice or cards can fall.

use std::collections::BTreeMap;

use crate::games;
use crate::odds::Asking;
use crate::scenario::{Rules, TroopEntry};

/// The chance of each outcome of a question such as "army-guy shoot weapon=toy", where `toy` has these keys.
fn asked(question: &str, toy: &str) -> BTreeMap<String, f64> {
    let words: Vec<_> = question.split(' ').collect();
    let question =
        games::book(words[0]).unwrap().questions.iter().find(|it| it.name == words[1]).unwrap();
    let flag = |word: &&str| {
        word.split_once('=')
            .map_or((word.to_string(), String::new()), |(flag, value)| (flag.into(), value.into()))
    };
    let toys = TroopEntry::read_all(&format!("troop = [{{ kind = 'toy', {toy} }}]"));
    let odds = question
        .ask(words[2..].iter().map(flag).collect(), Asking::under(Rules::new(), toys))
        .unwrap();
    let outcome = |outcome: &serde_json::Value| {
        let values = outcome
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, _)| !["p", "exact"].contains(&key.as_str()));
        (
            values
                .map(|(_, value)| value.to_string().replace('"', ""))
                .collect::<Vec<_>>()
                .join(" "),
            outcome["p"].as_f64().unwrap(),
        )
    };
    serde_json::to_value(odds).unwrap()["outcomes"]
        .as_array()
        .unwrap()
        .iter()
        .map(outcome)
        .collect()
}

/// Tries every throw of some dice.
fn thrown<T: ToString>(dice: u32, outcome: impl Fn(&[u32]) -> T) -> BTreeMap<String, f64> {
    let (mut chances, throws) = (BTreeMap::new(), 6_u32.pow(dice));
    for throw in 0..throws {
        let faces: Vec<_> = (0..dice).map(|die| throw / 6_u32.pow(die) % 6 + 1).collect();
        *chances.entry(outcome(&faces).to_string()).or_default() += 1.0 / f64::from(throws);
    }
    chances
}

#[track_caller]
fn assert_same(asked: BTreeMap<String, f64>, counted: BTreeMap<String, f64>) {
    let is_same = asked.keys().eq(counted.keys())
        && asked.values().zip(counted.values()).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(is_same, "{asked:?} is not {counted:?}");
}

fn at_least(need: u32, faces: &[u32]) -> usize {
    faces.iter().filter(|&&face| face >= need).count()
}

#[test]
fn in_toy_soldiers() {
    let rifleman = |stats: &str| format!("like = 'rifleman', {stats}");
    let shoot =
        |flags: &str, stats| asked(&format!("toy-soldiers shoot {flags}"), &rifleman(stats));
    assert_same(
        shoot("figures=toy=1,rifleman=1", "dice = 3, to_hit = 2"),
        thrown(4, |it| at_least(2, &it[..3]) + at_least(4, &it[3..])),
    );
    assert_same(shoot("figures=toy=2 inspired", "to_hit = 5"), thrown(2, |it| at_least(4, it)));
    assert_same(
        shoot("figures=rifleman=3,machine-gunner=1 target=toy", "armour = 1"),
        thrown(2, |it| at_least(4, it)),
    );
    assert_same(
        shoot("figures=toy=1,rifleman=3 target=tank", "beats = ['tank']"),
        thrown(1, |it| at_least(4, it)),
    );
    let blast = asked("toy-soldiers blast under=3 firer=toy", &rifleman("blast = 9, to_hit = 2"));
    assert_same(blast, thrown(4, |it| if it[0] >= 2 { at_least(3, &it[1..]) } else { 0 }));
}

#[test]
fn in_army_guy() {
    let shoot = |flags: &str, stats: &str| {
        asked(&format!("army-guy shoot {flags}"), &format!("like = 'rifleman', {stats}"))
    };
    let hits = |first: u32| {
        move |it: &[u32]| {
            it.chunks(2).zip(first..).filter(|(dice, need)| dice[0] + dice[1] >= *need).count()
        }
    };
    assert_same(shoot("weapon=toy", "dice = 2, to_hit = 4"), thrown(4, hits(4)));
    assert_same(shoot("weapon=rifle inspired target=toy", "lives = 2"), thrown(6, hits(5)));
    // Its walk is 10 in, so 8 in is no run.
    assert_same(shoot("weapon=toy moved=8", "dice = 1, move = 10"), thrown(2, hits(9)));
    assert_same(shoot("weapon=rifle target=toy", "armour = 1"), thrown(0, |_| 0));
}

#[test]
fn in_small_wars() {
    let volley = |flags: &str, stats: &str| {
        asked(&format!("small-wars volley {flags}"), &format!("like = 'infantry', {stats}"))
    };
    let sum = |faces: &[u32]| faces.iter().sum::<u32>();
    assert_same(
        volley("men=2 range=9 target=infantry firer=toy", "dice = 6, range = 18"),
        thrown(3, |it| sum(it) / 2),
    );
    assert_same(
        volley("men=8 range=7 target=infantry inspired", "lives = 1"),
        thrown(2, |it| (sum(it) + 2) / 4),
    );
    assert_same(volley("men=8 range=3 target=toy", "armour = 1"), thrown(0, |_| 0));
    assert_same(
        asked("small-wars cannon range=16 target=infantry firer=toy", "like = 'howitzer'"),
        thrown(1, sum),
    );
    // One pair fights. The toy draws one card and has two lives, and the other man's unit draws two.
    let mut deals = BTreeMap::new();
    for cards in (0..52 * 52 * 52).map(|deal| [deal % 52, deal / 52 % 52, deal / 52 / 52]) {
        if cards[0] != cards[1] && cards[0] != cards[2] && cards[1] != cards[2] {
            let lost = cards[1..].iter().filter(|&&card| card < 26).count();
            *deals.entry(format!("0 {lost}")).or_default() += 1.0 / f64::from(52 * 51 * 50);
        }
    }
    assert_same(
        asked("small-wars melee a=1 b=4 a-kind=toy", "like = 'infantry', melee = 2, lives = 2"),
        deals,
    );
}

#[test]
fn in_ringmail() {
    let check = |edge: u32, [won, lost]: [&'static str; 2]| {
        thrown(4, move |it| {
            [lost, "neither", won]
                [((it[0] + it[1] + edge).cmp(&(it[2] + it[3])) as i8 + 1) as usize]
        })
    };
    let ask = |question: &str, toy| asked(&format!("ringmail {question}"), toy);
    assert_same(
        ask("melee attacker=toy defender=infantry", "like = 'infantry', melee = 3"),
        check(2, ["defender", "attacker"]),
    );
    assert_same(
        ask("melee attacker=toy defender=monster", "like = 'archer', beats = ['monster']"),
        thrown(0, |_| "defender"),
    );
    assert_same(
        ask(
            "melee attacker=monster defender=toy from=flank",
            "like = 'archer', beats = ['monster']",
        ),
        check(0, ["defender", "attacker"]),
    );
    assert_same(
        ask("shoot attacker=toy defender=infantry", "like = 'archer', pierces = 1"),
        check(0, ["defender", "neither"]),
    );
    assert_same(
        ask("shoot attacker=archer defender=toy", "like = 'cavalry', armour = 1"),
        thrown(0, |_| "neither"),
    );
}
