//! Muskets, rounding, sight and cover (SW-10, SW-12, SW-13 and SW-16).

use super::*;

/// Two lines, with this range between them.
fn lines_at(range: f64, more: &str) -> Table {
    Table::to_the_last(&format!("red infantry 30,10; blue infantry 30,{}{more}", 11.0 + range))
}

#[test]
fn example_3_and_4_give_three_hits_at_6_in_one_beyond_and_no_shot_beyond_12() {
    for (range, left) in [(6.0, 5), (6.01, 7)] {
        let mut table = lines_at(range, "");
        table.end_turn(&[(1, 2)], "34");
        assert_eq!(table.men([2]), [left]);
    }
    assert_eq!(lines_at(12.01, "").aim(1, 2), "SW-10 out-of-range");
}

#[test]
fn sw_10_hits_are_half_the_score_to_6_in_and_a_quarter_to_12() {
    let hits = |range| lines_at(range, "").hits(1, 2, [3, 7, 12]);
    assert_eq!([6.0, 6.0 + HAIR, 12.0].map(hits), [[1, 3, 6], [0, 1, 3], [0, 1, 3]]);
    assert_eq!(lines_at(12.0 + HAIR, "").aim(1, 2), "SW-10 out-of-range");
}

#[test]
fn sw_10_house_rules_change_the_ranges_and_the_men_to_a_die() {
    assert_eq!(lines_at(8.0, "; musket_short_range = 8").hits(1, 2, [12]), [6]);
    assert_eq!(lines_at(15.0, "; musket_long_range = 15").hits(1, 2, [12]), [3]);
    let table = lines_at(6.0, "; men_a_die = 2");
    assert_eq!(table.shot(1, 2).dice(table.options()), 4);
}

#[test]
fn sw_10_hits_are_halved_once_for_cavalry_or_cover_and_not_for_gun_crews() {
    let hits = |target: &str| {
        Table::new(&format!("red infantry 30,10; blue {target}")).hits(1, 2, [11, 12])
    };
    assert_eq!(hits("cavalry 30,16"), [2, 3]);
    assert_eq!(hits("infantry 30,16; forest 20,15 40,20"), [2, 3]);
    assert_eq!(hits("cavalry 30,16; forest 20,15 40,20"), [2, 3]);
    assert_eq!(hits("cavalry 30,20"), [1, 1]);
    assert_eq!(hits("artillery 30,16 unlimbered"), [5, 6]);
}

#[test]
fn sw_12_only_whole_fours_fire_unless_part_fours_is_on() {
    let dice = |men: u8, on: bool| {
        let table = Table::new(&format!(
            "red infantry 30,10 x{men}; blue infantry 30,16; part_fours = {on}"
        ));
        table.shot(1, 2).dice(table.options())
    };
    assert_eq!([3, 4, 7, 8].map(|men| dice(men, false)), [0, 1, 1, 2]);
    assert_eq!([1, 4, 5, 8].map(|men| dice(men, true)), [1, 1, 2, 2]);
}

#[test]
fn sw_12_nearest_rounds_halves_up_and_only_once() {
    assert_eq!(lines_at(6.0, "; rounding = nearest").hits(1, 2, [6, 7]), [3, 4]);
    assert_eq!(lines_at(9.0, "; rounding = nearest").hits(1, 2, [5, 6]), [1, 2]);
    let covered = lines_at(9.0, "; rounding = nearest; forest 20,19 40,25");
    assert_eq!(covered.hits(1, 2, [3, 4, 11, 12]), [0, 1, 1, 2]);
}

#[test]
fn sw_12_men_fall_from_the_ends_and_the_officer_last() {
    let mut table = lines_at(6.0, "");
    table.end_turn(&[(1, 2)], "66");
    let left = table.survey().bases(UnitId(2));
    assert!(left.iter().all(|man| man.at.within(Measure::In.length(0.6), inches((30.0, 17.0)))));
    table.end_turn(&[(1, 2)], "11");
    let left = table.survey().bases(UnitId(2));
    let toys: Vec<_> =
        left.iter().map(|man| <&str>::from(table.survey().toy(man.figure))).collect();
    assert_eq!(toys, ["foot-officer"]);
}

#[test]
fn sw_12_a_shot_that_cannot_hurt_says_so_first() {
    // One die, divided by eight.
    let table = Table::new("red infantry 30,10 x4; blue cavalry 30,20");
    let preview = table.sights(1, 2);
    assert!(
        preview.remarks[0].text.contains("cannot hurt") && preview.remarks[0].tone == Tone::Bad
    );
    assert_eq!(preview.sums[0].text, "The score ÷ 4 long range ÷ 2 cavalry, rounded down");
}

#[test]
fn sw_13_each_man_needs_the_range_and_the_closest_sets_the_band() {
    // One man, 11.9 in ahead of the middle: only the men 1.575 in or less to a side reach him.
    let table = Table::new("red infantry 30,10; blue infantry 30,22.9 x1");
    assert_eq!(table.shot(1, 2).weapon, Weapon::Muskets(4));
    assert_says(&table.sights(1, 2), "Only 4 of its 8 men");
    let shot = Table::new("red infantry 30,10; blue infantry 30,16.9 x1").shot(1, 2);
    assert_eq!((shot.weapon, shot.band), (Weapon::Muskets(8), 0));
}

#[test]
fn sw_13_a_man_fires_within_45_degrees_of_ahead() {
    // The base of a man at (5 + 0.707, 5) just touches the diagonal.
    let aim = |x: f64, rules: &str| {
        Table::new(&format!("red infantry 30,10 x1; blue infantry {x},15 x1{rules}")).aim(1, 2)
    };
    assert_eq!([35.7, 24.3].map(|x| aim(x, "")), ["ok"; 2]);
    assert_eq!([35.72, 24.28].map(|x| aim(x, "")), ["SW-13 out-of-arc"; 2]);
    assert_eq!(aim(38.0, "; musket_arc = 60"), "ok");
}

#[test]
fn sw_13_an_arc_may_be_a_bare_line_or_all_round() {
    let aim = |arc, y| {
        let lines = format!("red infantry 30,20 x1; blue infantry 30,{y} x1; musket_arc = {arc}");
        Table::new(&lines).aim(1, 2)
    };
    assert_eq!([aim(0, 25), aim(180, 25), aim(180, 15)], ["ok"; 3]);
    assert_eq!([aim(0, 15), aim(170, 15)], ["SW-13 out-of-arc"; 2]);
}

#[test]
fn sw_13_a_column_fires_its_front_two_and_nobody_fires_through_another_unit() {
    let column = Table::new("red infantry 30,10 column; blue infantry 30,17");
    assert_eq!(column.shot(1, 2).weapon, Weapon::Muskets(2));
    let masked = Table::new("red infantry 30,10; red infantry 30,13 x12; blue infantry 30,17");
    assert_eq!(masked.aim(1, 3), "SW-13 friend-in-the-way");
    assert_eq!(lines_at(6.0, "; blue infantry 30,13 x12").aim(1, 2), "SW-13 screened");
}

#[test]
fn sw_13_no_shot_passes_between_the_men_of_a_line() {
    let table = Table::new("red infantry 30,10 x1; red infantry 30,13; blue infantry 30,17 x1");
    assert_eq!(table.aim(1, 3), "SW-13 friend-in-the-way");
}

#[test]
fn sw_13_a_unit_has_one_target() {
    let mut table = lines_at(6.0, "; blue infantry 39,17");
    assert_eq!(table.aim(1, 3), "ok");
    for action in [Action::Finish, Action::Finish, fire((1, 2))] {
        table.act(&action);
    }
    assert_eq!(table.aim(1, 3), "not-offered");
}

#[test]
fn sw_16_cover_needs_half_the_men_in_or_right_behind_an_obstacle() {
    let is_covered = |terrain: &str| lines_at(6.0, &format!("; {terrain}")).shot(1, 2).in_cover;
    assert!(is_covered("forest 30,16 40,20") && !is_covered("forest 31,16 40,20"));
    assert!(is_covered("wall 20,15 40,15.5") && !is_covered("wall 20,15 40,15.49"));
    assert!(is_covered("wall 20,14 40,14.5; right_behind = 2"));
    assert!(!is_covered("wall 20,17.6 40,18") && !is_covered("water 20,15 40,20"));
}

#[test]
fn sw_16_hills_buildings_and_more_than_3_in_of_wood_block_sight_both_ways() {
    for (terrain, ruling) in [
        ("hill 10,13 50,14", "SW-16 out-of-sight"),
        ("building 10,13 50,14", "SW-16 out-of-sight"),
        ("forest 10,12 50,15.01", "SW-16 out-of-sight"),
        ("forest 10,11 50,13; forest 10,14 50,16", "SW-16 out-of-sight"),
        ("forest 10,12 50,15", "ok"),
        ("forest 10,12 50,16; wood_depth = 4", "ok"),
        ("hill 10,13 50,20", "ok"),
        ("building 10,13 50,20", "ok"),
    ] {
        let table = lines_at(6.0, &format!("; {terrain}"));
        assert_eq!([table.aim(1, 2), table.aim(2, 1)], [ruling; 2], "{terrain}");
    }
}

#[test]
fn pitfall_2_at_6_5_in_the_range_shown_the_odds_and_the_ruling_agree() {
    let mut table = lines_at(6.5, "");
    let preview = table.sights(1, 2);
    assert_says(&preview, "6.5 in, in the band up to 12 in");
    // Two dice miss on 2 or 3, which is 3 in 36.
    assert!(preview.chances.unwrap().summary.contains("11/12"));
    table.end_turn(&[(1, 2)], "66");
    assert_eq!(table.men([2]), [5]);
    assert_says(&lines_at(6.01, "").sights(1, 2), "6.01 in");
    assert!(lines_at(12.02, "").sights(1, 2).refusal.unwrap().text.contains("12.02 in"));
}
