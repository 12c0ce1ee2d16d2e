//! Hills, forests and ditches (AG-7 and AG-9). Heights come from similar triangles, as in `cover`.

use super::*;

fn with(terrain: &str) -> Table {
    Table::armed(&format!("{DUEL}; {terrain}"))
}

/// How many inches are hidden of Tan from Green, and of Green from Tan.
#[track_caller]
fn assert_hidden(table: &Table, wanted: [f64; 2]) {
    let hidden = [table.seen(0, 1), table.seen(1, 0)].map(|seen| 1.5 * (1.0 - seen / 100.0));
    let is_near = |man: usize| (hidden[man] - wanted[man]).abs() < 0.001;
    assert!(is_near(0) && is_near(1), "{hidden:?}, not {wanted:?}");
}

#[test]
fn ag_7_a_man_walks_up_a_hill_paying_its_height_and_down_for_nothing() {
    with("hill 3 box 20,12 40,20").assert_reach(0, 5.0);
    with("hill 2 box 20,11 40,20; hill 3.5 box 20,13 40,20").assert_reach(0, 4.5);
    with("hill 3 box 20,5 40,12").assert_reach(0, 8.0);
}

#[test]
fn ag_7_no_hill_is_too_high_for_a_run_from_its_foot() {
    // 8 in, less his base and half an inch, is 6.75.
    with("hill 20 box 20,10.5 40,20").assert_reach(0, 1.25);
    let slow = "green r 30,10 with move = 2; tan r 30,30; hill 20 box 20,10.5 40,20";
    Table::new(slow).assert_reach(0, 1.25);
}

#[test]
fn ag_7_on_a_hill_an_obstacle_is_only_as_high_as_it_stands_above_it() {
    let hill = |height| with(&format!("hill 2 box 20,5 40,25; block {height} box 25,12 35,13"));
    hill(1.5).assert_reach(0, 8.0);
    hill(3.0).assert_reach(0, 7.0);
    assert_eq!(hill(3.1).ruling(&hill(3.1).walk(0, &[(0.0, 5.0)])), "AG-7 solid");
}

#[test]
fn ag_7_he_sees_and_is_seen_from_the_top_of_a_hill() {
    let wall = "wall 2 box 20,20 40,21";
    assert_hidden(&with(wall), [1.5, 1.5]);
    let table = with(&format!("{wall}; hill 3 box 25,5 35,11"));
    assert_hidden(&table, [4.4 - 2.4 / 0.55, 1.4 + 1.6 / 0.95 - 3.0]);
    assert_hidden(&with("hill 3 box 25,15 35,25"), [1.5, 1.5]);
}

#[test]
fn ag_7_a_forest_neither_stops_nor_slows_him_and_he_stands_on_its_floor() {
    let table = with("forest 4 box 20,12 40,25");
    table.assert_reach(0, 8.0);
    assert_eq!(table.ruling(&table.walk(0, &[(0.0, 2.0)])), "ok", "astride its edge");
    assert_hidden(&with("forest 4 box 20,9 40,10.5; wall 2 box 20,20 40,21"), [1.5, 1.5]);
}

#[test]
fn ag_9_each_inch_of_forest_hides_a_third_of_a_man_but_for_the_firers_own() {
    assert_hidden(&with("forest 4 box 20,29 40,40"), [0.5, 0.0]);
    assert_hidden(&with("forest 4 box 20,28.5 40,40"), [0.75, 0.25]);
    assert_hidden(&with("forest 4 box 20,15 40,16; forest 3 box 20,20 40,21"), [1.0, 1.0]);
    assert_hidden(&with("forest 4 box 20,26.99 40,40"), [1.5, 1.5]);
    assert_hidden(&with("forest 4 box 20,27 40,40; forest_sight = 6; own_trees = 0"), [0.75; 2]);
    // A wall at eye level leaves 0.1 in, and the trees take a third of that.
    let behind_both = with("forest 4 box 20,15 40,16; wall 1.4 box 20,20 40,21");
    assert_hidden(&behind_both, [1.4 + 0.1 / 3.0; 2]);
}

#[test]
fn ag_9_from_a_hill_he_sees_over_a_lower_forest() {
    let table = with("hill 8 box 25,5 35,10.5; forest 2 box 20,15 40,20");
    assert_hidden(&table, [0.0, 1.4 + 6.6 / 0.975 - 8.0]);
}

#[test]
fn ag_7_a_ditch_is_1_in_deep_and_only_climbing_out_is_paid_for() {
    with("ditch 0 box 20,12 40,14").assert_reach(0, 7.0);
    with("ditch 3 box 20,12 40,14").assert_reach(0, 7.0);
    with("ditch 0 box 20,12 40,25").assert_reach(0, 8.0);
    with("ditch 0 box 20,9 40,11; wall 0.5 box 20,11 40,12").assert_reach(0, 6.5);
    with("ditch 0 box 20,12 40,14; bridge 0 box 29,12 31,14").assert_reach(0, 8.0);
    let table = with("ditch 0 box 20,12 40,14");
    let by_the_lip = |last: f64| table.ruling(&table.walk(0, &[(0.0, 4.0), (0.0, last)]));
    assert_eq!([3.0, 3.01].map(by_the_lip), ["ok", "AG-7 too-far"]);
}

#[test]
fn ag_9_a_trench_covers_a_man_who_stands_in_it_and_hides_and_blinds_one_who_lies() {
    for ground in ["", "hill 2 box 10,5 50,35"] {
        let table = with(&format!("ditch 0 box 20,29 40,31; {ground}"));
        assert_hidden(&table, [1.0 + 1.4 - 1.4 / 0.95, 0.0]);
        let table = table.with_prone(1);
        assert_eq!([table.seen(0, 1), table.seen(1, 0)], [0.0; 2]);
    }
    assert_hidden(&with("ditch 0 box 20,19 40,21"), [0.0; 2]);
    assert_hidden(&with("ditch 0 box 29,5 31,35"), [0.0; 2]);
    assert_hidden(&with("ditch 0 box 20,29 40,31; wall 2 box 20,20 40,21"), [1.5; 2]);
}

#[test]
fn toy_9_and_toy_10_a_toy_that_crushes_or_flies_rides_over_a_ditch_and_has_no_cover_in_it() {
    for ability in ["crushes", "flies"] {
        let toy = format!("green r 30,10 with {ability} = true; tan r 30,30");
        let table = Table::new(&format!("{toy}; ditch 0 box 20,9 40,11"));
        table.assert_reach(0, 8.0);
        assert_hidden(&table, [0.0; 2]);
        let hill = Table::new(&format!("{toy}; hill 3 box 20,12 40,25"));
        hill.assert_reach(0, if ability == "flies" { 8.0 } else { 5.0 });
    }
}

#[test]
fn ag_7_with_the_options_off_only_a_pieces_height_matters() {
    let off = "walk_up_hills = false; enter_forests = false; ditch_depth = 0";
    for kind in ["hill", "forest", "ditch"] {
        let table = with(&format!("{kind} 2 box 20,12 40,20; {off}"));
        assert_eq!(table.ruling(&table.walk(0, &[(0.0, 5.0)])), "AG-7 solid");
    }
    assert_hidden(&with(&format!("ditch 0 box 20,29 40,31; {off}")), [0.0; 2]);
}

#[test]
fn the_sergeant_crosses_any_of_them_to_finish_a_battle() {
    let trenches = "ditch 0 box -1,9 61,11; ditch 0 box -1,49 61,51";
    for terrain in ["hill 3 box -1,25 61,35", "hill 12 box -1,25 61,35", "forest 4 box -1,20 61,40"]
    {
        let lines = format!("green rrg 30,10; tan rrg 30,50; {terrain}; {trenches}");
        let setup = crate::games::read("test", &scenario(&lines).0).unwrap();
        let report = crate::lab::simulate(&setup, &[crate::bots::Bot::Sergeant; 2], 20, 1).unwrap();
        assert_eq!(report.by_turn_limit, 0, "{terrain}");
    }
}
