//! Morale, prizes and the end of a battle (RM-15 to RM-17, and RM-26's baggage).

use super::sieges::CASTLE;
use super::*;
use crate::table::Sides;

/// Eighteen a side, with the two in the corners.
const ARMIES: &str = "red infantry 36,10 x17; red engine 10,10 x2; blue infantry 36,60 x17";

/// The Melee of turn 2 has left each side so many troops.
fn reduced(lines: &str, left: [usize; 2]) -> Table {
    let mut table = Table::new(lines);
    for (side, left) in [RED, BLUE].into_iter().zip(left) {
        let troops = table.survey().bases(side).filter(|base| base.kind.is_troop());
        for base in troops.skip(left).collect::<Vec<_>>() {
            table.state.roster.set_health(base.figure, Health::Down);
        }
    }
    table.pass("");
    table
}

/// The result at the top of turn 3.
#[track_caller]
fn after_morale(lines: &str, left: [usize; 2], script: &str) -> String {
    let mut table = reduced(lines, left);
    table.pass(script);
    table.result().into()
}

#[test]
fn rm_15_of_18_figures_9_do_not_check_morale_and_8_keep_it_on_7() {
    assert_eq!(after_morale(ARMIES, [9, 9], ""), "undecided");
    assert_eq!(after_morale(ARMIES, [8, 9], "34"), "undecided");
    assert_eq!(after_morale(ARMIES, [8, 9], "33"), "blue");
    assert_eq!(after_morale(ARMIES, [9, 8], "33"), "red");
    assert_eq!(after_morale(&format!("{ARMIES}; morale_roll = 8"), [9, 8], "34"), "red");
    assert_eq!(after_morale(&format!("{ARMIES}; morale_below_one_in = 1"), [17, 18], "33"), "blue");
}

#[test]
fn rm_15_it_checks_at_the_top_of_every_turn() {
    let mut table = reduced(&format!("{ARMIES}; engines_from_turn = 30"), [8, 18]);
    for script in ["66", "61", "15"] {
        assert_eq!(table.result(), "undecided");
        table.pass(script);
    }
    assert_eq!((table.result(), table.state.roster.turn), ("blue", 5));
}

#[test]
fn rm_16_of_18_figures_6_fight_on_and_5_have_lost_whatever_their_engines() {
    for (left, result) in [([6, 6], "undecided"), ([5, 6], "blue"), ([6, 5], "red")] {
        assert_eq!(reduced(ARMIES, left).result(), result);
    }
    assert_eq!(Table::new(ARMIES).rules.field().sides[0].beaten_at, Some(13));
    assert_eq!(reduced(&format!("{ARMIES}; beaten_below_one_in = 2"), [8, 9]).result(), "blue");
}

#[test]
fn rm_16_it_is_a_draw_if_both_are_beaten_at_once() {
    assert_eq!(reduced(ARMIES, [5, 0]).result(), "draw");
    assert_eq!(after_morale(ARMIES, [8, 6], "11 33"), "draw");
    assert_eq!(after_morale(ARMIES, [8, 6], "66 33"), "red");
}

#[test]
fn rm_16_the_third_is_checked_at_the_end_of_each_phase() {
    // Three of Blue's four fall to one stone, so its archer never shoots.
    let mut table = Table::new(
        "red engine 30,8; red cavalry 40,40; blue archer 30,38.5; blue archer 30,40; \
         blue archer 30,41.5; engines_from_turn = 1; range_from_turn = 1",
    );
    table.order(&[stone(1, (30.0, 40.0))], TRUE);
    assert_eq!((table.result(), table.now()), ("red", (1, Phase::Engine)));
}

#[test]
fn rm_16_a_garrison_is_measured_against_its_own_line_up() {
    let siege = format!("{CASTLE}; red infantry 36,10 x17; blue infantry 36,60 x5");
    assert_eq!(after_morale(&siege, [18, 3], ""), "undecided");
    assert_eq!(after_morale(&siege, [18, 2], "34"), "undecided");
    assert_eq!(reduced(&siege, [18, 1]).result(), "red");
    assert_eq!(reduced(&siege, [5, 2]).result(), "blue");
}

#[test]
fn rm_16_a_side_that_surrenders_has_lost() {
    let mut table = Table::new(ARMIES);
    scripted("", |dice| {
        table.state.concede(&table.rules, RED, &mut StepContext::new(dice, false)).unwrap()
    });
    assert_eq!((table.result(), table.state.roster.waiting), ("blue", Sides::NONE));
}

#[test]
fn rm_17_the_turn_limit_is_a_draw_except_that_a_siege_goes_to_the_defender() {
    let weaker = CASTLE.replace("defender blue", "red infantry 36,10");
    for (lines, result) in
        [(ARMIES, "draw"), ("capture", "draw"), (CASTLE, "blue"), (weaker.as_str(), "blue")]
    {
        let mut table = Table::marching(&format!("{lines}; turns 2"));
        table.pass("");
        assert_eq!(table.result(), "undecided");
        table.pass("");
        assert_eq!(table.result(), result);
        assert!(table.state.roster.outcome.unwrap().by_turn_limit);
    }
}

/// Red's horseman has ridden to the treasure, which lay 20 in from his camp.
fn carrying(lines: &str) -> Table {
    let mut table = Table::marching(&format!("capture; at 36,26; red cavalry 36,10; {lines}"));
    table.order(&[table.walk(1, &[(36.0, 26.0)])], "");
    assert_eq!(table.state.roster.carrier(TREASURE), Some(FigureId(1)));
    table
}

#[test]
fn rm_17_he_carries_the_treasure_6_in_a_turn_and_wins_at_his_own_camp() {
    let mut table = carrying("");
    table.save_and_load();
    assert_eq!(table.ruling(table.walk(1, &[(36.0, 20.0 - HAIR)])), "RM-17 too-far");
    for north in [20.0, 14.0, 8.9, 8.85] {
        assert_eq!(table.result(), "undecided");
        table.order(&[table.walk(1, &[(36.0, north)])], "");
    }
    assert_eq!(table.result(), "red");

    let mut table = carrying("carrier_move = 10; blue infantry 36,60");
    table.order(&[table.chase(1, 2)], "");
    table.assert_at(1, (36.0, 36.0));
}

#[test]
fn rm_17_troops_pick_it_up_at_the_end_of_move_unless_both_sides_touch_it() {
    let mut table =
        Table::marching("capture; red cavalry 36,30; red engine 33.95,36; blue infantry 36,45");
    table.order(&[table.walk(1, &[(36.0, 38.0), (44.0, 36.0)])], "");
    assert_eq!(table.state.roster.carrier(TREASURE), None);
    table.order(&[table.walk(1, &[(37.3, 36.0)]), table.walk(3, &[(36.0, 37.05)])], "");
    assert_eq!(table.state.roster.carrier(TREASURE), None);
    table.order(&[table.walk(1, &[(44.0, 36.0)])], "");
    assert_eq!(table.state.roster.carrier(TREASURE), Some(FigureId(3)));
}

#[test]
fn rm_17_he_drops_it_where_he_falls() {
    let mut table = carrying("blue archer 50,20; range_from_turn = 3");
    table.order(&[table.walk(1, &[(36.0, 20.0)])], "");
    table.order(&[shoot(2, 1)], "");
    assert_eq!(table.survey().loose(TREASURE), Some(inches((36.0, 20.0))));
}

#[test]
fn rm_26_an_unengaged_figure_who_ends_a_turn_at_the_enemys_camp_takes_the_baggage() {
    let plundered = |lines: &str| {
        let mut table = Table::marching(lines);
        table.pass("");
        assert_eq!(table.result(), "undecided");
        table.state.roster.plundered
    };
    assert_eq!(plundered("red archer 36,63.4"), Sides::only(RED));
    assert_eq!(plundered("red archer 36,66; blue monster 36,6"), Sides::from_iter(SideId::BOTH));
    for lines in [
        "red archer 36,63.3",
        "red archer 36,6",
        "red engine 36,66",
        "red archer 36,66; blue archer 37,66",
    ] {
        assert_eq!(plundered(lines), Sides::NONE, "{lines}");
    }
}

#[test]
fn rm_26_the_baggage_stays_taken_when_he_leaves() {
    let mut table = Table::marching("red cavalry 36,50");
    table.order(&[table.walk(1, &[(36.0, 70.0)])], "");
    assert_eq!(table.state.roster.plundered, Sides::NONE);
    for north in [66.0, 50.0] {
        table.order(&[table.walk(1, &[(36.0, north)])], "");
        assert_eq!(table.state.roster.plundered, Sides::only(RED));
    }
}
