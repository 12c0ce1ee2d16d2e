//! How far men go, and what is in their way.

use super::*;
use crate::table::Pose;

fn with(terrain: &str) -> Table {
    Table::new(&format!("green r 30,10; tan r 30,50; {terrain}"))
}

#[test]
fn ag_7_a_man_runs_8_in_or_crawls_1() {
    let table = with("");
    table.assert_reach(0, 8.0);
    let crawl = |north| table.ruling(&table.crawl(0, north));
    assert_eq!([crawl(1.0), crawl(1.0 + HAIR)], ["ok", "AG-7 too-far"]);
}

#[test]
fn ag_7_climbing_costs_the_height_going_up_and_nothing_coming_down() {
    with("wall 1 box 0,12 60,13").assert_reach(0, 7.0);
    with("wall 0.5 box 0,11 60,12; rock 0.75 disc 30,14 1").assert_reach(0, 6.75);
    with("block 1 box 28,8 32,12").assert_reach(0, 8.0);
}

#[test]
fn ag_7_a_wall_is_paid_for_at_each_crossing() {
    let table = with("wall 1 box 0,11 60,11.5");
    let there_and_back = |back: f64| table.ruling(&table.walk(0, &[(0.0, 3.0), (0.0, -back)]));
    assert_eq!([there_and_back(3.0), there_and_back(3.0 + HAIR)], ["ok", "AG-7 too-far"]);
}

#[test]
fn ag_7_from_one_piece_to_the_next_only_the_rise_is_paid() {
    // Steps up, steps down, a level join, and two walls that cross.
    with("block 0.5 box 0,11 60,12; block 1 box 0,12 60,13").assert_reach(0, 7.0);
    with("block 1 box 0,11 60,12; block 0.5 box 0,12 60,13").assert_reach(0, 7.0);
    with("block 1 box 0,11 60,12; block 1 box 0,12 60,13").assert_reach(0, 7.0);
    with("wall 0.75 box 0,12 60,13; wall 0.75 box 29,11 31,14").assert_reach(0, 7.25);
}

#[test]
fn ag_7_a_bend_at_the_very_foot_of_a_wall_does_not_dodge_the_climb() {
    let table = with("wall 1 box 0,12 60,13");
    let ruling = |last: f64| table.ruling(&table.walk(0, &[(0.0, 2.0), (0.0, last)]));
    assert_eq!([ruling(5.0), ruling(5.0 + HAIR)], ["ok", "AG-7 too-far"]);
    assert_eq!(table.ruling(&table.walk(0, &[(0.0, 2.5), (0.0, 4.5)])), "ok", "a bend on top");
}

#[test]
fn ag_7_anything_over_1_in_is_solid_and_anything_flat_is_nothing() {
    for kind in ["wall", "building", "rock", "hedge"] {
        let table = with(&format!("{kind} {} box 0,12 60,13", 1.0 + HAIR));
        assert_eq!(table.ruling(&table.walk(0, &[(0.0, 5.0)])), "AG-7 solid");
    }
    with("water 0 box 0,12 60,18; road 0 box 29,0 31,60").assert_reach(0, 8.0);
}

#[test]
fn ag_7_a_gap_must_be_as_wide_as_his_base() {
    let ruling = |east: f64| {
        let table = with(&format!("block 2 box 20,12 29.625,13; block 2 box {east},12 40,13"));
        table.ruling(&table.walk(0, &[(0.0, 5.0)]))
    };
    assert_eq!([ruling(30.375), ruling(30.375 - HAIR)], ["ok", "AG-7 solid"]);
}

#[test]
fn ag_7_he_stops_beside_a_low_piece_or_wholly_on_top() {
    let table = with("block 1 box 20,12 40,16");
    let ruling = |north| table.ruling(&table.walk(0, &[(0.0, north)]));
    assert_eq!([1.625, 2.375].map(ruling), ["ok"; 2]);
    assert_eq!([1.625 + HAIR, 2.375 - HAIR].map(ruling), ["AG-7 no-footing"; 2]);
}

#[test]
fn ag_7_there_is_no_melee_and_men_in_contact_shoot_and_part_freely() {
    let mut table = Table::armed("green r 30,10; tan r 30,12");
    table.go(0, 0.0, 1.25);
    assert_eq!(table.needs(0, 1), [7, 8, 9]);
    table.pass();
    table.assert_reach(1, 8.0);
}

#[test]
fn ag_8_a_crawl_of_no_distance_lays_him_down_and_counts_as_moving() {
    let mut table = Table::armed(DUEL);
    table.act(&table.crawl(0, 0.0), &[]);
    assert_eq!(table.state.table.placement.stand(FigureId(0)).pose, Pose::Prone);
    assert_eq!(table.needs(0, 1)[0], 7);
    table.pass();
    assert_eq!(table.needs(1, 0)[0], 9);
    table.pass();
    assert_eq!((table.man(0).is_prone, table.needs(0, 1)[0]), (true, 6));
}

#[test]
fn ag_8_any_other_move_stands_him_up() {
    for (north, need) in [(0.0, 7), (0.5, 7), (8.0, 11)] {
        let mut table = Table::armed(DUEL).with_prone(0);
        table.go(0, 0.0, north);
        assert_eq!((table.man(0).is_prone, table.needs(0, 1)[0]), (false, need));
    }
}

#[test]
fn all_1_a_move_is_as_long_as_the_path_walked() {
    let table = with("");
    let ruling = |last: f64| table.ruling(&table.walk(0, &[(3.0, 4.0), (-last, 0.0)]));
    assert_eq!([ruling(3.0), ruling(3.0 + HAIR)], ["ok", "AG-7 too-far"]);
}

#[test]
fn all_2_a_move_just_over_the_limit_does_not_read_as_the_limit() {
    let table = with("wall 1 box 0,12 60,13");
    let refusal = ruling::<ArmyGuy>(table.view(), &table.walk(0, &[(0.0, 7.02)])).unwrap_err();
    assert_eq!(refusal.text, "That is 8.02 in with the climbing. He can run 8 in.");
}

#[test]
fn all_4_men_pass_through_friends_and_allies_but_not_enemies() {
    let table =
        Table::new("green rr 30,10 30,12; tan r 32,10; grey r 28,10; green team; grey team");
    let ruling = |step| table.ruling(&table.walk(0, &[step]));
    assert_eq!([(0.0, 4.0), (-4.0, 0.0)].map(ruling), ["ok"; 2]);
    assert_eq!(ruling((4.0, 0.0)), "ALL-4 through-enemy");

    let past = |x: f64| {
        let table = Table::new(&format!("green r 30,10; tan r {x},13"));
        table.ruling(&table.walk(0, &[(0.0, 6.0)]))
    };
    assert_eq!([past(30.75), past(30.75 - HAIR)], ["ok", "ALL-4 through-enemy"]);
}

#[test]
fn all_4_men_never_end_overlapping() {
    let table = Table::new("green rr 30,10; tan r 30,50");
    let ruling = |east| table.ruling(&table.walk(0, &[(east, 0.0)]));
    assert_eq!([ruling(1.25), ruling(1.25 + HAIR)], ["ok", "ALL-4 overlap"]);
    let both = |a, b| Action::Move { walks: vec![table.steps(0, &[a]), table.steps(1, &[b])] };
    assert_eq!(table.ruling(&both((1.0, 3.0), (-1.0, 3.0))), "ALL-4 overlap");
    assert_eq!(table.ruling(&both((2.0, 0.0), (-2.0, 0.0))), "ok", "they may change places");
}

#[test]
fn all_4_the_edge_of_the_table_is_a_wall() {
    let table = Table::new("green r 30,2; tan r 30,50");
    let ruling = |steps: &[Xy]| table.ruling(&table.walk(0, steps));
    assert_eq!(ruling(&[(0.0, -1.625)]), "ok");
    assert_eq!(ruling(&[(0.0, -1.625 - HAIR)]), "ALL-4 off-table");
    assert_eq!(ruling(&[(0.0, -3.0), (0.0, 3.0)]), "ALL-4 off-table");
}
