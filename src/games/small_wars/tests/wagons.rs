//! Driving a wagon to the far edge (SW-23).

use super::*;
use crate::chance::bot_rng;
use crate::rules::{Style, Tactics};

/// The result once the sergeant has driven the wagon for so many turns, with everyone else standing still.
fn driven(lines: &str, turns: usize) -> &'static str {
    let mut table = Table::new(&format!("escort; {lines}; red infantry 60,5"));
    for _ in 0..turns {
        // The staff and the infantry, who are listed first and last.
        for unit in [0, table.state.roster.units_of(SideId(0)).count() - 1] {
            table.state.roster.unit_mut(UnitId::at(unit)).now.has_moved = true;
        }
        let action = SmallWars::decide(table.view(), Style::Sergeant, &mut bot_rng(1, 0));
        table.act(&action);
        table.pass();
        if table.result() != "undecided" {
            break;
        }
    }
    table.result()
}

#[test]
fn sw_23_a_wagon_within_a_move_of_the_far_edge_gets_through_at_once() {
    for north in [65.1, 66.3, 67.9, 69.0, 70.5] {
        let lines = format!("red wagon 30,{north}; {FAR}");
        assert_eq!(driven(&lines, 1), "red", "from {north}");

        let mut table = Table::new(&format!("escort; {lines}; red infantry 60,5"));
        let offers = SmallWars::prompt(table.view()).offers;
        let spot = offers.iter().flat_map(|it| &it.spots).find(|it| it.label == "To the far edge");
        table.answer(&Answer { points: vec![spot.unwrap().at], ..tap(1, (0.0, 0.0)) });
        table.pass();
        assert_eq!(table.result(), "red", "from {north}");
    }
}

#[test]
fn the_sergeant_drives_a_wagon_round_an_enemy_on_its_road() {
    for at in ["30,55", "30.4,50", "29,62", "30,68"] {
        let lines = format!("red wagon 30,40; blue artillery {at} unlimbered; {FAR}");
        assert_eq!(driven(&lines, 8), "red", "{at}");
    }
}
