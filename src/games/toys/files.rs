//! Reading `[[troop]]` and `rules`, and refusing what makes no sense.

use super::battle;
use crate::format::ToyBox;
use crate::games;
use crate::scenario::Number;

/// A scenario of Army Guy, whose lines from the fifth on are these.
fn read(troops: &str, unit: &str) -> Result<crate::rules::Setup, String> {
    let text = format!(
        "format = 1\nname = 'Test'\nrulebook = 'army-guy'\nobjective.kind = 'last-man'\n{troops}\n\
         [table]\nunit = 'in'\nwidth = 48\ndepth = 36\n\
         [[side]]\nname = 'Green'\nedge = 'south'\n[[side.unit]]\nname = 'Able'\n{unit}\n\
         [[side]]\nname = 'Tan'\nedge = 'north'\n[[side.unit]]\nname = 'Fox'\nfigures.rifleman = 1"
    );
    games::read("test", &text).map_err(|why| why.to_string())
}

#[test]
fn a_troop_that_makes_no_sense_is_refused_with_its_line() {
    let rex = "[[troop]]\nkind = 'rex'\nlike = 'rifleman'";
    for (troops, line, words) in [
        (format!("{rex}\nlifes = 2"), 8, "\"lives\""),
        (format!("{rex}\nlives = 0"), 8, "from 1 to 20"),
        (format!("{rex}\nlives = 2.5"), 8, "whole number"),
        (format!("{rex}\nmove = 1e30"), 8, "from 0 to 24 in"),
        (format!("{rex}\nmove = nan"), 8, "move"),
        (format!("{rex}\nflies = 3"), 8, "true or false"),
        (format!("{rex}\nweapon = 'rifel'"), 8, "\"rifle\""),
        (format!("{rex}\nlook = 'dragn'"), 8, "\"dragon\""),
        (format!("{rex}\nbeats = ['oficer']"), 8, "\"officer\""),
        (format!("{rex}\ncost = 3"), 8, "not bought with points"),
        (format!("{rex}\nweapon = 'hand-to-hand'\nrange = 9"), 9, "only hand to hand"),
        (format!("{rex}\n[[troop]]\nkind = 'REX'\nlike = 'officer'"), 9, "defined twice"),
        ("[[troop]]\nkind = 'officer'\nlike = 'rifleman'".into(), 6, "the book already has"),
        ("[[troop]]\nkind = 'rex'\nlike = 'rifelman'".into(), 7, "\"rifleman\""),
        (
            "[[troop]]\nkind = 'a'\nlike = 'b'\n[[troop]]\nkind = 'b'\nlike = 'a'".into(),
            10,
            "a is like b is like a",
        ),
        (
            (0..41).map(|nth| format!("[[troop]]\nkind = 't{nth}'\nlike = 'officer'\n")).collect(),
            125,
            "at most 40",
        ),
    ] {
        let error = read(&troops, "figures.rifleman = 1").err().unwrap_or_default();
        assert!(
            error.contains(&format!("line {line}:")) && error.contains(words),
            "{troops}: {error}"
        );
    }
    let error = read("", "figures.rifleman = 1\nrules.to_hit = 13").err().unwrap();
    assert!(error.contains("line 16:") && error.contains("from 2 to 12"), "{error}");
}

#[test]
fn a_troop_takes_its_stats_from_any_other_in_any_order_and_may_change_a_ready_made_toy() {
    let troops = "[[troop]]\nkind = 'Big Rex'\nlike = 'rex'\nbase = 2\n[[troop]]\nkind = 'rex'\nlike = 'dinosaur'\nlives = 4\n\
                  [[troop]]\nkind = 'tank'\nlike = 'tank'\nlives = 9";
    let field = read(troops, "figures = { 'big rex' = 1, tank = 1 }").unwrap().field;
    let shown: Vec<_> = field
        .figures
        .iter()
        .map(|it| (&*it.label, &*it.kind, it.lives, it.radius.whole()))
        .collect();
    assert_eq!(shown[..2], [("Big Rex", "dinosaur", 4, 25_400), ("Tank", "tank", 9, 28_575)]);
}

#[test]
fn a_battle_carries_the_ready_made_toys_that_it_uses_and_no_others() {
    let setup = battle("ringmail", ["infantry=3 giant=1", "infantry=3"]);
    let kinds: Vec<_> = setup.file.troop.iter().map(|toy| (&*toy.kind, &*toy.like)).collect();
    assert_eq!(kinds, [("giant", "monster")]);
}

fn toy_box(lives: u8, count: u8) -> ToyBox {
    let text = format!(
        "format = 1\nrulebook = 'Army-Guy'\n[owned]\nRex = {count}\nrifleman = 5\n\
         [[troop]]\nkind = 'Rex'\nlike = 'dinosaur'\nlives = {lives}\n[[troop]]\nkind = 'cub'\nlike = 'rex'\nbase = 1"
    );
    ToyBox::read("box", &text).unwrap()
}

#[test]
fn joining_toy_boxes_replaces_nothing_and_doing_it_twice_adds_nothing() {
    let joined = toy_box(3, 1).joined(toy_box(4, 2)).unwrap();
    let kinds: Vec<_> = joined.troop.iter().map(|toy| (&*toy.kind, &*toy.like)).collect();
    assert_eq!(
        kinds,
        [("rex", "dinosaur"), ("cub", "rex"), ("rex-2", "dinosaur"), ("cub-2", "rex-2")]
    );
    assert_eq!(
        ["rex", "rex-2", "rifleman"].map(|kind| joined.owned[kind]),
        [1.0, 2.0, 5.0].map(Number)
    );
    assert_eq!(joined.clone().joined(toy_box(4, 2)).unwrap(), joined);
    assert_eq!(ToyBox::read("box", &joined.to_toml()).unwrap(), joined);
}

#[test]
fn a_toy_keeps_what_it_had_from_one_that_is_taken_out() {
    let mut toys = toy_box(3, 1);
    assert!(toys.take_out("rex"));
    let cub = toys.checked().unwrap().cards().unwrap().pop().unwrap();
    let stat = |key| cub.stats.iter().find(|line| line.key == key).unwrap().value.to_string();
    assert_eq!(
        (stat("lives"), stat("base"), cub.like.as_deref()),
        ("3".into(), "1".into(), Some("dinosaur"))
    );
}

#[test]
fn odd_toys_go_to_each_side_in_turn() {
    let shares = toy_box(3, 1).shares().map(|share| [share["rex"], share["rifleman"]]);
    assert_eq!(shares, [[1, 2], [0, 3]]);
}

#[test]
fn players_are_warned_of_armour_that_nothing_of_the_enemys_gets_through() {
    let warned = |enemy| {
        battle("army-guy", ["tank=1", enemy]).field.advice.iter().any(|it| it.rule == "TOY-3")
    };
    assert_eq!(["heavy-gunner=3", "rifleman=2 bazooka=1"].map(warned), [true, false]);
}
