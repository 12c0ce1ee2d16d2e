//! The stats and abilities of people's own toys.

use super::*;

const HIT: [u8; 2] = [6, 6];

#[test]
fn toy_1_and_toy_12_a_unit_has_its_own_move_shots_and_number_to_hit() {
    let table =
        Table::aiming("green r 30,10 with dice = 2, to_hit = 4; green r 40,10; tan r 30,30");
    assert_eq!([table.needs(0, 2), table.needs(1, 2)], [vec![4, 5], vec![6, 7, 8]]);
    // A run is twice a walk.
    Table::new("green r 10,10 with move = 6; tan r 30,30").assert_reach(0, 12.0);
}

#[test]
fn toy_1_sight_goes_by_a_toys_own_height() {
    // The wall is level with a man's eye, so it hides just its own height of anything behind it.
    let seen = |height| {
        Table::new(&format!(
            "green r 30,10; tan r 30,30 with height = {height}; wall 1.4 box 20,20 40,21"
        ))
        .seen(0, 1)
        .round()
    };
    assert_eq!([1.0, 2.8, 5.6].map(seen), [0.0, 50.0, 75.0]);
}

#[test]
fn toy_2_each_life_takes_the_books_damage() {
    let mut table =
        Table::aiming("green r 30,10 with damage = 6, dice = 2; tan r 30,30 with lives = 3");
    table.shoot(0, 1, &[HIT, HIT].concat());
    assert_eq!((table.man(1).lives_left(), table.man(1).is_removed()), (1, false));
    table.pass();
    table.finish();
    table.shoot(0, 1, &HIT);
    assert_eq!(table.result(), "green");
}

#[test]
fn toy_3_a_rifle_does_nothing_to_armour_and_a_machine_gun_gets_through_the_lightest() {
    let table =
        Table::aiming("green rg 30,10; tan r 30,30 with armour = 1; tan r 40,30 with armour = 2");
    let rulings = [(0, 2), (1, 2), (1, 3)].map(|pair| table.ruling(&declare(&[pair])));
    assert_eq!(rulings, ["TOY-3 armoured", "ok", "TOY-3 armoured"]);
}

#[test]
fn toy_4_a_hit_strikes_friend_and_foe_under_the_disc() {
    // A base reaches 0.375 in.
    let mut table = Table::aiming(
        "green r 30,10 with blast = 4, dice = 1, damage = 6; green r 28,30; tan rrr 30,30 32.37,30 30,32.38",
    );
    table.shoot(0, 2, &HIT);
    assert_eq!([1, 2, 3, 4].map(|man| table.man(man).is_removed()), [true, true, true, false]);
}

#[test]
fn toy_5_a_toy_that_lobs_fires_at_a_hidden_man_as_if_he_were_in_full_cover() {
    let table = Table::aiming(
        "green r 30,10 with lobs = true; green r 35,10; tan r 30,30; wall 3 box 20,20 40,21",
    );
    assert_eq!(table.needs(0, 2), [10, 11, 12]);
    assert_ne!(table.ruling(&declare(&[(1, 2)])), "ok");
}

#[test]
fn toy_6_a_healer_within_4_in_takes_damage_away_on_a_4() {
    for (x, dice, damage) in [(34.75, &[4][..], 0), (34.75, &[3], 2), (34.8, &[], 2)] {
        let mut table = Table::aiming(&format!(
            "green r 30,10 with dice = 1, damage = 2; tan r 30,30; tan r {x},30 with heals = true"
        ));
        table.shoot(0, 1, &HIT);
        table.act(&Action::Finish, dice);
        assert_eq!(table.man(1).damage, damage);
    }
}

#[test]
fn toy_7_a_friend_within_6_in_of_one_who_inspires_needs_1_less() {
    let table =
        Table::aiming("green r 30,10 with inspires = true; green rr 36.75,10 23.2,10; tan r 30,30");
    assert_eq!([0, 1, 2].map(|man| table.needs(man, 3)[0]), [6, 5, 6]);
}

#[test]
fn toy_8_as_many_ride_as_there_are_seats() {
    let table =
        Table::new("green r 30,10 with move = 10, carries = 1; green rr 28,10 32,10; tan r 50,50");
    let ride = |man| Walk { rides: Some(FigureId(0)), ..table.steps(man, &[(0.0, 20.0)]) };
    let ruling = |riders: &[u16]| {
        let walks =
            [table.steps(0, &[(0.0, 20.0)])].into_iter().chain(riders.iter().copied().map(ride));
        table.ruling(&Action::Move { walks: walks.collect() })
    };
    assert_eq!([ruling(&[1]), ruling(&[1, 2])], ["ok", "TOY-8 bad-ride"]);
}

#[test]
fn toy_9_and_toy_10_a_crusher_ignores_what_is_no_taller_than_it_and_a_flier_everything() {
    let is_legal = |(ability, wall)| {
        let table = Table::new(&format!(
            "green r 30,10 with {ability} = true; tan r 50,50; wall {wall} box 0,13 59,14"
        ));
        table.ruling(&table.walk(0, &[(0.0, 8.0)])) == "ok"
    };
    assert_eq!(
        [("heals", 1.5), ("crushes", 1.5), ("crushes", 1.6), ("flies", 9.0)].map(is_legal),
        [false, true, false, true]
    );
}

#[test]
fn toy_11_hand_to_hand_reaches_half_an_inch() {
    let table =
        Table::aiming("green r 30,10 with weapon = 'hand-to-hand'; tan rr 30,11.25 31.3,10");
    assert_eq!([1, 2].map(|man| table.ruling(&declare(&[(0, man)])) == "ok"), [true, false]);
}
