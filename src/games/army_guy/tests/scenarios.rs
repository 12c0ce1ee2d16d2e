//! What a scenario for this game may not say.

use super::*;
use crate::games::{built_in, read};

/// Checks the words of the error, and that it gives the last line that starts with `culprit`.
#[track_caller]
fn assert_fault(text: &str, culprit: &str, words: &str) {
    let error = read("test", text).err().expect("it should be refused").to_string();
    let lines = (1..).zip(text.lines());
    let (line, _) = lines.filter(|(_, line)| line.starts_with(culprit)).last().unwrap();
    assert!(error.starts_with(&format!("test, line {line}: ")) && error.contains(words), "{error}");
}

fn text(lines: &str) -> String {
    scenario(lines).0
}

#[test]
fn ag_1_the_starter_is_one_fireteam_each() {
    let setup = built_in("fireteams").unwrap();
    let kinds: Vec<_> = setup.field.figures.iter().map(|figure| &*figure.kind).collect();
    assert_eq!(kinds, ["rifleman", "rifleman", "rifleman", "rifleman", "heavy-gunner"].repeat(2));
}

#[test]
fn ag_1_a_platoon_must_have_an_officer() {
    let army = |last: &str| text(&format!("green r; {} tan {last}", "tan rrrrg;".repeat(3)));
    assert_fault(
        &army("rrrrg"),
        "[[side]]",
        "tan has a platoon, which must have an officer (AG-1)",
    );
    for last in ["rrrrgo", "rrrg", "rrrrr"] {
        assert!(read("test", &army(last)).is_ok(), "{last}");
    }
}

#[test]
fn ag_1_another_games_figures_and_formations_are_refused() {
    let lines = text("green r; tan r 30,30");
    assert_fault(
        &lines.replacen("officer = 0 }\nat", "commander = 1 }\nat", 1),
        "figures",
        "commander",
    );
    assert_fault(&format!("{lines}formation = 'line'"), "formation", "no formation");
}

#[test]
fn ag_2_placed_men_and_flags_need_somewhere_to_stand() {
    let block = "block 3 box 25,25 35,35";
    assert_fault(&text(&format!("{DUEL}; {block}")), "at =", "Team 1 would be inside a block");
    assert_fault(&text(&format!("green r; tan r; tan flag 30,30; {block}")), "flag", "a flag must");
    let slot = "block 3 box -1,-1 29.9,61; block 3 box 30.1,-1 61,61";
    assert_fault(&text(&format!("green r; tan r 30,30; {slot}")), "at =", "no room for Team 1");
}

#[test]
fn ag_2_only_a_piece_in_the_box_has_a_count() {
    let lines = text("green r; tan r; rock 2 disc 9,9 1 x2");
    assert_fault(&lines.replace("[[box]]", "[[terrain]]"), "count", "only a piece in the [[box]]");
    assert_fault(&lines.replace("count = 2", "count = 1.5"), "count", "a whole number");
}

#[test]
fn ag_3_a_chance_encounter_is_for_two_sides() {
    let lines = text("green r; tan r; grey r; chance_encounter = true");
    assert_fault(&lines, "chance_encounter", "for two sides (AG-3)");
}

#[test]
fn ag_4_there_must_be_an_enemy_and_an_objective_of_this_game() {
    assert_fault(&text("green r; tan r; green team; tan team"), "team", "nobody to fight");
    assert_fault(&text(DUEL).replace("last-man", "cone"), "kind", "cone");
    let stray = text("green r; tan r; tan flag 30,50").replace("'flag'", "'last-man'");
    assert_fault(&stray, "flag", "needs the objective");
}

#[test]
fn ag_13_the_gunner_has_only_two_readings() {
    assert_fault(&text("green r; tan r; gunner = belts"), "gunner", "belts");
}
