//! What a person's taps become, and what is shown before they are confirmed.

use super::*;

const LINES: &str = "red infantry 30,10; blue infantry 30,26";

fn answered(lines: &str, answer: &Answer) -> Table {
    let mut table = Table::new(lines);
    table.answer(answer);
    table
}

#[test]
fn a_tap_that_is_too_far_goes_the_whole_move_and_a_line_keeps_its_facing() {
    for degrees in (0..360).step_by(7) {
        let (east, north) = f64::from(degrees).to_radians().sin_cos();
        let goal = tap(1, (30.0 + 20.0 * east, 30.0 + 20.0 * north));
        let table = answered(&format!("red infantry 30,30; {FAR}"), &goal);
        table.assert_at(1, (30.0 + 6.0 * east, 30.0 + 6.0 * north));
        assert_eq!(table.facing(1), 0);
    }
}

#[test]
fn a_column_faces_the_way_that_it_goes() {
    let table = answered(&format!("red infantry 30,10 column; {FAR}"), &tap(1, (34.0, 14.0)));
    table.assert_at(1, (34.0, 14.0));
    assert_eq!(table.facing(1), 45);
}

#[test]
fn one_answer_re_forms_and_moves() {
    let answer = choosing("form", "column", tap(1, (30.0, 20.0)));
    assert_says(&Table::new(LINES).preview(&answer), "changes formation cannot fire");
    let table = answered(LINES, &answer);
    table.assert_at(1, (30.0, 16.0));
    assert_eq!(table.unit(1).form, Column);
}

#[test]
fn the_knob_turns_a_unit_where_it_would_stand() {
    let stay = tap(1, (30.0, 10.0));
    assert_eq!(Table::new(LINES).preview(&stay).handles[0].id, "facing");
    let handles = [("facing".into(), inches((33.0, 13.0)))].into();
    let table = answered(LINES, &Answer { handles, ..stay });
    table.assert_at(1, (30.0, 10.0));
    assert_eq!(table.facing(1), 45);
}

#[test]
fn the_firing_pace_stops_at_4_in_and_the_preview_says_whether_it_can_fire() {
    let (table, full) = (Table::new(LINES), tap(1, (30.0, 20.0)));
    assert_says(&table.preview(&full), "uses 6 in of its 6 in");
    assert_says(&table.preview(&full), "more than 4 in cannot fire");
    assert_says(&table.preview(&tap(1, (30.0, 14.02))), "uses 4.02 in");
    let slow = choosing("pace", "firing", full);
    assert_says(&table.preview(&slow), "It can still fire, at");
    let table = answered(LINES, &slow);
    table.assert_at(1, (30.0, 14.0));
    assert_eq!(table.aim(1, 2), "ok");
}

#[test]
fn a_preview_shows_half_speed_and_the_price_of_horses_and_limbers() {
    let preview = Table::new(&format!("{LINES}; wall 20,11 40,12")).preview(&tap(1, (30.0, 13.0)));
    assert_says(&preview, "uses 5 in of its 6 in");
    assert_says(&preview, "goes 3 in, and 2 in of that is at half speed");
    for (arm, form, words) in [
        ("cavalry", "dismounted", "2 in of its 6 in, after 6 in for the horses"),
        ("artillery", "unlimbered", "2 in of its 6 in, after 3 in for the limber"),
    ] {
        let table = Table::new(&format!("red {arm} 30,10; {FAR}"));
        assert_says(&table.preview(&choosing("form", form, tap(1, (30.0, 12.0)))), words);
    }
}

#[test]
fn a_tap_on_an_enemy_in_reach_is_a_charge_and_shows_the_cards() {
    let (lines, charge) = ("red cavalry 31,10; blue infantry 30,20", tap(1, (30.0, 20.0)));
    let preview = Table::new(lines).preview(&charge);
    assert_says(&preview, "you draw 4 cards, and they draw 4");
    assert_says(&preview, "may fire at you first");
    assert_eq!(answered(lines, &charge).unit(2).now.pinned_by[..], [UnitId(1)]);
}

#[test]
fn a_tap_on_an_enemy_out_of_reach_only_advances() {
    let table = answered(LINES, &tap(1, (30.0, 26.0)));
    table.assert_at(1, (30.0, 16.0));
    assert!(table.unit(1).now.fighting.is_empty());
}

#[test]
fn a_tap_pivots_an_unlimbered_gun() {
    let table = answered(&format!("red artillery 30,10 unlimbered; {FAR}"), &tap(1, (50.0, 10.0)));
    table.assert_at(1, (30.0, 10.0));
    assert_eq!(table.facing(1), 90);
}

#[test]
fn a_tap_near_an_enemy_aims_at_him() {
    let table = Table::new("red infantry 30,10; blue infantry 25,17; blue infantry 35,17");
    let meant = SmallWars::interpret(
        table.declaring(1).view(&table.rules, SideId(0)),
        &tap(1, (33.0, 19.0)),
    );
    assert_eq!(meant, Ok(fire((1, 3))));
}

#[test]
fn an_answer_that_makes_no_sense_is_refused() {
    let table = Table::new(LINES);
    let code = |answer| SmallWars::interpret(table.view(), &answer).unwrap_err().code;
    let here = (30.0, 10.0);
    assert_eq!(
        [Answer::to("unit-1"), tap(2, here), choosing("form", "square", tap(1, here))].map(code),
        ["no-point", "not-offered", "bad-choice"]
    );
    assert_eq!(
        cite(table.preview(&choosing("form", "limbered", tap(1, here))).refusal),
        "bad-paths"
    );
}

#[test]
fn all_9_units_with_no_place_are_set_out_in_turn_in_their_zones() {
    let mut table = Table::new("red infantry; red cavalry; blue infantry");
    assert_eq!(cite(table.preview(&tap(1, (30.0, 30.0))).refusal), "ALL-9 out-of-zone");
    table.answer(&tap(1, (30.0, 10.0)));
    table.answer(&tap(3, (30.0, 60.0)));
    table.act(&Action::Finish);
    table.assert_at(1, (30.0, 10.0));
    assert_eq!(table.state.roster.turn, 1);
}
