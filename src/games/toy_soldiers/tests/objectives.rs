//! Every way that a battle ends.

use super::*;

/// A turn in which nobody does anything.
fn wait(table: &mut Table) {
    table.orders(&"M".repeat(table.state.roster.all_units().count()));
    table.finish(&[]);
}

#[test]
fn ts_27_the_side_that_destroys_every_enemy_wins() {
    let mut table = Table::new("green r 50,10; tan r 50,100; tan r 90,100");
    for (orders, target, result) in [("SMM", 1, "undecided"), ("SM", 2, "Green")] {
        table.orders(orders);
        table.finish(&[]);
        table.aim(0, target);
        table.fire(0, &[4]);
        assert_eq!(table.result(), result);
    }
    assert!(!table.state.roster.outcome.unwrap().by_turn_limit);
}

const FLAGS: &str = "flags 100,10 100,150";

/// The result after two quiet turns.
fn after_two_turns(squads: &str) -> &'static str {
    let mut table = Table::new(&format!("{FLAGS}; {squads}"));
    wait(&mut table);
    assert_eq!(table.result(), "undecided");
    wait(&mut table);
    table.result()
}

#[test]
fn ts_28_a_flag_is_planted_in_its_owners_half() {
    let table = Table::new("flags; green r 50,10; tan r 50,190");
    assert_eq!(table.ruling(&Action::PlantFlag { at: cm(50.0, 100.0) }), "ok");
    assert_eq!(table.ruling(&Action::PlantFlag { at: cm(50.0, 100.0 + HAIR) }), "flag-astray");
}

#[test]
fn ts_28_touching_the_enemys_flag_at_two_resets_running_wins() {
    assert_eq!(after_two_turns("green r 100,147.246; tan r 10,190"), "Green");
    assert_eq!(after_two_turns("green r 100,147.2459; tan r 10,190"), "undecided");
    assert_eq!(after_two_turns("green r 100,11; tan r 10,190"), "undecided");
}

#[test]
fn ts_28_a_defender_within_thirty_of_the_flag_saves_it() {
    assert_eq!(after_two_turns("green r 100,148; tan r 100,182.5"), "undecided");
    assert_eq!(after_two_turns("green r 100,148; tan r 100,182.5001"), "Green");
}

#[test]
fn ts_28_both_flags_taken_at_once_is_a_draw() {
    assert_eq!(after_two_turns("green r 100,148; tan r 100,12"), "draw");
}

#[test]
fn ts_28_it_must_be_the_same_man() {
    let mut table = Table::new(&format!("{FLAGS}; green rr 100,148 100,145; tan r 10,190"));
    wait(&mut table);
    table.orders("MM");
    table.act(&table.walks(0, &[&[(0.0, -3.0)], &[(0.0, 3.0)]]), &[]);
    table.finish(&[]);
    assert_eq!(table.result(), "undecided");
    wait(&mut table);
    assert_eq!(table.result(), "Green");
}

#[test]
fn ts_28_a_defender_who_comes_near_and_is_shot_still_restarts_the_count() {
    let mut table = Table::new(&format!("{FLAGS}; green r 100,148; tan r 100,190; tan r 10,190"));
    wait(&mut table);
    table.orders("SMM");
    table.act(&stay(0), &[]);
    table.go(1, 0.0, -10.0);
    table.finish(&[]);
    table.aim(0, 1);
    table.fire(0, &[6]);
    assert_eq!(table.result(), "undecided");
    wait(&mut table);
    assert_eq!(table.result(), "Green");
}

#[test]
fn ts_28_a_holder_who_is_shot_wins_nothing() {
    let mut table = Table::new(&format!("{FLAGS}; green r 100,148; green r 9,9; tan r 10,190"));
    wait(&mut table);
    table.orders("MMS");
    table.finish(&[]);
    table.aim(2, 0);
    table.fire(2, &[6]);
    assert_eq!(table.result(), "undecided");
}

/// Man 0 stands at 50,27.5 with the cone, and Green is to move in turn 2.
fn carrying(orders: &str) -> Table {
    let lines = "cone 50,30; green r 50,17.5; green r 70,10; tan r 50,55";
    let mut table = Table::ordered(lines, "MMM");
    table.go(0, 0.0, 10.0);
    table.finish(&[]);
    table.orders(orders);
    table
}

#[test]
fn ts_29_the_cone_starts_midway_unless_the_scenario_places_it() {
    let text = scenario("cone 1,1; green r 50,10; tan r 50,190").0.replace("at = [1, 1]", "");
    let setup = crate::games::read("test", &text).unwrap();
    assert_eq!(setup.start_unwatched(1).placement().prop_at(CONE), Some(cm(100.0, 100.0)));
}

#[test]
fn ts_29_a_man_picks_the_cone_up_by_ending_his_move_against_it() {
    for (north, carrier) in [(17.246, Some(0)), (17.2459, None), (30.0, None)] {
        let mut table = Table::ordered("cone 50,30; green r 50,10; tan r 50,190", "MM");
        table.go(0, 0.0, north);
        assert_eq!(table.cone().1, carrier);
    }
}

#[test]
fn ts_29_he_carries_it_at_normal_speed_and_cannot_hand_it_on() {
    let mut table = carrying("MMM");
    table.go(1, -17.4, 17.5);
    assert_eq!(table.cone(), (cm(50.0, 27.5), Some(0)));
    table.act(&stay(2), &[]);
    table.go(0, -30.0, 0.0);
    assert_eq!(table.cone(), (cm(20.0, 27.5), Some(0)));
}

#[test]
fn ts_29_touching_his_own_back_edge_wins() {
    // His base's edge ends 0.254 cm from the table's, or a micrometre more.
    for (south, result) in [(25.996, "Green"), (25.9959, "undecided")] {
        let mut table = carrying("MMM");
        table.go(0, 0.0, -south);
        assert_eq!(table.result(), "undecided");
        table.finish(&[]);
        assert_eq!(table.result(), result);
    }
    let mut table = Table::new("cone 2,198; green r 1.25,198.75; tan r 90,190");
    wait(&mut table);
    assert_eq!((table.cone().1, table.result()), (Some(0), "undecided"), "the wrong edges");
}

#[test]
fn ts_29_a_carrier_shot_on_his_way_home_drops_it_at_the_counter() {
    for (along, y) in [(Along(20), 14.5), (Along::END, 1.5)] {
        let mut table = carrying("MMS");
        table.go(0, 0.0, -26.0);
        table.finish(&[]);
        table.act(&aim(2, 0, along, &[]), &[]);
        table.fire(2, &[4]);
        assert_eq!((table.cone().1, table.result()), (None, "undecided"));
        assert_near(table.cone().0, (50.0, y), 1);
    }
}

#[test]
fn ts_29_the_cone_stays_put_if_he_is_shot_before_he_reaches_it() {
    let mut table = Table::ordered("cone 50,30; green r 50,8; green r 9,9; tan r 50,99", "MMS");
    table.go(0, 0.0, 20.0);
    table.finish(&[]);
    table.act(&aim(2, 0, Along(20), &[]), &[]);
    table.fire(2, &[4]);
    assert_eq!(table.cone(), (cm(50.0, 30.0), None));
}

#[test]
fn ts_29_a_dropped_cone_lies_until_a_later_move_phase() {
    let mut table = Table::standing("cone 50,30; green rr 50,30 50,27.4; tan r 50,99", "MS");
    table.aim(1, 0);
    table.fire(1, &[4]);
    assert_eq!(table.cone(), (cm(50.0, 30.0), None));
    wait(&mut table);
    assert_eq!(table.cone().1, Some(1));
}

#[test]
fn ts_29_a_carrier_lost_hand_to_hand_drops_it_before_the_win_is_checked() {
    for (dice, carrier, result) in [([1, 2], None, "undecided"), ([2, 2], Some(0), "Green")] {
        let lines = "cone 50,1.25; green r 50,1.25; green r 9,99; tan r 50,3.8";
        let mut table = Table::ordered(lines, "MMM");
        table.finish(&dice);
        assert_eq!((table.cone(), table.result()), ((cm(50.0, 1.25), carrier), result));
    }
}

#[test]
fn all_7_the_limit_is_thirty_turns_unless_given_and_the_result_says_so() {
    let mut table = Table::new("green r 50,10; tan r 50,190");
    (0..29).for_each(|_| wait(&mut table));
    assert_eq!(table.result(), "undecided");
    wait(&mut table);
    let outcome = table.state.roster.outcome.unwrap();
    assert_eq!((table.result(), outcome.turns, outcome.by_turn_limit), ("draw", 30, true));
}

#[test]
fn all_7_a_limit_of_zero_is_none_and_is_for_people_only() {
    let lines = "turns 0; green r 50,10; tan r 50,190";
    let mut table = Table::new(lines);
    (0..40).for_each(|_| wait(&mut table));
    assert_eq!(table.result(), "undecided");
    let setup = crate::games::read("test", &scenario(lines).0).unwrap();
    assert!(setup.check_for_computers().is_err());
}

/// A battle of one turn, in which two of Green's men fire at Tan's four and they fire back.
fn at_the_limit(objective: &str, green_lost: usize, tan_lost: usize) -> &'static str {
    let lines = format!("turns 1; {objective}; green rr 50,120; tan rrrr 90,190");
    let mut table = Table::standing(&lines, "SS");
    table.finish(&[]);
    table.fire(0, &[0, 1].map(|die| if die < tan_lost { 6 } else { 1 }));
    table.fire(1, &[0, 1, 2, 3].map(|die| if die < green_lost { 6 } else { 1 }));
    table.result()
}

#[test]
fn all_7_the_smaller_share_lost_wins_and_equal_shares_draw() {
    assert_eq!(at_the_limit("", 0, 1), "Green");
    assert_eq!(at_the_limit("", 1, 1), "Tan");
    assert_eq!(at_the_limit("", 1, 2), "draw");
}

#[test]
fn all_7_holding_the_objective_counts_before_losses() {
    assert_eq!(at_the_limit("cone 48,120", 1, 0), "Green");
    assert_eq!(at_the_limit("flags 9,9 48,120", 1, 0), "Green");
    assert_eq!(at_the_limit("cone 55,120", 1, 0), "Tan", "the carrier was the man who fell");
}

#[test]
fn all_8_a_side_may_concede_out_of_its_turn() {
    let mut table = Table::ordered("green r 50,10; tan r 50,190", "MM");
    table
        .state
        .concede(&table.rules, TAN, &mut StepContext::new(&mut Typed::new(&[]), false))
        .unwrap();
    assert_eq!(table.result(), "Green");
    assert!(table.state.roster.waiting.is_empty());
}

#[test]
fn all_8_a_side_with_no_men_has_lost_whatever_the_objective() {
    for objective in ["", "cone 100,100", FLAGS] {
        for (dice, result) in [([1, 6], "Tan"), ([6, 1], "Green"), ([6, 6], "draw")] {
            let mut table = Table::standing(&format!("{objective}; green r 9,9; tan r 9,99"), "SS");
            table.finish(&[]);
            table.finish(&dice);
            assert_eq!(table.result(), result);
        }
    }
}
