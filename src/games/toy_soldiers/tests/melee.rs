//! Contact, and hand to hand.

use num_traits::ToPrimitive;

use super::*;
use crate::chance::{Seeded, Spread};
use crate::games::toy_soldiers::odds;
use crate::games::toy_soldiers::rules::{combat, pairing};

/// Two files of men, whose first men touch.
const FILES: &str = "green rrr 50,50 50,47 50,44; tan rr 50,52.6 50,55.6";

#[test]
fn all_3_bases_touch_at_a_tenth_of_an_inch() {
    // 2.5 cm of base and 0.254 of gap.
    let fights = |y| Table::new(&format!("green r 50,50; tan r 50,{y}")).survey().fights().len();
    assert_eq!([fights(52.5), fights(52.754), fights(52.7541)], [1, 1, 0]);
}

#[test]
fn ts_17_dice_are_sorted_and_paired_and_the_nearest_men_are_lost() {
    let mut table = Table::ordered(FILES, "MM");
    // 5 beats 4, 2 loses to 3, and Green's 1 has no partner.
    table.finish(&[1, 5, 2, 3, 4]);
    assert_eq!([table.men(0), table.men(1)], ["xii", "xi"]);
}

#[test]
fn ts_17_tied_pairs_stay_locked_for_one_round_a_turn() {
    let mut table = Table::ordered(FILES, "MM");
    table.finish(&[4, 3, 1, 3, 4]);
    assert_eq!([table.men(0), table.men(1)], ["iii", "ii"]);
    table.orders("MM");
    table.finish(&[6, 6, 1, 5, 5]);
    assert_eq!(table.result(), "Green");
}

#[test]
fn ts_17_cover_is_no_help() {
    let mut table = Table::ordered("green r 50,50; tan r 50,52.6; building box 40,51 60,60", "MM");
    table.finish(&[2, 1]);
    assert_eq!(table.result(), "Green");
}

#[test]
fn ts_17_squads_in_one_fight_pool_their_dice() {
    let lines = "green r 50,47.4; green r 50,52.6; tan rrr 50,50";
    let mut table = Table::ordered(lines, "MMM");
    table.finish(&[3, 6, 5, 2, 1]);
    assert_eq!([table.men(0), table.men(1), table.men(2)], ["i", "i", "xxi"]);
}

#[test]
fn ts_17_separate_fights_are_rolled_apart() {
    let lines = "green r 50,50; green r 90,50; tan r 50,52.6; tan r 90,52.6";
    let mut table = Table::ordered(lines, "MMMM");
    table.finish(&[6, 5, 1, 2]);
    assert_eq!([0, 1, 2, 3].map(|squad| table.men(squad)), ["i", "x", "x", "i"]);
}

#[test]
fn ts_17_only_men_in_contact_roll_when_melee_is_touching() {
    let mut table = Table::ordered(&format!("{FILES}; melee = touching"), "MM");
    table.finish(&[1, 2]);
    assert_eq!([table.men(0), table.men(1)], ["xii", "ii"]);
}

#[test]
fn ts_17_the_quick_odds_agree_with_every_way_that_the_dice_can_fall() {
    for men in (1..=5).flat_map(|a| (1..=6 - a).map(move |b| [a, b])) {
        let slow = Spread::enumerate(|chance| Ok(combat::hand_to_hand(men, chance)?.lost));
        assert!(odds::round_losses(men).chances().eq(slow.chances()), "{men:?}");
    }
    let tie = odds::round_losses([1, 1]).chance_that(|&lost| lost == [0, 0]);
    assert_eq!(tie.to_string(), "1/6");
}

#[test]
fn ts_17_a_fight_to_the_finish_is_a_round_and_then_the_fight_that_is_left() {
    for men @ [a, b] in [[1, 1], [2, 5], [6, 3], [8, 7]] {
        let round = odds::round_losses(men).given(|&lost| lost != [0, 0]);
        let whole = round.then(|&[x, y]| {
            pairing::fight_losses([a - x, b - y]).map(|more| [x + more[0], y + more[1]])
        });
        assert!(pairing::fight_losses(men).chances().eq(whole.chances()), "{men:?}");
    }
}

#[test]
fn ts_17_the_odds_of_the_largest_fight_are_those_of_play() {
    let b_wins = |&step: &usize| {
        let (mut men, mut dice) = ([30, 29], Seeded::new(17, step));
        while !men.contains(&0) {
            let lost = combat::hand_to_hand(men, &mut dice).unwrap().lost;
            men = [men[0] - lost[0], men[1] - lost[1]];
        }
        men[0] == 0
    };
    let exact = pairing::fight_losses([30, 29]).chance_that(|lost| lost[0] == 30);
    let played = (0..40_000).filter(b_wins).count() as f64 / 40_000.0;
    // The standard deviation is under 0.0025.
    assert!((played - exact.to_f64().unwrap()).abs() < 0.0075, "{played}");
}

/// Squad 0 has charged squad 2. Squads 1 and 3 look on.
fn charged(orders: &str) -> Table {
    let lines = "green rr 50,40 50,37; green r 90,10; tan r 50,52.6; tan r 90,190";
    let mut table = Table::ordered(lines, orders);
    table.go(0, 0.0, 10.0);
    table
}

#[test]
fn ts_18_a_squad_that_is_charged_loses_its_move() {
    let table = charged("MMMM");
    assert_eq!(table.ruling(&table.march(2, &[(0.0, 10.0)])), "pinned");
    assert_eq!(table.ruling(&stay(2)), "ok");
}

#[test]
fn ts_18_a_squad_that_is_charged_may_fire_but_only_at_its_attackers() {
    let mut table = charged("MMSM");
    table.finish(&[]);
    assert_eq!(table.ruling(&aim(2, 1, Along::END, &[])), "in-melee");
    table.aim(2, 0);
    // The man in contact falls, so no dice are wanted for hand to hand.
    table.fire(2, &[4]);
    assert_eq!((table.men(0).as_str(), table.clock()), ("xi", (2, Phase::Orders)));
}

#[test]
fn ts_18_others_may_fire_at_a_squad_in_the_turn_that_it_charges() {
    let mut table = charged("MMMS");
    table.finish(&[]);
    assert_eq!(table.ruling(&aim(3, 0, Along::END, &[])), "ok");
}

#[test]
fn ts_18_a_squad_that_begins_in_contact_neither_fires_nor_is_fired_on() {
    let lines = "green r 50,50; green r 90,10; tan r 50,52.6; tan r 90,190";
    let table = Table::standing(lines, "SSSM");
    assert_eq!(table.ruling(&aim(0, 2, Along::END, &[])), "not-offered");
    assert_eq!(table.ruling(&aim(1, 2, Along::END, &[])), "target-in-melee");
    assert_eq!(table.ruling(&aim(1, 3, Along::END, &[])), "ok");
}

#[test]
fn ts_18_only_a_move_order_leaves_a_fight_and_no_shot_follows_it() {
    let lines = format!("{FILES}; movement = advance-and-fire");
    let table = Table::ordered(&lines, "SM");
    assert_eq!(table.ruling(&table.march(0, &[(0.0, -10.0)])), "pinned");
    let mut table = Table::ordered(&lines, "MS");
    table.go(0, 0.0, -30.0);
    table.finish(&[]);
    assert_eq!(table.clock(), (2, Phase::Orders));
}

#[test]
fn ts_18_a_squad_left_behind_is_not_told_that_it_touches_the_enemy() {
    let mut table = Table::ordered(FILES, "MS");
    table.go(0, 0.0, -30.0);
    let refusal = table.preview(&tap(1, &[(50.0, 70.0)])).refusal.unwrap();
    for text in [&ToySoldiers::prompt(table.view()).offers[0].text, &refusal.text] {
        assert!(!text.contains("touching"), "{text}");
    }
}
