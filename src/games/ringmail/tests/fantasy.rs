//! Peoples, spells and knights' deeds (RM-20 to RM-23).

use super::*;
use Missile::{Fireball, Lightning};

const WIZARD: &str = "red wizard 30,20";
const KNIGHT: &str = "red knight 30,20";

fn frightened(table: &Table) -> Vec<u16> {
    table.state.roster.those(|man| man.frightened).map(|man| man.0).collect()
}

fn dispel(knight: u16, target: u16) -> (u16, Order) {
    (knight, Order::Dispel { target: FigureId(target) })
}

fn restore(knight: u16, fallen: u16) -> (u16, Order) {
    (knight, Order::Restore { fallen: FigureId(fallen) })
}

/// Figure 1 is a knight and 2 has been shot by his own side's engine. It is the next Engine phase.
fn bereaved(fallen: &str, lines: &str) -> Table {
    let mut table = Table::throwing(&format!(
        "{KNIGHT}; red {fallen} 50,30; red engine 50,8; {lines}; blue infantry 60,50"
    ));
    table.order(&[stone(3, (50.0, 30.0))], TRUE);
    table.pass("");
    assert_eq!((table.removed(), table.now()), (vec![2], (2, Phase::Engine)));
    table
}

#[test]
fn rm_20_a_hero_falls_to_arrows_a_wizard_to_infantry_and_a_knight_to_cavalry() {
    let mut table = Table::shooting("red hero 30,20; blue archer 30,40");
    table.order(&[shoot(2, 1)], "");
    assert_eq!(table.removed(), [1]);
    let lines = "red wizard 20,30; red knight 40,30; blue infantry 20,31; blue cavalry 40,31.5";
    assert_eq!(Table::fought(lines, "").removed(), [1, 2]);
}

#[test]
fn rm_20_size_changes_only_the_look_and_tags_are_free() {
    let lines = "red cavalry 30,30 #small; blue infantry 30,31.25 #large #fell #undead";
    let table = Table::fought(lines, "");
    assert_eq!(table.removed(), [2]);
    let field = table.rules.field();
    assert_eq!(field.figures[2].traits, ["large", "fell", "undead"]);
    assert_eq!(field.figures[2].radius, Measure::In.length(0.5));
    assert_eq!(field.sides[1].points, Some(4));
}

#[test]
fn rm_21_each_spell_is_cast_once_and_a_save_remembers_it() {
    let mut table = Table::throwing(&format!(
        "{WIZARD}; blue knight 30,40; blue engine 44,34; blue monster 20,20; engine_range = 7"
    ));
    let spells =
        [throw(1, Fireball, (30.0, 40.0)), throw(1, Lightning, (44.0, 34.0)), (1, Order::Light)];
    for (cast, script) in [TRUE, TRUE, "44"].into_iter().enumerate() {
        table.order(&spells[cast..=cast], script);
        table.save_and_load();
        table.pass("");
        let is_spent = |spell| table.ruling_in(Phase::Engine, spell).ends_with("spent");
        assert_eq!(spells.clone().map(is_spent), [true, cast >= 1, cast >= 2]);
    }
    assert_eq!((table.removed(), table.now()), (vec![2, 3], (4, Phase::Move)));
}

#[test]
fn rm_21_he_casts_one_spell_a_turn() {
    let mut table = Table::throwing(&format!("{WIZARD}; blue infantry 30,40; blue infantry 40,30"));
    table.order(&[throw(1, Fireball, (30.0, 40.0)), throw(1, Lightning, (40.0, 30.0))], TRUE);
    assert_eq!((table.removed(), table.now()), (vec![3], (1, Phase::Move)));
    assert_eq!(table.ruling_in(Phase::Engine, throw(1, Fireball, (30.0, 40.0))), "ok");
}

#[test]
fn rm_21_a_spell_reaches_24_in_in_sight_and_scatters_like_a_stone() {
    let mut table = Table::throwing(&format!(
        "{WIZARD}; blue infantry 34,52.5; rock 10,18 12,22; blue archer 40,20"
    ));
    assert_eq!(
        [(30.0, 44.5), (30.0, 44.5 + HAIR), (8.0, 20.0)]
            .map(|at| table.ruling(throw(1, Lightning, at))),
        ["ok", "RM-21 out-of-range", "RM-2 out-of-sight"]
    );
    table.order(&[throw(1, Lightning, (30.0, 44.5))], "66 66");
    assert_eq!(table.removed(), [2]);
    let table = Table::throwing(&format!("{WIZARD}; blue infantry 30,50; spell_range = 30"));
    assert_eq!(table.ruling(throw(1, Fireball, (30.0, 50.0))), "ok");
}

#[test]
fn rm_21_it_has_no_least_range_and_hurts_his_friends_but_not_him() {
    let mut table =
        Table::throwing(&format!("{WIZARD}; red infantry 30,19; blue infantry 30,21.5"));
    table.order(&[throw(1, Fireball, (30.0, 21.0))], TRUE);
    assert_eq!(table.removed(), [2, 3]);
}

#[test]
fn rm_21_only_a_wizard_who_is_not_engaged_casts() {
    let mut table = Table::throwing(&format!("{WIZARD}; red hero 50,20; blue monster 30,21.5"));
    let at = (40.0, 30.0);
    assert_eq!(
        [throw(1, Fireball, at), (1, Order::Light), throw(2, Fireball, at), (2, Order::Light)]
            .map(|spell| table.ruling_in(Phase::Engine, spell)),
        ["RM-21 engaged", "RM-22 engaged", "RM-21 not-his", "RM-22 not-his"]
    );
}

/// Figure 2 is a friend. 3 to 5 are creatures, 6 to 8 normal troops, and the rest are not afraid.
const HOST: &str = "red monster 30,16; blue infantry 22,24 #fell; blue archer 24,24 #undead; \
    blue monster 27,24; blue infantry 30,24; blue cavalry 32,24; blue archer 34,24; \
    blue hero 24,27 #undead; blue wizard 27,27 #fell; blue knight 30,27; blue engine 34,28";

#[test]
fn rm_22_light_tests_the_fell_and_undead_and_darkness_normal_troops_on_8() {
    for caster in [WIZARD, KNIGHT] {
        for (alignment, failed) in [("", [3, 5]), ("red is dark", [6, 8])] {
            let mut table = Table::throwing(&format!("{caster}; {HOST}; {alignment}"));
            table.order(&[(1, Order::Light)], "34 44 11");
            assert_eq!((frightened(&table), table.removed()), (failed.into(), vec![]));
        }
    }
}

#[test]
fn rm_22_it_reaches_12_in() {
    let lines = format!("{WIZARD}; blue monster 30,33.5; blue monster {},20", 43.5 + HAIR);
    let mut table = Table::throwing(&lines);
    table.order(&[(1, Order::Light)], "11");
    assert_eq!(frightened(&table), [2]);
    let mut table = Table::throwing(&format!("{lines}; light_range = 13; light_roll = 5"));
    table.order(&[(1, Order::Light)], "23 22");
    assert_eq!(frightened(&table), [3]);
}

#[test]
fn rm_22_one_who_fails_does_not_shoot_and_goes_home_for_one_turn() {
    let mut table =
        Table::throwing("red knight 36,20; blue archer 36,30 #undead; range_from_turn = 1");
    table.order(&[(1, Order::Light)], "34");
    table.save_and_load();
    assert_eq!(table.ruling_in(Phase::Range, shoot(2, 1)), "RM-22 frightened");
    assert_eq!(table.ruling(table.walk(2, &[(36.0, 28.0)])), "RM-22 frightened");
    table.pass("");
    table.assert_at(2, (36.0, 36.0));
    assert_eq!((table.facing(2), table.ruling_in(Phase::Range, shoot(2, 1))), (0, "ok".into()));
}

#[test]
fn rm_22_with_spell_routs_he_is_removed_instead() {
    let mut table = Table::throwing(&format!("{WIZARD}; {HOST}; spell_routs = true"));
    table.order(&[(1, Order::Light)], "34 44 11");
    assert_eq!(table.removed(), [3, 5]);
}

#[test]
fn rm_23_a_knight_restores_a_figure_who_passes_his_rm_4_roll_and_failure_spends_the_deed() {
    for (fallen, need) in TROOPS.into_iter().zip([7, 8, 6, 5, 5, 5, 6]) {
        for roll in [need - 1, need] {
            let mut table = bereaved(fallen, "");
            table.order(&[restore(1, 2)], &format!("2{}", roll - 2));
            assert_eq!(table.removed().is_empty(), roll == need, "{fallen}");
            assert_eq!(table.ruling_in(Phase::Engine, (1, Order::Light)), "RM-22 spent");
            let [knight, man] = [1, 2].map(|figure| table.survey().base(FigureId(figure)));
            let is_beside = (Length::ZERO..=Measure::In.length(0.5)).contains(&knight.gap(man));
            assert_eq!(is_beside, roll == need);
        }
    }
    let mut table = bereaved("infantry", "infantry_return = 3");
    table.order(&[restore(1, 2)], "12");
    assert_eq!(table.removed(), NOBODY);
}

#[test]
fn rm_23_the_restored_figure_stands_on_the_knights_side_of_a_fence() {
    let mut table = bereaved("archer", "fence 20,20.76 40,20.96");
    table.order(&[restore(1, 2)], "66");
    assert!(table.xy(2).1 < 20.76);
}

#[test]
fn rm_23_he_restores_only_his_own_sides_removed_troops() {
    let mut table = Table::throwing(&format!(
        "{KNIGHT}; red engine 50,8; blue archer 50,50; blue engine 60,60"
    ));
    table.order(&[stone(2, (50.0, 50.0)), stone(4, (50.0, 8.0))], &TRUE.repeat(2));
    assert_eq!(table.removed(), [2, 3]);
    for figure in [0, 2, 3, 999] {
        assert_eq!(table.ruling_in(Phase::Engine, restore(1, figure)), "RM-23 no-target");
    }
}

#[test]
fn rm_23_he_dispels_one_of_the_undead_in_sight_within_12_in() {
    let lines = format!(
        "{KNIGHT}; blue infantry 30,33.25 #undead; blue infantry {},20 #undead; \
         blue monster 30,14; blue hero 20,20 #undead; rock 23,18 25,22",
        43.25 + HAIR
    );
    let mut table = Table::throwing(&lines);
    assert_eq!(
        [2, 3, 4, 5].map(|target| table.ruling(dispel(1, target))),
        ["ok", "RM-23 out-of-range", "RM-23 not-undead", "RM-2 out-of-sight"]
    );
    table.order(&[dispel(1, 2)], "");
    assert_eq!(table.removed(), [2]);
    assert_eq!(table.ruling_in(Phase::Engine, (1, Order::Light)), "RM-22 spent");
    assert_eq!(Table::throwing(&format!("{lines}; dispel_range = 13")).ruling(dispel(1, 3)), "ok");
}

#[test]
fn rm_23_light_is_his_one_deed() {
    let mut table = bereaved("archer", "blue archer 30,30 #undead");
    table.order(&[(1, Order::Light)], "66");
    for deed in [restore(1, 2), dispel(1, 4)] {
        assert_eq!(table.ruling_in(Phase::Engine, deed), "RM-23 spent");
    }
}
