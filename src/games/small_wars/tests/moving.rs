//! The sequence of play, and moving (SW-2 to SW-9).

use super::*;

fn alone(lines: &str) -> Table {
    Table::new(&format!("{lines}; {FAR}"))
}

#[test]
fn sw_2_centimetres_shrink_moves_ranges_and_bases() {
    let table = alone("red infantry 30,10; scale = centimetres");
    table.assert_reach(1, Line, 6.0 / 2.54);
    // Two bases of 1 cm put the centres 1 cm further apart than the range.
    let apart = |cm: f64| {
        let y = 10.0 + (cm + 1.0) / 2.54;
        Table::new(&format!("red infantry 30,10; blue infantry 30,{y}; scale = centimetres"))
    };
    assert_eq!([6.0, 6.01, 12.0].map(|cm| apart(cm).shot(1, 2).band), [0, 1, 1]);
    assert_eq!(apart(12.01).aim(1, 2), "SW-10 out-of-range");
    assert_says(&apart(6.5).sights(1, 2), "6.5 cm");
}

#[test]
fn sw_3_the_winner_of_the_roll_off_moves_first_and_declares_first() {
    let mut table = Table::opened("red infantry 30,10; blue infantry 30,17", &[3, 3, 2, 5]);
    assert_eq!(table.ruling(&table.north(1, Line, 1.0)), "not-offered");
    let mut order = Vec::new();
    for action in [Action::Finish, Action::Finish, Action::HoldFire, Action::HoldFire] {
        order.push((NAMES[table.state.roster.active().index()], table.state.roster.phase));
        table.act(&action);
    }
    let wanted = [Phase::Move, Phase::Fire].map(|phase| [("blue", phase), ("red", phase)]);
    assert_eq!((order, table.state.roster.turn), (wanted.concat(), 2));
}

#[test]
fn sw_3_a_unit_moves_once_and_does_not_fire_while_others_move() {
    let mut table = Table::new("red infantry 30,10; blue infantry 30,17");
    table.go(1, Line, 1.0);
    assert_eq!(table.ruling(&table.north(1, Line, 1.0)), "not-offered");
    assert_eq!(table.ruling(&fire((1, 2))), "not-offered");
}

#[test]
fn sw_3_men_who_are_shot_fire_too() {
    let mut table = Table::to_the_last("red infantry 30,10; blue infantry 30,17");
    table.end_turn(&[(1, 2), (2, 1)], "66 55");
    assert_eq!(table.men([1, 2]), [3, 2]);
}

/// Each unit, the form that it ends in, the option that governs it, and its move before and after that is set to 2.
const MOVES: [(&str, Form, &str, f64, f64); 12] = [
    ("infantry", Line, "line_move", 6.0, 2.0),
    ("infantry column", Column, "column_move", 9.0, 2.0),
    ("cavalry", Line, "cavalry_move", 12.0, 2.0),
    ("cavalry", Column, "cavalry_move", 12.0, 2.0),
    ("cavalry", Dismounted, "mounting", 6.0, 10.0),
    ("cavalry dismounted", Line, "mounting", 6.0, 10.0),
    ("cavalry dismounted", Dismounted, "dismounted_move", 6.0, 2.0),
    ("artillery", Limbered, "artillery_move", 9.0, 2.0),
    ("artillery", Unlimbered, "limbering", 6.0, 7.0),
    ("artillery unlimbered", Limbered, "limbering", 6.0, 7.0),
    ("staff", Column, "staff_move", 15.0, 2.0),
    ("wagon", Column, "wagon_move", 6.0, 2.0),
];

#[test]
fn sw_4_each_arm_has_its_move_and_a_house_rule_can_change_it() {
    for (unit, form, option, usual, changed) in MOVES {
        let lines = format!("red {unit} 30,10; red infantry 60,5");
        alone(&lines).assert_reach(1, form, usual);
        alone(&format!("{lines}; {option} = 2")).assert_reach(1, form, changed);
    }
}

#[test]
fn sw_4_infantry_fire_after_4_in_and_no_more() {
    let after = |rules: &str, distance| {
        let mut table = Table::new(&format!("red infantry 30,10; blue infantry 30,22{rules}"));
        table.go(1, Line, distance);
        table.aim(1, 2)
    };
    assert_eq!([after("", 4.0), after("", 4.0 + HAIR)], ["ok", "SW-4 marched"]);
    assert_eq!(after("; firing_move = 5", 5.0), "ok");
}

#[test]
fn sw_5_a_change_of_formation_goes_at_the_slower_rate_and_costs_that_turns_fire() {
    alone("red infantry 30,10").assert_reach(1, Column, 6.0);
    let mut table = Table::new("red infantry 30,10 column; blue infantry 30,20");
    table.assert_reach(1, Line, 6.0);
    table.go(1, Line, 0.0);
    assert_eq!(table.aim(1, 2), "SW-5 re-formed");
    table.pass();
    assert_eq!(table.aim(1, 2), "ok");
}

#[test]
fn sw_5_a_line_is_one_rank_and_a_column_two_abreast() {
    let ranks = |form: &str| {
        let bases = alone(&format!("red infantry 30,10 {form}")).survey().bases(UnitId(1));
        bases.chunk_by(|a, b| a.at.y() == b.at.y()).map(<[_]>::len).collect::<Vec<_>>()
    };
    assert_eq!((ranks("line"), ranks("column")), (vec![8], vec![2; 4]));
}

#[test]
fn sw_5_a_wheel_is_measured_on_the_outer_man_and_an_about_face_is_free() {
    let table = alone("red infantry 30,10");
    let cost = |degrees| Measure::In.count(table.wheel(1, degrees).length(table.survey()).1);
    // The outer man is 3.675 in from the centre, which is also the chord of 60 degrees.
    for (degrees, chord) in [(60.0, 3.675), (270.0, 5.197), (180.0, 0.0), (240.0, 3.675)] {
        assert!((cost(degrees) - chord).abs() < 0.001, "{degrees}: {}", cost(degrees));
    }
}

#[test]
fn sw_6_every_obstacle_halves_the_speed_from_the_first_touch() {
    // 2.5 in to the obstacle, and half of the other 3.5.
    for kind in ["forest", "wall", "fence", "hedge", "ditch", "water", "building", "rock"] {
        alone(&format!("red infantry 30,10; {kind} 20,13 40,20")).assert_reach(1, Line, 4.25);
    }
    for kind in ["road", "hill"] {
        alone(&format!("red infantry 30,10; {kind} 20,13 40,20")).assert_reach(1, Line, 6.0);
    }
}

#[test]
fn sw_6_one_man_slows_the_unit_and_two_obstacles_are_no_slower_than_one() {
    let table = alone("red infantry 30,10; forest 34,5 40,30");
    table.assert_reach(1, Line, 3.0);
    assert_eq!(table.ruling(&table.north(1, Line, 4.0)), "SW-6 too-far");
    alone("red infantry 30,10; forest 20,5 40,30; water 20,5 40,30").assert_reach(1, Line, 3.0);
}

#[test]
fn sw_6_full_speed_returns_beyond_the_obstacle_and_on_a_bridge() {
    // A base of 1 in touches a wall of 1 in for 2 in.
    alone("red infantry 30,10; wall 20,11 40,12").assert_reach(1, Line, 4.0);
    let bridged = alone("red infantry 30,10 column; water 0,14 72,17; bridge 28,13 32,18");
    bridged.assert_reach(1, Column, 9.0);
}

#[test]
fn sw_6_only_men_on_foot_enter_buildings() {
    for (unit, form, ruling) in [
        ("cavalry", Line, "SW-6 foot-only"),
        ("artillery", Limbered, "SW-6 foot-only"),
        ("cavalry", Dismounted, "ok"),
    ] {
        let table = alone(&format!("red {unit} 30,10; building 20,14 40,20"));
        assert_eq!(table.ruling(&table.north(1, form, 4.0)), ruling);
    }
}

#[test]
fn sw_7_a_gun_starts_limbered_and_fires_the_turn_after_it_unlimbers() {
    let mut table = Table::new("red artillery 30,10; blue infantry 30,30");
    assert_eq!((table.unit(1).form, table.unit(2).form), (Limbered, Line));
    assert_eq!(table.aim(1, 2), "SW-7 limbered");
    table.go(1, Unlimbered, 0.0);
    assert_eq!(table.aim(1, 2), "SW-7 gun-moved");
    table.pass();
    assert_eq!(table.aim(1, 2), "ok");
}

#[test]
fn sw_7_an_unlimbered_gun_only_pivots_and_that_costs_its_fire() {
    let mut table = Table::new("red artillery 30,10 unlimbered; blue infantry 30,30");
    assert_eq!(table.ruling(&table.north(1, Unlimbered, HAIR)), "SW-7 unlimbered");
    table.act(&Action::Move { march: table.wheel(1, 1.0) });
    assert_eq!(table.aim(1, 2), "SW-7 gun-moved");
}

#[test]
fn sw_7_a_gun_that_is_told_to_stay_as_it_is_still_fires() {
    for at in [(30.0, 10.0), (30.0, 30.0)] {
        let mut table = Table::new("red artillery 30,10 unlimbered; blue infantry 30,30");
        assert_says(&table.preview(&tap(1, at)), "It can still fire, at");
        table.answer(&tap(1, at));
        assert_eq!(table.aim(1, 2), "ok");
    }
}

#[test]
fn sw_7_one_man_serves_a_gun_and_with_none_it_is_lost() {
    let mut table =
        Table::new("red artillery 30,10 unlimbered x1; red infantry 60,5; blue infantry 30,16");
    // Any roll of the battalion's two dice would kill him, so only the gun rolls.
    table.end_turn(&[(1, 3), (3, 1)], "3");
    assert_eq!((table.men([1, 3]), table.unit(1).nerve), ([0, 5], Nerve::Gone));
    // Two battalions less three men, and the staff: no gun, limber or officer is left.
    assert_eq!(table.state.table.placement.on_table().count(), 15);
}

#[test]
fn sw_8_dismounted_cavalry_are_foot_and_fire_only_with_carbines() {
    let lines = "red cavalry 30,10 dismounted; blue infantry 30,16";
    let table = Table::new(lines);
    assert_eq!((table.hits(2, 1, [8]), table.aim(1, 2).as_str()), ([4], "SW-17 unarmed"));
    let mut table = Table::new(&format!("{lines}; carbines = true"));
    table.end_turn(&[(1, 2)], "6");
    assert_eq!(table.men([2]), [5]);
    table.go(1, Line, 0.0);
    assert_eq!(table.aim(1, 2), "SW-17 unarmed");
}

#[test]
fn sw_9_staff_and_wagons_are_not_shot_at_and_are_captured_by_contact() {
    for prize in ["staff", "wagon"] {
        let mut table = Table::new(&format!("red infantry 30,10; blue {prize} 30,15; {FAR}"));
        assert_eq!(table.aim(1, 2), "SW-9 not-a-target");
        table.answer(&tap(1, (30.0, 15.0)));
        table.pass();
        assert_eq!((table.unit(2).nerve, table.result()), (Nerve::Gone, "undecided"));
        assert_eq!(
            table.state.roster.strengths().iter().map(|it| (it.left, it.began)).collect::<Vec<_>>(),
            [(8, 8); 2]
        );
    }
}

#[test]
fn all_4_men_pass_through_friends_but_not_enemies_or_the_edge() {
    let table = Table::new("red infantry 30,3; red infantry 30,5; blue infantry 30,8");
    let ruling = |north| table.ruling(&table.north(1, Line, north));
    assert_eq!(
        [3.0, 2.5, 6.0, -2.5, -2.5 - HAIR].map(ruling),
        ["ok", "ALL-4 overlap", "ALL-4 through-enemy", "ok", "ALL-4 off-table"]
    );
    assert_eq!(table.ruling(&table.north(1, Limbered, 1.0)), "bad-paths");
}
