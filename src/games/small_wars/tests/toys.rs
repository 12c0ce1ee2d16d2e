//! The stats and abilities of people's own toys.

use super::*;
use crate::table::FigureId;

const GUN: &str = "red artillery 30,10 unlimbered";

#[test]
fn toy_1_and_toy_12_other_moves_and_nearer_bands_keep_their_proportion() {
    let table = Table::new(&format!("red infantry 30,10 column with move = 12; {FAR}"));
    table.assert_reach(1, Column, 18.0);
    let lines = |range: f64| {
        Table::new(&format!(
            "red infantry 30,10 with range = 18; blue infantry 30,{}",
            11.0 + range
        ))
    };
    assert_eq!([9.0, 9.0 + HAIR, 18.0].map(|range| lines(range).hits(1, 2, [12])), [[6], [3], [3]]);
    assert_eq!(lines(18.0 + HAIR).aim(1, 2), "SW-10 out-of-range");
    let table = Table::new("red infantry 30,10 x2 with dice = 6; blue infantry 30,15");
    assert_eq!(table.shot(1, 2).dice(table.options()), 3);
}

#[test]
fn toy_2_a_man_loses_every_life_before_the_next_loses_any() {
    let mut table = Table::to_the_last("red infantry 30,10; blue infantry 30,15 with lives = 2");
    table.end_turn(&[(1, 2)], "55");
    assert_eq!((table.men([2]), table.state.roster.lives_in(UnitId(2))), ([6], 11));
}

#[test]
fn toy_3_muskets_do_nothing_to_armour_and_a_gun_gets_through_heavy_armour() {
    let aim = |firer, armour| {
        Table::new(&format!("{firer}; blue infantry 30,18 with armour = {armour}")).aim(1, 2)
    };
    assert_eq!(
        [aim("red infantry 30,10", 1), aim(GUN, 2), aim(GUN, 3)],
        ["TOY-3 armoured", "ok", "TOY-3 armoured"]
    );
}

#[test]
fn toy_5_a_howitzer_fires_over_a_hill_as_if_at_men_in_cover() {
    let ground = "blue infantry 30,25 x7; hill 20,15 40,18";
    assert_eq!(Table::new(&format!("{GUN}; {ground}")).aim(1, 2), "SW-16 out-of-sight");
    assert_eq!(
        Table::new(&format!("red howitzer 30,10 x4 unlimbered; {ground}")).hits(1, 2, [6]),
        [3]
    );
}

#[test]
fn toy_6_a_healer_gives_a_life_back_on_a_4() {
    for (script, lives) in [("11 4", 2), ("11 3", 1)] {
        let mut table = Table::to_the_last(
            "red infantry 30,10; blue infantry 30,15 x1 with lives = 2; blue staff 30,18 with heals = true",
        );
        table.end_turn(&[(1, 2)], script);
        assert_eq!(table.state.roster.man(FigureId(9)).lives_left(), lives);
    }
}

#[test]
fn toy_7_a_unit_within_6_in_of_one_who_inspires_adds_1_to_each_die() {
    let hits = |y: f64| {
        Table::new(&format!(
            "red infantry 30,20 x9; red staff 30,{y} with inspires = true; blue infantry 30,25"
        ))
        .hits(1, 3, [6])
    };
    assert_eq!([12.75, 12.7].map(hits), [[4], [3]]);
}

#[test]
fn toy_9_and_toy_10_neither_is_slowed_and_only_a_flier_passes_over_buildings_and_enemies() {
    let table = |ability, ground| {
        Table::new(&format!("red cavalry 30,10 with {ability} = true; {ground}; {FAR}"))
    };
    table("crushes", "forest 20,12 40,16").assert_reach(1, Line, 12.0);
    for ground in ["building 20,12 40,16", "blue infantry 30,15"] {
        table("flies", ground).assert_reach(1, Line, 12.0);
        let table = table("crushes", ground);
        assert_ne!(table.ruling(&table.north(1, Line, 12.0)), "ok");
    }
}

#[test]
fn toy_11_each_enemy_of_a_strong_toy_draws_more_cards_and_one_more_if_it_beats_him() {
    let mut table = Table::to_the_last("red infantry 30,30 x2 with melee = 3; blue infantry 30,31");
    table.end_turn(&[], "rb rbbbbb");
    assert_eq!(table.men([1, 2]), [1, 7]);
    let mut table = Table::to_the_last("red cavalry 30,30 x1; blue riflemen 30,31.25 x3");
    table.end_turn(&[], "b bb");
    assert_eq!(table.men([1, 2]), [1, 3]);
}
