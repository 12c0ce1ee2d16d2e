//! The rulings for every game, as they fall out in this one.

use super::*;

#[test]
fn all_1_and_all_2_a_bow_reaches_exactly_24_in_between_the_edges_of_bases() {
    let ruling = |gap: f64| {
        let y = 10.0 + radii(["archer", "cavalry"]) + gap;
        let mut table = Table::marching(&format!("red archer 30,10; blue cavalry 30,{y}"));
        table.ruling_in(Phase::Range, shoot(1, 2))
    };
    assert_eq!([24.0, 24.0 + HAIR].map(ruling), ["ok", "RM-11 out-of-range"]);
}

#[test]
fn all_1_a_move_is_as_long_as_the_path_walked() {
    let table = Table::marching("red archer 30,10");
    let dog_leg = |x| table.ruling(table.walk(1, &[(30.0, 13.0), (x, 13.0)]));
    assert_eq!([33.0, 33.0 + HAIR].map(dog_leg), ["ok", "RM-4 too-far"]);
}

#[test]
fn all_5_a_line_that_only_touches_a_corner_is_clear_both_ways() {
    let rulings = |corner: f64| {
        let lines = format!("red archer 30,10; blue archer 38,18; rock {corner},10 40,14");
        let mut table = Table::marching(&lines);
        [shoot(1, 2), shoot(2, 1)].map(|shot| table.ruling_in(Phase::Range, shot))
    };
    assert_eq!(rulings(34.0), ["ok"; 2]);
    assert_eq!(rulings(33.99), ["RM-2 out-of-sight"; 2]);
}

#[test]
fn all_6_a_tied_roll_off_is_rolled_again() {
    let table = Table::opened("movement = initiative", &[TIED, TIED, LOST].concat());
    assert_eq!(table.state.roster.waiting.iter().collect::<Vec<_>>(), [BLUE]);
}

#[test]
fn all_7_the_limit_is_30_turns_unless_the_scenario_says() {
    let mut table = Table::new("");
    (1..30).for_each(|_| table.pass(""));
    assert_eq!((table.now(), table.result()), ((30, Phase::Move), "undecided"));
    table.pass("");
    assert_eq!(table.result(), "draw");
}

#[test]
fn all_8_a_side_may_surrender_even_when_its_orders_are_given() {
    let mut table = Table::new("");
    table.answer(RED, &Answer::to(Answer::FINISH), "");
    scripted("", |dice| {
        table.state.concede(&table.rules, RED, &mut StepContext::new(dice, false)).unwrap()
    });
    assert_eq!(table.result(), "blue");
}
