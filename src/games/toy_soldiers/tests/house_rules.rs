//! Each of the book's numbers can be changed, and the change is felt in play.

use super::*;

const DUEL: &str = "green r 50,10; tan r 50,100";

#[test]
fn the_distances_of_a_move_can_be_changed() {
    let (river, road) = ("water box 0,11 200,13", "road line 50,0 50,200");
    for (rules, terrain, orders, reach) in [
        ("double_move = 40", "", "MM", 40.0),
        ("water_move = 9", river, "MM", 9.0),
        ("road_bonus = 2.5", road, "MM", 32.5),
        ("move = 11; movement = advance-and-fire", "", "SM", 11.0),
        ("move = 11; movement = single", "", "MM", 11.0),
        ("single_water_move = 4; movement = single", river, "MM", 4.0),
        ("single_road_bonus = 4; movement = single", road, "MM", 19.0),
        ("commander_bonus = 4", "green c 9,9", "MMM", 34.0),
    ] {
        let lines = format!("{rules}; green r 50,10; {terrain}; tan r 50,100");
        Table::ordered(&lines, orders).assert_reach(0, reach);
    }
}

#[test]
fn the_gap_between_squad_mates_can_be_changed() {
    let table = Table::ordered("squad_gap = 10; green rr 50,10; tan r 50,100", "MM");
    assert_eq!(table.ruling(&table.walks(0, &[&[], &[(9.5, 0.0)]])), "ok");
    assert_eq!(table.ruling(&table.walks(0, &[&[], &[(9.5 + HAIR, 0.0)]])), "straggler");
}

#[test]
fn a_squad_with_no_gap_allowed_still_deploys_and_moves() {
    let mut table = Table::new("squad_gap = 0; green rrrrr; tan rrrrr");
    table.finish(&[]);
    table.orders("MM");
    table.act(&table.meaning(&tap(0, &[(110.0, 40.0)])), &[]);
    assert_near(table.survey().centre(UnitId(0)), (110.0, 40.0), 20);
}

#[test]
fn the_numbers_needed_to_hit_can_be_changed() {
    for (with, expected) in [
        ("to_hit = 2", 2),
        ("forest_cover = 3; forest box 40,90 60,110", 7),
        ("fence_cover = 0; fence line 40,90 60,90", 4),
        ("ditch_cover = 1; ditch line 40,100 60,100", 5),
        ("wall_cover = 4; wall line 40,90 60,90", 8),
        ("own_wall = 10; wall line 40,20 60,20", 4),
    ] {
        assert_eq!(need(&format!("{DUEL}; {with}")), expected, "{with}");
    }
}

#[test]
fn the_dice_of_a_volley_can_be_changed() {
    let rules = "rifle_dice = 2; machine_gun_dice = 5; bazooka_bonus = 3; shot_at_penalty = 2";
    let mut table = Table::standing(&format!("{rules}; green rmb 50,10; tan r 50,100"), "SS");
    table.finish(&[]);
    assert_eq!(table.pools(0), [(7, 6), (2, 3)]);
}

#[test]
fn the_second_dice_of_hard_shots_can_be_changed() {
    for need in 7..=9 {
        let rules = format!("hard_shots = true; to_hit = {need}; second_die_for_{need} = 2");
        let mut table = Table::standing(&format!("{rules}; green rr 50,10; tan rr 60,100"), "SM");
        table.aim(0, 1);
        table.fire(0, &[6, 6, 1, 2]);
        assert_eq!(table.men(1), "xi");
    }
}

#[test]
fn the_numbers_of_a_bomb_can_be_changed() {
    let rules = "grenade_range = 50; blast_width = 4; to_land = 2; blast_bonus = 2";
    let mut table = Table::standing(&format!("{rules}; green g 50,10; tan rrr 50,61.25"), "SM");
    let throw = |y| aim(0, 1, Along::END, &[(0, (50.0, y))]);
    assert_eq!(table.ruling(&throw(61.25 + HAIR)), "too-far-to-throw");
    table.act(&throw(61.25), &[]);
    table.fire(0, &[2, 1, 2]);
    assert_eq!(table.men(1), "ixi");
}

#[test]
fn the_guard_of_a_flag_can_be_changed() {
    let guarded = |y| {
        let lines = format!("flag_guard = 10; flags 9,9 100,150; green r 9,9; tan r 100,{y}");
        Table::new(&lines).survey().is_guarded(TAN)
    };
    assert_eq!([guarded(162.5), guarded(162.5001)], [true, false]);
}
