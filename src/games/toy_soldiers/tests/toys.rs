//! The stats and abilities of people's own toys.

use super::*;

fn wounds(table: &Table, man: u16) -> u8 {
    table.state.roster.man(FigureId(man)).wounds
}

#[test]
fn toy_1_and_toy_12_a_squad_has_its_own_move_range_dice_and_number_to_hit() {
    let table = Table::ordered("green r 50,10 with move = 20; green r 90,10; tan r 150,190", "MMM");
    table.assert_reach(0, 40.0);
    table.assert_reach(1, 30.0);
    // Two bases are 2.5 cm across between them.
    let lines = |y: f64| {
        format!("green r 50,10 with range = 20, dice = 3, to_hit = 2; tan r 50,{y}; tan r 60,10")
    };
    let mut table = Table::standing(&lines(32.5), "SMM");
    table.aim(0, 1);
    assert_eq!(table.pools(0), [(3, 2)]);
    let table = Table::standing(&lines(32.6), "SMM");
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[])), "out-of-range");
}

#[test]
fn toy_2_the_nearest_man_loses_every_life_before_the_next_loses_any() {
    for (dice, men, wounded) in
        [([4, 1, 1], "ii", [1, 0]), ([4, 4, 1], "xi", [1, 0]), ([4; 3], "xi", [1, 1])]
    {
        let mut table = Table::standing("green rrr 50,10; tan rr 50,50 50,60 with lives = 2", "SM");
        table.aim(0, 1);
        table.fire(0, &dice);
        assert_eq!((table.men(1).as_str(), [3, 4].map(|man| wounds(&table, man))), (men, wounded));
    }
}

#[test]
fn toy_3_only_weapons_that_get_through_the_armour_are_rolled() {
    let dice = |armour| {
        let mut table =
            Table::standing(&format!("green rmb 50,10; tan r 50,50 with armour = {armour}"), "SM");
        table.aim(0, 1);
        table.pools(0).iter().map(|pool| pool.0).sum::<usize>()
    };
    assert_eq!([0, 1, 2].map(dice), [4, 3, 1]);
    let table = Table::standing("green r 50,10; tan r 90,10; tan r 50,50 with armour = 1", "SMM");
    assert_eq!(table.ruling(&aim(0, 2, Along::END, &[])), "armoured");
}

#[test]
fn toy_4_a_blast_lands_and_then_rolls_for_each_man_under_its_own_disc() {
    // A base reaches 1.25 cm, so a disc 10 cm across touches a man whose middle is 6.25 cm off.
    let mut table =
        Table::standing("green r 50,10 with blast = 10; tan rrr 50,50 56.2,50 43.7,50", "SM");
    table.act(&aim(0, 1, Along::END, &[(0, (50.0, 50.0))]), &[]);
    table.fire(0, &[4, 6, 6]);
    assert_eq!(table.men(1), "xxi");
}

#[test]
fn toy_5_only_a_toy_that_lobs_fires_at_what_it_cannot_see() {
    let ruling = |lobs| {
        let lines = format!(
            "green r 50,10 with blast = 6, lobs = {lobs}; tan r 90,10; tan r 50,80; hill box 0,40 199,50"
        );
        Table::standing(&lines, "SMM").ruling(&aim(0, 2, Along::END, &[(0, (50.0, 80.0))]))
    };
    assert_eq!([true, false].map(ruling), ["ok", "thrown-blind"]);
}

#[test]
fn toy_6_a_healer_within_10_cm_saves_a_fallen_friend_on_a_4() {
    for (x, dice, men) in [(62.5, &[6, 4][..], "i"), (62.5, &[6, 3], "x"), (62.6, &[6], "x")] {
        let mut table = Table::standing(
            &format!("green r 50,10; tan r 50,50; tan r {x},50 with heals = true"),
            "SMM",
        );
        table.aim(0, 1);
        table.fire(0, dice);
        assert_eq!(table.men(1), men);
    }
}

#[test]
fn toy_7_a_squad_within_15_cm_of_one_who_inspires_needs_1_less() {
    let need = |x: f64| {
        let mut table = Table::standing(
            &format!("green r 50,10; green r {x},10 with inspires = true; tan r 50,90"),
            "SMM",
        );
        table.aim(0, 2);
        table.pools(0)[0].1
    };
    assert_eq!([67.5, 67.6].map(need), [3, 4]);
}

#[test]
fn toy_8_a_squad_goes_at_its_carriers_pace_if_there_is_a_seat_for_everyone() {
    for (riflemen, reach) in [("rrrr", 50.0), ("rrrrr", 30.0)] {
        let places = " 20,20 23,20 20,23 23,23 20,26 23,26";
        let table = Table::ordered(
            &format!("green {riflemen}j{} 28,23; tan r 190,190", &places[..riflemen.len() * 6]),
            "MM",
        );
        table.assert_reach(0, reach);
    }
}

#[test]
fn toy_9_and_toy_10_water_slows_neither_and_only_a_flier_passes_over_enemies() {
    for ability in ["crushes", "flies"] {
        let lines =
            format!("green r 50,10 with {ability} = true; tan r 190,190; water box 0,15 99,25");
        Table::ordered(&lines, "MM").assert_reach(0, 30.0);
    }
    let is_legal = |ability| {
        let table =
            Table::ordered(&format!("green r 50,10 with {ability} = true; tan r 50,20"), "MM");
        table.ruling(&table.march(0, &[(0.0, 25.0)])) == "ok"
    };
    assert_eq!(["crushes", "flies"].map(is_legal), [false, true]);
}

#[test]
fn toy_11_a_strong_toy_rolls_more_dice_hand_to_hand_and_one_with_no_gun_never_fires() {
    let mut table = Table::ordered(
        "green r 50,10 with melee = 3, weapon = 'hand-to-hand'; tan rr 50,12.5 52.5,10; tan r 190,190",
        "MMM",
    );
    table.finish(&[6, 6, 1, 2, 2]);
    assert_eq!([0, 1].map(|squad| table.men(squad)), ["i", "xx"]);
    let table = Table::standing(
        "green r 50,10 with weapon = 'hand-to-hand'; green r 90,10; tan r 50,50",
        "SSM",
    );
    assert_ne!(table.ruling(&aim(0, 2, Along::END, &[])), "ok");
}
