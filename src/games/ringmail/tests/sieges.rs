//! Walls, gates and breaches (RM-18 and RM-19).

use std::collections::BTreeSet;

use super::*;
use crate::games::ringmail::rules::troops::Build;
use crate::table::PieceId;

/// Blue's castle, whose front wall runs from 49 to 51 in north.
pub const CASTLE: &str = "siege; defender blue; blue camps 36,66; \
    castle-wall 2 16,72 16,50 22,50; weak-wall 2 22,50 28,50; castle-wall 2 28,50 33,50; \
    gate 2 33,50 39,50; castle-wall 2 39,50 56,50 56,72";
pub const WEAK_WALL: PieceId = PieceId(1);
pub const GATE: PieceId = PieceId(3);

fn breached(table: &Table) -> &[PieceId] {
    table.state.table.placement.breached()
}

fn open(figure: u16, gate: PieceId) -> (u16, Order) {
    (figure, Order::OpenGate { gate })
}

#[test]
fn rm_19_foot_mount_a_wall_from_inside_and_nobody_crosses_it() {
    for east in [25.0, 30.0, 36.0] {
        for figure in TROOPS.into_iter().chain(["engine"]) {
            let table = Table::marching(&format!(
                "{CASTLE}; red {figure} {east},47.4; blue {figure} {east},52.6; engine_move = 9"
            ));
            let goes = |figure, north| table.ruling(table.walk(figure, &[(east, north)]));
            let is_foot = ["archer", "infantry", "wizard"].contains(&figure);
            assert_eq!(goes(2, 50.0), if is_foot { "ok" } else { "RM-19 barred" });
            assert_eq!([goes(1, 50.0), goes(1, 53.0), goes(2, 47.0)], ["RM-19 barred"; 3]);
        }
    }
}

#[test]
fn rm_19_a_defender_walks_along_the_walls_and_round_their_corners() {
    let table = Table::marching(&format!("{CASTLE}; blue infantry 16,55; infantry_move = 60"));
    assert_eq!(table.ruling(table.walk(1, &[(16.0, 50.0), (56.0, 50.0), (56.0, 55.0)])), "ok");
}

/// Every place on a grid of quarter inches that can be walked to from one of them.
fn reachable(table: &Table, build: Build, start: [i32; 2]) -> Vec<Point> {
    let point = |[x, y]: [i32; 2]| inches((f64::from(x) / 4.0, f64::from(y) / 4.0));
    let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(here @ [x, y]) = open.pop() {
        for next in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] {
            if next.iter().all(|step| (104..=184).contains(step))
                && !seen.contains(&next)
                && table.survey().land().is_clear(build, point(here), point(next))
            {
                seen.insert(next);
                open.push(next);
            }
        }
    }
    seen.into_iter().map(point).collect()
}

#[test]
fn rm_19_nobody_slips_through_a_corner_or_a_joint() {
    for walls in [
        "castle-wall 1 31,31 41,31 41,41 31,41 31,31",
        "castle-wall 4 31,31 31,41 41,41 41,31 31,31",
        // A sharp corner, and one that points inwards.
        "castle-wall 4 33,41 36,30 39,41 33,41",
        "castle-wall 2 30,41 30,30 36,33 42,30 42,41 30,41",
        // Pieces of several widths, drawn either way, that only overlap.
        "castle-wall 3 31,41 31,31 34,31; gate 1 38,31 35.5,31; weak-wall 2 39,31 41,31; \
         castle-wall 2 32,41.5 42,41 42,32",
    ] {
        let table = Table::marching(&format!("siege; defender blue; blue camps 36,37; {walls}"));
        let terrain = &table.rules.layout.terrain;
        for at in reachable(&table, Build::FOOT, [104, 104]) {
            let is_on_a_wall = terrain.iter().any(|wall| wall.contains(at));
            assert!(!is_on_a_wall && at != inches((36.0, 37.0)), "{walls}: {at:?}");
        }
    }
}

#[test]
fn rm_19_nobody_fights_across_a_battlement_even_at_a_corner() {
    for attacker in ["infantry", "cavalry", "monster"] {
        for (inside, outside) in [("45,55", "45,45"), ("52,54", "60,46")] {
            let mut table = Table::marching(&format!(
                "{CASTLE}; red {attacker} {outside}; blue infantry {inside}"
            ));
            let nearest = |figure, goal| {
                let build = table.survey().kind(FigureId(figure)).build();
                let end = table.survey().land().as_far_as(build, table.at(figure), table.at(goal));
                let path = Path::straight(table.at(figure), end);
                (figure, Order::March { path, quarry: None, facing: None })
            };
            table.order(&[nearest(1, 2), nearest(2, 1)], "");
            let [outside, inside] = [1, 2].map(|figure| table.survey().base(FigureId(figure)));
            assert!((0.15..0.3).contains(&Measure::In.count(outside.gap(inside))), "{attacker}");
        }
    }
}

#[test]
fn rm_19_anyone_finds_the_way_round_the_outside_of_a_corner() {
    for figure in ["infantry", "cavalry", "monster"] {
        let mut table = Table::marching(&format!("{CASTLE}; red {figure} 13.5,53"));
        table.order(&[table.go(1, (18.0, 47.5))], "");
        table.assert_at(1, (18.0, 47.5));
    }
}

#[test]
fn rm_18_any_foot_figure_on_a_wall_shoots_as_from_the_flank_and_can_be_shot() {
    let mut table = Table::shooting(&format!(
        "{CASTLE}; red infantry 45,30; red archer 45,35; blue infantry 45,50; \
         blue infantry 30,52; blue archer 42,53"
    ));
    assert_eq!(
        [shoot(2, 3), shoot(4, 1), shoot(5, 1), shoot(2, 5)].map(|shot| table.ruling(shot)),
        ["ok", "RM-11 unarmed", "RM-2 out-of-sight", "RM-2 out-of-sight"]
    );
    table.order(&[shoot(3, 1)], WON);
    assert_eq!(table.removed(), [1]);
}

#[test]
fn rm_19_one_hit_topples_a_weak_wall_or_opens_a_gate_and_removes_those_on_it() {
    for (east, pieces, removed) in
        [(25.0, vec![WEAK_WALL], vec![2]), (36.0, vec![GATE], vec![3]), (45.0, vec![], vec![])]
    {
        let mut table = Table::throwing(&format!(
            "{CASTLE}; red engine {east},20; blue archer 23.5,50; blue archer 37.5,50; \
             blue archer 45,50; blue archer {east},51.6"
        ));
        table.order(&[stone(1, (east, 50.0))], TRUE);
        assert_eq!((breached(&table), table.removed()), (&pieces[..], removed));
    }
}

#[test]
fn rm_19_a_ball_that_lands_on_the_wall_beside_a_gate_does_not_open_it() {
    for (east, pieces) in [(39.5, vec![]), (38.5, vec![GATE])] {
        let mut table = Table::throwing(&format!("{CASTLE}; red engine {east},20"));
        table.order(&[stone(1, (east, 52.0))], TRUE);
        assert_eq!(breached(&table), pieces);
    }
}

#[test]
fn rm_19_a_wall_stands_until_the_phase_ends_and_spells_topple_it_too() {
    let mut table = Table::throwing(&format!(
        "{CASTLE}; red wizard 25,35; red engine 25,20; blue archer 25,52"
    ));
    let orders = [throw(1, Missile::Lightning, (25.0, 50.0)), stone(2, (25.0, 50.0))];
    table.order(&orders, &TRUE.repeat(2));
    assert_eq!((breached(&table), table.removed()), (&[WEAK_WALL][..], vec![]));
}

#[test]
fn rm_19_pursuers_stop_at_the_wall_and_then_find_the_breach() {
    for pursuer in ["infantry", "cavalry", "monster"] {
        let mut table = Table::throwing(&format!(
            "{CASTLE}; red engine 25,20; red {pursuer} 31,44; blue archer 31,56"
        ));
        table.pass("");
        table.order(&[table.chase(2, 3)], "");
        table.assert_at(2, (31.0, 49.0 - radii([pursuer; 2]) / 2.0));
        table.order(&[stone(1, (25.0, 50.0))], TRUE);
        table.save_and_load();
        table.order(&[table.chase(2, 3)], "");
        table.pass("");
        table.order(&[table.chase(2, 3)], "");
        assert!(table.touch(2, 3), "{pursuer} is at {:?}", table.xy(2));
    }
}

#[test]
fn rm_19_a_defender_on_foot_who_touches_the_gate_opens_it_for_good() {
    let mut table = Table::marching(&format!(
        "{CASTLE}; red archer 37.5,48.45; blue archer 38,51.6; blue archer 34,51.7; \
         blue cavalry 36,51.8; blue archer 25,50"
    ));
    assert_eq!(
        [open(1, GATE), open(3, GATE), open(4, GATE), open(5, WEAK_WALL), open(2, PieceId(99))]
            .map(|order| table.ruling(order)),
        ["RM-19 not-at-gate"; 5]
    );
    table.order(&[open(2, GATE)], "");
    table.pass("");
    table.order(&[table.walk(4, &[(36.0, 51.0), (35.5, 40.0)])], "");
    table.assert_at(4, (35.5, 40.0));
    assert_eq!(breached(&table), [GATE]);
}

#[test]
fn rm_19_two_foot_who_touch_a_gate_force_it_by_winning_a_check() {
    let storm = |second: &str, script| {
        let table = Table::fought(&format!("{CASTLE}; red infantry 35,48.45; {second}"), script);
        assert_eq!(table.removed(), NOBODY);
        breached(&table) == [GATE]
    };
    assert_eq!(
        [WON, TIED, LOST].map(|dice| storm("red archer 37,48.4", dice)),
        [true, false, false]
    );
    for second in ["red archer 37,48.3", "red cavalry 37,48.2", "blue archer 37,50"] {
        assert!(!storm(second, ""));
    }
    let lines = format!("{CASTLE}; red infantry 24,48.45; red infantry 26,48.45");
    assert_eq!(breached(&Table::fought(&lines, "")), []);
}

#[test]
fn rm_18_the_defender_has_a_third_of_the_troops_and_one_more_engine() {
    let advice = |garrison: &str| {
        let lines = format!("{CASTLE}; red infantry 36,10 x17; red engine 10,10; {garrison}");
        let advice = Table::new(&lines).rules.field().advice.into_iter();
        advice.filter(|advice| advice.rule == "RM-18").map(|advice| advice.text).collect::<Vec<_>>()
    };
    assert_eq!(advice("blue infantry 30,58 x5; blue engine 45,60 x2"), [""; 0]);
    assert_eq!(
        advice("blue infantry 30,58 x6; blue engine 45,60"),
        [
            "blue has 7 troops, where a third of the besieger's is 6.",
            "blue has 1 engine, where one more than the besieger is 2."
        ]
    );
}
