//! Charges, cards and retreats (SW-17 to SW-21).

use super::*;

/// Two lines that are already fighting.
const LOCKED: &str = "red infantry 30,30; blue infantry 30,31";
/// The same, near Red's edge.
const NEAR_HOME: &str = "red infantry 30,5; blue infantry 30,6";
/// Red loses five men, and wins.
const DEAR_WIN: &str = "rrrrrbbb rrrrrrbb";

fn fought(lines: &str, script: &str) -> Table {
    let mut table = Table::to_the_last(lines);
    table.end_turn(&[], script);
    table
}

#[test]
fn sw_17_a_charger_does_not_fire_and_a_pinned_unit_fires_only_at_him() {
    let mut table = Table::to_the_last(
        "red infantry 30,10; red infantry 39,10; blue infantry 30,14; blue infantry 39,18",
    );
    table.go(1, Line, 3.0);
    table.act(&Action::Finish);
    assert_eq!(table.ruling(&table.north(3, Line, 1.0)), "not-offered");
    assert_eq!(
        [(1, 3), (3, 1), (3, 2), (2, 3), (4, 1)].map(|(unit, target)| table.aim(unit, target)),
        ["SW-17 charged", "ok", "SW-17 in-melee", "SW-17 target-in-melee", "SW-17 target-in-melee"]
    );
    table.end_turn(&[(3, 1)], "22 bbbbbb bbbbbb");
    assert_eq!((table.men([1, 3]), table.aim(3, 1).as_str()), ([6, 8], "SW-17 in-melee"));
}

#[test]
fn sw_17_a_unit_charged_after_its_move_or_from_behind_does_not_fire() {
    let mut table = Table::new("red infantry 30,10; blue infantry 30,14");
    table.act(&Action::Finish);
    table.go(2, Line, -3.0);
    assert_eq!(table.aim(1, 2), "SW-17 in-melee");
    let mut table = Table::new("red infantry 30,10; blue infantry 30,14 @0");
    table.go(1, Line, 3.0);
    assert_eq!(table.aim(2, 1), "SW-13 out-of-arc");
}

#[test]
fn sw_17_contact_is_a_tenth_of_an_inch_and_guns_do_not_seek_it() {
    for (north, enemies) in [(2.9, 1), (2.9 - HAIR, 0)] {
        let mut table = Table::new("red infantry 30,10; blue infantry 30,14");
        table.go(1, Line, north);
        assert_eq!(table.unit(1).now.fighting.len(), enemies);
    }
    let table = Table::new("red artillery 30,10; blue infantry 30,16 x7");
    assert_eq!(table.ruling(&table.north(1, Limbered, 2.35)), "SW-17 cannot-charge");
}

#[test]
fn sw_18_both_sides_draw_for_the_narrower_edge() {
    for (lines, cards) in [
        (LOCKED, 8),
        ("red infantry 30,30; blue infantry 30,31 @0", 8),
        ("red infantry 30,30; blue infantry 30,31 x6", 6),
        ("red infantry 30,30; blue infantry 30,32.6 column", 2),
        ("red infantry 30,30; blue infantry 30,31.55 column @90", 4),
        ("red infantry 30,30 x7; blue infantry 30,34.7 @90", 2),
        ("red infantry 30,30 x7; blue artillery 30,32 unlimbered x3", 3),
    ] {
        // A script of the wrong length would not fit.
        let table = fought(lines, &format!("r{}", "b".repeat(cards - 1)).repeat(2));
        assert_eq!([1, 2].map(|unit| table.unit(unit).full - table.unit(unit).strength()), [1, 1]);
    }
}

#[test]
fn sw_19_a_tie_stays_locked_and_draws_again() {
    let mut table = fought(LOCKED, "rrbbbbbb bbbbbbrr");
    assert_eq!(table.ruling(&table.north(1, Line, -1.0)), "not-offered");
    table.end_turn(&[], "bbbbbb rbbbbb");
    assert_eq!(table.men([1, 2]), [6, 5]);
}

#[test]
fn sw_19_a_tie_stays_locked_when_the_men_who_touched_have_fallen() {
    let mut table = fought("red infantry 30,30 x7; blue infantry 30,34.7 @90", "rr rr");
    assert_eq!(table.ruling(&table.north(1, Line, -1.0)), "not-offered");
    table.end_turn(&[], "bb rb");
    assert_eq!(table.men([1, 2]), [5, 5]);
    table.assert_at(2, (30.0, 40.7));
    table.pass();
}

#[test]
fn sw_19_a_side_that_is_wiped_out_loses_with_equal_reds() {
    // The die is the winner's test, which a tie would not call for.
    let lines = format!("red infantry 30,30 x3; blue infantry 30.525,31 x2; {FAR}");
    let table = fought(&lines, "rr rr 2");
    assert_eq!([1, 2].map(|unit| table.unit(unit).nerve), [Nerve::Withdrawing, Nerve::Gone]);
}

#[test]
fn sw_19_units_in_one_fight_add_up_their_reds() {
    let lines = "red infantry 27.9,30 x4; red infantry 32.1,30 x4; blue infantry 30,31";
    let table = fought(lines, "rrbb rrbb rrrbbbbb");
    assert_eq!(table.men([1, 2, 3]), [2, 2, 5]);
    table.assert_at(1, (27.9, 24.0));
    table.assert_at(2, (32.1, 24.0));
    table.assert_at(3, (30.0, 31.0));
}

#[test]
fn sw_19_with_whole_units_every_man_draws_and_fewer_survivors_lose() {
    let lines = "red infantry 30,30; blue infantry 30,31 x4; melee = whole-units";
    let table = fought(lines, "rrrbbbbb bbbb");
    assert_eq!(table.men([1, 2]), [5, 4]);
    table.assert_at(2, (30.0, 37.0));
}

#[test]
fn sw_20_the_loser_falls_back_a_move_facing_the_enemy_and_cannot_fire_next_turn() {
    let mut table = fought(LOCKED, "bbbbbbbb rbbbbbbb");
    table.assert_at(1, (30.0, 30.0));
    table.assert_at(2, (30.0, 37.0));
    assert_eq!(table.facing(2), 180);
    assert_eq!([table.aim(2, 1), table.aim(1, 2)], ["SW-20 fell-back", "ok"]);
    table.pass();
    assert_eq!(table.aim(2, 1), "ok");
}

#[test]
fn example_four_men_of_eight_are_not_below_half() {
    assert_eq!(fought(LOCKED, "bbbbbbbb rrrrbbbb").unit(2).nerve, Nerve::Steady);
    assert_eq!(fought(LOCKED, "bbbbbbbb rrrrrbbb").unit(2).nerve, Nerve::Routing);
    assert_eq!(fought(LOCKED, "rrrrbbbb rrrrrbbb").unit(1).nerve, Nerve::Steady);
}

#[test]
fn sw_20_cavalry_fall_back_12_in_and_rout_with_one_of_four() {
    let horse = "red cavalry 30,30; blue cavalry 30,31.5";
    let table = fought(horse, "bbbb rrbb");
    table.assert_at(2, (30.0, 43.5));
    assert_eq!(table.unit(2).nerve, Nerve::Steady);
    assert_eq!(fought(horse, "bbbb rrrb").unit(2).nerve, Nerve::Routing);
}

#[test]
fn sw_20_the_loser_goes_on_through_friends_or_stops_short_of_the_edge() {
    let through = fought(&format!("{LOCKED}; blue infantry 30,37"), "bbbbbbbb rbbbbbbb");
    through.assert_at(2, (30.0, 38.0));
    fought(NEAR_HOME, "rbbbbbbb bbbbbbbb").assert_at(1, (30.0, 0.5));
    let wooded = fought(&format!("{LOCKED}; forest 20,25 40,45"), "bbbbbbbb rbbbbbbb");
    wooded.assert_at(2, (30.0, 34.0));
}

#[test]
fn sw_20_a_surrounded_unit_routs_and_an_unlimbered_battery_is_lost() {
    let lines = "red infantry 30,30 x4; red infantry 30,32 x4 @180; blue infantry 30,31";
    assert_eq!(fought(lines, "bbbb bbbb rbbbbbbb").unit(3).nerve, Nerve::Routing);
    let lines = format!("red infantry 30,30 x7; blue artillery 30,32 unlimbered; {FAR}");
    assert_eq!(fought(&lines, "bbbb rbbb").unit(2).nerve, Nerve::Gone);
}

#[test]
fn sw_21_on_an_odd_roll_a_weak_winner_routs_at_full_rate_before_anyone_moves() {
    for die in [1, 3, 5] {
        let mut table = fought(LOCKED, &format!("{DEAR_WIN} {die}"));
        table.assert_at(1, (30.0, 24.0));
        assert_eq!(table.ruling(&table.north(1, Line, 1.0)), "not-offered");
        table.pass();
        table.assert_at(1, (30.0, 18.0));
    }
}

#[test]
fn sw_21_on_an_even_roll_it_withdraws_at_half_rate_rallies_and_obeys_the_turn_after() {
    let mut table = fought(NEAR_HOME, &format!("{DEAR_WIN} 4"));
    table.assert_at(1, (30.0, 2.0));
    table.pass();
    table.assert_at(1, (30.0, 0.5));
    assert_eq!(table.ruling(&table.north(1, Line, 1.0)), "not-offered");
    table.pass();
    table.assert_reach(1, Line, 6.0);
}

#[test]
fn sw_21_a_withdrawing_unit_can_be_shot_and_routs_if_charged_and_then_is_left_alone() {
    let lines = format!("{LOCKED}; blue infantry 36.5,27 @270");
    let mut table = fought(&lines, &format!("{DEAR_WIN} 2"));
    assert_eq!([table.aim(1, 3), table.aim(3, 1)], ["SW-21 retreating", "ok"]);
    table.act(&Action::Finish);
    table.answer(&tap(3, (30.0, 27.0)));
    assert_eq!(table.unit(1).nerve, Nerve::Routing);
    table.pass();
    assert_eq!((table.men([1, 3]), table.aim(3, 1).as_str()), ([3, 8], "SW-9 not-a-target"));
}

#[test]
fn pitfall_4_a_diagonal_charge_is_in_contact_also_after_a_save() {
    for facing in [180, 200, 217, 225, 263] {
        let mut table = Table::new(&format!("red cavalry 30,30; blue cavalry 36.3,36.1 @{facing}"));
        table.answer(&tap(1, (36.3, 36.1)));
        table.state = reloaded(&table.rules, &table.state);
        let [ours, theirs] = [1, 2].map(|unit| table.survey().bases(UnitId(unit)));
        let gap = ours.iter().flat_map(|a| theirs.iter().map(|b| a.gap(b))).min().unwrap();
        assert!((Length::ZERO..=Measure::In.length(0.1)).contains(&gap), "{facing}: {gap:?}");
        table.end_turn(&[], "bbbb rbbb");
        assert_eq!(table.men([1, 2]), [4, 3]);
    }
}

#[test]
fn pitfall_7_the_state_holds_nothing_of_the_pack() {
    let after = |red: u8, black: u8| {
        let (mut table, cards) = (Table::new(LOCKED), [[red].as_slice(), &[black; 15]].concat());
        let mut chance = RedFirst(Typed::new(&cards));
        (0..2).for_each(|_| table.play(&Action::Finish, &mut chance));
        assert!(chance.0.fitted());
        table.state.snapshot()
    };
    assert_eq!(after(27, 1), after(52, 26));
}

#[test]
fn pitfall_12_a_beaten_battalion_boxed_in_by_friends_and_the_edge_stands_and_play_goes_on() {
    let mut table = fought(
        "red infantry 30,1.5; red infantry 30,0.5; red infantry 21,1; red infantry 39,1; blue infantry 30,2.5",
        "rrbbbbbb bbbbbbbb",
    );
    table.assert_at(1, (30.0, 1.5));
    assert_eq!((table.unit(1).nerve, table.state.roster.turn), (Nerve::Steady, 2));
    table.end_turn(&[], "rrrbbb bbbbbb");
    assert_eq!((table.unit(1).nerve, table.state.roster.turn), (Nerve::Gone, 3));
}
