//! How a battle ends (SW-22, SW-23, ALL-7 and ALL-8).

use super::*;

const DUEL: &str = "red infantry 30,10; blue infantry 30,17";

fn result_of(lines: &str, shots: &[(u16, u16)], script: &str) -> &'static str {
    let mut table = Table::new(lines);
    table.end_turn(shots, script);
    table.result()
}

#[test]
fn example_losing_16_of_32_ends_the_battle() {
    let army = |side: &str, y: u8| [10, 25, 40, 55].map(|x| format!("{side} infantry {x},{y}"));
    let lines = [army("red", 10), army("blue", 17)].concat().join(";");
    let shots = [(1, 5), (2, 6), (3, 7)];
    assert_eq!(result_of(&lines, &shots, "66 66 44"), "red");
    assert_eq!(result_of(&lines, &shots, "66 66 43"), "undecided");
}

#[test]
fn sw_22_when_both_are_broken_the_smaller_share_lost_wins() {
    let shots = [(1, 2), (2, 1)];
    assert_eq!(result_of(DUEL, &shots, "44 55"), "blue");
    assert_eq!(result_of(DUEL, &shots, "44 44"), "draw");
    let unequal = "red infantry 30,10 x10; blue infantry 30,17";
    assert_eq!(result_of(unequal, &shots, "55 66"), "red");
    assert_eq!(result_of(&format!("{DUEL}; breaking_loss = 25"), &[(1, 2)], "22"), "red");
}

#[test]
fn sw_22_routers_count_once_they_are_off_the_table() {
    let mut table = Table::new(&format!("red infantry 30,55; blue infantry 30,56; {FAR}"));
    table.end_turn(&[], "bbbbbbbb rrrrrbbb");
    table.pass();
    table.assert_at(2, (30.0, 68.0));
    assert_eq!(table.result(), "undecided");
    table.pass();
    assert_eq!(table.result(), "red");
}

#[test]
fn sw_22_an_objective_outranks_losses() {
    let mut table = Table::new("hold; red infantry 36,36; blue infantry 36,43");
    table.pass();
    table.end_turn(&[(2, 1)], "66");
    assert_eq!((table.men([1]), table.result()), ([2], "red"));
}

#[test]
fn sw_23_hold_needs_a_unit_within_3_in_and_no_enemy_within_6_for_two_turn_ends() {
    let holds = |ours: f64, theirs: f64, rules: &str| {
        let (south, north) = (35.5 - ours, 36.5 + theirs);
        let mut table = Table::new(&format!(
            "hold; red infantry 36,{south} x7; blue infantry 36,{north} x7{rules}"
        ));
        table.pass();
        assert_eq!(table.result(), "undecided");
        table.pass();
        table.result() == "red"
    };
    assert!(holds(3.0, 6.0 + HAIR, ""));
    assert!(!holds(3.0 + HAIR, 9.0, "") && !holds(3.0, 6.0, ""));
    assert!(holds(4.0, 5.5, "; hold_within = 4; hold_clear = 5"));
}

#[test]
fn sw_23_the_two_turns_must_be_running_and_staff_hold_nothing() {
    let mut table = Table::new(&format!("hold; red infantry 36,36; red staff 36,38; {FAR}"));
    for north in [0.0, -6.0, 6.0, 0.0] {
        assert_eq!(table.result(), "undecided");
        table.go(1, Line, north);
        table.pass();
    }
    assert_eq!(table.result(), "red");
}

#[test]
fn sw_23_a_wagon_wins_at_the_far_edge_and_loses_by_capture() {
    for (north, result) in [(6.0, "red"), (5.8, "undecided")] {
        let mut table = Table::new(&format!("escort; red wagon 20,65; {DUEL}"));
        table.go(1, Column, north);
        table.pass();
        assert_eq!(table.result(), result);
    }
    for (second_wagon, result) in [("", "blue"), ("red wagon 10,10;", "undecided")] {
        let mut table = Table::new(&format!("escort; red wagon 30,22; {second_wagon} {DUEL} @0"));
        table.act(&Action::Finish);
        table.answer(&tap(if second_wagon.is_empty() { 3 } else { 4 }, (30.0, 22.0)));
        table.pass();
        assert_eq!(table.result(), result);
    }
}

#[test]
fn all_7_at_the_limit_the_holder_wins_and_otherwise_the_smaller_loss() {
    assert_eq!(result_of(&format!("{DUEL}; turns 1"), &[], ""), "draw");
    assert_eq!(result_of(&format!("{DUEL}; turns 1"), &[(2, 1)], "11"), "blue");
    let held = "hold; turns 1; red infantry 36,36; blue infantry 36,43";
    assert_eq!(result_of(held, &[(2, 1)], "11"), "red");
}

#[test]
fn all_8_a_side_with_no_men_left_has_lost_even_if_its_wagon_is_through() {
    let mut table =
        Table::new("escort; red wagon 20,65; red infantry 30,10 x4; blue infantry 30,17");
    table.go(1, Column, 6.0);
    table.end_turn(&[(3, 2)], "66");
    assert_eq!(table.result(), "blue");
}

#[test]
fn all_8_a_side_may_concede() {
    let (mut table, mut dice) = (Table::new(DUEL), Typed::new(&[]));
    table.state.concede(&table.rules, SideId(0), &mut StepContext::new(&mut dice, false)).unwrap();
    assert_eq!(table.result(), "blue");
}
