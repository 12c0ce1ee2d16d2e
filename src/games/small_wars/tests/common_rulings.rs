//! The rulings for every game, as they fall out in this one.

use super::*;

#[test]
fn all_1_a_range_runs_between_the_edges_of_bases() {
    // Centres 13 in apart, less half an inch for each base.
    let aim = |y| Table::new(&format!("red infantry 30,10; blue infantry 30,{y}")).aim(1, 2);
    assert_eq!([23.0, 23.001].map(aim), ["ok", "SW-10 out-of-range"]);
}

#[test]
fn all_1_a_move_is_as_long_as_the_path_walked() {
    let table = Table::new(&format!("red infantry 30,10; {FAR}"));
    let dog_leg = |east: f64| {
        let mut march = table.march(1, Line, (0.0, 3.0));
        march.path.walk_to(inches((30.0 + east, 13.0)));
        table.ruling(&Action::Move { march })
    };
    assert_eq!([3.0, 3.001].map(dog_leg), ["ok", "SW-4 too-far"]);
}

#[test]
fn all_2_a_limit_includes_itself_and_what_is_over_it_does_not_read_as_it() {
    let table = |y| Table::new(&format!("red infantry 30,10; blue infantry 30,{y}"));
    assert_eq!([17.0, 17.02].map(|y| table(y).shot(1, 2).band), [0, 1]);
    assert_says(&table(17.02).sights(1, 2), "The range is 6.02 in");
    assert!(table(23.02).sights(1, 2).refusal.unwrap().text.contains("12.02 in"));
}

#[test]
fn all_3_bases_of_each_size_touch_at_a_tenth_of_an_inch() {
    for (enemy, across) in [("infantry", 1.0), ("cavalry", 1.5), ("wagon", 2.0)] {
        let table = Table::new(&format!("red infantry 30,10 x1; blue {enemy} 30,15 x1; {FAR}"));
        let meets = |gap: f64| {
            let march = table.march(1, Line, (0.0, 5.0 - 0.5 - across / 2.0 - gap));
            !march.measure(table.survey()).met.is_empty()
        };
        assert_eq!([0.1, 0.1 + HAIR].map(meets), [true, false], "{enemy}");
    }
}

#[test]
fn all_5_a_line_that_only_touches_a_corner_is_clear_both_ways() {
    let aims = |corner: f64| {
        let hill = format!("hill {corner},10 40,14");
        let table = Table::new(&format!("red infantry 30,10 x1; blue infantry 38,18 x1; {hill}"));
        [table.aim(1, 2), table.aim(2, 1)]
    };
    assert_eq!(aims(34.0), ["ok"; 2]);
    assert_eq!(aims(33.99), ["SW-16 out-of-sight"; 2]);
}

#[test]
fn all_6_a_tied_roll_off_is_rolled_again() {
    let table = Table::opened(&format!("red infantry 30,10; {FAR}"), &[4, 4, 6, 6, 2, 3]);
    assert_eq!(NAMES[table.state.roster.active().index()], "blue");
}
