//! The Target and Shoot phases.

use super::*;

/// Tan's pair runs 30 cm east, from one piece of terrain to another, over open ground.
fn dash(terrain: &str) -> Table {
    let cover = format!("{terrain} box 20,90 44,95; {terrain} box 59,90 80,95");
    let mut table = Table::ordered(&format!("green r 50,10; tan rr 35,100; {cover}"), "SM");
    table.act(&stay(0), &[]);
    table.go(1, 30.0, 0.0);
    table
}

#[test]
fn ts_13_a_counter_goes_on_an_enemy_squad() {
    let table = Table::standing("green r 50,10; green r 90,10; tan r 50,100", "SMM");
    assert_eq!(table.ruling(&aim(0, 2, Along::END, &[])), "ok");
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[])), "bad-aim");
    assert_eq!(table.ruling(&aim(0, 9, Along::END, &[])), "bad-aim");
    assert_eq!(table.ruling(&aim(0, 2, Along(41), &[])), "bad-aim");
    assert_eq!(table.ruling(&aim(1, 2, Along::END, &[])), "not-offered");
}

#[test]
fn ts_13_sight_is_judged_at_the_counter() {
    let table = dash("hill");
    assert_eq!(table.ruling(&aim(0, 1, Along(0), &[])), "out-of-sight");
    assert_eq!(table.ruling(&aim(0, 1, Along(20), &[])), "ok");
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[])), "out-of-sight");
}

#[test]
fn ts_13_cover_is_judged_at_the_counter() {
    for (along, need) in [(Along(0), 6), (Along(20), 4), (Along::END, 6)] {
        let mut table = dash("wall");
        table.act(&aim(0, 1, along, &[]), &[]);
        assert_eq!(table.pools(0), [(1, need)]);
    }
}

#[test]
fn ts_13_the_nearest_casualty_is_judged_at_the_counter() {
    for (along, men) in [(Along(0), "ix"), (Along::END, "xi")] {
        let mut table = dash("road");
        table.act(&aim(0, 1, along, &[]), &[]);
        table.fire(0, &[4]);
        assert_eq!(table.men(1), men);
    }
}

#[test]
fn ts_13_last_turns_path_is_no_target() {
    let mut table = dash("hill");
    table.act(&Action::Target { squad: UnitId(0), aim: None }, &[]);
    table.orders("SM");
    table.finish(&[]);
    assert_eq!(table.clock(), (3, Phase::Orders), "there was no legal shot");
}

#[test]
fn ts_13_all_counters_are_placed_before_any_dice() {
    let mut table = Table::standing("green r 50,10; tan r 50,100", "SS");
    table.aim(0, 1);
    assert_eq!((table.clock(), table.due()), ((1, Phase::Target), TAN));
    table.aim(1, 0);
    assert_eq!((table.clock(), table.due()), ((1, Phase::Shoot), GREEN));
}

#[test]
fn ts_14_each_man_rolls_a_die_and_hits_on_four() {
    let mut table = Table::standing("green rrrrrr 50,10; tan rrrrr 70,100", "SM");
    table.aim(0, 1);
    table.fire(0, &[1, 2, 3, 4, 5, 6]);
    assert_eq!(table.men(1), "xxxii");
}

#[test]
fn ts_14_an_enemy_counter_adds_one_whether_or_not_it_has_been_used() {
    let mut table = Table::standing("green rr 50,10; tan rr 60,100", "SS");
    table.aim(0, 1);
    table.aim(1, 0);
    table.fire(0, &[4, 5]);
    table.fire(1, &[5, 4]);
    assert_eq!([table.men(0), table.men(1)], ["ix", "xi"]);
}

#[test]
fn ts_14_a_squad_that_holds_its_fire_spoils_nobodys_aim() {
    let mut table = Table::standing("green r 50,10; tan r 50,100", "SS");
    table.aim(0, 1);
    table.act(&table.meaning(&Answer::to("hold")), &[]);
    assert_eq!(table.pools(0), [(1, 4)]);
}

#[test]
fn ts_14_only_men_who_see_a_target_roll() {
    let mut table = Table::standing("green rrr 50,10; tan r 50,100; hill box 54,15 70,20", "SM");
    table.aim(0, 1);
    assert_eq!(table.pools(0), [(2, 4)]);
}

/// Whether one shot that needs this much hits with these dice.
fn hits(need: u8, rules: &str, dice: &[u8]) -> bool {
    let lines = format!("green r 50,10; tan r 50,100; to_hit = {need}; {rules}");
    let mut table = Table::standing(&lines, "SM");
    table.aim(0, 1);
    table.fire(0, dice);
    table.men(1) == "x"
}

#[test]
fn ts_15_a_six_always_hits() {
    for need in 6..=10 {
        assert!(hits(need, "", &[6]));
        assert!(!hits(need, "", &[5]));
    }
}

#[test]
fn ts_16_the_nearest_fall_first() {
    let mut table = Table::standing("green rr 50,10; tan rrr 50,106 50,100 50,103", "SM");
    table.aim(0, 1);
    table.fire(0, &[4, 4]);
    assert_eq!(table.men(1), "ixx");
}

#[test]
fn ts_16_laid_down_men_still_fire_and_leave_when_all_fire_is_over() {
    let mut table = Table::standing("green rrr 50,10; tan rr 50,100", "SS");
    table.aim(0, 1);
    table.aim(1, 0);
    table.fire(0, &[6, 6, 6]);
    assert_eq!((table.men(1).as_str(), table.result()), ("__", "undecided"));
    table.fire(1, &[6, 6]);
    assert_eq!([table.men(0), table.men(1)], ["xxi", "xx"]);
}

#[test]
fn ts_16_only_visible_men_fall_and_spare_hits_are_lost() {
    let lines = "green rrr 50,10 50,7 50,4; tan rrr 50,100; tan r 47,100; hill box 52,90 70,95";
    let mut table = Table::standing(lines, "SMM");
    table.aim(0, 1);
    table.fire(0, &[6, 6, 6]);
    assert_eq!([table.men(1), table.men(2)], ["xii", "i"]);
}

#[test]
fn ts_16_nobody_is_hit_twice() {
    let mut table = Table::standing("green r 50,10; green r 40,10; tan rrr 50,100", "SSM");
    table.aim(0, 2);
    table.aim(1, 2);
    table.fire(0, &[4]);
    table.fire(1, &[4]);
    assert_eq!(table.men(2), "xxi");
}

#[test]
fn ts_20_hard_shots_need_a_six_and_then_a_second_die() {
    let rule = "hard_shots = true";
    assert!(hits(6, rule, &[6]));
    for (need, second) in [(7, 4), (8, 5), (9, 6), (12, 6)] {
        assert!(hits(need, rule, &[6, second]));
        assert!(!hits(need, rule, &[6, second - 1]));
        assert!(!hits(need, rule, &[5]));
    }
}

#[test]
fn ts_20_each_six_is_rolled_again() {
    let lines = "green rrr 50,10; tan rrr 60,100; hard_shots = true; to_hit = 7";
    let mut table = Table::standing(lines, "SM");
    table.aim(0, 1);
    table.fire(0, &[6, 5, 6, 3, 4]);
    assert_eq!(table.men(1), "xii");
}

#[test]
fn ts_21_every_counter_adds_one_only_when_they_stack() {
    for (stacked, need) in [(false, 5), (true, 7)] {
        let squads = "green r 50,10; tan r 20,100; tan r 50,100; tan r 80,100";
        let mut table = Table::standing(&format!("{squads}; stacked_counters = {stacked}"), "SSSS");
        table.aim(0, 1);
        (1..=3).for_each(|squad| table.aim(squad, 0));
        assert_eq!([table.pools(0), table.pools(1)], [[(1, need)], [(1, 5)]]);
    }
}
