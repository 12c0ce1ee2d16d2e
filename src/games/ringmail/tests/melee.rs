//! Opposing checks, who beats whom, and flanks (RM-7 to RM-10).

use super::*;
use crate::games::read;
use crate::games::ringmail::rules::combat::Clash;
use crate::rules::Referee;

/// RM-9, from the view of the row.
const CELLS: [&str; 7] = [
    "check loses check check loses loses loses",
    "wins  check loses loses wins  loses loses",
    "check wins  check check check wins  loses",
    "check wins  check check check wins  check",
    "wins  loses check check check loses loses",
    "wins  wins  loses loses wins  check loses",
    "wins  wins  wins  check wins  wins  check",
];

fn cells() -> impl Iterator<Item = ([&'static str; 2], &'static str)> {
    let row = |(own, row): (&'static str, &'static str)| {
        TROOPS
            .into_iter()
            .zip(row.split_whitespace())
            .map(move |(other, cell)| ([own, other], cell))
    };
    TROOPS.into_iter().zip(CELLS).flat_map(row)
}

/// Red is just south of Blue, and they face these ways.
fn pair(kinds @ [red, blue]: [&str; 2], facings: [u16; 2]) -> String {
    let north = 30.05 + radii(kinds);
    format!("red {red} 30,30 @{}; blue {blue} 30,{north} @{}", facings[0], facings[1])
}

/// Checks a cell for every way that its dice can go, both in `combat` and in play.
#[track_caller]
fn assert_cell(kinds: [&str; 2], facings: [u16; 2], flanking: [bool; 2], cell: &str) {
    let ways: &[_] = match cell {
        "wins" => &[("", [false, true])],
        "loses" => &[("", [true, false])],
        _ => &[(WON, [false, true]), (LOST, [true, false]), (TIED, [false, false])],
    };
    for &(script, removed) in ways {
        let table = Table::fought(&pair(kinds, facings), script);
        assert_eq!(table.removed(), of_the_pair(removed), "{kinds:?} {facings:?}");
        let clash = Clash { kinds: kinds.map(kind), flanking };
        assert_eq!(
            scripted(script, |dice| clash.fight(table.options(), dice).unwrap()).removed,
            removed
        );
    }
}

#[test]
fn rm_9_every_cell_front_to_front() {
    assert_eq!(cells().count(), 49);
    cells().for_each(|(kinds, cell)| assert_cell(kinds, [0, 180], [false; 2], cell));
}

#[test]
fn rm_10_every_cell_on_the_flank_and_rear_for_either_side() {
    for (kinds @ [attacker, defender], cell) in cells() {
        let (own, mirrored) = match (kinds, cell) {
            (["hero", "monster"], _) | (_, "wins") => ("wins", "loses"),
            _ => ("check", "check"),
        };
        assert_cell(kinds, [0, 90], [true, false], own);
        assert_cell([defender, attacker], [180, 180], [false, true], mirrored);
    }
}

#[test]
fn rm_10_he_must_have_the_enemy_in_his_own_front() {
    assert_cell(["infantry", "cavalry"], [90, 90], [false; 2], "loses");
    assert_cell(["hero", "monster"], [180, 0], [false; 2], "check");
}

#[test]
fn rm_8_the_front_is_90_degrees_and_includes_its_edges() {
    for (facings, flanking, cell) in [
        ([0, 135], false, "loses"),
        ([0, 225], false, "loses"),
        ([0, 134], true, "check"),
        ([0, 226], true, "check"),
        ([45, 90], true, "check"),
        ([46, 90], false, "loses"),
    ] {
        assert_cell(["infantry", "cavalry"], facings, [flanking, false], cell);
    }
    let wide = format!("{}; front_arc = 90", pair(["infantry", "cavalry"], [0, 90]));
    assert_eq!(Table::fought(&wide, "").removed(), [1]);
}

#[test]
fn rm_10_infantry_who_march_on_to_a_horsemans_flank_get_a_check() {
    let mut table = Table::new("red infantry 20,30; blue cavalry 30,30; blue infantry 60,60 x2");
    table.order(&[table.chase(1, 2), table.face(2, 180.0)], WON);
    assert_eq!((table.removed(), table.now()), (vec![2], (2, Phase::Move)));
}

#[test]
fn rm_10_each_touching_pair_fights_once_and_one_lost_fight_is_enough() {
    // The infantryman takes both archers with him.
    let lines =
        "red infantry 30,30; blue archer 29,30; blue archer 31,30 @270; blue cavalry 30,31.3";
    assert_eq!(Table::fought(&lines.replace("@270", "@0"), "").removed(), [1, 2, 3]);
    // One who turns on his flank gets a check.
    assert_eq!(Table::fought(lines, LOST).removed(), [1, 2]);
}

#[test]
fn all_3_bases_touch_at_a_tenth_of_an_inch() {
    let removed = |north: f64| {
        Table::fought(&format!("red infantry 30,30; blue archer 30,{north}"), "").removed()
    };
    assert_eq!((removed(31.1), removed(31.1 + HAIR)), (vec![2], vec![]));
}

#[test]
fn rm_7_a_check_is_the_higher_total_of_two_dice_or_of_one() {
    let lines = pair(["infantry"; 2], [0, 180]);
    assert_eq!(Table::fought(&lines, "61 44").removed(), [1]);
    for (script, removed) in [("43", vec![2]), ("12", vec![1]), ("66", vec![])] {
        assert_eq!(Table::fought(&format!("{lines}; check_dice = 1"), script).removed(), removed);
    }
}

#[test]
fn rm_9_two_who_tie_fight_again_next_turn() {
    let mut table = Table::fought(&pair(["cavalry"; 2], [0, 180]), TIED);
    table.pass(LOST);
    assert_eq!(table.removed(), [1]);
}

#[test]
fn rm_9_each_cell_can_be_house_ruled_and_stands_for_its_mirror_image() {
    for (index, own) in TROOPS.into_iter().enumerate() {
        for other in TROOPS.into_iter().skip(index + 1) {
            for (cell, loser) in [("wins", 2), ("loses", 1)] {
                let removed = |kinds| {
                    let lines = format!("{}; melee_{own}_{other} = {cell}", pair(kinds, [0, 180]));
                    Table::fought(&lines, "").removed()
                };
                assert_eq!([removed([own, other]), removed([other, own])], [[loser], [3 - loser]]);
            }
        }
    }
}

#[test]
fn rm_6_a_figure_who_is_beaten_twice_is_told_as_one_loss() {
    let mob = "red cavalry 30,28.75; red knight 30,31.25; blue infantry 30,30";
    let text = scenario(&format!("melee_from_turn = 1; {TO_THE_LAST}; {mob}"));
    let referee = Referee::start(read("test", &text).unwrap(), 1, Vec::new());
    let events = referee.record().steps[0].events.iter().filter(|it| it.text.contains("beats"));
    let results: Vec<_> = events.map(|it| it.text.split_once(". ").unwrap().1).collect();
    assert_eq!(results, ["blue loses 1.", "Nobody else falls."]);
}

#[test]
fn rm_10_a_flank_that_changes_nothing_is_not_told_apart() {
    let pairs = "red cavalry 20,28.75; red cavalry 40,28.75; \
        blue infantry 20,30 @180; blue infantry 40,30 @90";
    let text = scenario(&format!("melee_from_turn = 1; {TO_THE_LAST}; {pairs}"));
    let story = Referee::start(read("test", &text).unwrap(), 1, Vec::new()).record().story();
    assert!(
        story.contains("2 of red's cavalry beat 2 of blue's infantry. blue loses 2."),
        "{story}"
    );
}
