//! Ways to win: the last man, flags, allies, the turn limit and conceding.

use super::*;

/// Green's first man is 5 in from Tan's flag, and his own began 2 in behind him.
const RAID: &str = "green rr 30,10 10,10; tan rr 50,30; green flag 30,8; tan flag 30,15";
const ALLIES: &str = "green r 30,10; tan r 30,30; grey r 10,30; green team; grey team";
const THREE: &str = "green r 30,10; tan r 30,30; grey r 10,30";
const KILL: [u8; 6] = [6; 6];

fn carrying(lines: &str) -> Table {
    let mut table = Table::armed(lines);
    table.go(0, 0.0, 5.0);
    table.pass();
    assert_eq!(table.flag(TAN).1, Some(0));
    table
}

#[test]
fn ag_4_the_last_side_standing_wins() {
    let mut table = Table::aiming(THREE);
    table.shoot(0, 1, &KILL);
    assert_eq!((table.result(), table.clock().1), ("undecided".into(), "grey"));
    table.finish();
    table.shoot(2, 0, &KILL);
    assert_eq!(table.result(), "grey");
    assert!(table.state.roster.waiting.is_empty());
}

#[test]
fn all_3_a_flag_is_touched_at_a_gap_of_a_tenth_of_an_inch() {
    let carrier = |north: f64| {
        let mut table = Table::new(RAID);
        table.go(0, 0.0, north);
        table.flag(TAN).1
    };
    assert_eq!([4.15, 4.15 - HAIR].map(carrier), [Some(0), None]);
    assert_eq!(carrier(8.0), None, "running past is not enough");
}

#[test]
fn ag_4_a_flag_brought_to_where_his_own_began_wins_at_once() {
    let result = |south: f64| {
        let mut table = carrying(RAID);
        table.pass();
        table.go(0, 0.0, -south);
        assert_eq!(table.flag(TAN).0, table.at(0));
        table.result()
    };
    assert_eq!([result(6.15), result(6.15 - HAIR)], ["green", "undecided"]);
}

#[test]
fn ag_4_he_wins_at_home_though_his_own_flag_has_been_taken() {
    let mut table = carrying("green r 30,10; tan r 36,8; green flag 30,8; tan flag 30,15");
    table.go(1, -6.0, 0.0);
    table.pass();
    assert_eq!(table.flag(GREEN).1, Some(1));
    table.go(0, 0.0, -6.2);
    assert_eq!(table.result(), "green");
}

#[test]
fn ag_4_a_dead_carrier_drops_the_flag_for_another_to_take() {
    let mut table = carrying("green rr 30,10 26,15; tan r 50,30; green flag 30,2; tan flag 30,15");
    table.pass();
    table.go(0, 0.0, -3.0);
    table.pass();
    table.finish();
    table.shoot(2, 0, &KILL);
    assert_eq!(table.flag(TAN), (inches((30.0, 12.0)), None));
    table.go(1, 4.0, -3.0);
    assert_eq!(table.flag(TAN).1, Some(1));
}

#[test]
fn ag_4_nobody_moves_his_own_flag_or_an_allys() {
    let flags = "green flag 30,12; tan flag 30,50; grey flag 31,12";
    let mut table = Table::new(&format!("{ALLIES}; {flags}"));
    table.go(0, 0.5, 2.0);
    assert_eq!([table.flag(GREEN).1, table.flag(GREY).1], [None; 2]);
    assert_eq!(table.result(), "undecided");
}

#[test]
fn ag_4_a_man_carries_one_flag_and_a_flag_has_one_carrier() {
    let flags = "green flag 30,2; tan flag 30,15; grey flag 30,20";
    let mut table = Table::new(&format!("green rr 30,10; tan r 30,50; grey r 5,30; {flags}"));
    let walks = vec![table.steps(0, &[(-0.5, 5.0)]), table.steps(1, &[(-1.5, 5.0)])];
    table.act(&Action::Move { walks }, &[]);
    assert_eq!([table.man(0).carries, table.man(1).carries], [Some(flag_of(TAN)), None]);
    table.next_turns(2);
    table.go(0, 0.5, 5.0);
    assert_eq!([table.flag(TAN).1, table.flag(GREY).1], [Some(0), None]);
}

#[test]
fn ag_4_allies_never_shoot_each_other_and_win_together() {
    let mut table = Table::aiming(ALLIES);
    assert_eq!([(0, 2), (0, 0)].map(|pair| table.ruling(&declare(&[pair]))), ["AG-4 friend"; 2]);
    table.shoot(0, 1, &KILL);
    assert_eq!(table.result(), "green grey");
}

#[test]
fn ag_4_a_flag_wins_for_the_whole_team() {
    let mut table =
        carrying(&format!("{RAID}; grey r 5,30; grey flag 5,35; green team; grey team"));
    table.next_turns(2);
    table.go(0, 0.0, -7.0);
    assert_eq!(table.result(), "green grey");
}

#[test]
fn all_7_the_limit_is_30_whole_rounds_and_equal_losses_draw() {
    let mut table = Table::new(DUEL);
    table.next_turns(59);
    assert_eq!((table.result(), table.clock()), ("undecided".into(), (30, "tan", Phase::Move)));
    table.pass();
    let outcome = table.state.roster.outcome.unwrap();
    assert_eq!((table.result(), outcome.by_turn_limit, outcome.turns), ("draw".into(), true, 30));

    let mut endless = Table::new(&format!("{DUEL}; turns 0"));
    endless.next_turns(100);
    assert_eq!(endless.clock(), (51, "green", Phase::Move));
}

#[test]
fn all_7_the_smallest_share_lost_wins_and_not_the_fewest_men() {
    let mut table = Table::aiming("green rr 30,10; tan rrrrr 30,30; turns 1");
    table.act(&declare(&[(0, 2), (1, 3)]), &[]);
    table.act(&Action::Roll, &[6; 12]);
    table.finish();
    table.shoot(4, 0, &KILL);
    assert_eq!(table.result(), "tan");
}

#[test]
fn all_7_carrying_a_flag_beats_losing_fewer() {
    let mut table = carrying(&format!("{RAID}; turns 1"));
    table.finish();
    table.shoot(2, 1, &KILL);
    assert_eq!(table.result(), "green");
}

#[test]
fn all_8_a_side_with_no_men_has_lost_whatever_the_objective() {
    let mut table = Table::aiming(&format!("{DUEL}; green flag 5,5; tan flag 55,55"));
    table.shoot(0, 1, &KILL);
    assert_eq!(table.result(), "green");
}

#[test]
fn all_8_allies_win_for_a_side_that_is_out() {
    let mut table = Table::armed(ALLIES);
    table.next_turns(2);
    table.finish();
    table.shoot(1, 0, &KILL);
    table.finish();
    table.shoot(2, 1, &KILL);
    assert_eq!(table.result(), "green grey");
}

#[test]
fn all_8_a_side_may_concede_in_its_own_turn_or_anothers() {
    let mut table = Table::new(DUEL);
    table.concede(TAN);
    assert_eq!(table.result(), "green");

    let mut table = Table::aiming(THREE);
    table.act(&declare(&[(0, 1)]), &[]);
    table.concede(GREEN);
    assert!(table.man(0).is_removed() && table.state.roster.declared.is_empty());
    assert_eq!(table.next_turns(3), "grey tan grey");
}

#[test]
fn all_8_shots_declared_at_a_side_that_then_concedes_are_wasted() {
    let mut table = Table::aiming(THREE);
    table.act(&declare(&[(0, 1)]), &[]);
    table.concede(TAN);
    table.act(&Action::Roll, &[]);
    assert_eq!(table.clock(), (1, "grey", Phase::Move));
}

#[test]
fn all_8_a_side_that_concedes_drops_the_flag() {
    let mut table = carrying(&format!("{RAID}; grey r 5,30; grey flag 5,35"));
    table.concede(GREEN);
    assert_eq!(table.flag(TAN), (inches((30.0, 15.0)), None));
}

#[test]
fn all_11_the_flag_of_a_side_that_concedes_can_no_longer_be_won() {
    let mut table = carrying(&format!("{RAID}; grey r 5,30; grey flag 5,35"));
    table.concede(TAN);
    assert_eq!(table.man(0).carries, None);
    assert!(table.state.table.placement.prop(flag_of(TAN)).is_none());
    let owners: Vec<_> = table.survey().loose_flags(GREEN).map(|(owner, _)| owner).collect();
    assert_eq!((owners, table.result()), (vec![SideId(2)], "undecided".into()));
}
