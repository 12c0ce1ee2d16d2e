//! The Range phase (RM-11 and RM-12).

use super::*;
use crate::games::ringmail::rules::combat::Shot;

const SHOOTERS: [&str; 3] = ["archer", "hero", "wizard"];
/// Targets of which one is worth asking Red about, whichever cell is house-ruled.
const SPARE: &str = "blue cavalry 10,20; blue hero 50,20";

/// RM-11: from the front, and from flank or rear.
fn row(shooter: &str, target: &str) -> [&'static str; 2] {
    match (shooter, target) {
        (_, "cavalry" | "hero") => ["removed", "removed"],
        (_, "archer") => ["check", "check"],
        ("hero", "monster") => ["check", "removed"],
        (_, "engine") => ["nothing", "nothing"],
        _ => ["nothing", "check"],
    }
}

/// Checks a cell for every way that its dice can go, both in `combat` and in play.
#[track_caller]
fn assert_cell([shooter, target]: [&str; 2], facing: u16, house_rule: &str, cell: &str) {
    let ways: &[_] = match cell {
        "removed" => &[("", true)],
        "nothing" => &[("", false)],
        _ => &[(WON, true), (LOST, false), (TIED, false)],
    };
    for &(script, falls) in ways {
        let mut table = Table::shooting(&format!(
            "red {shooter} 30,20; blue {target} 30,40 @{facing}; {SPARE}; {house_rule}"
        ));
        table.order(&[shoot(1, 2)], script);
        assert_eq!(table.removed(), of_the_pair([false, falls]), "{shooter} {target} {facing}");
        let shot = Shot { shooter: kind(shooter), target: kind(target), flanking: facing != 180 };
        let bout = scripted(script, |dice| shot.loose(None, table.options(), dice).unwrap());
        assert_eq!(bout.removed, [false, falls]);
    }
}

fn aim(lines: &str) -> String {
    Table::shooting(lines).ruling_in(Phase::Range, shoot(1, 2))
}

#[test]
fn rm_11_every_cell_from_the_front_the_flank_and_the_rear() {
    for shooter in SHOOTERS {
        for target in TROOPS.into_iter().chain(["engine"]) {
            let [front, flank] = row(shooter, target);
            for (facing, cell) in [(180, front), (90, flank), (0, flank)] {
                assert_cell([shooter, target], facing, "", cell);
            }
        }
    }
}

#[test]
fn rm_11_each_cell_can_be_house_ruled() {
    let targets = TROOPS.into_iter().chain(["engine"]);
    let rows = targets.map(|target| (["archer", target], format!("shot_{target}")));
    for (kinds, key) in rows.chain([(["hero", "monster"], "hero_shot_monster".into())]) {
        let cells = row(kinds[0], kinds[1]);
        for ((aspect, facing), cell) in [("front", 180), ("flank", 90)].into_iter().zip(cells) {
            let other = if cell == "removed" { "nothing" } else { "removed" };
            assert_cell(kinds, facing, &format!("{key}_{aspect} = {other}"), other);
        }
    }
}

#[test]
fn rm_11_only_archers_heroes_and_wizards_shoot_and_they_reach_24_in() {
    for shooter in TROOPS.into_iter().chain(["engine"]) {
        let at = |range: f64, house_rule| {
            let north = 10.0 + range + radii([shooter, "cavalry"]);
            aim(&format!("red {shooter} 30,10; blue cavalry 30,{north}; {house_rule}"))
        };
        if SHOOTERS.contains(&shooter) {
            assert_eq!([at(24.0, ""), at(24.0 + HAIR, "")], ["ok", "RM-11 out-of-range"]);
            assert_eq!(at(30.0, "bow_range = 30"), "ok");
        } else {
            assert_eq!(at(10.0, ""), "RM-11 unarmed");
        }
    }
}

#[test]
fn rm_8_shooters_fire_all_round() {
    assert_eq!(aim("red archer 30,20 @180; blue cavalry 30,40"), "ok");
}

#[test]
fn rm_12_a_pair_who_shoot_at_each_other_take_one_check() {
    for (script, removed) in [(WON, vec![2]), (LOST, vec![1]), (TIED, vec![])] {
        let mut table = Table::shooting("red archer 30,20; blue archer 30,40");
        table.order(&[shoot(1, 2), shoot(2, 1)], script);
        assert_eq!(table.removed(), removed);
    }
}

#[test]
fn rm_12_he_is_unharmed_if_his_target_shoots_at_somebody_else() {
    let mut table = Table::shooting("red archer 30,20; red cavalry 40,20; blue archer 30,40");
    table.order(&[shoot(1, 3), shoot(3, 2)], LOST);
    assert_eq!(table.removed(), [2]);
}

#[test]
fn rm_12_any_shooter_who_loses_a_check_to_one_who_shoots_back_is_removed() {
    let mut table = Table::shooting("red wizard 30,20; red cavalry 40,20; blue archer 30,40");
    table.order(&[shoot(1, 3), shoot(3, 1)], LOST);
    assert_eq!(table.removed(), [1]);
}

#[test]
fn rm_6_a_figure_who_is_shot_still_shoots() {
    for (blue, script) in [("hero", ""), ("archer", WON)] {
        let mut table = Table::shooting(&format!("red hero 30,20; blue {blue} 30,40"));
        table.order(&[shoot(1, 2), shoot(2, 1)], script);
        assert_eq!(table.removed(), [1, 2]);
    }
}

#[test]
fn rm_12_each_has_one_target_and_a_new_one_replaces_it() {
    let mut table = Table::shooting(&format!("red archer 30,20; blue cavalry 30,40; {SPARE}"));
    table.order(&[shoot(1, 2), shoot(1, 3)], "");
    assert_eq!(table.removed(), [3]);
}

#[test]
fn rm_12_enemies_block_a_shot_and_friends_do_not() {
    let lines = "red archer 30,20; blue cavalry 30,40";
    assert_eq!(aim(&format!("{lines}; blue infantry 30.4,30")), "RM-12 behind-enemy");
    assert_eq!(aim(&format!("{lines}; blue infantry 30.5,30")), "ok");
    let table = Table::shooting(&format!("{lines}; red monster 30,30"));
    assert_eq!(
        [shoot(1, 3), shoot(1, 2)].map(|shot| table.ruling(shot)),
        ["ok", "RM-12 no-target"]
    );
}

#[test]
fn rm_12_nobody_shoots_at_or_from_a_melee() {
    let mut table = Table::shooting(
        "red archer 30,20; red archer 40,30; blue cavalry 40,31.3; blue cavalry 30,40",
    );
    assert_eq!(
        [shoot(1, 3), shoot(2, 4), shoot(1, 4)].map(|shot| table.ruling_in(Phase::Range, shot)),
        ["RM-12 into-melee", "RM-12 engaged", "ok"]
    );
}

#[test]
fn rm_2_obstacles_stop_arrows_and_rivers_do_not() {
    let across = |piece| aim(&format!("red archer 30,20; blue cavalry 30,40; {piece} 20,28 40,32"));
    for obstacle in ["forest", "rock", "building", "block", "wall", "hedge", "fence"] {
        assert_eq!(across(obstacle), "RM-2 out-of-sight");
    }
    assert_eq!(["water", "ditch", "hill", "road"].map(across), ["ok"; 4]);
}
