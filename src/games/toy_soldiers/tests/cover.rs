//! Sight and cover.

use super::*;

const DUEL: &str = "green r 50,10; tan r 50,100";

fn behind(terrain: &str) -> i32 {
    need(&format!("{DUEL}; {terrain}"))
}

/// Whether each of two squads has a shot at the other.
fn sight(lines: &str) -> [bool; 2] {
    let table = Table::standing(lines, "SS");
    [0, 1].map(|squad| table.state.roster.now(UnitId(squad)).to_act)
}

#[test]
fn ts_9_range_is_limited_only_by_sight() {
    assert_eq!(need("green r 2,2; tan r 198,198"), 4);
}

#[test]
fn ts_9_a_hill_blocks_sight_but_neither_hides_nor_blinds_those_on_it() {
    assert_eq!(sight(&format!("{DUEL}; hill box 40,40 60,60")), [false; 2]);
    assert_eq!(sight(&format!("{DUEL}; hill box 40,40 60,101")), [true; 2]);
    assert_eq!(behind("hill box 40,40 60,101"), 4);
    assert_eq!(sight(&format!("{DUEL}; hill box 40,90 60,101; hill box 40,40 60,60")), [false; 2]);
}

#[test]
fn ts_9_other_terrain_and_figures_block_nothing() {
    for kind in ["fence", "hedge", "wall", "ditch", "rock", "block", "water"] {
        assert_eq!(sight(&format!("{DUEL}; {kind} box 40,40 60,60")), [true; 2], "{kind}");
    }
    let mut table =
        Table::standing("green r 50,10; green r 50,30; tan r 50,60; tan r 50,99", "SMMM");
    table.aim(0, 3);
    assert_eq!(table.pools(0), [(1, 4)]);
}

#[test]
fn ts_9_sight_passes_into_and_out_of_a_forest_or_building_but_not_through_it() {
    for kind in ["forest", "building"] {
        let (between, round_tan) =
            (format!("{kind} box 40,40 60,60"), format!("{kind} box 40,70 60,110"));
        assert_eq!(sight(&format!("{DUEL}; {between}")), [false; 2], "{kind}");
        assert_eq!(sight(&format!("{DUEL}; {round_tan}")), [true; 2], "{kind}");
        assert_eq!(sight(&format!("{DUEL}; {round_tan}; {kind} box 40,5 60,30")), [true; 2]);
        assert_eq!(sight(&format!("{DUEL}; {round_tan}; {between}")), [false; 2], "{kind}");
    }
}

#[test]
fn ts_9_with_its_option_off_a_forest_or_building_gives_only_cover() {
    assert_eq!(behind("forest box 40,40 60,60; forests_block = false"), 5);
    assert_eq!(behind("building box 40,40 60,60; buildings_block = false"), 6);
    let other_option = format!("{DUEL}; forest box 40,40 60,60; buildings_block = false");
    assert_eq!(sight(&other_option), [false; 2]);
}

#[test]
fn all_5_a_line_that_only_touches_a_corner_is_clear_both_ways() {
    let lines = "green r 10,10; tan r 90,90";
    assert_eq!(sight(&format!("{lines}; hill box 50,30 70,50")), [true; 2]);
    assert_eq!(sight(&format!("{lines}; hill box 49.9999,30 70,50")), [false; 2]);
}

#[test]
fn all_5_cover_may_differ_with_the_direction() {
    assert_eq!(need("green r 50,10; tan r 50,100; forest box 40,90 60,110"), 5);
    assert_eq!(need("green r 50,100; tan r 50,10; forest box 40,90 60,110"), 4);
}

#[test]
fn pitfall_1_squads_that_graze_a_hills_corner_agree_also_on_the_mirrored_table() {
    // Only the line from 13,11 to 93,71 can clear the corner, which it touches at 53,41.
    for (corner, seen) in [(52.9999, true), (53.0, true), (53.0001, false)] {
        for (flip_x, flip_y) in [(false, false), (true, false), (false, true), (true, true)] {
            let flip = |value: f64, flipped| if flipped { 200.0 - value } else { value };
            let at = |x, y| format!("{},{}", flip(x, flip_x), flip(y, flip_y));
            let lines = format!(
                "green rr {} {}; tan rr {} {}; hill box {} {}",
                at(13.0, 11.0),
                at(10.0, 11.0),
                at(93.0, 71.0),
                at(90.0, 71.0),
                at(20.0, 41.0),
                at(corner, 90.0),
            );
            assert_eq!(sight(&lines), [seen; 2], "{lines}");
        }
    }
}

#[test]
fn ts_10_each_kind_of_terrain_adds_its_cover() {
    let kinds = [("forest", 5), ("ditch", 6), ("building", 6), ("water", 4), ("road", 4)];
    for (kind, need) in kinds {
        assert_eq!(behind(&format!("{kind} box 40,90 60,110")), need, "in {kind}");
    }
    for (kind, need) in [("fence", 5), ("hedge", 5), ("wall", 6), ("rock", 6), ("block", 6)] {
        assert_eq!(behind(&format!("{kind} line 40,90 60,90")), need, "behind {kind}");
    }
}

#[test]
fn ts_10_different_kinds_add_up() {
    let all = "forest box 40,90 60,110; ditch line 40,100 60,100; wall line 40,80 60,80";
    assert_eq!(behind(&format!("{all}; fence line 40,70 60,70")), 4 + 1 + 2 + 2 + 1);
}

#[test]
fn ts_10_each_kind_counts_once_and_wall_and_building_are_one_kind() {
    assert_eq!(behind("forest box 40,40 60,50; forest box 40,90 60,110; forests_block = false"), 5);
    assert_eq!(behind("fence line 40,40 60,40; hedge line 40,60 60,60"), 5);
    assert_eq!(behind("wall line 40,40 60,40; building box 40,90 60,110"), 6);
}

#[test]
fn ts_11_a_wall_or_fence_counts_only_between_the_squads() {
    for kind in ["wall", "fence"] {
        assert_eq!(behind(&format!("{kind} line 40,102 60,102")), 4);
        assert_eq!(behind(&format!("{kind} line 52,20 52,110")), 4);
    }
}

#[test]
fn ts_11_a_ditch_protects_only_those_in_it() {
    assert_eq!(behind("ditch box 40,90 60,100"), 6);
    assert_eq!(behind("ditch box 40,90 60,99.9999"), 4);
}

#[test]
fn ts_11_a_forest_or_building_protects_those_in_or_behind_it_unless_only_the_firer_is_in_it() {
    for (kind, need) in [("forest", 5), ("building", 6)] {
        assert_eq!(behind(&format!("{kind} box 40,40 60,60; {kind}s_block = false")), need);
        assert_eq!(behind(&format!("{kind} box 40,0 60,110")), need);
        assert_eq!(behind(&format!("{kind} box 40,0 60,60")), 4);
    }
}

#[test]
fn ts_11_a_wall_within_three_centimetres_of_the_firer_is_his_own() {
    // The front of his base is at 11.25.
    for (kind, need) in [("wall", 6), ("fence", 5), ("hedge", 5)] {
        assert_eq!(behind(&format!("{kind} box 40,14.25 60,15")), 4);
        assert_eq!(behind(&format!("{kind} box 40,14.2501 60,15")), need);
    }
}

#[test]
fn ts_11_his_own_wall_counts_for_a_target_who_is_at_it_too() {
    assert_eq!(need("green r 50,10; wall box 40,14 60,15; tan r 50,19.25"), 6);
    assert_eq!(need("green r 50,10; wall box 40,14 60,15; tan r 50,19.2501"), 4);
}

#[test]
fn ts_12_a_squad_has_the_highest_cover_that_half_of_it_has() {
    // The men stand at 50, 53, 56, 59 and 62.
    let squad = |men, terrain| need(&format!("green r 50,10; tan {men} 50,100; {terrain}"));
    assert_eq!(squad("rrrr", "ditch box 48,99 51,101"), 4);
    assert_eq!(squad("rrrr", "ditch box 48,99 54,101"), 6);
    assert_eq!(squad("rrrrr", "ditch box 48,99 54,101"), 4);
    assert_eq!(squad("rrrrr", "ditch box 48,99 57,101"), 6);
    assert_eq!(squad("rrrr", "ditch box 48,99 51,101; forest box 52,99 54,101"), 5);
}

#[test]
fn ts_12_only_visible_men_count() {
    let lines = "green r 50,10; tan rrrr 50,100; ditch box 48,99 51,101";
    assert_eq!(need(&format!("{lines}; hill box 54,90 70,95")), 6);
}

#[test]
fn ts_12_each_mans_cover_is_judged_from_the_nearest_firer() {
    let wall = "wall box 49,30 51,31; tan r 50,100";
    assert_eq!(need(&format!("green rr 50,12 56,10; {wall}")), 6);
    assert_eq!(need(&format!("green rr 50,10 56,12; {wall}")), 4);
}
