//! Engines: their shots, and taking them (RM-13 and RM-14).

use super::*;

/// The edge of its base is at 30,10.
const ENGINE: &str = "red engine 30,8.5";
/// An enemy who is in range, and in nobody's way.
const MARK: &str = "blue infantry 60,20";

fn removed(lines: &str, aim: Xy, script: &str) -> Vec<u16> {
    let mut table = Table::throwing(&format!("{ENGINE}; {lines}; {MARK}"));
    table.order(&[stone(1, aim)], script);
    table.removed()
}

/// Whether an infantryman who stands here is hit by a shot at 30,58, which is 48 in away.
fn is_hit((x, y): Xy, script: &str, lines: &str) -> bool {
    removed(&format!("blue infantry {x},{y}; {lines}"), (30.0, 58.0), script) == [2]
}

#[test]
fn rm_13_it_aims_at_a_point_of_the_table_6_to_60_in_away() {
    let table = Table::throwing(&format!("{ENGINE}; {MARK}"));
    assert_eq!(
        [16.0 - HAIR, 16.0, 70.0, 70.0 + HAIR, -1.0].map(|y| table.ruling(stone(1, (30.0, y)))),
        ["RM-13 too-near", "ok", "ok", "RM-13 out-of-range", "RM-13 off-table"]
    );
    let table =
        Table::throwing(&format!("{ENGINE}; {MARK}; engine_least_range = 2; engine_range = 40"));
    assert_eq!(
        [12.0, 51.0].map(|y| table.ruling(stone(1, (30.0, y)))),
        ["ok", "RM-13 out-of-range"]
    );
    assert_eq!(table.ruling(stone(0, (1.0, 20.0))), "RM-13 not-his");
}

#[test]
fn rm_13_the_dice_send_a_half_inch_ball_long_and_wide_along_a_4_in_track() {
    for (script, house_rules, (x, y), half) in [
        (TRUE, "", (30.0, 58.0), 2.0),
        ("54 34", "", (30.0, 64.4), 2.0),
        ("12 65", "", (36.4, 45.2), 2.0),
        ("44 11", "", (22.0, 61.2), 2.0),
        ("44 44", "long_divisor = 12; wide_divisor = 24; ball_track = 8", (32.0, 62.0), 4.0),
    ] {
        for (east, north) in [(0.75, 0.0), (-0.75, 0.0), (0.0, half + 0.75), (0.0, -half - 0.75)] {
            let hit = |by: f64| is_hit((x + east * by, y + north * by), script, house_rules);
            assert_eq!([hit(1.0), hit(1.001)], [true, false], "{script} {east} {north}");
        }
    }
}

#[test]
fn rm_13_right_is_the_engines_own_right() {
    assert_eq!(removed("blue infantry 55.5,4.5", (55.5, 8.5), "34 66"), [2]);
}

#[test]
fn rm_13_it_removes_any_figure_and_enemy_engines_but_not_its_own() {
    for target in TROOPS.into_iter().chain(["engine"]) {
        assert_eq!(removed(&format!("blue {target} 30,40"), (30.0, 40.0), TRUE), [2]);
    }
    let lines = "red knight 30,38; red engine 31.6,40; blue infantry 30,42";
    assert_eq!(removed(lines, (30.0, 40.0), TRUE), [2, 4]);
}

#[test]
fn rm_13_it_flies_over_everything_and_the_ball_stops_at_an_obstacle() {
    assert!(is_hit((30.0, 58.0), TRUE, "building 20,30 40,50; blue monster 30,20"));
    assert!(is_hit((30.0, 56.5), TRUE, "rock 20,57.5 40,58"));
    assert!(!is_hit((30.0, 59.0), TRUE, "rock 20,57.5 40,58"));
    assert!(!is_hit((30.0, 59.0), TRUE, "forest 20,50 40,57"));
    assert!(is_hit((30.0, 59.0), TRUE, "water 20,57 40,58"));
}

#[test]
fn rm_13_it_cannot_shoot_while_an_enemy_touches_it() {
    let mut table = Table::throwing(&format!("{ENGINE}; blue archer 30,10.5; {MARK}"));
    assert_eq!(table.ruling_in(Phase::Engine, stone(1, (30.0, 40.0))), "RM-13 engaged");
    assert_eq!(table.now(), (1, Phase::Move));
}

#[test]
fn rm_6_two_engines_can_remove_each_other() {
    let mut table = Table::throwing(&format!("{ENGINE}; blue engine 30,50"));
    table.order(&[stone(1, (30.0, 50.0)), stone(2, (30.0, 8.5))], &TRUE.repeat(2));
    assert_eq!(table.removed(), [1, 2]);
}

const TAKERS: &str = "red infantry 28,40; red archer 32,40; blue engine 30,40";

#[test]
fn rm_14_two_troops_take_an_engine_by_winning_a_check_and_failure_costs_nothing() {
    for (script, side) in [(WON, RED), (TIED, BLUE), (LOST, BLUE)] {
        let table = Table::fought(TAKERS, script);
        assert_eq!((table.side(3), table.removed()), (side, vec![]));
    }
}

#[test]
fn rm_14_it_takes_two_who_are_otherwise_unengaged() {
    let alone = "red cavalry 27.75,40; blue engine 30,40";
    assert_eq!(Table::fought(alone, "").side(2), BLUE);
    assert_eq!(Table::fought(&format!("{alone}; takers = 1"), WON).side(2), RED);
    assert_eq!(Table::fought(&format!("{alone}; red engine 33,40"), "").side(3), BLUE);
    let guarded = Table::fought(&format!("{TAKERS}; blue archer 27,40"), "");
    assert_eq!((guarded.side(3), guarded.removed()), (BLUE, vec![4]));
}

#[test]
fn rm_14_its_captor_uses_it_from_the_next_turn() {
    let mut table = Table::fought(&format!("{TAKERS}; {MARK}; engines_from_turn = 2"), WON);
    assert_eq!(table.ruling(table.walk(3, &[(30.0, 42.0)])), "RM-14 just-taken");
    table.save_and_load();
    table.pass("");
    table.order(&[stone(3, (60.0, 20.0))], TRUE);
    assert_eq!(table.removed(), [4]);
    assert_eq!(table.ruling(table.walk(3, &[(30.0, 42.0)])), "ok");
}

#[test]
fn rm_14_an_engine_can_be_taken_back() {
    let mut table = Table::fought(&format!("{TAKERS}; blue archer 30,42; blue archer 30,38"), WON);
    assert_eq!(table.state.table.placement.stand(FigureId(3)).captor, Some(RED));
    table.pass(WON);
    assert_eq!(
        (table.side(3), table.state.table.placement.stand(FigureId(3)).captor),
        (BLUE, None)
    );
}
