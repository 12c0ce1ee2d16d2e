//! The field and the armies (RM-1, RM-3 and RM-4), and what a scenario for this game may not say.

use super::*;
use crate::games::read;
use crate::games::ringmail::rules::army::Army;
use crate::table::{Sides, UnitId};

fn advice(lines: &str, rule: &str) -> Vec<String> {
    let advice = Table::new(lines).rules.field().advice.into_iter();
    advice.filter(|advice| advice.rule == rule).map(|advice| advice.text).collect()
}

fn army(archers: usize, cavalry: usize, infantry: usize, engines: usize) -> Army {
    let counts =
        [("archer", archers), ("cavalry", cavalry), ("infantry", infantry), ("engine", engines)];
    counts.into_iter().flat_map(|(word, count)| vec![kind(word); count]).collect()
}

#[test]
fn rm_1_start_lines_are_24_in_from_the_middle_with_a_camp_6_in_behind_each() {
    for (lines, middle, line, camp) in [
        ("", 36.0, 12.0, 6.0),
        ("size 288", 144.0, 120.0, 114.0),
        ("size 120; start_line = 30; camp_behind = 12", 60.0, 30.0, 18.0),
    ] {
        let rules = Table::new(lines).rules;
        assert_eq!(rules.camps, [camp, 2.0 * middle - camp].map(|north| inches((middle, north))));
        for (zone, (line, ahead)) in
            rules.zones.iter().zip([(line, HAIR), (2.0 * middle - line, -HAIR)])
        {
            assert_eq!(
                [line, line + ahead].map(|north| zone.contains(inches((9.0, north)))),
                [true, false]
            );
        }
        assert_eq!(rules.field().hexes, Some(Measure::In.length(2.0)));
    }
}

#[test]
fn rm_1_a_field_or_a_camp_that_is_not_by_the_book_gets_advice() {
    let counts =
        ["size 72", "size 288", "size 71.9", "size 289"].map(|size| advice(size, "RM-1").len());
    assert_eq!(counts, [0, 0, 1, 1]);
    assert_eq!(advice("size 96; red camps 48,12", "RM-1"), [""; 0]);
    assert_eq!(
        advice("size 96; red camps 48,11", "RM-1"),
        ["red's camp is more than 12 in behind its start line."]
    );
}

#[test]
fn all_9_units_with_no_place_are_set_out_in_turn_behind_the_start_lines() {
    let mut table = Table::opened("red infantry x5; red cavalry; blue infantry", LOST);
    let tap = |unit: &str, at| Answer { points: vec![inches(at)], ..Answer::to(unit) };
    assert_eq!(table.state.roster.waiting, Sides::only(BLUE));
    assert_eq!(cite(table.preview(BLUE, &tap("unit-3", (30.0, 59.0))).refusal), "RM-1 out-of-zone");
    table.answer(BLUE, &tap("unit-3", (30.0, 60.0)), "");
    let again = Action::Deploy(Deploy { unit: UnitId(0), ..table.rules.placed[0].clone() });
    assert_eq!(cite(ruling::<Ringmail>(table.view(RED), &again).err()), "not-offered");
    table.answer(RED, &Answer::to(Answer::FINISH), "");
    table.assert_at(7, (30.0, 60.0));
    assert!((1..=6).all(|figure| table.xy(figure).1 <= 12.0));
    assert_eq!((table.now(), table.survey().all_bases().count()), ((1, Phase::Move), 9));
}

#[test]
fn rm_3_a_type_may_be_off_its_share_by_one_figure_or_a_tenth_of_the_troops() {
    for (archers, cavalry, infantry, warnings) in [
        (2, 5, 9, 0),
        (2, 3, 4, 0),
        (3, 3, 3, 2),
        (19, 30, 41, 0),
        (20, 30, 40, 2),
        (20, 25, 45, 1),
        (0, 0, 9, 2),
    ] {
        assert_eq!(
            army(archers, cavalry, infantry, 1).ratio_warnings(Table::new("").options()).len(),
            warnings
        );
    }
}

#[test]
fn rm_3_each_side_has_one_or_two_engines() {
    let is_warned = [0, 1, 2, 3].map(|engines| army(1, 3, 5, engines).engine_warning().is_some());
    assert_eq!(is_warned, [true, false, false, true]);
    assert_eq!(
        advice("red engine 30,10", "RM-3"),
        ["blue has 0 engines, where the book gives each side one or two."]
    );
}

#[test]
fn rm_4_each_figure_has_its_points() {
    for (figure, points) in TROOPS.into_iter().chain(["engine"]).zip([3, 2, 4, 10, 10, 10, 10, 5]) {
        for (points, house_rule) in [(points, String::new()), (7, format!("{figure}_points = 7"))] {
            let table = Table::new(&format!("red {figure} 30,10; {house_rule}"));
            assert_eq!([kind(figure)].into_iter().collect::<Army>().cost(table.options()), points);
        }
    }
    let table = Table::new("");
    assert_eq!(army(2, 5, 9, 1).cost(table.options()), 5 + 6 + 20 + 18);
    assert_eq!(table.options().returns[Kind::named("engine")], 6);
}

#[test]
fn a_scenario_that_makes_no_sense_is_refused_with_its_line() {
    let wall = "castle-wall 2 20,50 50,50";
    for (lines, words) in [
        ("red unicorn 30,10", "kind of figure"),
        ("red archer 30,10 #shiny", "tag"),
        ("red archer 30,10 #large #small", "both large and small"),
        ("blue is evil", "alignment"),
        ("cone", "objective"),
        ("siege; defender blue", "a siege needs a castle-wall"),
        (&format!("siege; {wall}"), "say who is besieged"),
        (&format!("siege; {wall}; defender green"), "green"),
        ("defender blue", "only the objective \"siege\" has a defender"),
        ("gate 0.9 20,50 50,50", "at least 1 in wide"),
        ("castle-wall 20,50 50,52", "drawn as a line"),
        ("at 30,30", "nothing to place"),
        ("capture; water 30,30 42,42", "nobody could stand where the treasure lies"),
        ("capture; blue camps 36,60; forest 26,50 46,70", "nobody could reach blue's camp"),
        ("red cavalry 30,30; building 10,10 50,50", "Unit 1 would be inside a building"),
        ("melee_archer_cavalry = removed", "melee_archer_cavalry"),
        ("check_dice = 3", "from 1 to 2"),
    ] {
        let error = read("test", &scenario(lines)).err().expect(lines).to_string();
        assert!(error.starts_with("test, line ") && error.contains(words), "{error}");
    }
    let engines = scenario("").replacen("infantry", "engine", 1);
    assert!(read("test", &engines).err().unwrap().to_string().contains("red has no troops"));
}
