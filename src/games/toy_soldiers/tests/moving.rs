//! How far a squad goes, and where it may stand.

use super::*;

const PAIR: &str = "green rr 50,10; tan r 150,190";
const RIVER: &str = "water box 0,12 200,16";
const ROAD: &str = "road line 50,0 50,200";

fn pair(with: &str, orders: &str) -> Table {
    Table::ordered(&format!("{PAIR}; {with}"), orders)
}

#[test]
fn ts_1_each_man_ends_within_five_centimetres_of_a_mate() {
    // Their bases start half a centimetre apart.
    let table = pair("", "MM");
    assert_eq!(table.ruling(&table.walks(0, &[&[], &[(4.5, 0.0)]])), "ok");
    assert_eq!(table.ruling(&table.walks(0, &[&[], &[(4.5 + HAIR, 0.0)]])), "straggler");
}

#[test]
fn ts_1_a_squad_is_one_chain_and_not_two_pairs() {
    let table = Table::ordered("green rrrr 50,10; tan r 150,190", "MM");
    let strung_out = table.walks(0, &[&[], &[(4.0, 0.0)], &[(8.0, 0.0)], &[(12.0, 0.0)]]);
    assert_eq!(table.ruling(&strung_out), "ok");
    let split = table.walks(0, &[&[], &[], &[(12.0, 0.0)], &[(12.0, 0.0)]]);
    assert_eq!(table.ruling(&split), "straggler");
}

#[test]
fn ts_1_a_gap_left_by_losses_closes_at_the_next_move() {
    let mut table = Table::standing("green rrr 43,10 50,10 57,10; tan r 50,100", "MS");
    table.aim(1, 0);
    table.fire(1, &[4]);
    assert_eq!(table.men(0), "ixi");
    table.orders("MM");
    assert_eq!(table.ruling(&stay(0)), "ok");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 10.0)])), "straggler");
    table.act(&table.meaning(&tap(0, &[(50.0, 20.0)])), &[]);
    assert!(table.at(0).within(Length::mm(75), table.at(2)));
}

#[test]
fn ts_5_double_a_move_order_goes_thirty_and_a_shoot_order_stands() {
    pair("", "MM").assert_reach(0, 30.0);
    let table = pair("", "SM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, HAIR)])), "must-stand");
    assert_eq!(table.ruling(&stay(0)), "ok");
}

#[test]
fn ts_5_only_a_shoot_order_fires_even_if_the_squad_stood_still() {
    assert_eq!(Table::standing(PAIR, "MM").clock(), (2, Phase::Orders));
    assert_eq!(Table::standing(PAIR, "SM").clock(), (1, Phase::Target));
}

#[test]
fn ts_5_with_unmoved_fire_any_squad_that_did_not_move_may_fire() {
    let lines = "unmoved_fire = true; green rr 50,10; green r 90,10; tan r 50,100";
    let mut table = Table::ordered(lines, "MMM");
    table.act(&stay(0), &[]);
    table.go(2, 0.0, 1.0);
    table.go(1, 0.0, 1.0);
    assert_eq!(table.ruling(&aim(1, 2, Along::END, &[])), "not-offered");
    table.aim(0, 2);
    assert_eq!((table.clock(), table.pools(0)), ((1, Phase::Shoot), vec![(2, 4)]));
}

#[test]
fn ts_5_advance_and_fire_lets_a_shoot_order_go_fifteen_and_fire() {
    pair("movement = advance-and-fire", "MM").assert_reach(0, 30.0);
    let mut table = pair("movement = advance-and-fire", "SM");
    table.assert_reach(0, 15.0);
    table.go(0, 0.0, 15.0);
    table.finish(&[]);
    table.aim(0, 1);
    assert_eq!(table.pools(0), [(2, 4)]);
}

#[test]
fn ts_5_advance_and_fire_has_no_road_bonus_and_no_wading() {
    pair(&format!("movement = advance-and-fire; {ROAD}"), "SM").assert_reach(0, 15.0);
    pair(&format!("movement = advance-and-fire; {ROAD}"), "MM").assert_reach(0, 45.0);
    pair(&format!("movement = advance-and-fire; {RIVER}"), "MM").assert_reach(0, 15.0);
    let table = pair(&format!("movement = advance-and-fire; {RIVER}"), "SM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 3.0)])), "water");
}

#[test]
fn ts_5_single_moves_are_halved() {
    for (terrain, reach) in [("", 15.0), (RIVER, 7.5), (ROAD, 22.5)] {
        pair(&format!("movement = single; {terrain}"), "MM").assert_reach(0, reach);
    }
    let table = pair("movement = single", "SM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 1.0)])), "must-stand");
}

#[test]
fn ts_6_a_move_over_water_totals_fifteen() {
    pair(RIVER, "MM").assert_reach(0, 15.0);
    pair("water box 0,0 200,11", "MM").assert_reach(0, 15.0);
}

#[test]
fn ts_6_one_wet_man_slows_the_whole_squad() {
    pair("water box 52.9999,12 90,16", "MM").assert_reach(0, 15.0);
    pair("water box 53.0001,12 90,16", "MM").assert_reach(0, 30.0);
}

#[test]
fn ts_6_a_bridge_is_dry_and_is_road() {
    let bridge = format!("{RIVER}; bridge box 45,11 58,17");
    pair(&bridge, "MM").assert_reach(0, 30.0);
    let roads = "road box 45,0 58,11; road box 45,17 58,99";
    pair(&format!("{bridge}; {roads}"), "MM").assert_reach(0, 45.0);
    pair(&format!("{RIVER}; {ROAD}"), "MM").assert_reach(0, 15.0);
}

#[test]
fn ts_7_a_double_move_by_road_gains_fifteen() {
    pair(ROAD, "MM").assert_reach(0, 45.0);
}

#[test]
fn ts_7_every_mans_whole_path_must_be_on_the_road() {
    for road in [
        "road box 45,0 52,99",
        "road box 45,11 58,99",
        "road box 45,0 58,39",
        "road box 45,0 58,20; road box 45,21 58,99",
    ] {
        pair(road, "MM").assert_reach(0, 30.0);
    }
}

#[test]
fn ts_8_no_other_terrain_slows_or_stops_a_squad() {
    for kind in ["hill", "forest", "fence", "hedge", "wall", "ditch", "building", "rock", "block"] {
        pair(&format!("{kind} box 0,15 200,25"), "MM").assert_reach(0, 30.0);
    }
}

#[test]
fn ts_8_a_building_is_entered_from_any_side() {
    for (x, y) in [(20.0, 0.0), (-20.0, 0.0), (0.0, 20.0), (0.0, -20.0)] {
        let start = format!("green r {},{}", 50.0 - x, 50.0 - y);
        let mut table =
            Table::ordered(&format!("building box 40,40 60,60; {start}; tan r 9,190"), "MM");
        table.go(0, x, y);
        assert_eq!(table.at(0), cm(50.0, 50.0));
    }
}

#[test]
fn all_1_a_move_is_as_long_as_the_path_walked() {
    let table = pair("", "MM");
    assert_eq!(table.ruling(&table.march(0, &[(9.0, 12.0), (-9.0, 12.0)])), "ok");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 15.0), (0.0, -15.0 - HAIR)])), "too-far");
}

#[test]
fn all_1_the_man_who_walks_furthest_decides() {
    let table = pair("", "MM");
    assert_eq!(table.ruling(&table.walks(0, &[&[(0.0, 28.0)], &[(0.0, 31.0)]])), "too-far");
}

#[test]
fn all_2_a_distance_is_shown_finely_enough_to_agree_with_the_ruling() {
    let table = pair("", "MM");
    let text = |north| {
        ruling::<ToySoldiers>(table.view(), &table.march(0, &[(0.0, north)])).unwrap_err().text
    };
    assert_eq!(text(30.02), "That is 30.02 cm. This squad can go 30 cm.");
    assert_eq!(text(30.0 + HAIR), "That is 30.0001 cm. This squad can go 30 cm.");
    assert_eq!(text(31.26), "That is 31.3 cm. This squad can go 30 cm.");
}

#[test]
fn all_4_men_pass_through_friends_but_not_enemies() {
    let past = |other: &str| {
        let table = Table::ordered(&format!("green r 50,10; {other}; tan r 9,190"), "MMM");
        table.ruling(&table.march(0, &[(0.0, 20.0)]))
    };
    assert_eq!(past("green r 50,20"), "ok");
    assert_eq!(past("tan r 50,20"), "through-enemy");
    assert_eq!(past("tan r 52.4999,20"), "through-enemy");
    assert_eq!(past("tan r 52.5,20"), "ok");
}

#[test]
fn all_4_men_never_end_overlapping() {
    let table = Table::ordered("green rr 50,10; green r 50,20; tan r 9,190", "MMM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 7.5)])), "ok");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, 7.5 + HAIR)])), "overlap");
    assert_eq!(table.ruling(&table.walks(0, &[&[(1.0, 0.0)], &[]])), "overlap");
}

#[test]
fn all_4_the_tables_edge_is_a_wall() {
    let table = pair("", "MM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, -8.75)])), "ok");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, -8.75 - HAIR)])), "off-table");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, -12.0), (0.0, 12.0)])), "off-table");
}

#[test]
fn all_4_flags_and_cones_are_in_nobodys_way() {
    for prop in ["cone 50,20", "flags 50,20 50,190"] {
        let table = pair(prop, "MM");
        assert_eq!(table.ruling(&table.march(0, &[(0.0, 10.0)])), "ok");
        assert_eq!(table.ruling(&table.march(0, &[(0.0, 20.0)])), "ok");
    }
}
