//! Forces (SW-1), and what a scenario for this game may not say.

use super::*;
use crate::games::read;

#[test]
fn sw_1_each_arm_has_its_officer_and_a_battery_its_gun_and_limber() {
    let table =
        Table::new(&format!("red infantry 10,10; red cavalry 30,10; red artillery 50,10; {FAR}"));
    let toys = |unit| -> Vec<&str> {
        table.unit(unit).toys().map(|figure| table.survey().toy(figure).into()).collect()
    };
    assert_eq!(toys(1), [vec!["foot-officer"], vec!["infantryman"; 7]].concat());
    assert_eq!(toys(2), ["mounted-officer", "trooper", "trooper", "trooper"]);
    assert_eq!(toys(3), [vec!["gun-crew"; 4], vec!["gun", "limber", "mounted-officer"]].concat());
    assert_eq!(table.state.roster.strengths()[0].began, 16);
}

#[test]
fn sw_1_drummers_and_standard_bearers_count_for_nothing() {
    let mut table =
        Table::new("red infantry 30,10 x6 +drummer +standard-bearer; blue infantry 30,17");
    assert_eq!(table.unit(1).toys().count(), 8);
    table.end_turn(&[(1, 2), (2, 1)], "2 33");
    assert_eq!((table.men([1, 2]), table.result()), ([3, 7], "blue"));
}

#[test]
fn a_scenario_that_makes_no_sense_is_refused_with_its_line() {
    for (lines, words) in [
        ("red infantry 30,10 +cavalry", "a unit is of one kind"),
        ("red artillery 30,10 +drummer", "only infantry and cavalry have drummers"),
        ("red drummer 30,10", "a unit is of one kind"),
        ("red infantry 30,10 limbered", "formation for infantry"),
        ("red wagon 30,10", "red has nobody who can fight"),
        ("red infantry 30,10; escort", "an escort needs a wagon"),
        ("red cavalry 30,20; building 15,5 45,35", "no room for Unit 1"),
        ("red infantry 30,10; scale = feet", "choice of scale"),
        ("red infantry 30,10; men_a_die = 0", "from 1 to 12"),
    ] {
        let error =
            read("test", &scenario(&format!("{lines}; {FAR}"))).err().expect(lines).to_string();
        assert!(error.starts_with("test, line ") && error.contains(words), "{error}");
    }
}
