//! Whose turn it is, and what may be done in it.

use super::*;

#[test]
fn ag_1_men_act_singly_and_an_officer_has_no_powers() {
    let mut table = Table::armed("green rro 30,20; tan r 30,30");
    table.assert_reach(2, 8.0);
    table.go(0, -8.0, 0.0);
    table.assert_reach(1, 8.0);
    assert_eq!([table.needs(1, 3), table.needs(2, 3)], [[6, 7, 8]; 2]);
}

#[test]
fn ag_5_a_side_moves_then_declares_then_rolls_and_the_turn_passes() {
    let mut table = Table::armed("green rr 30,10; tan r 30,30");
    assert_eq!([declare(&[(0, 2)]), Action::Roll].map(|a| table.ruling(&a)), ["not-offered"; 2]);
    table.go(0, 0.0, 1.0);
    table.finish();
    assert_eq!(table.clock(), (1, "green", Phase::Declare));
    table.act(&declare(&[(0, 2)]), &[]);
    assert_eq!(table.ruling(&table.walk(1, &[(0.0, 1.0)])), "not-offered");
    table.act(&Action::Roll, &[1; 6]);
    assert_eq!(table.clock(), (1, "tan", Phase::Move));
    assert_eq!(table.ruling(&table.walk(1, &[(0.0, 1.0)])), "AG-5 bad-paths");
}

#[test]
fn ag_5_each_man_moves_once_from_where_he_stands() {
    let mut table = Table::new("green rr 30,10; tan r 30,30");
    let step = table.steps(0, &[(0.0, 1.0)]);
    let elsewhere = Walk { man: FigureId(1), ..step.clone() };
    let nobody = Walk { man: FigureId(9), ..step.clone() };
    for walks in [vec![step.clone(), step], vec![elsewhere], vec![nobody]] {
        assert_eq!(table.ruling(&Action::Move { walks }), "AG-5 bad-paths");
    }
    table.go(0, 0.0, 1.0);
    assert_eq!(table.ruling(&table.walk(0, &[(0.0, 1.0)])), "AG-5 bad-paths");
}

#[test]
fn ag_5_a_side_with_no_shot_is_not_asked_to_declare() {
    let mut table = Table::armed(&format!("{DUEL}; block 3 box 20,19 40,20"));
    table.finish();
    assert_eq!(table.clock(), (1, "tan", Phase::Move));
}

#[test]
fn ag_5_finishing_aims_the_rest_and_keeps_what_was_declared() {
    let mut table = Table::aiming("green rr 30,10; tan r 30,30");
    table.act(&declare(&[(1, 2)]), &[]);
    table.act(&Action::Finish, &[6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6]);
    assert_eq!(table.man(2).hits, 2);
}

#[test]
fn ag_6_nobody_shoots_in_round_1() {
    let mut table = Table::new(DUEL);
    table.finish();
    assert_eq!(table.clock(), (1, "tan", Phase::Move));
    table.finish();
    table.finish();
    assert_eq!(table.clock(), (2, "green", Phase::Declare));
}

#[test]
fn ag_2_the_order_stays_for_the_whole_battle() {
    assert_eq!(Table::opened(DUEL, &[3, 3, 1, 6]).next_turns(5), "tan green tan green tan");
}

#[test]
fn ag_2_eight_sides_play_clockwise_from_the_winner_of_the_roll() {
    let posts = [(30, 5), (30, 55), (5, 30), (55, 30), (5, 5), (55, 55), (5, 55), (55, 5)];
    let side = |(name, (x, y)): (&str, (i32, i32))| {
        format!("{name} r {x},{y}; {name} zone {},{} {},{};", x - 4, y - 4, x + 4, y + 4)
    };
    let lines: String = NAMES.into_iter().zip(posts).map(side).collect();
    let mut dice = [2; 16];
    dice[6] = 3;
    let mut table = Table::opened(&lines, &dice);
    assert_eq!(table.next_turns(8), "blue white green red grey black tan gold");
    assert_eq!(table.clock(), (2, "blue", Phase::Move));

    table.finish();
    table.shoot(3, 7, &[6; 6]);
    assert_eq!(table.next_turns(7), "green red grey black tan gold blue");
    (0..6).for_each(|side| table.concede(SideId(side)));
    assert_eq!(table.result(), "black");
}

#[test]
fn all_6_a_tie_for_the_highest_roll_is_rolled_again() {
    assert_eq!(Table::opened(DUEL, &[3, 4, 6, 1, 1, 1, 1, 2]).clock().1, "tan");
    let three = format!("{DUEL}; grey r 5,30");
    assert_eq!(Table::opened(&three, &[2, 2, 2, 2, 2, 3]).clock().1, "grey");
    assert_eq!(Table::opened(&three, &[1, 1, 5, 5, 4, 6, 6, 6, 1, 1, 1, 1]).clock().1, "green");
}
