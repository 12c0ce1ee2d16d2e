//! Each number among the options changes what it names.

use super::*;

#[test]
fn ag_7_distances_can_be_changed() {
    let table =
        Table::new(&format!("{DUEL}; run = 12; crawl = 2; climb = 2; wall 2 box 0,14 60,15"));
    table.assert_reach(0, 10.0);
    let crawl = |north| table.ruling(&table.crawl(0, north));
    assert_eq!([crawl(2.0), crawl(2.0 + HAIR)], ["ok", "AG-7 too-far"]);
}

#[test]
fn ag_6_the_quiet_rounds_can_be_changed() {
    let mut table = Table::new(&format!("{DUEL}; quiet_rounds = 2"));
    (0..5).for_each(|_| table.finish());
    assert_eq!(table.clock(), (3, "green", Phase::Declare));
}

#[test]
fn ag_12_the_bands_and_their_penalties_can_be_changed() {
    let rules = "to_hit = 3; short_move = 1; walk = 6; \
                 short_move_penalty = 2; walk_penalty = 4; run_penalty = 8";
    let need = |north: f64| {
        let mut table = Table::armed(&format!("{DUEL}; {rules}"));
        table.go(0, 0.0, north);
        table.needs(0, 1)[0]
    };
    assert_eq!([1.0, 1.0 + HAIR, 6.0, 6.0 + HAIR].map(need), [5, 7, 7, 11]);
}

#[test]
fn ag_11_the_bands_and_their_penalties_can_be_changed() {
    let half_hidden = "building 4 box 30,18 40,22; to_hit = 2; \
        quarter_cover = 5; half_cover = 6; three_quarters_cover = 7; full_cover = 8; prone_cover = 9";
    let table = |rules: &str| Table::armed(&format!("{DUEL}; {half_hidden}; {rules}"));
    for (rules, need) in [
        ("no_cover_from = 50; quarter_cover_from = 45", 2),
        ("quarter_cover_from = 50", 7),
        ("", 8),
        ("half_cover_from = 51", 9),
        ("half_cover_from = 55; three_quarters_cover_from = 51", 10),
    ] {
        assert_eq!(table(rules).needs(0, 1)[0], need, "{rules}");
    }
    assert_eq!(table("").with_prone(1).needs(0, 1)[0], 11);
}

#[test]
fn ag_13_the_weapons_can_be_changed() {
    let table = Table::aiming(
        "green rgo 28,10; tan r 32,30; later_shot_penalty = 2; rifle_shots = 2; \
         pistol_shots = 4; pistol_range = 19.25; bursts = 2; shots_a_burst = 3",
    );
    assert_eq!(table.needs(0, 3), [6, 8]);
    assert_eq!(table.needs(1, 3), [6, 6, 6, 8, 8, 8]);
    assert_eq!(table.needs(2, 3), [6, 8, 10, 12]);
}

#[test]
fn ag_14_damage_can_be_changed() {
    let rules = "fatal_damage = 12; rifle_damage = 12; pistol_damage = 7; machine_gun_damage = 1";
    for (kind, hits) in [('r', 1), ('o', 2), ('g', 12)] {
        let mut table = Table::aiming(&format!("green {kind} 30,20; tan r 30,30; {rules}"));
        table.shoot(0, 1, &vec![6; hits * 2]);
        assert!(table.man(1).is_removed());
    }
}
