//! Machine guns, bazookas, mortars, grenades and commanders.

use super::*;

/// Squad 0's first man throws or lobs at a point of squad 1.
fn lob(x: f64, y: f64) -> Action {
    aim(0, 1, Along::END, &[(0, (x, y))])
}

/// Squad 1 after one bomb at its first man, who stands at 50,40.
fn after_bomb(lines: &str, dice: &[u8]) -> String {
    let mut table = Table::standing(lines, "SM");
    table.act(&lob(50.0, 40.0), &[]);
    table.fire(0, dice);
    table.men(1)
}

#[test]
fn ts_22_a_machine_gunner_rolls_two_dice_unless_his_squad_moved() {
    let lines = "green rm 50,10; tan r 50,100; movement = advance-and-fire";
    for (riflemans_step, dice) in [(0.0, 3), (1.0, 2)] {
        let mut table = Table::ordered(lines, "SM");
        table.act(&table.walks(0, &[&[(0.0, riflemans_step)], &[]]), &[]);
        table.finish(&[]);
        table.aim(0, 1);
        assert_eq!(table.pools(0), [(dice, 4)]);
    }
}

#[test]
fn ts_23_a_bazooka_needs_one_less_and_is_rolled_apart() {
    for (dice, men) in [([3, 3, 2], "iii"), ([3, 3, 3], "xii"), ([4, 4, 3], "xxx")] {
        let mut table = Table::standing("green rrb 50,10; tan rrr 60,100", "SM");
        table.aim(0, 1);
        assert_eq!(table.pools(0), [(2, 4), (1, 3)]);
        table.fire(0, &dice);
        assert_eq!(table.men(1), men);
    }
}

#[test]
fn ts_24_a_mortar_needs_neither_sight_nor_range() {
    let table = Table::standing("green o 5,5; tan r 195,195; hill box 50,50 150,150", "SM");
    assert_eq!(table.ruling(&lob(195.0, 195.0)), "ok");
}

#[test]
fn ts_24_a_round_lands_on_four_whatever_the_terrain_and_a_miss_does_nothing() {
    let lines = "green o 50,10; tan rr 50,40; building box 40,35 60,45";
    assert_eq!(after_bomb(lines, &[3]), "ii");
    assert_eq!(after_bomb(lines, &[4, 4, 5]), "ix");
}

#[test]
fn ts_24_being_shot_at_spoils_the_landing_but_not_the_blast() {
    let squads = "green o 50,10; tan rr 50,40; tan r 150,40";
    for (stacked, dice, men) in [
        (false, &[4][..], "ii"),
        (false, &[5, 3, 2], "_i"),
        (true, &[5], "ii"),
        (true, &[6, 3, 2], "_i"),
    ] {
        let mut table = Table::standing(&format!("{squads}; stacked_counters = {stacked}"), "SSS");
        table.act(&lob(50.0, 40.0), &[]);
        table.aim(1, 0);
        table.aim(2, 0);
        table.fire(0, dice);
        assert_eq!(table.men(1), men);
    }
}

#[test]
fn ts_24_any_part_of_a_base_under_the_disc_counts() {
    // Half of 12 cm, and half of a base.
    assert_eq!(after_bomb("green o 50,10; tan rr 50,40 57.25,40", &[4, 3, 3]), "xx");
    assert_eq!(after_bomb("green o 50,10; tan rr 50,40 57.2501,40", &[4, 3]), "xi");
}

#[test]
fn ts_24_the_disc_must_cover_a_man_of_the_squad_under_the_counter() {
    let table = Table::standing("green o 50,10; tan r 50,40; tan r 90,40", "SMM");
    assert_eq!(table.ruling(&lob(57.25, 40.0)), "ok");
    assert_eq!(table.ruling(&lob(57.25 + HAIR, 40.0)), "blast-wide");
    assert_eq!(table.ruling(&lob(90.0, 40.0)), "blast-wide");
}

#[test]
fn ts_24_a_round_may_catch_a_squad_on_its_path() {
    let mut table = Table::ordered("green o 50,10; tan r 35,100", "SM");
    table.act(&stay(0), &[]);
    table.go(1, 30.0, 0.0);
    assert_eq!(table.ruling(&lob(50.0, 100.0)), "blast-wide");
    table.act(&aim(0, 1, Along(20), &[(0, (50.0, 100.0))]), &[]);
    table.fire(0, &[4, 3]);
    assert_eq!(table.men(1), "x");
}

#[test]
fn ts_24_the_mortarman_has_no_rifle() {
    let mut table = Table::standing("green rro 50,10; tan r 50,100", "SM");
    table.aim(0, 1);
    assert_eq!(table.pools(0), [(2, 4)]);
}

#[test]
fn ts_24_each_mans_cover_is_judged_from_the_mortarman() {
    // The round falls beyond a wall that shelters only the second man.
    let lines = "green o 50,10; tan rr 50,40 56,40; wall line 53,36 70,36";
    assert_eq!(after_bomb(lines, &[4, 3, 4]), "xi");
    assert_eq!(after_bomb(lines, &[4, 2, 5]), "ix");
}

#[test]
fn ts_24_sixes_and_hard_shots_apply_to_both_rolls() {
    let lines = "green o 50,10; tan r 50,40; to_land = 7; to_hit = 9";
    assert_eq!(after_bomb(lines, &[6, 6]), "x");
    let hard = format!("{lines}; hard_shots = true");
    assert_eq!(after_bomb(&hard, &[6, 3]), "i");
    assert_eq!(after_bomb(&hard, &[6, 4, 6, 4]), "i");
    assert_eq!(after_bomb(&hard, &[6, 4, 6, 5]), "x");
}

#[test]
fn ts_24_everyone_under_the_disc_is_attacked_unless_friends_are_spared() {
    let squads = "green o 50,10; green r 45,40; tan r 50,40; tan r 55,40";
    for (friendly, dice, friend) in [(true, &[4, 3, 3, 3][..], "x"), (false, &[4, 3, 3], "i")] {
        let mut table = Table::standing(&format!("{squads}; friendly_blast = {friendly}"), "SMMM");
        table.act(&aim(0, 2, Along::END, &[(0, (50.0, 40.0))]), &[]);
        table.fire(0, dice);
        assert_eq!([table.men(1), table.men(2), table.men(3)], [friend, "x", "x"]);
    }
}

#[test]
fn ts_25_a_grenade_lands_and_bursts_like_a_mortar_round() {
    assert_eq!(after_bomb("green g 50,10; tan rr 50,40", &[3]), "ii");
    assert_eq!(after_bomb("green g 50,10; tan rr 50,40", &[4, 2, 3]), "ix");
}

#[test]
fn all_1_a_throw_of_thirty_is_measured_from_the_edge_of_the_base() {
    let table = Table::standing("green g 50,10; tan r 50,45", "SM");
    assert_eq!(table.ruling(&lob(50.0, 41.25)), "ok");
    assert_eq!(table.ruling(&lob(50.0, 41.25 + HAIR)), "too-far-to-throw");
}

#[test]
fn ts_25_the_thrower_must_see_a_man_under_his_disc() {
    let table = Table::standing("green g 50,10; tan rr 50,30 57,30; hill box 53,25 70,27", "SM");
    assert_eq!(table.ruling(&lob(56.0, 30.0)), "ok");
    assert_eq!(table.ruling(&lob(60.0, 30.0)), "thrown-blind");
}

#[test]
fn ts_25_each_grenadier_throws_one_or_uses_his_rifle() {
    let mut table = Table::standing("green ggg 50,10; tan rrr 50,30", "SM");
    let at = (53.0, 30.0);
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[(0, at), (1, at), (2, at)])), "ok");
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[(0, at), (0, at)])), "bad-aim");
    table.act(&aim(0, 1, Along::END, &[(1, at), (2, at)]), &[]);
    // One rifle hit; a grenade that misses; and one that lands on the two still standing.
    table.fire(0, &[4, 3, 4, 2, 3]);
    assert_eq!(table.men(1), "xix");
}

#[test]
fn ts_25_a_rifleman_has_no_grenade() {
    let table = Table::standing("green r 50,10; tan r 50,30", "SM");
    assert_eq!(table.ruling(&lob(50.0, 30.0)), "bad-aim");
}

const STAFF: &str = "green r 20,10; green r 50,10; green c 190,10; tan r 100,100";

#[test]
fn ts_26_a_commander_sends_any_one_squad_fifteen_further_once_a_turn() {
    let mut table = Table::ordered(STAFF, "MMMM");
    (0..3).for_each(|squad| table.assert_reach(squad, 45.0));
    table.go(0, 0.0, 30.0 + HAIR);
    table.assert_reach(3, 30.0);
    table.act(&stay(3), &[]);
    table.assert_reach(1, 30.0);
    table.finish(&[]);
    table.orders("MMMM");
    table.assert_reach(1, 45.0);
}

#[test]
fn ts_26_a_move_that_does_not_need_the_order_does_not_spend_it() {
    let mut table = Table::ordered(STAFF, "MMMM");
    table.go(0, 0.0, 30.0);
    table.act(&stay(3), &[]);
    table.assert_reach(1, 45.0);
}

#[test]
fn ts_26_it_is_added_after_the_limits_for_water_and_roads() {
    for (with, reach) in [
        ("water box 0,12 200,16", 30.0),
        ("road line 20,0 20,200", 60.0),
        ("movement = single", 30.0),
    ] {
        Table::ordered(&format!("{STAFF}; {with}"), "MMMM").assert_reach(0, reach);
    }
}

#[test]
fn ts_26_it_is_only_for_a_move_order() {
    Table::ordered(&format!("{STAFF}; movement = advance-and-fire"), "SMMM").assert_reach(0, 15.0);
    let table = Table::ordered(STAFF, "SMMM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 1.0)])), "must-stand");
}

#[test]
fn ts_26_two_commanders_help_two_squads_and_neither_twice() {
    let mut table = Table::ordered(&STAFF.replace("green c", "green cc"), "MMMM");
    table.assert_reach(0, 45.0);
    table.go(0, 0.0, 45.0);
    table.act(&stay(3), &[]);
    table.go(1, 0.0, 45.0);
    table.assert_reach(2, 30.0);
}

#[test]
fn ts_26_he_fires_like_a_rifleman_and_gives_no_orders_once_he_is_lost() {
    let mut table = Table::standing(STAFF, "MMSS");
    table.aim(2, 3);
    table.aim(3, 2);
    assert_eq!(table.pools(2), [(1, 5)]);
    table.finish(&[1, 6]);
    table.orders("MMM");
    table.assert_reach(0, 30.0);
}
