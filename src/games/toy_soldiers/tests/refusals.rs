//! Each refusal has its code and its rule, and draws why.

use super::*;
use crate::rules::{Mark, Tone};

/// Checks the refusal, and gives what is drawn as the reason for it.
#[track_caller]
fn refused(table: &Table, answer: &Answer, code: &str, rule: &str) -> Vec<Mark> {
    let Preview { refusal, mut marks, .. } = table.preview(answer);
    let refusal = refusal.expect("a refusal");
    assert_eq!((refusal.code, refusal.rule), (code, Some(rule)));
    marks.retain(|mark| match mark {
        Mark::Path { tone, .. }
        | Mark::Line { tone, .. }
        | Mark::Area { tone, .. }
        | Mark::Ring { tone, .. } => *tone == Tone::Bad,
        _ => false,
    });
    assert!(!marks.is_empty(), "nothing shows why it is {code}");
    marks
}

fn circles(marks: &[Mark], x: f64, y: f64) -> bool {
    marks.iter().any(|mark| matches!(mark, Mark::Area { shape, .. } if shape.centre() == cm(x, y)))
}

fn ring(man: u16) -> Mark {
    Mark::Ring { figure: FigureId(man), tone: Tone::Bad }
}

/// Drags man 0, or his blast, after some taps.
fn drag(taps: &[Xy], x: f64, y: f64) -> Answer {
    Answer { handles: [("man-0".into(), cm(x, y))].into(), ..tap(0, taps) }
}

#[test]
fn a_man_dragged_to_a_bad_place_is_circled_there() {
    let table = Table::ordered("green rrr 50,10; tan r 50,190", "MM");
    for (x, y, code, rule) in [
        (50.0, 1.0, "off-table", "ALL-4"),
        (52.0, 10.0, "overlap", "ALL-4"),
        (40.0, 10.0, "straggler", "TS-1"),
        (50.0, 41.0, "too-far", "TS-5"),
    ] {
        assert!(circles(&refused(&table, &drag(&[], x, y), code, rule), x, y));
    }
}

#[test]
fn too_far_names_the_rule_of_the_going() {
    for (terrain, rule) in [("water line 0,20 200,20", "TS-6"), ("road line 50,0 50,200", "TS-7")] {
        let table = Table::ordered(&format!("green r 50,10; tan r 9,190; {terrain}"), "MM");
        refused(&table, &drag(&[], 50.0, 56.0), "too-far", rule);
    }
}

#[test]
fn a_shoot_order_that_is_sent_somewhere_is_shown_standing() {
    let table = Table::ordered("green r 50,10; tan r 50,190", "SM");
    assert_eq!(refused(&table, &tap(0, &[(50.0, 20.0)]), "must-stand", "TS-5"), [ring(0)]);
}

#[test]
fn a_pinned_squad_is_shown_who_holds_it() {
    let mut table = Table::ordered("green r 50,10; tan r 50,22.6", "MM");
    table.go(0, 0.0, 10.0);
    assert!(refused(&table, &tap(1, &[(50.0, 40.0)]), "pinned", "TS-18").contains(&ring(0)));
}

#[test]
fn a_shoot_order_that_cannot_leave_the_water_is_told_of_the_water() {
    let lines = "movement = advance-and-fire; green r 50,10; tan r 50,190; water box 0,0 99,15";
    refused(&Table::ordered(lines, "SM"), &tap(0, &[(50.0, 20.0)]), "water", "TS-6");
}

#[test]
fn a_man_who_is_hemmed_in_is_shown_the_enemy_in_his_way() {
    let table = Table::ordered("green r 1.25,1.25; tan rr 1.25,3.75 3.75,1.25", "MM");
    let marks = refused(&table, &tap(0, &[(90.0, 90.0)]), "through-enemy", "ALL-4");
    assert!(circles(&marks, 1.25, 3.75));
}

#[test]
fn a_shot_through_a_hill_is_shown_the_hill() {
    let lines = "green r 50,10; tan r 50,100; tan r 150,10; hill box 40,40 60,60";
    let table = Table::standing(lines, "SMM");
    let marks = refused(&table, &tap(0, &[(50.0, 100.0)]), "out-of-sight", "TS-9");
    assert!(circles(&marks, 50.0, 50.0));
}

#[test]
fn a_shot_that_a_fight_forbids_is_shown_the_fight() {
    let lines = "green r 9,9; green r 50,50; tan r 50,52.6; tan r 150,10";
    let table = Table::standing(lines, "SMMM");
    assert_eq!(refused(&table, &tap(0, &[(50.0, 52.6)]), "target-in-melee", "TS-18"), [ring(2)]);

    let mut table = Table::ordered("green r 50,40; green r 9,9; tan r 50,52.6", "MMS");
    table.go(0, 0.0, 10.0);
    table.finish(&[]);
    assert_eq!(refused(&table, &tap(2, &[(9.0, 9.0)]), "in-melee", "TS-18"), [ring(0)]);
}

#[test]
fn a_bad_throw_is_drawn() {
    let table = Table::standing("green g 50,10; tan rr 50,36 57,36; hill box 53,30 70,33", "SM");
    let throw = |x, y| drag(&[(50.0, 36.0)], x, y);
    assert!(circles(&refused(&table, &throw(30.0, 30.0), "blast-wide", "TS-24"), 30.0, 30.0));
    let line = Mark::Line { from: cm(50.0, 10.0), to: cm(50.0, 42.0), tone: Tone::Bad };
    assert_eq!(refused(&table, &throw(50.0, 42.0), "too-far-to-throw", "TS-25"), [line]);
    assert!(circles(&refused(&table, &throw(60.0, 36.0), "thrown-blind", "TS-25"), 61.5, 31.5));
}

#[test]
fn a_blind_throw_shows_the_hill_even_if_the_disc_is_in_front_of_it() {
    let lines = "green g 50,10; tan r 50,36; tan r 150,10; hill box 40,32 60,34";
    let table = Table::standing(lines, "SMM");
    let marks = refused(&table, &drag(&[(50.0, 36.0)], 50.0, 30.0), "thrown-blind", "TS-25");
    assert!(circles(&marks, 50.0, 33.0));
}

#[test]
fn a_squad_or_flag_set_down_in_the_wrong_place_is_circled() {
    let table = Table::new("flags; green r; tan r");
    assert!(circles(&refused(&table, &tap(0, &[(9.0, 60.0)]), "out-of-zone", "ALL-9"), 9.0, 60.0));
    let flag = Answer { points: vec![cm(9.0, 160.0)], ..Answer::to("flag") };
    assert!(circles(&refused(&table, &flag, "flag-astray", "TS-28"), 9.0, 160.0));
}

#[test]
fn paths_that_are_not_the_squads_own_are_refused() {
    let table = Table::ordered("green rr 50,10; tan r 50,190", "MM");
    assert_eq!(table.ruling(&table.walks(0, &[&[(0.0, 5.0)]])), "bad-paths");
    let Action::Move { walks, .. } = table.march(1, &[(0.0, -5.0)]) else { unreachable!() };
    assert_eq!(table.ruling(&Action::Move { squad: UnitId(0), walks }), "bad-paths");
}
