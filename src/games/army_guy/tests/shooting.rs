//! The roll to hit, weapons, wounds, and declared fire.

use super::*;
use crate::table::Pose;

const HIT: [u8; 2] = [6, 6];
const MISS: [u8; 2] = [1, 1];

fn share(firer: u16, target: u16, shots: u8) -> Action {
    let aim = Aim { firer: FigureId(firer), target: FigureId(target), shots: Some(shots) };
    Action::Declare { aims: vec![aim] }
}

#[test]
fn ag_10_a_shot_hits_on_its_number_and_not_on_one_less() {
    let hits = |dice: [u8; 6]| {
        let mut table = Table::aiming(DUEL);
        table.shoot(0, 1, &dice);
        table.man(1).hits
    };
    assert_eq!([hits([1, 4, 1, 5, 1, 6]), hits([1, 5, 1, 6, 2, 6])], [0, 3]);
}

#[test]
fn ag_10_a_need_of_12_is_rolled_and_13_is_not() {
    let mut table = Table::armed(&format!("{DUEL}; wall 0.5 box 20,28 40,29"));
    // From 12 in away the wall hides 1.4 - 0.9 * 12 / 11 = 0.42 in: quarter cover.
    table.go(0, 0.0, 8.0);
    assert_eq!(table.needs(0, 1), [12]);
    table.shoot(0, 1, &HIT);
    assert_eq!(table.man(1).hits, 1);
}

#[test]
fn ag_10_shots_that_are_all_impossible_cannot_be_declared() {
    let mut table = Table::armed("green r 30,10; tan rr 30,30 50,30; wall 0.75 box 20,28 35,29");
    table.go(0, 0.0, 8.0);
    let refusal = ruling::<ArmyGuy>(table.view(), &declare(&[(0, 1)])).unwrap_err();
    assert!(refusal.text.contains("6 + 5 running + 2 half cover = 13"), "{refusal}");
    assert_eq!(cite(Some(refusal)), "AG-10 impossible");
}

#[test]
fn ag_12_each_band_includes_its_limit_and_no_more() {
    let need = |north: f64| {
        let mut table = Table::armed(DUEL);
        table.go(0, 0.0, north);
        table.needs(0, 1)[0]
    };
    assert_eq!(Table::aiming(DUEL).needs(0, 1)[0], 6);
    assert_eq!([HAIR, 2.0, 2.0 + HAIR, 4.0, 4.0 + HAIR, 8.0].map(need), [7, 7, 9, 9, 11, 11]);
}

#[test]
fn ag_12_climbing_counts_as_distance() {
    let need = |north: f64| {
        let mut table = Table::armed(&format!("{DUEL}; wall 1 box 20,11 40,11.5"));
        table.go(0, 0.0, north);
        table.needs(0, 1)[0]
    };
    assert_eq!([3.0, 3.0 + HAIR].map(need), [9, 11]);
}

#[test]
fn ag_12_only_the_firers_own_move_in_this_turn_counts() {
    let mut table = Table::armed("green rr 30,10; tan r 30,40");
    table.go(0, 0.0, 8.0);
    assert_eq!([table.needs(0, 2)[0], table.needs(1, 2)[0]], [11, 6]);
    table.pass();
    assert_eq!(table.needs(2, 0)[0], 6);
    table.pass();
    assert_eq!(table.needs(0, 2)[0], 6);
}

#[test]
fn ag_13_each_weapon_has_its_row_of_shots() {
    let table = Table::aiming("green rgo 28,20; tan r 30,30");
    assert_eq!([table.needs(0, 3), table.needs(2, 3)], [[6, 7, 8]; 2]);
    assert_eq!(table.needs(1, 3), [6, 7, 8, 9, 10, 11, 12].map(|need| [need; 4]).concat());
}

#[test]
fn ag_13_a_gunner_rolls_28_times_or_7_with_bursts() {
    for (option, rolls) in [("", 28), ("gunner = bursts", 7)] {
        let mut table = Table::aiming(&format!("green g 30,10; tan r 30,30; {option}"));
        table.shoot(0, 1, &[MISS.repeat(rolls - 1), HIT.into()].concat());
        assert_eq!(table.man(1).hits, 1);
    }
    let bursts = Table::aiming("green g 30,10; tan r 30,30; gunner = bursts");
    assert_eq!(bursts.needs(0, 1), [6, 7, 8, 9, 10, 11, 12]);
}

#[test]
fn ag_13_three_rifle_or_pistol_hits_kill_and_two_from_the_machine_gun() {
    for (kind, hits) in [('r', 3), ('o', 3), ('g', 2)] {
        let mut table = Table::aiming(&format!("green {kind} 30,20; tan r 30,30"));
        table.shoot(0, 1, &HIT.repeat(hits));
        assert!(table.man(1).is_removed());
    }
}

#[test]
fn ag_13_only_the_pistol_has_a_range() {
    let table = Table::aiming("green rgo 1,1; tan r 59,59");
    let rulings = [0, 1, 2].map(|firer| table.ruling(&declare(&[(firer, 3)])));
    assert_eq!(rulings, ["ok", "ok", "AG-13 out-of-range"]);
}

#[test]
fn all_1_a_pistol_reaches_12_in_from_base_edge_to_base_edge() {
    let ruling = |y: f64| {
        Table::aiming(&format!("green ro 20,10 30,10; tan r 30,{y}")).ruling(&declare(&[(1, 2)]))
    };
    assert_eq!([ruling(22.75), ruling(22.75 + HAIR)], ["ok", "AG-13 out-of-range"]);
}

#[test]
fn all_2_a_range_just_over_the_limit_does_not_read_as_the_limit() {
    let table = Table::aiming("green ro 20,10 30,10; tan r 30,22.77");
    let refusal = ruling::<ArmyGuy>(table.view(), &declare(&[(1, 2)])).unwrap_err();
    assert_eq!(refusal.text, "That is 12.02 in. A pistol reaches 12 in.");
}

#[test]
fn ag_14_hits_stay_from_turn_to_turn_and_do_not_hinder_him() {
    let mut table = Table::aiming(DUEL);
    table.shoot(0, 1, &[HIT, MISS, HIT].concat());
    table.assert_reach(1, 8.0);
    assert_eq!(table.needs(1, 0), [6, 7, 8]);
    table.pass();
    table.finish();
    table.shoot(0, 1, &HIT);
    assert!(table.man(1).is_removed());
}

#[test]
fn ag_14_mixed_hits_kill_at_six_damage() {
    let mut table = Table::aiming("green rg 30,10; tan r 30,30");
    table.act(&declare(&[(0, 2), (1, 2)]), &[]);
    table.act(&Action::Roll, &[HIT.into(), MISS.repeat(29), HIT.into()].concat());
    assert_eq!((table.man(2).hits, table.man(2).damage, table.man(2).is_removed()), (2, 5, false));

    let mut table = Table::aiming("green rg 30,10; tan r 30,30");
    table.act(&declare(&[(0, 2), (1, 2)]), &[]);
    table.act(&Action::Roll, &[HIT, HIT, MISS, HIT].concat());
    assert!(table.man(2).is_removed());
}

#[test]
fn ag_15_shots_are_rolled_as_declared_and_those_at_the_dead_are_wasted() {
    let mut table = Table::aiming("green rrg 30,10; tan rr 30,30");
    table.act(&declare(&[(2, 3)]), &[]);
    table.act(&declare(&[(0, 3), (1, 4)]), &[]);
    table.act(&Action::Roll, &[HIT, HIT, MISS, MISS, HIT].concat());
    assert_eq!((table.man(3).is_removed(), table.man(4).hits), (true, 1));
}

#[test]
fn ag_15_a_firer_has_one_target() {
    let mut table = Table::aiming("green r 30,10; tan rr 30,30");
    assert_eq!(table.ruling(&share(0, 1, 2)), "AG-15 no-splitting");
    assert_eq!(table.ruling(&declare(&[(0, 1), (0, 2)])), "AG-15 bad-aim");
    table.act(&share(0, 1, 3), &[]);
    assert_eq!(table.ruling(&declare(&[(0, 2)])), "AG-15 bad-aim");
}

#[test]
fn ag_15_split_fire_shares_out_one_row_of_shots() {
    let mut table = Table::aiming("green r 30,10; tan rr 30,30; split_fire = true");
    assert_eq!([0, 4].map(|shots| table.ruling(&share(0, 1, shots))), ["AG-15 bad-aim"; 2]);
    table.act(&share(0, 1, 1), &[]);
    assert_eq!(table.needs(0, 2), [7, 8]);
    table.act(&declare(&[(0, 2)]), &[]);
    table.act(&Action::Roll, &[3, 3, 3, 3, 4, 4]);
    assert_eq!([table.man(1).hits, table.man(2).hits], [1, 1]);
}

#[test]
fn ag_15_only_the_living_shoot_and_are_shot_at_and_only_in_their_turn() {
    let mut table = Table::aiming("green g 30,10; tan rr 30,30");
    for pair in [(1, 0), (0, 9), (9, 1)] {
        assert_eq!(table.ruling(&declare(&[pair])), "AG-15 bad-aim");
    }
    table.shoot(0, 1, &HIT.repeat(2));
    table.finish();
    assert_eq!(table.ruling(&declare(&[(1, 0)])), "AG-15 bad-aim");
    table.pass();
    table.finish();
    assert_eq!(table.ruling(&declare(&[(0, 1)])), "AG-15 bad-aim");
}

#[test]
fn ag_16_a_dead_man_leaves_the_table_at_once() {
    let mut table = Table::aiming("green g 30,10; tan rr 30,30");
    table.shoot(0, 1, &HIT.repeat(2));
    assert_eq!(table.state.table.placement.stand(FigureId(1)).pose, Pose::Removed);
    assert_eq!(table.ruling(&table.walk(2, &[(-2.0, 0.0)])), "ok");
    assert!(table.rules.field().graveyard);
}

#[test]
fn ag_16_taps_is_played_once_for_each_death() {
    let mut referee = refereed("green gg 30,10; tan r 30,30; quiet_rounds = 0; to_hit = 2");
    let shots = ["man-0", "man-1"].map(|man| tap(man, &[(30.0, 30.0)]));
    for answer in [&[Answer::to("finish")][..], &shots, &[Answer::to("roll")]].concat() {
        send(&mut referee, &answer);
    }
    let sounds: Vec<_> = referee.record().events().filter_map(|e| e.sound.as_deref()).collect();
    assert_eq!(sounds, ["taps"]);
    assert!(referee.record().story().contains("Gunner B wastes his shots"));
}
