//! What a person's taps and drags become.

use super::*;
use crate::games::toy_soldiers::rules::tabletop::walk;
use crate::games::toy_soldiers::rules::turn::{Going, March};

/// Five men in two ranks, centred on 50,20.
const FIVE: &str = "green rrrrr 47,21.2 50,21.2 53,21.2 48.5,18.2 51.5,18.2";
const FAR_OFF: &str = "tan r 190,190";

fn five(with: &str) -> Table {
    Table::ordered(&format!("{FIVE}; {with}; {FAR_OFF}"), "MM")
}

/// Plays a move, which must be legal.
fn send(table: &mut Table, answer: &Answer) -> March {
    let action = table.meaning(answer);
    let Action::Move { walks, .. } = &action else { panic!("{action:?} is not a move") };
    let march = walk::measure(table.survey(), walks);
    table.act(&action, &[]);
    march
}

fn centre(table: &Table) -> Point {
    table.survey().centre(UnitId(0))
}

fn dragged(mut answer: Answer, man: u16, x: f64, y: f64) -> Answer {
    answer.handles.insert(format!("man-{man}"), cm(x, y));
    answer
}

#[test]
fn a_tap_within_reach_moves_the_squad_there_in_its_ranks() {
    let (mut table, answer) = (five(""), tap(0, &[(62.0, 36.0)]));
    assert!(says(&table.preview(&answer), "They go 20 cm, out of 30 cm."));
    send(&mut table, &answer);
    assert_eq!([table.at(0), table.at(4)], [cm(59.0, 37.2), cm(63.5, 34.2)]);
}

#[test]
fn no_tap_or_a_tap_on_the_squad_stands_still() {
    assert_eq!(five("").meaning(&tap(0, &[])), stay(0));
    assert_eq!(five("").meaning(&tap(0, &[(50.0, 20.1)])), stay(0));
}

#[test]
fn a_tap_beyond_reach_goes_as_far_as_it_can() {
    let (mut table, answer) = (five(""), tap(0, &[(110.0, 100.0)]));
    assert!(says(&table.preview(&answer), "as far as they can"));
    send(&mut table, &answer);
    assert_near(centre(&table), (68.0, 44.0), 3);
}

#[test]
fn a_tap_off_the_table_stops_at_its_edge() {
    let mut table = five("");
    send(&mut table, &tap(0, &[(50.0, -40.0)]));
    assert!(centre(&table).y() < Length::cm(4));
}

#[test]
fn the_commander_is_used_when_needed_unless_he_is_saved() {
    let lines = format!("{FIVE}; green c 9,9; {FAR_OFF}");
    for (choice, y) in [("use", 65.0), ("save", 50.0)] {
        let mut table = Table::ordered(&lines, "MMM");
        send(&mut table, &choosing("commander", choice, tap(0, &[(50.0, 150.0)])));
        assert_near(centre(&table), (50.0, y), 3);
    }
}

#[test]
fn a_squad_goes_round_enemies() {
    let mut table = Table::ordered(&format!("{FIVE}; tan rrr 47,30"), "MM");
    assert!(send(&mut table, &tap(0, &[(50.0, 42.0)])).distance > Length::cm(22));
    assert_near(centre(&table), (50.0, 42.0), 3);
}

#[test]
fn a_squad_sent_to_where_friends_stand_finds_room_beside_them() {
    let mut table = Table::ordered(&format!("{FIVE}; green rrr 47,40; {FAR_OFF}"), "MMM");
    send(&mut table, &tap(0, &[(50.0, 40.0)]));
    assert_near(centre(&table), (50.0, 40.0), 30);
}

#[test]
fn a_squad_crosses_by_the_bridge_when_that_gets_it_further() {
    let mut table = five("water line 0,30 200,30; bridge line 58,24 58,36");
    assert_eq!(send(&mut table, &tap(0, &[(52.0, 41.0)])).going, Going::Open);
    assert!((0..5).all(|man| table.at(man).y() > Length::cm(34)), "all are across");
}

#[test]
fn a_squad_wades_when_there_is_no_bridge() {
    let mut table = five("water line 0,30 200,30");
    assert_eq!(send(&mut table, &tap(0, &[(50.0, 60.0)])).going, Going::Water);
    assert_near(centre(&table), (50.0, 35.0), 3);
}

#[test]
fn a_squad_stops_on_the_bank_when_it_has_gone_too_far_to_wade() {
    let mut table = five("water box 0,45 200,55");
    assert_eq!(send(&mut table, &tap(0, &[(50.0, 70.0)])).going, Going::Open);
    assert_near(table.at(1), (50.0, 45.0), 21);
}

#[test]
fn a_squad_follows_a_road_round_its_bend_for_the_bonus() {
    let mut table = five("road line 50,0 50,40 65,60 65,200");
    let march = send(&mut table, &tap(0, &[(65.0, 120.0)]));
    assert_eq!(march.going, Going::Road);
    assert!(march.distance > Length::cm(44), "{march:?}");
}

#[test]
fn waypoints_are_followed_in_order() {
    let mut table = five("");
    let march = send(&mut table, &tap(0, &[(62.0, 20.0), (62.0, 30.0), (57.0, 30.0)]));
    assert_eq!((march.distance, centre(&table)), (Length::cm(27), cm(57.0, 30.0)));
}

#[test]
fn a_dragged_man_goes_to_his_own_place_and_the_rest_to_theirs() {
    let mut table = five("");
    send(&mut table, &dragged(tap(0, &[(50.0, 30.0)]), 0, 44.0, 33.0));
    assert_eq!([table.at(0), table.at(1)], [cm(44.0, 33.0), cm(50.0, 31.2)]);
    let mut table = five("");
    send(&mut table, &dragged(tap(0, &[]), 0, 44.0, 23.0));
    assert_eq!([table.at(0), table.at(1)], [cm(44.0, 23.0), cm(50.0, 21.2)]);
}

#[test]
fn a_tap_near_the_cone_sends_the_nearest_man_to_pick_it_up() {
    // It is beyond the reach of the squad's centre, and just within his.
    let (mut table, answer) = (five("cone 50,53.5"), tap(0, &[(52.0, 55.0)]));
    assert!(says(&table.preview(&answer), "pick up the cone"));
    send(&mut table, &answer);
    assert_eq!(table.cone().1, Some(1));
}

#[test]
fn a_tap_near_the_enemys_flag_puts_a_man_against_it() {
    let mut table = Table::ordered("flags 9,9 60,120; green rrr 50,100; tan r 190,190", "MM");
    send(&mut table, &tap(0, &[(61.0, 121.0)]));
    let survey = table.survey();
    assert!(survey.posts(UnitId(0)).iter().any(|&post| survey.touches_flag(TAN, post)));
}

#[test]
fn a_tap_on_a_flag_or_cone_that_is_touched_already_stands_still() {
    for prize in ["flags 9,9 50,122.5", "cone 50,122.5"] {
        let table = Table::ordered(&format!("{prize}; green rrr 50,120; {FAR_OFF}"), "MM");
        assert_eq!(table.meaning(&tap(0, &[(50.0, 122.5)])), stay(0));
    }
}

#[test]
fn a_tap_on_the_home_edge_gets_the_carrier_there_from_either_rank() {
    for (cone, carrier) in [("cone 50,23", 1), ("cone 48,17", 3)] {
        let mut table = five(cone);
        table.finish(&[]);
        assert_eq!(table.cone().1, Some(carrier));
        table.orders("MM");
        let home = &ToySoldiers::prompt(table.view()).offers[0].spots[0];
        let answer = Answer { points: vec![home.at], ..tap(0, &[]) };
        send(&mut table, &answer);
        table.finish(&[]);
        assert_eq!(table.result(), "Green");
    }
}

#[test]
fn a_charge_from_any_angle_ends_in_contact() {
    for degrees in (0..360).step_by(15) {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let (x, y) = (100.0 + 24.0 * sin, 100.0 + 24.0 * cos);
        let mut table = Table::ordered(&format!("green rrrr 95.5,100; tan rrr {x},{y}"), "MM");
        let answer = tap(0, &[(x, y)]);
        assert!(says(&table.preview(&answer), "hand to hand"), "at {degrees}");
        send(&mut table, &answer);
        table.state = reloaded(&table.rules, &table.state);
        assert_eq!(table.survey().fights().len(), 1, "at {degrees}");
    }
}

#[test]
fn a_charge_that_cannot_reach_goes_as_far_as_it_can() {
    let mut table = Table::ordered(&format!("{FIVE}; tan r 50,90"), "MM");
    send(&mut table, &tap(0, &[(50.0, 90.0)]));
    assert_near(centre(&table), (50.0, 50.0), 3);
}

#[test]
fn a_move_shows_who_could_shoot_it_there_and_on_the_way() {
    let lines = "green r 35,100; tan r 50,190; forest box 56,90 80,110";
    let preview = Table::ordered(lines, "MM").preview(&tap(0, &[(65.0, 100.0)]));
    assert!(says(&preview, "could shoot them there (needs 5) or on the way (needs 4)"));
}

#[test]
fn a_move_behind_a_hill_is_safe_from_rifles_but_not_from_a_mortar() {
    let hide = |men| {
        let lines = format!("green r 50,10; tan {men} 50,190; hill box 0,90 200,110");
        Table::ordered(&lines, "MM").preview(&tap(0, &[(50.0, 30.0)]))
    };
    assert!(says(&hide("rr"), "No enemy can see them"));
    assert!(says(&hide("ro"), "mortar") && !says(&hide("ro"), "No enemy"));
}

#[test]
fn a_mortarman_is_not_shown_as_having_a_rifle() {
    let table = Table::ordered("green r 50,10; tan o 50,190", "MM");
    assert!(!says(&table.preview(&tap(0, &[(50.0, 30.0)])), "could shoot them"));
}

#[test]
fn a_tap_on_a_man_aims_at_his_squad_and_a_tap_on_a_path_at_that_point() {
    let mut table = Table::ordered("green r 50,10; tan rr 30,100; tan r 90,100", "SMM");
    table.act(&stay(0), &[]);
    table.go(1, 20.0, 0.0);
    table.finish(&[]);
    assert_eq!(table.meaning(&tap(0, &[(88.0, 99.0)])), aim(0, 2, Along::END, &[]));
    assert_eq!(table.meaning(&tap(0, &[(53.0, 100.0)])), aim(0, 1, Along::END, &[]));
    assert_eq!(table.meaning(&tap(0, &[(36.5, 102.0)])), aim(0, 1, Along(10), &[]));
}

#[test]
fn a_blast_disc_can_be_dragged_and_a_grenadier_told_to_use_his_rifle() {
    let table = Table::standing("green g 50,10; tan rrr 47,30", "SM");
    let answer = tap(0, &[(50.0, 30.0)]);
    assert_eq!(table.meaning(&answer), aim(0, 1, Along::END, &[(0, (50.0, 30.0))]));
    let moved = dragged(answer.clone(), 0, 59.0, 30.0);
    assert_eq!(table.meaning(&moved), aim(0, 1, Along::END, &[(0, (59.0, 30.0))]));
    assert_eq!(table.preview(&moved).sums[1].label, "Then 1 man in the blast");
    assert_eq!(table.meaning(&choosing("man-0", "rifle", answer)), aim(0, 1, Along::END, &[]));
}

#[test]
fn a_blast_is_kept_off_friends_unless_it_is_dragged_onto_them() {
    let table = Table::standing("green o 50,10; green r 50,95; tan r 50,100", "SMM");
    let answer = tap(0, &[(50.0, 100.0)]);
    assert!(table.preview(&answer).refusal.is_none());
    assert!(!says(&table.preview(&answer), "your own"));
    assert!(says(&table.preview(&dragged(answer, 0, 50.0, 100.0)), "1 man of your own"));
}

#[test]
fn a_tap_in_the_corner_of_the_zone_deploys_the_whole_squad_inside_it() {
    for corner in [(0.5, 0.5), (199.0, 49.5)] {
        let mut table = Table::new("green rrrrr; tan r");
        table.act(&table.meaning(&tap(0, &[corner])), &[]);
        assert_near(centre(&table), corner, 70);
    }
}

#[test]
fn a_squad_that_sees_the_enemy_shoots_unless_told_otherwise() {
    let table = Table::new("green r 20,10; green r 150,10; tan r 20,100; hill box 60,30 190,60");
    let settings = table.preview(&Answer::to("orders")).settings;
    assert_eq!([&*settings[0].chosen, &*settings[1].chosen], ["shoot", "move"]);
}

#[test]
fn a_charge_is_suggested_only_at_an_enemy_within_reach() {
    let table = Table::ordered("green rr 50,10; tan rrr 50,40; tan r 90,40", "MMM");
    let spots = &ToySoldiers::prompt(table.view()).offers[0].spots;
    let said: Vec<_> =
        spots.iter().map(|spot| format!("{}: {}", spot.label, spot.detail)).collect();
    assert_eq!(said, ["Charge Tan's Squad 1: 2 men against 3"]);
}

#[test]
fn a_tap_on_the_centre_of_two_squads_means_the_one_in_sight() {
    let tan = "tan rr 100,98 100,102; tan rr 60,100 140,100; hill box 90,50 110,60";
    let table = Table::standing(&format!("green r 100,10; {tan}"), "SMM");
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[])), "out-of-sight");
    assert_eq!(table.meaning(&tap(0, &[(100.0, 100.0)])), aim(0, 2, Along::END, &[]));
}

#[test]
fn hits_beyond_the_last_man_share_his_bar() {
    // Three dice at 4 or more: none, one, and two or three hits come 1, 3 and 4 times in 8.
    let table = Table::standing("green rrr 50,10; tan rr 50,60", "SM");
    let bars = table.preview(&tap(0, &[(50.0, 60.0)])).chances.unwrap().bars;
    let bars: Vec<_> = bars.iter().map(|bar| (&*bar.label, &*bar.exact)).collect();
    assert_eq!(bars, [("0", "1/8"), ("1", "3/8"), ("2+", "1/2")]);
}
